"""A commonsense story reasoner whose every answer comes with its derivation."""

from kb import Concept, Edge, Graph, fetch_cskg, fetch_language, open_graph
from reasoner.errors import InputError, LimitError
from reasoner.proof import Miss, Proof, Step
from reasoner.worker import Limits
from storyproof.explaining import Explanation, explain, explain_all
from storyproof.generating import DataSet, generate
from storyproof.story import Story, Unreadable, read_stories

__all__ = [
    "Concept",
    "DataSet",
    "Edge",
    "Explanation",
    "Graph",
    "InputError",
    "LimitError",
    "Limits",
    "Miss",
    "Proof",
    "Step",
    "Story",
    "Unreadable",
    "explain",
    "explain_all",
    "fetch_cskg",
    "fetch_language",
    "generate",
    "open_graph",
    "read_stories",
]
