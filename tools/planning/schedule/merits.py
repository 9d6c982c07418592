"""What each of a guide's tours is worth to this party, on the guide's own scale of 0 to 10."""

from collections.abc import Collection, Iterator, Sequence
from datetime import date

from tools.domain.guide import Party, Tour
from tools.planning.wishes.forms import Prefer

WORTH_GOING = 4
"""Below this a tour is taken only for something that was asked for."""
_OTHERWISE: dict[Party, Party] = {"toddler": "children", "wheelchair": "slow"}
# For an interest's best tour, and its second. Then the share that each further one keeps of what the interest adds.
_THE_BEST, _AGAIN = (1.2, 0.5), 0.85
_USUAL_LIKING, _ANOTHER_INTEREST, _NONE_OF_THEIRS = 0.5, 0.25, 0.5
_THE_REASON_TO_COME = 10


def merits(
    tours: Sequence[Tour], party: Collection[Party], prefers: Sequence[Prefer], dates: Sequence[date]
) -> list[tuple[Tour, float]]:
    """The tours that are in season and that the party can do, each with its merit."""
    months = {day.month for day in dates}
    in_season = (tour for tour in tours if not tour.months or months.intersection(tour.months))
    suited = [(tour, shift) for tour in in_season if (shift := _for_the_party(tour, party)) is not None]
    named = [prefer for prefer in prefers if prefer.subject]
    lifts = [dict(_lifts(suited, prefer)) for prefer in named]
    liked = sorted(
        (index for index, (_, shift) in enumerate(suited) if shift > 0),
        key=lambda one: -suited[one][0].merit - suited[one][1],
    )
    for place, index in enumerate(liked):
        suited[index] = (suited[index][0], suited[index][1] * _AGAIN ** max(0, place - 2))
    worths = []
    for index, (tour, shift) in enumerate(suited):
        *others, most = sorted(one[index] for one in lifts if index in one) or [0.0]
        if tour.merit == _THE_REASON_TO_COME:
            most = max(most, _THE_BEST[1])
        elif named and not most:
            most = -_NONE_OF_THEIRS
        # A zoo is no better for a family that also names animals than its own best figure makes it.
        gain = max(most, shift) + _ANOTHER_INTEREST * min(most, shift) if shift > 0 else most + shift
        worths.append((tour, tour.merit + gain + _ANOTHER_INTEREST * sum(min(2, other) for other in others)))
    return worths


def _for_the_party(tour: Tour, party: Collection[Party]) -> float | None:
    """What the worst and the best that it is for any of them add to its merit; None if one of them cannot go."""
    figures = [tour.merit_for.get(kind, tour.merit_for.get(_OTHERWISE.get(kind, kind))) for kind in party]
    shifts = [0, *(figure - tour.merit for figure in figures if figure is not None)]
    return None if 0 in figures else min(shifts) + max(shifts)


def _lifts(suited: Sequence[tuple[Tour, float]], prefer: Prefer) -> Iterator[tuple[int, float]]:
    """What the interest adds to each tour that serves it, by the tour's index."""
    figures = {
        index: (tour.merit_for[prefer.subject], tour.merit, min(0, shift))
        for index, (tour, shift) in enumerate(suited)
        if prefer.subject and prefer.subject in tour.merit_for
    }
    ranked = sorted(figures, key=lambda index: (-figures[index][0] - figures[index][2], -figures[index][1]))
    for place, index in enumerate(ranked):
        figure, merit, _ = figures[index]
        first = _THE_BEST[place] * prefer.weight / _USUAL_LIKING if place < len(_THE_BEST) else _THE_BEST[1] / 2
        yield index, first + max(0, figure - merit) * _AGAIN ** max(0, place - 1)
