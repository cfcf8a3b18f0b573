"""A sentence as a line of lower-case words with its numbers in digits, for patterns that run across a parse."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from storyproof.reading.numbers import number_in
from storyproof.reading.tokens import Token

_ORDINAL = re.compile(r"(\d+)(?:st|nd|rd|th)")
_MONEY = {"$": "dollars", "£": "pounds", "€": "euros"}


class Line:
    """ "A nine-year-old's twenty-first try" is "a #9 year old 's #21th try". `numbers` are by each one's last word."""

    def __init__(self, parse: Any) -> None:
        self.parse = parse
        self.numbers: dict[int, int] = {}
        self._starts: list[int] = []
        self._words: list[Token] = []
        self.text, at = "", 0
        while at < len(parse):
            end, piece = _number(parse, at)
            if piece[1:].isdecimal():
                self.numbers[end - 1] = int(piece[1:])
            if piece or parse[at].tag_ != "HYPH":
                self._starts.append(len(self.text))
                self._words.append(parse[end - 1])
                self.text += f"{piece or parse[at].lower_} "
            at = end

    def word(self, offset: int) -> Token:
        return self._words[bisect_right(self._starts, offset) - 1]

    def matches(self, pattern: re.Pattern[str]) -> Iterator[tuple[re.Match[str], Token]]:
        """Each match, with its last word."""
        return ((found, self.word(found.end() - 1)) for found in pattern.finditer(self.text))


def unit_of(number: Token) -> Token:
    """The noun that a number counts, if one does."""
    counts = number.dep_ == "nummod" and number.head.i > number.i and number.head.pos_ in ("NOUN", "PROPN")
    return number.head if counts else None


def currency_of(number: Token) -> str:
    """ "dollars" for "$5"."""
    return _MONEY.get(number.nbor(-1).text, "") if number.i else ""


def _number(parse: Any, start: int) -> tuple[int, str]:
    """The end of the longest number that starts here, and its digits."""
    if not (parse[start].like_num or parse[start].lower_ == "dozen"):
        return start + 1, ""
    end = start + 1
    while end < len(parse) and (parse[end].like_num or parse[end].lower_ in ("-", "and", "dozen")):
        end += 1
    for stop in range(min(end, start + 8), start, -1):
        if parse[stop - 1].lower_ in ("-", "and") or not (text := parse[start:stop].text.lower()):
            continue
        if (number := number_in(text)) is not None:
            return stop, f"#{number}"
        if (place := _ordinal(text)) is not None:
            return stop, f"#{place}th"
    return start + 1, ""


def _ordinal(text: str) -> int | None:
    from text_to_num import alpha2digit  # type: ignore[import-untyped]

    with suppress(ValueError):
        found = _ORDINAL.fullmatch(alpha2digit(text, "en", threshold=0))
        return int(found[1]) if found and len(found[1]) < 5 else None
    return None
