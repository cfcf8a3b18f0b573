"""A story type, as its file declares it: sentences, the facts that they state, and how candidates are found."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace

import pyparsing as pp

from reasoner.annotations import NAME, VARIABLE, Annotation
from reasoner.errors import InputError
from reasoner.facts import Fact, quote
from reasoner.loading import read_atom
from reasoner.records import Fields
from reasoner.syntax import Signature, Term, variables
from reasoner.template import Template

KEYWORDS = (
    "story",
    "example",
    "sentence",
    "question",
    "or",
    "says",
    "action",
    "stage",
    "concept",
    "swap",
    "avoid",
    "shuffle",
)

_NEEDED = {
    "question": "Was {the Item} there?",
    "stage": "found(Item, Place): things in places\n  Its predicate holds of the stories that should be answered yes.",
    "concept": "Item\n  The data set is split by that slot.",
    "swap": "Item\n  That slot gets another value in each story's negative.",
}
_PAPER = pp.Opt(pp.Suppress(pp.Literal("(") + "paper:") - pp.common.integer - pp.Suppress(")"), default=None)
_TABLE = NAME + pp.Suppress("(") + pp.Group(pp.DelimitedList(VARIABLE)) + pp.Suppress(")")
_STAGE = _TABLE + pp.Suppress(":") + pp.Regex(r".+?(?=\s*\(paper:|$)").set_name("a description") + _PAPER


@dataclass(frozen=True, slots=True)
class Sentence:
    """The first wording is the one written; all are read."""

    wordings: tuple[Template, ...]
    says: tuple[Term, ...] = ()


@dataclass(frozen=True, slots=True)
class Table:
    """A predicate whose arguments are slots of the story."""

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
class StoryType:
    """The last sentence is the question. The last stage holds the stories whose answer should be yes.

    Each gets a counterpart with another value for `swap`, drawn from the other stories and in no `avoid` table.
    """

    name: str
    paper: int | None = None
    example: str = ""
    sentences: tuple[Sentence, ...] = ()
    actions: tuple[str, ...] = ()
    stages: tuple[Stage, ...] = ()
    concept: str = ""
    swap: str = ""
    avoid: tuple[Table, ...] = ()
    shuffle: tuple[str, ...] = ()

    @property
    def slots(self) -> tuple[str, ...]:
        """In the order in which a story's labels are always given."""
        return self.stages[-1].table.slots

    def stating(self) -> Callable[[Sequence[str]], list[Fact]]:
        """A function from a story's labels to the facts that its sentences state."""
        fields = Fields(0, [Term("variable", slot) for slot in self.slots])
        formats = [
            (fields.format(atom).format, f"sentence {number}")
            for number, sentence in enumerate(self.sentences, 1)
            for atom in sentence.says
        ]

        def facts(labels: Sequence[str]) -> list[Fact]:
            terms = ["", *map(quote, labels)]
            return [Fact(spell(*terms), source) for spell, source in formats]

        return facts


def read_story_types(annotations: Iterable[Annotation]) -> list[StoryType]:
    groups: list[list[Annotation]] = []
    for note in annotations:
        if note.keyword == "story":
            groups.append([note])
        elif note.keyword in KEYWORDS:
            if not groups or groups[-1][0].position.file != note.position.file:
                raise note.error(f"`{note.keyword}` belongs to a story type", "Put %! story NAME above it.")
            groups[-1].append(note)
    return [_Declaration(notes).story_type() for notes in groups]


@dataclass
class _Declaration:
    notes: list[Annotation]
    named: list[tuple[Annotation, str]] = field(default_factory=list)

    def story_type(self) -> StoryType:
        name, paper = self.notes[0].parse(NAME + _PAPER, "lost_keys")
        declared = StoryType(
            name,
            paper,
            " ".join(note.body for note in self._all("example")[:1]),
            self._sentences(),
            tuple(slot for note in self._all("action") for slot in self._slots(note)),
            tuple(map(self._stage, self._all("stage", required=True))),
            self._slots(self._all("concept", required=True)[-1], many=False)[0],
            self._slots(self._all("swap", required=True)[-1], many=False)[0],
            tuple(map(self._avoided, self._all("avoid"))),
            tuple(slot for note in self._all("shuffle") for slot in self._slots(note)),
        )
        for note, slot in self.named:
            if slot not in declared.slots:
                remedy = f"The last stage has: {', '.join(declared.slots)}."
                raise note.error(f"{slot} is not a slot of this story type", remedy, note.body.find(slot))
        spoken = (_spoken(sentence.wordings[0]) for sentence in declared.sentences)
        if silent := set(declared.slots).difference(*spoken):
            raise self._all("stage")[-1].error(f"no sentence has the slot {min(silent)}", "Leave it out of this stage.")
        return declared

    def _all(self, keyword: str, required: bool = False) -> list[Annotation]:
        found = [note for note in self.notes if note.keyword == keyword]
        if required and not found:
            raise self.notes[0].error(
                f"this story type has no `{keyword}`", f"Add a line like this: %! {keyword} {_NEEDED[keyword]}"
            )
        return found

    def _sentences(self) -> tuple[Sentence, ...]:
        question = self._all("question", required=True)[0]
        sentences: list[Sentence] = []
        for note in self.notes:
            if note.keyword in ("sentence", "question"):
                if note.position.line > question.position.line:
                    raise note.error("the question must be the story's last sentence", "Move this line above it.")
                sentences.append(Sentence((self._wording(note),)))
            elif note.keyword in ("or", "says"):
                if not sentences:
                    raise note.error(f"`{note.keyword}` has no sentence above it", "Put %! sentence ... first.")
                last = sentences[-1]
                if note.keyword == "says":
                    sentences[-1] = replace(last, says=(*last.says, self._atom(note)))
                elif _spoken(wording := self._wording(note)) == _spoken(last.wordings[0]):
                    sentences[-1] = replace(last, wordings=(*last.wordings, wording))
                else:
                    raise note.error("this wording has other slots than its sentence", "Give both the same slots.")
        return tuple(sentences)

    def _wording(self, note: Annotation) -> Template:
        template = note.template()
        self.named += [(note, slot.variable) for slot in template.slots]
        return template

    def _atom(self, note: Annotation) -> Term:
        try:
            atom = read_atom(note.body, "says")
        except InputError as error:
            raise note.error(error.message, error.remedy) from None
        if any(part.kind in ("operation", "interval") or part.name == "_" for part in atom.walk()):
            raise note.error("a stated fact can't have arithmetic, a range or `_`", "Derive that with a rule.")
        self.named += [(note, variable.name) for variable in variables([atom])]
        return atom

    def _slots(self, note: Annotation, many: bool = True) -> list[str]:
        slots = list(note.parse(pp.OneOrMore(VARIABLE) if many else VARIABLE, "Item"))
        self.named += [(note, slot) for slot in slots]
        return slots

    def _stage(self, note: Annotation) -> Stage:
        predicate, slots, description, paper = note.parse(_STAGE, "path(Item, Place): item in place")
        return Stage(Table(predicate, tuple(slots)), description, paper)

    def _avoided(self, note: Annotation) -> Table:
        predicate, slots = note.parse(_TABLE, "at_location(Item, Place)")
        self.named += [(note, slot) for slot in slots]
        return Table(predicate, tuple(slots))


def _spoken(template: Template) -> set[str]:
    return {slot.variable for slot in template.slots if "/" not in slot.form}
