"""From an outline to a checked itinerary, in pure functions.

`wishes` lowers what was asked into a few forms, `draft` makes the blueprint, `schedule` turns it and the findings into
days, `narrate` words them, and `checker` proves the result. `revise` turns a plan back into an outline and changes it.
"""
