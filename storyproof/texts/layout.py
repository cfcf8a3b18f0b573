"""A story as it is laid out on a page, to its passages: no titles, no ornaments, and wrapped lines joined."""

import re
from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby, pairwise
from typing import Self

from storyproof.texts.dialogue import DASHED
from storyproof.texts.front_matter import story_lines
from storyproof.texts.lines import CLOSERS, HEADING, LONGEST_TITLE, ORNAMENT, is_finished, is_title_case, listed
from storyproof.texts.logs import with_speakers
from storyproof.texts.markdown import prose_lines
from storyproof.texts.passage import Line, Passage
from storyproof.texts.place import Place
from storyproof.texts.typography import repaired

NUMBERS = ("none", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")
_NARROWEST_PAGE, _WIDEST_PAGE = 30, 130  # Characters.
_SOFT_HYPHEN = "\xad"
_BYLINE = re.compile(r"[Bb]y(?: [A-Z][\w.'-]*){1,4}(?<!\.)")
_ITEM = re.compile(r"(?:[-*\u2022]|\d{1,4}[.)]) (?=\S)")
_STOP = re.compile(rf"[a-z]{{3}}[.!][{re.escape(CLOSERS)}]*(?: |$)|\.$")
_BROKEN_WORD = re.compile(r"\b([^\W\d_]+)[-\u2010]$")
_LEFT_OVER = re.compile(r"[.,;:!?](?: (?!\.)|$)")  # After words that were struck out.
_REST_OF_WORD = re.compile(r"[a-z]+")


@dataclass(frozen=True)
class Layout:
    """The passages of a story, as they are `placed` in its files."""

    placed: tuple[Passage, ...]

    @property
    def passages(self) -> tuple[str, ...]:
        return tuple(passage.text for passage in self.placed)

    @property
    def may_be_titled(self) -> bool:
        return any(first.may_be_title for first in self.placed[:1])


class Manuscript(str):
    """A story's text, where its files have been laid out already."""

    layout: Layout

    @classmethod
    def of(cls, layout: Layout) -> Self:
        text = cls("\n\n".join(layout.passages))
        text.layout = layout
        return text


class _Row(str):
    """The text of the line that has the index `at`."""

    at: int

    @classmethod
    def of(cls, text: str, at: int) -> Self:
        row = cls(text)
        row.at = at
        return row


def lines_of(text: str, markdown: bool = False) -> list[Line]:
    """Return a text's lines of prose. Only a line feed or a carriage return counts towards their numbers."""
    source = [
        Line(part, number)
        for number, line in enumerate(re.split(r"\r\n?|\n", text), 1)
        for part in (repaired(line) + _SOFT_HYPHEN * line.rstrip().endswith(_SOFT_HYPHEN)).splitlines() or [""]
    ]
    return prose_lines(source, markdown)


def lay_out(text: str, file: str = "", record: int = 0) -> Layout:
    """Lay out a whole story. If it has nothing but headings, that is its text.

    In a batch, all of it is on the line of its `record`.
    """
    if isinstance(text, Manuscript):
        return text.layout
    lines = [replace(line, number=record) if record else line for line in lines_of(text)]
    filled = [line for line in lines if line.text and not ORNAMENT.fullmatch(line.text)]
    layout = lay_out_lines(lines, file)
    if layout.placed:
        return layout
    return Layout(tuple(Passage(line.text, Place(file, line.number, paragraph=n)) for n, line in enumerate(filled, 1)))


def lay_out_lines(lines: Sequence[Line], file: str) -> Layout:
    lines = with_speakers(story_lines(lines))
    rows = [_Row.of("" if ORNAMENT.fullmatch(line.text) else line.text, at) for at, line in enumerate(lines)]
    headings = _headings(rows, lines)
    blocks = _blocks([_Row.of("", row.at) if row.at in headings else row for row in rows])
    if not blocks:
        return Layout(())
    blocks, doubtful = (blocks, False) if any(line.speaker for line in lines) else _without_titles(blocks)
    prose = {row.at for block in blocks for row in block}
    sections = dict(_sections(lines, headings, prose))
    passages: list[Passage] = []
    paragraph, scene = 0, 0
    spaced = len(blocks) > len(set(sections.values()))
    for block in blocks:
        openers = set(_paragraph_openers(block, lines, spaced))
        for run in [block] if lines[block[0].at].speaker else _passages(block):
            text, offsets = _joined(run)
            places = []
            for row in run:
                paragraph += row.at in openers or row is run[0]
                line = lines[row.at]
                places.append(Place(file, line.number, sections[row.at][0], paragraph, line.speaker))
            wraps = tuple(zip(offsets[1:], places[1:], strict=True))
            opens, scene = sections[run[0].at][1] != scene, sections[run[0].at][1]
            passages.append(Passage(text, places[0], wraps, opens, doubtful and not passages))
    return Layout(tuple(passages))


def _without_titles(blocks: list[list[_Row]]) -> tuple[list[list[_Row]], bool]:
    """Leave out a title, a byline and subheadings. Also tell whether the first block that is left may be a title."""
    punctuated = any(_STOP.search(line) for block in blocks for line in block)
    titled = False
    if not all(line.isupper() for block in blocks for line in block):
        while _opens_with_title(blocks):
            blocks, titled = _after_first_line(blocks), True
        if punctuated:
            blocks = [block for block in blocks if len(block) > 1 or not _is_subheading(block[0])] or blocks
    if titled or not _may_open_with_title(blocks, punctuated):
        return blocks, False
    return [blocks[0][:1], *_after_first_line(blocks)], True


def _sections(
    lines: Sequence[Line], headings: Container[int], prose: Container[int]
) -> Iterator[tuple[int, tuple[str, int]]]:
    """Yield the index of each line of prose, with its chapter and a number that changes with the scene.

    A title or a subheading adds to a heading just above it, and names a chapter by itself until there is a heading.
    A lone number may be a page's, and is no break.
    """
    chapter, scene, headed, open_ended = "", 0, False, False
    for at, line in enumerate(lines):
        if at in prose:
            open_ended = False
            yield at, (chapter, scene)
        elif ORNAMENT.fullmatch(line.text):
            scene += 1
        elif not line.text or (line.text.isdecimal() and not line.heading) or _BYLINE.fullmatch(line.text):
            continue
        elif at in headings:
            chapter, scene, headed, open_ended = line.text, scene + 1, True, True
        elif open_ended:
            chapter, open_ended = f"{chapter} {line.text}", False
        elif not headed:
            chapter, scene = line.text, scene + 1


def _paragraph_openers(block: list[_Row], lines: Sequence[Line], spaced: bool) -> Iterator[int]:
    """Yield the lines that start a paragraph with no empty line before them.

    Such a line follows the end of a sentence, and is indented or could not have been wrapped. But where paragraphs
    are `spaced`, lines of one sentence each are one paragraph, until one speech meets another.
    """
    width = max(map(len, block))
    wrapped = any(line[0].islower() for line in block[1:]) and width < _WIDEST_PAGE
    by_sentence = spaced and not any(_STOP.search(line[:-3]) for line in block)
    for line, following in pairwise(block):
        indented = lines[following.at].indented and not lines[line.at].indented
        ended = is_finished(line) or line[-1] in CLOSERS
        apart = line[-1] in CLOSERS and not following[0].isalnum() if by_sentence else True
        if ended and (indented or (apart and not (wrapped and _is_full(line, following, width)))):
            yield following.at


def _blocks(lines: list[_Row]) -> list[list[_Row]]:
    """Return the runs of lines between empty ones.

    Each item of a list is a run of its own, without its bullet or number, and so is a speech that a dash opens.
    """
    blocks: list[list[_Row]] = []
    items = sum(bool(_ITEM.match(line)) for line in lines)
    for filled, run in groupby(lines, bool):
        in_list = False
        for place, line in enumerate(run if filled else ()):
            opening = not place or in_list or len(blocks[-1]) == 1 or is_finished(blocks[-1][-1])
            if items > 1 and opening and (item := _ITEM.match(line)):
                blocks.append([_Row.of(line[item.end() :], line.at)])
                in_list = True
            elif place and not (DASHED.match(line) and _ends_turn(blocks[-1])):
                blocks[-1].append(line)
            else:
                blocks.append([line])
    return blocks


def _ends_turn(block: list[_Row]) -> bool:
    return is_finished(block[-1]) or block[-1].endswith(":") or (len(block) == 1 and bool(DASHED.match(block[0])))


def _headings(rows: list[_Row], lines: Sequence[Line]) -> set[int]:
    """Return the lines that the file marks as headings, and those that are worded as one and stand apart."""
    found, last = set(), ""
    for row, following in zip(rows, [*rows[1:], ""], strict=False):
        apart = (not last or is_finished(last) or is_title_case(last)) and not following[:1].islower()
        line = lines[row.at]
        if row and (line.heading or (apart and not line.speaker and HEADING.fullmatch(row))):
            found.add(row.at)
        last = "" if row.at in found else row
    return found


def _after_first_line(blocks: list[list[_Row]]) -> list[list[_Row]]:
    return [block for block in (blocks[0][1:], *blocks[1:]) if block]


def _opens_with_title(blocks: list[list[_Row]]) -> bool:
    line, *rest = blocks[0]
    if (not rest and len(blocks) == 1) or DASHED.match(line):
        return False
    if rest and (_runs_on(line) or (rest[0][0].islower() and not _BYLINE.fullmatch(rest[0]))):
        return False
    if is_finished(line):  # "Who Took the Lantern?" and "THE CELLAR.", but not "Help!" or "I am Tom."
        marked = line.isupper() and not rest if line.endswith(".") else line[-1] in "?!" and line.count(" ") > 2
        return marked and is_title_case(line)
    return is_title_case(line) or bool(_BYLINE.fullmatch(line))


def _may_open_with_title(blocks: list[list[_Row]], punctuated: bool) -> bool:
    line, *rest = blocks[0]
    if DASHED.match(line):
        return False
    if is_finished(line) or _runs_on(line) or _STOP.search(line) or line.count(" ") >= LONGEST_TITLE:
        return False
    if rest:
        return punctuated and not rest[0][0].islower() and not _is_full(line, rest[0], max(map(len, rest)))
    return len(blocks) > 1 and (punctuated or len(blocks[1]) > 1)


def _is_subheading(line: str) -> bool:
    return line[-1].isalnum() and is_title_case(line) and not DASHED.match(line)


def _runs_on(line: str) -> bool:
    dangling = line.rpartition(" ")[2] in listed("joining words")
    return dangling or line.rstrip(CLOSERS).endswith((",", ";", "-", _SOFT_HYPHEN, "\u2013", "\u2014"))


def _is_full(line: str, following: str, width: int) -> bool:
    """Tell whether the next word would hardly have fitted, so that the line may have been wrapped."""
    return len(line) + 1 + len(following.partition(" ")[0]) > 0.8 * max(width, _NARROWEST_PAGE)


def _passages(block: list[_Row]) -> Iterator[list[_Row]]:
    """Group a block's lines into passages, breaking only where a line is a sentence without its full stop."""
    width = max(map(len, block))
    stopless = not any(_STOP.search(line) for line in block)
    capitals = not any(line[0].islower() for line in block)
    listing = capitals and sum(not is_finished(line) for line in block) > max(2, len(block) / 2)
    held, marks = block[:1], 0
    for line, following in pairwise(block):
        word = following.partition(" ")[0]
        if word[0].isupper():
            short = capitals and not _is_full(line, following, width)
            starts = stopless or listing or short or word in listed("subject pronouns")
        else:
            starts = stopless and block[0][0].islower() and word not in listed("joining words") - {"a", "an", "the"}
        ended = (listing and line[-1].isalnum()) or not (is_finished(line) or _runs_on(line) or line.endswith(":"))
        marks += sum(map(line.count, '"\u201c\u201d'))
        if starts and ended and (marks % 2 == 0 or not is_finished(block[-1])):
            yield held
            held = []
        held.append(following)
    yield held


def _joined(lines: Sequence[str]) -> tuple[str, list[int]]:
    """Return the lines as one, and where each starts in it."""
    parts, offsets = [], [0]
    words = set(re.findall(r"\w+", " ".join(lines))) if any(line.endswith(("-", "\u2010")) for line in lines) else ()
    for line, following in pairwise(lines):
        broken, rest = _BROKEN_WORD.search(line[-50:]), _REST_OF_WORD.match(following)
        part = f"{line} " if not (broken and rest) else line[:-1] + "-" * _has_hyphen(broken[1], rest[0], words)
        if line.endswith(_SOFT_HYPHEN) or _LEFT_OVER.match(following):
            part = line.rstrip(_SOFT_HYPHEN)
        parts.append(part)
        offsets.append(offsets[-1] + len(part))
    return "".join([*parts, lines[-1].rstrip(_SOFT_HYPHEN)]), offsets


def _has_hyphen(start: str, rest: str, words: Container[str]) -> bool:
    """Tell whether a word that was broken across lines keeps its hyphen.

    It goes only if the dictionary has the word without it: "lan-tern", but not "well-known". A name
    must be among the passage's `words`.
    """
    whole = start + rest
    try:
        from lemminflect import getAllLemmas
        from spacy.lang.en.stop_words import STOP_WORDS
    except ImportError:
        return True
    name = whole.istitle() and whole in words
    return not (name or whole.lower() in STOP_WORDS or getAllLemmas(whole.lower()))
