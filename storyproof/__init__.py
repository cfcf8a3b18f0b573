"""A commonsense story reasoner whose every answer comes with its derivation."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from kb import Concept, Edge, Graph, fetch_cskg, fetch_language, open_graph
from reasoner.errors import InputError, LimitError, needing
from reasoner.proof import Miss, Proof, Step
from reasoner.verifying.results import Failure
from reasoner.worker import Limits
from storyproof.checking.results import FilledFrame, Fluent, SentenceCheck, StoryCheck
from storyproof.explaining import Explainer, Explanation, choose, explain, explain_all
from storyproof.explaining.explanation import Annotated
from storyproof.generating import DataSet, generate
from storyproof.story import Story, Unreadable, read_stories
from storyproof.training.settings import Settings, Trained, Update
from storyproof.understanding.choice import Choice, Ending
from storyproof.writing.results import Continuation, NoActionError, Rejected, Written

if TYPE_CHECKING:
    from storyproof.auditing.results import Audit
    from storyproof.auditing.run import audit
    from storyproof.auditing.sheet import answer_sheet
    from storyproof.checking.checker import Checker, Draft
    from storyproof.linting import Finding, lint
    from storyproof.listing import AxiomEntry, list_axioms
    from storyproof.preparing import Prepared, prepare
    from storyproof.probing.results import Probed
    from storyproof.probing.run import probe
    from storyproof.probing.sheet import ending_sheet
    from storyproof.probing.task import Task, export_task
    from storyproof.rendering.html import show, to_html
    from storyproof.rendering.rdf import to_rdf
    from storyproof.sheets.blank import Sheet
    from storyproof.sheets.scoring import Scores, score_sheets
    from storyproof.training.run import train
    from storyproof.translating import translate
    from storyproof.verifying.report import Report
    from storyproof.verifying.run import verify
    from storyproof.verifying.theory import Theory
    from storyproof.writing.writer import Writer

# Imported when they are first asked for, so that other jobs start quickly and need no extra.
_LAZY = {
    "Checker": "checking.checker",
    "Draft": "checking.checker",
    "Prepared": "preparing",
    "Writer": "writing.writer",
    "Finding": "linting",
    "lint": "linting",
    "translate": "translating",
    "AxiomEntry": "listing",
    "list_axioms": "listing",
    "Report": "verifying.report",
    "Theory": "verifying.theory",
    "verify": "verifying.run",
    "prepare": "preparing",
    "train": "training.run",
    "audit": "auditing.run",
    "Audit": "auditing.results",
    "answer_sheet": "auditing.sheet",
    "probe": "probing.run",
    "Probed": "probing.results",
    "export_task": "probing.task",
    "Task": "probing.task",
    "ending_sheet": "probing.sheet",
    "Sheet": "sheets.blank",
    "score_sheets": "sheets.scoring",
    "Scores": "sheets.scoring",
    "show": "rendering.html",
    "to_html": "rendering.html",
    "to_rdf": "rendering.rdf",
}

__all__ = [
    "Annotated",
    "Audit",
    "AxiomEntry",
    "Checker",
    "Choice",
    "Concept",
    "Continuation",
    "DataSet",
    "Draft",
    "Edge",
    "Ending",
    "Explainer",
    "Explanation",
    "Failure",
    "FilledFrame",
    "Finding",
    "Fluent",
    "Graph",
    "InputError",
    "LimitError",
    "Limits",
    "Miss",
    "NoActionError",
    "Prepared",
    "Probed",
    "Proof",
    "Rejected",
    "Report",
    "Scores",
    "SentenceCheck",
    "Settings",
    "Sheet",
    "Step",
    "Story",
    "StoryCheck",
    "Task",
    "Theory",
    "Trained",
    "Unreadable",
    "Update",
    "Writer",
    "Written",
    "answer_sheet",
    "audit",
    "choose",
    "ending_sheet",
    "explain",
    "explain_all",
    "export_task",
    "fetch_cskg",
    "fetch_language",
    "generate",
    "lint",
    "list_axioms",
    "open_graph",
    "prepare",
    "probe",
    "read_stories",
    "score_sheets",
    "show",
    "to_html",
    "to_rdf",
    "train",
    "translate",
    "verify",
]


def __getattr__(name: str) -> Any:
    if name in _LAZY:
        with needing("audit", "an audit") if name == "audit" else needing("write", "a language model"):
            return getattr(import_module(f"{__name__}.{_LAZY[name]}"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
