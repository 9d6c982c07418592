"""What a plan does, read back from ChinaTravel's raw rows. It uses nothing of the checker's, nor a plan's `traits`."""

from dataclasses import dataclass
from decimal import Decimal
from pathlib import Path

from evals.chinatravel.guides import Row, row_for
from evals.chinatravel.trains import row_of
from tools.domain.itinerary import Activity, Itinerary


@dataclass(frozen=True)
class Ledger:
    """A plan's stops and beds with their rows, and its costs in yuan."""

    sights: list[tuple[Activity, Row]]
    meals: list[tuple[Activity, Row]]
    hotels: list[Row]
    journeys: list[str]
    hops: set[str]
    """The modes of each."""
    costs: dict[str, Decimal]
    """By "sight", "meal", "hotel", "journey" and "hop"."""

    def stops_at(self, name: str) -> list[Activity]:
        """The visits and meals at a place."""
        return [stop for stop, row in (*self.sights, *self.meals) if row["name"] == name]


def ledger_of(plan: Itinerary, data: Path) -> Ledger:
    """The tables have no flights, local fares or meals of one's own choice, so those cost what the plan says."""
    stops = [stop for day in plan.itinerary for stop in day.activities]
    listed = [(stop, row) for stop in stops if stop.kind in ("visit", "meal") and (row := row_for(stop.place_id, data))]
    beds = [(bed, row) for bed in plan.lodgings if (row := row_for(bed.place_id, data))]
    rides = [stop for stop in stops if stop.passage]

    def cost(stop: Activity, price: str | None) -> Decimal:
        if price:
            return Decimal(price) * plan.request.travellers
        said = plan.rates.convert(stop.cost, "CNY") if stop.cost else None
        return said.amount if said else Decimal(0)

    def spent_on(kind: str) -> Decimal:
        own = (stop for stop in stops if stop.kind == kind)
        return sum((cost(stop, (row_for(stop.place_id, data) or {}).get("price")) for stop in own), Decimal(0))

    local = (plan.rates.convert(line.price, "CNY") for line in plan.costs if line.category == "local")
    rooms = (Decimal(row["price"]) * bed.rooms * (bed.check_out - bed.check_in).days for bed, row in beds)
    return Ledger(
        sights=[(stop, row) for stop, row in listed if "type" in row],
        meals=[(stop, row) for stop, row in listed if "cuisine" in row],
        hotels=[row for _, row in beds],
        journeys=[ride.passage.mode for ride in rides if ride.passage],
        hops={stop.travel_mode for stop in stops if stop.travel_mode and stop.travel_minutes},
        costs={
            "sight": spent_on("visit"),
            "meal": spent_on("meal"),
            "hotel": sum(rooms, Decimal(0)),
            "journey": sum((cost(ride, (row_of(ride, data) or {}).get("fare_cny")) for ride in rides), Decimal(0)),
            "hop": sum((money.amount for money in local if money), Decimal(0)),
        },
    )
