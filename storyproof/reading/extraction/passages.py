"""A story is cut into passages for a model, at points that its own words decide, so that an edit moves few of them."""

import re
import zlib
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

from storyproof.reading.parser import MAX_SENTENCE
from storyproof.texts.passage import Placed
from storyproof.texts.place import Place

MOST_WORDS, _USUAL_WORDS, _FEWEST_WORDS = 450, 200, 50
_SURROGATE = re.compile("[\ud800-\udfff]")


@dataclass(frozen=True)
class Line:
    """A sentence. With `after_gap` it opens a scene."""

    text: str
    place: Place = field(default_factory=Place)
    after_gap: bool = False

    @property
    def shown(self) -> str:
        """As the model gets it. One past the limit is left unread, and a lone surrogate can't be sent."""
        speaker = f"{self.place.speaker}: " * bool(self.place.speaker)
        return _SURROGATE.sub("\ufffd", speaker + self.text) if len(self.text) <= MAX_SENTENCE else ""

    @cached_property
    def size(self) -> int:
        """In words, of which a script with no spaces has one to six characters."""
        return max(len(self.shown.split()), len(self.shown) // 6)


def passages_of(scenes: Sequence[Sequence[str]]) -> list[list[Line]]:
    """A short story is one passage. A long one is cut at scenes, and at sentences that are picked by their hash."""
    lines = [
        Line(str(text), text.place if isinstance(text, Placed) else Place(), bool(number and not at))
        for number, scene in enumerate(filter(None, scenes))
        for at, text in enumerate(scene)
    ]
    if sum(line.size for line in lines) <= MOST_WORDS:
        return [lines] * bool(lines)
    passages, size = [[lines[0]]], lines[0].size
    for line in lines[1:]:
        odds = 3 if line.place.paragraph != passages[-1][-1].place.paragraph else 12
        picked = size >= _USUAL_WORDS and zlib.crc32(line.text.encode(errors="replace")) % odds == 0
        if picked or size + line.size > MOST_WORDS or (line.after_gap and size >= _FEWEST_WORDS):
            passages, size = [*passages, []], 0
        passages[-1].append(line)
        size += line.size
    return passages


def words_in(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", text.casefold())


def quoted_from(text: str, quote: str) -> str:
    """The text's own spelling of a quotation, or "". Case and punctuation may differ, and "..." may leave words out."""
    runs = [re.findall(r"[^\W_]+", run) for run in re.split(r"\.\.\.|\u2026", quote)]
    start, end = -1, 0
    for run in filter(None, runs):
        pattern = r"[\W_]+".join(map(re.escape, run))
        if not (found := re.compile(rf"(?<![A-Za-z0-9]){pattern}(?![A-Za-z0-9])", re.IGNORECASE).search(text, end)):
            return ""
        start, end = found.start() if start < 0 else start, found.end()
    return text[start:end]
