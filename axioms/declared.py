"""The aspects and inputs that rule files declare, which are all that a language model is asked to read."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from reasoner.program import Program
from reasoner.sorts import Pattern, read_aspect, read_input
from reasoner.syntax import Literal, Term, simple_parts

_NOTHING = Pattern("either")
_THING, _WORDS = Pattern("sort", "thing"), Pattern("sort", "words")
_OF_ASPECTS = {
    *[("sets", 3), ("needs", 3), ("forbids", 3), ("says", 3), ("statement", 4), ("before", 3), ("after", 3)],
    *[("last_known", 4), ("aspect", 1), ("clears", 2), ("lifetime", 2)],
}


@dataclass(frozen=True)
class Declared:
    """An aspect with its `values`, or an input, which has none."""

    term: Pattern
    values: Pattern = _NOTHING
    meaning: str = ""


def declared_aspects(shipped: Program, own: Program) -> dict[str, Declared]:
    """By name. An aspect that a user's rules only use takes any word, and means what its phrase says."""
    found = dict(_annotated(shipped + own, "aspect"))
    used: dict[str, tuple[int, dict[Pattern, None]]] = {}
    for atom in _atoms(own):
        aspect = atom.arguments[0] if atom.signature in _OF_ASPECTS else None
        if aspect and aspect.kind in ("function", "constant") and aspect.name[0].islower() and aspect.name not in found:
            _, values = used.setdefault(aspect.name, (len(aspect.arguments), {}))
            constants = (each for each in atom.arguments[1:2] if not each.arguments and each.kind != "variable")
            values |= dict.fromkeys(Pattern("value", each.name) for each in constants if len(atom.arguments) > 2)
    for name, (arity, values) in used.items():
        if arity <= 2:
            term = Pattern("function", name, (_THING, _WORDS)[:arity])
            found[name] = Declared(term, Pattern("either", "", (*values, _WORDS)))
    return {name: _phrased(each, own) for name, each in found.items()}


def declared_inputs(own: Program) -> dict[str, Declared]:
    """By name. Those that give an aspect's value are read as that aspect."""
    found = _annotated(own, "input")
    return {name: _phrased(each, own) for name, each in found.items() if each.term.signature not in _OF_ASPECTS}


def _annotated(program: Program, keyword: str) -> Mapping[str, Declared]:
    """A further line for the same aspect adds values to it, and `means` lines say what the one above them is."""
    found: dict[str, Declared] = {}
    last = ""
    for note in program.annotations:
        if note.keyword == keyword:
            term, values = read_aspect(note) if keyword == "aspect" else (read_input(note), _NOTHING)
            earlier = found.get(last := term.name, Declared(term))
            if earlier.term.signature != term.signature and keyword == "aspect":
                raise note.error(
                    f"the aspect {last} is declared already, with other arguments", "Give it another name."
                )
            found[last] = replace(earlier, values=Pattern("either", "", (earlier.values, values)))
        elif note.keyword == "means" and last:
            found[last] = replace(found[last], meaning=f"{found[last].meaning} {note.body}".lstrip())
        elif note.keyword != "means":
            last = ""
    return found


def _phrased(declared: Declared, own: Program) -> Declared:
    for phrase in own.phrases:
        if phrase.signature == declared.term.signature and not phrase.form and not declared.meaning:
            slots = tuple(slot.variable for slot in phrase.template.slots)
            return replace(
                declared, meaning=f"For {', '.join(phrase.variables) or 'it'}: {phrase.template.format % slots}"
            )
    return declared


def _atoms(program: Program) -> Iterator[Term]:
    for rule in program.rules:
        yield from (term for head in rule.heads for term in head.terms)
        yield from (part.atom for premise in rule.body for part in simple_parts(premise) if isinstance(part, Literal))
