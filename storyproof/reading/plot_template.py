"""A plot's sentences, written from labels and read back into them."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property

from axioms.story_type import Plot, spoken
from reasoner.facts import quote
from reasoner.template import Slot, Template
from reasoner.wording import Wording, sentence

MAX_LENGTH = 1000
_DETERMINER = r"(?:the|an?|a\(n\)|some|any|my)"
_LABEL = r".{1,120}?"
_SHORT_LABEL = r"(?:(?![.!] (?-i:[A-Z]))[^?]){1,120}?"  # With many slots, one that ran on would cost too much search.
_NAME = r"[^\W\d_][\w-]{0,39}"
_PRONOUNS = {"he": "s?he|they", "him": "him|her|them", "his": "his|her|their"}
_OPENINGS = {"at": "(?:in|on|at|into|onto|inside) ", "to": "to "}
_BREAK = r" ?[.,;!]? "
PlotWriter = Callable[[Sequence[str], Sequence[int]], tuple[str, str]]


@dataclass(frozen=True)
class Typed:
    """What was typed in each slot, with its article. `claim` is the answer that the story's ending states, or ""."""

    slots: dict[str, str]
    claim: str


class PlotTemplate:
    """The sentence templates of one plot, which write a story from labels and read a story back into them."""

    def __init__(self, key: str, plot: Plot) -> None:
        self.key, self.plot = key, plot

    def writer(self, wording: Wording) -> PlotWriter:
        """Return a function from labels, and a wording number for each sentence, to the story and its question."""
        fillers = [[self._filler(wording, template) for template in told.wordings] for told in self.plot.sentences]

        def write(labels: Sequence[str], wordings: Sequence[int]) -> tuple[str, str]:
            terms = list(map(quote, labels))
            *story, question = [sentence(fill[at](terms)) for fill, at in zip(fillers, wordings, strict=True)]
            return " ".join(story), question

        return write

    def ender(self, wording: Wording) -> Callable[[Sequence[str], str], str]:
        """Return a function from labels and an answer to the sentence that states it."""
        fillers = dict(zip(("yes", "no"), (self._filler(wording, each) for each in self.plot.endings), strict=False))
        return lambda labels, answer: sentence(fillers[answer](list(map(quote, labels)))) if fillers else ""

    def read(self, text: str) -> Typed | None:
        """Match a text against the plot, or return None.

        A question that has no slot may be left out, and so may one that an ending stands for.
        """
        if not self.may_read(text) or not (match := self._pattern.fullmatch(text)):
            return None
        typed: dict[str, str] = {}
        for group, words in match.groupdict().items():
            if words is not None and bare(typed.setdefault(group.rpartition("_")[0], words)) != bare(words):
                return None
        claim = next((answer for answer in ("yes", "no") if typed.pop(answer, None)), "")
        return Typed(typed, claim) if typed.keys() >= set(self.plot.slots) else None

    def may_read(self, text: str) -> bool:
        """Tell whether the text is short and has each sentence's fixed words. It spares most plots their pattern."""
        if len(text) > MAX_LENGTH:
            return False
        words, story = set(re.findall(r"[^\W_]{2,}", text.lower())), self._fixed_words[:-1]
        return all(any(fixed <= words for fixed in told) for told in story)

    def _filler(self, wording: Wording, template: Template) -> Callable[[Sequence[str]], str]:
        return wording.filler(template, [self.plot.slots.index(slot.variable) for slot in template.slots])

    @cached_property
    def _fixed_words(self) -> list[list[set[str]]]:
        def fixed(template: Template) -> set[str]:
            text = "".join(part if isinstance(part, str) else "\0" for part in template.parts)
            return set(re.findall(r"(?<![\w\0])[^\W_]{2,}(?![\w\0])", text.lower()))

        return [list(map(fixed, told.readable)) for told in self.plot.sentences]

    @cached_property
    def _pattern(self) -> re.Pattern[str]:
        groups: list[str] = []

        def either(wordings: Sequence[Template]) -> str:
            # The wordiest first, or a slot of a shorter wording would swallow its words.
            ordered = sorted(wordings, key=lambda wording: -len(wording.format))
            return f"(?:{'|'.join(self._wording(wording, groups) for wording in ordered)})"

        *story, question = self.plot.sentences
        body = _BREAK.join(either(told.readable) for told in story)
        gap = _BREAK * bool(story)
        unasked = r"(?<!\?)(?!.*\?)"  # Another question must not pass for the end of a label.
        tails = [gap + either(question.readable)]
        if self.plot.endings:
            yes, no = self.plot.endings
            ending = f"(?:(?P<no_0>{either([no])})|(?P<yes_0>{either([yes])}))"
            tails.insert(0, rf"{gap}{ending}(?:{_BREAK}{either(question.readable)}|{unasked})")
        if not spoken(question.wordings[0]):
            tails.append(unasked)
        return re.compile(rf"{body}(?:{'|'.join(tails)}) ?[.?!]?", re.IGNORECASE)

    def _wording(self, template: Template, groups: list[str]) -> str:
        def group(slot: Slot, pattern: str) -> str:
            groups.append(f"{slot.variable}_{len(groups)}")
            return f"(?P<{groups[-1]}>{pattern})"

        parts = list(template.parts)
        if isinstance(parts[-1], str):
            parts[-1] = parts[-1].rstrip(".?!")
        label = _SHORT_LABEL if self.plot.flip else _LABEL
        pieces = []
        for index, part in enumerate(parts):
            if isinstance(part, str):
                words = re.escape(re.sub(r"\s+", " ", part).replace("\u2019", "'"))
                pieces.append(words.replace(",", "").replace(r"\ ", ",? ").replace("'", "['\u2019]"))
            elif "/" in part.form:
                pieces.append(f"(?:{'|'.join(map(re.escape, part.form.split('/')))})")
            elif part.form in _PRONOUNS:
                named = group(part, _NAME) + "['\u2019]s" * (part.form == "his")
                pieces.append(f"(?:{_PRONOUNS[part.form]}|{named})")
            elif part.variable in self.plot.characters:
                pieces.append(group(part, _NAME))
            else:
                # Of two labels side by side, the first ends at the second's article, or else is one word.
                space, after = [*parts[index + 1 : index + 3], None, None][:2]
                touching = space == " " and isinstance(after, Slot) and after.form in ("", "a", "the")
                pattern = rf"{label}(?= {_DETERMINER} )|\S+" if touching else label
                pieces.append(_OPENINGS.get(part.form, "") + group(part, pattern))
        return "".join(pieces)


def bare(words: str) -> str:
    return re.sub(rf"^{_DETERMINER} ", "", words.lower())
