"""The routes of the JSON API. Each takes its turn, calls the workbench and renders the result."""

import tomllib
from collections.abc import Callable
from itertools import repeat
from pathlib import Path
from typing import Annotated, Any

import orjson
from fastapi import APIRouter, Query, Request, Response

from storyproof.rendering.html import pane
from storyproof.rendering.json import (
    check_json,
    explanation_json,
    overview_json,
    reading_json,
    report_json,
    sentence_values,
)
from storyproof.rendering.lint_text import finding_json
from storyproof.server import replies, requests
from storyproof.server.drafts import Drafts, MissingError
from storyproof.server.rule_texts import rule_text
from storyproof.server.turns import Turns
from storyproof.server.workbench import Workbench

EXAMPLES = [
    replies.Example(**each)
    for each in tomllib.loads(Path(__file__).with_name("examples.toml").read_text(encoding="utf-8"))["example"]
]
_FAULTS: dict[int | str, dict[str, Any]] = {
    403: {"model": replies.Refusal, "description": "The request is for another host, or from another origin"},
    422: {"model": replies.Refusal, "description": "Bad input, or a limit was reached"},
}
_MISSING: dict[int | str, dict[str, Any]] = {404: {"model": replies.Refusal, "description": "There is no such thing"}}


def api(workbench: Workbench) -> APIRouter:
    router = APIRouter(prefix="/api", responses=_FAULTS, generate_unique_id_function=lambda route: route.name)
    solving, drafts = Turns(workbench.explainer.abandon), Drafts(workbench)
    linting, verifying = Turns(workbench.linter.abandon), Turns(workbench.verifier.abandon)

    async def reply(request: Request, work: Callable[[], object], turns: Turns = solving) -> Response:
        text = await turns.take(request, lambda: orjson.dumps(work()).decode())
        return Response(workbench.scratch.unnamed(text), media_type="application/json")

    @router.post("/check", response_model=replies.Check)
    async def check(request: Request, body: requests.CheckRequest) -> Response:
        """Tell whether each sentence can follow from those before it, and if not, why."""
        return await reply(request, lambda: orjson.loads(check_json(workbench.check(body))))

    @router.post("/explain", response_model=replies.Explanation)
    async def explain(request: Request, body: requests.ExplainRequest) -> Response:
        """Answer a question or a query about a story, with the proof."""
        return await reply(request, lambda: _shown(body, "answer", workbench.explain(body), explanation_json))

    @router.post("/read", response_model=replies.Reading)
    async def read(request: Request, body: requests.StoryRequest) -> Response:
        """Give the facts that a story is read as."""
        return await reply(request, lambda: orjson.loads(reading_json(it := workbench.read(body))) | {"lp": str(it)})

    @router.post("/overview", response_model=replies.Overview)
    async def overview(request: Request, body: requests.OverviewRequest) -> Response:
        """Give each sentence's verdict, reading and conclusions, and the state and the beliefs after it."""
        return await reply(request, lambda: _shown(body, "overview", workbench.overview(body), overview_json))

    @router.post("/lint", response_model=replies.Lint)
    async def lint(request: Request, body: requests.LintRequest) -> Response:
        """Find the mistakes in an axiom file."""

        def listed(findings: Any) -> str:
            return f'{{"findings":[{",".join(map(finding_json, findings))}]}}'

        return await reply(request, lambda: _shown(body, "lint", workbench.lint(body), listed), linting)

    @router.post("/verify", response_model=replies.Report)
    async def verify(request: Request, body: requests.VerifyRequest) -> Response:
        """Search the small stories for one that breaks the axioms' properties, and run their examples."""

        def reported(report: Any) -> str:
            return report_json(report, repeat("story.lp", len(report.failures)))

        return await reply(request, lambda: _shown(body, "report", workbench.verify(body), reported), verifying)

    @router.get("/rule", responses=_MISSING)
    def rule(source: Annotated[str, Query(description="As a step cites it.")]) -> replies.Rule:
        """Give the text of a shipped rule, or of one of VerbNet's."""
        if not (text := rule_text(source, workbench.lexicon)):
            raise MissingError("no shipped rule has that source", "Give a step's `source`, up to its first comma.")
        return replies.Rule(source=source, text=text)

    @router.get("/examples")
    def examples() -> list[replies.Example]:
        """List the worked examples that the page offers."""
        return EXAMPLES

    def described(name: str) -> object:
        draft = drafts[name]
        sentences, bible = (list(map(sentence_values, each)) for each in (draft.sentences, draft.bible))
        return {"id": name, "sentences": sentences, "bible": bible, "state": draft.state}

    @router.post("/drafts", response_model=replies.Draft)
    async def start_draft(request: Request, body: requests.DraftRequest) -> Response:
        """Start a story to add sentences to. It keeps its axioms and its bible."""
        return await reply(request, lambda: described(drafts.start(body)))

    @router.get("/drafts/{id}", response_model=replies.Draft, responses=_MISSING)
    async def get_draft(request: Request, id: str) -> Response:
        """Give a draft's sentences, and the state after the last."""
        return await reply(request, lambda: described(id))

    @router.post("/drafts/{id}/test", response_model=replies.Sentences, responses=_MISSING)
    async def test_candidates(request: Request, id: str, body: requests.CandidatesRequest) -> Response:
        """Tell how each candidate would fare as the next text. The draft doesn't change."""
        return await reply(request, lambda: {"sentences": [*map(sentence_values, drafts[id].test(*body.candidates))]})

    @router.post("/drafts/{id}/accept", response_model=replies.Sentence, responses=_MISSING)
    async def accept_text(request: Request, id: str, body: requests.AcceptRequest) -> Response:
        """Add a text. Of several sentences, give the first that is contradicted, or else unchecked."""
        return await reply(request, lambda: sentence_values(drafts.accept(id, body.text)))

    @router.post("/drafts/{id}/undo", response_model=replies.Sentences, responses=_MISSING)
    async def undo_text(request: Request, id: str) -> Response:
        """Take back the last text that was accepted, and give its sentences."""
        return await reply(request, lambda: {"sentences": list(map(sentence_values, drafts.undo(id)))})

    @router.post("/drafts/{id}/facts", response_model=replies.Facts, responses=_MISSING)
    async def draft_facts(request: Request, id: str, body: requests.FactsRequest) -> Response:
        """Give the facts that matter now, one a line, for a model's prompt."""
        return await reply(request, lambda: {"facts": drafts[id].facts(body.size, about=body.about)})

    @router.delete("/drafts/{id}", status_code=204, responses=_MISSING)
    async def delete_draft(request: Request, id: str) -> None:
        """Forget a draft."""
        await solving.take(request, lambda: drafts.remove(id))

    return router


def _shown(body: requests.Shown, name: str, result: Any, as_json: Callable[[Any], str]) -> object:
    return orjson.loads(as_json(result)) | ({"html": pane(name, result=result)} if body.html else {})
