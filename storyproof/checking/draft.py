"""A story that is being written: its candidates are tested, and what is accepted can be taken back or saved."""

from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from reasoner.errors import InputError
from reasoner.locking import Lock
from storyproof.checking.draft_file import Addition, SavedDraft, write_draft
from storyproof.checking.known import known, reminder
from storyproof.checking.results import SentenceCheck
from storyproof.checking.verdicts import Checked, continued, dated
from storyproof.reading.sentence import Sentence
from storyproof.texts.story import Given, one_story
from storyproof.timeline.follower import Follower
from storyproof.timeline.results import Fluent
from storyproof.timeline.timeline import Timeline

_KEPT = 16  # Of the last states, so many are kept for `undo`. An earlier one is found by following the story again.


@dataclass(frozen=True)
class _History:
    """What has been added to a `start`, and the last few states. The last of those is the present."""

    start: Checked
    saved: SavedDraft
    states: tuple[Checked, ...]

    def then(self, addition: Addition, state: Checked) -> "_History":
        saved = replace(self.saved, additions=(*self.saved.additions, addition))
        return _History(self.start, saved, (*self.states, state)[-_KEPT:])


class Draft:
    """A story that is being written. `Checker.start` and `Checker.load` make one.

    Text is split into sentences. Of several, the result is that of the first that is contradicted, or else unchecked.
    """

    def __init__(self, follower: Follower, lock: Lock, start: Checked, saved: SavedDraft) -> None:
        self._follower, self._lock = follower, lock
        self._history = self._replayed(start, saved)

    @property
    def sentences(self) -> tuple[SentenceCheck, ...]:
        return self._now.sentences

    @property
    def bible(self) -> tuple[SentenceCheck, ...]:
        """The sentences of its bible. One from which no fact was read is `unchecked`."""
        return self._now.bible

    @property
    def reading(self) -> Sentence:
        """The last sentence's facts."""
        return self._now.last

    @property
    def parse(self) -> Any:
        """spaCy's parse of the last sentence."""
        return self._now.parse

    @property
    def timeline(self) -> Timeline:
        return self._now.story.timeline

    @property
    def state(self) -> tuple[Fluent, ...]:
        world = self._follower.world
        with self._lock:
            return dated(world.together([world.state(self.timeline)])[0])

    def facts(self, size: int = 1000, *, about: str = "") -> str:
        """The facts that matter now, one a line, in at most `size` characters.

        Deaths and the facts of those at hand come first, and then other lasting facts. At hand are those of the last
        few sentences, and those whom the text `about` names, such as a plan for the next scene.
        """
        world = self._follower.world
        with self._lock:
            return reminder(world.together([known(world, self.timeline)])[0], self._now.at_hand, about, size)

    def test(self, *candidates: Given) -> list[SentenceCheck]:
        """How each would fare as the story's next text. The story doesn't change."""
        with self._lock:
            return [_worst(branch.sentences[len(self.sentences) :]) for branch in self.branches(*candidates)]

    def branches(self, *candidates: Given) -> list["Draft"]:
        """For each, a new draft that goes on with it. This one doesn't change."""
        with self._lock:
            histories = self._continued(candidates, proposed=True)
        drafts = [copy(self) for _ in histories]
        for draft, history in zip(drafts, histories, strict=True):
            draft._history = history
        return drafts

    def accept(self, text: Given) -> SentenceCheck:
        """Add it to the story, whatever its verdict."""
        with self._lock:
            count = len(self.sentences)
            [self._history] = self._continued([text], proposed=False)
            return _worst(self.sentences[count:])

    def undo(self) -> tuple[SentenceCheck, ...]:
        """Take back the last text that was accepted, and give its sentences."""
        with self._lock:
            history, before = self._history, self.sentences
            if not history.saved.additions:
                raise InputError("there is nothing to take back: no text has been accepted")
            saved = replace(history.saved, additions=history.saved.additions[:-1])
            kept = history.states[:-1]
            self._history = _History(history.start, saved, kept) if kept else self._replayed(history.start, saved)
            return before[len(self.sentences) :]

    def save(self, path: str | Path) -> None:
        """Write it as JSON, with its bible, for `Checker.load`. It replaces a saved draft, and no other file."""
        write_draft(self._history.saved, Path(path))

    @property
    def _now(self) -> Checked:
        return self._history.states[-1]

    def _continued(self, texts: Sequence[Given], proposed: bool) -> list[_History]:
        follower, stories = self._follower, map(one_story, texts)
        splits = [follower.split(s) if s.prose or s.reading or s.rules else [[""]] for s in stories]
        parsed = follower.parts(splits, [self._now.story] * len(splits))
        works = [continued(follower, self._now.fork(), parts, proposed=proposed) for parts in parsed]
        states = follower.world.together(works)
        return [self._history.then(Addition(split, proposed), s) for split, s in zip(splits, states, strict=True)]

    def _replayed(self, start: Checked, saved: SavedDraft) -> _History:
        follower = self._follower
        states: tuple[Checked, ...] = (start,)
        with self._lock:
            parsed = [] if follower.extractor else follower.parts([addition.split for addition in saved.additions])
            for at, addition in enumerate(saved.additions):
                parts = parsed[at] if parsed else follower.parts([addition.split], [states[-1].story])[0]
                work = continued(follower, states[-1].fork(), parts, proposed=addition.proposed)
                states = (*states, *follower.world.together([work]))[-_KEPT:]
        return _History(start, saved, states)


def _worst(checks: Sequence[SentenceCheck]) -> SentenceCheck:
    return min(checks, key=lambda check: ("contradicted", "unchecked", "consistent").index(check.verdict))
