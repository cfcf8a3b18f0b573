"""Where a sentence stands in a manuscript."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Place:
    """`line` and `paragraph` count from 1, and are 0 where they aren't known. `chapter` is the last heading.

    Paragraphs are counted through the story. In a chat log, `speaker` is who wrote the sentence.
    """

    file: str = ""
    line: int = 0
    chapter: str = ""
    paragraph: int = 0
    speaker: str = ""
