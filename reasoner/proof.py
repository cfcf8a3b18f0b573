"""The one proof type: a flat list of steps, premises before their use, the conclusion last."""

from typing import NamedTuple

from reasoner.facts import Kind


class Step(NamedTuple):
    """An `absent` step's atom is false. `premises` are indices of earlier steps. `axiom` is "" where none was used."""

    atom: str
    kind: Kind
    text: str
    source: str
    premises: tuple[int, ...] = ()
    axiom: str = ""


Proof = tuple[Step, ...]


def axioms_in(proof: Proof) -> list[str]:
    return list(dict.fromkeys([step.axiom for step in proof if step.axiom]))
