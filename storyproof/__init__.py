"""A commonsense story reasoner whose every answer comes with its derivation."""

from typing import TYPE_CHECKING, Any

from kb import Concept, Edge, Graph, fetch_cskg, fetch_language, open_graph
from reasoner.errors import InputError, LimitError
from reasoner.proof import Miss, Proof, Step
from reasoner.worker import Limits
from storyproof.checking.results import FilledFrame, Fluent, SentenceCheck, StoryCheck
from storyproof.explaining import Explanation, explain, explain_all
from storyproof.generating import DataSet, generate
from storyproof.story import Story, Unreadable, read_stories

if TYPE_CHECKING:
    from storyproof.checking.checker import Checker, Draft

__all__ = [
    "Checker",
    "Concept",
    "DataSet",
    "Draft",
    "Edge",
    "Explanation",
    "FilledFrame",
    "Fluent",
    "Graph",
    "InputError",
    "LimitError",
    "Limits",
    "Miss",
    "Proof",
    "SentenceCheck",
    "Step",
    "Story",
    "StoryCheck",
    "Unreadable",
    "explain",
    "explain_all",
    "fetch_cskg",
    "fetch_language",
    "generate",
    "open_graph",
    "read_stories",
]


def __getattr__(name: str) -> Any:
    """The checker is imported when it is first asked for, so that other jobs start quickly."""
    if name in ("Checker", "Draft"):
        from storyproof.checking import checker

        return getattr(checker, name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
