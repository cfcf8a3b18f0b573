"""What `probe` found or exported, as text for a terminal."""

import shlex
from collections.abc import Mapping

from storyproof.datasets.probing.harness_task import Task
from storyproof.datasets.probing.results import Chance, Probed, RowScore, Score
from storyproof.rendering.figures import percent, table, within
from storyproof.rendering.text import counted, printable


def probed_text(probed: Probed) -> str:
    """Answers in free text have no margins to rank, but may be unclear."""
    types = {**probed.by_type, "all": probed.overall}
    if probed.by_dial or not probed.chance:
        tables = [_plots(title, scores) for title, scores in {"Type": types, **probed.by_dial}.items()]
    else:
        tables = _yes_or_no(probed, types, probed.chance)
    parts = [printable(f"{probed.model} on the {probed.split} split, with 95% intervals"), *tables]
    if probed.failed:
        parts.append(f"Not counted: {counted(probed.failed, 'row')} whose request failed.")
    return "\n\n".join(parts)


def task_text(task: Task) -> str:
    folder = shlex.quote(str(task.file.parent))
    return printable(
        f"Wrote {task.file}, with {counted(task.rows, 'row')} in {task.data}. To run it:\n"
        f"  lm_eval --model hf --model_args pretrained=NAME --include_path {folder} --tasks {task.name}"
    )


def _plots(title: str, scores: Mapping[str, Score]) -> str:
    lines = ([name, *_rows(s), percent(s.floor), *_pairs(s), percent(s.unclear)] for name, s in scores.items())
    return table([title, "rows", "accuracy", "floor", "pairs", "both right", "unclear"], lines)


def _yes_or_no(probed: Probed, types: Mapping[str, Score], chance: Chance) -> list[str]:
    free = probed.method != "likelihood"
    lasts = (percent(s.unclear) if free else within(s.ranked, s.intervals.get("ranked")) for s in types.values())
    lines = [
        [n, *_rows(s), percent(s.said_yes), *_pairs(s), last] for (n, s), last in zip(types.items(), lasts, strict=True)
    ]
    coin = [percent(chance.accuracy), "", "", percent(chance.both_right), "" if free else percent(chance.ranked)]
    depths = ([str(depth), *_rows(s), percent(s.said_yes), percent(s.majority)] for depth, s in probed.by_depth.items())
    header = ["Type", "rows", "accuracy", "said yes", "pairs", "both right", "unclear" if free else "ranked"]
    return [
        table(header, [*lines, ["chance", "", *coin]]),
        table(["Depth", "rows", "accuracy", "said yes", "majority"], depths),
    ]


def _rows(score: RowScore) -> list[str]:
    return [f"{score.rows:,}", within(score.accuracy, score.intervals["accuracy"])]


def _pairs(score: Score) -> list[str]:
    return [f"{score.pairs:,}", within(score.both_right, score.intervals.get("both_right"))]
