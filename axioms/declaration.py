"""A story type, read from the annotations of its file."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

import pyparsing as pp

from axioms.story_type import Plot, Sentence, Stage, StoryType, Table, spoken
from reasoner.annotations import NAME, VARIABLE, Annotation
from reasoner.errors import InputError
from reasoner.loading import read_atom
from reasoner.syntax import Term, variables
from reasoner.template import Template

TABLES = ("stage", "draw", "avoid")
_TELLING = ("sentence", "question", "or", "reads", "says", "yes", "no", "action", "cast")
_DRAWING = ("concept", "swap", "flip", "copy", "shuffle", "spread", "times")
KEYWORDS = ("story", "plot", "example", *_TELLING, *TABLES, *_DRAWING)

_MOST_TIMES = 10_000
_NEEDED = {
    "question": "Was {the Item} there?",
    "stage": "found(Item, Place): things in places\n  Its predicate holds of the stories that should be answered yes.",
    "concept": "Item\n  The data set is split by that slot.",
    "swap": "Item\n  That slot gets another value in each story's negative. Or use `flip`.",
}
_PAPER = pp.Opt(pp.Suppress(pp.Literal("(") + "paper:") - pp.common.integer - pp.Suppress(")"), default=None)
_TABLE = NAME + pp.Suppress("(") + pp.Group(pp.DelimitedList(VARIABLE)) + pp.Suppress(")")
_STAGE = _TABLE + pp.Suppress(":") + pp.Regex(r".+?(?=\s*\(paper:|$)").set_name("a description") + _PAPER
_GROUPS = pp.OneOrMore(pp.Group(pp.DelimitedList(VARIABLE, "/")))


def read_story_types(annotations: Iterable[Annotation]) -> list[StoryType]:
    groups: list[list[Annotation]] = []
    for note in annotations:
        if note.keyword == "story":
            groups.append([note])
        elif note.keyword in KEYWORDS:
            if not groups or groups[-1][0].position.file != note.position.file:
                raise note.error(f"`{note.keyword}` belongs to a story type", "Put %! story NAME above it.")
            groups[-1].append(note)
    return list(map(_story_type, groups))


def _story_type(notes: list[Annotation]) -> StoryType:
    """What stands above the first `plot` is part of every plot. The stages are the type's, wherever they stand."""
    name, paper = notes[0].parse(NAME + _PAPER, "lost_keys")
    stage_notes = _all(notes, "stage", required=True)
    stages = tuple(map(_stage, stage_notes))
    starts = [at for at, note in enumerate(notes) if note.keyword == "plot"]
    parts = [
        [notes[a], *notes[: starts[0]], *notes[a + 1 : b]] for a, b in zip(starts, [*starts[1:], None], strict=False)
    ]
    plots = tuple(_Plot(part, stages[-1].table, stage_notes[-1]).read() for part in parts or [notes])
    for at, plot in enumerate(plots):
        if plot.name in (earlier.name for earlier in plots[:at]):
            raise notes[starts[at]].error(f"there is already a plot {plot.name}", "Rename one.")
        if plot.swap and len(plots) > 1:
            raise notes[starts[at]].error("a type with several plots can't use `swap`", "Use `flip`.")
    times = 1
    for note in _all(notes, "times"):
        if not 1 <= (times := note.parse(pp.common.integer, "10")[0]) <= _MOST_TIMES:
            raise note.error(f"`times` is from 1 to {_MOST_TIMES:,}")
    return StoryType(name, paper, " ".join(note.body for note in _all(notes, "example")[:1]), stages, plots, times)


def _all(notes: list[Annotation], keyword: str, required: bool = False) -> list[Annotation]:
    found = [note for note in notes if note.keyword == keyword]
    if required and not found:
        whole = "plot" if notes[0].keyword == "plot" else "story type"
        raise notes[0].error(
            f"this {whole} has no `{keyword}`", f"Add a line like this: %! {keyword} {_NEEDED[keyword]}"
        )
    return found


def _stage(note: Annotation) -> Stage:
    predicate, slots, description, paper = note.parse(_STAGE, "path(Item, Place): item in place")
    return Stage(Table(predicate, tuple(slots)), description, paper)


class _Plot:
    def __init__(self, notes: list[Annotation], stage: Table, stage_note: Annotation) -> None:
        self._notes, self._stage, self._stage_note = notes, stage, stage_note
        self._used: list[tuple[Annotation, str]] = []  # Slots that must be filled.
        self._sources: list[tuple[Annotation, str]] = []  # Those that the graph or the cast must fill.
        self._said: list[tuple[Annotation, str]] = []  # Those that a sentence must speak.

    def read(self) -> Plot:
        notes = self._notes
        sentences = self._sentences()
        said = [slot for sentence in sentences for slot in spoken(sentence.wordings[0])]
        flips = _all(notes, "flip")[-1:]
        swaps = [] if flips else _all(notes, "swap", required=True)[-1:]
        plot = Plot(
            name=notes[0].parse(NAME, "at_home")[0] if notes[0].keyword == "plot" else "",
            sentences=sentences,
            slots=self._stage.slots if swaps else tuple(dict.fromkeys(said)),
            endings=self._endings(),
            cast=tuple(dict.fromkeys(slot for note in _all(notes, "cast") for slot in self._slots(note, self._said))),
            actions=tuple(slot for note in _all(notes, "action") for slot in self._slots(note, self._used)),
            draws=tuple(self._table(note, []) for note in _all(notes, "draw")),
            avoid=tuple(self._table(note, self._sources) for note in _all(notes, "avoid")),
            swap=self._slots(swaps[0], self._sources, "Item")[0] if swaps else "",
            flip=self._repeat(flips[0], "Wanted Missing Present") if flips else (),
            copies=tuple((new, old) for new, old in (self._repeat(n, "Asked Item") for n in _all(notes, "copy"))),
            shuffles=tuple(map(self._shuffle, _all(notes, "shuffle"))),
            concept=self._concept(),
            spread=tuple(slot for note in _all(notes, "spread") for slot in self._slots(note, self._sources)),
        )
        self._check(plot, set(said))
        return plot

    def _check(self, plot: Plot, said: set[str]) -> None:
        if plot.swap:
            for note in (note for note in self._notes if note.keyword in ("cast", "draw", "copy", "spread", "times")):
                other = f"Other{plot.swap}"
                row = ", ".join(f"Other{slot}" for slot in self._stage.slots)
                remedy = (
                    f"Remove it, or write Told for {plot.swap} in the sentences, and in place of the `swap`:"
                    f"\n    %! draw {self._stage.predicate}({row})\n    %! flip Told {plot.swap} {other}"
                    f"\n  An `avoid` then names {other} in place of {plot.swap}. See examples/lending.lp."
                )
                raise note.error(f"`{note.keyword}` goes with `flip`, and this type has `swap`", remedy)
        drawn = list(dict.fromkeys([*self._stage.slots, *(slot for table in plot.draws for slot in table.slots)]))
        for note in _all(self._notes, "cast"):
            if taken := set(drawn).intersection(plot.cast):
                raise note.error(f"{min(taken)} is filled from the graph", "A character needs a slot of its own.")
        sources = [*drawn, *plot.cast]
        filled = [*sources, *plot.flip[:1], *(new for new, _ in plot.copies)]
        for uses, known in ((self._used, filled), (self._said, filled), (self._sources, sources)):
            for note, slot in uses:
                if slot not in known:
                    remedy = f"The {'last stage has' if plot.swap else 'slots here are'}: {', '.join(known)}."
                    raise note.error(f"{slot} is not a slot of this story type", remedy, note.body.find(slot))
        if silent := set(plot.slots) - said:
            raise self._stage_note.error(f"no sentence has the slot {min(silent)}", "Leave it out of this stage.")
        for note, slot in self._said:
            if slot not in said:
                raise note.error(f"no sentence has the slot {slot}", "A reader couldn't know it.", note.body.find(slot))

    def _sentences(self) -> tuple[Sentence, ...]:
        question = _all(self._notes, "question", required=True)[0]
        sentences: list[Sentence] = []
        for note in self._notes:
            if note.keyword in ("sentence", "question"):
                if note.position.line > question.position.line:
                    raise note.error("the question must be the story's last sentence", "Move this line above it.")
                sentences.append(Sentence((self._wording(note),)))
            elif note.keyword in ("or", "reads", "says"):
                if not sentences:
                    raise note.error(f"`{note.keyword}` has no sentence above it", "Put %! sentence ... first.")
                last = sentences[-1]
                if note.keyword == "says":
                    sentences[-1] = replace(last, says=(*last.says, self._atom(note)))
                    continue
                # A wording may leave out, or repeat, what an earlier sentence has said.
                known = {slot for earlier in sentences[:-1] for slot in spoken(earlier.wordings[0])}
                wording = self._wording(note)
                if {*spoken(wording), *known} != {*spoken(last.wordings[0]), *known} or (
                    not _all(self._notes, "flip") and set(spoken(wording)) != set(spoken(last.wordings[0]))
                ):
                    raise note.error("this wording has other slots than its sentence", "Give both the same slots.")
                if note.keyword == "or":
                    sentences[-1] = replace(last, wordings=(*last.wordings, wording))
                else:
                    sentences[-1] = replace(last, unwritten=(*last.unwritten, wording))
        return tuple(sentences)

    def _endings(self) -> tuple[Template, ...]:
        notes = [note for keyword in ("yes", "no") for note in _all(self._notes, keyword)[-1:]]
        if len(notes) == 1:
            raise notes[0].error("endings come in twos", "Give both %! yes SENTENCE and %! no SENTENCE.")
        return tuple(map(self._wording, notes))

    def _wording(self, note: Annotation) -> Template:
        template = note.template()
        self._said += [(note, slot.variable) for slot in template.slots]
        return template

    def _atom(self, note: Annotation) -> Term:
        try:
            atom = read_atom(note.body, "says")
        except InputError as error:
            raise note.error(error.message, error.remedy) from None
        if any(part.kind in ("operation", "interval") or part.name == "_" for part in atom.walk()):
            raise note.error("a stated fact can't have arithmetic, a range or `_`", "Derive that with a rule.")
        self._said += [(note, variable.name) for variable in variables([atom])]
        return atom

    def _slots(self, note: Annotation, uses: list[tuple[Annotation, str]], exactly: str = "") -> list[str]:
        """As many as the example `exactly` has, or else any number."""
        grammar = VARIABLE * len(exactly.split()) if exactly else pp.OneOrMore(VARIABLE)
        slots = list(note.parse(grammar, exactly or "Item"))
        uses += [(note, slot) for slot in slots]
        return slots

    def _repeat(self, note: Annotation, example: str) -> tuple[str, ...]:
        new, *sources = self._slots(note, [], example)
        self._said.append((note, new))
        self._sources += [(note, slot) for slot in sources]
        if len({new, *sources}) <= len(sources):
            raise note.error("these slots must differ", f"Write it like this: %! {note.keyword} {example}")
        return new, *sources

    def _concept(self) -> tuple[str, ...]:
        note = _all(self._notes, "concept", required=True)[-1]
        slots = self._slots(note, self._sources, "" if _all(self._notes, "flip") else "Item")
        if len(slots) > 2 or set(slots).intersection(self._cast()):
            raise note.error("`concept` takes one slot of the graph, or two: that of the yes and that of the no")
        return tuple(slots)

    def _cast(self) -> Iterator[str]:
        return (slot for note in _all(self._notes, "cast") for slot in note.body.split())

    def _shuffle(self, note: Annotation) -> tuple[tuple[str, ...], ...]:
        groups = tuple(map(tuple, note.parse(_GROUPS, "Item Other")))
        if len(set(map(len, groups))) > 1:
            raise note.error("these groups differ in size", "Write it like this: %! shuffle Item/Box Other/OtherBox")
        self._sources += [(note, slot) for group in groups for slot in group]
        return groups

    def _table(self, note: Annotation, uses: list[tuple[Annotation, str]]) -> Table:
        predicate, slots = note.parse(_TABLE, "at_location(Item, Place)")
        uses += [(note, slot) for slot in slots]
        return Table(predicate, tuple(slots))
