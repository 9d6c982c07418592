"""The chat reply as a language model writes it, held against the plan."""
