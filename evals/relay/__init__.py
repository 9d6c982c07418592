"""Lets any outside model answer the agents' exact wire requests, and replays what it answered."""
