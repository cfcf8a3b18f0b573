"""`storyproof axioms`."""

from typing import Annotated, Literal

import typer

import storyproof
from storyproof.commands.options import Axioms, tell
from storyproof.rendering.axioms_text import axioms_markdown, axioms_text
from storyproof.rendering.json import fields_json


def axioms(
    word: Annotated[str, typer.Argument(help="Just the axioms with this in their name, number, gloss or file.")] = "",
    files: Axioms = None,
    output: Annotated[Literal["text", "json", "markdown"], typer.Option("--format", help="How to print it.")] = "text",
) -> None:
    """List the loaded axioms, each with its number, its gloss and its place."""
    entries = storyproof.list_axioms(files or (), word=word)
    if not entries:
        tell(f"No axiom has {word!r} in its name, number, gloss or file.")
    elif output == "json":
        print("\n".join(map(fields_json, entries)))
    else:
        print(axioms_markdown(entries, whole=not word) if output == "markdown" else axioms_text(entries))
