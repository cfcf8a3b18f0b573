"""The writer: propose, fill the names in, validate, pick, and go on. At a dead end it steps back one sentence."""

import random
import sys
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Self

from axioms.shipped import files_of, shipped
from kb import Graph
from reasoner.errors import InputError, LimitError
from reasoner.locking import Lock
from reasoner.worker import Limits
from storyproof.checking.checker import Checker, Draft
from storyproof.models.chat_proposing import propose
from storyproof.models.client import Client, Usage
from storyproof.models.labels import START
from storyproof.models.proposal import Proposal
from storyproof.models.server import PARALLEL, TIMEOUT
from storyproof.models.source import Source
from storyproof.texts.story import Given, one_story
from storyproof.writing.cast import Cast
from storyproof.writing.choosing import Candidate, Sieve, Survivor
from storyproof.writing.narration import Narration, Told
from storyproof.writing.opening import opening
from storyproof.writing.preparing.generalising import Generaliser
from storyproof.writing.results import MAX_SENTENCES, NO_REPLY, Continuation, Rejected, Search, Written
from storyproof.writing.training.settings import GPT2

if TYPE_CHECKING:
    from storyproof.models.proposing import Proposer

CANDIDATES = 10
_ROUNDS = 3  # Of proposals for one sentence.
_FLAWS = 1  # If the best of the first round has more, there is a second.
_STEPS_BACK = 2  # From one place in the story.
_HEADING = "Plot summary:"  # Without it, a model that wasn't trained on stories drifts into news and blogs.


@dataclass(frozen=True)
class _Point:
    """A story so far. `prompt` has its sentences as the model reads them."""

    prompt: tuple[str, ...]
    draft: Draft
    told: Told
    written: tuple[Written, ...] = ()


@dataclass
class _Choice:
    """The choice of one sentence, kept so that it can be made again. With a `failure`, the model is asked no more."""

    point: _Point
    rounds: int = 0
    seen: set[str] = field(default_factory=set)
    survivors: list[Survivor] = field(default_factory=list)
    rejected: list[Rejected] = field(default_factory=list)
    failure: str = ""


@dataclass(frozen=True)
class _Run:
    """With a `client`, the model is asked in a chat. Without, it goes on with plain text."""

    client: Client | None
    seed: int
    search: Search
    filtered: bool
    cast: Cast | None


class Writer:
    """Holds a language model and a checker. Make one and use it for many stories, from any thread.

    With an `api`, the model is a served one. Without `chat`, a local model's chat template isn't used.
    With `full_precision`, it stays in float32 on a processor that has bfloat16.

    `seconds` adds up the time spent "proposing" and "checking", which is all parsing and solving. `usage`
    counts a served or chat model's requests and tokens.
    """

    def __init__(
        self,
        model: str | Path = GPT2,
        *,
        api: str | None = None,
        api_timeout: float = TIMEOUT,
        api_parallel: int = PARALLEL,
        chat: bool = True,
        full_precision: bool = False,
        verbnet: str | Path | None = None,
        graph: Graph | None = None,
        axioms: Sequence[str | Path] = (),
        limits: Limits | None = None,
    ) -> None:
        self._lock = Lock(self._use_one_thread)
        self._source = Source(model, api, api_timeout, api_parallel, chat, full_precision)
        self.usage: Usage | None = None
        self.checker = checker = Checker(verbnet=verbnet, graph=graph, axioms=axioms, limits=limits)
        self.generaliser = Generaliser(checker.language.parser, checker.language.nouns, checker.language.genders, {})
        self._narration = Narration(shipped(files_of("writing"), checker.language.own), checker.language.nouns)
        self._sieve = Sieve(checker, self._narration)
        self.seconds = {"proposing": 0.0, "checking": 0.0}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self.checker.close()

    def _use_one_thread(self) -> None:
        """Torch's threads don't survive a fork, and the child would wait for them for ever."""
        if not self._source.server:
            sys.modules["torch"].set_num_threads(1)

    @cached_property
    def proposer(self) -> "Proposer":
        """Loaded for the first story, so that a bad start is refused before a download."""
        return self._source.proposer

    def write(
        self,
        start: Given | None = None,
        sentences: int = 5,
        *,
        seed: int = 0,
        search: Search = "sample",
        filtered: bool = True,
        progress: Callable[[Continuation], object] = lambda _: None,
    ) -> Continuation:
        """Add sentences to `start`. `progress` gets the story whenever it changes; its last sentence may yet go."""
        if not 0 <= sentences <= MAX_SENTENCES:
            raise LimitError(f"from 0 to {MAX_SENTENCES:,} sentences can be added at a time")
        if search == "beam" and self._source.server:
            remedy = "Leave out --search beam, or use a local model."
            raise InputError("beam search needs a model's probabilities, and a served model only replies", remedy)
        text, language = None if start is None else one_story(start).text, self.checker.language
        with self._lock, self.checker.lock:
            given = opening(text, seed, language.parser, language.nouns)
            return self._write(given, sentences, seed, search, filtered, progress)

    def _write(
        self,
        given: list[str],
        sentences: int,
        seed: int,
        search: Search,
        filtered: bool,
        progress: Callable[[Continuation], object],
    ) -> Continuation:
        if client := None if search == "beam" else self._source.client:
            self.usage = client.usage
        else:
            self.proposer.forget()
        with self._timed("checking"):
            point, cast = self._beginning(given, seed, filtered)
        run = _Run(client, seed, search, filtered, cast)

        def story(at: _Point) -> Continuation:
            return Continuation("story", tuple(given), at.written, cast.names(at.prompt) if cast else {})

        choice, previous, steps_back = _Choice(point), None, Counter[int]()
        progress(story(point))
        while len(choice.point.written) < sentences:
            if following := self._next(choice, run):
                choice, previous, point = _Choice(following), choice, following
            elif previous and not choice.failure and steps_back[len(point.written)] < _STEPS_BACK:
                steps_back[len(point.written)] += 1
                previous.rejected.append(Rejected(point.written[-1].text, "dead_end", _why_none(choice)))
                choice, previous = previous, None
            else:
                stopped = f"after {len(point.written)} of {sentences} sentences: {_why_none(choice)}"
                return replace(story(point), stopped=stopped, rejected=tuple(choice.rejected))
            progress(story(choice.point))
        return story(point)

    def _beginning(self, given: list[str], seed: int, filtered: bool) -> tuple[_Point, Cast | None]:
        draft, told, checker = self.checker.start(), Told(), self.checker
        for sentence in given if filtered else ():
            draft.accept(sentence)
            told = told.after(draft)
        if self._source.server or not self.proposer.model.knows_labels:
            return _Point(tuple(given), draft, told), None
        general = self.generaliser.generalise(given, keep_all=True)
        cast = Cast(general, " ".join(given), checker.language.genders, checker.language.parser, seed)
        return _Point(tuple(general.sentences), draft, told), cast

    def _next(self, choice: _Choice, run: _Run) -> _Point | None:
        """The story with one more sentence, unless none survives."""
        point = choice.point
        rounds = _ROUNDS if run.filtered else _ROUNDS * CANDIDATES
        while not (choice.survivors or choice.failure) and choice.rounds < rounds:
            self._round(choice, run)
        if (
            choice.rounds == 1
            and not choice.failure
            and all(len(survivor.flaws) > _FLAWS for survivor in choice.survivors)
        ):
            self._round(choice, run)
        if not choice.survivors:
            return None
        fewest = min(len(survivor.flaws) for survivor in choice.survivors)
        chance = random.Random(f"{run.seed} {len(point.written)}")
        chosen = chance.choice([survivor for survivor in choice.survivors if len(survivor.flaws) == fewest])
        choice.survivors.remove(chosen)
        prompt = (*point.prompt, chosen.candidate.labelled)
        if not run.filtered:
            written = Written(chosen.candidate.text, tuple(choice.rejected))
            return replace(point, prompt=prompt, written=(*point.written, written))
        own = {flaw.reason for flaw in chosen.flaws}
        worse = [s for s in choice.survivors if len(s.flaws) > fewest]
        passed_over = [next(flaw for flaw in survivor.flaws if flaw.reason not in own) for survivor in worse]
        written = Written(chosen.candidate.text, (*choice.rejected, *passed_over), chosen.draft.sentences[-1].frames)
        return _Point(prompt, chosen.draft, point.told.after(chosen.draft), (*point.written, written))

    def _round(self, choice: _Choice, run: _Run) -> None:
        point = choice.point
        choice.rounds += 1
        with self._timed("proposing"):
            asked = self._proposals(choice, run)
        proposals = [proposal for proposal in asked if not proposal.failure]
        choice.rejected += (Rejected("", NO_REPLY, proposal.failure) for proposal in asked if proposal.failure)
        if not proposals and sum(each.reason == NO_REPLY for each in choice.rejected) >= _ROUNDS:
            choice.failure = asked[-1].failure
        with self._timed("checking"):
            fresh = {proposal.text: proposal.whole for proposal in proposals if proposal.text not in choice.seen}
            choice.seen |= fresh.keys()
            texts = run.cast.fill(list(fresh), point.prompt) if run.cast else fresh
            candidates = [Candidate(text, *proposed) for text, proposed in zip(texts, fresh.items(), strict=True)]
            if run.filtered:
                survivors, rejected = self._sieve.sift(point.draft, point.told, candidates)
                choice.survivors += survivors
                choice.rejected += rejected
            else:
                choice.survivors = [Survivor(c, point.draft, []) for c in candidates if not self._sieve.malformed(c)]

    def _proposals(self, choice: _Choice, run: _Run) -> list[Proposal]:
        point = choice.point
        count = CANDIDATES if run.filtered else 1  # Unfiltered, one sample is as good as a pick from ten.
        seed = f"{run.seed} {len(point.written)} {choice.rounds}"
        if run.client:
            return propose(run.client, point.prompt, count, seed, _feedback(choice))
        prompt = self.proposer.prompt(START if run.cast else _HEADING, point.prompt)
        if run.search == "beam":
            return self.proposer.beams(prompt, CANDIDATES * min(choice.rounds, _ROUNDS))
        return self.proposer.sample(prompt, count, seed)

    @contextmanager
    def _timed(self, work: str) -> Iterator[None]:
        start = time.perf_counter()
        yield
        self.seconds[work] += time.perf_counter() - start


def _feedback(choice: _Choice) -> dict[str, str]:
    """Why each candidate so far was refused, or has flaws. An offensive one isn't shown to the model again."""
    flawed = {each.candidate.text: " ".join(flaw.cause for flaw in each.flaws) for each in choice.survivors}
    return flawed | {each.text: each.cause for each in choice.rejected if each.reason not in (NO_REPLY, "offensive")}


def _why_none(choice: _Choice) -> str:
    if choice.failure:
        return f"The model proposed nothing: {choice.failure}"
    reasons = Counter(rejected.reason.replace("_", " ") for rejected in choice.rejected).most_common()
    counts = f" ({', '.join(f'{count} {reason}' for reason, count in reasons)})" if reasons else ""
    return f"None of {len(choice.seen)} candidates could come next{counts}."
