"""The world's rules with a user's own, and the worker's two tasks: loading them, and grounding."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from axioms.library import world_rules
from axioms.story_type import KEYWORDS
from reasoner.errors import InputError
from reasoner.grounding import models_of
from reasoner.loading import load
from reasoner.program import Program
from reasoner.syntax import Element, Rule, Term
from reasoner.template import Template


def load_rules(_: object, own_files: Sequence[Path]) -> Program:
    own = load(own_files, keywords=KEYWORDS)
    rules = world_rules() + replace(own, rules=tuple(map(_as_violation, own.rules)))
    open_ended = [rule for rule in rules.rules if rule.kind in ("choice", "disjunction", "cost")] or rules.unstratified
    if open_ended:
        rule = open_ended[-1]
        remedy = "A story has one state, so leave out choices, costs, and recursion through `not`."
        raise InputError(
            "this rule may give more than one answer set", remedy, replace(rule.position, column=0), rule.written
        )
    return rules


def ground(_: object, text: str) -> list[str]:
    return models_of(text)


def _as_violation(rule: Rule) -> Rule:
    """A bare constraint would leave no answer set, and so no proof."""
    if rule.kind != "constraint":
        return rule
    head = Term("function", "violation", (Term("constant", f"line_{rule.position.line}"),))
    text = rule.text or Template((f"This is forbidden by: {rule.written}",))
    return replace(rule, kind="normal", heads=(Element((head,), ()),), text=text)
