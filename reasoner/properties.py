"""What a rule file says of itself: which stories it takes, what must never hold, and examples."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from graphlib import CycleError, TopologicalSorter

from reasoner.annotations import Annotation
from reasoner.errors import InputError
from reasoner.grounding import evaluate
from reasoner.loading import load_text
from reasoner.program import Program
from reasoner.query import read_query
from reasoner.sorts import Pattern, read_input, read_sort
from reasoner.syntax import Literal, Rule, Signature, Term, variables

_JUST = "just "


@dataclass(frozen=True)
class Input:
    pattern: Pattern
    note: Annotation


@dataclass(frozen=True)
class Condition:
    """A rule's body, as one constraint for each way to expand its pools."""

    rules: tuple[Rule, ...]
    note: Annotation

    @property
    def reads(self) -> set[Signature]:
        return {signature for rule in self.rules for signature, _ in rule.uses()}


@dataclass(frozen=True)
class Example:
    """With the `given` facts, all of `then` holds. It doesn't with any of `unless` added, or a `needed` one gone."""

    note: Annotation
    given: tuple[str, ...] = ()
    needed: tuple[str, ...] = ()
    then: tuple[Condition, ...] = ()
    unless: tuple[tuple[Annotation, tuple[str, ...]], ...] = ()


@dataclass
class Properties:
    """Stories in which one of `excluded` holds are not tried. `weights` say what it costs to assume an input."""

    inputs: list[Input] = field(default_factory=list)
    sorts: dict[str, Input] = field(default_factory=dict)
    never: list[Condition] = field(default_factory=list)
    excluded: list[Condition] = field(default_factory=list)
    examples: list[Example] = field(default_factory=list)
    weights: list[tuple[Term, int]] = field(default_factory=list)


def read_properties(program: Program) -> Properties:
    found = Properties()
    constants = "".join(f"\n#const {name} = {value}." for name, value in dict(program.constants).items())
    for note in program.annotations:
        if note.keyword == "input":
            found.inputs.append(Input(read_input(note), note))
        elif note.keyword == "sort":
            name, pattern = read_sort(note)
            if earlier := found.sorts.get(name):
                pattern = Pattern("either", "", (earlier.pattern, pattern))
            found.sorts[name] = Input(pattern, note)
        elif note.keyword in ("never", "exclude"):
            (found.never if note.keyword == "never" else found.excluded).append(_condition(note, constants))
        elif note.keyword == "weight":
            found.weights.append(_weight(note, program))
        elif note.keyword in ("given", "then", "unless"):
            _add_to_examples(found.examples, note, constants)
    if unfinished := next((example for example in found.examples if not example.then), None):
        raise unfinished.note.error("this example expects nothing", "Add a line %! then ...")
    check_finite(found.sorts)
    return found


def inputs_of(program: Program) -> list[Input]:
    return [Input(read_input(note), note) for note in program.annotations if note.keyword == "input"]


def check_finite(sorts: Mapping[str, Input]) -> None:
    try:
        TopologicalSorter({name: sort.pattern.sorts for name, sort in sorts.items()}).prepare()
    except CycleError as error:
        name = error.args[1][0]
        raise sorts[name].note.error(f"the sort {name} contains itself", "Give each level a name of its own.") from None


def _weight(note: Annotation, program: Program) -> tuple[Term, int]:
    atom, _, number = note.body.removesuffix(".").rpartition(":")
    if not (atom and re.fullmatch(r"\s*[1-9][0-9]{0,3}", number)):
        message = "a weight is an input, a colon and a whole number from 1 to 9999"
        raise note.error(message, "Write it like this: %! weight steals(_, _): 5", len(atom) + 2 if atom else 0)
    try:
        pattern = read_query(atom, program.constants)
    except InputError as error:
        raise note.error(error.message, error.remedy) from None
    inputs = [each.pattern for each in inputs_of(program) if each.pattern.signature == pattern.signature]
    if not inputs:
        message = "{}/{} has a weight, but is not an input".format(*pattern.signature)
        raise note.error(message, "Only what an %! input line declares can be assumed.")
    if sort := next((part for part in pattern.arguments if any(part.name in each.sorts for each in inputs)), None):
        raise note.error(f"{sort} is a sort, and a weight takes values", "Write _ for any value.")
    return pattern, int(number)


def _add_to_examples(examples: list[Example], note: Annotation, constants: str) -> None:
    last = examples[-1] if examples and examples[-1].note.position.file == note.position.file else None
    if last is None and note.keyword != "given":
        raise note.error(f"`{note.keyword}` belongs to an example", "Put %! given ... above it.")
    if last is None or (note.keyword == "given" and last.then):
        examples.append(last := Example(note))
    if note.keyword == "given":
        just = note.body.startswith(_JUST)
        facts = _facts(_after(note, len(_JUST) * just), constants)
        examples[-1] = replace(last, given=last.given + facts, needed=last.needed + facts * just)
    elif note.keyword == "then":
        examples[-1] = replace(last, then=(*last.then, _condition(note, constants)))
    else:
        examples[-1] = replace(last, unless=(*last.unless, (note, _facts(note, constants))))


def _after(note: Annotation, offset: int) -> Annotation:
    return replace(note, body=note.body[offset:], position=replace(note.position, column=note.position.column + offset))


def _condition(note: Annotation, constants: str) -> Condition:
    try:
        loaded = load_text(f":- {note.body.removesuffix('.')}.{constants}")
    except InputError as error:
        column = error.position.column if error.position and error.position.line == 1 else 0
        raise note.error(error.message, error.remedy, min(max(0, column - 4), len(note.body))) from None
    rules = loaded.rules
    if loaded.facts or len({rule.position for rule in rules}) != 1 or not all(rule.body for rule in rules):
        raise note.error(f"`{note.keyword}` takes the body of one rule", "Put commas between its parts.")
    return Condition(tuple(replace(rule, position=note.position, written=note.body) for rule in rules), note)


def _facts(note: Annotation, constants: str) -> tuple[str, ...]:
    premises = [premise for rule in _condition(note, constants).rules for premise in rule.body] if note.body else []
    atoms = [premise.atom for premise in premises if isinstance(premise, Literal) and not premise.sign]
    if len(atoms) < len(premises) or variables(atoms):
        raise note.error(f"`{note.keyword}` takes facts, without variables or `not`", "What isn't given is absent.")
    try:
        return _distinct(evaluate(str(atom)) for atom in atoms)
    except InputError as error:
        raise note.error(error.message, "List the facts one by one.") from None


def _distinct(atoms: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(atoms))
