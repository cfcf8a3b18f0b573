"""Results as one HTML page that loads nothing, or as a fragment for a notebook."""

from dataclasses import dataclass
from itertools import count
from typing import Any
from uuid import uuid4

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from reasoner.proof import Proof, Step
from storyproof.checking.results import LONG, SentenceCheck, StoryCheck
from storyproof.datasets.auditing.results import BASELINES, CHECKS, Audit
from storyproof.datasets.rows import SPLITS
from storyproof.explaining.abridging import abridged
from storyproof.explaining.choice import Choice
from storyproof.explaining.explanation import Explanation
from storyproof.rendering.audit_report import split_sizes
from storyproof.rendering.book import book
from storyproof.rendering.check_text import unread_text
from storyproof.rendering.control_characters import spelt_out
from storyproof.rendering.figures import percent, within
from storyproof.rendering.outline import outline, proof_of
from storyproof.rendering.state_tables import state_tables
from storyproof.rendering.text import condition, counted, headed_proofs, model_rows, near_matches
from storyproof.rendering.timeline_rows import timeline_rows
from storyproof.rendering.verify_text import by_example, coverage
from storyproof.texts.story import Unreadable
from storyproof.writing.results import Continuation

Result = Explanation | Choice | StoryCheck | SentenceCheck | Continuation | Audit | Unreadable | Proof

# Each is the name of a template.
_KINDS = {
    Explanation: "explanation",
    Choice: "choice",
    StoryCheck: "check",
    SentenceCheck: "sentence",
    Continuation: "continuation",
    Audit: "audit",
    Unreadable: "error",
}


@dataclass(frozen=True, repr=False)
class NotebookFragment:
    """A fragment of HTML that a notebook displays."""

    fragment: str

    def _repr_html_(self) -> str:
        return self.fragment


def to_html(*results: Result) -> str:
    """Render results or bare proofs as one whole page."""
    return _rendered("page.html", results, "")


def show(*results: Result) -> NotebookFragment:
    """Render results or bare proofs for a notebook. Its cells share one document, so each gets anchors of its own."""
    return NotebookFragment(_rendered("fragment.html", results, f"sp{uuid4().hex[:8]}-"))


def pane(name: str, **shown: object) -> str:
    """Render a part of the workbench's page. In its proofs, the source of a rule is a button."""
    anchors = (f"{name}-p{number}" for number in count(1))
    template = _TEMPLATES.get_template(f"workbench/{name}.html")
    return template.render(shown, anchor="story", new_anchor=anchors.__next__, live=True)


def _rendered(template: str, results: tuple[Result, ...], prefix: str) -> str:
    entries = [(f"{prefix}r{number}", _kind(result), result) for number, result in enumerate(results, 1)]
    anchors = (f"{prefix}p{number}" for number in count(1))
    return _TEMPLATES.get_template(template).render(entries=entries, new_anchor=anchors.__next__)


def _kind(result: Result) -> str:
    if isinstance(result, tuple) and all(isinstance(step, Step) for step in result):
        return "proof"
    for kind, name in _KINDS.items():
        if isinstance(result, kind):
            return name
    raise TypeError(f"a {type(result).__name__} has no page. Give results or proofs, each as an argument of its own.")


def _conflicts(story: StoryCheck) -> dict[int, list[int]]:
    """Map each sentence to the later ones that conflict with it, all counted from 0."""
    later: dict[int, list[int]] = {}
    for index, sentence in enumerate(story.sentences):
        for earlier in sentence.conflicts_with:
            later.setdefault(earlier, []).append(index)
    return later


def _finalized(value: Any) -> Any:
    """Everything that a template prints passes here, before it is escaped."""
    return value if isinstance(value, Markup) else spelt_out(str(value))


_TEMPLATES = Environment(
    loader=PackageLoader("storyproof.rendering"),
    autoescape=True,
    finalize=_finalized,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_TEMPLATES.filters.update(
    abridged=abridged,
    baseline_title=BASELINES.get,
    book=book,
    by_example=by_example,
    condition=condition,
    conflicts=_conflicts,
    counted=counted,
    coverage=coverage,
    headed_proofs=headed_proofs,
    model_rows=model_rows,
    near_matches=near_matches,
    outline=outline,
    percent=percent,
    proof_of=proof_of,
    thousands="{:,}".format,
    split_sizes=split_sizes,
    state_tables=state_tables,
    timeline_rows=timeline_rows,
    unread=unread_text,
    within=within,
)
_TEMPLATES.globals.update(CHECKS=CHECKS, LONG=LONG, SPLITS=SPLITS)
