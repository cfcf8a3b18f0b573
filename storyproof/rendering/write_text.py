"""The candidates that `write` refused, as text for a terminal."""

from collections.abc import Iterable, Iterator

from storyproof.rendering.text import printable, proof_tree
from storyproof.writing.results import NO_REPLY, Rejected


def refusals_text(refusals: Iterable[Rejected]) -> Iterator[str]:
    for refusal in refusals:
        if refusal.reason == NO_REPLY:
            yield printable(f"  no reply: {refusal.cause}")
            continue
        yield printable(f"  refused ({refusal.reason.replace('_', ' ')}): {refusal.text}")
        yield from (printable(f"      {line}") for line in list(proof_tree(refusal.proof)) or [refusal.cause])
