"""A prepared corpus as the texts to train on and those to hold out."""

import hashlib
import random
from collections.abc import Sequence
from pathlib import Path

import orjson

from reasoner.errors import InputError, Position
from reasoner.text_file import open_text
from storyproof.models.labels import FORMAT, START

Tokens = list[int]
_SORTED_TOGETHER = 32  # Batches whose stories are sorted by length, so that little is padding.


def split_corpus(path: Path, share: float) -> tuple[list[str], list[str]]:
    """Return the texts to train on and those to hold out.

    The stories of one group, and copies of one story, fall on the same side. The seed plays no part.
    """
    groups: dict[str, list[str]] = {}
    group_of: dict[str, str] = {}
    with open_text(path, strict=True) as lines:
        for number, line in enumerate(lines, 1):
            if line.strip():
                text, group = _row(line, Position(str(path), number))
                groups.setdefault(group_of.setdefault(text, group or text), []).append(text)
    if len(groups) < 2:
        remedy = "If a text file holds many, prepare it with `--story-is paragraph` or `--story-is line`."
        raise InputError("training needs two different stories, one to hold out", remedy, Position(str(path)))
    order = sorted(groups, key=lambda group: hashlib.sha256(group.encode()).digest())
    held = min(max(round(share * len(order)), 1), len(order) - 1)
    return [text for g in order[held:] for text in groups[g]], [text for g in order[:held] for text in groups[g]]


def windows(story: Tokens, size: int) -> list[Tokens]:
    """Cut a story into windows of `size` tokens.

    Windows overlap by one token, so each but the story's first is predicted exactly once.
    """
    return [story[start : start + size] for start in range(0, len(story) - 1, size - 1)]


def batches(examples: Sequence[Tokens], size: int, seed: str) -> list[list[Tokens]]:
    chance = random.Random(seed)
    shuffled, span = chance.sample(examples, len(examples)), size * _SORTED_TOGETHER
    ordered = [each for at in range(0, len(shuffled), span) for each in sorted(shuffled[at : at + span], key=len)]
    found = [ordered[at : at + size] for at in range(0, len(ordered), size)]
    return chance.sample(found, len(found))


def _row(line: str, position: Position) -> tuple[str, str]:
    try:
        row = orjson.loads(line)
    except orjson.JSONDecodeError:
        row = None
    if not isinstance(row, dict) or not isinstance(row.get("format"), int) or not isinstance(row.get("text"), str):
        raise InputError("this is not a line of a prepared corpus", "Run `storyproof prepare` on it first.", position)
    if row["format"] > FORMAT or not row["text"].startswith(START):
        raise InputError(f"this is not a prepared corpus of format {FORMAT}", "Prepare the stories again.", position)
    return row["text"], str(row.get("group") or "")
