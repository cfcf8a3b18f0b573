"""A program that is ready to take facts: its answer sets, and what they say of an atom."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, cast

from reasoner.answer_set import AnswerSet, Reading
from reasoner.atoms import Atom, read_value, spelt
from reasoner.encoding import FALSE, Encoding
from reasoner.errors import Position
from reasoner.facts import Fact
from reasoner.grounding import Grounding, models_of
from reasoner.program import Program
from reasoner.proof import Miss, Proof, Step, joined
from reasoner.query import Match, bindings, is_open, read_query
from reasoner.records import split, take_case
from reasoner.selection import Selection
from reasoner.syntax import Literal, Rule, Term
from reasoner.template import Template
from reasoner.why_not import why_not
from reasoner.wording import Noun, Wording, count_noun, split_term


@dataclass(frozen=True)
class Verdict:
    """`yes`: in every answer set; `no`: in none; `unknown`: in some, and then the proof is from one of those.

    Where there is no answer set, `consistent` is false and the proof is of the contradiction.
    """

    answer: str
    proof: Proof
    misses: tuple[Miss, ...] = ()
    consistent: bool = True
    matches: tuple[Match, ...] = ()

    @classmethod
    def of(cls, matches: Iterable[Match]) -> "Verdict":
        """The verdict on a query that has matches. Those in every answer set come first."""
        ranked = tuple(sorted(matches, key=lambda match: match.answer != "yes"))
        surest = [match.proof for match in ranked if match.answer == ranked[0].answer]
        return cls(ranked[0].answer, joined(surest) if surest[1:] else surest[0], matches=ranked)


class Solver:
    """Runs in the calling process, without limits: put it in a `Worker` to run rules that may never finish.

    Given the names of some predicates as `goals`, it derives and records only what bears on those, which is quicker.
    """

    def __init__(self, program: Program, noun: Callable[[str], Noun] = count_noun, goals: Collection[str] = ()) -> None:
        self.goals = goals
        self.program = program
        self.wording = Wording(program.phrases, noun)

    def answer_sets(self, facts: Iterable[Fact] = ()) -> Iterator[AnswerSet]:
        given = self._given(facts)
        for model in self._ground(self._plain, given).models():
            yield AnswerSet(self._plain, split(model), given)

    def first_of_each(self, cases: Sequence[Sequence[Fact]]) -> list[AnswerSet | None]:
        """An answer set for each set of facts, or None. They share one grounding where the program allows it."""
        return [
            next(self.answer_sets(facts), None) if printed is None else self.read(printed, facts)
            for facts, printed in zip(cases, self.printed(cases) if len(cases) > 1 else [None], strict=False)
        ]

    def printed(self, cases: Sequence[Sequence[Fact]], run: Callable[[str], list[str]] = models_of) -> list[str | None]:
        """The records of each case's one answer set, from one grounding. A case that gets None must be solved alone.

        `run` may hand the grounding to a worker.
        """
        found: list[str | None] = [None] * len(cases)
        if self.program.deterministic:
            for model in run(self._cases.encoding.with_cases(cases)):
                case, records = take_case(model)
                found[case] = records
        return found

    def concluded(
        self, cases: Sequence[Sequence[Fact]], run: Callable[[str], list[str]] = models_of
    ) -> list[list[Atom]] | None:
        """What each case derives of the goals, from one grounding without records. None if one has no answer set."""
        given = list(map(self._given, cases))
        if several := len(cases) > 1:
            models = run(self._cases.encoding.with_cases(cases, proofs=False))
        else:
            models = run(self._plain.encoding.with_facts(given[0], proofs=False))
        if not models:
            return None
        shown: list[list[Atom]] = [[] for _ in cases]
        for name, arguments in cast(Any, read_value(models[0], 0)[0]).arguments:
            shown[arguments[0] if several else 0].append(Atom(name, arguments[several:]))
        return [[atom for atom in own if spelt(atom) not in facts] for own, facts in zip(shown, given, strict=True)]

    def read(self, printed: str, facts: Iterable[Fact]) -> AnswerSet:
        """The answer set that `printed` gave for these facts."""
        records = [record for record in split(printed) if record[0] != "0"]
        self._cases.encoding.prepare(records)
        return AnswerSet(self._cases, records, self._given(facts))

    def goal(self, query: str) -> Term:
        """The query in the program's own names."""
        term = read_query(query, self.program.constants)
        return term._replace(name=self.program.meant(term.signature)[0])

    def ask(self, query: str, facts: Iterable[Fact] = ()) -> Verdict:
        """A query with variables is answered as its surest match is, and its proof joins those of all as sure."""
        goal = self.goal(query)
        given = self._given(facts)
        grounding = self._ground(self._plain, given)
        if (records := grounding.first()) is None:
            return Verdict("unknown", self.contradiction(given.values()), consistent=False)
        seen = [AnswerSet(self._plain, records, given)]

        def witness(atom: str, holds: bool) -> AnswerSet | None:
            found = next((each for each in seen if (atom in each) == holds), None)
            if not (found or self.program.deterministic) and (other := grounding.first((atom, holds))) is not None:
                seen.append(found := AnswerSet(self._plain, other, given))
            return found

        matches = [
            Match(atom, values, "unknown" if witness(atom, False) else "yes", having.proof(atom))
            for atom in (grounding.atoms(goal.signature) if is_open(goal) else [str(goal)])
            if (values := bindings(goal, atom)) is not None and (having := witness(atom, True))
        ]
        if matches:
            return Verdict.of(matches)
        return Verdict("no", *why_not(seen[0], goal if is_open(goal) else str(goal)))

    def witnesses(self, facts: Iterable[Fact], atoms: Iterable[str]) -> list[AnswerSet | None]:
        """For each atom, an answer set that has it."""
        given = self._given(facts)
        grounding = self._ground(self._plain, given)
        found = (grounding.first((atom, True)) for atom in atoms)
        return [None if records is None else AnswerSet(self._plain, records, given) for records in found]

    def certain(self, facts: Iterable[Fact], predicate: str) -> tuple[AnswerSet | None, list[AnswerSet]]:
        """An answer set, and for each atom of the predicate that it has but need not have, one without it."""
        given = self._given(facts)
        grounding = self._ground(self._plain, given)
        if (records := grounding.first()) is None:
            return None, []
        first = AnswerSet(self._plain, records, given)
        rivals = (grounding.first((atom, False)) for atom in first.derived if atom.startswith(f"{predicate}("))
        return first, [AnswerSet(self._plain, rival, given) for rival in rivals if rival is not None]

    def contradiction(self, facts: Iterable[Fact] = ()) -> Proof:
        """Why there is no answer set: a constraint that is still broken when as few as possible are."""
        given = self._given(facts)
        stated = {(name, len(arguments)) for name, arguments in map(split_term, given)}
        clashes = [
            clash_rule(name, arity) for name, arity in sorted(stated | self.program.signatures) if name[0] == "-"
        ]
        relaxed = replace(self.program, rules=(*self.program.rules, *clashes))
        reading = Reading(Encoding(relaxed, "relaxed"), self.wording)
        records = self._ground(reading, given).first()
        if records is not None:
            return AnswerSet(reading, records, given).proof(FALSE)
        loops = list(dict.fromkeys((rule.source, rule.written) for rule in self.program.unstratified))
        rules = " ".join(f"{written} ({source})" for source, written in loops)
        text = f"No set of atoms is stable, as an atom depends on its own absence. Look among: {rules}"
        return (Step(FALSE, "rule", text, loops[0][0]),)

    @cached_property
    def _plain(self) -> Reading:
        return Reading(Encoding(self.program, "plain", self.goals, selection=self._selection), self.wording)

    @cached_property
    def _cases(self) -> Reading:
        return Reading(Encoding(self.program, "cases", self.goals, selection=self._selection), self.wording)

    @cached_property
    def _selection(self) -> Selection:
        return Selection(self.program.rules)

    def _given(self, facts: Iterable[Fact]) -> dict[str, Fact]:
        """By atom. Of two facts with one atom, the first is cited."""
        return {fact.atom: fact for fact in reversed((*facts, *self.program.facts))}

    def _ground(self, reading: Reading, given: Collection[str]) -> Grounding:
        encoding = reading.encoding
        optimal = encoding.mode == "relaxed" or any(rule.kind == "cost" for rule in self.program.rules)
        text, records = encoding.in_stages(given)
        return Grounding(text, optimal, records)


def clash_rule(name: str, arity: int) -> Rule:
    arguments = tuple(Term("variable", f"X{place}") for place in range(arity))
    body = tuple(Literal("", Term("function", side, arguments)) for side in (name[1:], name))
    text = Template(("Something holds together with its own negation.",))
    return Rule("constraint", (), body, Position("classical negation"), "", text=text)
