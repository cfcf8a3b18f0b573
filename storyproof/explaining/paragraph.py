"""A proof in a few sentences."""

from functools import cache

from kb.neighbourhood import edge_predicates
from reasoner.proof import Proof, Step

_SENTENCES = 8


def paragraph(proof: Proof) -> str:
    """The conclusion, and before it what was assumed, the missing edges and the book's axioms.

    A proof without such axioms gives every rule instead, and one without other rules its premises.
    """
    *earlier, conclusion = proof
    chosen = [s.text for s in earlier if s.axiom[:1].isdigit() or s.kind == "assumed" or is_missing_edge(s)]
    if not any(step.axiom[:1].isdigit() for step in proof):
        chosen = [s.text for s in earlier if s.kind in ("rule", "assumed") or is_missing_edge(s)]
    chosen = chosen or [proof[premise].text for premise in conclusion.premises]
    return " ".join([*chosen[1 - _SENTENCES :], conclusion.text])


def is_missing_edge(step: Step) -> bool:
    return step.kind == "absent" and step.atom.startswith(_edge_openings())


@cache
def _edge_openings() -> tuple[str, ...]:
    return tuple(f'{name}("' for name, _ in edge_predicates())
