"""Wishes as data: `catalogue` lowers every field into the general `forms` that the solver and checker know."""
