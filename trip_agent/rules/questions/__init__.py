"""Answers side questions without a language model, by calling the same tools that a model would.

A tool is reached by its words in `reading/words/questions.yaml`, or by name: `hello(1, goodbye(3, 2))`. Its
arguments are filled from its signature, and its answer is worded by `messages/answer.yaml`.
"""

from trip_agent.answering.signatures import Tools
from trip_agent.answering.steps import Call, Done
from trip_agent.rules.questions.asks import part_questions
from trip_agent.rules.questions.router import is_side_question, next_step

__all__ = ["Call", "Done", "Tools", "is_side_question", "next_step", "part_questions"]
