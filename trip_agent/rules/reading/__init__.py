"""Understands travellers' messages without a language model, in English and both Chinese scripts."""

from trip_agent.rules.reading.answer import read_answer
from trip_agent.rules.reading.intent import wants_trip
from trip_agent.rules.reading.revision import read_change
from trip_agent.rules.reading.wishes import read_request, read_wishes

__all__ = ["read_answer", "read_change", "read_request", "read_wishes", "wants_trip"]
