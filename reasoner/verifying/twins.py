"""The rules and a mutant of them in one program, so that the solver can look for a story that tells them apart.

The rules are grounded once. A mutant adds a copy of just the predicates that depend on the changed rule:

    sad(A) :- lost(A), cares(A).     gains     _m1_sad(A) :- lost(A).
    cries(A) :- sad(A).                        _m1_cries(A) :- _m1_sad(A).
                                               _m1_differs :- lost(A), not sad(A).
                                               _m1_differs :- lost(A), cares(A), not _m1_sad(A).

Properties, constraints and exclusions derive atoms here, and so they are copied like any other rule.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from itertools import count

from reasoner.errors import Position
from reasoner.lint.vocabulary import signature_of
from reasoner.syntax import Aggregate, Conditional, Element, Literal, Premise, Rule, Signature, Simple, Term
from reasoner.verifying.choices import Choices, Mark, marking
from reasoner.verifying.subject import Subject

_Copy = Callable[[Term], Term]
_BROKEN, _EXCLUDED, _DIFFERS = (Term("function", name) for name in ("_broken", "_excluded", "_differs"))


@dataclass(frozen=True)
class Marks:
    """`breaks` holds where the mutant seems to break a property, and `differs` where it seems to differ from the rule.

    With `exact`, the two differ on no story that lacks `differs`.
    """

    breaks: Mark
    differs: Mark
    exact: bool


class Twins:
    def __init__(self, subject: Subject, size: int) -> None:
        self._program, found = subject.program, subject.properties
        never = [rule for each in found.never for rule in each.rules]
        self._rules = [
            *(rule for rule in self._program.rules if rule.defines),
            *_gathered([*subject.forbidding, *never], _BROKEN),
            *_gathered([rule for each in found.excluded for rule in each.rules], _EXCLUDED),
        ]
        self._readers: dict[Signature, set[Signature]] = defaultdict(set)
        for rule in self._rules:
            for signature in (*(used for used, _ in rule.uses()), *rule.defines):
                self._readers[signature] |= rule.defines
        self.space = subject.space(size)
        options = self.space.facts
        self._stated: dict[Signature, list[str]] = defaultdict(list)
        for fact in (*options, *(fact.atom for fact in self._program.facts)):
            self._stated[signature_of(fact)].append(fact)
        self.choices = Choices(replace(self._program, rules=tuple(self._rules)), (), options)
        self._numbers = count()

    @contextmanager
    def beside(self, changed: Sequence[Rule]) -> Iterator[Marks]:
        """Let `choices` answer for the mutant too, in which `changed` replace the rules at their position."""
        number, at = next(self._numbers), changed[0].position
        old = [rule for rule in self._rules if rule.position == at]
        new = [rule if rule.defines else _deriving(_own_atom(_BROKEN, at), *rule.body) for rule in changed]
        heads = {signature for rule in new for signature in rule.defines}
        affected = self._downstream(heads)

        def name(text: str) -> str:
            return f"_m{number}_{text.replace('-', '_not_', text[0] == '-')}"

        def copy(atom: Term) -> Term:
            return atom._replace(name=name(atom.name)) if atom.signature in affected else atom

        kept = [rule for rule in self._rules if rule.defines & affected and rule.position != at]
        rules = [_renamed(rule, copy) for rule in (*kept, *new)]
        beneath = self._program.reach(heads) | heads
        loop = [rule for rule in (*kept, *old) if rule.defines & beneath]
        chosen = any(rule.kind != "normal" or rule in self._program.unstratified for rule in loop)
        differs = _DIFFERS._replace(name=name(_DIFFERS.name))
        rules += _other_offers(old, new, differs) if chosen else _gains_and_losses(old, new, differs, copy)
        looped = any(used in affected for rule in (*old, *new) for used, _ in rule.uses())
        marks = Marks(("breaks", number), ("differs", number), not (chosen and looped))
        breaking = [Literal("", copy(_BROKEN)), Literal("not ", copy(_EXCLUDED))]
        breaking += [] if chosen else [Literal("", differs)]  # It follows, as the rules pass, and narrows the search.
        rules.append(marking(_deriving(differs, *breaking), marks.breaks))
        for broken in (_BROKEN, copy(_BROKEN)):  # Where constraints rule out both sides, their difference is none.
            body = Literal("", differs), Literal("not ", broken), Literal("not ", _EXCLUDED)
            rules.append(marking(_deriving(differs, *body), marks.differs))
        stated = {name(fact): fact for signature in sorted(affected) for fact in self._stated.get(signature, ())}
        with self.choices.adding(rules, stated):
            yield marks

    def _downstream(self, signatures: set[Signature]) -> set[Signature]:
        reached = set(signatures)
        while signatures := set().union(*(self._readers.get(each, ()) for each in signatures)) - reached:
            reached |= signatures
        return reached


def _gathered(conditions: Iterable[Rule], atom: Term) -> Iterator[Rule]:
    """Derive the atom where any body holds. Each statement has a step of its own, so that few need copying."""
    steps: dict[Term, None] = {}
    for rule in conditions:
        steps[step := _own_atom(atom, rule.position)] = None
        yield replace(_deriving(step, *rule.body), position=rule.position)
    yield from (_deriving(atom, Literal("", step)) for step in steps)


def _own_atom(atom: Term, at: Position) -> Term:
    return atom._replace(name=f"{atom.name}_{at.file.encode(errors='replace').hex()}_{at.line}_{at.column}")


def _gains_and_losses(old: Sequence[Rule], new: Sequence[Rule], differs: Term, copy: _Copy) -> Iterator[Rule]:
    """The new rule gives an atom that the rules lack, or the old one gives an atom that the copy lacks.

    Nothing is lost by dropping a premise from a plain body, and the solver would be slow to prove that.
    """
    for was, now in zip(old, new, strict=True):
        yield _deriving(differs, *now.body, Literal("not ", now.heads[0].terms[0]))
        if not ({*now.body} < {*was.body} and all(isinstance(premise, Simple) for premise in now.body)):
            yield _deriving(differs, *was.body, Literal("not ", copy(was.heads[0].terms[0])))


def _other_offers(old: Sequence[Rule], new: Sequence[Rule], differs: Term) -> Iterator[Rule]:
    """Where a copy would make choices of its own, what is compared is for which heads the two bodies hold."""
    for rules, own, other in ((old, "old", "new"), (new, "new", "old")):
        offered, rival = (Term("function", f"{differs.name}_{side}", (Term("variable", "X"),)) for side in (own, other))
        yield _deriving(differs, Literal("", offered), Literal("not ", rival))
        for rule in rules:
            for head in rule.heads:
                yield _deriving(offered._replace(arguments=head.terms), *rule.body, *head.condition)


def _deriving(head: Term, *body: Premise) -> Rule:
    return Rule("normal", (Element((head,), ()),), body, Position(""), "")


def _renamed(rule: Rule, copy: _Copy) -> Rule:
    def simple(part: Simple) -> Simple:
        return Literal(part.sign, copy(part.atom)) if isinstance(part, Literal) else part

    def premise(part: Premise) -> Premise:
        if isinstance(part, Aggregate):
            elements = (Element(each.terms, tuple(map(simple, each.condition))) for each in part.elements)
            return replace(part, elements=tuple(elements))
        if isinstance(part, Conditional):
            return Conditional(simple(part.literal), tuple(map(simple, part.condition)))
        return simple(part)

    heads = (Element((copy(head.terms[0]),), tuple(map(simple, head.condition))) for head in rule.heads)
    return replace(rule, heads=tuple(heads), body=tuple(map(premise, rule.body)))
