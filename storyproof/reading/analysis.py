"""What the reader finds in a sentence before it knows the story, and so can keep and reuse."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from storyproof.reading.aspects.statement import Found
from storyproof.reading.episodes import Cues
from storyproof.reading.glossary import Gloss
from storyproof.reading.links import Span
from storyproof.reading.phrases import Phrase
from storyproof.reading.quotations import Quotation
from storyproof.texts.place import Place
from verbnet.clause import Mention


class Analysed(NamedTuple):
    """A clause, with what its words tell of."""

    span: Span
    glosses: list[Gloss]
    topics: list[str]
    phrases: list[Phrase]


@dataclass(frozen=True)
class Analysis:
    """All that a sentence says by itself, whatever story it is in.

    `unreadable` says why it can't be checked, if so. With `after_gap`, time passes before it.
    """

    text: str
    parse: Any
    spans: tuple[Analysed, ...] = ()
    tones: tuple[tuple[str, int], ...] = ()
    unreadable: str = ""
    after_gap: bool = False
    place: Place = field(default_factory=Place)
    quotations: tuple[Quotation, ...] = ()
    aspects: tuple[Found, ...] = ()
    bystanders: tuple[Mention, ...] = ()
    cues: Cues = field(default_factory=Cues)
