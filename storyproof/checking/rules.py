"""The world's rules with a user's own, and the worker's two tasks: loading them, and grounding."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from axioms.own import load_own
from axioms.shipped import files_of, shipped
from reasoner.errors import InputError
from reasoner.grounding import models_of
from reasoner.program import Program
from reasoner.syntax import Element, Rule, Term
from reasoner.template import Template


def load_rules(_: object, own_files: Sequence[Path]) -> tuple[Program, Program]:
    """All the rules of the world, and the user's own."""
    own = load_own(own_files)
    rules = shipped(files_of("world"), own) + replace(own, rules=tuple(map(as_violation, own.rules)))
    open_ended = [rule for rule in rules.rules if rule.kind in ("choice", "disjunction", "cost")] or rules.unstratified
    if open_ended:
        rule = open_ended[-1]
        remedy = "A story has one state, so leave out choices, costs, and recursion through `not`."
        raise InputError(
            "this rule may give more than one answer set", remedy, replace(rule.position, column=0), rule.written
        )
    return rules, own


def ground(_: object, text: str) -> list[str]:
    return models_of(text)


def as_violation(rule: Rule) -> Rule:
    """A bare constraint would leave no answer set, and so no proof."""
    if rule.kind != "constraint":
        return rule
    head = Term("function", "violation", (Term("constant", f"line_{rule.position.line}"),))
    text = rule.text or Template((f"This is forbidden by: {rule.written}",))
    return replace(rule, kind="normal", heads=(Element((head,), ()),), text=text)
