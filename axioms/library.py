"""The shipped rule files and a user's own, and the program that each job makes of them."""

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

from axioms.own import check_names, load_own
from axioms.own_types import OwnTypes
from axioms.shipped import files_of, shipped
from axioms.story_type import StoryType, read_story_types
from reasoner.program import Program

ANSWER = ("answer", 1)


class Library:
    """Each shipped story type is solved apart from the others, so the predicates of their patterns can't meet."""

    def __init__(self, own_files: Sequence[Path] = ()) -> None:
        self.own_files = own_files
        self.own = load_own(own_files, whole=False)  # An .lp story may yet define what they read.
        self.theories = shipped(files_of("theories"), self.own)
        self.story_types: dict[str, StoryType] = {}
        self._rules: dict[str, Program] = {}
        for program in (*(shipped([path], self.own) for path in files_of("stories")), self.own):
            for story_type in read_story_types(program.annotations):
                self.story_types[story_type.name] = story_type
                self._rules[story_type.name] = Program() if program is self.own else program
        taken = {defined for rules in self._rules.values() for rule in rules.rules for defined in rule.defines}
        self.own_types = OwnTypes(self.own, taken - self.theories.signatures)

    def answering(self, story_type: str) -> Program:
        """The rules that decide `answer/1` for one story."""
        return (self.theories + self._rules[story_type] + self.own_for(story_type)).needed_for([ANSWER])

    def searching(self, story_type: str) -> Program:
        """The rules that find a type's candidates in the graph."""
        shipped_rules = self.theories if story_type in self.own_types.story_types else self._rules[story_type]
        return self._recipe + shipped_rules + self.own_for(story_type)

    def own_for(self, story_type: str) -> Program:
        """The user's rules, less those of their other story types."""
        return self.own_types.rules_for(story_type, self._checked)

    def background(self) -> Program:
        """What a story written as facts can draw on: the theories, and the answer rules of every type."""
        return sum(
            (rules.needed_for([ANSWER, *self.theories.signatures]) for rules in self._rules.values()), self.theories
        )

    @cached_property
    def _checked(self) -> Program:
        check_names(self.own)
        return self.own

    @cached_property
    def _recipe(self) -> Program:
        return shipped(files_of("recipes"), self.own)
