"""A story type's sentences, written from labels and read back into them."""

import re
from collections.abc import Callable, Sequence
from functools import cached_property

from axioms.story_type import Sentence, StoryType
from reasoner.facts import quote
from reasoner.template import Slot, Template
from reasoner.wording import Wording, sentence

MAX_LENGTH = 1000
_DETERMINER = r"(?:the|an?|a\(n\)|some|any|my)"
_LABEL = r".{1,120}?"
_BREAK = r" ?[.,;!]? "


class Telling:
    def __init__(self, story_type: StoryType) -> None:
        self.story_type = story_type

    def writer(self, wording: Wording) -> Callable[[Sequence[str]], tuple[str, str]]:
        """A function from labels to the story and its question."""
        slots = self.story_type.slots
        templates = [told.wordings[0] for told in self.story_type.sentences]
        fillers = [wording.filler(t, [slots.index(slot.variable) for slot in t.slots]) for t in templates]

        def write(labels: Sequence[str]) -> tuple[str, str]:
            terms = list(map(quote, labels))
            *story, question = [sentence(fill(terms)) for fill in fillers]
            return " ".join(story), question

        return write

    def read(self, text: str) -> dict[str, str] | None:
        """What was typed in each slot, with its article. A question that has no slot of its own may be left out."""
        match = self._pattern.fullmatch(text) if len(text) <= MAX_LENGTH else None
        if match is None:
            return None
        typed: dict[str, str] = {}
        for group, words in match.groupdict().items():
            if words is not None and bare(typed.setdefault(group.rpartition("_")[0], words)) != bare(words):
                return None
        return typed

    @property
    def form(self) -> str:
        """The template, as a user would fill it in."""

        def shown(part: str | Slot) -> str:
            if isinstance(part, str):
                return part
            return part.form.partition("/")[0] if "/" in part.form else f"{part.form} {part.variable.upper()}".strip()

        return " ".join("".join(map(shown, told.wordings[0].parts)) for told in self.story_type.sentences)

    @cached_property
    def _pattern(self) -> re.Pattern[str]:
        groups: list[str] = []

        def either(told: Sentence) -> str:
            # The wordiest first, or a slot of a shorter wording would swallow its words.
            wordings = sorted(told.wordings, key=lambda wording: -len(wording.format))
            return f"(?:{'|'.join(_wording(wording, groups) for wording in wordings)})"

        *story, question = self.story_type.sentences
        telling = _BREAK.join(map(either, story))
        asking = _BREAK * bool(story) + either(question)
        if not question.wordings[0].slots:
            asking = rf"(?:{asking}|(?<!\?)(?!.*\?))"  # Another question must not pass for the end of a label.
        return re.compile(rf"{telling}{asking} ?[.?!]?", re.IGNORECASE)


def bare(words: str) -> str:
    return re.sub(rf"^{_DETERMINER} ", "", words.lower())


def _wording(template: Template, groups: list[str]) -> str:
    parts = list(template.parts)
    if isinstance(parts[-1], str):
        parts[-1] = parts[-1].rstrip(".?!")
    pieces = []
    for index, part in enumerate(parts):
        if isinstance(part, str):
            pieces.append(re.escape(part).replace(",", "").replace(r"\ ", ",? "))
        elif "/" in part.form:
            pieces.append(f"(?:{'|'.join(map(re.escape, part.form.split('/')))})")
        else:
            # Of two slots side by side, the first ends at the second's article, or else is one word.
            touching = parts[index + 1 : index + 2] == [" "]
            label = rf"{_LABEL}(?= {_DETERMINER} )|\S+" if touching else _LABEL
            groups.append(f"{part.variable}_{len(groups)}")
            pieces.append(f"(?P<{groups[-1]}>{label})")
    return "".join(pieces)
