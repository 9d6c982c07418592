"""Four days written out in full, with everything that a traveller can add to a plan."""

from datetime import date, datetime, time
from decimal import Decimal
from zoneinfo import ZoneInfo

from tools.domain.geo import City, Point
from tools.domain.itinerary import Activity, CostLine, Day, Itinerary, Lodging, Passage, Reservation
from tools.domain.money import Money, Rates
from tools.domain.outline import Person
from tools.domain.request import TripRequest

ZONE = "Europe/Rome"
ROME = City(name={"en": "Rome", "zh": "罗马"}, country="IT", timezone=ZONE, currency="EUR", lat=41.893, lon=12.483)
VENICE = City(
    name={"en": "Venice", "zh": "威尼斯"}, country="IT", timezone=ZONE, currency="EUR", lat=45.437, lon=12.333
)
SECRETS = ("VAT-4471", "HTL-9082", "PNR-XK22", "door code 5150")
# The stand-in position of the place that nothing knows.
NOWHERE = {"lat": 41.91234, "lon": 12.51234}


def at(day, clock):
    return datetime.combine(date(2027, 5, day), time.fromisoformat(clock), ZoneInfo(ZONE))


def euros(amount):
    return Money.of(amount, "EUR")


def stop(name, day, start, end, lat, lon, kind="visit", **fields):
    usual = {"source": "guide", "place_id": f"rome/{name}", "travel_minutes": 15, "travel_mode": "walk"}
    times = {"start": at(day, start), "end": at(day, end), "timezone": ZONE}
    return Activity(kind=kind, name=name, name_en=name, lat=lat, lon=lon, **times | usual | fields)


def bed(name, first, last, lat, lon, city="Rome", **fields):
    dates = {"check_in": date(2027, 5, first), "check_out": date(2027, 5, last)}
    hours = {"check_in_time": time(15), "check_out_time": time(11)}
    place = {"name": name, "name_en": name, "place_id": f"rome/{name}", "lat": lat, "lon": lon}
    return Lodging(city=city, rooms=1, rate=euros(150), source="guide", **dates | hours | place | fields)


def journey(name, start, end, origin, destination, **fields):
    passage = Passage(
        mode="train",
        how="Intercity",
        from_name=f"{origin.name.en} station",
        from_point=Point(lat=origin.lat, lon=origin.lon),
        from_timezone=ZONE,
        to_name=f"{destination.name.en} station",
        early_minutes=20,
        exit_minutes=10,
        timetabled=False,
        number=fields.pop("number", None),
    )
    fields = {"source": "estimate", "place_id": None, "passage": passage, "travel_mode": "transit"} | fields
    first = stop(name, start[0], start[1], start[1], destination.lat, destination.lon, "transport", **fields)
    return first.model_copy(update={"end": at(*end)})


def own_trip(language="en"):
    pantheon = {"lat": 41.8986, "lon": 12.4769, "opening_hours": "09:00-19:00", "open_that_day": ("09:00-19:00",)}
    days = [
        (11, ROME, [
            stop("Hotel Uno", 11, "08:00", "08:10", 41.90, 12.48, "lodging", step="check-in", cost=euros(150),
                 travel_mode=None, travel_minutes=0),
            stop("Bar Mattina", 11, "08:25", "08:55", 41.901, 12.474, "meal", role="breakfast", dishes=("maritozzo",)),
            stop("Vatican Museums", 11, "09:30", "12:00", 41.9065, 12.4536, firm=True, reference="VAT-4471",
                 paid=euros(75), cost=euros(75), book_days=30, step_free="partly", address="Viale Vaticano 100"),
            stop("Pantheon", 11, "13:00", "14:00", **pantheon, who=("Ana",), tags=("church",), cost=euros(5)),
            stop("Catacombs", 11, "13:15", "15:00", 41.858, 12.511, who=("Ben", "Cy"), source="model",
                 position="guessed"),
            stop("Nap", 11, "16:00", "17:00", 41.90, 12.48, "free", role="rest", source="traveller", place_id=None),
            stop("Zia's recital", 11, "18:00", "19:30", **NOWHERE, role="event", source="traveller",
                 position="unknown", note="door code 5150"),
            stop("Enoteca Sera", 11, "20:00", "21:00", 41.895, 12.472, "meal", role="drink"),
        ]),
        (12, ROME, [
            stop("Pantheon", 12, "09:00", "09:45", **pantheon, cost=euros(15)),
            stop("Borghese Gallery", 12, "11:00", "13:00", 41.9142, 12.4921, book_days=14),
            stop("Gelato Tre", 12, "14:00", "14:30", 41.905, 12.485, "meal", role="snack", travel_lines="Bus 53"),
            journey("Intercity to Venice", (12, "22:35"), (13, "06:10"), ROME, VENICE, number="ICN 774", firm=True,
                    reference="PNR-XK22", source="traveller"),
        ]),
        (13, VENICE, [stop("Doge's Palace", 13, "09:00", "11:00", 45.4337, 12.3404)]),
        (14, ROME, [
            journey("Intercity to Rome", (14, "08:00"), (14, "12:00"), VENICE, ROME, cost=euros(120)),
            stop("Colosseum", 14, "14:00", "16:00", 41.8902, 12.4922),
        ]),
    ]  # fmt: skip
    itinerary = [
        Day(date=date(2027, 5, day), location=city.name.en, city=city, title="A day", activities=activities)
        for day, city, activities in days
    ]
    categories = {"lodging": "lodging", "visit": "sights", "transport": "journeys"}
    priced = [(d.date, categories[a.kind], a.name, a.cost) for d in itinerary for a in d.activities if a.cost]
    priced.append((date(2027, 5, 11), "lodging", "Tourist tax, Rome", euros(18)))
    costs = [CostLine(date=d, category=c, name=n, price=p, amount=p, estimate=True) for d, c, n, p in priced]
    total = euros(sum(line.amount.amount for line in costs))
    return Itinerary(
        trip_id="0wn7r1p",
        revision=1,
        title="4 days in Rome and Venice",
        language=language,
        request=TripRequest(
            origin=None,
            destinations=("Rome", "Venice", "Rome"),
            start_date=date(2027, 5, 11),
            days=4,
            travellers=3,
            budget=euros(1000),
            pace="moderate",
            party=(Person(name="Ana", mobility="wheelchair"), Person(name="Ben"), Person(name="Cy")),
        ),
        route=(ROME, VENICE),
        itinerary=itinerary,
        lodgings=(
            bed("Hotel Uno", 11, 12, 41.90, 12.48, firm=True, reference="HTL-9082", address="Via del Corso 1"),
            bed("Casa Due", 13, 14, 45.436, 12.335, "Venice"),
        ),
        costs=costs,
        total=total,
        per_person=euros(total.amount / 3),
        estimated=total,
        rates=Rates(per_usd={"EUR": Decimal("0.9")}, date="2026-12-01", source="test"),
        spares=("Ostia Antica",),
        book_ahead=(
            Reservation(name="Vatican Museums", date=date(2027, 5, 11), book_by=date(2027, 4, 11)),
            Reservation(
                name="Borghese Gallery",
                date=date(2027, 5, 12),
                book_by=date(2027, 4, 28),
                on_sale=datetime(2027, 4, 10, 10, tzinfo=ZoneInfo(ZONE)),
            ),
        ),
    )
