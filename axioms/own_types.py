"""A user's own story types, and which of the user's rules each story type gets."""

from collections.abc import Collection, Set
from dataclasses import replace

from axioms.declaration import read_story_types
from reasoner.annotations import Annotation
from reasoner.program import Program
from reasoner.syntax import Signature
from reasoner.wording import split_term

_OF_ONE_TYPE = {("answer", 1), ("through", 2), ("to_compare", 2)}


class OwnTypes:
    """The rules below a `story` line are that type's alone, down to the next one. All others serve every type.

    But a rule above a file's first `story` stays with that file's types if it defines an answer, a stage, or one of
    the predicates that the shipped types have `taken` for themselves.
    """

    def __init__(self, own: Program, taken: Collection[Signature] = ()) -> None:
        declared = read_story_types(own.annotations)
        self.story_types = {story_type.name: story_type for story_type in declared}
        self.notes: dict[str, Annotation] = {}
        for story_type, note in zip(declared, (n for n in own.annotations if n.keyword == "story"), strict=True):
            if (first := self.notes.setdefault(story_type.name, note)) is not note:
                place = replace(first.position, column=0)
                raise note.error(f"the story type {story_type.name} is also declared at {place}", "Rename one.")
        self._private = {*_OF_ONE_TYPE, *taken, *(stage.table.signature for t in declared for stage in t.stages)}

    def rules_for(self, story_type: str, own: Program) -> Program:
        def serves(source: str, defines: Set[Signature]) -> bool:
            owners = self.owners(source, defines)
            return not owners or story_type in owners

        if not self.notes:
            return own
        rules = tuple(rule for rule in own.rules if serves(rule.source, rule.defines))
        return replace(own, rules=rules, facts=tuple(f for f in own.facts if serves(f.source, {signature_of(f.atom)})))

    def owners(self, source: str, defines: Set[Signature]) -> list[str]:
        """The types that have the rule at this `file:line` to themselves."""
        file, _, line = source.rpartition(":")
        here = [name for name, note in self.notes.items() if note.position.file == file]
        above = [name for name in here if self.notes[name].position.line < int(line)]
        return above[-1:] or (here if defines & self._private else [])


def signature_of(atom: str) -> Signature:
    name, terms = split_term(atom)
    return name, len(terms)
