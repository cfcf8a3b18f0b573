"""A proof as the lines of a folding outline. They are flat, so that no template has to recurse."""

from collections import Counter, deque
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from reasoner.proof import Proof, Step

MAX_DEPTH = 10


@dataclass(frozen=True, slots=True)
class Line:
    """One line of an outline.

    A `fold` is followed by its premises and its `end`. A `link` stands for a step that is shown elsewhere.

    `number` counts the proof's steps from 1. A step is `linked` if some `link` leads to it.
    """

    role: Literal["fold", "end", "leaf", "link"]
    step: Step
    number: int
    depth: int
    linked: bool = False


def outline(proof: Proof) -> Iterator[Line]:
    """Yield the proof's lines, with the conclusion first and each step in full once.

    A step that lies too deep starts a new tree below.
    """
    uses = Counter(premise for step in proof for premise in set(step.premises))
    roots = deque(index for index in reversed(range(len(proof))) if not uses[index])
    placed: set[int] = set()
    while roots:
        stack = [(roots.popleft(), 0, False)]
        while stack:
            index, depth, ended = stack.pop()
            step = proof[index]
            if ended:
                yield Line("end", step, index + 1, depth)
            elif depth and index in placed:
                yield Line("link", step, index + 1, depth)
            elif step.premises and depth == MAX_DEPTH:
                roots.append(index)
                yield Line("link", step, index + 1, depth)
            else:
                linked = uses[index] > 1 or index in placed
                yield Line("fold" if step.premises else "leaf", step, index + 1, depth, linked)
                if step.premises:
                    stack.append((index, depth, True))
                    stack += ((premise, depth + 1, False) for premise in reversed(dict.fromkeys(step.premises)))
            placed.add(index)


def proof_of(conclusion: Step, proof: Proof) -> Proof:
    """Return the part of a proof that one of its steps rests on."""
    last = proof.index(conclusion)
    needed = {last}
    for index in range(last, -1, -1):
        if index in needed:
            needed.update(proof[index].premises)
    places = {index: place for place, index in enumerate(sorted(needed))}
    return tuple(proof[at]._replace(premises=tuple(places[each] for each in proof[at].premises)) for at in places)
