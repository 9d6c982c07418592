"""The plan and its expenses as CSV, that Excel opens correctly in any language."""

import csv
import io
from collections.abc import Iterable, Iterator, Sequence
from decimal import Decimal

from tools.domain.itinerary import Activity, CostLine, Day, Itinerary
from tools.export.directions import place_link
from tools.export.plain import joined, plain
from tools.export.stamp import stamp
from tools.export.wording import headline, hop_line, label_of, local_name, marks, source_line
from tools.language.words import say, show
from tools.underway.checklist import sales_line
from tools.underway.holdings import holder_of, open_reservations
from tools.underway.ledger import in_trip_currency
from tools.underway.payers import called, payers

Cell = str | int | float | Decimal | None
Row = dict[str, Cell]
_COLUMNS = (
    "day", "date", "start", "end", "city", "kind", "name", "local_name", "getting_there", "hours", "cost", "currency",
    "notes", "source", "latitude", "longitude", "map", "trip", "price", "details", "address", "reference", "paid",
)  # fmt: skip
_EXPENSE_COLUMNS = ("number", "date", "what", "paid_by", "shared_by", "amount", "currency", "spent", "trip")
_FORMULA_SIGNS = tuple("=+-@＝＋－＠")


def itinerary_csv(plan: Itinerary) -> str:
    """A row for each activity, other cost, spare and credit. Costs, in the trip's currency, add up to its total."""
    unlisted = list(plan.costs)
    rows = []
    for number, day in enumerate(plan.itinerary, 1):
        heading: Row = {"day": number, "date": day.date.isoformat(), "city": day.location}
        for activity in day.activities:
            rows.append(heading | _activity(plan, activity) | _cost(plan, activity, _take(unlisted, day, activity)))
        is_last = number == len(plan.itinerary)
        for line in [line for line in unlisted if line.date <= day.date or is_last]:
            unlisted.remove(line)
            rows.append(
                heading | {"kind": say("column.kind_cost", plan.language), "name": line.name} | _sum(plan, line)
            )
    rows += [{"kind": say("column.kind_spare", plan.language), "name": name} for name in plan.spares]
    rows += [{"kind": say("column.kind_credit", plan.language), "source": credit} for credit in plan.owed_credits]
    return _sheet(plan, _COLUMNS, rows)


def expenses_csv(plan: Itinerary) -> str:
    """A row for each expense. A repayment is no spending, so the last sum column adds up to what was spent."""
    return _sheet(plan, _EXPENSE_COLUMNS, _expenses(plan))


def _sheet(plan: Itinerary, columns: Sequence[str], rows: Iterable[Row]) -> str:
    """It opens with a byte order mark, without which Excel reads Chinese as another encoding."""
    sheet = io.StringIO()
    writer = csv.writer(sheet, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(say(f"column.{column}", plan.language, currency=plan.total.currency) for column in columns)
    # With no rows, one empty row still carries the stamp, by which a later export knows the file as its own.
    for row in list(rows) or [{}]:
        writer.writerow(_inert(stamp(plan) if column == "trip" else row.get(column)) for column in columns)
    return "\ufeff" + sheet.getvalue()


def _activity(plan: Itinerary, activity: Activity) -> Row:
    language = plan.language
    holder = holder_of(plan, activity)
    same_date = activity.end.date() == activity.start.date()
    is_placed = activity.position != "unknown"
    dishes = say("held.dishes", language, dishes=activity.dishes) if activity.dishes else ""
    return {
        "start": f"{activity.start:%H:%M}",
        "end": f"{activity.end:%H:%M}" if same_date else f"{activity.end:%Y-%m-%d %H:%M}",
        "kind": label_of(activity, language) or say(f"column.kind_{activity.kind}", language),
        "name": headline(activity, language)[2] if activity.passage else activity.name,
        "local_name": local_name(activity),
        "getting_there": hop_line(activity, language),
        "hours": ", ".join(activity.open_that_day),
        "notes": joined(" ", activity.why, activity.tip, holder.note),
        "source": source_line(activity, language),
        "latitude": activity.lat if is_placed else None,
        "longitude": activity.lon if is_placed else None,
        "map": place_link(activity, plan.route),
        "details": joined(" · ", *marks(holder, plan), dishes, *_deadlines(plan, activity)),
        "address": holder.address,
        "reference": holder.reference,
        "paid": show(holder.paid, language) if holder.paid else None,
    }


def _deadlines(plan: Itinerary, activity: Activity) -> Iterator[str]:
    for booking in open_reservations(plan):
        if (booking.date, booking.name) == (activity.start.date(), activity.name):
            deadline = say("column.book_by", plan.language, date=booking.book_by)
            yield deadline + sales_line(booking.on_sale, plan.language)


def _take(lines: list[CostLine], day: Day, activity: Activity) -> CostLine | None:
    """Removes the activity's line of the total from `lines`."""
    prices = (activity.cost, activity.paid)
    for line in lines:
        if (line.date, line.name) == (day.date, activity.name) and line.price in prices:
            lines.remove(line)
            return line
    return None


def _cost(plan: Itinerary, activity: Activity, line: CostLine | None) -> Row:
    if line:
        return _sum(plan, line)
    is_free = activity.cost is not None and not activity.cost.amount
    return {"cost": 0, "currency": plan.total.currency} if is_free else {}


def _sum(plan: Itinerary, line: CostLine) -> Row:
    return {"cost": line.amount.amount, "currency": line.amount.currency, "price": show(line.price, plan.language)}


def _expenses(plan: Itinerary) -> Iterator[Row]:
    everyone = payers(plan)
    for expense in plan.expenses:
        yield {
            "number": expense.number,
            "date": expense.date.isoformat(),
            "what": expense.what,
            "paid_by": called([expense.paid_by], plan.language)[0],
            "shared_by": ", ".join(called(expense.shared_by or everyone, plan.language)),
            "amount": expense.amount.amount,
            "currency": expense.amount.currency,
            "spent": None if expense.repayment else in_trip_currency(plan, expense.worth).amount,
        }


def _inert(cell: Cell) -> Cell:
    """A spreadsheet runs text that starts like a formula, quoted or not, unless an apostrophe comes first."""
    if not isinstance(cell, str):
        return cell
    text = plain(cell)
    return f"'{text}" if text.startswith(_FORMULA_SIGNS) else text
