"""Clock and calendar words, as positions on the scales that `axioms/background/time.lp` compares."""

import re
from collections.abc import Iterator
from functools import cache

from axioms.shipped import LEXICON
from reasoner.word_lists import read_lists
from storyproof.reading.numbers import number_in

_HOUR = re.compile(r"(?P<hour>\w+)(?:[:.](?P<minute>[0-5]\d))? ?(?P<mark>[ap]\.?m\b|o'clock)?")
_PAST = re.compile(r"(half|quarter) (past|to) (\w+)")
_DATE = re.compile(r"\b([0-3]?\d)(?:st|nd|rd|th)?\b(?![:.]\d| ?[ap]\.?m)")
_AGO = re.compile(r"(\w+) (day|week|month|year)s? ago")
_DAYS = {"day": 1, "week": 7, "month": 30, "year": 365}
_NOON = 12 * 60


def clock_of(text: str, preposition: str) -> dict[str, int]:
    """What a phrase says of the `year`, `month`, `date`, `day` (from today), `weekday`, `period` and hour.

    `days_on` is counted from the last day that the story named.
    """
    text = text.lower()
    found = {scale: place for entry, scale, place in _entries() if re.search(rf"\b{entry}\b", text)}
    if "month" in found and (date := _DATE.search(text)):
        found["date"] = int(date[1])
    if preposition and (year := re.search(r"\b(1\d|20)\d\d$", text)):
        found["year"] = int(year[0])
    if (ago := _AGO.search(text)) and (many := 1 if ago[1] == "a" else number_in(ago[1])):
        found["day"] = -many * _DAYS[ago[2]]
    if "day" in found:
        found.pop("days_on", None)
    return found | dict(_minutes(text, preposition, found.get("period")))


def _minutes(text: str, preposition: str, period: int | None) -> Iterator[tuple[str, int]]:
    """Its place on the `dial`, and its `minute` if something says which half of the day it is in."""
    if past := _PAST.search(text):
        hour, minute, mark = number_in(past[3]), {"half": 30, "quarter": 15}[past[1]] * (past[2] == "past" or -1), ""
    elif (told := _HOUR.match(text)) and (told["mark"] or told["minute"] or (preposition == "at" and told[0] == text)):
        hour, minute, mark = number_in(told["hour"].rstrip("apm") or "x"), int(told["minute"] or 0), told["mark"] or ""
        mark = mark or text[-2:]
    else:
        return
    if hour is not None and hour <= 24:
        yield "dial", (dial := (hour % 12 * 60 + minute) % _NOON)
        if hour > 12 or mark[:2] in ("am", "pm", "a.", "p.") or period is not None:
            yield "minute", dial + _NOON * (hour > 12 or mark[:1] == "p" or (period or 0) > 1)


@cache
def _entries() -> list[tuple[str, str, int]]:
    """The longer entries come later, so that "the day before yesterday" overrules "yesterday"."""
    lists = read_lists(LEXICON / "clock.txt").items()
    found = [(entry, name.split()[0], int(name.split()[1])) for name, entries in lists for entry in entries]
    return sorted(found, key=lambda each: (len(each[0]), each))
