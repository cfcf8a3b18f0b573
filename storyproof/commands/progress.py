"""The bars that the commands for stories show on standard error, if that is a terminal."""

import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from threading import Thread
from typing import Self, TypeVar

from reasoner.text_file import suffix_of
from storyproof import InputError, read_stories
from storyproof.checking.results import LONG
from storyproof.texts.story import BATCHES

Result = TypeVar("Result")


class Bars:
    """One bar counts the stories of a batch, and one the sentences at hand. What is printed goes above them."""

    def __init__(self) -> None:
        self._bars = None
        if sys.stderr.isatty():
            from rich.console import Console
            from rich.progress import MofNCompleteColumn, Progress

            self._bars = Progress(
                *Progress.get_default_columns(),
                MofNCompleteColumn(),
                console=Console(stderr=True, soft_wrap=True),
                transient=True,
                redirect_stdout=sys.stdout.isatty(),
            )
            self._stories, self._stage = (self._bars.add_task("Stories", total=None, visible=False) for _ in range(2))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._bars and self._bars.live.is_started:
            self._bars.stop()

    def stage(self, stage: str, done: int, planned: int) -> None:
        """Show how many sentences are done in a stage, unless they are few or all are done."""
        if not self._bars:
            return
        if self._bars.tasks[self._stage].description != (label := stage.capitalize()):
            self._bars.reset(self._stage, description=label)
        self._bars.update(self._stage, completed=done, total=planned, visible=done < planned and planned > LONG)
        self._refresh()

    def counted(self, results: Iterable[Result], source: str | None) -> Iterator[Result]:
        """Pass on the results of a batch, and count them. The total is known if the `source` can be read twice."""
        if not self._bars:
            yield from results
            return
        if source and os.path.isfile(source) and suffix_of(Path(source)) in BATCHES:  # noqa: PTH113 - it may be text
            Thread(target=self._count, args=[Path(source)], daemon=True).start()
            self._bars.update(self._stories, visible=True)
            self._refresh()
        for done, result in enumerate(results, 1):
            self._bars.update(self._stories, completed=done, visible=done > 1 or None)
            self._refresh()
            yield result

    def _count(self, batch: Path) -> None:
        assert self._bars
        with suppress(InputError, OSError):  # The work itself meets the fault, and reports it.
            self._bars.update(self._stories, total=sum(1 for _ in read_stories(batch)))

    def _refresh(self) -> None:
        assert self._bars
        if any(task.visible for task in self._bars.tasks):
            self._bars.start()
        else:
            self.__exit__()
