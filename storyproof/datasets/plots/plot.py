"""A whole plot, with the labels of the graph in place of the parts."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from reasoner.atoms import Atom, Value
from storyproof.datasets.plots.scenes import Scene
from storyproof.datasets.plots.setting import OCCASION, PROPS, SORTS

Aspect = tuple[str, str]
"""The name of an aspect, and whose it is."""


class Event(NamedTuple):
    """`told` is the term that it is worded as. `marks` are the predicates of a scene that hold of its turn."""

    term: Atom
    told: Atom
    joined_by: str
    marks: frozenset[str]
    alters: tuple[Aspect, ...]
    consults: tuple[Aspect, ...]


@dataclass(frozen=True)
class Plot:
    """`opening` says who starts where, and `sorts` what each label is. A what-if takes the `supposed` event back."""

    opening: Mapping[str, str]
    events: Sequence[Event]
    question: Atom
    sorts: Mapping[str, str]
    consults: Sequence[Aspect]
    concept: str
    occasion: str
    endings: frozenset[tuple[int, Atom]]
    """Those that fit, each with its rank."""

    @cached_property
    def supposed(self) -> int | None:
        return next((at for at, event in enumerate(self.events) if "supposes" in event.marks), None)


_MARKS = ("bears", "restarts", "supposes", "dated")
_SORT_OF = {part: sort for sort, parts in SORTS.items() for part in parts}


def plot_of(scenes: Sequence[Scene], opening: Mapping[Atom, Atom], question: Atom) -> Plot:
    first, last = scenes[0].stage.setting.labels, scenes[-1]
    sorts = {label: _SORT_OF.get(part, "person") for s in scenes for part, label in s.stage.setting.labels.items()}
    closing = [(name.name, first[part]) for name, part, turn in last.found["consults"] if turn not in last.events]
    events = [event for scene in scenes for event in _events(scene)]
    [asked] = question.arguments if question.name == "what_if" else [question]
    started = {first[person]: first[room] for person, room in opening.items()}
    endings = frozenset((rank, _cast(term, last.stage.setting.labels)) for term, rank in last.found["ends_with"])
    return Plot(started, events, _cast(asked, first), sorts, closing, first[PROPS[0]], first.get(OCCASION, ""), endings)


def _events(scene: Scene) -> Iterator[Event]:
    found, labels = scene.found, scene.stage.setting.labels
    told, joined = ({turn: name.name for name, turn in sorted(found[key])} for key in ("told_as", "joined_by"))

    def aspects(key: str, turn: int) -> tuple[Aspect, ...]:
        return tuple(sorted([(name.name, labels[part]) for name, part, at in found[key] if at == turn]))

    for turn, event in scene.events.items():
        term = _cast(event, labels)
        marks = [mark for mark in _MARKS if (turn,) in found[mark]] + ["aside"] * scene.stage.asides[turn - 1]
        worded = Atom(told[turn], term.arguments) if turn in told else term
        yield Event(
            term, worded, joined.get(turn, ""), frozenset(marks), aspects("alters", turn), aspects("consults", turn)
        )


def _cast(term: Any, labels: Mapping[Any, Value]) -> Atom:
    return Atom(term.name, tuple([labels.get(part, part) for part in term.arguments]))
