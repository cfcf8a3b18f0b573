"""The command line. Each command parses its options, calls the public API and renders the result."""

import os
import sys
from functools import cache
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from reasoner.warning import listen
from storyproof.commands.axioms import axioms
from storyproof.commands.bible import bible
from storyproof.commands.check import check, verb
from storyproof.commands.evaluate import audit, probe, score
from storyproof.commands.exiting import run_to_end
from storyproof.commands.explain import choose, explain
from storyproof.commands.generate import generate
from storyproof.commands.graph import fetch, kb
from storyproof.commands.lint import lint
from storyproof.commands.options import tell
from storyproof.commands.read import read
from storyproof.commands.serve import serve
from storyproof.commands.training import prepare, train
from storyproof.commands.translate import translate
from storyproof.commands.verify import verify
from storyproof.commands.write import write
from storyproof.rendering.text import printable


class _Commands(TyperGroup):
    def invoke(self, ctx: Any) -> Any:
        """Run the command, and escape the user's words in a usage error, whose class depends on Typer's version."""
        try:
            return super().invoke(ctx)
        except Exception as error:
            if hasattr(error, "format_message") and hasattr(error, "message"):
                error.message = printable(error.message)
            raise


app = typer.Typer(
    cls=_Commands,
    help="A commonsense story reasoner whose every answer comes with its derivation.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
for command in (
    *(explain, choose, generate, audit, probe, score),
    *(check, bible, read, verb, write, prepare, train),
    *(lint, verify, axioms, translate, serve, kb, fetch),
):
    app.command()(command)


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print("storyproof", version("storyproof"))
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[bool, typer.Option("--version", callback=_print_version, help="Show the version.")] = False,
) -> None:
    """Typer takes the options that belong to no command from here."""


def main() -> None:
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:  # The shell closed it.
            setattr(sys, name, open(os.devnull, mode))  # noqa: PTH123, SIM115
    sys.stdout.reconfigure(encoding="utf-8", errors="replace", line_buffering=True)  # type: ignore[union-attr]
    listen(cache(tell))  # Each worker loads the files again, and a warning is told once.
    run_to_end(lambda: app(prog_name="storyproof"))
