"""The web application: the page, the API, and every fault as JSON."""

from importlib.resources import files
from pathlib import Path

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from reasoner.errors import InputError, LimitError, Position
from storyproof.server.api import api
from storyproof.server.drafts import MissingError
from storyproof.server.guards import OwnOriginOnly, refusal
from storyproof.server.replies import Fault
from storyproof.server.requests import MAX_BODY
from storyproof.server.workbench import Workbench

FORMAT = 1
_DESCRIBED = "The request's body is JSON, with that content type. /openapi.json describes each route."


def application(workbench: Workbench) -> FastAPI:
    app = FastAPI(
        title="storyproof",
        summary="Check stories and answer questions about them, under your own axioms, with proofs.",
        version=str(FORMAT),
        docs_url=None,  # Both of these pages load scripts from outside.
        redoc_url=None,
        telemetry={"auto_configure": False},
        max_body_size=MAX_BODY,
    )
    app.add_middleware(OwnOriginOnly)
    app.include_router(api(workbench))

    @app.get("/results.css", include_in_schema=False)
    def results_style() -> Response:
        return Response((files("storyproof.rendering") / "templates/style.css").read_bytes(), media_type="text/css")

    @app.exception_handler(InputError)
    def bad_input(_: Request, error: InputError) -> Response:
        at, unnamed = error.position or Position(""), workbench.scratch.unnamed
        fault = Fault(
            kind="missing"
            if isinstance(error, MissingError)
            else "limit"
            if isinstance(error, LimitError)
            else "input",
            message=unnamed(error.message),
            remedy=unnamed(error.remedy),
            file=unnamed(at.file),
            line=at.line,
            column=at.column,
        )
        return refusal(404 if fault.kind == "missing" else 422, fault)

    @app.exception_handler(RequestValidationError)
    def bad_request(_: Request, error: RequestValidationError) -> Response:
        faults = "; ".join(f"{'.'.join(map(str, each['loc']))}: {each['msg']}" for each in error.errors()[:5])
        return refusal(422, Fault(kind="input", message=faults.encode(errors="replace").decode(), remedy=_DESCRIBED))

    @app.exception_handler(HTTPException)
    def no_route(_: Request, error: HTTPException) -> Response:
        fault = Fault(kind="missing" if error.status_code == 404 else "input", message=error.detail, remedy=_DESCRIBED)
        return refusal(error.status_code, fault, error.headers)

    app.add_exception_handler(ClientDisconnect, lambda *_: Response(status_code=400))
    app.mount("/", StaticFiles(directory=Path(__file__).with_name("page"), html=True))
    return app
