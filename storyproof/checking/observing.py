"""Watching the timeline's work as it goes."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from reasoner.conclusions import Conclusions
from reasoner.facts import Fact
from storyproof.timeline.world import Solving, relayed

Result = TypeVar("Result")
Progress = Callable[[str, int, int], object]
"""What is told the stage, "checking" or a model's "reading", and how many of how many sentences are done."""


def observed(work: Solving[Result], watch: Callable[[Conclusions], object]) -> Solving[Result]:
    """The same work, with what follows from each of its steps shown to `watch` first."""

    def watched(facts: Sequence[Fact]) -> Solving[Conclusions]:
        watch(found := (yield facts))
        return found

    return relayed(work, watched)


class Tally:
    """Adds up how far several stories have come in one stage, and tells `progress`."""

    def __init__(self, progress: Progress | None, stage: str, total: int) -> None:
        self._progress, self._stage, self._total = progress, stage, total
        self._done = 0

    def counter(self) -> Callable[[int], None]:
        """What one story tells the number of sentences that it has reached."""
        last = 0

        def reached(number: int) -> None:
            nonlocal last
            if self._progress and number > last:
                self._done, last = self._done + number - last, number
                self._progress(self._stage, min(self._done, self._total), self._total)

        return reached
