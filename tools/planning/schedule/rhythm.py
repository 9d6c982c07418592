"""What each pace feels like, and when people eat. Times are minutes after midnight."""

from dataclasses import dataclass, replace

from tools.domain.guide import Guide, Party
from tools.domain.outline import Role
from tools.domain.place import Meal
from tools.domain.request import Pace, TripRequest
from tools.planning.schedule.hours import minute_of


@dataclass(frozen=True)
class Rhythm:
    """A whole day at one pace."""

    leave: int
    back: int
    sights: int
    sight_minutes: int
    """Spent at sights before the evening."""
    slack: int
    """Allowed after each stop for queues and wrong turns."""
    is_gentle: bool = False
    """Whether a long rest is welcome, and another stop is not."""
    lie_in: int = 0
    """The part of `leave` that is given up for a day out."""
    naps: bool = False
    """Whether a day in town comes back to the hotel after lunch."""
    eagerness: float = 1
    """How much more than usual a lesser stop is worth."""
    has_children: bool = False
    party: frozenset[Party] = frozenset()
    """Whom a tour had better suit."""

    @property
    def tires_by_night(self) -> bool:
        """Whether an evening out is an effort, as it is at a gentle pace or with a young child."""
        return self.is_gentle or not self.party.isdisjoint(("toddler", "children"))

    @property
    def stamina(self) -> float:
        """What a day bears with its evening and the ways between its sights, as a multiple of its time for sights."""
        return _GENTLE_STAMINA if self.is_gentle else _STAMINA


@dataclass(frozen=True)
class Mealtime:
    """When a meal may begin."""

    meal: Meal
    earliest: int
    usual: int
    latest: int


RHYTHMS: dict[Pace, Rhythm] = {
    "relaxed": Rhythm(leave=570, back=1305, sights=3, sight_minutes=310, slack=15, is_gentle=True),
    "moderate": Rhythm(leave=530, back=1335, sights=5, sight_minutes=405, slack=10),
    "packed": Rhythm(leave=480, back=1365, sights=7, sight_minutes=540, slack=5, eagerness=2),
}
BETWEEN_MEALS: dict[Meal, Mealtime] = {
    "breakfast": Mealtime("breakfast", 420, 495, 660),
    "snack": Mealtime("snack", 540, 930, 1350),
    "drink": Mealtime("drink", 960, 1200, 1380),
}
USUAL_MINUTES: dict[Role, int] = {
    "visit": 90, "event": 120, "breakfast": 40, "lunch": 60, "dinner": 60, "snack": 40, "drink": 60, "rest": 90,
}  # fmt: skip
"""For an item that says neither where nor how long."""
DESK_MINUTES = 15
DAYTIME_ENDS = 1110
PLAIN_MEAL_MINUTES = 60
# A visit this long cannot be had between meals, so lunch is taken inside.
LUNCH_INSIDE_FROM, LUNCH_INSIDE_MINUTES = 270, 45
FILLS_A_DAY = 300

_USUAL: dict[Meal, int] = {"lunch": 750, "dinner": 1140}
_TODDLERS_EAT_BY: dict[Meal, int] = {"lunch": 750, "dinner": 1140}
_CHILDREN_BACK, _TODDLERS_BACK = 1275, 1230
_LIE_IN_MINUTES, _CHILDREN_DINE_EARLIER, _CHILDREN_DINE_FROM = 40, 30, 1080
_FEWEST_SIGHTS = 3
_CHILDHOOD, _GROWN_UP = range(4, 12), 18
_AFTER_A_NIGHT_OUT, _DINNER_BEFORE_GOING_OUT = 60, 1185
_GENTLE_STAMINA, _STAMINA = 1.3, 1.28
# Shares of the time that the pace gives to sights.
_WITH_A_TODDLER, _WITH_LESS_WALKING, _WITH_A_SENIOR, _WITH_A_CHILD, _AS_A_COUPLE = 0.7, 0.75, 0.82, 0.88, 0.92


def rhythm_of(request: TripRequest, guide: Guide) -> Rhythm:
    """The pace as this party keeps it in this city."""
    usual = RHYTHMS[request.pace]
    # Where dinner is late, so is the morning.
    lie_in = (mealtimes(guide, request)[-1].usual - _USUAL["dinner"]) // 2
    if request.is_romantic:
        lie_in = _LIE_IN_MINUTES
    lie_in = max(0, min(lie_in, _LIE_IN_MINUTES)) if request.pace == "moderate" and not request.outline else 0
    if goes_out(request):
        lie_in = _AFTER_A_NIGHT_OUT
    party = _party(request)
    rhythm = replace(usual, leave=usual.leave + lie_in, lie_in=lie_in, has_children=request.children > 0, party=party)
    if request.has_toddler:
        rhythm = replace(rhythm, back=_TODDLERS_BACK, naps=True)
    elif request.has_young_child:
        rhythm = replace(rhythm, back=_CHILDREN_BACK)
    shares = (
        (request.has_toddler, _WITH_A_TODDLER),
        (request.walks_less, _WITH_LESS_WALKING),
        (request.has_senior, _WITH_A_SENIOR),
        (request.children > 0, _WITH_A_CHILD),
        (request.is_romantic, _AS_A_COUPLE),
    )
    share = next((share for applies, share in shares if applies), None)
    if share is None:
        return rhythm
    if request.pace == "relaxed":
        # Such a pace has allowed for half of it already.
        return replace(rhythm, sight_minutes=round((1 + share) / 2 * usual.sight_minutes))
    sights = max(_FEWEST_SIGHTS, usual.sights - (2 if request.has_toddler else 1))
    is_gentle = request.walks_less or (request.has_senior and request.pace != "packed")
    return replace(rhythm, sights=sights, sight_minutes=round(share * usual.sight_minutes), is_gentle=is_gentle)


def _party(request: TripRequest) -> frozenset[Party]:
    ages = [person.age for person in request.party if person.age is not None and person.age < _GROWN_UP]
    kinds: dict[Party, bool] = {
        "toddler": request.has_toddler,
        "children": len(ages) < request.children or any(age in _CHILDHOOD for age in ages),
        "teens": any(age >= _CHILDHOOD.stop for age in ages),
        "slow": request.walks_less or request.has_senior,
        "wheelchair": any(person.mobility == "wheelchair" for person in request.party),
        "relaxed": request.pace == "relaxed",
        "couple": request.is_romantic,
    }
    return frozenset(kind for kind, applies in kinds.items() if applies)


def goes_out(request: TripRequest) -> bool:
    """Whether the nights will be late ones."""
    is_quiet = request.children or request.has_senior or request.pace == "relaxed"
    return "nightlife" in request.interests and not (is_quiet or request.outline)


def mealtimes(guide: Guide, request: TripRequest) -> tuple[Mealtime, ...]:
    """Lunch and dinner as the city eats them, with dinner sooner for a young child and later before a night out."""
    usual = _USUAL | {meal: minute_of(clock) for meal, clock in guide.mealtimes.items()}
    if goes_out(request):
        usual["dinner"] = max(usual["dinner"], _DINNER_BEFORE_GOING_OUT)
    if request.has_young_child:
        usual["dinner"] = min(usual["dinner"], max(_CHILDREN_DINE_FROM, usual["dinner"] - _CHILDREN_DINE_EARLIER))
    if request.has_toddler:
        usual = {meal: min(minute, _TODDLERS_EAT_BY.get(meal, minute)) for meal, minute in usual.items()}
    return tuple(Mealtime(meal, usual[meal] - 30, usual[meal], usual[meal] + 120) for meal in _USUAL)
