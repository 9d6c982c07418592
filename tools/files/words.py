"""The words by which the parts of a plan are recognised."""

from pathlib import Path

from tools.language.vocabulary import Vocabulary

WORDS = Vocabulary(Path(__file__).with_name("words.yaml"))
