"""A candidate for a story's next sentence, whichever kind of model proposed it."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Proposal:
    """A candidate sentence.

    One that isn't `whole` ran out of tokens, or broke off. `score` is its tokens' mean log probability, where that is
    known. With a `failure`, a chat model proposed nothing.
    """

    text: str
    whole: bool
    score: float = 0
    failure: str = ""
