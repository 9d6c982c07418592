"""Changes a plan: its outline and wishes with the change made, and what came out different."""
