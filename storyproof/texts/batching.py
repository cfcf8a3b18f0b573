"""Stories are solved in groups, for speed. A story that brings its group down is found, and the others are done."""

import math
import traceback
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, Generic, TypeVar

from reasoner.collector import collecting_seldom
from reasoner.errors import InputError, LimitError
from reasoner.locking import Lock
from reasoner.worker import SolverLimitError
from storyproof.texts.spreading import Spread, stories_in
from storyproof.texts.story import Story, Unreadable, length_of

MAX_RUNAWAYS_IN_A_ROW, MAX_RUNAWAYS = 3, 10
_CHARACTERS = 300_000  # A group ends here if the batch may be spread, so that a few long stories are shared too.
Item = TypeVar("Item")
Result = TypeVar("Result")


class InconsistentError(InputError):
    """The rules leave a story without an answer set, in a job that has no verdict for that."""


class UnansweredError(InputError):
    """A model that is reached by files has requests to answer before the work can be done."""


def inconsistent() -> InconsistentError:
    return InconsistentError("an atom and its classical negation both follow", "Check the rules of your axiom files.")


@dataclass
class Batcher(Generic[Result]):
    """One pass of `work` over a batch, `size` stories at a time.

    With `own_rules`, stories that keep reaching the solver's limits end the batch. What `load` raises is no story's
    fault: it is called before any work is done. The `lock` is held for a group, and never while a result is given.
    With a `spread`, workers share a large batch.
    """

    work: Callable[[list[Story]], Sequence[Result]]
    size: int
    own_rules: bool
    lock: Lock = field(default_factory=Lock)
    load: Callable[[], object] = tuple
    spread: Spread[Any, Result] | None = None
    _has_results: bool = False
    _runaways: int = 0
    _in_a_row: int = 0

    def results(self, items: Iterable[Story | Item]) -> Iterator[Result | Unreadable | Item]:
        """Yield each story's result in order. An item that is not a story is passed on as it is.

        Once a group waits for a model's replies, the rest are worked on only so that their requests are made too.
        """
        waiting = None
        for group, shared in self._shared(items):
            done = self._collected(stories_in(group), shared)
            try:
                for result in (next(done) if isinstance(item, Story) else item for item in group):
                    yield from [result] * (waiting is None)
            except UnansweredError as error:
                waiting = error
        if waiting:
            raise waiting

    def _shared(self, items: Iterable[Item]) -> Iterator[tuple[list[Item], Future[Sequence[Result]] | None]]:
        """Yield each group, with the work on it if that was spread.

        Workers start only once a group has given results. So none starts for faulty options, or for a pass that hands
        all its stories on.
        """
        spread = self.spread if self.spread and self.spread.jobs != 1 else None
        groups = _groups(items, self.size, _CHARACTERS if spread else math.inf)
        for group in groups:
            yield group, None
            if spread and self._has_results:
                yield from spread.map(self._here, groups)

    def _here(self, stories: list[Story]) -> Sequence[Result]:
        with self.lock, collecting_seldom():
            return self.work(stories)

    def _collected(
        self, stories: list[Story], shared: Future[Sequence[Result]] | None
    ) -> Iterator[Result | Unreadable]:
        """A shared group that failed is done again here, story by story, so that its faults are counted in order."""
        if not shared:
            yield from self._group(stories)
        elif shared.exception():
            for story in stories:
                yield from self._group([story])
        else:
            self._in_a_row = 0
            yield from shared.result()

    def _group(self, stories: list[Story]) -> Iterator[Result | Unreadable]:
        """Work on a group of stories, and after a fault on each alone.

        Halving the group instead would meet a runaway story once for each halving.
        """
        with self.lock, collecting_seldom():
            self.load()
            results = self._attempt(stories)
        if not isinstance(results, InputError):
            self._in_a_row = 0
            self._has_results |= any(not isinstance(each, Story | Unreadable) for each in results)
            yield from results
        elif len(stories) > 1:
            for story in stories:
                yield from self._group([story])
        else:
            yield self._fault(stories[0], results)

    def _attempt(self, stories: list[Story]) -> Sequence[Result] | InputError:
        try:
            return self.work(stories)
        except (SolverLimitError, InconsistentError) as error:
            return error
        except (InputError, OSError):
            raise
        except RecursionError:
            return LimitError("a sentence of this story is nested too deeply to read", "Split it.")
        except Exception as error:
            return _defect(error)

    def _fault(self, story: Story, error: InputError) -> Unreadable:
        runaway = self.own_rules and isinstance(error, SolverLimitError)
        self._runaways += runaway
        self._in_a_row = self._in_a_row + 1 if runaway else 0
        error.position = story.position
        if self._in_a_row >= MAX_RUNAWAYS_IN_A_ROW or self._runaways >= MAX_RUNAWAYS:
            remedy = f"That makes {self._runaways} stories, so your rules are suspect and the batch ends here."
            raise replace(error, remedy=f"{remedy}\n  {error.remedy}")
        return Unreadable(story.id, error, in_batch=bool(story.row))


def attempt(prepare: Callable[[Story], Result], story: Story) -> Result | Unreadable:
    """A fault in one story is that story's result."""
    try:
        return prepare(story)
    except InputError as error:
        return faulted(story, error)


def faulted(story: Story, error: InputError) -> Unreadable:
    return Unreadable(story.id, replace(error, position=error.position or story.position), in_batch=bool(story.row))


def replacing(items: Iterable[object], results: Iterable[Result]) -> list[Result | Unreadable]:
    """The results, in the places of the items that aren't unreadable."""
    done = iter(results)
    return [each if isinstance(each, Unreadable) else next(done) for each in items]


def only(results: Iterable[Result | Unreadable]) -> Result:
    """Return the result of a batch of one story, or raise its fault."""
    [result] = results
    if isinstance(result, Unreadable):
        raise result.error
    return result


def _groups(items: Iterable[Item], size: int, characters: float) -> Iterator[list[Item]]:
    """Yield the items in groups of `size`, or fewer if they have so many `characters`.

    If the source fails, the items that it gave before are still yielded.
    """
    group: list[Item] = []
    length = 0
    try:
        for item in items:
            group.append(item)
            length += length_of(item.text) if isinstance(item, Story) else 0
            if len(group) == size or length >= characters:
                yield group
                group, length = [], 0
    except InputError:
        yield group
        raise
    yield group


def _defect(error: Exception) -> InputError:
    """Turn an unexpected exception into an error that names it and the line that raised it."""
    origin = traceback.extract_tb(error.__traceback__)[-1]
    said = traceback.format_exception_only(error)[-1].strip().splitlines()[-1]
    place = "/".join(Path(origin.filename).parts[-2:])
    remedy = f"This is a defect in storyproof, at {place}:{origin.lineno}. Rewording the story may avoid it."
    fault = InputError(f"this story could not be processed: {said[:200]}", remedy)
    fault.__cause__ = error
    return fault
