"""The finished plan. It holds all that is needed to show, check, export and revise it."""

import datetime
from decimal import Decimal
from typing import Annotated, Literal

from pydantic import AwareDatetime, Field

from tools.domain.base import Model
from tools.domain.expense import Expense
from tools.domain.findings import DayWeather
from tools.domain.geo import City, Point, Zone
from tools.domain.journey import HopMode, Mode
from tools.domain.money import Money, Rates
from tools.domain.outline import Held, Role
from tools.domain.place import Access, Clock, Diet, Interest, Meal, Url
from tools.domain.request import TripRequest
from tools.domain.text import Language

Kind = Literal["visit", "meal", "transport", "lodging", "free"]
Step = Literal["lunch", "dinner", "leave-bags", "check-in", "check-out", "collect-bags", "night"]
Chooser = Literal["traveller", "model", "planner"]
Position = Literal["known", "guessed", "unknown"]
Category = Literal["journeys", "lodging", "meals", "sights", "local"]


class Alternative(Model):
    """Another flight, train or hotel that would also do."""

    name: str
    price: Money | None = None
    link: Url | None = None


class Passage(Model):
    """What a `transport` activity adds: where it starts, and the time needed at each end."""

    mode: Mode
    how: str
    from_name: str
    from_point: Point
    from_timezone: Zone
    to_name: str
    early_minutes: int
    """How long before departure to be at the terminal."""
    exit_minutes: int
    """For passports and bags, after arrival."""
    timetabled: bool
    """False when the hour is a suggestion rather than a real departure."""
    number: str | None = None
    from_city: str | None = None
    """The labels of the cities at its ends; None where only a terminal is known."""
    to_city: str | None = None
    alternatives: tuple[Alternative, ...] = ()


class Activity(Point, Held):
    """One line of a day. Its position is where it happens; for transport, where it ends."""

    kind: Kind
    step: Step | None = None
    name: str
    name_en: str
    name_local: str | None = None
    place_id: str | None = None
    start: AwareDatetime
    end: AwareDatetime
    timezone: Zone
    """Of the position; a transport's start is in `passage.from_timezone`."""
    travel_minutes: Annotated[int, Field(ge=0)] = 0
    """From the previous activity, or from the hotel."""
    travel_mode: HopMode | None = None
    travel_km: float = 0
    travel_by: str | None = None
    """The named train or bus, to an airport or a day trip."""
    travel_lines: str | None = None
    """What to ride, from a timetable."""
    travel_cost: Money | None = None
    travel_source: str = "estimate"
    travel_driven: bool = False
    """The traveller is at the wheel. `travel_mode` is then "taxi", the one mode that goes by road."""
    opening_hours: str | None = None
    open_that_day: tuple[str, ...] = ()
    """The hours on this date, such as "09:00-17:00"."""
    last_entry: int = 0
    cost: Money | None = None
    """For the whole party, in the currency that it is paid in."""
    cost_is_typical: bool = False
    """The place's own price is unknown, and `cost` is what a plain meal costs in the city."""
    cost_is_in_fare: bool = False
    """Nothing is paid at the place, because the ride up to it is its ticket."""
    source: str
    checked: dict[str, str] = Field(default_factory=dict)
    """For a model-written place, what each fact was found to agree with."""
    area: str | None = None
    why: str | None = None
    tip: str | None = None
    site: Url | None = None
    rating: float | None = None
    rank: int = 0
    """Among the city's sights or places to eat, 1 being the best known."""
    book_days: int | None = None
    tags: tuple[Interest, ...] = ()
    diets: tuple[Diet, ...] = ()
    indoor: bool = False
    wishes: tuple[str, ...] = ()
    """The traveller's own names for it, where they asked for it."""
    passage: Passage | None = None
    role: Role | None = None
    """Of a visit, a meal or a rest. Breakfasts, snacks and drinks have no `step`."""
    by: Chooser = "planner"
    """Who chose it."""
    who: tuple[str, ...] = ()
    """Empty for the whole party."""
    firm: bool = False
    """Booked, so no change moves it."""
    position: Position = "known"
    """A guess is a model's. Where it is unknown, `lat` and `lon` only stand in, and belong on no map."""
    address: str | None = None
    city: str | None = None
    """The label of the city that it is visited from."""
    traits: tuple[str, ...] = ()
    """What limits select it by: kinds, dishes, diets, amenities and modes."""
    dishes: tuple[str, ...] = ()
    includes: Meal | None = None
    """The lunch or dinner that is part of a visit, as of a food tour."""
    step_free: Access | None = None
    walk_km: float = 0
    """An estimate of the walking at the place itself."""


class Swap(Model):
    """An indoor sight, open that day, to take the place of an outdoor one in rain."""

    instead_of: str
    name: str
    why: str | None = None


class Day(Model):
    """One date of the trip."""

    date: datetime.date
    location: str
    city: City
    title: str
    story: str = ""
    tips: str = ""
    """One tip a line."""
    weather: DayWeather | None = None
    walking_km: float = 0
    rainy_swap: Swap | None = None
    activities: tuple[Activity, ...]


class Lodging(Point, Held):
    """A bed for consecutive nights."""

    city: str
    name: str
    name_en: str
    name_local: str | None = None
    place_id: str
    check_in: datetime.date
    check_out: datetime.date
    check_in_time: Clock
    check_out_time: Clock
    rooms: int
    sleeps: int | None = None
    """How many a room holds, where that is known."""
    rate: Money | None
    """Per room and night."""
    why: str | None = None
    area: str | None = None
    area_why: str | None = None
    site: Url | None = None
    source: str
    alternatives: tuple[Alternative, ...] = ()
    firm: bool = False
    position: Position = "known"
    address: str | None = None
    traits: tuple[str, ...] | None = None
    """Its band, themes and amenities; None in plans that did not record them."""

    @property
    def is_a_dorm(self) -> bool:
        """Whether each of its "rooms" is a bed in a shared one."""
        return self.sleeps == 1 and "hostel" in (self.traits or ())


class CostLine(Model):
    """One line of the total, for the whole party."""

    category: Category
    date: datetime.date
    name: str
    price: Money
    amount: Money
    """`price` in the currency of the total."""
    estimate: bool


class Reservation(Model):
    """A place that tends to sell out."""

    name: str
    date: datetime.date
    book_by: datetime.date
    on_sale: AwareDatetime | None = None
    """When sales open, where that is known."""
    site: Url | None = None


class Problem(Model):
    """Something that could not be done as it was asked, with the figures and the nearest thing that works."""

    wish: str
    """As in `Itinerary.waived`."""
    reason: str
    """Such as "closed", "no_room", "moved" or "over_limit"."""
    name: str = ""
    date: datetime.date | None = None
    figures: dict[str, str] = Field(default_factory=dict)
    """What the message is made of. `nearest` is the date or time that would work."""
    message: str
    unmet: bool = True
    """False where no wish of the traveller's is broken: a firm item outside our hours, or a model's choice."""


class Itinerary(Model):
    """A checked day-by-day plan. Every sentence in it is in `language`."""

    format: Literal[1] = 1
    trip_id: str
    """The same through every revision of one trip."""
    revision: int
    title: str
    language: Language
    request: TripRequest
    origin: City | None = None
    route: tuple[City, ...]
    itinerary: tuple[Day, ...]
    lodgings: tuple[Lodging, ...] = ()
    costs: tuple[CostLine, ...] = ()
    total: Money
    per_person: Money
    estimated: Money
    """The part of the total that is not a live quote."""
    allowance: Decimal = Decimal(0)
    """What a model's budget in chat added to the total, for such things as drinks, or took off. No part of `total`."""
    unpriced: tuple[str, ...] = ()
    rates: Rates
    thrift: int = 0
    """How far the budget forced economies, from 0 (not at all) to 5 (the cheapest plan)."""
    assumptions: tuple[str, ...] = ()
    unmet: tuple[str, ...] = ()
    waived: tuple[str, ...] = ()
    """For each sentence of `unmet`, the wish that it declares: "budget", "place:NAME", "mode:flight" and so on."""
    problems: tuple[Problem, ...] = ()
    spares: tuple[str, ...] = ()
    """Places that were wanted if there was room, or were missed on the day, and are not in the plan."""
    named: dict[str, tuple[str, ...]] = Field(default_factory=dict)
    """For each name in the request, the ids of the places or the label of the city that it was taken to mean."""
    warnings: tuple[str, ...] = ()
    asides: tuple[str, ...] = ()
    """Those of the assumptions and warnings that are true of most trips, or are a source's notice."""
    as_of: AwareDatetime | None = None
    """When the trip was last planned, if it had begun. What started before then is history."""
    book_ahead: tuple[Reservation, ...] = ()
    before_you_go: tuple[str, ...] = ()
    credits: tuple[str, ...] = ()
    left_out: dict[str, str] = Field(default_factory=dict)
    """Why each well-known or ruled-out sight is not in the plan, by its name."""
    expenses: tuple[Expense, ...] = ()
    missed_bookings: tuple[Activity, ...] = ()
    """Stops that were missed or shut on the day, for which a reference or a payment is held."""

    @property
    def owed_credits(self) -> list[str]:
        """The credits that must go wherever the plan goes: those whose terms ask for a link."""
        return [credit for credit in self.credits if "https://" in credit]

    def beds_in(self, *cities: City | None) -> list[Lodging]:
        """The stays in these cities of the route, in order."""
        return [bed for bed in self.lodgings if min(self.route, key=bed.km_to) in cities]


class Fault(Model):
    """A broken rule."""

    rule: str
    date: datetime.date | None = None
    name: str = ""
    message: str
