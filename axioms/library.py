"""The shipped rule files and a user's own, and the program that each job makes of them."""

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

from axioms.story_type import KEYWORDS, StoryType, read_story_types
from reasoner.cache import code_of, remembered
from reasoner.loading import load
from reasoner.program import Program

FOLDER = Path(__file__).parent
ANSWER = ("answer", 1)


def _shipped(*paths: Path) -> Program:
    return load(sorted(paths), root=FOLDER.parent, keywords=KEYWORDS)


def world_rules() -> Program:
    files = sorted(FOLDER.glob("world/*.lp"))
    return remembered("world", [*files, *code_of("reasoner")], lambda: _shipped(*files))


def narration_rules() -> Program:
    return _shipped(*FOLDER.glob("writing/*.lp"))


class Library:
    """Each shipped story type is solved apart from the others, so the predicates of their patterns can't meet."""

    def __init__(self, own_files: Sequence[Path] = ()) -> None:
        self.own_files = own_files
        self.own = load(own_files, keywords=KEYWORDS)
        self.theories = _shipped(*FOLDER.glob("theories/*.lp"))
        self.story_types: dict[str, StoryType] = {}
        self._rules: dict[str, Program] = {}
        for program in (*map(_shipped, sorted(FOLDER.glob("stories/*.lp"))), self.own):
            for story_type in read_story_types(program.annotations):
                self.story_types[story_type.name] = story_type
                self._rules[story_type.name] = Program() if program is self.own else program

    def answering(self, story_type: str) -> Program:
        """The rules that decide `answer/1` for one story."""
        return (self.theories + self._rules[story_type] + self.own).needed_for([ANSWER])

    def searching(self, story_type: str) -> Program:
        """The rules that find a type's candidates in the graph."""
        return self._recipe + self._rules[story_type] + self.own

    def background(self) -> Program:
        """What a story written as facts can draw on: the theories, and the answer rules of every type."""
        return sum(
            (rules.needed_for([ANSWER, *self.theories.signatures]) for rules in self._rules.values()), self.theories
        )

    @cached_property
    def _recipe(self) -> Program:
        return _shipped(FOLDER / "recipes" / "published.lp")
