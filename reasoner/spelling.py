"""When one name may be a slip for another."""

import re
from collections.abc import Iterable

from rapidfuzz.distance import OSA, Indel

_MARK = re.compile(r"(?<=[a-z_])[A-Z]?\d*'*$")  # What tells Time1 from Time2, and AgentA from AgentB.
_DOUBLED = re.compile(r"(.)\1")


def plain(name: str) -> str:
    """Less what differs between ways to write one name."""
    return re.sub(r"[\W_]", "", name).lower()


def nearest(name: str, known: Iterable[str]) -> str | None:
    """A name that is worth suggesting. Of equally near ones, the first."""
    wanted = plain(name)
    scored = [(Indel.normalized_similarity(wanted, plain(other)), other) for other in known if other != name]
    near = [
        (score + is_typo(name, other), other)
        for score, other in scored
        if score >= 0.8 or (score >= 0.65 and OSA.distance(wanted, plain(other)) == 1)
    ]
    return max(near, key=lambda pair: pair[0])[1] if near else None


def is_typo(name: str, other: str) -> bool:
    """Whether the two are so near that they can hardly be meant as different names."""
    if name.replace("_", "").lower() == other.replace("_", "").lower():
        return name != other and len(name) > 3 and name[0] == other[0]
    words, others = name.split("_"), other.split("_")
    differing = [pair for pair in zip(words, others, strict=False) if pair[0] != pair[1]]
    return len(words) == len(others) and len(differing) == 1 and _is_slip(*differing[0])


def _is_slip(word: str, other: str) -> bool:
    """Other words often differ in the first letter (married, carried), the last (employer), or one of few (likes)."""
    if not (word + other).isalpha() or word[0] != other[0] or max(len(word), len(other)) < 5:
        return False
    if _DOUBLED.sub(r"\1", word) == _DOUBLED.sub(r"\1", other):
        return True
    replaced = len(word) == len(other) and sorted(word) != sorted(other)
    return OSA.distance(word, other) == 1 and (not replaced or (len(word) >= 7 and word[-1] == other[-1]))


def near_variable(name: str, others: Iterable[str]) -> str | None:
    def is_near(other: str) -> bool:
        slip = max(len(name), len(other)) > 3 and OSA.distance(name.lower(), other.lower()) <= 1
        return (slip or is_typo(name, other)) and _MARK.sub("", name) != _MARK.sub("", other)

    return next(filter(is_near, others), None)
