"""Stories in which a condition holds, for random tests that would seldom come upon one."""

import random
import re
from dataclasses import replace

from reasoner.annotations import Annotation
from reasoner.errors import InputError, Position
from reasoner.lint.vocabulary import spelt
from reasoner.properties import Condition, read_properties
from reasoner.spelling import nearest
from reasoner.verifying.choices import Choices, marking
from reasoner.verifying.results import Facts
from reasoner.verifying.subject import EXCLUDED, Subject

_REACHED = ("reached", 0)
_AIMED = {_REACHED: True, EXCLUDED: False}
_PREDICATE = re.compile(r"(-?_*[a-z][\w']*)(?:/(\d+))?")
_BANS = (0.6, 0.6, 0.4, 0.4, 0.2, 0.1)  # The share of the facts that is withheld, in each try at another story.


class Aim:
    """`goal` is a predicate's name, with or without `/ARITY`, or the body of a rule.

    Constraints are left out, so that a story which breaks one is not hidden from the test.
    """

    def __init__(self, subject: Subject, size: int, goal: str) -> None:
        conditions = _conditions(subject, goal.strip())
        self._space = replace(subject, properties=replace(subject.properties, never=conditions)).space(size)
        marks = [marking(rule, _REACHED) for each in conditions for rule in each.rules]
        marks += [marking(rule, EXCLUDED) for each in subject.properties.excluded for rule in each.rules]
        self._choices = Choices(subject.marked(marks), (), self._space.facts)
        if (least := self._choices.least(_AIMED)) is None:
            remedy = "Raise the size, or declare what it needs with %! input."
            raise InputError(f"no story of size {size} reaches {goal}", remedy)
        self._least = least

    def core(self, number: int) -> Facts:
        """A story that reaches the goal and has no fact to spare. The first is the least of all.

        The others must do without some inputs and facts, drawn at random, so they take other routes and members.
        """
        draw = random.Random(number).random
        for share in _BANS if number else ():
            banned: set[str] = set()
            for facts in self._space.ranked:
                banned.update(facts if draw() < share / 2 else (fact for fact in facts if draw() < share))
            if (story := self._choices.least(_AIMED, banned=banned)) is not None:
                return story
        return self._least

    def grown(self, story: Facts, more: Facts) -> Facts:
        """The story with each further fact that leaves it admitted, and the goal reached."""
        for fact in more:
            if fact not in story and self._choices.possible(_AIMED, (*story, fact)):
                story = (*story, fact)
        return story


def _conditions(subject: Subject, goal: str) -> list[Condition]:
    known = sorted({*subject.program.signatures, *subject.stated_predicates})
    bodies = [goal]
    if named := _PREDICATE.fullmatch(goal):
        arities = [int(named[2])] if named[2] else [arity for name, arity in known if name == named[1]] or [0]
        bodies = [named[1] + f"({','.join('_' * arity)})" * bool(arity) for arity in arities]
    notes = tuple(Annotation("never", body, Position("the goal", 1, 1), body) for body in bodies)
    conditions = read_properties(replace(subject.program, annotations=notes)).never
    for signature in sorted(set().union(*(each.reads for each in conditions)).difference(known)):
        near = signature[0] if signature[0] in dict(known) else nearest(signature[0], dict(known))
        meant = next((f"did you mean {spelt(each)}?" for each in known if each[0] == near), "")
        remedy = meant or "Name a predicate that a rule derives or an input declares."
        raise InputError(f"nothing defines {spelt(signature)}", remedy)
    return conditions
