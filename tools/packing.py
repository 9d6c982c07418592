"""A trip's packing and to-do list."""

from tools.domain.itinerary import Itinerary
from tools.domain.text import Language
from tools.underway.checklist import Chore, checklist

__all__ = ["get_packing_list"]


def get_packing_list(plan: Itinerary, language: Language | None = None) -> list[Chore]:
    """What this trip's weather, days and party call for, each with its reason, in the plan's language by default."""
    return checklist(plan, language or plan.language)
