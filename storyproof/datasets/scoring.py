"""The one judge of free replies. It needs no extra, and is quick enough to be a reward in training."""

from collections.abc import Mapping, Set
from typing import Any, NamedTuple

from reasoner.errors import InputError
from storyproof.datasets.mentions import UNKNOWN, YES_OR_NO, are_feelings
from storyproof.datasets.replies import OTHER, answers_in


class Judgement(NamedTuple):
    """`said` is the answer that a reply gives, in the data set's spelling. It is None if it gives none, or hedges."""

    said: str | None
    right: bool


def score_answer(row: Mapping[str, Any], text: str | None) -> float:
    """Return 1.0 if a model's free reply gives the row's answer, and 0.0 if not. `row` is a row's JSON object.

    A reply that lists the options, hedges between two or denies the answer scores 0.0, as does None.
    """
    match row:
        case {"question": str(question), "answer": str(answer)} if "options" in row or answer in YES_OR_NO:
            options = tuple(map(str, row.get("options") or ()))
            return float(judge(text or "", question, answer, options, str(row.get("story", ""))).right)
    remedy = 'Give a row of a data set as a dict, with its "question", its "answer" and any "options".'
    raise InputError("this is not a row of a data set", remedy)


def is_answer(guess: str, answer: str, options: tuple[str, ...]) -> bool:
    """Judge a guess that is in the data set's own spelling."""
    feelings = are_feelings(options)
    return _fits(set(guess.split(", ") if feelings else [guess]), answer, feelings)


def judge(text: str, question: str, answer: str, options: tuple[str, ...], story: str = "") -> Judgement:
    """Judge a reply. Of several feelings it must name the first, and may name the rest."""
    if not options and answer in YES_OR_NO:
        options = YES_OR_NO
    feelings = are_feelings(options)
    exact = answer.split(", ")[0] if feelings else answer
    given = answers_in(text, question, options if exact in (*options, UNKNOWN) else (*options, exact), story)
    if _fits(given, answer, feelings):
        return Judgement(answer, True)
    evades = OTHER in given or (UNKNOWN in given and set(options) == set(YES_OR_NO))
    clear = not evades and (len(given) == 1 or (feelings and 1 < len(given) <= 3))
    return Judgement(", ".join(sorted(given)) if clear else None, False)


def _fits(given: Set[str], answer: str, feelings: bool) -> bool:
    exact, *tolerated = answer.split(", ") if feelings else [answer]
    return exact in given and given <= {exact, *tolerated}
