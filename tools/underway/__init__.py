"""What a traveller asks of a finished plan, before leaving and on the road: pure functions of the plan and the time."""
