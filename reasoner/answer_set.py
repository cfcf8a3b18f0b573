"""One answer set, read from the solver's records, and the proofs of its atoms."""

from collections.abc import Callable, Container, Iterator, Mapping
from functools import cache, cached_property

from reasoner.encoding import NOTHING_ELSE, SHOWN, Encoding, Pattern
from reasoner.facts import Fact
from reasoner.proof import Proof, Step
from reasoner.records import Record
from reasoner.shortest import Derivation, premises_of, shortest_derivations
from reasoner.syntax import Rule
from reasoner.wording import Filler, Wording, sentence, split_term


class Reading:
    """What all the answer sets of one encoding share: its patterns, and for each the text, source and axiom."""

    def __init__(self, encoding: Encoding, wording: Wording) -> None:
        self.encoding = encoding
        self.wording = wording
        self.voice = cache(self._voice)

    def _voice(self, number: int) -> tuple[Filler | None, str, str]:
        pattern = self.encoding.patterns[str(number)]
        rule = pattern.rule
        filler = self.wording.filler(rule.text, pattern.slots) if rule.text else None
        return filler, rule.source, rule.axiom.id if rule.axiom else ""


class AnswerSet:
    def __init__(self, reading: Reading, records: list[Record], facts: Mapping[str, Fact]) -> None:
        self.reading = reading
        self.facts = facts
        self._records = records
        patterns = reading.encoding.patterns
        derived: dict[str, Derivation] = {}
        for record in records:
            pattern = patterns.get(record[0])
            if pattern is None or pattern.groups or (head := pattern.head.format(*record)) in derived:
                derived = shortest_derivations(records, patterns, reading.encoding.members, facts)
                break
            if head not in facts:  # While each atom has one derivation, there is nothing to choose between.
                derived[head] = pattern, record, premises_of(pattern, record)
        self.derived = derived

    def __contains__(self, atom: str) -> bool:
        return atom in self.derived or atom in self.facts

    @cached_property
    def atoms(self) -> frozenset[str]:
        return frozenset(atom for atom in (*self.facts, *self.derived) if atom[0] != "#")

    def arguments(self, predicate: str) -> list[str]:
        """The terms that a predicate of one argument holds of."""
        opening = f"{predicate}("
        found = [split_term(atom)[1] for atom in (*self.derived, *self.facts) if atom.startswith(opening)]
        return sorted([terms[0] for terms in found if len(terms) == 1])

    def instances(self, wanted: Callable[[Rule], bool]) -> frozenset[object]:
        """The instances of some rules that fire in it. Those of another answer set of the program can be compared."""
        patterns = self.reading.encoding.patterns
        return frozenset(tuple(r) for r in self._records if r[0] in patterns and wanted(patterns[r[0]].rule))

    def without(self, instances: Container[object]) -> "AnswerSet":
        """The same, less what only these instances derive. No other rule may read what they derive."""
        return AnswerSet(self.reading, [r for r in self._records if tuple(r) not in instances], self.facts)

    @property
    def shown(self) -> list[str]:
        """What clingo would print for this answer set."""
        signatures = self.reading.encoding.program.shown
        terms = {atom.removeprefix(SHOWN) for atom in self.derived if atom.startswith(SHOWN)}
        for atom in self.atoms:
            name, arguments = split_term(atom)
            if signatures is None or (name, len(arguments)) in signatures:
                terms.add(atom)
        return sorted(terms)

    def proof(self, atom: str) -> Proof:
        """A shortest proof of an atom that holds."""
        builder = ProofBuilder(self)
        builder.prove(atom)
        return tuple(builder.steps)


class ProofBuilder:
    """Lays proofs out as one list in which each step stands once. It doesn't recurse, so depth has no limit."""

    def __init__(self, answer_set: AnswerSet) -> None:
        self.answer_set = answer_set
        self.steps: list[Step] = []
        self.index: dict[str, int] = {}

    def add(self, key: str, step: Step) -> int:
        at = self.index[key] = len(self.steps)
        self.steps.append(step)
        return at

    def prove(self, goal: str) -> int:
        steps, index = self.steps, self.index
        derived, facts, reading = self.answer_set.derived, self.answer_set.facts, self.answer_set.reading
        statement = reading.wording.statement
        if goal not in derived and goal not in facts:
            raise KeyError(goal)
        top: list[int] = []
        stack: list[tuple[str, Iterator[str], list[int]]] = [("", iter([goal]), top)]
        while True:
            atom, remaining, cited = stack[-1]
            for premise in remaining:
                if premise in index:
                    cited.append(index[premise])
                    continue
                if premise in derived:
                    stack.append((premise, iter(derived[premise][2]), []))
                    break
                cited.append(index.setdefault(premise, len(steps)))
                if fact := facts.get(premise):
                    text = reading.wording.assumption(premise) if fact.kind == "assumed" else statement(premise)
                    steps.append(Step(premise, fact.kind, text, fact.source))
                else:
                    steps.append(self._absence(premise, derived[atom][0]))
            else:
                if not atom:
                    return top[0]
                stack.pop()
                pattern, record, _ = derived[atom]
                filler, source, axiom = reading.voice(pattern.number)
                text = sentence(filler(record)) if filler else self._bare(atom, pattern)
                stack[-1][2].append(index.setdefault(atom, len(steps)))
                steps.append(Step(atom, pattern.kind, text, source, tuple(cited), axiom))

    def _bare(self, atom: str, pattern: Pattern) -> str:
        rule = pattern.rule
        if pattern.kind == "fact":
            return self.answer_set.reading.wording.statement(atom)
        if rule.kind == "constraint":
            return f"This is forbidden by: {rule.written}"
        if claim := self.answer_set.reading.wording.claim(atom):
            return claim
        return f"{atom} {'follows from' if pattern.kind == 'rule' else 'is assumed by'}: {rule.written}"

    def _absence(self, premise: str, user: Pattern) -> Step:
        reading = self.answer_set.reading
        source = reading.voice(user.number)[1]
        if premise.startswith(NOTHING_ELSE):
            group = premise.removeprefix(NOTHING_ELSE)
            return Step(group, "absent", f"Nothing else counts in: {group}", source)
        atom = premise.removeprefix("not ")
        if atom.startswith("not "):
            return Step(atom, "absent", f"It is not so that {atom[4:]} fails.", source)
        return Step(atom, "absent", reading.wording.absence(atom), source)
