"""A frame's predicates, in the notation of either version, into preconditions and effects over its roles."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace

from verbnet.lexicon import Frame, Predicate, role_name
from verbnet.table import Condition, Row, table

_PHASES = ("before", "during", "after")
_STAGES = {"start": "before", "end": "after", "result": "after"}
_SUBEVENT = re.compile(r"[eë](\d+)")
_ACTIONS = ("cause", "do", "transfer")


@dataclass(frozen=True, slots=True)
class _Claim:
    """A predicate less its events. `step` orders the claims of one phase."""

    phase: str
    step: int
    name: str
    negated: bool
    arguments: tuple[str, ...]


def conditions_of(frame: Frame, roles: Iterable[str]) -> list[Condition]:
    """`roles` are those of the frame's class. Where it makes a fluent both true and false, what it says last stands."""
    cast = {role: role for role in table().optional.intersection(roles)} | _cast(frame)
    corrections = table().corrections.get(frame.id.partition("-")[0], ())
    dropped = {condition.fluent for condition in corrections if condition.kind == "no"}
    found = [
        condition
        for claim in sorted(_claims(frame), key=lambda claim: (_PHASES.index(claim.phase), claim.step))
        for row in table().rows.get(claim.name, ())
        for condition in _matched(row, claim, cast)
        if condition.fluent not in dropped
    ]
    subjects = (
        part.value
        for place, part in enumerate(frame.parts)
        if part.tag == "NP" and (not place or frame.parts[place - 1].tag != "PREP")
    )
    found += _filled((c for c in corrections if c.kind != "no"), {"Subject": next(subjects, "")}, cast)
    last = {(condition.kind == "precondition", condition.fluent, condition.roles): condition for condition in found}
    return sorted(last.values(), key=lambda condition: ("precondition", "undone", "effect").index(condition.kind))


def _expressed(frame: Frame) -> list[str]:
    return [part.value for part in frame.parts if part.value and part.tag not in ("PREP", "LEX")]


def _cast(frame: Frame) -> dict[str, str]:
    """For each role of the semantics that has one, the role of the syntax that fills it."""
    expressed = _expressed(frame)
    cast = {role: role for role in expressed}
    same = [_arguments(predicate) for predicate in frame.semantics if predicate.name == "equals"]
    mentioned = {argument for predicate in frame.semantics for argument in _arguments(predicate)}
    same += [tuple(sorted(roles)) for roles in table().synonyms if roles.intersection(expressed) - mentioned]
    for roles in same:
        if filler := next((cast[role] for role in roles if role in cast), None):
            cast = dict.fromkeys(roles, filler) | cast
    return cast


def _arguments(predicate: Predicate) -> tuple[str, ...]:
    return tuple(role_name(value) for kind, value in predicate.arguments if kind != "Event")


def _event(predicate: Predicate) -> str:
    return next((value for kind, value in predicate.arguments if kind == "Event"), "")


def _step(predicate: Predicate) -> int:
    found = _SUBEVENT.fullmatch(_event(predicate))
    return int(found[1]) if found else 0


def _claims(frame: Frame) -> Iterator[_Claim]:
    """3.3 names each phase. 3.4 only numbers its subevents, and several may come before the action.

    So the action is found first: the earliest subevent that is a process (ë), is done by someone or causes another.
    """
    for role in _expressed(frame):
        yield _Claim("before", 0, "role", False, (role,))
    steps = {_step(predicate) for predicate in frame.semantics} - {0}
    actions = {_step(p) for p in frame.semantics if p.name in _ACTIONS or _event(p).startswith("ë")} - {0}
    action = min(actions, default=min(steps, default=0) + (0.5 if len(steps) > 1 else 0))
    unreal = {_step(predicate) for predicate in frame.semantics if predicate.name == "irrealis"} - {0}
    for predicate in frame.semantics:
        if step := _step(predicate):
            phase = "before" if step < action else "after" if step > action else "during"
        else:
            phase = _STAGES.get(_event(predicate).partition("(")[0].lower(), "during")
        if step not in unreal:
            yield _Claim(phase, step, predicate.name, predicate.negated, _arguments(predicate))


def _matched(row: Row, claim: _Claim, cast: Mapping[str, str]) -> Iterator[Condition]:
    if claim.phase not in row.phases or claim.negated != row.negated or len(claim.arguments) < len(row.arguments):
        return
    bound = {}
    for name, argument in zip(row.arguments, claim.arguments, strict=False):
        if name[0].isupper():
            # The filler must suit too: 3.3 equates a thrower with the Initial_Location, but a person is no place.
            if not (table().admits(name, argument) and table().admits(name, cast.get(argument, argument))):
                return
            bound[name] = argument
        elif name not in ("_", argument):
            return
    yield from _filled(row.conditions, bound, cast)


def _filled(conditions: Iterable[Condition], bound: Mapping[str, str], cast: Mapping[str, str]) -> Iterator[Condition]:
    """Those of the conditions whose roles can all be filled, and differ."""
    for condition in conditions:
        roles = tuple(cast.get(bound.get(name, name.lower()), "") for name in condition.roles)
        if all(roles) and len(set(roles)) == len(roles):
            yield replace(condition, roles=roles)
