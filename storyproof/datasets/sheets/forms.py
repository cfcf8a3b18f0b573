"""What each kind of sheet shows and asks."""

from collections.abc import Mapping
from dataclasses import dataclass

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
    """

    name: str
    title: str
    choices: tuple[str, ...]
    spellings: Mapping[str, str]

    @property
    def heading(self) -> str:
        return f"{self.title} ({' / '.join(self.choices)})"


@dataclass(frozen=True)
class SheetForm:
    """A kind of sheet: the columns that it shows, and the questions that it asks."""

    name: str
    shown: tuple[str, ...]
    questions: tuple[RaterQuestion, ...]


ANSWER_FORM = SheetForm(
    "answers",
    ("story", "question"),
    (
        RaterQuestion("answer", "answer", ("yes", "no", DONT_KNOW), _YES_OR_NO),
        RaterQuestion("natural", "natural and sensible", ("yes", "no"), _YES_OR_NO),
    ),
)
ENDING_FORM = SheetForm(
    "endings",
    ("story A", "story B"),
    (
        RaterQuestion("sense", "which makes more sense", ("A", "B"), _A_OR_B),
        RaterQuestion("interest", "which is more interesting", ("A", "B"), _A_OR_B),
    ),
)
FORMS = {form.name: form for form in (ANSWER_FORM, ENDING_FORM)}
