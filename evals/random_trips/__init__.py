"""Seeded random trips and runs of changes to them: `python -m evals.random_trips --help`."""
