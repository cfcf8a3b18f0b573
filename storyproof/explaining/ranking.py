"""The answers that an answer set has, the most exact first, and their words."""

import re
from collections.abc import Sequence

from axioms.library import ANSWER
from reasoner.answer_set import AnswerSet
from reasoner.wording import Wording, split_term
from storyproof.texts.layout import NUMBERS

_COPY = re.compile(r" \(\d+\)")
_DETERMINER = re.compile(r'^"(?:the|an?|his|her|their|its|my|our|your) ')
_SMALL = {str(number): word for number, word in enumerate(NUMBERS)}


def ranked(found: AnswerSet) -> list[str]:
    answers = found.arguments(ANSWER[0])
    ranks = (split_term(atom)[1] for atom in found.derived if atom.startswith(("finds(", "tells(")))
    order = sorted((int(rank) if rank.isdecimal() else 0, answer) for answer, rank in ranks if answer in answers)
    return list(dict.fromkeys([*(answer for _, answer in order), *answers]))


def worded(wording: Wording, answers: Sequence[str]) -> tuple[str, ...]:
    """Small numbers are words, and "her apple" and the second apple of a story are just an apple."""
    bare = (_DETERMINER.sub('"', answer) for answer in answers)
    return tuple(dict.fromkeys(_COPY.sub("", _SMALL.get(answer) or wording.words(answer)) for answer in bare))
