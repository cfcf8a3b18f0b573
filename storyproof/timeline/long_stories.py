"""What is kept of a long story between runs: the analyses of its sentences, and what each of its steps concluded."""

from collections.abc import Sequence
from functools import cached_property, partial
from hashlib import blake2b
from importlib.metadata import version
from pathlib import Path

from kb import Graph
from reasoner.cache import code_of, entry_for, keep, recalled
from reasoner.conclusions import Conclusions
from reasoner.facts import Fact
from reasoner.program import Program
from reasoner.worker import Limits, Worker
from storyproof.reading.analysis import Analysis
from storyproof.reading.language import Language
from storyproof.reading.parser import MAX_SENTENCE
from storyproof.reading.parts import Parts
from storyproof.reading.pieces import Pieces
from storyproof.reading.reader import Reader
from storyproof.timeline.world import Result, Solving, World, relayed

LONG = 200
"""A story of so many sentences is long."""
_GROWTH = 300
_PACKAGES = ("axioms", "kb", "reasoner", "storyproof", "verbnet")


class LongStories:
    """It holds a process that reads as `reader` does, from the first story that is worth starting one."""

    def __init__(self, language: Language, reader: Reader, world: World, verbnet: str | Path | None) -> None:
        self._language, self._reader, self._world = language, reader, world
        self._worker = Worker(partial(_reader, verbnet, language.graph, language.own), Limits(), _GROWTH)

    def close(self) -> None:
        self._worker.close()

    def parts(self, scenes: Sequence[Sequence[str]], texts: Sequence[str]) -> Parts:
        """`texts` are the scenes' sentences as they are to be parsed. A sample of them shows if it is English."""
        pieces = Pieces(texts, self._settings, self._reader, self._worker)
        sample = self._language.parser.tokens(text[:MAX_SENTENCE] for text in texts[:: len(texts) // LONG])
        return Parts(scenes, pieces.__getitem__, self._language.is_foreign(sample))

    def remembering(self, work: Solving[Result], first: Analysis) -> Solving[Result]:
        """The same work, but a step that has just the facts that it had in the last run is not solved again.

        A story is known by its first file, or else by its `first` sentence.
        """
        entry = entry_for((self._settings, Path(first.place.file).absolute() if first.place.file else first.text))
        before, steps = recalled(entry) or {}, {}

        def step(facts: Sequence[Fact]) -> Solving[Conclusions]:
            stated = "\n".join([fact.atom for fact in facts])
            key = blake2b(stated.encode(errors="replace"), digest_size=16).digest()
            found = self._world.conclusions(facts, before[key]) if key in before else (yield facts)
            steps[key] = found.atoms
            return found

        result = yield from relayed(work, step)
        keep(entry, steps)
        return result

    @cached_property
    def _settings(self) -> str:
        """A hash of all that analyses and steps depend on, besides the story."""
        language, program = self._language, self._world.solver.program
        own = [(rule.kind, rule.heads, rule.body) for rule in language.own.rules]
        notes = [(note.keyword, note.body) for note in language.own.annotations]
        rules = [rule.written for rule in program.rules], [fact.atom for fact in program.facts]
        libraries = [*map(version, ("clingo", "spacy", "nltk")), language.parser.pipeline.meta["version"]]
        files = [*code_of(*_PACKAGES), *code_of(*_PACKAGES, suffix="txt")]
        return entry_for((own, notes, rules, language.graph.digest, libraries), files).name


def _reader(verbnet: str | Path | None, graph: Graph, own: Program) -> Reader:
    return Reader(Language(verbnet, graph, own))
