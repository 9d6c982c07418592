"""Places a trip in the calendar by what is booked in it."""

from datetime import date, timedelta

from tools.domain.request import MAX_DAYS, Guess, Wishes


def around_fixed_dates(wishes: Wishes) -> Wishes:
    """Where the trip's own dates are loose or unsaid, those of its tickets and journeys place it."""
    refs = [one.day for things in (wishes.bookings, wishes.outline, wishes.legs) for one in things]
    fixed = sorted(date.fromisoformat(ref) for ref in refs if ref and ref.count("-") == 2)
    if not fixed or wishes.end_date:
        return wishes
    if not wishes.days and any(not leg.arrival_city and leg.day == str(fixed[-1]) for leg in wishes.legs):
        # A flight home in the small hours ends the day before.
        return wishes.model_copy(update={"end_date": fixed[-1] - timedelta(1)})
    is_loose = not wishes.start_date or any(guess.about == "dates" for guess in wishes.guesses)
    if not (is_loose and wishes.days and 0 < wishes.days <= MAX_DAYS):
        return wishes
    if wishes.start_date and wishes.start_date <= fixed[0] and (fixed[-1] - wishes.start_date).days < wishes.days:
        return wishes
    spare = max(0, wishes.days - 1 - (fixed[-1] - fixed[0]).days)
    guesses = () if wishes.start_date else (Guess(said=str(fixed[0]), about="dates"),)
    start = fixed[0] - timedelta(spare // 2)
    return wishes.model_copy(update={"start_date": start, "guesses": (*wishes.guesses, *guesses)})
