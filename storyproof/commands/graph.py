"""`storyproof kb` and `storyproof fetch`."""

import sys
from functools import cache
from pathlib import Path
from typing import Annotated, Literal

import typer

from kb.exporting import export_graph
from reasoner.staging import is_open_as
from storyproof import InputError, fetch_cskg, fetch_language
from storyproof.commands.options import Exclusions, Graphs, graph_from, tell
from storyproof.rendering.json import concept_json, fields_json
from storyproof.rendering.text import concept_text, near_matches, summary_text


def kb(
    concept: Annotated[str | None, typer.Argument(help="Show this concept's types and edges.")] = None,
    kb: Graphs = None,
    exclude: Exclusions = None,
    export: Annotated[Path | None, typer.Option(metavar="FILE.lp", help="Write the whole graph as ASP facts.")] = None,
    output: Annotated[Literal["text", "json"], typer.Option("--format", help="How to print it.")] = "text",
) -> None:
    """Show what a graph holds, and what was dropped from it and why."""
    opened = cache(lambda: graph_from(kb, exclude))
    if export:
        export_graph(opened, export, [*(kb or ()), *(exclude or ())])
        tell(f"Wrote {export}.")
    graph, shown = opened(), sys.stderr if export and is_open_as(export, 1) else sys.stdout
    if concept is None:
        print(fields_json(graph.summary()) if output == "json" else summary_text(graph.summary()), file=shown)
        return
    found = graph.concept(graph.find(concept) or graph.find(concept, action=True) or "")
    if found is None:
        raise InputError(f'the graph has no "{concept}"', near_matches(graph.near(concept)))
    edges = graph.edges_from(found.label) + graph.edges_to(found.label)
    print(concept_json(found, edges) if output == "json" else concept_text(found, edges), file=shown)


def fetch(
    what: Annotated[Literal["cskg", "language"], typer.Argument(help="The CSKG graph, or NLTK's language data.")],
    to: Annotated[Path | None, typer.Option(metavar="DIR", help="The folder to put it in.")] = None,
) -> None:
    """Download and verify CSKG or the language data, and print where it is."""
    print(fetch_cskg(to) if what == "cskg" else fetch_language(to))
