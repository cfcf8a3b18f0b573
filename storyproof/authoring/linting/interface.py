"""What the product gives the rules, and what it reads of them."""

from collections.abc import Collection

from axioms.own import GRAPH, READING, VERBNET, said_by
from reasoner.errors import Position
from reasoner.lint.shapes import anything, shape_of, shapes_of
from reasoner.lint.vocabulary import directives
from reasoner.program import Program
from reasoner.properties import Properties, inputs_of
from reasoner.sorts import Pattern
from reasoner.syntax import ANONYMOUS, Signature, Term
from storyproof.authoring.linting.lifetimes import LIFETIME
from storyproof.timeline.rules import OUTPUTS, VIOLATION
from verbnet.table import table

_READ_BY_JOBS = [("answer", 1), VIOLATION, *OUTPUTS, ("lapsed", 2), ("bookkeeping", 1), ("refusal", 1), ("flaw", 1)]
_READ_BY_JOBS += [("to_compare", 2), ("notable", 1), ("decision", 2)]
_READ_BY_VERBNET = [("frame", 2), ("class", 2), ("role", 3), ("kind", 2), ("not_kind", 2)]
READ = dict.fromkeys(_READ_BY_JOBS, Position("storyproof")) | dict.fromkeys(_READ_BY_VERBNET, Position("VerbNet"))
# No story states these, so they have only the values that rules and shipped inputs give them.
_STATES = {("before", 3), ("sets", 3), ("needs", 3), ("becomes", 3), ("last_known", 4), ("preceded", 3), LIFETIME}
_STATEMENT = ("statement", 4)


def given_shapes(
    own: Program,
    properties: Properties,
    background: Program,
    ours: Collection[str],
    granted: Collection[Signature],
) -> list[Term]:
    """Return the shapes of the atoms that are given, and so need no rule.

    `ours` are the names of the shipped files among the user's. A user's input means just what it says. A shipped one is
    a sample for `verify`, and a story may state much else.
    """
    shapes = _verbnet()
    closed = {shape.signature for shape in shapes} | _STATES | {_STATEMENT}
    shapes += [shape_of(fact.atom) for fact in (*own.facts, *background.facts)]
    sorts = {name: sort.pattern for name, sort in properties.sorts.items() if sort.note.position.file not in ours}
    shipped = [*inputs_of(background), *(each for each in properties.inputs if each.note.position.file in ours)]
    samples = [each.pattern for each in shipped]
    stated = [each.pattern for each in shipped if "continuity" in each.note.position.file]
    for each in properties.inputs:
        if each.note.position.file not in ours:
            shapes += shapes_of(each.pattern, sorts)
    states = (sample for sample in samples if sample.signature in _STATES and sample not in stated)
    shapes += [*(shape for sample in states for shape in shapes_of(sample, {})), *_statements(stated)]
    supplied = {*(sample.signature for sample in samples), *GRAPH, *READING, *VERBNET} - closed
    said = (*said_by(own), *said_by(background))
    external = (signature for signature, _ in directives(own))
    return shapes + [anything(signature) for signature in sorted({*supplied, *said, *external, *granted})]


def _statements(inputs: Collection[Pattern]) -> list[Term]:
    """The reading may say anything of the aspects that the rules of continuity declare, and nothing of the others."""
    samples = (each for each in inputs if each.signature in (_STATEMENT, ("before", 3)))
    aspects = dict.fromkeys(shape.arguments[0].signature for sample in samples for shape in shapes_of(sample, {}))
    return [Term("function", "statement", (anything(aspect), *[ANONYMOUS] * 3)) for aspect in aspects]


def _verbnet() -> list[Term]:
    rows = (row.conditions for rows in table().rows.values() for row in rows)
    conditions = (condition for group in (*rows, *table().corrections.values()) for condition in group)
    found = dict.fromkeys((condition.kind, condition.fluent, len(condition.roles)) for condition in conditions)
    return [Term("function", kind, (anything((fluent, arity)), Term("variable", "_"))) for kind, fluent, arity in found]
