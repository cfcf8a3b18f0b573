"""What a model reader is given to read. A job can make these without loading the reader."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from reasoner.atoms import Value
from storyproof.reading.questions import Question
from storyproof.reading.sentence import Sentence

Reached = Callable[[int, int], object]
"""Is told how many requests of a round are answered, and how many there are."""


@dataclass(frozen=True)
class Text:
    """Scenes to read, which go on from the sentences `before`. The first is numbered after `length`."""

    scenes: Sequence[Sequence[str]]
    before: Sequence[Sentence] = ()
    length: int = 0
    source: str = ""


@dataclass(frozen=True)
class Inquiry:
    """What is asked and supposed of a story. `aspects` are those of its timeline."""

    sentences: Sequence[Sentence]
    questions: Sequence[Question] = ()
    suppositions: Sequence[str] = ()
    aspects: Sequence[Value] = ()
