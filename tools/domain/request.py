"""What a traveller asks for: as said (`Wishes`), once resolved (`TripRequest`), and changed (`Revision`).

Field descriptions are sent to language models, so they are short, and absent where the name is enough.
"""

import datetime
from typing import Annotated, Literal

from pydantic import Field

from tools.domain.base import Model
from tools.domain.limits import Limit, Order, Timing
from tools.domain.money import Money
from tools.domain.outline import DayRef, Held, Leg, Name, OutlineDay, OwnHop, OwnPlace, Person, Today
from tools.domain.place import Clock, Diet, Interest, Meal, Theme

MAX_DAYS = 90
MAX_CITIES = 30
MAX_TRAVELLERS = 50
MAX_MESSAGE_CHARACTERS = 20_000
MAX_FILE_BYTES = 1_000_000
MAX_PLACES = 500
MAX_LEGS = 60
MAX_LIMITS = 100

Pace = Literal["relaxed", "moderate", "packed"]
Assumed = Literal["dates", "days", "travellers", "budget"]
_TODDLER_AGE, _OLDER_CHILD_AGE, _ADULT_AGE, _SENIOR_AGE = 3, 10, 18, 68
_COT_AGE = 3
_WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")


class Nights(Model):
    """Nights wanted in one city."""

    city: str
    nights: Annotated[int, Field(ge=0)]


class Gate(Model):
    """A known arrival or departure."""

    place: Annotated[str | None, Field(description="Airport or station")] = None
    time: Clock | None = None


class Booking(Held):
    """A sight or restaurant fixed to a day, and perhaps a time."""

    place: str
    day: DayRef | None = None
    time: Clock | None = None
    meal: Meal | None = None
    firm: Annotated[bool, Field(description="False if it is only where they would like it")] = True


class HotelBooking(Held):
    """A hotel that is booked, for the nights in its city or those that the outline gives it."""

    hotel: Name


class Busy(Model):
    """Part of a day that is not to be planned."""

    day: Annotated[DayRef, Field(description="Trip day, or 'every' for a daily nap")]
    start: Annotated[Clock | None, Field(description="Omit for the start of the day")] = None
    end: Annotated[Clock | None, Field(description="Omit for the rest of the day")] = None
    label: Annotated[Name | None, Field(description="What it is for")] = None


class Guess(Model):
    """Words that could be read two ways; the plan states the reading."""

    said: str
    about: Assumed


class Preferences(Model):
    """The wishes that need no resolving."""

    nights: tuple[Nights, ...] = ()
    avoid_cities: tuple[str, ...] = ()
    keep_order: Annotated[bool, Field(description="Only for 'first... then...'")] = False
    one_way: bool = False
    children: Annotated[int, Field(ge=0)] = 0
    walks_less: Annotated[bool, Field(description="Older or less mobile travellers")] = False
    rooms: Annotated[int | None, Field(ge=1)] = None
    hotel_budget: Annotated[Money | None, Field(description="Per room and night")] = None
    food_budget: Annotated[Money | None, Field(description="Per person and day")] = None
    paid: Annotated[tuple[Literal["flights", "hotels"], ...], Field(description="Paid or outside the budget")] = ()
    interests: tuple[Interest, ...] = ()
    dislikes: tuple[Interest, ...] = ()
    must_see: Annotated[
        tuple[str, ...], Field(description="Named sights, restaurants or day trips; or a dish or thing, like sushi")
    ] = ()
    skip: Annotated[tuple[str, ...], Field(description="Named places ruled out")] = ()
    suggestions: Annotated[
        tuple[str, ...], Field(description="Up to 5 places that you suggest for unusual wishes")
    ] = ()
    diets: tuple[Diet, ...] = ()
    hotel_theme: Theme | None = None
    hotels: Annotated[tuple[str, ...], Field(description="Hotels or neighbourhoods they will stay at")] = ()
    hotel_bookings: Annotated[tuple[HotelBooking, ...], Field(max_length=MAX_DAYS)] = ()
    avoid_modes: tuple[Literal["flight", "train", "road", "taxi", "transit"], ...] = ()
    car: Annotated[bool, Field(description="Self-drive, wherever a car helps")] = False
    arrival: Annotated[Gate | None, Field(description="Reaching the first city")] = None
    departure: Annotated[Gate | None, Field(description="Leaving the last city for home")] = None
    bookings: tuple[Booking, ...] = ()
    day_start: Annotated[Clock | None, Field(description="Nothing before")] = None
    day_end: Annotated[Clock | None, Field(description="Back at the hotel by")] = None
    free_days: tuple[DayRef, ...] = ()
    busy: Annotated[tuple[Busy, ...], Field(description="Hours to leave free on one day")] = ()
    indoor_days: tuple[DayRef, ...] = ()
    party: Annotated[tuple[Person, ...], Field(max_length=MAX_TRAVELLERS)] = ()
    places: Annotated[tuple[OwnPlace, ...], Field(max_length=MAX_PLACES)] = ()
    outline: Annotated[tuple[OutlineDay, ...], Field(max_length=MAX_DAYS)] = ()
    legs: Annotated[tuple[Leg, ...], Field(max_length=MAX_LEGS)] = ()
    hops: Annotated[tuple[OwnHop, ...], Field(max_length=MAX_PLACES)] = ()
    limits: Annotated[tuple[Limit, ...], Field(max_length=MAX_LIMITS)] = ()
    timings: Annotated[tuple[Timing, ...], Field(max_length=MAX_LIMITS)] = ()
    orders: Annotated[tuple[Order, ...], Field(max_length=MAX_LIMITS)] = ()
    maybe: Annotated[tuple[Name, ...], Field(max_length=MAX_PLACES, description="To fit in if there is room")] = ()
    fill: Annotated[bool, Field(description="False for 'only these places'")] = True
    occasion: Literal["honeymoon", "anniversary", "birthday", "celebration"] | None = None
    guesses: tuple[Guess, ...] = ()
    unused: Annotated[tuple[str, ...], Field(description="Their exact words that fit no field")] = ()

    @property
    def every_diet(self) -> tuple[Diet, ...]:
        """The party's, and each person's."""
        return tuple(dict.fromkeys((*self.diets, *(diet for person in self.party for diet in person.diets))))


class Wishes(Preferences):
    """What the traveller said. Leave out whatever they did not say."""

    origin: Annotated[str | None, Field(description="City they start from")] = None
    destinations: Annotated[tuple[str, ...], Field(description="Cities, regions or countries; again for a return")] = ()
    start_date: datetime.date | None = None
    end_date: datetime.date | None = None
    days: int | None = None
    travellers: Annotated[int | None, Field(description="Everyone, children too")] = None
    budget: Money | None = None
    budget_per: Literal["trip", "person", "day", "person-day"] = "trip"
    pace: Pace | None = None


class TripRequest(Preferences):
    """The wishes with cities named in English, dates fixed, and the budget as one sum for the party."""

    origin: str | None
    destinations: tuple[str, ...]
    start_date: datetime.date
    days: Annotated[int, Field(ge=1, le=MAX_DAYS)]
    travellers: Annotated[int, Field(ge=1, le=MAX_TRAVELLERS)]
    budget: Money | None
    pace: Pace
    assumed: tuple[Assumed, ...] = ()
    """What the traveller left open."""

    @property
    def dates(self) -> list[datetime.date]:
        """Every date of the trip."""
        return [self.start_date + datetime.timedelta(days=number) for number in range(self.days)]

    @property
    def room_count(self) -> int:
        """Two adults to a room, and one child may join each room. A baby sleeps in a cot."""
        adults = max(1, self.travellers - self.children)
        babies = sum(person.age is not None and person.age < _COT_AGE for person in self.party)
        return self.rooms or max(-(-adults // 2), -(-(self.travellers - babies) // 3))

    @property
    def wants_a_dorm(self) -> bool:
        """Whether it is one traveller, or a group of young adults, who asked for a cheap bed and not for a room."""
        needs_a_room = self.rooms or self.children or self.has_senior or self.walks_less or self.travellers == 2
        return self.hotel_theme in ("hostel", "budget") and not needs_a_room

    @property
    def has_toddler(self) -> bool:
        """Whether a child is young enough to sleep after lunch."""
        return any(person.age is not None and person.age <= _TODDLER_AGE for person in self.party)

    @property
    def has_young_child(self) -> bool:
        """Whether a child is under ten, or may be."""
        ages = [person.age for person in self.party if person.age is not None and person.age < _ADULT_AGE]
        return len(ages) < self.children or any(age < _OLDER_CHILD_AGE for age in ages)

    @property
    def has_senior(self) -> bool:
        """Whether anyone is old enough to want shorter days."""
        return any(person.age is not None and person.age >= _SENIOR_AGE for person in self.party)

    @property
    def is_romantic(self) -> bool:
        """Whether the trip is a couple's occasion."""
        return self.occasion in ("honeymoon", "anniversary")

    def dates_of(self, day: str) -> list[datetime.date]:
        """The dates of the trip that a `DayRef` means: none, one, or each such weekday."""
        return [
            date
            for number, date in enumerate(self.dates, 1)
            if day in ("every", str(number))
            or _names(day, date)
            or (day == "first" and number == 1)
            or (day == "middle" and number == self.days // 2 + 1)
            or (day == "last" and number == self.days)
            or (day == "last night" and number == max(1, self.days - 1))
        ]

    def leaving_date(self, day: str) -> datetime.date | None:
        """The date of a journey, which may leave the night before the trip or in the small hours after it."""
        one_day = datetime.timedelta(days=1)
        edges = {"0": self.start_date - one_day, str(self.days + 1): self.dates[-1] + one_day}
        beside = [date for number, date in edges.items() if day == number or _names(day, date)]
        return next(iter(self.dates_of(day) or beside[::-1]), None)


def _names(day: str, date: datetime.date) -> bool:
    """Whether a `DayRef` is this date's, its weekday's or its day of the month."""
    is_ordinal = day[-2:] in ("st", "nd", "rd", "th") and day[:-2] == str(date.day)
    return is_ordinal or day in (date.isoformat(), _WEEKDAYS[date.weekday()])


class Edit(Held):
    """One change to a plan.

    `repeat` visits a place again. `book` records that a stop, hotel or journey is booked as it stands, with whatever is
    held for it; a journey is named by the city that it goes to.
    """

    action: Literal[
        "add", "drop", "move", "replace", "lighten", "fill", "swap_days",
        "other_hotel", "cheaper", "add_city", "drop_city", "add_days", "shift_dates", "undo",
        "repeat", "book",
    ]  # fmt: skip
    place: Annotated[str | None, Field(description="The place or city acted on")] = None
    meal: Annotated[Meal | None, Field(description="To act on that day's meal")] = None
    day: DayRef | None = None
    """Where the thing is; for `add`, where it goes."""
    to_day: DayRef | None = None
    time: Clock | None = None
    new: Annotated[str | None, Field(description="The replacement, if named")] = None
    count: Annotated[int | None, Field(description="Days for add_days, add_city or shift_dates; may be negative")] = (
        None
    )
    minutes: Annotated[int | None, Field(ge=10, le=720, description="For a moved sight, how long to stay")] = None
    at_most: Annotated[Money | None, Field(description="For a replaced meal, what it may cost")] = None


class Revision(Model):
    """Changes to the current trip. In `wishes`, an entry replaces the old one with the same key, or else adds.

    `lift` takes wishes away: a whole field ("diets"), or one entry by its key ("diets:vegan", "skip:Louvre").
    """

    wishes: Wishes = Wishes()
    edits: tuple[Edit, ...] = ()
    lift: tuple[str, ...] = ()
    today: Today | None = None
