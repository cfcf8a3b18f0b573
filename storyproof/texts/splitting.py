"""A passage to its sentences: spaCy's cuts, mended around abbreviations and dialogue."""

import re
from collections.abc import Iterable, Iterator
from itertools import pairwise

from storyproof.texts.lines import listed
from storyproof.texts.quotation import marked, quotations

_LONG = 500  # Characters. A speech is cut at the first end of a sentence past them.
_UNCUT = re.compile(r"(?<!\S)(\S*(?:\.|\u2026)) (?=([A-Z][a-z]*)\b(?!\.))")
_UNSPACED = re.compile(r'(?<=[^\W_A-Z])[.!?]+"?(?=([A-Za-z][a-z]*)\b(?!\.\w))')
_TIME = re.compile(r"[ap]\.m\.$", re.IGNORECASE)
_REPORT = re.compile(r"(?:[A-Z][\w.]* ){1,2}([a-z]+)(?: \w+){0,2}[.,](?: |$)")


def split(passage: str, starts: Iterable[int], continued: bool = False) -> list[tuple[int, str]]:
    """Split a passage into sentences, each with its offset.

    `starts` are where spaCy's splitter has a sentence start. A quotation stays with the words that report it.

    With `continued`, the next passage opens with a quotation mark. Each later part of a long speech gets one too.
    """
    marks = marked(passage, continued)
    opener = {place: speech.start for speech in quotations(passage, continued) for place in speech[1:]}
    cuts = set()
    for start in (*starts, *_unspaced(marks)):
        # The splitter gives the marks that open a sentence to the one before.
        before = marks[(word := marks.rfind(" ", 0, start) + 1) : start]
        cuts.add(start - (opener.get(start) == start - 1) if any(map(str.isalnum, before)) else word)
    spans: list[tuple[int, int]] = []
    for start, end in pairwise(sorted({0, *cuts, len(passage)})):
        for cut in (*_missed(marks, start, end), end):
            previous = marks[spans[-1][0] : start].rstrip() if spans else ""
            if previous and ((start in opener and len(previous) < _LONG) or _continues(previous, marks[start:cut])):
                start = spans.pop()[0]
            spans.append((start, cut))
            start = cut
    return [(at, (passage[opener[at]] if at in opener else "") + passage[at:end].strip()) for at, end in spans]


def _unspaced(text: str) -> Iterator[int]:
    """Yield the sentence starts that lack a space before them, as in "apple.She" but not in "map.txt"."""
    found = _UNSPACED.finditer(text)
    return (stop.end() for stop in found if stop[1].istitle() or stop[1].title() in listed("openers"))


def _missed(text: str, start: int, end: int) -> Iterator[int]:
    """Yield the sentence starts that spaCy misses, after "a.m.", "U.S.", an initial or an ellipsis."""
    for found in _UNCUT.finditer(text, start, end):
        last, word = found.groups()
        opens = word in listed("openers") and last not in listed("before a name")
        if not opens and _TIME.search(last) and word not in listed("after a time") and not word.isupper():
            before = text[start : found.start()].lower().split()
            opens = len(before) > 3 and before[0] not in listed("openers of a phrase")
        if opens:
            yield (start := found.end())


def _continues(previous: str, piece: str) -> bool:
    if previous.endswith('"'):
        report = previous[0] == '"' and previous.endswith(('!"', '?"')) and _REPORT.match(piece)
        return piece[0].islower() or bool(report and report[1] in listed("verbs of speech"))
    last = previous.rpartition(" ")[2].lstrip('("')
    if last in listed("before a name"):
        return True
    if last.lower() == "no.":
        return piece[0].isdigit()
    return last.lower() in listed("abbreviations") and (piece[0].islower() or piece[0].isdigit())
