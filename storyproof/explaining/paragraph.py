"""A proof in a few sentences: what the story says, the steps that decide, and the conclusion."""

import re
from collections.abc import Mapping, Sequence
from itertools import takewhile

from reasoner.proof import Proof, Step
from reasoner.wording import sentence
from storyproof.explaining.abridging import repeats
from storyproof.explaining.pronouns import fluent
from storyproof.explaining.quoting import cited_sentences, refers_back
from storyproof.explaining.steps import Role, conclusions, from_english, roles

_QUOTES, _OPENING_QUOTES, _REASONS = 7, 2, 8
_HEDGED = re.compile(r"\b(?:assum|presum|suppos|taken to\b|seems?\b|usual)", re.IGNORECASE)
_SO = re.compile(r"^So (?:(?:yes|no): )?")
_LEADING = frozenset(["a", "an", "the", "to", "in", "on", "at", "with", "that", "because"])


def paragraph(
    proof: Proof, quotes: Mapping[int, str], genders: Mapping[str, str] | None = None, supposed: Sequence[str] = ()
) -> str:
    """Tell a proof. `quotes` has the story's sentences by number. Without them, its facts are told instead."""
    if not proof:
        return ""
    parts = roles(proof)
    story = _story(sorted(quotes) if from_english(proof) else _with_antecedents(cited_sentences(proof), quotes), quotes)
    if not story:
        story = [step.text for step, role in zip(proof, parts, strict=True) if role is Role.STATEMENT][-_QUOTES:]
    story += [f"Suppose this: {text.strip().removesuffix('.')}." for text in supposed]
    ends = [proof[at] for at in conclusions(proof)]
    reasons = [proof[at] for at in _in_order(proof) if parts[at] is Role.REASON and proof[at].gist != ""]
    if ends[0].atom.startswith("violation("):
        reasons += [proof[at] for at in ends[0].premises if proof[at].atom.startswith(("needs(", "forbids("))]
    elif from_english(proof):
        reasons = _unrepeated(reasons, [*story, *(step.text for step in ends)])
    told = list(dict.fromkeys(map(_reason, reasons)))[-_REASONS:]
    if not story and not told and ends[0].atom != "answer(unknown)":
        told = [proof[at].text for at in ends[0].premises if proof[at].source != "the question"]
    return " ".join([*story, *(fluent(text, genders or {}) for text in (*told, _conclusion(ends)))])


def _with_antecedents(numbers: Sequence[int], quotes: Mapping[int, str]) -> list[int]:
    antecedents = (number - 1 for number in numbers if refers_back(quotes.get(number, "")))
    return sorted(quotes.keys() & {*numbers, *antecedents})


def _story(numbers: Sequence[int], quotes: Mapping[int, str]) -> list[str]:
    """Of many sentences, those in the middle are only referred to."""
    told = [f"{quotes[number]} ({number})." for number in numbers]
    if len(told) > _QUOTES:
        middle = slice(_OPENING_QUOTES, _OPENING_QUOTES + 1 - _QUOTES)
        told[middle] = [f"The story goes on ({numbers[middle][0]} to {numbers[middle][-1]})."]
    return told


def _in_order(proof: Proof) -> list[int]:
    """The steps of the answer's first part, and then those that each later part adds."""
    order: dict[int, None] = {}
    for end in conclusions(proof):
        needed = {end}
        for at in range(end, -1, -1):
            if at in needed:
                needed.update(proof[at].premises)
        order |= dict.fromkeys(sorted(needed))
    return list(order)


def _unrepeated(reasons: Sequence[Step], said: Sequence[str]) -> list[Step]:
    """The reasons that add something to what is said and to the later reasons. Assumptions and edges always do."""
    kept: list[Step] = []
    said = [*said, *(step.gist or step.text for step in reasons if step.kind == "assumed")]
    for step in reversed([*{_reason(step): step for step in reasons}.values()][-3 * _REASONS :]):
        others = [*said, *(later.gist or later.text for later in kept)]
        if step.kind != "rule" or not any(repeats(step.gist or step.text, other) for other in others):
            kept.append(step)
    return kept[::-1]


def _reason(step: Step) -> str:
    """An atom that has no phrase keeps its spelling, even where it opens a sentence."""
    text = _SO.sub("", step.gist or step.text)
    return _marked(text if text.startswith(f"{step.atom} ") else sentence(text), step)


def _conclusion(ends: Sequence[Step]) -> str:
    """The parts of an answer share their first and last words: "So Ida has the ball and the cup."."""
    texts = list(dict.fromkeys(_marked(step.text, step) for step in ends))
    words = [text.removesuffix(".").split(" ") for text in texts]
    shared = _shared([each[:-1] for each in words])
    while shared and shared[-1] in _LEADING:
        shared.pop()
    if len(texts) == 1 or not shared:
        return " ".join(texts)
    ending = _shared([each[: len(shared) : -1] for each in words])[::-1]
    ending = ending if ending[:1] == ["about"] else []  # "The red ball and the blue ball" keeps both its nouns.
    *most, last = (" ".join(each[len(shared) : len(each) - len(ending)]) for each in words)
    return f"{' '.join(shared)} {', '.join(most)}{',' * (len(shared) == 1)} and {' '.join([last, *ending])}."


def _shared(lists: Sequence[Sequence[str]]) -> list[str]:
    return [same[0] for same in takewhile(lambda same: len(set(same)) == 1, zip(*lists, strict=False))]


def _marked(text: str, step: Step) -> str:
    """Add the book's number, and say that a step is assumed where its own words don't."""
    marks = " (this is assumed)" * (step.kind == "assumed" and not _HEDGED.search(text))
    marks += f" [{step.axiom}]" * step.axiom[:1].isdigit()
    return f"{text.removesuffix('.')}{marks}." if marks else text
