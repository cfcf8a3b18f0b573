"""The one loop over a story's sentences: read the next, and step the timeline through it. Every job starts here."""

import pickle
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from kb import Graph
from reasoner.atoms import Atom
from reasoner.collector import lasting
from reasoner.errors import InputError
from reasoner.worker import Limits, Worker
from storyproof.reading.analysis import Analysis
from storyproof.reading.background import Background
from storyproof.reading.context import Context
from storyproof.reading.extraction.reader import ModelReader
from storyproof.reading.extraction.tasks import Reached, Text
from storyproof.reading.language import Language
from storyproof.reading.parts import Parts
from storyproof.reading.reader import Reader
from storyproof.reading.saved import saved_sentences
from storyproof.reading.sentence import Sentence
from storyproof.texts.dialogue import quoted
from storyproof.texts.passage import Passage, Placed
from storyproof.texts.story import Story
from storyproof.timeline.jobs import Solvers
from storyproof.timeline.long_stories import LONG, LongStories
from storyproof.timeline.proofs import contradiction
from storyproof.timeline.recall import History
from storyproof.timeline.results import Contradiction, Fluent
from storyproof.timeline.rules import Rules, load_rules
from storyproof.timeline.timeline import Derived, Timeline
from storyproof.timeline.world import Solving, World

if TYPE_CHECKING:
    from storyproof.reading.extraction.extractor import Extractor

_GROWTH = 300
_AHEAD = 50  # Sentences that may show who is speaking, or that two like names are two people.
Split = Sequence[Sequence[str] | Sentence]
Part = Analysis | Sentence
"""A sentence that is still to be read, or one of a saved reading."""


@dataclass(frozen=True)
class StorySoFar:
    """Following a sentence changes both of these, so follow it on a `fork` to keep them."""

    context: Context
    timeline: Timeline

    def fork(self) -> "StorySoFar":
        return StorySoFar(self.context.fork(), self.timeline.fork())


class Outcome(NamedTuple):
    """A sentence's reading and its faults. `new_faults` leaves out those that have been reported already.

    Only the last of those that were followed together has its `parse`.
    """

    sentence: Sentence
    faults: list[Derived]
    new_faults: list[Derived]
    state: tuple[Fluent, ...] | None
    parse: Any


class Follower:
    """Holds the reader, the rules and a solver process. It is for one thread at a time.

    A job that `asks` questions may be given rules that leave a choice open. With a `model`, that reads the stories.
    It takes over the parser and the solver process of the follower `before`, which can't be used afterwards.
    `rules` are the `axioms` if they are loaded already. `again` can be pickled, and makes a follower like this one.
    """

    def __init__(
        self,
        graph: Graph,
        axioms: Sequence[Path],
        verbnet: str | Path | None,
        limits: Limits,
        *,
        asks: bool = False,
        model: ModelReader | None = None,
        before: "Follower | None" = None,
        rules: Rules | None = None,
    ) -> None:
        self.worker: Worker[Any] = before.worker if before else Worker(tuple, limits, _GROWTH)
        with ExitStack() as on_failure, lasting():
            if not before:
                on_failure.enter_context(self.worker).start(Solvers.__module__)
            load = partial(self.worker.run, load_rules) if axioms else partial(load_rules, None)
            self.rules = rules or load((axioms, asks))
            self._load(graph, verbnet, model, before)
            on_failure.pop_all()
        self.again: Callable[[], Follower] = partial(Follower, graph, axioms, verbnet, limits, rules=self.rules)

    def _load(
        self, graph: Graph, verbnet: str | Path | None, model: ModelReader | None, before: "Follower | None"
    ) -> None:
        self.language: Language = Language(verbnet, graph, self.rules.own, before.language if before else None)
        self.reader = Reader(self.language)
        self.analyse: Callable[[Iterable[str]], Mapping[str, Analysis]] = self.reader.analyse
        self.extractor: Extractor | None = None
        if model:
            from storyproof.reading.extraction import extractor

            self.extractor = extractor.Extractor(model, self.language, self.rules.own)
        self._background = Background(self.language, self.reader.glossary)
        verbs = self.language.verb_rules
        self._verbs: bytes = before._verbs if before and before.language.verb_rules is verbs else pickle.dumps(verbs)
        self.worker.renew(partial(Solvers, self._verbs, self.rules.own, self.rules.wide))
        self.world = World(self.rules, verbs, self._background, self.worker)
        self._long: LongStories = LongStories(self.language, self.reader, self.world, verbnet)
        if before:
            before._long.close()

    def close(self) -> None:
        self._long.close()
        self.worker.close()

    def start(self) -> StorySoFar:
        return StorySoFar(self.reader.start(), Timeline())

    def split(self, story: Story) -> list[list[str]] | list[Sentence]:
        """A story's sentences by scene, or those of its saved reading."""
        if story.reading:
            return saved_sentences(story)
        if story.rules:
            remedy = "A file of facts is a story here only if it is a reading, as `storyproof read` prints one."
            raise InputError("this needs a story in English", remedy, story.position)
        if not story.prose:
            raise InputError("the story is empty", position=story.position)
        scenes = self.language.parser.scenes_of
        if isinstance(story.text, str):
            return scenes([replace(story.passages[0], opens_scene=True), *story.passages[1:]])
        given: list[str] = list(map(_whole, story.passages))
        return [given]

    def parts(
        self, stories: Sequence[Split], after: Sequence[StorySoFar] = (), reached: Reached | None = None
    ) -> Sequence[Sequence[Part]]:
        """The parts of each story that `split` gave. Each goes on `after` a story so far, if those are given."""
        if not self.extractor:
            return self._analysed(stories)
        contexts = [each.context for each in after or [self.start()] * len(stories)]
        texts = (Text(scenes_in(story), each.read, each.length) for story, each in zip(stories, contexts, strict=True))
        read = zip(stories, self.extractor.read(list(texts), reached), strict=True)
        return [own or [each for each in story if isinstance(each, Sentence)] for story, own in read]

    def _analysed(self, stories: Sequence[Split]) -> list[Sequence[Part]]:
        """The sentences of all the short ones are parsed together."""
        texts = [[_read_as(text) for scene in scenes_in(story) for text in scene] for story in stories]
        short = self.analyse(text for own in texts if len(own) < LONG for text in own)
        found: list[Sequence[Part]] = []
        for story, own in zip(stories, texts, strict=True):
            if not own:
                found.append([each for each in story if isinstance(each, Sentence)])
            elif len(own) < LONG:
                analyses = [short[text] for text in own]
                foreign = self.language.is_foreign(each.parse for each in analyses)
                found.append(list(Parts(scenes_in(story), analyses.__getitem__, foreign)))
            else:
                found.append(self._long.parts(scenes_in(story), own))
        return found

    def follow_all(
        self, stories: Sequence[Split], *, keep: bool = False, state: bool = False
    ) -> list[tuple[StorySoFar, list[Outcome]]]:
        """Follow each story that `split` gave from its start, all of them together."""
        begun = [self.start() for _ in stories]
        works = [self.follow(*each, keep=keep, state=state) for each in zip(begun, self.parts(stories), strict=True)]
        return list(zip(begun, self.world.together(works), strict=True))

    def follow(
        self, story: StorySoFar, parts: Sequence[Part], *, keep: bool = False, state: bool = False, source: str = ""
    ) -> Solving[list[Outcome]]:
        """With `keep` the timeline remembers them, for questions. With `state`, each outcome has the state after it."""
        work = self._follow(story, parts, keep, state, source)
        return self._long.remembering(work, parts[0]) if isinstance(parts, Parts) else work

    def _follow(
        self, story: StorySoFar, parts: Sequence[Part], keep: bool, state: bool, source: str
    ) -> Solving[list[Outcome]]:
        outcomes = []
        for at, part in enumerate(parts, 1):
            if isinstance(part, Analysis):
                ahead, parse = parts[at : at + _AHEAD], part.parse if at == len(parts) else None
                sentence = self.reader.read(story.context, part, story.timeline.is_gone, source, ahead)
            else:
                sentence, parse = replace(part, source=source) if source else part, None
                story.context.resume(sentence)
            derived = yield from self.world.advance(story.timeline, sentence, keep)
            faults = [each for each in derived if each.atom.name == "violation"]
            repeated = {each.atom for each in derived}
            new = [each for each in faults if Atom("repeated", each.atom.arguments) not in repeated]
            fluents = (yield from self.world.state(story.timeline)) if state else None
            outcomes.append(Outcome(sentence, faults, new, fluents, parse))
        return outcomes

    def contradiction(self, story: StorySoFar, sentence: Sentence, faults: Sequence[Derived]) -> Contradiction:
        self.world.worded_for(story.timeline)
        return contradiction(sentence, faults)

    def history(self, story: StorySoFar) -> History:
        return History(story.timeline, self._background)


def scenes_in(story: Split) -> list[Sequence[str]]:
    """A saved reading has none."""
    return [scene for scene in story if not isinstance(scene, Sentence)]


def _whole(passage: Passage) -> Placed:
    """A sentence that was given as one, and is not split again."""
    rewritten = quoted(passage.text)
    return Placed.at(passage.text, passage.place, rewritten.text if rewritten else "")


def _read_as(text: str) -> str:
    return text.read_as if isinstance(text, Placed) else text
