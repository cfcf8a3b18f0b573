"""The faults of story types."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from axioms.declaration import KEYWORDS, TABLES, read_story_types
from axioms.library import ANSWER, PUBLISHED
from axioms.own import GRAPH
from reasoner.annotations import Annotation
from reasoner.errors import Position
from reasoner.finding import Finding
from reasoner.lint import names
from reasoner.lint.places import Places
from reasoner.lint.recovery import Recovery
from reasoner.lint.vocabulary import signature_of, vocabulary_of, where
from reasoner.program import Program
from reasoner.properties import inputs_of
from reasoner.syntax import Signature

_VITAL = ("story", "sentence", "question", "stage", "cast")  # Without one of these, the rest would seem faulty too.


def story_findings(
    own: Program, recovery: Recovery, recipes: Program, theories: Program, known: names.Known, places: Places
) -> Iterator[Finding]:
    """Yield the faults of the user's story types.

    Any type can use the shipped `recipes` and `theories`. Faults in the annotations go to `recovery`.
    """
    # A search sees no other shipped type.
    searched = vocabulary_of(own + recipes + theories, ()).defined
    sensed = [each.pattern.signature for each in inputs_of(recipes)]
    answered = ANSWER in vocabulary_of(own, ()).defined or recovery.excuses(ANSWER)
    searched |= {signature: known[signature] for signature in (*GRAPH, *sensed) if signature not in searched}
    first: dict[str, Position] = {}
    for notes in _declarations(own):
        program = replace(own, annotations=tuple(notes))
        for story_type in recovery.read(program, lambda p: read_story_types(p.annotations), "story-type", _VITAL):
            name, opening = story_type.name, next(note for note in notes if note.keyword == "story")
            key = PUBLISHED * (Path(opening.position.file).parent.name == "published") + name
            if first.setdefault(key, opening.position) != opening.position:
                error = opening.error(f"there is already a story type {name} ({where(first[key])})", "Rename one.")
                yield Finding.of("story-type", error)
            if not answered:
                remedy = "Add rules for answer(yes) and answer(no)."
                yield Finding.of("story-type", opening.error(f"no rule answers the question of {name}", remedy))
            for table, note in ((_table(note), note) for note in notes if note.keyword in TABLES):
                if table not in searched and not recovery.excuses(table):
                    meant, remedy = names.perhaps_meant(table, searched), "Add a rule that finds it in the graph."
                    yield names.undefined((table, note.position), meant, searched, places, remedy)


def tables(program: Program) -> dict[Signature, Position]:
    """Return the predicates that `generate` reads."""
    return {_table(note): note.position for note in program.annotations if note.keyword in TABLES}


def _table(note: Annotation) -> Signature:
    return signature_of(note.body.partition(":")[0].replace(" ", ""))


def _declarations(program: Program) -> list[list[Annotation]]:
    groups: list[list[Annotation]] = []
    for note in program.annotations:
        if note.keyword in KEYWORDS:
            if note.keyword == "story" or not groups or groups[-1][0].position.file != note.position.file:
                groups.append([])
            groups[-1].append(note)
    return groups
