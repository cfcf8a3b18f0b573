"""What `probe` found or exported, as text for a terminal and as JSON."""

import shlex

from storyproof.datasets.probing.harness_task import Task
from storyproof.datasets.probing.results import Probed, RowScore, Score
from storyproof.rendering.figures import percent, table
from storyproof.rendering.json import fields_json
from storyproof.rendering.text import counted, printable


def probed_text(probed: Probed) -> str:
    chance = probed.chance
    types = [
        *([name, *_rows(score), *_pairs(score)] for name, score in (*probed.by_type.items(), ("all", probed.overall))),
        ["chance", "", percent(chance.accuracy), "", "", percent(chance.both_right), percent(chance.ranked)],
    ]
    depths = ([str(depth), *_rows(score), percent(score.majority)] for depth, score in probed.by_depth.items())
    parts = [
        printable(f"{probed.model} on the {probed.split} split"),
        table(["Type", "rows", "accuracy", "said yes", "pairs", "both right", "ranked"], types),
        table(["Depth", "rows", "accuracy", "said yes", "majority"], depths),
    ]
    return "\n\n".join(parts)


def probed_json(probed: Probed) -> str:
    return fields_json(probed, by_depth={str(depth): score for depth, score in probed.by_depth.items()})


def task_text(task: Task) -> str:
    folder = shlex.quote(str(task.file.parent))
    return printable(
        f"Wrote {task.file}, with {counted(task.rows, 'row')} in {task.data}. To run it:\n"
        f"  lm_eval --model hf --model_args pretrained=NAME --include_path {folder} --tasks {task.name}"
    )


def _rows(score: RowScore) -> list[str]:
    return [f"{score.rows:,}", percent(score.accuracy), percent(score.said_yes)]


def _pairs(score: Score) -> list[str]:
    return [f"{score.pairs:,}", percent(score.both_right), percent(score.ranked)]
