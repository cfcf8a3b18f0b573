"""What `--suppose` is given: a sentence, or an atom."""

import re
from collections.abc import Sequence

from reasoner.atoms import Atom, parse_atom
from reasoner.errors import InputError
from reasoner.facts import Fact
from reasoner.grounding import ground_atom

SOURCE = "the supposition"
_ATOM = re.compile(r"-?[a-z]\w*(?:\(.*\))?\.?")


def atom_in(supposition: str) -> Atom | None:
    """None means that it is English."""
    if not _ATOM.fullmatch(supposition := supposition.strip()):
        return None
    if not (atom := ground_atom(supposition)):
        raise InputError(
            f"this supposition is not one ground atom: {supposition}", "Write constants in lower case, or in quotes."
        )
    return parse_atom(atom)


def facts_in(suppositions: Sequence[str]) -> list[Fact]:
    """The suppositions of a story of facts, which can only be atoms."""
    atoms = list(map(atom_in, suppositions))
    if None in atoms:
        raise InputError("a story of facts can't suppose a sentence", "Give --suppose an atom, such as awake(ida).")
    return [Fact(str(atom), SOURCE, "assumed") for atom in atoms]
