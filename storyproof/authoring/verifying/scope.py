"""What is verified together: a user's files with the shipped rules that they build on, or one shipped set."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from axioms.own import load_own
from axioms.shipped import SETTINGS, TYPE_PARTS, files_in, files_of, shipped
from reasoner.errors import InputError
from reasoner.program import Program
from reasoner.properties import Properties, check_finite, read_properties
from reasoner.syntax import Signature
from reasoner.verifying.subject import Subject
from reasoner.wording import split_term
from storyproof.authoring.verifying.report import shipped_sets
from storyproof.authoring.verifying.sentence_inputs import add_sentence_inputs
from storyproof.timeline.rules import as_violation


@dataclass(frozen=True)
class Scope:
    """The rules that are verified together.

    `setting` is the shipped rules that `explain` must load to run a story of this subject.
    """

    subject: Subject
    setting: str


def shipped_scope(name: str) -> Scope:
    if name in SETTINGS:
        rules, found = _setting(name, Program())
        tested = shipped(files_of(*SETTINGS[name].tested))
        found.examples = read_properties(_keeping(tested, "given", "then", "unless")).examples
        return Scope(Subject(rules, tested, found, follow=False), name)
    if not (files := [path for part in TYPE_PARTS for path in files_of(part) if name == f"{part}/{path.stem}"]):
        raise InputError(f"no shipped set of rules is called {name!r}", f"There are {', '.join(shipped_sets())}.")
    return _scope(shipped(files), follow=False)


def own_scope(files: Sequence[Path]) -> Scope:
    return _scope(load_own(files), follow=True)


def _scope(own: Program, follow: bool) -> Scope:
    """Join the user's rules with the shipped ones that they read.

    Files that read no shipped predicate stand alone: no shipped input or property applies to them.
    """
    found = read_properties(own)
    conditions = [*found.never, *found.excluded, *(then for example in found.examples for then in example.then)]
    reads = {used for rule in own.rules for used, _ in rule.uses()}.union(*(each.reads for each in conditions))
    imports = reads - _supplied(own, found)
    settings = {setting: _setting(setting, own, imports) for setting in SETTINGS}
    setting = max(settings, key=lambda name: len(imports & _supplied(*settings[name])))
    background, theirs = settings[setting]
    if imports & _supplied(background, theirs):
        if setting == "world":
            own = replace(own, rules=tuple(map(as_violation, own.rules)))
        whole = background + own
        defined = _supplied(own, Properties())
        found.never += [never for never in theirs.never if whole.reach(never.reads) & defined]
        declared = {each.pattern.signature for each in found.inputs}
        uncut = replace(whole, rules=tuple(rule for rule in whole.rules if not rule.defines & declared))
        # What a shipped exclusion demands of every story, as `not event(1)` does, must be there to be stated.
        demanded = (used for each in theirs.excluded for rule in each.rules for used, plain in rule.uses() if not plain)
        needed = uncut.reach([*reads, *demanded]) - declared
        found.inputs += [each for each in theirs.inputs if each.pattern.signature in needed]
        found.excluded += theirs.excluded
        found.sorts = theirs.sorts | found.sorts
        check_finite(found.sorts)
    said = add_sentence_inputs(own, found, _supplied(background + own, Properties())) if follow else ()
    goals = {*own.signatures, *reads}.union(*(each.reads for each in (*found.never, *found.excluded)))
    return Scope(Subject(background.needed_for(goals) + own, own, found, follow, said), setting)


def _setting(name: str, own: Program) -> tuple[Program, Properties]:
    """A setting's rules, and its properties but for the examples. A story must keep every `never` of every part."""
    setting = SETTINGS[name]
    rules = shipped(files_in(name), own)
    stated = shipped(files_of(*setting.stated, *setting.tested), own)
    found = read_properties(_keeping(stated, "input", "sort", "exclude"))
    found.never = read_properties(_keeping(rules if setting.stated else stated, "never")).never
    return rules, found


def _keeping(rules: Program, *keywords: str) -> Program:
    return replace(rules, annotations=tuple(note for note in rules.annotations if note.keyword in keywords))


def _supplied(rules: Program, found: Properties) -> set[Signature]:
    stated = {(name, len(terms)) for name, terms in (split_term(fact.atom) for fact in rules.facts)}
    return stated.union((each.pattern.signature for each in found.inputs), *(rule.defines for rule in rules.rules))
