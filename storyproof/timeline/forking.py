"""A story's sentences, changed for a fork: cut short, or with a supposition in the place of what it goes against."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from reasoner.atoms import Atom
from storyproof.reading.sentence import Sentence

_WORDS = {"event", "in_sentence", "time_passes", "lemma", "particle", "part", "modifier", "refers", "worded", "amount"}
_LINKS = {"link": 1, "governs": 0}  # The place of the other clause's number.


@dataclass(frozen=True)
class Fork:
    """A changed story. `facts` tell the rules which clauses are changed, and `numbers` maps old clauses to new."""

    sentences: list[Sentence]
    facts: list[Atom]
    numbers: dict[int, int]


def rewound(sentences: Iterable[Sentence], last: int) -> list[Sentence]:
    """The story as far as one clause."""
    cut = (replace(s, clauses={time: atoms for time, atoms in s.clauses.items() if time <= last}) for s in sentences)
    return [sentence for sentence in cut if sentence.clauses]


def stating(sentences: Sequence[Sentence], atom: Atom, source: str) -> list[Sentence]:
    """The story with one more fact. One that ends in a clause's number is of that clause, or of a new last one."""
    time = last if atom.arguments and isinstance(last := atom.arguments[-1], int) else None
    if time is None or time < 1:
        return [Sentence(sentences[0].number, f"{atom}.", {}, [atom], source), *sentences]
    if any(time in sentence.clauses for sentence in sentences):
        return [
            replace(s, clauses={**s.clauses, time: [*s.clauses[time], atom]}) if time in s.clauses else s
            for s in sentences
        ]
    number = sentences[-1].number + 1
    told = [atom, Atom.of("event", time), Atom.of("in_sentence", number, time), Atom.of("told", Atom("happened"), time)]
    return [*sentences, Sentence(number, f"{atom}.", {time: told}, [], source)]


def supposing(
    sentences: Sequence[Sentence],
    supposed: Sentence,
    displaced: int | None,
    undone: Collection[int],
    realised: Collection[int],
) -> Fork:
    """The supposition follows the clause that it displaces, or else the story. What doesn't happen is denied.

    To displace clause 0 is to change the past at no known point, which leaves all of it in doubt.
    """
    times = [time for sentence in sentences for time in sentence.clauses]
    point = displaced or max(times, default=0)
    denial = displaced and any(atom.name == "negative" for atom in supposed.atoms)
    added = {time: point + at for at, time in enumerate(supposed.clauses, 1) if not denial}
    numbers = {time: time + len(added) * (time > point) for time in times}
    denied = {*undone, *([displaced] if displaced else [])}
    before: list[Sentence] = []
    after: list[Sentence] = []
    for sentence in sentences:
        told = {
            time: _reversed(atoms, time, time in undone) if time in denied else atoms
            for time, atoms in sentence.clauses.items()
        }
        for later, group in groupby(told, lambda time: time > point):
            clauses = {numbers[time]: [_renumbered(atom, numbers) for atom in told[time]] for time in group}
            (after if later else before).append(replace(sentence, clauses=clauses))
    number = before[-1].number if before else 1
    clauses = {
        added[time]: [
            Atom.of("in_sentence", number, added[time]),
            *(_renumbered(a, added) for a in atoms if a.name != "in_sentence"),
        ]
        for time, atoms in supposed.clauses.items()
        if time in added
    }
    named = {name for atom in supposed.atoms for name in atom.strings()}
    notes = [
        *supposed.notes,
        *(atom for later in after for atom in later.notes if named.intersection(atom.arguments[-1:])),
    ]
    facts = [Atom.of("forked", time) for time in (*(numbers[time] for time in sorted(denied)), *added.values())]
    facts += [Atom.of("forked", 0)] * (displaced == 0)
    facts += [Atom.of("realised", numbers[time]) for time in realised]
    return Fork([*before, replace(supposed, number=number, clauses=clauses, notes=notes), *after], facts, numbers)


def _reversed(atoms: Sequence[Atom], time: int, undone: bool) -> list[Atom]:
    """Just a clause's words, with the opposite sign. A denial that is displaced leaves it to the supposition."""
    negative = Atom.of("negative", time)
    status = "negated" if negative not in atoms else "happened" if undone else "unreal"
    kept = (atom for atom in atoms if atom.name in _WORDS)
    return [*kept, *[negative] * (status == "negated"), Atom.of("told", Atom(status), time)]


def _renumbered(atom: Atom, numbers: dict[int, int]) -> Atom:
    places = (len(atom.arguments) - 1, _LINKS.get(atom.name))
    values = (numbers.get(v, v) if at in places and isinstance(v, int) else v for at, v in enumerate(atom.arguments))
    return Atom(atom.name, tuple(values))
