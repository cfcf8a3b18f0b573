"""What `--suppose` is given: a sentence, or an atom."""

import re
from collections.abc import Sequence

from reasoner.atoms import Atom, parse_atom
from reasoner.errors import InputError
from reasoner.facts import Fact
from reasoner.grounding import ground_atom

SOURCE = "the supposition"
_ATOM = re.compile(r"-?[a-z]\w*(?:\(.*|\.)?")


def atom_in(supposition: str) -> Atom | None:
    """The atom that a supposition spells, or None if it is English. What can be neither is refused."""
    if not _ATOM.fullmatch(supposition := supposition.strip()):
        if supposition.endswith("?") or not any(map(str.isalpha, supposition)):
            raise not_a_statement(supposition)
        return None
    if not (atom := ground_atom(supposition)):
        raise InputError(
            f"this supposition is not one ground atom: {supposition}",
            "Close each bracket, and write constants in lower case or in quotes.",
        )
    return parse_atom(atom)


def not_a_statement(supposition: str) -> InputError:
    """The error for a supposition that says nothing which could be so."""
    remedy = 'Give --suppose a sentence, such as "Ida had not left", or an atom, such as awake(ida).'
    return InputError(f'this supposition could not be read as a statement: "{supposition}"', remedy)


def facts_in(suppositions: Sequence[str]) -> list[Fact]:
    """The suppositions of a story of facts, which can only be atoms."""
    atoms = list(map(atom_in, suppositions))
    if None in atoms:
        raise InputError("a story of facts can't suppose a sentence", "Give --suppose an atom, such as awake(ida).")
    return [Fact(str(atom), SOURCE, "assumed") for atom in atoms]
