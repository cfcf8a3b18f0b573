"""What a book has besides its story: a publisher's pages, its contents, captions, and the numbers of its lines."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from storyproof.texts.lines import DIVISION, HEADING, ORNAMENT, is_finished, is_title_case, listed
from storyproof.texts.passage import Line

_GUTENBERG = re.compile(r"(?:\*+ ?(START|END)|(End)) of (?:th(?:e|is) )?Project Gutenberg", re.IGNORECASE)
_CREDIT = re.compile(r"Produced by |E-?text prepared by |Transcriber.s [Nn]ote|Copyright (?:\u00a9|\(c\)|\d)|\u00a9")
_INSERT = re.compile(r"\[(?:Illustration|Footnote|Sidenote|Transcriber)")
_CONTENTS = re.compile(r"(?:table of )?contents[.:]?", re.IGNORECASE)
_ENTRY = re.compile(rf"(?:{DIVISION}\b|\d+[.) ]|(?-i:[IVXLC]+[.)]|[IVXLC]{{2,}} ))|.* \d+$", re.IGNORECASE)
_NUMBERED = re.compile(r"(\d{1,5}):? (?=[A-Z\"'\u2018\u201c\u2014\u2015])")
_TITLE_PAGES = 2000  # Characters.
_LONGEST_INSERT = 60  # Lines.


def story_lines(lines: Sequence[Line]) -> list[Line]:
    return _unnumbered(list(_without_sections(_without_contents(list(_without_inserts(_within_markers(lines)))))))


def _within_markers(lines: Sequence[Line]) -> Sequence[Line]:
    """Project Gutenberg marks where its own text ends, and where it starts again."""
    start = 0
    for at, line in enumerate(lines):
        if marker := _GUTENBERG.match(line.text):
            if (marker[1] or marker[2]).upper() == "END":
                return lines[start:at]
            start = at + 1 + (not line.text.endswith("*"))
    return lines[start:]


def _without_inserts(lines: Sequence[Line]) -> Iterator[Line]:
    """Leave out `[Illustration: ...]` and its like, and the paragraphs of credits among the title pages."""
    resume, length = 0, 0
    for at, line in enumerate(lines):
        if at < resume:
            continue
        ahead = range(at, min(len(lines), at + _LONGEST_INSERT))
        if _INSERT.match(line.text):
            resume = next((end + 1 for end in ahead if lines[end].text.endswith("]")), at)
        elif length < _TITLE_PAGES and _CREDIT.match(line.text):
            resume = next((end + 1 for end in ahead if not lines[end].text or is_finished(lines[end].text)), at)
        if at >= resume:
            length += len(line.text)
            yield line


def _without_contents(lines: list[Line]) -> list[Line]:
    """The contents run to the first line of prose, less that line's own heading. Title pages go with them."""
    start = next((at for at, line in enumerate(lines) if _CONTENTS.fullmatch(line.text)), None)
    if start is None:
        return lines
    entries: list[int] = []
    for at, (line, following) in enumerate(pairwise([*lines[start + 1 :], Line()]), start + 1):
        text = line.text
        if not text or ORNAMENT.fullmatch(text):
            continue
        runs_over = line.indented and entries[-1:] == [at - 1] and not HEADING.fullmatch(lines[at - 1].text)
        short = text[-1].isalnum() and len(text) < 50 and not following.text[:1].islower()
        if not (line.heading or _ENTRY.match(text) or is_title_case(text.strip("\"'")) or runs_over or short):
            break
        entries.append(at)
    else:
        at = len(lines)
    if len(entries) < 2:
        return lines
    own = (each for each in reversed(entries[-2:]) if lines[each].heading or HEADING.fullmatch(lines[each].text))
    before = lines[:start] if sum(len(line.text) for line in lines[:start]) > _TITLE_PAGES else []
    return before + lines[next(own, at) :]


def _without_sections(lines: Sequence[Line]) -> Iterator[Line]:
    """Leave out a section such as the acknowledgements, to the next heading that is not under it."""
    level = 0
    for line in lines:
        if line.heading and (not level or line.heading <= level):
            level = line.heading * (line.text.lower().replace("\u2019", "'") in listed("headings of what is no story"))
        elif level and re.match(DIVISION, line.text, re.IGNORECASE):
            level = 0
        if not level:
            yield line


def _unnumbered(lines: list[Line]) -> list[Line]:
    """A bare number is a line's own if it counts on from the one before or up to the next, or is the opening 1."""
    numbered = [(at, found) for at, line in enumerate(lines) if (found := _NUMBERED.match(line.text))]
    counted = {at: found.end() for at, found in numbered[:1] if at < 1 and found[1] == "1" and not lines[0].heading}
    for (at, first), (later, second) in pairwise(numbered):
        if int(second[1]) == int(first[1]) + 1 and later - at < 10 and not lines[at].heading:
            counted |= {at: first.end(), later: second.end()}
    return [
        replace(line, text=line.text[counted[at] :], starred=line.starred[counted[at] :]) if at in counted else line
        for at, line in enumerate(lines)
    ]
