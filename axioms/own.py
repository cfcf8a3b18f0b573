"""A user's own rule files, with their annotations checked, and the mistakes refused that would change an answer."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path

from axioms.apart import set_apart
from axioms.declared import declared_aspects
from axioms.plot_words import read_plot_words
from axioms.shipped import FOLDER, KEYWORDS, PARTS, STEPWISE, Part, check_switches, files_of, shipped
from reasoner.annotations import FOREIGN
from reasoner.cache import code_of, remembered
from reasoner.errors import Position
from reasoner.finding import Finding
from reasoner.lint import names
from reasoner.lint.places import Places, is_clif
from reasoner.lint.vocabulary import Vocabulary, signature_of, vocabulary_of
from reasoner.loading import load
from reasoner.program import Program
from reasoner.properties import inputs_of, read_properties
from reasoner.syntax import Signature
from reasoner.warning import warn_of

# This package can't import `kb` or `verbnet`, so a test keeps these lists equal to what those supply.
_RELATIONS = """at_location located_near part_of has_a made_of used_for capable_of not_capable_of desires not_desires
    causes causes_desire has_subevent has_first_subevent has_last_subevent has_prerequisite motivated_by_goal
    obstructed_by entails manner_of created_by receives_action has_property not_has_property is_a instance_of defined_as
    symbol_of synonym antonym similar_to distinct_from concept_type
    has_intent has_need has_effect has_reaction has_want other_effect other_reaction other_want"""
GRAPH = [*((name, 2) for name in _RELATIONS.split()), ("used_to", 3), ("able_to", 3), ("negative_word", 1)]
VERBNET = [("class", 2), ("frame", 2), ("precondition", 2), ("effect", 2), ("undone", 2), ("misfit", 4)]
READING = [("entity", 1), ("gender", 2), ("filler", 3), ("offset", 2), ("sentence_place", 6), ("addressee", 2)]
"""The facts of the reading that no shipped rule reads, and so no input declares."""
_SUPPLIED: dict[Part, dict[Signature, Position]] = {
    "theories": dict.fromkeys(GRAPH, Position("the graph")),
    "lexicon": dict.fromkeys(VERBNET, Position("VerbNet")) | dict.fromkeys(READING, Position("the reading")),
}
_VERB_CLASS = re.compile(r"[a-z_]+-\d+[\d.-]*")


def load_own(paths: Sequence[Path], *, whole: bool = True, story: Path | None = None) -> Program:
    """Unless the files are the `whole` of what the user gives, `check_names` is left to the caller.

    A `story` among them is any clingo program, so it may read what nothing defines.
    """
    own = apart_from_shipped(load(paths, keywords=KEYWORDS))
    warn_of(own.warnings)
    read_properties(own)
    declared_aspects(Program(), own)
    read_plot_words(own.annotations)
    check_switches(own)
    if whole:
        axioms = {str(path) for path in paths if path != story}
        check_names(own, axioms if story else None)
    return own


def apart_from_shipped(own: Program) -> Program:
    return set_apart(own, _shipped_signatures)


def check_names(own: Program, files: Collection[str] | None = None) -> None:
    """Refuse a duplicate axiom, and an undefined predicate that is surely a slip. Any other may just be absent.

    With `files`, only the slips in those are refused. Common Logic only gets a warning, as a chapter of a larger theory
    reads many names that it doesn't define, and some are bound to be like others.
    """
    for finding in duplicate_axioms(own, Places()):
        raise finding.error
    slips = [each for each, sure in undefined_names(own) if sure and (files is None or each.position.file in files)]
    for finding in (each for each in slips if not is_clif(each.position)):
        raise replace(finding.error, remedy=f"{finding.remedy} If not, declare it with %! input.")
    warn_of(replace(finding, severity="warning") for finding in slips)


def undefined_names(own: Program) -> Iterator[tuple[Finding, bool]]:
    """The undefined predicates that are much like a known one, and whether each is surely a slip for it.

    A program that was not written for storyproof may well have one of our names with another number of arguments.
    """
    if not own.rules:
        return
    vocabulary = vocabulary_in(own)
    known = vocabulary.known
    if not (missing := [use for use in names.uses(own.rules) if use[0] not in known]):
        return
    parts = _shipped_vocabularies()
    legal = _shipped_signatures()
    builds_on_ours = _is_annotated(own) or any(signature in legal for signature, _ in missing)
    independent = not builds_on_ours and not known.keys().isdisjoint(vocabulary.read)
    mentioned = {*known, *vocabulary.read}.difference(parts["theories"].known)
    # The world's many plain words are no concern of a program that has nothing to do with them.
    used = [name for name, part in parts.items() if name == "theories" or not mentioned.isdisjoint(part.known)]
    for name in (*used, *(() if {*used}.isdisjoint(STEPWISE) else STEPWISE)):
        known |= {signature: at for signature, at in parts[name].known.items() if signature not in known}
    places = Places()
    for use in missing:
        if use[0] not in legal and (meant := names.surely_meant(use[0], known)):
            coincidence = independent and meant[0] == use[0][0] and meant not in vocabulary.known
            yield names.undefined(use, meant, known, places), not coincidence


def borrowed_names(own: Program) -> Iterator[tuple[Signature, Position]]:
    """The theories' predicates that a program reads without defining, if nothing else in it is meant for them."""
    if not own.rules or _is_annotated(own):
        return
    known = vocabulary_in(own).known
    if missing := {used: at for used, at in reversed(names.uses(own.rules)) if used not in known and used not in GRAPH}:
        theories = _shipped_vocabularies()["theories"]
        if known.keys().isdisjoint(theories.read):
            yield from ((used, at) for used, at in reversed(missing.items()) if used in theories.known)


def _is_annotated(own: Program) -> bool:
    on_rules = any(rule.axiom or rule.text for rule in own.rules)
    return on_rules or bool(own.phrases) or any(note.keyword != FOREIGN for note in own.annotations)


def stray_facts(own: Program, asked: Collection[Signature], places: Places | None = None) -> Iterator[Finding]:
    """The facts that nothing reads or has `asked` for, and that are spelt much like something that is read."""
    vocabulary = vocabulary_in(own)
    stated = vocabulary.defined
    meant = {*asked, *vocabulary.read, *vocabulary.declared, *(own.shown or ())}
    meant.update(signature for rule in own.rules if rule.body for signature in rule.defines)
    if not (unread := [signature for signature in stated if signature not in meant]):
        return
    parts = _shipped_vocabularies()
    for signature in unread:
        if not any(signature in part.read or signature in part.known for part in parts.values()):
            near = names.perhaps_meant(signature, vocabulary.read)
            near = near or names.surely_meant(signature, parts["theories"].read)
            if near:
                read = {near: (parts["theories"].read | vocabulary.read)[near]}
                yield from names.unread([(signature, stated[signature])], read, places or Places())


def duplicate_axioms(own: Program, places: Places) -> Iterator[Finding]:
    """The rules that `storyproof verb` prints each bear the name of their class."""
    return names.duplicates((each for each in names.namings(own.rules) if not _VERB_CLASS.fullmatch(each[0])), places)


def vocabulary_in(program: Program, part: Part | None = None) -> Vocabulary:
    """With what its story types say, and for a shipped part, what the product supplies to it."""
    inputs = inputs_of(program)
    supplied = _SUPPLIED.get(part, {}) if part else {}
    return Vocabulary(declared=supplied) + vocabulary_of(program, inputs) + Vocabulary(declared=said_by(program))


def said_by(program: Program) -> dict[Signature, Position]:
    """The predicates that story types state."""
    notes = (note for note in reversed(program.annotations) if note.keyword == "says" and note.body)
    return {signature_of(note.body.replace(" ", "").removesuffix(".")): note.position for note in notes}


def _shipped_signatures() -> set[Signature]:
    return {signature for part in _shipped_vocabularies().values() for signature in (*part.known, *part.read)}


@cache
def _shipped_vocabularies() -> dict[Part, Vocabulary]:
    files = [*(path for part in PARTS for path in files_of(part)), *code_of("axioms", "reasoner")]
    return remembered(
        ("vocabularies", str(FOLDER)),
        files,
        lambda: {part: vocabulary_in(shipped(files_of(part)), part) for part in PARTS},
    )
