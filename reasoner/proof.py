"""The one proof type: a flat list of steps, premises before their use, the conclusion last."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from reasoner.facts import Kind


class TextWithGist(str):
    """A step's text that also has a wording for summaries."""

    gist: str

    @classmethod
    def of(cls, text: str, gist: str) -> "TextWithGist":
        made = cls(text)
        made.gist = gist
        return made


class Step(NamedTuple):
    """An `absent` step's atom is false. `premises` are indices of earlier steps. `axiom` is "" where none was used."""

    atom: str
    kind: Kind
    text: str
    source: str
    premises: tuple[int, ...] = ()
    axiom: str = ""

    @property
    def gist(self) -> str | None:
        """How its rule asks to be told in a summary: "" for not at all, or None if the rule doesn't say."""
        return self.text.gist if isinstance(self.text, TextWithGist) else None


Proof = tuple[Step, ...]


@dataclass(frozen=True, slots=True)
class Miss:
    """A rule that nearly derives `atom`. `failed` is "" where the body holds and the atom was just not chosen.

    `atom` and `failed` may have `_` and variables, and are then false whatever values those take.
    """

    atom: str
    rule: str
    source: str
    axiom: str
    held: tuple[str, ...]
    failed: str


def axioms_in(proof: Proof) -> list[str]:
    return list(dict.fromkeys([step.axiom for step in proof if step.axiom]))


def joined(proofs: Iterable[Proof], origins: Mapping[str, Proof] | None = None) -> Proof:
    """Proofs as one. A fact that has a proof in `origins` is replaced by that, at any depth."""
    steps: dict[Step, int] = {}
    derived: dict[str, int] = {}
    origins = origins or {}
    for proof in proofs:
        stack: list[tuple[Proof, list[int]]] = [(proof, [])]  # Each proof, with the places of its steps so far.
        while stack:
            own, places = stack[-1]
            if len(places) == len(own):
                stack.pop()
                if stack:
                    outer, reached = stack[-1]
                    derived[outer[len(reached)].atom] = places[-1]
                continue
            step = own[len(places)]
            if step.kind == "fact" and step.atom in derived:
                places.append(derived[step.atom])
            elif step.kind == "fact" and origins.get(step.atom, own) is not own:
                stack.append((origins[step.atom], []))
            else:
                placed = step._replace(premises=tuple(places[at] for at in step.premises))
                places.append(steps.setdefault(placed, len(steps)))
    return tuple(steps)


def merged(proof: Proof) -> Proof:
    """A proof in which each atom stands once, with its first derivation. All the steps must be of one answer set."""
    first = {step.atom: at for at, step in reversed(list(enumerate(proof)))}
    if len(first) == len(proof):
        return proof
    cited = {premise for step in proof for premise in step.premises}
    kept = {first[step.atom] for at, step in enumerate(proof) if at not in cited}
    for at in reversed(range(len(proof))):
        if at in kept:
            kept.update(first[proof[premise].atom] for premise in proof[at].premises)
    places = {proof[at].atom: place for place, at in enumerate(sorted(kept))}
    steps = (proof[at] for at in sorted(kept))
    return tuple(step._replace(premises=tuple(places[proof[at].atom] for at in step.premises)) for step in steps)
