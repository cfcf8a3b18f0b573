"""A proof in a few sentences, and how deep its reasoning goes."""

from functools import cache

from kb.neighbourhood import edge_predicates
from reasoner.proof import Proof, Step

_SENTENCES = 8
_TIMELINE = tuple(f"axioms/{name}" for name in ("facts/", "timeline/inertia", "timeline/change", "theories/movement"))


def paragraph(proof: Proof) -> str:
    """The conclusion, and before it what was assumed, the missing edges and the book's axioms.

    A proof without such axioms gives every rule instead, and one without other rules its premises.
    """
    *earlier, conclusion = proof
    chosen = [s.text for s in earlier if s.axiom[:1].isdigit() or s.kind == "assumed" or is_missing_edge(s)]
    if not any(step.axiom[:1].isdigit() for step in proof):
        chosen = [
            s.text for s in earlier if (s.kind in ("rule", "assumed") and not only_carries(s)) or is_missing_edge(s)
        ]
    chosen = chosen or [proof[premise].text for premise in conclusion.premises]
    return " ".join([*chosen[1 - _SENTENCES :], conclusion.text])


def depth_of(proof: Proof) -> int:
    """The most rules on one path from a fact to the conclusion, less those that only carry a value through time."""
    depths: list[int] = []
    for step in proof:
        depths.append((not only_carries(step)) + max(depths[at] for at in step.premises) if step.premises else 0)
    return depths[-1] if depths else 0


def only_carries(step: Step) -> bool:
    """Whether it is the timeline's bookkeeping, which takes a value from one time to another."""
    return step.source.startswith(_TIMELINE) and step.axiom in ("", "effect", "inertia")


def is_missing_edge(step: Step) -> bool:
    return step.kind == "absent" and step.atom.startswith(_edge_openings())


@cache
def _edge_openings() -> tuple[str, ...]:
    return tuple(f'{name}("' for name, _ in edge_predicates())
