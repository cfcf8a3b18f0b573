"""Which split a concept is in. All the stories that turn on one concept go together."""

import hashlib
from collections import Counter

SHARES = {"train": 8, "validation": 1, "test": 1}
# Two concepts of one split make a pair, so a split with a tenth of the concepts would have a hundredth of the pairs.
# The small splits get a fifth each, and are drawn on less often.
_CONCEPTS = ("train", "train", "train", "validation", "test")
DRAWS = {
    split: share / _CONCEPTS.count(split) * _CONCEPTS.count("train") / SHARES["train"]
    for split, share in SHARES.items()
}


def split_of(meaning: str, seed: int) -> str:
    """Return a concept's split, which is the same in every type, with any limit, and for the word's synonyms."""
    digest = hashlib.blake2b(f"{seed} {meaning}".encode(), digest_size=8).digest()
    return _CONCEPTS[int.from_bytes(digest) % len(_CONCEPTS)]


def assign(sizes: Counter[str], chosen: dict[str, str]) -> None:
    """Add a split to `chosen` for each concept that has none, in the types that swap.

    The largest concepts go first, each to the split that is then the least full.
    """
    filled = Counter[str]()
    for concept in sizes.keys() & chosen.keys():
        filled[chosen[concept]] += sizes[concept]
    for concept, size in sizes.most_common():
        if concept not in chosen:
            fullness = {split: (filled[split] + size) / share for split, share in SHARES.items()}
            chosen[concept] = min(fullness, key=fullness.__getitem__)
            filled[chosen[concept]] += size
