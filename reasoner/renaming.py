"""A program with other names for some of its predicates. Function terms of those names stay as they are."""

import re
from collections.abc import Collection, Mapping
from dataclasses import replace

from reasoner.program import Program
from reasoner.source import STRING
from reasoner.syntax import Aggregate, Conditional, Element, Literal, Premise, Rule, Signature, Simple, Term

_TOKEN = re.compile(rf"{STRING}|[\w']+|\S")


def renamed(program: Program, names: Mapping[Signature, str], keywords: Collection[str]) -> Program:
    """Rename the predicates with their classical negations, also in the annotations that have these `keywords`."""
    if not names:
        return program
    new = replace(program, renamed=(*program.renamed, *names.items()))
    return replace(
        new,
        rules=tuple(_rule(rule, new) for rule in new.rules),
        facts=tuple(fact._replace(atom=_in_text(fact.atom, new)) for fact in new.facts),
        phrases=tuple(replace(each, signature=new.meant(each.signature)) for each in new.phrases),
        shown=new.shown and frozenset(map(new.meant, new.shown)),
        annotations=tuple(
            replace(note, body=_in_text(note.body, new)) if note.keyword in keywords else note
            for note in new.annotations
        ),
        lost=tuple((new.meant(signature), at) for signature, at in new.lost),
    )


def _rule(rule: Rule, program: Program) -> Rule:
    def atom(term: Term) -> Term:
        return term._replace(name=program.meant(term.signature)[0])

    def simple(part: Simple) -> Simple:
        return Literal(part.sign, atom(part.atom)) if isinstance(part, Literal) else part

    def element(each: Element, of_atom: bool = False) -> Element:
        return Element(tuple(map(atom, each.terms)) if of_atom else each.terms, tuple(map(simple, each.condition)))

    def premise(part: Premise) -> Premise:
        if isinstance(part, Aggregate):
            return replace(part, elements=tuple(map(element, part.elements)))
        if isinstance(part, Conditional):
            return Conditional(simple(part.literal), tuple(map(simple, part.condition)))
        return simple(part)

    heads = tuple(element(head, bool(rule.defines)) for head in rule.heads)
    return replace(rule, heads=heads, body=tuple(map(premise, rule.body)))


def _in_text(text: str, program: Program) -> str:
    """An atom is a name outside any round brackets. Its arguments are counted up to the first pool."""
    atoms: list[tuple[re.Match[str], int]] = []
    depth, braces, pooled = 0, 0, False
    for token in _TOKEN.finditer(text):
        mark = token[0]
        if not depth and mark != "(":
            atoms.append((token, 0))
            braces, pooled = 0, False
        elif atoms and not braces and not pooled and (depth, mark) in ((0, "("), (1, ",")):
            atoms[-1] = atoms[-1][0], atoms[-1][1] + 1
        pooled |= (depth, mark) == (1, ";")
        depth += (mark == "(") - (mark == ")")
        braces += (mark == "{") - (mark == "}")
    for token, arity in reversed(atoms):
        text = text[: token.start()] + program.meant((token[0], arity))[0] + text[token.end() :]
    return text
