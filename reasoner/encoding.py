"""A program as the solver gets it: the rules themselves, and beside each the records that prove its head."""

import math
from bisect import bisect_left
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property
from itertools import accumulate, starmap
from typing import Literal as OneOf

from reasoner.facts import Fact, Kind
from reasoner.grounding import Sequel
from reasoner.program import Program
from reasoner.records import Fields, Record
from reasoner.selection import Selection
from reasoner.syntax import (
    Aggregate,
    Conditional,
    Element,
    Literal,
    Namer,
    Premise,
    Rule,
    Signature,
    Simple,
    Term,
    any_offered,
    outer_terms,
    spell,
    spell_condition,
    variables,
)

FALSE = "#false"
SHOWN = "#show "
NOTHING_ELSE = "not #more "
BUT_FOR_RECURSION = ", but for what depends on this rule"
Mode = OneOf["plain", "bare", "renamed", "cases", "relaxed"]


@dataclass(frozen=True, slots=True)
class Group:
    """An aggregate or a conditional premise of a rule. `guards` and `closure` are formats over the rule's record."""

    number: int
    premise: Aggregate | Conditional
    guards: tuple[tuple[str, str], ...]
    closure: str


@dataclass(frozen=True, slots=True)
class Pattern:
    """How to read one kind of record. `premises` has a line for each, and absences start with `not`.

    The first `shared` fields are the rule's global variables, which tie it to the records of its groups' members.
    With groups, or as a last resort, it has a `stratum`: lower than that of any rule that depends on it one way.
    """

    number: int
    rule: Rule
    kind: Kind
    head: str
    premises: str
    slots: tuple[int, ...] = ()
    groups: tuple[Group, ...] = ()
    shared: int = 0
    last_resort: bool = False
    stratum: float = 0


@dataclass(frozen=True, slots=True)
class Member:
    """How to read a record of one element of a group. `terms` has a line for each."""

    group: int
    shared: int
    terms: str
    premises: str


@dataclass
class Encoding:
    """`plain` keeps the program's answer sets. `bare` does too, but leaves out the records.

    `renamed` is `bare` with classical negation as an ordinary name.

    `cases` runs many sets of facts in one grounding. Every atom gets the case as a hidden first argument, so cases
    can't meet, and a choice rule picks the case that an answer set shows. It needs a deterministic program.

    `relaxed` finds out why there is no answer set. Constraints become costs that derive `#false`, and classical
    negation becomes an ordinary name.

    With `goals`, the names of predicates, an answer set has just the atoms that their proofs could cite.

    A choice rule for one of the `inputs` only says which atoms there are: `{ p(X) } :- q(X).` becomes
    `#external p(X) : q(X).`
    """

    program: Program
    mode: Mode = "plain"
    goals: Collection[str] = ()
    inputs: Collection[str] = ()
    selection: Selection | None = None
    patterns: dict[str, Pattern] = field(default_factory=dict)
    members: dict[str, Member] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self._preamble = ["#show."]
        self._scope: list[str] = []
        self._picked: list[str] = []
        if self.mode == "cases":
            self._preamble.append("{ _pick(Case) : _case(Case) } = 1. #show (_record,0,_field,Case) : _pick(Case).")
            self._scope, self._picked = ["_case(_Case)"], ["_pick(_Case)"]
        self._selection = self.selection or Selection(self.program.rules)
        self._first_numbers = list(accumulate(map(_most_records, self.program.rules), initial=0))
        self._text = cache(self._encode)

    def _rules_for(self, atoms: Collection[str], proofs: bool) -> tuple[str, Callable[[str], bool]]:
        """The rules, and whether they read an atom. Without `proofs`, an answer set shows just the goals' atoms."""
        if not self.goals:
            return "\n".join([*self._preamble, *map(self._text, self._selection.usable(atoms)), ""]), bool
        relevance = self._selection.relevant(atoms, self.goals)
        if not proofs:
            return "\n".join([self._showing, *[self._text(at, False) for at in relevance.rules], ""]), relevance.reads
        return "\n".join([*self._preamble, *starmap(self._text, relevance.rules.items()), ""]), relevance.reads

    @cached_property
    def _showing(self) -> str:
        """All the cases share one answer set."""
        goals = sorted(signature for signature in self.program.signatures if signature[0] in self.goals)
        shown = (f"#show {name}/{arity + len(self._scope)}." for name, arity in goals)
        return " ".join(["#show.", *shown, *["_pick(Case) :- _case(Case)."] * len(self._scope)])

    def prepare(self, records: Iterable[Record]) -> None:
        """Make sure that these records can be read, wherever they were grounded."""
        for record in records:
            if record[0] not in self.patterns:
                self._text(bisect_left(self._first_numbers, int(record[0])) - 1)

    def _encode(self, index: int, cited: bool = True) -> str:
        """A rule is encoded when it is first needed. Its records' numbers don't depend on when that is."""
        rule = self.program.rules[index]
        self._lines: list[str] = []
        self._count = self._first_numbers[index]
        self._add_rule(rule)
        if cited and self.mode not in ("bare", "renamed"):
            self._add_records(rule)
        return "\n".join(self._lines)

    def _add_records(self, rule: Rule) -> None:
        if rule.kind == "disjunction":
            self._add_disjuncts(rule)
        elif rule.kind in ("normal", "choice", "show") or (rule.kind == "constraint" and self.mode == "relaxed"):
            self._add_pattern(rule, rule.heads[0].terms[0] if rule.heads else None, rule.body)

    def with_cases(self, cases: Sequence[Sequence[Fact]], *, proofs: bool = True) -> str:
        """The rules, each case's facts, and for all of them the program's own."""

        def scoped(facts: Iterable[Fact], case: str) -> list[str]:
            opening = f"({case},"
            atoms = (atom for atom, _, _ in facts if reads(atom))
            return [atom.replace("(", opening, 1) if atom[-1] == ")" else f"{atom}({case})" for atom in atoms]

        stated = [fact.atom for facts in (self.program.facts, *cases) for fact in facts]
        rules, reads = self._rules_for(stated, proofs)
        shared = [f"{atom} :- _case(_Case)" for atom in scoped(self.program.facts, "_Case")]
        own = [atom for case, facts in enumerate(cases) for atom in scoped(facts, str(case))]
        return ".".join([f"{rules}_case(0..{len(cases) - 1})", *shared, *own, ""])

    def with_facts(self, atoms: Collection[str], options: Sequence[str] = (), *, proofs: bool = True) -> str:
        """Each of the `options` holds where `_pick` does of its index."""
        picked = [f"{self._name(atom)} :- _pick({index}).\n" for index, atom in enumerate(options)]
        rules, reads = self._rules_for([*atoms, *options], proofs)
        return "".join([rules, *[f"{self._name(atom)}.\n" for atom in atoms if reads(atom)], *picked])

    def in_stages(self, atoms: Collection[str]) -> tuple[str, Sequel | None]:
        """The text for these facts. With goals, the records follow as a sequel, which leaves out most of them."""
        if not self.goals:
            return self.with_facts(atoms), None
        relevance = self._selection.relevant(atoms, self.goals)

        def records(has_atoms: Callable[[Signature], bool]) -> str:
            cited = self._selection.cited(relevance, self.goals, has_atoms)
            return "".join([self._text(index).removeprefix(self._text(index, False)) for index in cited])

        rules = [self._text(index, False) for index in relevance.rules]
        facts = [f"{self._name(atom)}." for atom in atoms if relevance.reads(atom)]
        return "\n".join([*self._preamble, *rules, *facts]), records

    def every_rule(self) -> str:
        """The rules alone, whether or not any fact could make them fire."""
        return "\n".join(map(self._text, range(len(self.program.rules))))

    def _name(self, name: str) -> str:
        return f"_not_{name[1:]}" if self.mode in ("relaxed", "renamed") and name[0] == "-" else name

    def _atom(self, atom: Term) -> str:
        case = ["_Case"] if self._scope else []
        return Term("function", self._name(atom.name)).spell([*case, *map(str, atom.arguments)])

    def _spell(self, premises: Iterable[Premise]) -> list[str]:
        return [spell(premise, self._atom) for premise in premises]

    def _add_rule(self, rule: Rule) -> None:
        body = self._spell(rule.body)
        if not any(isinstance(premise, Literal) and not premise.sign for premise in rule.body):
            body += self._scope
        if self.mode == "relaxed" and rule.kind == "disjunction":
            body += self._spell([any_offered(rule.heads, "not not ")])
        joined = "; ".join(body) or "#true"
        if rule.kind == "normal":
            self._lines.append(f"{self._atom(rule.heads[0].terms[0])} :- {joined}.")
        elif rule.kind == "choice" and rule.heads[0].terms[0].name in self.inputs:
            self._lines.append(f"#external {self._atom(rule.heads[0].terms[0])} : {joined}.")
        elif rule.kind == "choice":
            self._lines.append(f"{{ {self._atom(rule.heads[0].terms[0])} }} :- {joined}.")
        elif rule.kind == "disjunction":
            heads = (
                f"{self._atom(head.terms[0])} : {spell_condition(head.condition, self._atom)}" for head in rule.heads
            )
            self._lines.append(f"{'; '.join(head.removesuffix(' : #true') for head in heads)} :- {joined}.")
        elif rule.kind == "constraint" and self.mode == "relaxed":
            self._lines.append(
                f":~ {joined}. [1,{','.join(map(str, [self._count, *variables(outer_terms(rule.body))]))}]"
            )
        elif rule.kind == "constraint":
            self._lines.append(f":- {'; '.join([joined, *self._picked])}.")
        elif rule.kind == "cost" and self.mode != "relaxed":
            weight, *rest = rule.heads[0].terms
            self._lines.append(f":~ {joined}. [{weight}@{','.join(map(str, rest))}]")

    def _add_disjuncts(self, rule: Rule) -> None:
        """A disjunct is supported where its rivals are false. Only in a head cycle is it taken without that."""
        exact = not any(head.condition or "interval" in {t.kind for t in head.terms[0].walk()} for head in rule.heads)
        for head in rule.heads:
            self._add_pattern(rule, head.terms[0], (*rule.body, *head.condition), last_resort=True)
            if exact:
                rivals = [Literal("not ", other.terms[0]) for other in rule.heads if other != head]
                self._add_pattern(rule, head.terms[0], (*rule.body, *rivals))

    def _add_pattern(
        self, rule: Rule, head: Term | None, written: Iterable[Premise], last_resort: bool = False
    ) -> None:
        namer = Namer("_Any")
        body = named_body(written, namer)
        ranges: list[Simple] = []
        heads = [namer.term(head, ranges)] if head else []
        body += ranges
        shared = variables([*heads, *outer_terms(body)])
        fields = self._fields(shared)
        condition = self._spell(body)
        chosen = rule.kind in ("choice", "disjunction")
        groups = []
        if nested := [premise for premise in body if isinstance(premise, Aggregate | Conditional)]:
            fired = self._atom(Term("function", f"_fired{fields.number}", tuple(shared)))
            self._lines.append(f"{fired} :- {'; '.join([*condition, *self._scope])}.")
            condition = [fired]
            groups = [self._add_group(premise, fields, shared, fired) for premise in nested]
        self.patterns[str(fields.number)] = Pattern(
            fields.number,
            rule,
            "assumed" if chosen or rule.assumed else "rule" if rule.body else "fact",
            (SHOWN if rule.kind == "show" else "") + fields.format(heads[0]) if heads else FALSE,
            _premises(body, fields),
            tuple(fields.place(Term("variable", slot.variable)) for slot in rule.text.slots) if rule.text else (),
            tuple(groups),
            len(shared),
            last_resort,
            (len(self.program.reach(rule.defines)) or math.inf) if groups or last_resort else 0,
        )
        self._lines.append(fields.show([*condition, *(map(self._atom, heads) if chosen else ()), *self._picked]))

    def _add_group(self, premise: Aggregate | Conditional, owner: Fields, shared: list[Term], fired: str) -> Group:
        number = self._fields(()).number
        if isinstance(premise, Aggregate):
            elements, guards = premise.elements, premise.guards
        else:
            elements, guards = (Element((), (*premise.condition, premise.literal)),), ()
        for element in elements:
            namer = Namer("_Some")
            condition = namer.parts(element.condition)
            terms = [namer.term(term, condition) for term in element.terms]
            fields = self._fields(shared)
            spelt = "\n".join(map(fields.format, terms))
            self.members[str(fields.number)] = Member(number, len(shared), spelt, _premises(condition, fields))
            self._lines.append(fields.show([fired, *self._spell(condition), *self._picked]))
        spelt_guards = tuple((operator, owner.format(term)) for operator, term in guards)
        return Group(number, premise, spelt_guards, NOTHING_ELSE + owner.format_premise(premise))

    def _fields(self, terms: Iterable[Term]) -> Fields:
        self._count += 1
        return Fields(self._count, terms)


def _most_records(rule: Rule) -> int:
    groups = sum(1 + len(premise.elements) if isinstance(premise, Aggregate) else 2 for premise in rule.body)
    return (1 + 2 * len(rule.heads)) * (1 + groups)


def named_body(body: Iterable[Premise], namer: Namer) -> list[Premise]:
    """A rule's body, with a variable for each `_` and interval outside its aggregates' braces."""
    named: list[Premise] = []
    for premise in body:
        if isinstance(premise, Aggregate):
            ranges: list[Simple] = []
            guards = tuple((operator, namer.term(term, ranges)) for operator, term in premise.guards)
            named += [*ranges, Aggregate(premise.sign, premise.function, premise.elements, guards)]
        else:
            named += [premise] if isinstance(premise, Conditional) else namer.parts([premise])
    return named


def _premises(body: Iterable[Premise], fields: Fields) -> str:
    return "\n".join(part.sign + fields.format(part.atom) for part in body if isinstance(part, Literal))
