"""What `write` is told, and what it writes."""

from dataclasses import dataclass
from typing import Literal

from reasoner.errors import InputError
from reasoner.proof import Proof
from storyproof.checking.results import FilledFrame
from storyproof.texts.story import StoryId

MAX_SENTENCES = 1000
NO_REPLY = "no_reply"
"""The reason of a refusal that has no text, as its request failed or the model declined."""
Search = Literal["sample", "beam"]


class NoActionError(InputError):
    """Nothing happens in the start of a story, so there is no state to go on from."""


@dataclass(frozen=True)
class Rejected:
    """A candidate sentence that was refused.

    `reason` is a short code, and `cause` a sentence. There is a `proof` wherever the solver refused.
    """

    text: str
    reason: str
    cause: str
    proof: Proof = ()


@dataclass(frozen=True)
class Written:
    """An added sentence, with the candidates that were refused in its place. Unfiltered, it has no `frames`."""

    text: str
    rejected: tuple[Rejected, ...] = ()
    frames: tuple[FilledFrame, ...] = ()


@dataclass(frozen=True)
class Continuation:
    """A story's start, and the sentences that `write` added.

    If there are fewer `sentences` than were asked for, `stopped` says why, and `rejected` has the last refusals.

    `names` has the name of each label that a trained model was shown.
    """

    id: StoryId
    start: tuple[str, ...]
    sentences: tuple[Written, ...]
    names: dict[str, str]
    stopped: str = ""
    rejected: tuple[Rejected, ...] = ()

    @property
    def story(self) -> str:
        return " ".join([*self.start, *(sentence.text for sentence in self.sentences)])
