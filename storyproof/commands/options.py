"""The options that several commands share, and their streams."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from storyproof import Graph, open_graph
from storyproof.rendering.text import printable

FINDING, BAD_INPUT = 1, 2

Graphs = Annotated[
    list[Path] | None,
    typer.Option("--kb", metavar="FILE", help="A graph to use in place of the starter graph. Repeat to merge several."),
]
Exclusions = Annotated[
    list[Path] | None, typer.Option("--exclude", metavar="FILE", help="Edge ids or concepts to leave out, one a line.")
]
Axioms = Annotated[list[Path] | None, typer.Option("--axioms", metavar="FILE", help="Rules to add. Repeatable.")]
Seconds = Annotated[float, typer.Option("--time-limit", metavar="SECONDS", min=0.1, help="For one run of the solver.")]
Megabytes = Annotated[int, typer.Option("--memory-limit", metavar="MB", min=100, help="For one solver process.")]


def tell(message: object) -> None:
    print(printable(str(message)), file=sys.stderr)


def graph_from(paths: list[Path] | None, exclude: list[Path] | None) -> Graph:
    graph = open_graph(paths or (), exclude or (), tell)
    for entry in graph.summary().unmatched:
        tell(f"warning: this exclusion matches nothing: {entry}")
    return graph
