"""What is verified together: a user's files with the shipped rules that they build on, or one shipped set."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache, partial
from pathlib import Path

from axioms.own import GRAPH, load_own
from axioms.shipped import SETTINGS, TYPE_PARTS, examples_of, files_in, files_of, shipped
from reasoner.errors import InputError
from reasoner.program import Program
from reasoner.properties import Properties, check_finite, inputs_of, read_properties
from reasoner.syntax import Rule, Signature
from reasoner.verifying.aiming import Aim
from reasoner.verifying.mutants import mutants_of
from reasoner.verifying.results import Mutant
from reasoner.verifying.subject import Subject
from reasoner.verifying.trial import Trials
from reasoner.wording import split_term
from storyproof.authoring.verifying.implied_inputs import add_graph_inputs, add_sentence_inputs
from storyproof.authoring.verifying.report import shipped_sets
from storyproof.timeline.rules import as_violation

_FOR_USERS = ("theories", "world", "together", "writing", "sense", "questions")
"""Of the settings that supply as much of what a user's file reads, the first is taken."""


@dataclass(frozen=True)
class Scope:
    """The rules that are verified together.

    `setting` names the shipped rules that `explain` must load to run a story of this subject, with spaces between.
    """

    subject: Subject
    setting: str

    @cached_property
    def mutants(self) -> dict[Mutant, tuple[Rule, ...]]:
        return mutants_of(self.subject.own)

    @cached_property
    def trials(self) -> Callable[[int], Trials]:
        """The trials at a size, which keep their grounding from one mutant to the next."""
        return lru_cache(1)(partial(Trials, self.subject))

    @cached_property
    def aim(self) -> Callable[[int, str], Aim]:
        """The aim for a size and a goal, which keeps its grounding from one story to the next."""
        return lru_cache(4)(partial(Aim, self.subject))


def shipped_scope(name: str) -> Scope:
    if name in SETTINGS:
        rules = _setting(name, Program())
        found = read_properties(rules)
        tested = _with_examples(files_of(*SETTINGS[name].tested))
        found.examples = read_properties(_keeping(tested, "given", "then", "unless")).examples
        return Scope(Subject(rules, tested, found, follow=False), name)
    if not (files := [path for part in TYPE_PARTS for path in files_of(part) if name == f"{part}/{path.stem}"]):
        raise InputError(f"no shipped set of rules is called {name!r}", f"There are {', '.join(shipped_sets())}.")
    return _scope(_with_examples(files), follow=False)


def _with_examples(files: Sequence[Path]) -> Program:
    rules = shipped(files)
    return replace(rules, annotations=rules.annotations + shipped(examples_of(files)).annotations)


def own_scope(files: Sequence[Path]) -> Scope:
    return _scope(load_own(files), follow=True)


def _scope(own: Program, follow: bool) -> Scope:
    """Join the user's rules with the shipped ones that they read.

    Files that read no shipped predicate stand alone: no shipped input or property applies to them.
    """
    found = read_properties(own)
    conditions = [*found.never, *found.excluded, *(then for example in found.examples for then in example.then)]
    reads = {used for rule in own.rules for used, _ in rule.uses()}.union(*(each.reads for each in conditions))
    supplied = _supplied(own, found)
    names, background, theirs = _settings_for(own, reads - supplied)
    if names:
        if any("world" in (*SETTINGS[name].tested, *SETTINGS[name].beneath) for name in names):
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
    if follow:
        add_graph_inputs(own, found, supplied)
    goals = {*own.signatures, *reads}.union(*(each.reads for each in (*found.never, *found.excluded)))
    return Scope(Subject(background.needed_for(goals) + own, own, found, follow, said), " ".join(names) or "theories")


def _settings_for(own: Program, imports: set[Signature]) -> tuple[list[str], Program, Properties]:
    """Choose the setting that supplies the most imports, and others for the rest."""
    settings = {name: _setting(name, own) for name in (_FOR_USERS if imports else ["theories"])}
    settings["theories"] += _keeping(shipped(files_of("recipes"), own), "input", "sort", "never", "exclude")
    supplied = {name: _supplied(rules, Properties(inputs_of(rules))) for name, rules in settings.items()}
    for name in supplied.keys() - {"theories"}:
        supplied[name] -= set(GRAPH)  # To read an edge is not to build on a layer that reads it too.
    theories = shipped(files_of("theories", "recipes"), own)
    if imports.isdisjoint(_supplied(theories, Properties(inputs_of(theories)))):
        supplied["theories"] = set()  # They have the timeline too, but it is the world that fills it.
    names: list[str] = []
    while found := imports & supplied[best := max(supplied, key=lambda name: len(imports & supplied[name]))]:
        names.append(best)
        imports = imports - found
    rules = sum((settings[name] for name in names or ["theories"]), Program())
    rules = replace(rules, rules=tuple(dict.fromkeys(rules.rules)))
    return names, rules, read_properties(rules) if names else Properties()


def _setting(name: str, own: Program) -> Program:
    """A setting's rules, with the annotations that say which stories to try and what they must keep to."""
    setting = SETTINGS[name]
    rules, stated = shipped(files_in(name), own), shipped(files_of(*setting.stated, *setting.tested), own)
    notes = _keeping(stated, "input", "sort") + _keeping(rules if setting.stated else stated, "never", "exclude")
    return replace(rules, annotations=notes.annotations)


def _keeping(rules: Program, *keywords: str) -> Program:
    return replace(rules, annotations=tuple(note for note in rules.annotations if note.keyword in keywords))


def _supplied(rules: Program, found: Properties) -> set[Signature]:
    stated = {(name, len(terms)) for name, terms in (split_term(fact.atom) for fact in rules.facts)}
    return stated.union((each.pattern.signature for each in found.inputs), *(rule.defines for rule in rules.rules))
