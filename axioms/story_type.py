"""A story type: its plots, the facts that their sentences state, and how candidates are found."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property

from reasoner.facts import Fact, quote
from reasoner.records import Fields
from reasoner.syntax import Signature, Term
from reasoner.template import Template


@dataclass(frozen=True, slots=True)
class Sentence:
    """A sentence is written in one of its `wordings`. The `unwritten` ones are only read."""

    wordings: tuple[Template, ...]
    says: tuple[Term, ...] = ()
    unwritten: tuple[Template, ...] = ()

    @property
    def readable(self) -> tuple[Template, ...]:
        return *self.wordings, *self.unwritten


@dataclass(frozen=True, slots=True)
class Table:
    """A predicate whose arguments are slots."""

    predicate: str
    slots: tuple[str, ...]

    @property
    def signature(self) -> Signature:
        return self.predicate, len(self.slots)


@dataclass(frozen=True, slots=True)
class Stage:
    table: Table
    description: str
    paper: int | None


@dataclass(frozen=True)
class Plot:
    """One way that a story can go. Its last sentence is the question, and `endings` state a yes and a no in its place.

    A story starts as a row of the type's last stage, and `draws` fill more slots. Its counterpart has another value
    for `swap`, or else `flip` names a slot and the slots that it repeats in the yes and in the no. `slots` are those
    that are spoken, in the order in which a story's labels are always given.
    """

    name: str
    sentences: tuple[Sentence, ...]
    slots: tuple[str, ...]
    endings: tuple[Template, ...]
    cast: tuple[str, ...]
    actions: tuple[str, ...]
    draws: tuple[Table, ...]
    avoid: tuple[Table, ...]
    swap: str
    flip: tuple[str, ...]
    copies: tuple[tuple[str, str], ...]
    shuffles: tuple[tuple[tuple[str, ...], ...], ...]
    concept: tuple[str, ...]
    spread: tuple[str, ...]

    def stated(self, labels: Sequence[str]) -> list[Fact]:
        """The facts that the sentences state. Each character is an agent."""
        terms = ["", *map(quote, labels)]
        return [Fact(spell(*terms), source) for spell, source in self._formats]

    @cached_property
    def _formats(self) -> list[tuple[Callable[..., str], str]]:
        fields = Fields(0, [Term("variable", slot) for slot in self.slots])
        formats: list[tuple[Callable[..., str], str]] = []
        unmet = list(self.cast)
        for number, sentence in enumerate(self.sentences, 1):
            met = [slot for slot in unmet if slot in spoken(sentence.wordings[0])]
            unmet = [slot for slot in unmet if slot not in met]
            agents = [Term("function", "agent", (Term("variable", slot),)) for slot in met]
            formats += [(fields.format(atom).format, f"sentence {number}") for atom in (*agents, *sentence.says)]
        return formats

    @cached_property
    def characters(self) -> frozenset[str]:
        """The cast, and the slots that repeat one of them."""
        repeats = (*self.copies, *([self.flip[:2]] if self.flip else ()))
        return frozenset([*self.cast, *(slot for slot, source in repeats if source in self.cast)])


@dataclass(frozen=True)
class StoryType:
    """Each row of the last stage is drawn on `times` times."""

    name: str
    paper: int | None
    example: str
    stages: tuple[Stage, ...]
    plots: tuple[Plot, ...]
    times: int


def spoken(template: Template) -> list[str]:
    """The slots whose labels a wording gives. A pronoun or a verb that agrees gives none."""
    return list(
        dict.fromkeys(slot.variable for slot in template.slots if slot.form in ("", "a", "the", "at", "to", "not"))
    )
