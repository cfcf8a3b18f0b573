"""`storyproof prepare` and `storyproof train`."""

import sys
from pathlib import Path
from typing import Annotated, Literal

import typer

import storyproof
from reasoner.staging import is_open_as
from storyproof import Settings, Update
from storyproof.commands.options import BAD_INPUT, Output, progress_bar, tell
from storyproof.rendering.json import fields_json
from storyproof.rendering.training_text import prepared_text, trained_text


def prepare(
    sources: Annotated[list[Path], typer.Argument(help="Text, JSONL or Sci-Fi corpus files, or folders of them.")],
    out: Annotated[Path, typer.Option(metavar="FILE", help="The JSONL file to write.")],
    entities: Annotated[Path | None, typer.Option(metavar="FILE", help="Known names, as name;TAG a line.")] = None,
    story_is: Annotated[
        Literal["file", "paragraph", "line"], typer.Option(help="How much of a plain text file is one story.")
    ] = "file",
    output: Output = "text",
) -> None:
    """Generalise and simplify stories for `train`."""
    with progress_bar("Preparing") as advance:
        prepared = storyproof.prepare(sources, out, entities=entities, story_is=story_is, progress=advance)
    for record in prepared.unreadable:
        tell(record.error)
    report = fields_json(prepared, unreadable=len(prepared.unreadable)) if output == "json" else prepared_text(prepared)
    print(report, file=sys.stderr if is_open_as(out, 1) else sys.stdout)
    raise typer.Exit(BAD_INPUT if prepared.unreadable else 0)


def train(
    corpus: Annotated[Path, typer.Argument(help="A file that `prepare` wrote.")],
    out: Annotated[Path, typer.Option(metavar="DIR", help="The model's folder. A checkpoint in it is resumed.")],
    model: Annotated[str, typer.Option(metavar="NAME", help="The hub name or folder to start from.")] = Settings.model,
    epochs: Annotated[
        int, typer.Option(metavar="N", min=1, max=1000, help="Passes over the corpus.")
    ] = Settings.epochs,
    steps: Annotated[int | None, typer.Option(metavar="N", min=1, help="Stop after this many steps.")] = None,
    batch_size: Annotated[int, typer.Option(metavar="N", min=1, help="Stories a step.")] = Settings.batch_size,
    learning_rate: Annotated[float, typer.Option(min=0, max=1, help="At its peak.")] = Settings.learning_rate,
    held_out: Annotated[
        float, typer.Option(metavar="SHARE", min=0, max=0.9, help="Of the stories, for validation.")
    ] = Settings.held_out,
    seed: Annotated[int, typer.Option(metavar="N", min=0, max=1 << 32, help="For the order of the stories.")] = 0,
    checkpoint_every: Annotated[float, typer.Option(metavar="SECONDS", min=0, help="Between checkpoints.")] = 120,
    output: Output = "text",
) -> None:
    """Fine-tune GPT-2, or another causal model, on prepared stories."""
    settings = Settings(model, epochs, steps, batch_size, learning_rate, held_out, seed)
    losses: list[float] = []
    with progress_bar("Training") as advance:

        def show(update: Update) -> None:
            advance(update.step, update.steps)
            losses.append(update.loss)
            if update.saved or update.step == update.steps:
                saved = ", checkpoint saved" * update.saved
                tell(f"Step {update.step:,} of {update.steps:,}: loss {sum(losses) / len(losses):.3f}{saved}")
                losses.clear()

        trained = storyproof.train(corpus, out, settings, checkpoint_seconds=checkpoint_every, progress=show)
    print(fields_json(trained) if output == "json" else trained_text(trained))
