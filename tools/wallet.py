"""What is booked for a trip, and what is not."""

from tools.domain.itinerary import Activity, Itinerary, Lodging
from tools.language.names import likeness
from tools.settings import current_settings
from tools.underway.holdings import Wallet, wallet_on
from tools.underway.moments import local_time
from tools.underway.terms import is_word_for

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
    held = tuple(item for item in wallet.held if _is_called(item, name))
    to_book = tuple(one for one in wallet.to_book if likeness(name, [one.name]))
    return Wallet(today=wallet.today, held=held, to_book=to_book, is_partial=True) if held or to_book else wallet


def _is_called(item: Activity | Lodging, name: str) -> bool:
    if likeness(name, [item.name, item.name_en, item.name_local or ""]):
        return True
    if isinstance(item, Lodging):
        return is_word_for("hotel", name)
    return is_word_for(item.passage.mode, name) if item.passage else bool(likeness(name, item.wishes))
