"""Inputs that a user need not declare: what the sentences of story types say, and the edges that the rules read."""

from collections import Counter, defaultdict
from collections.abc import Container, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import combinations

from axioms.declaration import read_story_types
from axioms.own import GRAPH
from axioms.story_type import Plot
from reasoner.annotations import Annotation
from reasoner.program import Program
from reasoner.properties import Input, Properties, read_properties
from reasoner.sorts import Pattern
from reasoner.syntax import Literal, Signature, Term, simple_parts

_CHARACTER, _ACTION = Pattern("sort", "agent"), Pattern("sort", "purpose")
_CONCEPT = Pattern("either", "", (Pattern("sort", "thing"), _ACTION))


def add_sentence_inputs(own: Program, found: Properties, derived: Container[Signature]) -> tuple[Term, ...]:
    """Add an input for each `says` that none covers, and return those that one does.

    Nothing else limits the new inputs, so a story states at most as many of them as a plot does, and of one plot. What
    is also `derived` gets no limit, as a count can't tell the stated atoms from the rest.
    """
    plots = [plot for story_type in read_story_types(own.annotations) for plot in story_type.plots]
    notes = [note for note in own.annotations if note.keyword == "says"]
    declared, sorts = [each.pattern for each in found.inputs], found.sorts
    covered, added = list[Term](), list[list[Term]]()
    for plot in plots:
        slots, new = _usual_sorts(plot), []
        for atom in (atom for sentence in plot.sentences for atom in sentence.says):
            fits = (fit for pattern in declared if (fit := _fit(atom, pattern, sorts)) is not None)
            if (fit := next(fits, None)) is None:
                new.append(atom)
            else:
                covered.append(atom)
                slots |= fit
        for atom in new:
            note = next((note for note in notes if note.body.startswith(atom.name)), notes[0])
            found.inputs.append(Input(_pattern(atom, slots), note))
        added.append([atom for atom in new if atom.signature not in derived])
    if notes:
        limits = (Annotation("exclude", body, notes[0].position, notes[0].line) for body in _limits(added))
        found.excluded += read_properties(replace(own, annotations=tuple(limits))).excluded
    return tuple(covered)


def add_graph_inputs(own: Program, found: Properties, supplied: Container[Signature]) -> None:
    """Add an input for each premise about the graph that none covers, unless the files have `supplied` the relation."""
    for rule in own.rules:
        atoms = (part.atom for premise in rule.body for part in simple_parts(premise) if isinstance(part, Literal))
        for atom in (atom for atom in atoms if atom.signature in GRAPH and atom.signature not in supplied):
            plain = all(argument.kind in ("variable", "constant") for argument in atom.arguments)
            if plain and all(_fit(atom, each.pattern, found.sorts) is None for each in found.inputs):
                note = Annotation("input", str(atom), rule.position, rule.written.partition("\n")[0])
                found.inputs.append(Input(_pattern(atom, {}), note))


def _usual_sorts(plot: Plot) -> dict[str, Pattern]:
    return dict.fromkeys(plot.actions, _ACTION) | dict.fromkeys(plot.characters, _CHARACTER)


def _fit(term: Term, pattern: Pattern, sorts: Mapping[str, Input]) -> dict[str, Pattern] | None:
    """Match a term against a pattern, and return the part of the pattern for each slot, or None if they differ."""
    if term.kind == "variable":
        return {term.name: pattern}
    if pattern.kind == "sort" and pattern.name not in sorts:
        return None if term.arguments else {}
    if pattern.kind in ("sort", "either"):
        options = (_fit(term, part, sorts) for part in pattern.parts or (sorts[pattern.name].pattern,))
        return next((fit for fit in options if fit is not None), None)
    if term.signature != pattern.signature:
        return None
    fits = [_fit(argument, part, sorts) for argument, part in zip(term.arguments, pattern.parts, strict=True)]
    return None if None in fits else {slot: part for fit in fits for slot, part in (fit or {}).items()}


def _pattern(term: Term, slots: Mapping[str, Pattern]) -> Pattern:
    if term.kind == "variable":
        return slots.get(term.name, _CONCEPT)
    parts = tuple(_pattern(argument, slots) for argument in term.arguments)
    return Pattern("function" if term.kind == "function" else "value", term.name, parts)


def _limits(plots: Sequence[Sequence[Term]]) -> Iterator[str]:
    """Yield the bodies of the exclusions that keep a story within the atoms of one plot."""
    shapes: dict[Signature, dict[str, None]] = defaultdict(dict)
    for atom in (atom for atoms in plots for atom in atoms):
        shapes[atom.signature][f"{atom} : {atom}"] = None
    counts = {signature: f"#count {{ {'; '.join(elements)} }}" for signature, elements in shapes.items()}
    stated = [Counter(atom.signature for atom in atoms) for atoms in plots]
    for signature, count in counts.items():
        yield f"{count} > {max(each[signature] for each in stated)}"
    for one, other in combinations(counts, 2):
        if not any(one in each and other in each for each in stated):
            yield f"{counts[one]} > 0, {counts[other]} > 0"
