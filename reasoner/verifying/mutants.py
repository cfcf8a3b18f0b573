"""Small changes to rules: a premise dropped or negated, two arguments swapped, or a comparison's bound moved."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations

from reasoner.encoding import Encoding
from reasoner.errors import InputError, Position
from reasoner.parsing import check_safety
from reasoner.program import Program
from reasoner.source import Source
from reasoner.syntax import LOCAL, Aggregate, Comparison, Literal, Premise, Rule, Term, outer_terms, spell, variables
from reasoner.verifying.results import Mutant, MutantKind

_BOUNDS = {"<": "<=", "<=": "<", ">": ">=", ">=": ">"}
_Key = tuple[MutantKind, object]
"""A change's kind and place, which are the same in all the rules that one statement stands for."""


def mutants_of(own: Program) -> dict[Mutant, tuple[Rule, ...]]:
    """Each mutant, with the rules that replace its statement. None is unsafe, or the same as another."""
    statements: dict[Position, list[Rule]] = defaultdict(list)
    for rule in own.rules:
        if rule.kind not in ("cost", "show"):
            statements[rule.position].append(rule)
    found: dict[Mutant, tuple[Rule, ...]] = {}
    for rules in statements.values():
        first, seen = rules[0], {_content(rules)}
        changes = [{key: (words, new) for key, words, new in _changes(rule)} for rule in rules]
        for key in (key for key in changes[0] if all(key in each for each in changes)):
            words, changed = zip(*(each[key] for each in changes), strict=True)
            if _content(changed) not in seen and _loads(changed):
                seen.add(_content(changed))
                change = words[0].replace(LOCAL, "") + ", and so for each option of the pool" * (len(set(words)) > 1)
                axiom = first.axiom.name if first.axiom else ""
                found[Mutant(len(found), first.source, axiom, first.written, key[0], change)] = changed
    return found


def _content(rules: Sequence[Rule]) -> frozenset[object]:
    return frozenset((rule.heads, frozenset(rule.body)) for rule in rules)


def _changes(rule: Rule) -> Iterator[tuple[_Key, str, Rule]]:
    for at, premise in enumerate(rule.body):
        before, after, place = rule.body[:at], rule.body[at + 1 :], (at, type(premise))
        yield ("drop", place), f"without {spell(premise)}", replace(rule, body=(*before, *after))
        for (kind, part), new in _variants(premise):
            words = f"with {spell(new)} in place of {spell(premise)}"
            yield (kind, (place, part)), words, replace(rule, body=(*before, new, *after))
    for at, head in enumerate(rule.heads):
        for pair, atom in _swaps(head.terms[0]):
            heads = (*rule.heads[:at], replace(head, terms=(atom,)), *rule.heads[at + 1 :])
            yield ("swap", (at, pair)), f"with the head {atom}", replace(rule, heads=heads)


def _variants(premise: Premise) -> Iterator[tuple[_Key, Premise]]:
    if isinstance(premise, Literal):
        yield ("flip", None), Literal("" if premise.sign == "not " else "not ", premise.atom)
        yield from ((("swap", pair), replace(premise, atom=atom)) for pair, atom in _swaps(premise.atom))
    elif isinstance(premise, Comparison):
        test = premise.test.name
        for sign in re.finditer("[<>]=?", test):
            moved = test[: sign.start()] + _BOUNDS[sign[0]] + test[sign.end() :]
            yield ("bound", sign.start()), Comparison(premise.test._replace(name=moved))
    elif isinstance(premise, Aggregate):
        for at, (operator, term) in enumerate(premise.guards):
            if operator in _BOUNDS:
                guards = (*premise.guards[:at], (_BOUNDS[operator], term), *premise.guards[at + 1 :])
                yield ("bound", at), replace(premise, guards=guards)


def _swaps(atom: Term) -> Iterator[tuple[tuple[int, int], Term]]:
    for one, other in combinations(range(len(atom.arguments)), 2):
        arguments = list(atom.arguments)
        arguments[one], arguments[other] = arguments[other], arguments[one]
        yield (one, other), atom._replace(arguments=tuple(arguments))


def _loads(rules: Sequence[Rule]) -> bool:
    """Whether the rules are safe, and still bind each variable that their text names."""
    for rule in rules:
        bound = variables([*(head.terms[0] for head in rule.heads), *outer_terms(rule.body)])
        if rule.text and not {slot.variable for slot in rule.text.slots} <= {variable.name for variable in bound}:
            return False
    text = Encoding(Program(tuple(rules)), "bare").every_rule()
    try:
        check_safety(Source("the mutant", text), text)
    except InputError:
        return False
    return True
