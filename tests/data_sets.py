"""Reading and checking generated rows."""

import json
from pathlib import Path

from replay import replay

from axioms.shipped import files_in
from storyproof import Story, explain_all
from storyproof.datasets.rows import proof_json

ROOT = Path(__file__).parents[1]
SPLITS = ("train", "validation", "test")


def read(folder, splits=SPLITS):
    for split in splits:
        with (folder / f"{split}.jsonl").open(encoding="utf-8") as lines:
            yield from map(json.loads, lines)


def atoms(row):
    return [fact.removesuffix(".") for fact in row["facts"]]


def check_replays(rows):
    for row in rows:
        folder = "published" if row["recipe"] == "published" else "stories"
        files = [*files_in("theories"), ROOT / "axioms" / folder / f"{row['type']}.lp"]
        assert row["proof"][-1]["atom"] == f"answer({row['answer']})"
        replay(row["proof"], files, atoms(row), root=ROOT)


def check_explain_agrees(rows, graph):
    """`explain` reads each row from its text alone, and words its proof without a stencil."""
    stories = [Story(row["story"], row["question"]) for row in rows]
    for row, found in zip(rows, explain_all(stories, graph=graph), strict=True):
        assert (found.answer, found.paragraph) == (row["answer"], row["explanation"]), row["story"]
        assert json.loads(json.dumps(proof_json(found.proof))) == row["proof"]
