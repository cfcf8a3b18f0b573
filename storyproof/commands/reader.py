"""The model reader that a command's options name, and what is told of it at the end."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import storyproof
from storyproof import InputError, UnansweredError
from storyproof.commands.options import tell
from storyproof.models.batch_files import BatchFiles
from storyproof.rendering.text import counted


@contextmanager
def model_reader(
    model: str | None, api: str | None, requests: Path | None, replies: list[Path] | None, timeout: float, parallel: int
) -> Iterator["storyproof.ModelReader | None"]:
    if model in (None, "grammar"):
        if api or requests or replies:
            raise InputError("--api, --requests and --replies are for a model that reads", "Name it with --reader.")
        yield None
        return
    reader = storyproof.ModelReader(
        str(model), api=api, requests=requests, replies=replies or (), timeout=timeout, parallel=parallel
    )
    files = reader.client if isinstance(reader.client, BatchFiles) else None
    try:
        yield reader
    except UnansweredError:
        waiting = counted(len(files.waiting if files else ()), "request")
        if not requests:
            raise InputError(f"there is no reply to {waiting}", "Give --requests FILE to have them written.") from None
        remedy = "Have the model answer that file. Then run this again, with a --replies FILE for each round so far."
        raise InputError(f"{requests} has {waiting} for {model} to answer", remedy) from None
    finally:
        if reader.usage.requests and not (files and files.unanswered):
            tell(reader)
