"""A commonsense story reasoner whose every answer comes with its derivation."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from kb import Concept, Edge, Graph, fetch_cskg, fetch_language, open_graph
from reasoner.abduction import Hypothesis
from reasoner.errors import InputError, LimitError, needing
from reasoner.finding import Finding
from reasoner.proof import Miss, Proof, Step
from reasoner.query import Match
from reasoner.verifying.results import Failure
from reasoner.warning import InputWarning
from reasoner.worker import Limits
from storyproof.checking.results import (
    Character,
    Citation,
    FilledFrame,
    LastingFact,
    SentenceCheck,
    StoryCheck,
    StoryFinding,
)
from storyproof.datasets.generate import generate
from storyproof.datasets.generating.data_set import DataSet
from storyproof.datasets.plots.stream import plots
from storyproof.explaining import Explainer, Explanation, choose, explain, explain_all
from storyproof.explaining.choice import Choice, Ending
from storyproof.explaining.explanation import Annotated, Model
from storyproof.reading.extraction.reader import ModelReader
from storyproof.reading.sentence import Reading
from storyproof.texts.batching import UnansweredError
from storyproof.texts.manuscript import read_manuscript
from storyproof.texts.story import Story, Unreadable, read_stories
from storyproof.timeline.results import Contradiction, Fluent
from storyproof.writing.results import Continuation, NoActionError, Rejected, Written
from storyproof.writing.training.settings import Settings, Trained, Update

if TYPE_CHECKING:
    from storyproof.authoring.linting.lint import lint
    from storyproof.authoring.listing import AxiomEntry, list_axioms
    from storyproof.authoring.translating import translate
    from storyproof.authoring.verifying.report import Report
    from storyproof.authoring.verifying.theory import Theory
    from storyproof.authoring.verifying.verify import verify
    from storyproof.checking.bible.drafting import DraftedBible
    from storyproof.checking.bible.entries import Bible
    from storyproof.checking.bible.files import read_bible
    from storyproof.checking.checker import Checker
    from storyproof.checking.draft import Draft
    from storyproof.checking.ignore_file import IgnoreFile, add_to_ignore_file, read_ignore_file
    from storyproof.datasets.auditing.answer_sheet import answer_sheet
    from storyproof.datasets.auditing.audit import audit
    from storyproof.datasets.auditing.results import Audit
    from storyproof.datasets.probing.ending_sheet import ending_sheet
    from storyproof.datasets.probing.harness_task import Task, export_task
    from storyproof.datasets.probing.probe import probe
    from storyproof.datasets.probing.results import Probed
    from storyproof.datasets.scoring import score_answer
    from storyproof.datasets.sheets.blank import Sheet
    from storyproof.datasets.sheets.scoring import Scores, score_sheets
    from storyproof.rendering.bible_text import to_yaml
    from storyproof.rendering.html import show, to_html
    from storyproof.rendering.rdf import to_rdf
    from storyproof.rendering.sarif import to_sarif
    from storyproof.writing.preparing.prepare import Prepared, prepare
    from storyproof.writing.training.train import train
    from storyproof.writing.writer import Writer

# Imported when they are first asked for, so that other jobs start quickly and need no extra.
_LAZY = {
    "Checker": "checking.checker",
    "Draft": "checking.draft",
    "Bible": "checking.bible.entries",
    "DraftedBible": "checking.bible.drafting",
    "to_yaml": "rendering.bible_text",
    "read_bible": "checking.bible.files",
    "IgnoreFile": "checking.ignore_file",
    "add_to_ignore_file": "checking.ignore_file",
    "read_ignore_file": "checking.ignore_file",
    "Prepared": "writing.preparing.prepare",
    "Writer": "writing.writer",
    "lint": "authoring.linting.lint",
    "translate": "authoring.translating",
    "AxiomEntry": "authoring.listing",
    "list_axioms": "authoring.listing",
    "Report": "authoring.verifying.report",
    "Theory": "authoring.verifying.theory",
    "verify": "authoring.verifying.verify",
    "prepare": "writing.preparing.prepare",
    "train": "writing.training.train",
    "audit": "datasets.auditing.audit",
    "Audit": "datasets.auditing.results",
    "answer_sheet": "datasets.auditing.answer_sheet",
    "probe": "datasets.probing.probe",
    "Probed": "datasets.probing.results",
    "export_task": "datasets.probing.harness_task",
    "Task": "datasets.probing.harness_task",
    "ending_sheet": "datasets.probing.ending_sheet",
    "Sheet": "datasets.sheets.blank",
    "score_answer": "datasets.scoring",
    "score_sheets": "datasets.sheets.scoring",
    "Scores": "datasets.sheets.scoring",
    "show": "rendering.html",
    "to_html": "rendering.html",
    "to_rdf": "rendering.rdf",
    "to_sarif": "rendering.sarif",
}

__all__ = [
    "Annotated",
    "Audit",
    "AxiomEntry",
    "Bible",
    "Character",
    "Checker",
    "Choice",
    "Citation",
    "Concept",
    "Continuation",
    "Contradiction",
    "DataSet",
    "Draft",
    "DraftedBible",
    "Edge",
    "Ending",
    "Explainer",
    "Explanation",
    "Failure",
    "FilledFrame",
    "Finding",
    "Fluent",
    "Graph",
    "Hypothesis",
    "IgnoreFile",
    "InputError",
    "InputWarning",
    "LastingFact",
    "LimitError",
    "Limits",
    "Match",
    "Miss",
    "Model",
    "ModelReader",
    "NoActionError",
    "Prepared",
    "Probed",
    "Proof",
    "Reading",
    "Rejected",
    "Report",
    "Scores",
    "SentenceCheck",
    "Settings",
    "Sheet",
    "Step",
    "Story",
    "StoryCheck",
    "StoryFinding",
    "Task",
    "Theory",
    "Trained",
    "UnansweredError",
    "Unreadable",
    "Update",
    "Writer",
    "Written",
    "add_to_ignore_file",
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
    "plots",
    "prepare",
    "probe",
    "read_bible",
    "read_ignore_file",
    "read_manuscript",
    "read_stories",
    "score_answer",
    "score_sheets",
    "show",
    "to_html",
    "to_rdf",
    "to_sarif",
    "to_yaml",
    "train",
    "translate",
    "verify",
]


def _html_fragment(result: Any) -> str:
    from storyproof.rendering.html import show

    return show(result).fragment


def _display_in_notebooks(*classes: Any) -> None:
    """Give these result classes a notebook display. They can't have their own, as they lie below `rendering`."""
    for each in classes:
        each._repr_html_ = _html_fragment


_display_in_notebooks(Choice, Continuation, Explanation, SentenceCheck, StoryCheck)


def __getattr__(name: str) -> Any:
    if name in ("audit", "Audit"):
        _display_in_notebooks(import_module(f"{__name__}.{_LAZY['Audit']}").Audit)
    if name in _LAZY:
        with needing("audit", "an audit") if name == "audit" else needing("write", "a language model"):
            return getattr(import_module(f"{__name__}.{_LAZY[name]}"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
