"""A story as it is laid out on a page, to its passages: no titles, no ornaments, and wrapped lines joined."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby, pairwise
from pathlib import Path

from reasoner.word_lists import read_lists
from storyproof.texts.typography import visible

NUMBERS = ("none", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")
_LONGEST_TITLE = 14  # Words.
_NARROWEST_PAGE = 30  # Characters.
_CLOSERS = "\"')]\u2019\u201d\u00bb"
_NUMBER = rf"(?:\d+|(?-i:[IVXLC]+)|{'|'.join(NUMBERS[1:])})"
_ORNAMENT = re.compile(r"[-*_=~#+\u2022\u00b7\u2013\u2014\u2042\u00a7 ]+|```\w*")
_MARKDOWN = re.compile(r"#{1,6}(?: |(?=[A-Z]))")
_HEADING = re.compile(
    rf"(?:chapter|part|book|act|scene) {_NUMBER}(?:\.?| ?[-:\u2013\u2014].{{1,80}}|\.? (?-i:[A-Z])[^.]{{0,80}})"
    r"|prologue|epilogue|the end|(?-i:The End|THE END)\.|(?:title|author): .{1,100}|\d{1,3}|(?-i:[IVX]{2,6}\.?)",
    re.IGNORECASE,
)
_BYLINE = re.compile(r"[Bb]y(?: [A-Z][\w.'-]*){1,4}(?<!\.)")
_ITEM = re.compile(r"(?:[-*\u2022]|\d{1,4}[.)]) (?=\S)")
_STOP = re.compile(rf"[a-z]{{3}}[.!][{re.escape(_CLOSERS)}]*(?: |$)|\.$")
_BROKEN_WORD = re.compile(r"\b([^\W\d_]+)[-\u2010]\n([a-z]+)")


@dataclass(frozen=True)
class Layout:
    """The passages of a story.

    No sentence runs from one passage into the next.

    With `may_be_titled`, the first is a title unless it is a sentence that lacks its stop, which only grammar can tell.
    `scenes` are the indices of those that follow a heading or an ornament.
    """

    passages: tuple[str, ...]
    may_be_titled: bool = False
    scenes: tuple[int, ...] = ()


class _Opener(str):
    """A line that follows a heading or an ornament."""


def listed(name: str) -> frozenset[str]:
    return read_lists(Path(__file__).parent / "data" / "layout.txt")[name]


def lay_out(text: str) -> Layout:
    lines = [" ".join(line.split()) for line in visible(re.sub(r"\xad[ \t]*\r?\n[ \t]*", "", text)).splitlines()]
    bare = ["" if _ORNAMENT.fullmatch(line) else line for line in lines]
    if sum(map(bool, bare)) < 2:
        return Layout(tuple(filter(None, bare)))
    blocks = _blocks(list(_with_openers(lines, _without_headings(bare)))) or _blocks(bare)
    punctuated = any(_STOP.search(line) for block in blocks for line in block)
    titled = False
    if not all(line.isupper() for block in blocks for line in block):
        while _opens_with_title(blocks):
            blocks, titled = _after_first_line(blocks), True
        if punctuated:
            blocks = [block for block in blocks if len(block) > 1 or not _is_subheading(block[0])] or blocks
    doubtful = [] if titled or not _may_open_with_title(blocks, punctuated) else [blocks[0][0]]
    if doubtful:
        blocks = _after_first_line(blocks)
    passages, scenes = doubtful.copy(), []
    for block in blocks:
        scenes += [len(passages)] * isinstance(block[0], _Opener)
        passages += _passages(block)
    return Layout(tuple(passages), bool(doubtful), tuple(scenes))


def _with_openers(lines: list[str], prose: list[str]) -> Iterator[str]:
    """Yield the prose, marking each line after a heading or an ornament.

    A lone number may be a page's, and is neither.
    """
    broken = False
    for line, kept in zip(lines, prose, strict=True):
        yield _Opener(kept) if kept and broken else kept
        broken = not kept and (broken or bool(line.strip("0123456789")))


def _blocks(lines: list[str]) -> list[list[str]]:
    """Return the runs of lines between empty ones.

    Each item of a list is a run of its own, without its bullet or number.
    """
    blocks: list[list[str]] = []
    items = sum(bool(_ITEM.match(line)) for line in lines)
    for filled, run in groupby(lines, bool):
        in_list = False
        for place, line in enumerate(run if filled else ()):
            opening = not place or in_list or len(blocks[-1]) == 1 or _is_finished(blocks[-1][-1])
            if items > 1 and opening and (item := _ITEM.match(line)):
                blocks.append([line[item.end() :]])
                in_list = True
            elif place:
                blocks[-1].append(line)
            else:
                blocks.append([line])
    return blocks


def _without_headings(lines: list[str]) -> list[str]:
    kept = [""]
    for line, following in pairwise([*lines, ""]):
        apart = (not kept[-1] or _is_finished(kept[-1]) or _is_title_case(kept[-1])) and not following[:1].islower()
        kept.append("" if _MARKDOWN.match(line) or (apart and _HEADING.fullmatch(line)) else line)
    return kept[1:]


def _after_first_line(blocks: list[list[str]]) -> list[list[str]]:
    return [block for block in (blocks[0][1:], *blocks[1:]) if block]


def _opens_with_title(blocks: list[list[str]]) -> bool:
    line, *rest = blocks[0]
    if not rest and len(blocks) == 1:
        return False
    if rest and (_runs_on(line) or (rest[0][0].islower() and not _BYLINE.fullmatch(rest[0]))):
        return False
    if _is_finished(line):  # "Who Took the Lantern?" and "THE CELLAR.", but not "Help!" or "I am Tom."
        marked = line.isupper() and not rest if line.endswith(".") else line[-1] in "?!" and line.count(" ") > 2
        return marked and _is_title_case(line)
    return _is_title_case(line) or bool(_BYLINE.fullmatch(line))


def _may_open_with_title(blocks: list[list[str]], punctuated: bool) -> bool:
    line, *rest = blocks[0]
    if _is_finished(line) or _runs_on(line) or _STOP.search(line) or line.count(" ") >= _LONGEST_TITLE:
        return False
    if rest:
        return punctuated and not rest[0][0].islower() and not _is_full(line, rest[0], max(map(len, rest)))
    return len(blocks) > 1 and (punctuated or len(blocks[1]) > 1)


def _is_subheading(line: str) -> bool:
    return line[-1].isalnum() and _is_title_case(line)


def _is_title_case(line: str) -> bool:
    words = re.findall(r"\w[\w'\u2019]*", line)
    small = listed("joining words") | listed("small words of a title")
    capitals = all(not word[0].islower() or (place and word in small) for place, word in enumerate(words))
    return capitals and 0 < len(words) <= _LONGEST_TITLE and not line.endswith((",", ";"))


def _is_finished(line: str) -> bool:
    return line.rstrip(_CLOSERS).endswith((".", "!", "?", "\u2026"))


def _runs_on(line: str) -> bool:
    dangling = line.rpartition(" ")[2] in listed("joining words")
    return dangling or line.rstrip(_CLOSERS).endswith((",", ";", "-", "\u2013", "\u2014"))


def _is_full(line: str, following: str, width: int) -> bool:
    """Tell whether the next word would hardly have fitted, so that the line may have been wrapped."""
    return len(line) + 1 + len(following.partition(" ")[0]) > 0.8 * max(width, _NARROWEST_PAGE)


def _passages(block: list[str]) -> Iterator[str]:
    """Join a block's lines into passages, breaking only where a line is a sentence without its full stop."""
    width = max(map(len, block))
    stopless = not any(_STOP.search(line) for line in block)
    capitals = not any(line[0].islower() for line in block)
    listing = capitals and sum(not _is_finished(line) for line in block) > max(2, len(block) / 2)
    held = block[:1]
    for line, following in pairwise(block):
        word = following.partition(" ")[0]
        if word[0].isupper():
            short = capitals and not _is_full(line, following, width)
            starts = stopless or listing or short or word in listed("subject pronouns")
        else:
            starts = stopless and block[0][0].islower() and word not in listed("joining words") - {"a", "an", "the"}
        ended = (listing and line[-1].isalnum()) or not (_is_finished(line) or _runs_on(line) or line.endswith(":"))
        if starts and ended:
            yield _joined(held)
            held = []
        held.append(following)
    yield _joined(held)


def _joined(lines: list[str]) -> str:
    return _BROKEN_WORD.sub(_mended, "\n".join(lines)).replace("\n", " ")


def _mended(broken: re.Match[str]) -> str:
    """Join a word that was broken across lines.

    The hyphen goes only if the dictionary has the word without it: "lan-tern", but not "well-known".
    """
    whole, hyphenated = broken[1] + broken[2], f"{broken[1]}-{broken[2]}"
    try:
        from lemminflect import getAllLemmas
        from spacy.lang.en.stop_words import STOP_WORDS
    except ImportError:
        return hyphenated
    name = whole.istitle() and re.search(rf"\b{whole}\b", broken.string)
    return whole if name or whole.lower() in STOP_WORDS or getAllLemmas(whole.lower()) else hyphenated
