"""The solver's search of every story up to a size.

A plain choice over the inputs would pass over just the stories that have no answer set. So classical negation is
renamed, and each clash and each broken constraint derives a mark instead:

    :- awake(P), asleep(P).     becomes     _case(invalid, 3) :- awake(P), asleep(P).

What is left has an answer set for every story if it is stratified. Each story found is then solved as it stands.
"""

from collections.abc import Iterator
from dataclasses import replace

from reasoner.syntax import ANONYMOUS, Literal, Rule, Term
from reasoner.verifying.choices import Choices, Mark, marking
from reasoner.verifying.results import Facts, Failure, Searched, Unfired
from reasoner.verifying.subject import EXCLUDED, EXISTENCE, Subject, claim, source_of

_TRIES = 20  # Stories that look faulty, and are solved, before a property is left to the samples.
_ANY_INVALID = ("inconsistent", 0)
_ADMITTED = {EXCLUDED: False}
_VALID = {EXCLUDED: False, _ANY_INVALID: False}


def search(subject: Subject, size: int, *, firing: bool = True) -> Searched:
    space, program, never = subject.space(size), subject.program, subject.properties.never
    forbidding = subject.forbidding
    own = [rule for rule in subject.own.rules if rule.defines and rule.body and firing]
    places = {position: number for number, position in enumerate(dict.fromkeys(rule.position for rule in own))}
    any_invalid = Literal("", Term("function", "_case", (Term("constant", "invalid"), ANONYMOUS)))
    rules = [
        *(rule for rule in program.rules if rule.defines),
        *(marking(rule, ("invalid", number)) for number, rule in enumerate(forbidding)),
        *(marking(replace(rule, body=(any_invalid,)), _ANY_INVALID) for rule in forbidding[:1]),
        *(marking(rule, ("never", number)) for number, each in enumerate(never) for rule in each.rules),
        *(marking(rule, EXCLUDED) for each in subject.properties.excluded for rule in each.rules),
    ]
    fired = [marking(rule, ("fired", places[rule.position])) for rule in own]
    choices = Choices(replace(program, rules=(*rules, *fired)), (), space.facts)
    if not choices.possible(_ADMITTED):
        subject.check_exclusions(space.facts)
    reached = choices.marks(_VALID, [("fired", number) for number in places.values()])
    silent = (rule for rule in own if ("fired", places[rule.position]) not in reached)
    unfired = dict.fromkeys(Unfired(rule.axiom.name if rule.axiom else "", rule.source) for rule in silent)

    failures, unsettled = list[Failure](), dict[str, None]()
    questions = [(claim(each), source_of(each), _VALID | {("never", n): True}) for n, each in enumerate(never)]
    questions += [(EXISTENCE, "", _ADMITTED | {("invalid", n): True}) for n in range(len(forbidding))]
    for name, source, assumed in questions:
        found = _refute(subject, choices, assumed, source)
        failures += [found] if isinstance(found, Failure) else []
        unsettled |= {name: None} if found == "unsettled" else {}
    if program.unstratified:
        unsettled[EXISTENCE] = None
        failures += _loops(subject, rules, space.facts)
    distinct = {(failure.message, failure.source): failure for failure in reversed(failures)}
    if any(failure.kind != "never" for failure in failures):
        unsettled.pop(EXISTENCE, None)
    return Searched(
        space.members,
        len(space.facts),
        tuple(reversed(distinct.values())),
        tuple(unsettled),
        tuple(unfired),
        len(places),
    )


def _refute(subject: Subject, choices: Choices, assumed: dict[Mark, bool], source: str) -> Failure | str:
    """The least story that fails, or "proved" or "unsettled". `source` is a `never`'s, or "" for consistency.

    Where the rules leave choices open, a story with one such answer set may still be sound.
    """

    def failure(story: Facts) -> Failure | None:
        found = subject.failures(story) if subject.admits(story) else ()
        return next((each for each in found if (each.source if each.kind == "never" else "") == source), None)

    passed: list[Facts] = []
    while len(passed) < _TRIES:
        if (story := choices.least(assumed, passed)) is None:
            return "proved"
        if found := failure(story):
            return found
        passed.append(story)
    return "unsettled"


def _loops(subject: Subject, rules: list[Rule], facts: list[str]) -> Iterator[Failure]:
    """A loop through `not` leaves no model to find. With its rules made choices, the stories that reach it show."""
    looped = [rule for rule in subject.program.unstratified if rule.kind == "normal"]
    freed = [replace(rule, kind="choice") if rule in looped else rule for rule in rules]
    marks = [marking(rule, ("loop", number)) for number, rule in enumerate(looped)]
    choices = Choices(replace(subject.program, rules=(*freed, *marks)), (), facts)
    for number in range(len(looped)):
        if isinstance(found := _refute(subject, choices, _ADMITTED | {("loop", number): True}, ""), Failure):
            yield found
