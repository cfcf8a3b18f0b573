"""A contradiction as a finding: the name of its rule, its reason in one sentence, and an id that edits don't change."""

import hashlib
import re
import unicodedata
from collections.abc import Sequence

from reasoner.proof import Proof
from storyproof.checking.results import Citation, StoryFinding
from storyproof.timeline.proofs import requirements

ID_LENGTH = 8
_CLAIM = re.compile(r"(.+?) is (.+)")


def finding(sentence: Citation, earlier: Sequence[Citation], proof: Proof) -> StoryFinding:
    rule = _rule(proof)
    said = "\n".join([rule, *(_normalised(each.text) for each in (sentence, *earlier[:1]))])
    digest = hashlib.sha256(said.encode()).hexdigest()
    reason = _reason(proof, in_bible=any(each.index is None for each in earlier[:1]) and sentence.index is not None)
    return StoryFinding(digest[:ID_LENGTH], rule, reason, sentence, tuple(earlier), proof)


def _normalised(text: str) -> str:
    """Its words, whatever their case and the marks and spaces between them."""
    return " ".join(re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", text).casefold()))


def _rule(proof: Proof) -> str:
    """The axiom that asks for what is not so. Failing that, the name of the aspect or of the violation."""
    if named := [step.axiom for step in requirements(proof) or proof[-1:] if step.axiom]:
        return named[0]
    return next((name for name in re.findall(r"\w+", proof[-1].atom) if name not in ("violation", "against")), "fault")


def _reason(proof: Proof, in_bible: bool) -> str:
    """The proof's last steps, joined. A "But" that follows nothing is dropped, and of two values one is earlier."""
    *needs, last = (" ".join(step.text.split()) for step in (*requirements(proof), proof[-1]))
    need, rest = " ".join(needs).removesuffix("."), last.removeprefix("But ")
    if rest == last:
        return " ".join([*needs, last])
    if (known := _CLAIM.fullmatch(rest)) and need.startswith(f"Here {known[1]} is "):
        subject = "it" if " of " in known[1] else known[1]
        rest = f"in the bible {subject} is {known[2]}" if in_bible else f"earlier {subject} was {known[2]}"
    return f"{need}, but {rest}" if need else rest[:1].upper() + rest[1:]
