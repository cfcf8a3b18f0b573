"""What is asked of the rules themselves: a query's matches, the answer sets, and what would have to be assumed."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from itertools import islice

from axioms.own import GRAPH
from axioms.shipped import files_in, shipped
from reasoner.abduction import Abduction, Hypothesis
from reasoner.answer_set import AnswerSet, ProofBuilder
from reasoner.errors import InputError
from reasoner.facts import Fact
from reasoner.lint.vocabulary import signature_of, spelt
from reasoner.program import Program
from reasoner.proof import Proof
from reasoner.properties import Properties, inputs_of, read_properties
from reasoner.query import bindings
from reasoner.solver import Solver, Verdict
from reasoner.syntax import Signature, Term
from storyproof.explaining.explanation import Explanation, Model, Request
from storyproof.explaining.naming import Aliases, Names, in_words, unworded, values_asked
from storyproof.explaining.slips import QuerySlips
from storyproof.reading.own_questions import OwnQuestion, own_questions, phrasings
from storyproof.reading.own_wordings import Statement, wordings_in
from storyproof.reading.questions import questions_in

_DECLARING = ("input", "sort", "exclude", "weight")
_OURS = (("answer", 1), ("violation", 1), ("sets", 3), ("says", 3), ("needs", 3), ("forbids", 3), ("clears", 2))
_VIOLATION = Term("function", "violation", (Term("variable", "Any"),))
_NEVER_ASSUMED = {*GRAPH, ("asked", 1), ("unfamiliar", 1), ("now", 1)}


@dataclass(frozen=True)
class Consulted:
    """Where the query was read from a `question`, `values` has the words for what that asks of each match."""

    verdict: Verdict
    query: str = ""
    notes: tuple[str, ...] = ()
    models: tuple[Model, ...] = ()
    hypotheses: tuple[Hypothesis, ...] = ()
    question: OwnQuestion | None = None
    values: Mapping[str, str] = field(default_factory=dict)

    def with_proofs(self, change: Callable[[Proof], Proof]) -> "Consulted":
        matches = [replace(match, proof=change(match.proof)) for match in self.verdict.matches]
        return replace(
            self,
            verdict=Verdict.of(matches) if matches else replace(self.verdict, proof=change(self.verdict.proof)),
            models=tuple(replace(each, proof=change(each.proof)) for each in self.models),
            hypotheses=tuple(replace(each, proof=change(each.proof)) for each in self.hypotheses),
        )

    def added_to(self, explanation: Explanation) -> Explanation:
        """The explanation with all that was found. Without a query, it keeps its own question and answer."""
        found = replace(explanation, notes=(*explanation.notes, *self.notes), models=self.models)
        if not self.query:
            return found
        found = replace(found, query=self.query, answers=self.verdict.matches, assumptions=self.hypotheses)
        if not self.question:
            return replace(found, question=self.query)
        verdict, options = in_words(self.question, self.verdict, self.values)
        return replace(found, answer=verdict.answer, options=options)


class Consultant:
    """`rules` are all that a query could have meant, if the solver has fewer. The user's `own` are among them.

    The shipped inputs of a story in `english` are its reading, and are never assumed.
    """

    def __init__(self, solver: Solver, own: Program, rules: Program | None = None, english: bool = False) -> None:
        self._solver, self._own, self._english = solver, own, english
        self._slips = QuerySlips(rules or solver.program, own)

    def consult(self, request: Request, facts: Sequence[Fact], verdict: Verdict | None = None) -> Consulted:
        """The `verdict` on the query is given if it is known already."""
        query = request.query
        if request.hypotheses and not query:
            raise InputError("--assume needs something to make true", "Give --query ATOM, or a question.")
        if query:
            verdict = verdict or self._solver.ask(query, facts)
            found = Consulted(verdict, query, self._slips.notes(query, facts, verdict))
        else:
            found = Consulted(Verdict("", ()))
        if request.hypotheses:
            found = self._assuming(found, facts, request.hypotheses)
        if request.models:
            assumed = [Fact(atom, "--assume", "assumed") for each in found.hypotheses[:1] for atom in each.assumed]
            found = self._listing(found, [*facts, *assumed], request.models)
        return found

    def answer(self, written: str, request: Request, facts: Sequence[Fact], aliases: Aliases = ()) -> Consulted:
        """Of several ways to read the question, the first that has a match is taken, or else the first."""
        first, *others = questions_in(written, {})
        texts = phrasings(first) if not others and (self._english or not first.supposed) else []
        names = cache(lambda: Names(self._atoms(facts), self._solver.wording, aliases))
        readings: dict[str, OwnQuestion] = {}
        for irregular in (True,) if self._english else (False, True):
            questions = [*dict.fromkeys(q for text in texts for q in own_questions(text, self._wordings, irregular))]
            for each in questions:
                readings |= {query: each for query in names().queries(each) if query not in readings}
            if readings:
                break
        else:
            raise (questions and names().unknown(questions)) or unworded(written, self._wordings)
        verdicts: dict[str, Verdict] = {}
        for query, each in readings.items():
            if each.denied == next(iter(readings.values())).denied:
                verdicts[query] = self._solver.ask(query, facts)
                if verdicts[query].matches:
                    break
        query = next((query for query, verdict in verdicts.items() if verdict.matches), next(iter(verdicts)))
        found, question = self.consult(replace(request, query=query), facts, verdicts[query]), readings[query]
        values = values_asked(question, found.verdict, self._solver.wording)
        notes = [f"This is read as the query {query}.", *found.notes]
        if self._english and found.verdict.answer == "no" and (unread := self._unread(query, facts)):
            found = replace(found, verdict=replace(found.verdict, answer="unknown"))
            notes.append(f"It rests on {unread}, which nothing reads from English. Derive that from the reading.")
        return replace(found, question=question, values=values, notes=tuple(notes))

    def _unread(self, query: str, facts: Sequence[Fact]) -> str:
        """The user's inputs that nothing states or derives, if every way to the query needs one of them."""
        goal = self._solver.goal(query).signature
        needs = {
            rule: {used for used, plain in rule.uses() if plain}
            for rule in self._solver.program.needed_for([goal]).rules
        }
        known = {signature_of(fact.atom) for fact in (*self._own.facts, *facts)}.union(self._shipped.signatures)
        inputs = {each.pattern.signature for each in inputs_of(self._own)} & {goal}.union(*needs.values())
        unread = inputs.difference(known, *(rule.defines for rule in needs))
        blocked, size = set(unread), 0
        while size < (size := len(blocked)):
            derivable = known.union(*(rule.defines for rule, used in needs.items() if not used & blocked))
            blocked.update(*(rule.defines - derivable for rule in needs))
        return " and ".join(map(spelt, sorted(unread))) * (goal in blocked)

    def _atoms(self, facts: Sequence[Fact]) -> Iterator[str]:
        """Those that have what a question may name, the user's own first."""
        first = next(self._solver.answer_sets(facts), None)
        yield from sorted(atom for atom in (first.atoms if first else ()) if signature_of(atom) in self._predicates)
        yield from (fact.atom for fact in (*self._own.facts, *facts))
        heads = (part for rule in self._own.rules for head in rule.heads for part in head.terms[0].walk())
        yield from (f"named({part})" for part in heads if part.kind == "constant")

    def _assuming(self, found: Consulted, facts: Sequence[Fact], most: int) -> Consulted:
        def noting(note: str) -> Consulted:
            return replace(found, notes=(*found.notes, note))

        if found.verdict.answer == "yes":
            return noting("It holds already, so nothing need be assumed.")
        goal = self._solver.goal(found.query)
        declared = self._assumable(goal.signature)
        if not declared.inputs:
            return noting("No declared input bears on this query. Say what may be assumed with %! input.")
        search = Abduction(self._solver, facts, declared, self._own, None if goal.name == "violation" else _VIOLATION)
        ranked = search.best(found.query, most)
        notes = ["The search for assumptions was cut short, so there may be others."] * search.cut_short
        if not ranked:
            inputs = ", ".join(dict.fromkeys(spelt(each.pattern.signature) for each in declared.inputs))
            return noting(notes[0] if notes else f"Nothing that may be assumed would make it hold. Tried: {inputs}.")
        where = "some answer sets only" if found.verdict.matches else "no answer set"
        notes.insert(0, f"With nothing assumed, it holds in {where}.")
        return Consulted(ranked[0][1], found.query, tuple(notes), hypotheses=tuple(each for each, _ in ranked))

    def _assumable(self, goal: Signature) -> Properties:
        """The user's inputs that bear on the goal or on a constraint, or if there are none, the theories'."""
        program = self._solver.program
        beneath = {goal, *program.needed_for([goal]).signatures}
        own = any(each.pattern.signature in beneath for each in inputs_of(self._own))
        theories = () if own or self._english else shipped(files_in("theories"), self._own).annotations
        notes = (*theories, *self._own.annotations)
        declared = read_properties(replace(self._own, annotations=tuple(n for n in notes if n.keyword in _DECLARING)))
        if own:
            beneath |= program.reach([_VIOLATION.signature])
            beneath |= program.reach(used for condition in declared.excluded for used in condition.reads)
        inputs = (each for each in declared.inputs if each.pattern.signature in beneath)
        return replace(
            declared, inputs=[each for each in inputs if own or each.pattern.signature not in _NEVER_ASSUMED]
        )

    def _listing(self, found: Consulted, facts: Sequence[Fact], most: int) -> Consulted:
        """One more answer set is fetched than is listed, to tell whether there are more."""
        sets = list(islice(self._solver.answer_sets(facts), most + 1))
        if not sets:
            return replace(found, verdict=Verdict("unknown", self._solver.contradiction(facts), consistent=False))
        shown = [self._shown(each) for each in sets]
        alike = len(set(shown)) < len(shown)
        telling = [atoms | each.atoms if alike else atoms for atoms, each in zip(shown, sets, strict=True)]
        common = frozenset.intersection(*telling)
        goal = self._solver.goal(found.query) if found.query else None
        models = (
            Model(
                tuple(sorted(atoms | differs)),
                tuple(sorted(differs)),
                tuple(sorted(atom for atom in each.atoms if goal and bindings(goal, atom) is not None)),
                _proof_of(each, sorted(differs & each.atoms)),
            )
            for each, atoms, differs in zip(sets[:most], shown, (atoms - common for atoms in telling), strict=False)
        )
        count = f"are {len(sets):,} answer sets" if sets[1:] else "is one answer set"
        note = "There are more answer sets than are listed." if sets[most:] else f"There {count}."
        return replace(found, models=tuple(sorted(models, key=lambda model: model.differs)), notes=(*found.notes, note))

    def _shown(self, answer_set: AnswerSet) -> frozenset[str]:
        """What the user's `#show` names, or else the atoms of the user's predicates."""
        shown = answer_set.shown
        if self._own.shown is not None:
            return frozenset(shown)
        return frozenset(atom for atom in shown if atom not in answer_set or signature_of(atom) in self._predicates)

    @cached_property
    def _predicates(self) -> set[Signature]:
        stated = (signature_of(fact.atom) for fact in self._own.facts)
        declared = (each.pattern.signature for each in inputs_of(self._own))
        return {*stated, *declared, *(signature for rule in self._own.rules for signature in rule.defines)}

    @cached_property
    def _shipped(self) -> Program:
        own = set(self._own.rules)
        return Program(tuple(rule for rule in self._solver.program.rules if rule not in own))

    @cached_property
    def _wordings(self) -> dict[Statement, str]:
        return wordings_in(self._own, {*self._shipped.signatures, *_OURS})


def _proof_of(answer_set: AnswerSet, atoms: Iterable[str]) -> Proof:
    builder = ProofBuilder(answer_set)
    for atom in atoms:
        builder.prove(atom)
    return tuple(builder.steps)
