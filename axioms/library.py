"""The shipped rule files and a user's own, and the program that each job makes of them."""

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

from axioms.declaration import read_story_types
from axioms.own import check_names, load_own
from axioms.own_types import OwnTypes
from axioms.shipped import FOLDER, TYPE_PARTS, files_in, files_of, shipped, switched_off
from axioms.story_type import StoryType
from reasoner.cache import code_of, remembered
from reasoner.program import Program
from reasoner.properties import inputs_of
from reasoner.syntax import Signature

ANSWER = ("answer", 1)
PUBLISHED = "published/"
"""Starts the key of each of the paper's story types. The key of any other is its name."""


class Library:
    """Each shipped story type is solved apart from the others, so the predicates of their patterns can't meet."""

    def __init__(self, own_files: Sequence[Path] = ()) -> None:
        self.own_files = own_files
        self.own = load_own(own_files, whole=False)  # An .lp story may yet define what they read.
        self.theories = shipped(files_in("theories"), self.own)
        self.story_types: dict[str, StoryType] = {}
        self._rules: dict[str, Program] = {}
        own_types = {story_type.name: story_type for story_type in read_story_types(self.own.annotations)}
        for key, (story_type, rules) in _shipped_types().items():
            if story_type.name not in own_types:
                self.story_types[key], self._rules[key] = story_type, switched_off(rules, self.own)
        self.story_types |= own_types
        self._rules |= dict.fromkeys(own_types, Program())
        taken = {defined for rules in self._rules.values() for rule in rules.rules for defined in rule.defines}
        self.own_types = OwnTypes(self.own, taken - self.theories.signatures)

    def keys_in(self, recipe: str) -> dict[str, str]:
        """The key of each story type of a recipe, by its name. A user's types are in both recipes."""
        own = self.own_types.story_types
        keys = (key for key in self.story_types if key in own or key.startswith(PUBLISHED) == (recipe == "published"))
        return {self.story_types[key].name: key for key in keys}

    def answering(self, key: str) -> Program:
        """The rules that decide `answer/1` for one story."""
        return (self.theories + self._rules[key] + self.own_for(key)).needed_for([ANSWER])

    def needs_graph(self, key: str) -> bool:
        """Whether a concept that the graph lacks leaves a story unanswered. Some types rest on stated facts alone."""
        return key in self.own_types.story_types or ("unfamiliar", 1) in self._rules[key].signatures

    def searching(self, key: str) -> Program:
        """The rules that find a type's candidates, in the graph and in what the sense rules say of it."""
        shipped_rules = self.theories if key in self.own_types.story_types else self._rules[key]
        return self._recipes + shipped_rules + self.own_for(key)

    def sensing(self) -> Program:
        """The sense rules, with the user's rules that serve every type."""
        return shipped(files_of("sense"), self.own) + self.own_for("")

    @cached_property
    def sensed(self) -> list[Signature]:
        """What the sense rules tell the story types."""
        return [each.pattern.signature for each in inputs_of(shipped([FOLDER / "recipes" / "default.lp"]))]

    def own_for(self, key: str) -> Program:
        """The user's rules, less those of their other story types."""
        return self.own_types.rules_for(key, self._checked)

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
    def _recipes(self) -> Program:
        return shipped(files_of("recipes"), self.own)


def _shipped_types() -> dict[str, tuple[StoryType, Program]]:
    files = [path for part in TYPE_PARTS for path in files_of(part)]

    def read() -> dict[str, tuple[StoryType, Program]]:
        programs = ((PUBLISHED * (path.parent.name == "published"), shipped([path])) for path in files)
        return {
            prefix + story_type.name: (story_type, program)
            for prefix, program in programs
            for story_type in read_story_types(program.annotations)
        }

    return remembered(("story types", str(FOLDER)), [*files, *code_of("axioms", "reasoner")], read)
