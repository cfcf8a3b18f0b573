"""What `probe` found or exported, as text for a terminal."""

import shlex

from storyproof.datasets.probing.harness_task import Task
from storyproof.datasets.probing.results import Probed, RowScore
from storyproof.rendering.figures import percent, table
from storyproof.rendering.text import counted, printable


def probed_text(probed: Probed) -> str:
    """Answers in free text have no margins to rank, but may be unclear."""
    chance, free = probed.chance, probed.method != "likelihood"
    types = [
        [name, *_rows(s), f"{s.pairs:,}", percent(s.both_right), percent(s.unclear if free else s.ranked)]
        for name, s in (*probed.by_type.items(), ("all", probed.overall))
    ]
    coin = [percent(chance.accuracy), "", "", percent(chance.both_right), "" if free else percent(chance.ranked)]
    depths = ([str(depth), *_rows(score), percent(score.majority)] for depth, score in probed.by_depth.items())
    header = ["Type", "rows", "accuracy", "said yes", "pairs", "both right", "unclear" if free else "ranked"]
    parts = [
        printable(f"{probed.model} on the {probed.split} split"),
        table(header, [*types, ["chance", "", *coin]]),
        table(["Depth", "rows", "accuracy", "said yes", "majority"], depths),
    ]
    if probed.failed:
        parts.append(f"Not counted: {counted(probed.failed, 'row')} whose request failed.")
    return "\n\n".join(parts)


def task_text(task: Task) -> str:
    folder = shlex.quote(str(task.file.parent))
    return printable(
        f"Wrote {task.file}, with {counted(task.rows, 'row')} in {task.data}. To run it:\n"
        f"  lm_eval --model hf --model_args pretrained=NAME --include_path {folder} --tasks {task.name}"
    )


def _rows(score: RowScore) -> list[str]:
    return [f"{score.rows:,}", percent(score.accuracy), percent(score.said_yes)]
