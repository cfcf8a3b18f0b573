"""A passage to its sentences: spaCy's cuts, mended around abbreviations and dialogue."""

import re
from collections.abc import Iterable, Iterator

from verbnet.layout import listed
from verbnet.typography import straight

_LONGEST_QUOTATION = 500  # Characters. Past them, a quotation mark is taken never to be closed.
_UNCUT = re.compile(r"(?<!\S)(\S*(?:\.|\u2026)) (?=([A-Z][a-z]*)\b(?!\.))")
_TIME = re.compile(r"[ap]\.m\.$", re.IGNORECASE)
_REPORT = re.compile(r"(?:[A-Z][\w.]* ){1,2}([a-z]+)(?: \w+){0,2}[.,](?: |$)")


def split(passage: str, starts: Iterable[int]) -> list[str]:
    """`starts` are where spaCy's splitter has a sentence start. A quotation stays with the words that report it."""
    marks = straight(passage)
    # The splitter gives an opening quotation mark to the sentence before, so each cut is moved back to a space.
    cuts = sorted({0, *(passage.rfind(" ", 0, start) + 1 for start in starts)})
    spans: list[tuple[int, int]] = []
    for start, end in zip(cuts, [*cuts[1:], len(passage)], strict=True):
        for cut in (*_missed(marks, start, end), end):
            if spans and _continues(marks[spans[-1][0] : start].rstrip(), marks[start:cut]):
                start = spans.pop()[0]
            spans.append((start, cut))
            start = cut
    return [passage[start:end].strip() for start, end in spans]


def _missed(text: str, start: int, end: int) -> Iterator[int]:
    """The splitter never cuts after "a.m.", "U.S.", an initial or an ellipsis."""
    for found in _UNCUT.finditer(text, start, end):
        last, word = found.groups()
        opens = word in listed("openers") and last not in listed("before a name")
        if not opens and _TIME.search(last) and word not in listed("after a time") and not word.isupper():
            before = text[start : found.start()].lower().split()
            opens = len(before) > 3 and before[0] not in listed("openers of a phrase")
        if opens:
            yield (start := found.end())


def _continues(previous: str, piece: str) -> bool:
    if previous.count('"') % 2 and len(previous) < _LONGEST_QUOTATION:
        return True
    if previous.endswith('"'):
        report = previous[0] == '"' and previous.endswith(('!"', '?"')) and _REPORT.match(piece)
        return piece[0].islower() or bool(report and report[1] in listed("verbs of speech"))
    last = previous.rpartition(" ")[2].lstrip('("')
    if last in listed("before a name"):
        return True
    if last.lower() == "no.":
        return piece[0].isdigit()
    return last.lower() in listed("abbreviations") and (piece[0].islower() or piece[0].isdigit())
