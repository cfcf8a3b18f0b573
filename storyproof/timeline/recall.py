"""The part of a long story that a question is put to, as the facts of one solve."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from reasoner.atoms import Atom, spelt
from reasoner.facts import Fact
from reasoner.proof import Proof
from storyproof.reading.background import Background
from storyproof.reading.sentence import OF_SENTENCES
from storyproof.timeline.jobs import Case
from storyproof.timeline.proofs import whole_proof
from storyproof.timeline.timeline import ANYWHERE, END, Derived, Interval, Timeline

RECALL = 60
"""A question gets so many of the last sentences, and as many of the last that name each thing that it turns on."""


@dataclass(frozen=True)
class Recalled:
    """A case, and the origin of each of its facts that the timeline derived."""

    case: Case
    given: Mapping[str, Derived]

    def whole(self, proof: Proof) -> Proof:
        return whole_proof(proof, self.given)


class History:
    """A timeline's past. Sentences are known by their index in it."""

    def __init__(self, timeline: Timeline, background: Background) -> None:
        self._timeline, self._background = timeline, background
        self.entries = timeline.entries()
        self._ends = {start: end for entry in self.entries for start, end in entry.ended.items()}

    def about(self, names: Collection[str], times: Collection[int] = ()) -> list[int]:
        """The first sentence, the last ones, and those that bear on these things, words and clauses."""
        count = len(self.entries)
        if count <= 2 * RECALL:
            return list(range(count))
        naming: dict[str, list[int]] = defaultdict(list)
        chosen = {0, *range(count - RECALL, count)}
        for at, entry in enumerate(self.entries):
            changed = (next(each.atom.strings(), "") for each in entry.derived if each.atom.name == "becomes")
            for name in {*entry.sentence.names, *filter(None, changed)}:
                naming[name].append(at)
            if not entry.sentence.clauses.keys().isdisjoint(times):
                chosen.add(at)
        bearing = {at for name in names for at in naming[name][-RECALL:]}
        starts = (interval.start.atom for at in bearing for interval in self.entries[at].intervals)
        holders = {other for atom in starts if next(atom.strings(), "") in names for other in atom.strings()}
        bearing |= {at for name in holders - {*names} for at in naming[name][-RECALL:]}
        things = {name for at in bearing for name in self.entries[at].sentence.names if name in self._timeline.things}
        things.update(self._timeline.held_by({*names} - {ANYWHERE}))
        return sorted(chosen | bearing | {naming[name][-1] for name in things if naming[name]})

    def recall(
        self, chosen: Iterable[int], asked: Sequence[Atom] = (), *, wide: bool = False, proper: int | None = None
    ) -> Recalled:
        """The facts of these sentences and of the question. Where an ending follows, `proper` is the story's last."""
        entries, timeline = [self.entries[at] for at in chosen], self._timeline
        sentences = [entry.sentence for entry in entries]
        told = [atom for sentence in sentences for atoms in sentence.clauses.values() for atom in atoms]
        times = [time for sentence in sentences for time in sentence.clauses]
        named = {name for atom in asked for name in atom.strings()}.union(*(sentence.names for sentence in sentences))
        at_end = entries[-1] is self.entries[-1]  # What is open at the story's end is no concern of an earlier stretch.
        names, lasting = timeline.around(sorted(named)) if at_end else ([ANYWHERE, *sorted(named)], [])
        intervals = list(dict.fromkeys([*(each for entry in entries for each in entry.intervals), *lasting]))
        derived = [each for entry in entries for each in entry.derived if each.atom.name != "violation"]
        derived += (each for interval in intervals for each in interval.derived)
        derived += (self._ends[each.start] for each in intervals if each.start in self._ends)
        given = {spelt(each.atom): each for each in derived}
        things = {name: timeline.things[name] for name in names if name in timeline.things}
        things |= {
            n: timeline.things[n] for each in intervals for n in each.start.atom.strings() if n in timeline.things
        }
        closing = sentences[-1] if proper is None else self.entries[proper].sentence
        now = max(
            (time for sentence in sentences if sentence.number <= closing.number for time in sentence.clauses),
            default=0,
        )
        clock = [
            *(Atom.of("moment", time) for time in times),
            Atom.of("moment", END),
            Atom.of("in_sentence", sentences[-1].number, END),
            Atom.of("now", now),
            *(Atom.of("closing", time) for time in closing.clauses),
        ]
        background = self._background.facts(told, things, wide, asked)
        facts = [
            *(fact for s in sentences for atoms in s.clauses.values() for fact in s.facts(atoms)),
            *(fact for s in sentences for fact in s.facts(atom for atom in s.notes if atom.name in OF_SENTENCES)),
            *(fact for name in things for fact in timeline.thing_facts[name]),
            *(interval.facts[0] for interval in intervals),
            *(each.fact for each in given.values()),
            *(Fact(spelt(atom), "the story") for atom in clock),
            *timeline.gaps,
            *background,
            *(Fact(spelt(atom), "the timeline") for each in intervals if asked for atom in _value_named(each)),
            *(Fact(spelt(atom), "the question") for atom in asked),
        ]
        asked_about = {name for atom in asked for name in atom.strings()}
        placed = sorted(intervals, key=lambda each: not asked_about.isdisjoint(list(each.start.atom.strings())[:1]))
        placings = ((holder, each.start.step.time) for each in placed for holder in each.start.atom.strings())
        return Recalled(Case(facts, self._background.nouns([*told, *asked], things, background, placings)), given)


def _value_named(interval: Interval) -> Iterator[Atom]:
    """A value that is one word can be asked about by that word, whoever declared its aspect."""
    aspect, value = interval.aspect, interval.value
    if isinstance(aspect, Atom) and len(aspect.arguments) == 1 and not getattr(value, "arguments", ()):
        yield Atom.of("value_named", str(value).replace("_", " "), aspect, value, aspect.arguments[0])
