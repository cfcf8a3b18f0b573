"""A story's states and beliefs as the rows of one chart, with a column for each sentence."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import groupby
from typing import TYPE_CHECKING, Literal

from reasoner.atoms import Atom, Value, read_value
from storyproof.timeline.results import Fluent

if TYPE_CHECKING:
    from storyproof.explaining.overview import Overview, SentenceOverview

_PEOPLE, _THINGS = "Who is where", "Where things are, and who has them"
_STATES, _BELIEFS = "Other states", "Who believes what"
_GROUPS = _PEOPLE, _THINGS, _STATES, _BELIEFS


@dataclass(frozen=True, slots=True)
class Cell:
    """A value in a few words, and as a sentence."""

    label: str
    text: str
    tone: Literal["known", "lapsed", "believed", "differs"]


def timeline_rows(overview: Overview) -> dict[str, dict[str, list[tuple[int, Cell | None]]]]:
    """By group and by row, each run of sentences with one value: its length, and the value if one is known.

    Of the beliefs that aren't about where a thing is, only those that differ from the story are shown.
    """
    notes = (atom for each in overview.sentences for atom in each.reading.notes)
    people = {atom.arguments[1] for atom in notes if atom.name == "kind" and atom.arguments[0] == Atom("animate")}
    rows: dict[str, dict[str, dict[int, Cell]]] = {group: defaultdict(dict) for group in _GROUPS}
    first_texts: dict[Fluent, str] = {}
    for at, sentence in enumerate(overview.sentences):
        for group, name, cell in _cells(sentence, people, first_texts):
            rows[group][name][at] = cell

    def runs(cells: dict[int, Cell]) -> list[tuple[int, Cell | None]]:
        return [(len(list(run)), cell) for cell, run in groupby(map(cells.get, range(len(overview.sentences))))]

    return {group: {name: runs(own[name]) for name in sorted(own)} for group, own in rows.items() if own}


def _cells(
    sentence: SentenceOverview, people: set[Value], first_texts: dict[Fluent, str]
) -> Iterator[tuple[str, str, Cell]]:
    """A fluent that has lapsed is told in the past tense, and so in other words than when it was set."""
    for fluent in sentence.check.state or ():
        lapsed = first_texts.setdefault(replace(fluent, text=""), fluent.text) != fluent.text
        cell = Cell(_words(_term(fluent.value)), fluent.text, "lapsed" if lapsed else "known")
        match _term(fluent.fluent):
            case Atom("place", (thing,)):
                yield _PEOPLE if thing in people else _THINGS, _words(thing), cell
            case aspect:
                yield _STATES, _named(aspect), replace(cell, label=fluent.text)
    for belief in sentence.beliefs:
        if (of_place := belief.aspect.startswith("holder(")) or belief.differs:
            value = _term(belief.value)
            label = ("with " * (value in people) + _words(value)) if of_place else belief.text
            cell = Cell(label, belief.text, "differs" if belief.differs else "believed")
            yield _BELIEFS, f"{belief.agent}: {_named(_term(belief.aspect))}", cell


def _term(text: str) -> Value:
    return read_value(text, 0)[0]


def _named(aspect: Value) -> str:
    """An aspect is named by its thing first, so that the rows of one thing stand together."""
    match aspect:
        case Atom("holder", (thing,)):
            return _words(thing)
        case Atom(name, _) if things := " ".join(aspect.strings()):
            return f"{things} ({_words(Atom(name))})"
    return _words(aspect)


def _words(term: Value) -> str:
    if isinstance(term, Atom):
        return " ".join([term.name.replace("_", " "), *map(_words, term.arguments)]).strip()
    return str(term)
