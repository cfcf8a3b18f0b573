"""A story's state. The solver decides every change. This keeps each value as an interval, with the step that set it."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from reasoner.atoms import Atom, Value, spelt
from reasoner.conclusions import Conclusions
from reasoner.facts import Fact
from reasoner.proof import Proof
from storyproof.reading.sentence import OF_SENTENCES, Sentence

END = Atom("end")
"""The moment after the last event."""
ANYWHERE = ""  # What names no thing is kept under this name, and is always at hand.
_KEYED = ("status", "access", "awareness", "characteristic", "ability", "figure")  # No shipped rule reads across keys.


@dataclass(frozen=True, eq=False)
class Step:
    """One event's facts and what follows. `given` has the origin of each of its facts that an earlier solve derived."""

    time: int
    sentence: int
    solved: Conclusions
    given: Mapping[str, "Derived | Proof"]


@dataclass(frozen=True, eq=False)
class Derived:
    """An atom that a step derived."""

    atom: Atom
    step: Step

    @property
    def fact(self) -> Fact:
        return Fact(spelt(self.atom), "the timeline")

    def proof(self) -> Proof:
        """Its derivation within its step."""
        return self.step.solved.answer_set.proof(spelt(self.atom))


@dataclass(frozen=True, eq=False)
class Interval:
    """An aspect has a value from the step of `start` on, until it ends. `doubt` is the first thing to unsettle it."""

    aspect: Value
    value: Value
    start: Derived
    doubt: Derived | None = None

    @cached_property
    def keyed_by(self) -> frozenset[str]:
        """The thing and the key of an aspect that a model has read, which only a clause that has both can bear on."""
        return frozenset(_names(self.aspect) if getattr(self.aspect, "name", "") in _KEYED else ())

    @property
    def derived(self) -> list[Derived]:
        return [self.start, *filter(None, [self.doubt])]

    @property
    def facts(self) -> list[Fact]:
        since = Fact(f"in_sentence({self.start.step.sentence},{self.start.step.time})", "the timeline")
        return [since, *(derived.fact for derived in self.derived)]


@dataclass(frozen=True, eq=False)
class Entry:
    """A sentence of the past, with what its steps derived and the intervals that they read, began or ended."""

    sentence: Sentence
    derived: Sequence[Derived]
    intervals: Sequence[Interval]
    ended: Mapping[Derived, Derived]
    previous: "Entry | None"


@dataclass
class Timeline:
    """The open intervals and the facts of the things, both by the names of the things.

    `gaps` are the last two times at which time passed. `last` leads back through the story, if that is kept.
    """

    open: dict[str, Mapping[Value, Interval]] = field(default_factory=dict)
    things: dict[str, tuple[Atom, ...]] = field(default_factory=dict)
    thing_facts: dict[str, tuple[Fact, ...]] = field(default_factory=dict)
    gaps: tuple[Fact, ...] = ()
    sentence: int = 0
    last: Entry | None = None
    concluded: Mapping[str, Proof] = field(default_factory=dict)  # What a user's rules derived of the whole story.
    reported: frozenset[object] = frozenset()  # The instances of a user's rules that found a fault in it.

    def fork(self) -> "Timeline":
        """A timeline that goes on from here, and leaves this one as it is."""
        return replace(self, open=dict(self.open), things=dict(self.things), thing_facts=dict(self.thing_facts))

    def intervals(self) -> list[Interval]:
        """Those that are open, the earliest first."""
        found = dict.fromkeys(interval for intervals in self.open.values() for interval in intervals.values())
        return sorted(found, key=lambda interval: (interval.start.step.time, spelt(interval.aspect)))

    def interval(self, aspect: Value) -> Interval | None:
        return self.open.get(next(_names(aspect)), {}).get(aspect)

    def entries(self) -> list[Entry]:
        entries, entry = [], self.last
        while entry:
            entries.append(entry)
            entry = entry.previous
        return entries[::-1]

    def is_gone(self, name: str) -> bool:
        """Whether someone is dead, or a thing used up."""
        return any(each.value in (Atom("dead"), Atom("used_up")) for each in self.open.get(name, {}).values())

    def note(self, sentence: Sentence) -> None:
        """Take in what a sentence says of its things."""
        self.sentence = sentence.number
        notes = [atom for atom in sentence.notes if atom.name not in OF_SENTENCES]
        for atom, fact in zip(notes, sentence.facts(notes), strict=True):
            name = last if atom.arguments and isinstance(last := atom.arguments[-1], str) else ANYWHERE
            self.things[name] = (*self.things.get(name, ()), atom)
            self.thing_facts[name] = (*self.thing_facts.get(name, ()), fact)

    def around(self, names: Iterable[str], *, all_keys: bool = True) -> tuple[list[str], list[Interval]]:
        """These things, their kin, their owners and whatever holds them, and the open intervals of all those.

        An aspect that ties two things leads from one of these to the other and no further. Without `all_keys`, a
        keyed aspect is left out unless its key is named too.
        """
        reached = dict.fromkeys(name for name in (ANYWHERE, *names) if name in self.things or name in self.open)
        waiting, asked, followed = list(reached), set(reached), set(reached)
        intervals: dict[Interval, None] = {}
        for name in waiting:
            owners = [atom for atom in self.things.get(name, ()) if atom.name == "owner"]
            own = [each for each in self.open.get(name, {}).values() if all_keys or each.keyed_by <= asked]
            intervals |= dict.fromkeys(own)
            for atom in (*owners, *(interval.start.atom for interval in own)):
                tied = {*_names(atom.arguments[0])} if atom.name != "owner" else set()
                for other in atom.strings():
                    reached[other] = None
                    if other not in followed and (other not in tied or (name in asked and other[:1].isupper())):
                        followed.add(other)
                        waiting.append(other)
        return list(reached), list(intervals)

    def held_by(self, holders: Collection[str]) -> list[str]:
        """The things whose last known place is one of these."""
        places = ((name, self.interval(Atom.of("place", name))) for name in self.open)
        return [name for name, place in places if place and any(each in holders for each in _names(place.value))]

    def apply(self, derived: Sequence[Derived]) -> tuple[list[Interval], dict[Derived, Derived]]:
        """Open and close intervals. Gives those that the step began or unsettled, and for each start, its end."""
        touched, ended = [], {}
        for each in sorted(derived, key=lambda each: ("ends", "becomes", "unsettled").index(each.atom.name)):
            aspect, *rest = each.atom.arguments
            old = self.interval(aspect)
            if each.atom.name == "becomes":
                touched.append(self._put(aspect, Interval(aspect, rest[0], each)))
            elif old and each.atom.name == "ends":
                ended[old.start] = each
                self._put(aspect, None)
            elif old and not old.doubt:
                touched.append(self._put(aspect, replace(old, doubt=each)))
        return list(filter(None, touched)), ended

    def _put(self, aspect: Value, interval: Interval | None) -> Interval | None:
        """A fork shares the inner mappings, so each is replaced and never changed."""
        for name in _names(aspect):
            others = {other: kept for other, kept in self.open.get(name, {}).items() if other != aspect}
            self.open[name] = others | ({aspect: interval} if interval else {})
        return interval


def _names(aspect: Value) -> Iterator[str]:
    """An aspect that names no thing, or that has the constant `anywhere` in it, is always at hand."""
    names = list(Atom.of("", aspect).strings())
    return iter([ANYWHERE] if not names or _is_everywhere(aspect) else names)


def _is_everywhere(term: Value) -> bool:
    return isinstance(term, Atom) and (term == Atom("anywhere") or any(map(_is_everywhere, term.arguments)))
