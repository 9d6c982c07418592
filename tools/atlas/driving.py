"""How long a drive takes and what it costs, estimated from the distance and the country."""

from functools import cache
from math import ceil

from tools.atlas.prices import from_dollars
from tools.atlas.tables import table
from tools.domain.base import Model
from tools.domain.geo import City
from tools.domain.money import Money
from tools.domain.text import Text

_PARKING_MINUTES = 4
_STREETS_KM, _STREETS_KMH = 3, 25
_LOCAL_KM = 60
_SEATS = 5


class Motoring(Model):
    """Driving in one country; `data/driving.yaml` explains the fields."""

    winding: float
    kmh: tuple[float, float]
    hire: float
    fuel: float
    tolls: float
    rules: Text

    def road_km(self, crow_km: float) -> float:
        """The distance by road."""
        return round(crow_km * self.winding, 1)

    def minutes(self, crow_km: float) -> int:
        """Door to door, with no breaks, rounded up to fives."""
        km = self.road_km(crow_km)
        streets, open_road = min(km, _STREETS_KM), max(0, km - _LOCAL_KM)
        hours = streets / _STREETS_KMH + (km - streets - open_road) / self.kmh[0] + open_road / self.kmh[1]
        return 5 * ceil((_PARKING_MINUTES + 60 * hours) / 5)


@cache
def motoring(country: str) -> Motoring:
    """What driving is like there."""
    facts = table("driving")["usual"] | table("driving")["countries"].get(country, {})
    english, chinese = facts["rules"]
    return Motoring.model_validate(facts | {"rules": Text(en=english, zh=chinese)})


def admits_cars(city: City) -> bool:
    """Whether a visitor may drive into the town."""
    return city.name.en not in table("driving")["car_free"]


def cars_for(travellers: int) -> int:
    """How many cars the party needs."""
    return ceil(travellers / _SEATS)


def running_cost(road_km: float, city: City, travellers: int) -> Money:
    """Fuel and tolls for the party, in the city's currency."""
    country = motoring(city.country)
    dollars = road_km * country.fuel + max(0, road_km - _LOCAL_KM) * country.tolls
    return from_dollars(dollars * cars_for(travellers), city.currency)


def hire_cost(days: int, city: City, travellers: int) -> Money:
    """The party's cars, hired in that city."""
    return from_dollars(motoring(city.country).hire, city.currency).times(days * cars_for(travellers))
