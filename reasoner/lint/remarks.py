"""Annotations that load without a fault and yet do nothing, or not what they seem to."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain

from rapidfuzz.distance import OSA

from reasoner.annotations import FOREIGN, Annotation
from reasoner.errors import Position
from reasoner.finding import Finding
from reasoner.lint.names import mark
from reasoner.lint.places import Places, is_clif, text_of
from reasoner.lint.vocabulary import spelt
from reasoner.program import Program
from reasoner.properties import Properties
from reasoner.spelling import is_typo, nearest
from reasoner.syntax import Comparison, Signature, Term, simple_parts
from reasoner.wording import split_term

_ALMOST = re.compile(r"\s*(%+\s+!|%%+!)\s*(\w+)")
_NAME = re.compile(r"[a-z][\w']*")


def almost_annotations(files: Iterable[str], keywords: Collection[str], places: Places) -> Iterator[Finding]:
    for file in (file for file in files if not is_clif(Position(file))):
        for number, line in enumerate(text_of(places.root / file).split("\n"), 1):
            if (found := _ALMOST.match(line)) and found[2] in keywords:
                message = f"this `{found[2]}` is only a comment, as it doesn't start with %!"
                remedy = f"Write %! {found[2]}, or to leave it out on purpose, % %! {found[2]}"
                error = places.error(Position(file, number, found.start(1) + 1), message, remedy)
                yield Finding.of("annotation", error, "warning")


def foreign_comments(own: Program) -> Iterator[Finding]:
    """One warning for each file that has `%!` comments which are not annotations."""
    by_file: dict[str, list[Annotation]] = {}
    for note in own.annotations:
        if note.keyword == FOREIGN:
            by_file.setdefault(note.position.file, []).append(note)
    for first, *others in by_file.values():
        more = f", like {len(others)} more in this file" if others else ""
        message = f"this {mark(first.position)} line is no annotation of storyproof's, so it is a plain comment{more}"
        yield Finding.of("annotation", first.error(message, "If it is meant for another tool, leave it."), "warning")


def misspelt_sorts(own: Properties, usual: Collection[str], places: Places) -> Iterator[Finding]:
    """A sort needs no declaration, so a slip makes a new one, whose members meet no others. `usual` ones are sound."""
    uses = [(sort, each.note) for each in (*own.inputs, *own.sorts.values()) for sort in each.pattern.sorts]
    counts = Counter(sort for sort, _ in uses)
    sound = [*own.sorts, *sorted(usual)]
    ranked = [sort for sort, _ in counts.most_common()]
    for sort, note in dict.fromkeys(use for use in uses if use[0] not in sound):
        if near := next((other for other in (*ranked[: ranked.index(sort)], *sound) if _is_slip(sort, other)), None):
            message = f"the sort {sort} shares no member with {near}, so their facts never meet"
            error = places.error(_last(sort, note), message, f"did you mean {near}?")
            yield Finding.of("sort", error, "warning")


def idle_phrases(own: Program, whole: Program, known: Collection[Signature], places: Places) -> Iterator[Finding]:
    """`known` are the predicates. A phrase may also be for a term, wherever that stands."""
    if not (doubtful := [phrase for phrase in own.phrases if phrase.signature not in known]):
        return
    terms = dict.fromkeys([*known, *_functions(whole)])
    derived = {name for name, arity in terms if arity or (name, arity) in known}
    # A term that no rule names may still be in a story, if an annotation speaks of it.
    spoken = {name for note in whole.annotations for name in _NAME.findall(note.body)} - derived
    for phrase in doubtful:
        name = phrase.signature[0]
        if phrase.signature not in terms and name not in spoken:
            near = name if name in derived else nearest(name, (other for other, _ in terms))
            meant = next((spelt(other) for other in terms if other[0] == near), None)
            message = f"this phrase is never used: there is no predicate or term {spelt(phrase.signature)}"
            remedy = f"did you mean {meant}?" if meant else "Remove it, or declare the stories that have it."
            yield Finding.of("phrase", places.error(places.find(phrase.position, name), message, remedy), "warning")


def _is_slip(sort: str, other: str) -> bool:
    swapped = len(sort) > 3 and sorted(sort) == sorted(other) and OSA.distance(sort, other) == 1
    return swapped or is_typo(sort, other)


def _last(name: str, note: Annotation) -> Position:
    """The predicate may have the sort's name."""
    offset = max((found.start() for found in _NAME.finditer(note.body) if found[0] == name), default=0)
    return replace(note.position, column=note.position.column + offset)


def _functions(program: Program) -> Iterator[Signature]:
    for rule in program.rules:
        parts = chain(*map(simple_parts, rule.body), *(head.condition for head in rule.heads))
        terms: Sequence[Term] = [part.test if isinstance(part, Comparison) else part.atom for part in parts]
        for term in (*terms, *(term for head in rule.heads for term in head.terms)):
            yield from (part.signature for part in term.walk() if part.kind in ("constant", "function"))
    waiting = [fact.atom for fact in program.facts]
    waiting += [note.body.replace(" ", "").removesuffix(".") for note in program.annotations if note.keyword == "says"]
    while waiting:
        name, arguments = split_term(waiting.pop())
        waiting += arguments
        yield name, len(arguments)
