"""Why an atom is false: the rules that come nearest to deriving it, and the premise that fails in each.

The solver finds them. It gets the answer set as facts, and for each rule some probes: the body less one premise, and
each beginning of the body. The probe with the most premises that still holds names the one that doesn't.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from reasoner.answer_set import AnswerSet, ProofBuilder
from reasoner.encoding import named_body
from reasoner.errors import InputError
from reasoner.grounding import Grounding, evaluate
from reasoner.proof import Miss, Proof, Step
from reasoner.query import bindings
from reasoner.records import Fields, Record
from reasoner.syntax import (
    ANONYMOUS,
    Aggregate,
    Comparison,
    Literal,
    Namer,
    Premise,
    Rule,
    Simple,
    Term,
    outer_terms,
    simple_parts,
    spell,
    variables,
)
from reasoner.wording import split_term

NEAREST = 3
DEPTH = 5


@dataclass(frozen=True)
class _Probe:
    target: Term
    rule: Rule
    held: list[Premise]
    failed: list[Premise]
    unmet: int
    fields: Fields


def why_not(answer_set: AnswerSet, atom: str | Term) -> tuple[Proof, tuple[Miss, ...]]:
    """The atom is ground, or a term with variables that nothing matches."""
    if isinstance(atom, str):
        name, arguments = split_term(atom)
        goal = Term("function", name, tuple(Term("constant", argument) for argument in arguments))
    else:
        goal = _filled(atom, Fields(0, ()), [])
    facts = "".join(f"{held}.\n" for held in answer_set.atoms)
    nearest: dict[str, list[tuple[_Probe, Record]]] = {}
    targets = [goal]
    for _ in range(DEPTH):
        found = _nearest(answer_set.reading.encoding.program.rules, targets, facts)
        nearest |= {str(target): found.get(target, []) for target in targets}
        lacking = (_failed_atom(*hit, negated=False) for hits in found.values() for hit in hits)
        targets = list({str(term): term for term in lacking if term and str(term) not in nearest}.values())
    report = _Report(ProofBuilder(answer_set), nearest)
    report.absent(str(goal), "the query")
    return tuple(report.builder.steps), tuple(report.misses)


def _nearest(rules: tuple[Rule, ...], targets: list[Term], facts: str) -> dict[Term, list[tuple[_Probe, Record]]]:
    probes: list[_Probe] = []
    for target in targets:
        for rule in rules:
            for held, failed, unmet in _trials(rule, target) if target.signature in rule.defines else ():
                fields = Fields(len(probes), variables(outer_terms(held)))
                probes.append(_Probe(target, rule, held, failed, unmet, fields))
    if not probes:
        return {}
    shows = "\n".join(probe.fields.show(map(spell, probe.held)) for probe in probes)
    hits = [(probes[int(record[0])], record) for record in Grounding(f"#show.\n{facts}{shows}").first() or []]
    best: dict[Term, dict[str, tuple[_Probe, Record]]] = {}
    for probe, record in sorted(hits, key=lambda hit: (hit[0].unmet, -len(hit[0].held), int(hit[1][0]), hit[1])):
        best.setdefault(probe.target, {}).setdefault(str(probe.rule.position), (probe, record))
    return {target: list(by_rule.values())[:NEAREST] for target, by_rule in best.items()}


def _trials(rule: Rule, target: Term) -> Iterator[tuple[list[Premise], list[Premise], int]]:
    """The premises to try, what fails if no longer trial holds, and how many are left out.

    What fails is one premise, but for those that bind a variable only between them, as `0 < X, X < 9` do.
    """
    sought = target.rewrite(lambda part: Term("variable", f"_Sought{part}") if part in variables([part]) else None)
    for head in rule.heads:
        namer = Namer("_Any")
        links: list[Simple] = []
        if not _unify(namer.term(head.terms[0], links), sought, links, namer):
            continue
        body = named_body((*rule.body, *head.condition), namer)
        fit, late = _in_order([*links], set())
        bound = set(variables(outer_terms(fit)))
        ordered, rest = _in_order([*body, *late], bound)
        yield [*fit, *ordered, *rest], [], 0
        for index, premise in enumerate(ordered):
            yield [*fit, *ordered[:index]], [premise], len(ordered) + len(rest) - index
            others, unready = _in_order([*ordered[:index], *ordered[index + 1 :]], bound)
            if not unready and not rest and premise not in late and _may_be_left_out(premise, others, bound):
                yield [*fit, *others], [premise], 1
        if rest:
            yield [*fit, *ordered], rest, len(rest)


def _unify(head: Term, target: Term, links: list[Simple], namer: Namer) -> bool:
    """Add the equations under which the head is the target, in which `_` is anything that has a value."""
    if target == ANONYMOUS and all(part.kind != "operation" for part in head.walk()):
        return True
    if head.kind == target.kind == "function":
        pairs = zip(head.arguments, target.arguments, strict=False)
        return head.signature == target.signature and all(_unify(*pair, links, namer) for pair in pairs)
    links.append(Comparison(Term("operation", "{} = {}", (head, namer.term(target, links)))))
    return True


def _in_order(premises: list[Premise], known: set[Term]) -> tuple[list[Premise], list[Premise]]:
    """The premises in an order in which every beginning is safe, and those that fit in no such order."""
    ordered, left, bound = [], list(premises), set(known)
    shared = set(variables(outer_terms(premises))) | bound
    while ready := next((premise for premise in left if _is_ready(premise, bound, shared)), None):
        ordered.append(ready)
        left.remove(ready)
        bound.update(variables(outer_terms([ready])))
    return ordered, left


def _is_ready(premise: Premise, bound: set[Term], shared: set[Term]) -> bool:
    def known(term: Term) -> bool:
        return bound.issuperset(variables([term]))

    def matchable(term: Term) -> bool:
        if term.kind == "function":
            return all(map(matchable, term.arguments))
        if term.name == "-({})" and term.arguments[0].kind == "function":
            return matchable(term.arguments[0])
        return known(term) or _is_linear(term)

    if isinstance(premise, Literal):
        return known(premise.atom) if premise.sign else matchable(premise.atom)
    if isinstance(premise, Comparison):
        sides = premise.test.arguments
        given = (known(side) and ANONYMOUS not in side.walk() for side in sides)
        assigns = premise.test.name.replace(" ", "") == "{}={}" and any(given)
        return all(map(matchable if assigns else known, sides))
    if not bound.issuperset(shared.intersection(_inner_variables(premise))):
        return False
    assigns = isinstance(premise, Aggregate) and not premise.sign and [test for test, _ in premise.guards] == ["="]
    return all(map(matchable if assigns else known, outer_terms([premise])))


def _is_linear(term: Term) -> bool:
    """Whether it is one variable times and plus numbers, which clingo solves for the variable."""
    if term.kind == "operation" and term.name in ("-({})", "({}+{})", "({}-{})", "({}*{})"):
        unknown = [side for side in term.arguments if variables([side]) or ANONYMOUS in side.walk()]
        vanishes = "*" in term.name and any(_value(side).name == "0" for side in term.arguments if side not in unknown)
        return len(unknown) == 1 and not vanishes and _is_linear(unknown[0])
    return term.kind == "variable"


def _inner_variables(premise: Premise) -> list[Term]:
    counted = [term for element in premise.elements for term in element.terms] if isinstance(premise, Aggregate) else []
    return variables([*counted, *outer_terms(simple_parts(premise))])


def _may_be_left_out(premise: Premise, others: list[Premise], bound: set[Term]) -> bool:
    """Not if that would turn a variable inside another premise's braces from global to local."""
    lost = set(variables(outer_terms([premise]))) - bound - set(variables(outer_terms(others)))
    return not any(lost.intersection(_inner_variables(other)) for other in others)


def _value(term: Term) -> Term:
    """A ground term with its arithmetic done, or as it is where it has no value."""
    try:
        return Term("constant", evaluate(str(term)))
    except InputError:
        return term


def _filled(atom: Term, fields: Fields, record: Record) -> Term:
    """The atom with the record's values. A variable without one is `_`, unless it ties two places together."""
    unknown = Counter(part for part in atom.walk() if part.kind == "variable" and part not in fields.places)

    def fill(term: Term) -> Term | None:
        if term.kind == "operation":
            filled = term.rewrite_arguments(fill)
            return filled if any(part.kind == "variable" for part in filled.walk()) else _value(filled)
        if term in fields.places:
            return Term("constant", record[fields.places[term]])
        if term.kind != "variable":
            return None
        return ANONYMOUS if unknown[term] == 1 else Term("variable", term.name.removeprefix("_Sought"))

    return atom.rewrite(fill)


def _failed_atom(probe: _Probe, record: Record, *, negated: bool) -> Term | None:
    """The atom of the failed premise, if that is one literal of this sign whose arithmetic has a value."""
    failed = probe.failed[0] if len(probe.failed) == 1 else None
    if not isinstance(failed, Literal) or (failed.sign == "not ") != negated:
        return None
    atom = _filled(failed.atom, probe.fields, record)
    sums = (term for term in atom.walk() if term.kind == "operation")
    return atom if all(any(part.kind == "variable" for part in term.walk()) for term in sums) else None


class _Report:
    """The false atom is an `absent` step. Its premises are what its nearest rules lack, or what stands in their way."""

    def __init__(self, builder: ProofBuilder, nearest: dict[str, list[tuple[_Probe, Record]]]) -> None:
        self.builder = builder
        self.nearest = nearest
        self.misses: list[Miss] = []
        self.entered: set[str] = set()

    def absent(self, atom: str, source: str) -> int | None:
        hits = self.nearest.get(atom, [])
        if atom in self.entered or (not hits and f"not {atom}" in self.builder.index):
            return self.builder.index.get(f"not {atom}")  # None where it waits on itself.
        self.entered.add(atom)
        misses = [self._miss(atom, *hit) for hit in hits]
        self.misses += misses
        reasons = [self._reason(miss, *hit) for miss, hit in zip(misses, hits, strict=True)]
        text = self.builder.answer_set.reading.wording.absence(atom)
        if misses:
            need = f"needs {misses[0].failed}" if misses[0].failed else "allows it, but it isn't chosen"
            text, source = f"{text} The nearest rule {need}.", misses[0].source
        premises = tuple(dict.fromkeys(reason for reason in reasons if reason is not None))
        return self.builder.add(f"not {atom}", Step(atom, "absent", text, source, premises))

    def _miss(self, atom: str, probe: _Probe, record: Record) -> Miss:
        def spelt(premise: Premise) -> str:
            if isinstance(premise, Literal):
                return f"{premise.sign}{_filled(premise.atom, probe.fields, record)}"
            return probe.fields.format_premise(premise).format(*record)

        rule = probe.rule
        held = tuple(spelt(premise) for premise in probe.held if isinstance(premise, Literal))
        failed = "; ".join(map(spelt, probe.failed))
        return Miss(atom, rule.written, rule.source, rule.axiom.id if rule.axiom else "", held, failed)

    def _reason(self, miss: Miss, probe: _Probe, record: Record) -> int | None:
        if lacking := _failed_atom(probe, record, negated=False):
            return self.absent(str(lacking), miss.source)
        if forbidden := _failed_atom(probe, record, negated=True):
            return self.builder.prove(self._obstacle(forbidden))
        if not miss.failed:
            return None
        key, step = f"not {miss.failed}", Step(miss.failed, "absent", f"{miss.failed} is false.", miss.source)
        return self.builder.index[key] if key in self.builder.index else self.builder.add(key, step)

    def _obstacle(self, pattern: Term) -> str:
        """An atom that holds, and that a failed `not` forbids."""
        if ANONYMOUS not in pattern.walk():
            return str(pattern)
        return min(atom for atom in self.builder.answer_set.atoms if bindings(pattern, atom) is not None)
