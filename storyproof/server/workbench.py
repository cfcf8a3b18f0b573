"""The jobs that the server offers, on texts. The parser and the solver processes outlive each change of rules."""

import math
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from functools import cached_property
from pathlib import Path
from typing import Any

from kb import Graph
from reasoner.errors import InputError, LimitError
from reasoner.finding import Finding
from reasoner.worker import Limits, Named, Worker
from storyproof.authoring.verifying.report import Report
from storyproof.checking.checker import Checker
from storyproof.checking.results import StoryCheck
from storyproof.explaining import Explainer, Explanation
from storyproof.explaining.overview import Overview, overview
from storyproof.reading.sentence import Reading
from storyproof.server.files import Scratch
from storyproof.server.recent import Recent
from storyproof.server.requests import CheckRequest, ExplainRequest, StoryRequest, Theory, VerifyRequest
from storyproof.texts.story import Story, one_story
from verbnet.lexicon import Lexicon
from verbnet.loading import load_lexicon

_GROWTH = 200
_LINT = Named("storyproof.authoring.linting.linter:lint_task")
_VERIFY = Named("storyproof.server.verifying:verify_task")


class Workbench:
    """`lint` and `verify` have a process each, and may run beside the other jobs. Those must take turns."""

    def __init__(self, graph: Graph | None, verbnet: Path | None, limits: Limits) -> None:
        self._verbnet, self._limits = verbnet, limits
        self._open, self._rule_files = ExitStack(), ExitStack()
        self.scratch = self._open.enter_context(closing(Scratch()))
        self.explainer = self._open.enter_context(Explainer(graph=graph, verbnet=verbnet, limits=limits))
        self.linter = self._open.enter_context(Worker[Any](tuple, limits, _GROWTH))
        # It only waits for workers of its own, which have the limits.
        self.verifier = self._open.enter_context(Worker[Any](tuple, Limits(math.inf, limits.megabytes), _GROWTH))
        self._loaded = Theory().key
        self._checker: Checker | None = None
        self._recent = Recent()

    def warm_up(self, sample: ExplainRequest) -> None:
        """Load all that the first request would wait for. Limits that are too tight for this are reported later."""
        with suppress(LimitError):
            self.lint(sample)
            self.overview(sample)
            self.explain(sample)

    def abandon(self) -> None:
        for each in (self.explainer, self.linter, self.verifier):
            each.abandon()

    def close(self) -> None:
        self.abandon()
        self._open.close()

    @cached_property
    def lexicon(self) -> Lexicon:
        return load_lexicon(self._verbnet)

    def overview(self, request: StoryRequest) -> Overview:
        with self._story(request) as story:
            return overview(self.checker(request).follower, story)

    def check(self, request: CheckRequest) -> StoryCheck:
        with self._story(request) as story:
            return self.checker(request).check(story, state=request.state, bible=request.bible_text)

    def read(self, request: StoryRequest) -> Reading:
        with self._story(request) as story:
            return self.checker(request).read(story)

    def explain(self, request: ExplainRequest) -> Explanation:
        with self._story(request) as story:
            self._load(request)
            asked = request.model_dump(include={"question", "query", "suppose", "models", "assume"})
            return self.explainer.explain(story, **asked)

    def lint(self, theory: Theory) -> list[Finding]:
        try:
            with self._files(theory) as files:
                return list(self.linter.run(_LINT, (files, self._verbnet))) if files else []
        except InputError as error:
            if not error.position:
                raise
            return [Finding.of("syntax", error)]

    def verify(self, request: VerifyRequest) -> Report:
        with self._files(request) as files:
            if not files:
                raise InputError("there are no axioms to verify", "Write some rules first.")
            options = request.model_dump(include={"size", "samples", "seed", "mutate"})
            report: Report = self.verifier.run(_VERIFY, (files, self._verbnet, self._limits, options))
        return report

    def checker(self, theory: Theory) -> Checker:
        """It is the same object for as long as the theory stays the same."""
        self._load(theory)
        follower = self.explainer.follower()
        if not self._checker or self._checker.follower is not follower:
            self._checker = Checker(follower=follower)
            self._recent.attach(follower)
        return self._checker

    def _load(self, theory: Theory) -> None:
        if theory.key != self._loaded:
            with ExitStack() as files:
                self.explainer.reload(files.enter_context(self._files(theory)))
                self._rule_files.close()
                self._loaded, self._rule_files = theory.key, files.pop_all()

    @contextmanager
    def _files(self, theory: Theory) -> Iterator[list[Path]]:
        with self.scratch.file(f"theory.{theory.axioms_format}", theory.axioms) as path:
            yield [path] if theory.axioms.strip() else []

    @contextmanager
    def _story(self, request: StoryRequest) -> Iterator[Story]:
        if request.story_format == "text":
            yield one_story(request.story)
        else:
            text = request.story if isinstance(request.story, str) else "\n".join(request.story)
            with self.scratch.file(f"story.{request.story_format}", text) as path:
                yield one_story(path)
