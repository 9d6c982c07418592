"""What is booked for a trip, and what is not."""

from tools.domain.itinerary import Activity, Itinerary, Lodging
from tools.language.names import likeness
from tools.language.words import say
from tools.settings import current_settings
from tools.underway.holdings import Wallet, wallet_on
from tools.underway.moments import local_time

__all__ = ["get_wallet"]


def get_wallet(plan: Itinerary, name: str | None = None) -> Wallet:
    """References, notes and sums paid, and what is still to book, by date.

    Args:
        plan: The trip.
        name: A place, "hotel" or a mode such as "train", for its entries alone. One that matches nothing gives all.
    """
    wallet = wallet_on(plan, local_time(plan, current_settings().now()).date())
    if not name:
        return wallet
    held = tuple(item for item in wallet.held if likeness(name, _names_of(item)))
    to_book = tuple(one for one in wallet.to_book if likeness(name, [one.name]))
    return Wallet(today=wallet.today, held=held, to_book=to_book, is_partial=True) if held or to_book else wallet


def _names_of(item: Activity | Lodging) -> list[str]:
    names = [item.name, item.name_en, item.name_local or ""]
    if isinstance(item, Lodging):
        kind = "hotel"
    elif item.passage:
        kind = item.passage.mode
    else:
        return [*names, *item.wishes]
    return [*names, *say(f"road.words_{kind}", "en").split(", "), *say(f"road.words_{kind}", "zh-Hans").split(", ")]
