"""City passes and tourist tax, worked out from a plan."""

from tools.atlas.cities import city_called
from tools.domain.itinerary import Itinerary
from tools.language.names import likeness
from tools.sources.guides import find_guide
from tools.underway.charges import CityTax, PassVerdict, tax_in, weigh_passes
from tools.underway.terms import is_word_for

__all__ = ["compare_passes", "get_tourist_tax"]


def compare_passes(plan: Itinerary, name: str | None = None) -> list[PassVerdict]:
    """Each pass that the guides know against single tickets, the best buy first.

    Args:
        plan: The trip.
        name: A pass or a city, for those alone.
    """
    guides = filter(None, map(find_guide, dict.fromkeys(plan.route)))
    verdicts = [verdict for guide in guides for verdict in weigh_passes(plan, guide)]
    if name and not is_word_for("pass", name):
        verdicts = [one for one in verdicts if likeness(name, [*one.offer.name.spellings(), *one.city.spellings()])]
    return sorted(verdicts, key=lambda one: -one.gain / (one.offer.price.amount or 1))


def get_tourist_tax(plan: Itinerary, city: str | None = None) -> list[CityTax]:
    """The tax in each city that is slept in, or in the one named, and how much of it the total holds."""
    slept_in = list(dict.fromkeys(min(plan.route, key=bed.km_to) for bed in plan.lodgings))
    named = city_called(city, slept_in) if city else None
    return [tax_in(plan, one, find_guide(one)) for one in ([named] if named else slept_in)]
