"""A checked story as a book: its chapters, and where each character is in them."""

from bisect import bisect
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from pathlib import PurePath

from storyproof.checking.results import Character, StoryCheck, StoryFinding

_STRETCH = 250  # Sentences. A story with no chapters is shown in stretches of this length.
_LEADS = 4


@dataclass(frozen=True)
class Chapter:
    """`sentences` and each of its `paragraphs` are indices in the story. `leads` are in the most sentences."""

    title: str
    file: str
    sentences: range
    paragraphs: list[list[int]]
    findings: list[StoryFinding]
    leads: list[int]


@dataclass(frozen=True)
class Presence:
    """By the index of each chapter that a character is in, `counts` has how many sentences, and `firsts` the first."""

    character: Character
    counts: Counter[int]
    firsts: dict[int, int]
    findings: list[StoryFinding]


@dataclass(frozen=True)
class Book:
    chapters: list[Chapter]
    cast: list[Presence]


def book(story: StoryCheck) -> Book:
    spans, findings = _spans(story), story.findings
    starts = [span.start for _, span in spans]
    about = [(finding, _concerned(finding, story.characters)) for finding in findings]
    cast = []
    for each in story.characters:
        groups = {at: list(group) for at, group in groupby(each.sentences, lambda index: bisect(starts, index) - 1)}
        counts, firsts = Counter({at: len(g) for at, g in groups.items()}), {at: g[0] for at, g in groups.items()}
        cast.append(Presence(each, counts, firsts, [finding for finding, names in about if each.name in names]))
    chapters = [
        Chapter(
            title,
            story.sentences[span.start].file,
            span,
            [list(group) for _, group in groupby(span, lambda index: story.sentences[index].paragraph)],
            [each for each in findings if each.sentence.index is not None and each.sentence.index in span],
            _leads(cast, number),
        )
        for number, (title, span) in enumerate(spans)
    ]
    return Book(chapters, cast)


def _concerned(finding: StoryFinding, characters: Sequence[Character]) -> set[str]:
    """Those in its sentence whom its reason names, or else all in its sentence."""
    present = {each.name for each in characters if finding.sentence.index in each.sentences}
    return {name for name in present if name in finding.reason} or present


def _spans(story: StoryCheck) -> list[tuple[str, range]]:
    """A chapter ends with its file or at a heading."""
    spans, start = [], 0
    for (file, heading), group in groupby(story.sentences, lambda sentence: (sentence.file, sentence.chapter)):
        span = range(start, start := start + len(list(group)))
        spans.append((heading or PurePath(file).name or "Opening", span))
    if len(spans) != 1:
        return spans
    stretches = (spans[0][1][at : at + _STRETCH] for at in range(0, start, _STRETCH))
    return [(f"Sentences {each.start + 1:,} to {each.stop:,}", each) for each in stretches]


def _leads(cast: Sequence[Presence], chapter: int) -> list[int]:
    counts = Counter({number: each.counts[chapter] for number, each in enumerate(cast) if each.counts[chapter]})
    return [number for number, _ in counts.most_common(_LEADS)]
