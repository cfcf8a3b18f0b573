"""A whole plot, with the labels of the graph in place of the parts."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from reasoner.atoms import Atom, Value
from storyproof.datasets.plots.scenes import Scene
from storyproof.datasets.plots.setting import BOXES, ERRANDS, GOALS, PROPS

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
    supposed: int | None = None


_MARKS = ("bears", "restarts", "dated")
_SORTS = dict.fromkeys(PROPS, "thing") | dict.fromkeys(BOXES, "box") | dict.fromkeys(GOALS + ERRANDS, "goal")


def plot_of(scenes: Sequence[Scene], opening: Mapping[Atom, Atom], question: Atom, supposed: int | None) -> Plot:
    """`supposed` is a turn of the last scene."""
    first, last = scenes[0].setting.labels, scenes[-1]
    events = [event for scene in scenes for event in _events(scene)]
    sorts = {
        label: _SORTS.get(part, "person" if part in opening else "place")
        for scene in scenes
        for part, label in scene.setting.labels.items()
    }
    closing = [(name.name, first[part]) for name, part, turn in last.found["consults"] if turn not in last.events]
    return Plot(
        {first[person]: first[room] for person, room in opening.items()},
        events,
        _cast(question, first),
        sorts,
        closing,
        first[PROPS[0]],
        last.setting.occasion,
        supposed and len(events) - len(last.events) + list(last.events).index(supposed),
    )


def _events(scene: Scene) -> Iterator[Event]:
    found, labels = scene.found, scene.setting.labels
    told, joined = ({turn: name.name for name, turn in found[key]} for key in ("told_as", "joined_by"))

    def aspects(key: str, turn: int) -> tuple[Aspect, ...]:
        return tuple(sorted([(name.name, labels[part]) for name, part, at in found[key] if at == turn]))

    for turn, event in scene.events.items():
        term = _cast(event, labels)
        marks = [mark for mark in _MARKS if (turn,) in found[mark]] + ["aside"] * (turn in scene.asides)
        worded = Atom(told[turn], term.arguments) if turn in told else term
        yield Event(
            term, worded, joined.get(turn, ""), frozenset(marks), aspects("alters", turn), aspects("consults", turn)
        )


def _cast(term: Atom, labels: Mapping[Any, Value]) -> Atom:
    return Atom(term.name, tuple([labels.get(part, part) for part in term.arguments]))
