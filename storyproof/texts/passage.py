"""The forms that a text takes on its way to sentences: lines, passages, and sentences that know their place."""

from bisect import bisect
from dataclasses import dataclass, field
from typing import Self

from storyproof.texts.place import Place


@dataclass(frozen=True, slots=True)
class Line:
    """A line of a file, without its markup. An empty one ends a paragraph. `number` is where it is in the file.

    `heading` is its level as one, if the file says so. `starred` is the text with asterisks around what is emphasised.
    """

    text: str = ""
    number: int = 0
    heading: int = 0
    indented: bool = False
    starred: str = ""
    speaker: str = ""


@dataclass(frozen=True, slots=True)
class Passage:
    """Prose from which no sentence runs on. It starts at `place`, and `wraps` has each later line's offset and place.

    One that `may_be_title` is a title unless it is a sentence that lacks its stop, which only grammar can tell.
    """

    text: str
    place: Place = field(default_factory=Place)
    wraps: tuple[tuple[int, Place], ...] = ()
    opens_scene: bool = False
    may_be_title: bool = False

    def place_at(self, offset: int) -> Place:
        passed = bisect(self.wraps, offset, key=lambda wrap: wrap[0])
        return self.wraps[passed - 1][1] if passed else self.place


class Placed(str):
    """A sentence as it was written, with its place. The reader sees it `read_as` this."""

    place: Place
    read_as: str

    @classmethod
    def at(cls, text: str, place: Place, read_as: str = "") -> Self:
        sentence = cls(text)
        sentence.place, sentence.read_as = place, read_as or text
        return sentence
