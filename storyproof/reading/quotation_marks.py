"""Which words of a sentence stand between quotation marks."""

from bisect import bisect_left
from functools import lru_cache
from typing import Any

from storyproof.reading.tokens import Token

QUOTES = ('"', "\u201c", "\u201d", "``", "''")
DASHES = ("\u2014", "\u2013", "--")


def is_quoted(word: Token) -> bool:
    return bisect_left(_quotation_marks(word.doc), word.i) % 2 == 1


def speech_ranges(parse: Any) -> list[range]:
    """The places of the words of each quotation. A few words in marks, as in 'the "Blue Boar"', are none."""
    marks = _quotation_marks(parse)
    inside = (range(start + 1, end) for start, end in zip(marks[::2], [*marks[1::2], len(parse)], strict=False))
    return [places for places in inside if places and _is_speech(parse[places.start : places.stop])]


def _is_speech(quoted: Any) -> bool:
    stops = quoted[-1].is_punct or quoted.doc[quoted.end + 1 : quoted.end + 2].text in DASHES
    return stops or quoted.start == 1 or any(token.tag_ in ("VBD", "VBZ", "VBP", "MD", "VB") for token in quoted)


@lru_cache(1)
def _quotation_marks(parse: Any) -> list[int]:
    return [token.i for token in parse if token.text in QUOTES]
