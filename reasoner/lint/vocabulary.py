"""Which predicates some rules define, declare and read, and where."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path

from clingo.ast import ASTType

from reasoner.errors import Position
from reasoner.facts import Fact
from reasoner.loading import read_source
from reasoner.parsing import parse
from reasoner.program import Program
from reasoner.properties import Input
from reasoner.source import scan
from reasoner.syntax import Signature
from reasoner.wording import split_term


@dataclass(frozen=True)
class Vocabulary:
    """`defined` are heads and facts, and `declared` come from outside. A position without a line names a supplier."""

    defined: dict[Signature, Position] = field(default_factory=dict)
    declared: dict[Signature, Position] = field(default_factory=dict)
    read: dict[Signature, Position] = field(default_factory=dict)

    def __add__(self, other: "Vocabulary") -> "Vocabulary":
        pairs = ((self.defined, other.defined), (self.declared, other.declared), (self.read, other.read))
        return Vocabulary(*(first | second | first for first, second in pairs))

    @property
    def known(self) -> dict[Signature, Position]:
        return self.defined | self.declared | self.defined


def vocabulary_of(program: Program, inputs: Iterable[Input]) -> Vocabulary:
    heads = [(defined, rule.position) for rule in program.rules for defined in sorted(rule.defines)]
    facts = {signature_of(fact.atom): fact for fact in reversed(program.facts)}
    defined = [*heads, *((signature, position_of(fact)) for signature, fact in facts.items())]
    return Vocabulary(
        _first(sorted(defined, key=lambda pair: (pair[1].file, pair[1].line))),
        _first([*((each.pattern.signature, each.note.position) for each in inputs), *directives(program)]),
        _first((used, rule.position) for rule in program.rules for used, _ in rule.uses()),
    )


def directives(program: Program) -> list[tuple[Signature, Position]]:
    """What may hold though no rule derives it: what `#defined` and `#external` name, and what is lost."""
    named = ((program.meant(signature), at) for signature, at in _named(program.files))
    return [*named, *(each for each in program.lost if each[0][0].lstrip("-"))]


def _named(files: Iterable[Path]) -> Iterator[tuple[Signature, Position]]:
    """Loading keeps neither directive, so the files are read again."""
    for path in files:
        source = read_source(path, str(path), {})
        if "#defined" not in source.text and "#external" not in source.text:
            continue
        for node in parse(source, scan(source).code):
            position = replace(source.from_clingo(node.location.begin.line, 1), column=0)
            if node.ast_type == ASTType.Defined:
                yield ("-" * (not node.positive) + node.name, node.arity), position
            elif node.ast_type == ASTType.External:
                yield from ((signature_of(str(each.atom)), position) for each in node.unpool())


def signature_of(atom: str) -> Signature:
    name, arguments = split_term(atom)
    return name, len(arguments)


def position_of(fact: Fact) -> Position:
    file, _, line = fact.source.rpartition(":")
    return Position(file, int(line)) if line.isdecimal() else Position(fact.source)


def spelt(signature: Signature) -> str:
    return "{}/{}".format(*signature)


def where(position: Position) -> str:
    return f"{Path(position.file).name}:{position.line}" if position.line else position.file


def _first(pairs: Iterable[tuple[Signature, Position]]) -> dict[Signature, Position]:
    first: dict[Signature, Position] = {}
    for signature, position in pairs:
        first.setdefault(signature, position)
    return first
