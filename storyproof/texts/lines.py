"""What a line looks like: an ornament, a heading, a title, or the end of a sentence."""

import re
from functools import cache
from pathlib import Path

from reasoner.word_lists import read_lists

_UNITS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")
_TEENS = ("thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen")
_TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
NUMBER_WORDS = dict(zip((*_UNITS, *_TEENS, *_TENS), (*range(1, 20), *range(20, 100, 10)), strict=True))
LONGEST_TITLE = 14  # Words.
CLOSERS = "\"')]\u2019\u201d\u00bb"
_NUMBER = rf"(?:\d+|(?-i:[IVXLC]+)|(?:(?:{'|'.join(_TENS)})[- ])?(?:{'|'.join(NUMBER_WORDS)}))"
DIVISION = rf"(?:chapter|part|book|act|scene|volume|stave) {_NUMBER}"
ORNAMENT = re.compile(r"[-*_=~#+\u2022\u00b7\u2013\u2014\u2042\u00a7 ]+")
HEADING = re.compile(
    rf"{DIVISION}(?:\.?| ?[-:\u2013\u2014].{{1,80}}|\.? (?-i:[A-Z])[^.]{{0,80}}|\. (?-i:[^a-z]{{1,80}}))"
    r"|prologue|epilogue|the end|finis|(?-i:The End|THE END|FINIS)\.|(?:title|author): .{1,100}|\d{1,3}"
    r"|(?-i:[IVX]{2,6}\.?)",
    re.IGNORECASE,
)


@cache
def listed(name: str) -> frozenset[str]:
    return read_lists(Path(__file__).parent / "data" / "layout.txt")[name]


def is_title_case(line: str) -> bool:
    words = re.findall(r"\w[\w'\u2019]*", line)
    small = listed("joining words") | listed("small words of a title")
    capitals = all(not word[0].islower() or (place and word in small) for place, word in enumerate(words))
    return capitals and 0 < len(words) <= LONGEST_TITLE and not line.endswith((",", ";"))


def is_finished(line: str) -> bool:
    return line.rstrip(CLOSERS).endswith((".", "!", "?", "\u2026"))
