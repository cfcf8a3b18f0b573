"""What choosing a frame needs to know about nouns. The caller supplies it, as VerbNet has no general English."""

from collections.abc import Callable, Sequence
from typing import Any, Protocol


class NounKinds(Protocol):
    """A source of the WordNet senses and the kinds, such as "animate", of nouns."""

    @property
    def wordnet(self) -> Any:
        """The WordNet reader that the senses come from."""

    @property
    def senses(self) -> Callable[[str], Sequence[Any]]:
        """A function from a noun to its synsets, the commonest first."""

    @property
    def kinds(self) -> Callable[[str], frozenset[str]]:
        """A function from a noun to the kinds of its usual senses."""

    def usual(self, noun: str) -> Sequence[Any]:
        """Return the synsets that the noun is likely to mean in a story."""

    def fits(self, noun: str, kind: str) -> bool | None:
        """Return True if the noun is usually of this kind, False if it never is, and otherwise None."""
