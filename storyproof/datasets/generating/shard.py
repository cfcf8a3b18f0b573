"""A shard of candidates, solved: each story is one answer set, and each answer set one row."""

import hashlib
import random
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache, partial

from axioms.story_type import Plot
from reasoner.facts import Fact
from reasoner.wording import Noun, Wording
from storyproof.datasets.generating.options import Options
from storyproof.datasets.generating.pairing import CAST, StoryPair
from storyproof.datasets.generating.referring import unambiguous
from storyproof.datasets.generating.serialising import Origin, RowText, row
from storyproof.datasets.generating.stencil import LabelledRow, Stencils
from storyproof.datasets.generating.tables import Labels
from storyproof.explaining.knowledge import Knowledge, decide, decision_from
from storyproof.explaining.quoting import plot_quotes, quotable
from storyproof.explaining.steps import depth_of
from storyproof.reading.concept_grammar import grammar_of
from storyproof.reading.first_names import first_names
from storyproof.reading.plot_template import PlotTemplate


@dataclass(frozen=True)
class Shard:
    """A batch of pairs to solve. Its rows depend on nothing else: names and wordings are drawn by seed and index."""

    index: int
    options: Options
    key: str
    split: str
    pairs: list[StoryPair]


@dataclass(frozen=True, slots=True)
class DroppedStory:
    """A story whose `answer` was not the `wanted` one, so that its pair was dropped."""

    plot: int
    labels: Labels
    wanted: str
    answer: str


@dataclass(frozen=True)
class SolvedShard:
    """The rows that a shard gave, as `lines` of JSON, and the stories that it dropped. Plots have their `ids` too."""

    key: str
    split: str
    rows: int
    lines: bytes
    dropped: list[DroppedStory]
    ids: Sequence[str] = ()


def solve(knowledge: Knowledge, shard: Shard) -> SolvedShard:
    """Label a shard's stories with the solver, and keep the pairs that come out as one yes and one no."""
    options = shard.options
    shard_solver = _shard_solver(knowledge, shard.key, options.recipe)
    chance = random.Random(f"{options.seed} {shard.index}")
    named = [shard_solver.named(pair, chance) for pair in shard.pairs]
    found = shard_solver.label([(pair.plot, labels) for pair in named for labels in (pair.yes, pair.no)])
    lines, dropped = [], []
    for nameless, pair, yes, no in zip(shard.pairs, named, found[::2], found[1::2], strict=True):
        if yes.answer != "yes":
            dropped.append(DroppedStory(pair.plot, pair.yes, "yes", yes.answer))
        elif no.answer != "no":
            dropped.append(DroppedStory(pair.plot, pair.no, "no", no.answer))
        elif options.allows(yes.depth) and options.allows(no.depth):
            yes_told, no_told = shard_solver.told(nameless, pair, options.form, chance)
            # In the order of their ids, so that a row's place in the file doesn't give its answer away.
            both = [yes.finish(yes_told), no.finish(no_told)]
            lines += both if yes_told.id < no_told.id else both[::-1]
    return SolvedShard(shard.key, shard.split, len(lines), b"".join(lines), dropped)


class ShardSolver:
    """A solver for the shards of one story type, which names the characters, labels the stories and words them."""

    def __init__(self, knowledge: Knowledge, key: str, recipe: str) -> None:
        story_type = knowledge.library.story_types[key]
        self._plots = story_type.plots
        self._origins = [Origin(recipe, story_type.name, plot.name) for plot in self._plots]
        self._quotable = list(map(quotable, self._plots))
        self._judge = knowledge.judge(key)
        self._judge.neighbourhood.load()
        self._grammar = lru_cache(1 << 15)(partial(grammar_of, graph=knowledge.graph))
        self._stencils = Stencils(knowledge, self._judge.solver.program, self._grammar)
        self._names = list(first_names())
        wording = Wording(self._judge.solver.program.phrases, self._noun)
        templates = [PlotTemplate(key, unambiguous(plot)) for plot in self._plots]
        self._writers = [(template.writer(wording), template.ender(wording)) for template in templates]

    def named(self, pair: StoryPair, chance: random.Random) -> StoryPair:
        if not (cast := self._plots[pair.plot].cast):
            return pair
        names = dict(zip([CAST + slot for slot in cast], chance.sample(self._names, len(cast)), strict=True))
        yes, no = (tuple([names.get(label, label) for label in labels]) for labels in (pair.yes, pair.no))
        return pair._replace(yes=yes, no=no)

    def label(self, stories: list[tuple[int, Labels]]) -> list[LabelledRow]:
        cases = [self._judge.facts(self._plots[number], labels) for number, labels in stories]
        found = []
        for (number, labels), facts, printed in zip(stories, cases, self._judge.solver.printed(cases), strict=True):
            story = self._origins[number], self._plots[number], labels, facts
            found.append((printed and self._stencils.fill(*story, printed)) or self._without_stencil(*story, printed))
        return found

    def told(self, nameless: StoryPair, pair: StoryPair, form: str, chance: random.Random) -> list[RowText]:
        """Word both stories of a pair with the same wordings. The published recipe uses only the first wordings."""
        origin, (write, end) = self._origins[pair.plot], self._writers[pair.plot]
        sentences = self._plots[pair.plot].sentences
        if origin.recipe == "published":
            wordings = [0] * len(sentences)
        else:
            wordings = [int(chance.random() * len(sentence.wordings)) for sentence in sentences]
        ids = _id(origin, nameless.yes), _id(origin, nameless.no)
        both = []
        for row_id, labels, concept, answer in zip(ids, (pair.yes, pair.no), pair.concepts, ("yes", "no"), strict=True):
            (story, question), ending = write(labels, wordings), end(labels, answer)
            quotes = plot_quotes(story, self._quotable[pair.plot])
            story = f"{story} {ending}".strip() if form == "affirmative" else story
            both.append(RowText(row_id, min(ids), concept, story, question, ending, quotes))
        return both

    def _without_stencil(
        self, origin: Origin, plot: Plot, labels: Labels, facts: list[Fact], printed: str | None
    ) -> LabelledRow:
        solver = self._judge.solver
        decision = decision_from(solver, facts, solver.read(printed, facts)) if printed else decide(solver, [facts])[0]
        slots = [
            (slot, label if slot in plot.characters else self._grammar(label))
            for slot, label in zip(plot.slots, labels, strict=True)
        ]
        return LabelledRow(
            decision.answer, depth_of(decision.proof), lambda told: row(origin, told, slots, facts, decision)
        )

    def _noun(self, label: str) -> Noun:
        return self._grammar(label).noun._replace(pronouns=first_names().get(label, ()))


_shard_solver = lru_cache(1)(ShardSolver)  # Shards come type by type.


def _id(origin: Origin, labels: Labels) -> str:
    """Return an id for the story, which depends on neither its names nor its wordings."""
    digest = hashlib.blake2b("\0".join([origin.plot, *labels]).encode(), digest_size=8)
    return f"{origin.story_type}-{digest.hexdigest()}"
