"""The state of a checked story, as tables with a row for each fluent and a column for each sentence."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from storyproof.checking.results import SentenceCheck
from storyproof.timeline.results import Fluent

_COLUMNS = 8


@dataclass(frozen=True, slots=True)
class ValueRun:
    """A run of sentences over which a fluent keeps one value, or has none. It is `lost` if it had one just before."""

    length: int
    held: Fluent | None
    lost: bool


@dataclass(frozen=True)
class StateTable:
    """A table of fluents by sentence. `columns` are the sentences, counted from 0."""

    columns: range
    rows: dict[str, list[ValueRun]]


def state_tables(sentences: Sequence[SentenceCheck]) -> Iterator[StateTable]:
    """Yield the tables of a story's state.

    A long story has several tables, each with only the fluents that are known in it.
    """
    states = [{held.fluent: held for held in sentence.state or ()} for sentence in sentences]
    for start in range(0, len(states), _COLUMNS):
        columns = range(start, min(start + _COLUMNS, len(states)))
        fluents = dict.fromkeys(name for state in states[max(start - 1, 0) : columns.stop] for name in state)
        if fluents:
            yield StateTable(columns, {name: list(_runs(name, states, columns)) for name in fluents})


def _runs(fluent: str, states: Sequence[dict[str, Fluent]], columns: range) -> Iterator[ValueRun]:
    for held, group in groupby(columns, key=lambda at: states[at].get(fluent)):
        first, *rest = group
        yield ValueRun(1 + len(rest), held, held is None and first > 0 and fluent in states[first - 1])
