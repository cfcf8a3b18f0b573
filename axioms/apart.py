"""A user's predicates that have the name and arity of shipped ones, and are kept from mixing with them."""

from collections.abc import Callable, Collection
from dataclasses import replace

import pyparsing as pp

from reasoner.annotations import NAME
from reasoner.finding import Finding
from reasoner.lint.places import Places
from reasoner.lint.vocabulary import spelt
from reasoner.program import Program
from reasoner.renaming import renamed
from reasoner.syntax import Signature

_SIGNATURES = pp.DelimitedList(pp.Group(NAME - pp.Suppress("/") - pp.common.integer.copy().set_name("its arity")))
_VERDICTS = {("violation", 1), ("answer", 1)}  # These are how a user's rules report to a job.
_WITH_ATOMS = ("input", "weight", "exclude", "never", "given", "then", "unless", "says", "stage", "avoid")


def set_apart(own: Program, shipped: Callable[[], Collection[Signature]]) -> Program:
    """Rename, in all of a user's files, what an `iff` defines or an `own` names, if it is one of the `shipped`."""
    notes = (note for note in own.annotations if note.keyword == "own")
    named = [(name, arity) for note in notes for name, arity in note.parse(_SIGNATURES, "cause/2, member/2")]
    defined = {each: at for each, at in own.definitions if each not in named and each not in _VERDICTS}
    if not named and not defined:
        return own
    theirs = shipped()
    taken = {name for name, _ in (*theirs, *own.signatures)}
    names = {each: _free_name(each[0], taken) for each in (*named, *defined) if each in theirs}
    places, told = Places(), []
    for each in (each for each in defined if each in names):
        message = f"{spelt(each)} is defined here, so it stands apart from the shipped one, as {names[each]}"
        remedy = f"To confirm that, add the line: ;! own {spelt(each)}. To add to the shipped one, write `if`."
        told.append(Finding.of("apart", places.error(defined[each], message, remedy), "warning"))
    return renamed(replace(own, warnings=(*own.warnings, *told)), names, _WITH_ATOMS)


def _free_name(name: str, taken: Collection[str]) -> str:
    return _free_name(f"own_{name}", taken) if f"own_{name}" in taken else f"own_{name}"
