"""What each kind of sheet shows and asks."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

ITEM = "item"
DONT_KNOW = "don't know"
_UNSURE = ("dont know", "i dont know", "do not know", "i do not know", "idk", "dk", "not sure", "unsure", "?")
_ABSTAINING = dict.fromkeys(_UNSURE, DONT_KNOW)
_YES_OR_NO = {"yes": "yes", "y": "yes", "no": "no", "n": "no"} | _ABSTAINING
_A_OR_B = {"a": "A", "story a": "A", "b": "B", "story b": "B"} | _ABSTAINING


@dataclass(frozen=True)
class RaterQuestion:
    """A question that raters answer about each item.

    `spellings` maps what a rater may type, in lower case and without apostrophes, to the vote that it means.
    Where the answer `is_open`, anything else is a vote too.
    """

    name: str
    title: str
    choices: tuple[str, ...]
    spellings: Mapping[str, str]
    is_open: bool = False

    @property
    def heading(self) -> str:
        return f"{self.title} ({' / '.join(self.choices)})"


@dataclass(frozen=True)
class SheetForm:
    """A kind of sheet: the columns that it shows, and the questions that it asks. `format` is its key's."""

    name: str
    shown: tuple[str, ...]
    questions: tuple[RaterQuestion, ...]
    format: int = 1


_ANSWER = RaterQuestion("answer", "answer", ("yes", "no", DONT_KNOW), _YES_OR_NO)
_OPEN_CHOICES = ("a few words", "unknown if the story leaves it open", DONT_KNOW)
_NATURAL = RaterQuestion("natural", "Is this something that a person might write?", ("yes", "no"), _YES_OR_NO)
ANSWER_FORM = SheetForm("answers", ("story", "question"), (_ANSWER, _NATURAL), format=2)
OPEN_FORM = SheetForm(
    "open answers",
    ("story", "question", "note"),
    (replace(_ANSWER, choices=_OPEN_CHOICES, is_open=True), _NATURAL),
    format=2,
)
_FIRST_ANSWER_FORM = replace(
    ANSWER_FORM, questions=(_ANSWER, replace(_NATURAL, title="natural and sensible")), format=1
)
ENDING_FORM = SheetForm(
    "endings",
    ("story A", "story B"),
    (
        RaterQuestion("sense", "which makes more sense", ("A", "B"), _A_OR_B),
        RaterQuestion("interest", "which is more interesting", ("A", "B"), _A_OR_B),
    ),
)
FORMS = {(form.name, form.format): form for form in (ANSWER_FORM, OPEN_FORM, ENDING_FORM, _FIRST_ANSWER_FORM)}
