"""Steps a timeline through a sentence: each clause is solved as one event, against the things at hand."""

from collections.abc import Callable, Generator, Iterator, Mapping, Sequence
from functools import partial
from typing import Any, TypeVar

from reasoner.answer_set import AnswerSet
from reasoner.atoms import Atom, parse_atom, spelt
from reasoner.conclusions import Conclusions
from reasoner.facts import Fact
from reasoner.program import Program
from reasoner.proof import Proof
from reasoner.solver import Solver
from reasoner.wording import Noun
from reasoner.worker import Worker
from storyproof.reading.background import Background, noun_for
from storyproof.reading.sentence import Sentence
from storyproof.texts.batching import inconsistent
from storyproof.timeline.jobs import Solvers, conclude, ground
from storyproof.timeline.recall import History
from storyproof.timeline.results import Fluent
from storyproof.timeline.rules import OUTPUTS, VIOLATION, Rules
from storyproof.timeline.timeline import ANYWHERE, END, Derived, Entry, Interval, Step, Timeline

Result = TypeVar("Result")
Solving = Generator[Sequence[Fact], Conclusions, Result]
"""Work that hands out an event's facts and waits for what follows, so that many stories can share a grounding."""

_RESULTS = OUTPUTS | {VIOLATION}
_OF_STATE = ["lapsed", "bookkeeping"]
_CHANGES = ("ends", "becomes", "unsettled")


class World:
    """The rules that step through any story, and the worker that grounds them."""

    def __init__(self, rules: Rules, verbs: Program, background: Background, worker: Worker[Solvers]) -> None:
        self._background, self._worker = background, worker
        self.ground: Callable[[str], list[str]] = partial(worker.run, ground)
        self._timeline = Timeline()
        program = rules.stepwise + verbs
        self.solver = Solver(program, self._noun, sorted(name for name, _ in _RESULTS) + _OF_STATE)
        self._has_own = bool(rules.own.rules)
        read = {VIOLATION, *(used for rule in program.rules for used, _ in rule.uses())}
        self._concluded = {name for rule in rules.wide for name, _ in rule.defines & read}

    def together(self, works: Sequence[Solving[Result]]) -> list[Result]:
        """Run all the works, with one grounding for the next event of each. Events that are alike are solved once."""
        results: dict[int, Result] = {}
        answers: dict[int, Any] = dict.fromkeys(range(len(works)))
        while answers:
            cases: dict[int, tuple[Fact, ...]] = {}
            for index, answer in answers.items():
                try:
                    cases[index] = tuple(works[index].send(answer))
                except StopIteration as done:
                    results[index] = done.value
            distinct = list(dict.fromkeys(cases.values()))
            if (found := self.solver.concluded(distinct, self.ground) if distinct else []) is None:
                raise inconsistent()
            solved = {facts: self.conclusions(facts, atoms) for facts, atoms in zip(distinct, found, strict=True)}
            answers = {index: solved[facts] for index, facts in cases.items()}
        return [results[index] for index in range(len(works))]

    def conclusions(self, facts: Sequence[Fact], atoms: Sequence[Atom]) -> Conclusions:
        return Conclusions(facts, atoms, self._with_derivations)

    def _with_derivations(self, facts: Sequence[Fact]) -> AnswerSet:
        return self.solver.read(self.solver.printed([facts], self.ground)[0] or "", facts)

    def advance(self, timeline: Timeline, sentence: Sentence, keep: bool) -> Solving[list[Derived]]:
        """Add a sentence to the timeline, and give what its steps derived. With `keep`, it is remembered."""
        concluded: dict[str, Proof] = {}
        if self._concluded and sentence.clauses:
            trial = timeline.fork()
            yield from self._steps(trial, sentence, {}, keep=True)
            concluded = self._conclude(trial, timeline)
        return (yield from self._steps(timeline, sentence, concluded, keep or bool(self._concluded)))

    def state(self, timeline: Timeline) -> Solving[tuple[Fluent, ...]]:
        """Every open interval, in the past tense if it has lapsed."""
        intervals = timeline.intervals()
        names, _ = timeline.around(name for interval in intervals for name in interval.start.atom.strings())
        found = set((yield self._facts(timeline, names, intervals, END)).atoms)
        wording = self.worded_for(timeline).wording
        fluents = []
        for interval in intervals:
            aspect, value = spelt(interval.aspect), spelt(interval.value)
            if Atom.of("bookkeeping", interval.aspect) in found:
                continue
            claim = (
                f"last_known({aspect},{value},0,end)"
                if Atom.of("lapsed", interval.aspect, END) in found
                else f"before({aspect},{value},end)"
            )
            fluents.append(Fluent(aspect, value, wording.statement(claim), interval.start.step.sentence - 1))
        return tuple(fluents)

    def worded_for(self, timeline: Timeline) -> Solver:
        """The solver, set to word the things of this timeline."""
        self._timeline = timeline
        self.solver.wording.forget()
        return self.solver

    def _noun(self, name: str) -> Noun:
        return noun_for(name, self._timeline.things.get(name, ()))

    def _steps(
        self, timeline: Timeline, sentence: Sentence, concluded: Mapping[str, Proof], keep: bool
    ) -> Solving[list[Derived]]:
        timeline.note(sentence)
        derived: list[Derived] = []
        intervals: list[Interval] = []
        ended: dict[Derived, Derived] = {}
        for time, atoms in sentence.clauses.items():
            if Atom.of("time_passes", time) in atoms:
                timeline.gaps = (*timeline.gaps[-1:], Fact(f"time_passes({time})", sentence.source))
            if not self._has_own and _changes_nothing(atoms, time, timeline):
                continue
            own = {**timeline.concluded, **dict(_of_clause(concluded, time, max(sentence.clauses)))}
            named = [name for atom in (*atoms, *map(parse_atom, own)) for name in atom.strings()]
            contents = timeline.held_by({*named} - {ANYWHERE}) if any(map(_may_empty, atoms)) else []
            names, carried = timeline.around([*named, *contents], all_keys=self._has_own)
            facts = [*sentence.facts(atoms), *(Fact(atom, "your rules") for atom in own)]
            found = yield [*facts, Fact(f"step({time})", sentence.source), *self._facts(timeline, names, carried, time)]
            given = {spelt(each.atom): each for interval in carried for each in interval.derived}
            step = Step(time, sentence.number, found, {**given, **own})
            results = sorted(filter(_is_result, (*found.atoms, *atoms, *map(parse_atom, own))), key=spelt)
            new = [Derived(atom, step) for atom in results]
            touched, closed = timeline.apply([each for each in new if each.atom.name in _CHANGES])
            derived, intervals, ended = derived + new, [*intervals, *carried, *touched], ended | closed
        if keep:
            timeline.last = Entry(sentence, derived, intervals, ended, timeline.last)
        return derived

    def _facts(self, timeline: Timeline, names: list[str], intervals: list[Interval], time: int | Atom) -> list[Fact]:
        clock = (f"moment({time})", f"in_sentence({timeline.sentence},{time})")
        return [
            *(Fact(atom, "the story") for atom in clock),
            *timeline.gaps,
            *(fact for name in names for fact in timeline.thing_facts.get(name, ())),
            *(fact for interval in intervals for fact in interval.facts),
        ]

    def _conclude(self, trial: Timeline, timeline: Timeline) -> dict[str, Proof]:
        """What the user's wide rules derive for the steps from the story so far. What has no time is kept for good."""
        history = History(trial, self._background)
        recalled = history.recall(range(len(history.entries)))
        if (found := self._worker.run(conclude, (recalled.case, self._concluded, timeline.reported))) is None:
            raise inconsistent()
        proofs, timeline.reported = found
        self.worded_for(trial)
        whole = {atom: recalled.whole(proof) for atom, proof in proofs.items()}
        timeline.concluded = {atom: proof for atom, proof in whole.items() if _time_of(parse_atom(atom)) == 0}
        return whole


def relayed(work: Solving[Result], relay: Callable[[Sequence[Fact]], Solving[Conclusions]]) -> Solving[Result]:
    """The same work, with each step's facts given to `relay`, which may hand them out or answer for itself."""
    try:
        facts = next(work)
        while True:
            facts = work.send((yield from relay(facts)))
    except StopIteration as done:
        result: Result = done.value
        return result


def _changes_nothing(atoms: Sequence[Atom], time: int, timeline: Timeline) -> bool:
    """Speech, dreams and suppositions need no step, unless something in them bears on the timeline."""
    return Atom.of("told", Atom("unreal"), time) in atoms and not any(_bears(atom, timeline) for atom in atoms)


def _bears(atom: Atom, timeline: Timeline) -> bool:
    if atom.name == "statement":  # A mere bound is only compared with what is known.
        return getattr(atom.arguments[1], "name", "") != "at_least" or timeline.interval(atom.arguments[0]) is not None
    if atom.name in ("speaker", "shows_knowing", "lemma"):
        known = timeline.open.get(str(atom.arguments[0]), ())
        return any(getattr(aspect, "name", "") == "knowledge" for aspect in known)
    return atom.name in ("purposed", "elapses", "accounts_for", "read_state")


def _may_empty(atom: Atom) -> bool:
    """Such a clause can move things that it doesn't name."""
    return (atom.name, *atom.arguments[:1]) == ("verb_of", Atom("emptying")) or (
        atom.name == "part" and atom.arguments[1:2] == ("everything",)
    )


def _is_result(atom: Atom) -> bool:
    """A predicate of the user's may have one of our names and other arguments."""
    return (atom.name, len(atom.arguments)) in _RESULTS


def _time_of(atom: Atom) -> int | None:
    """0 for what is so at every time, and None for a fault."""
    if atom.name == VIOLATION[0]:
        return None
    return last if atom.arguments and isinstance(last := atom.arguments[-1], int) else 0


def _of_clause(concluded: Mapping[str, Proof], time: int, last: int) -> Iterator[tuple[str, Proof]]:
    """A fault is laid at the last clause of its sentence."""
    for atom, proof in concluded.items():
        if _time_of(parse_atom(atom)) in (time, *[None] * (time == last)):
            yield atom, proof
