"""What an answer in free text says."""

import re

from storyproof.datasets.rows import Row

_CLAUSE = "and|or|but|because|since|as|so|if|not|no|yes|is|i|he|she|it|they|we|you|there|that|this|the|an?|his|her"
# Before a noun, "no" is not the option: "Yes, no one is there". After "yes or", it is.
_OPTIONS = {
    "yes": re.compile(r"\byes\b", re.IGNORECASE),
    "no": re.compile(rf"(?i:\bno\b)(?![ -](?!(?:{_CLAUSE})\b)[a-z])|(?i:\byes(?: or | and | ?/ ?| )no\b)"),
}


def option_in(text: str) -> str | None:
    """The one option that the text names. None if it names both or neither."""
    named = [option for option, pattern in _OPTIONS.items() if pattern.search(text.replace("_", " "))]
    return named[0] if len(named) == 1 else None


def is_right(row: Row, text: str) -> bool:
    return option_in(text) == row.answer
