"""`storyproof translate`."""

from pathlib import Path
from typing import Annotated

import typer

import storyproof


def translate(file: Annotated[Path, typer.Argument(metavar="FILE.clif", help="Axioms in Common Logic.")]) -> None:
    """Print a Common Logic file as annotated ASP."""
    print(storyproof.translate(file), end="")
