"""A split as a task for lm-evaluation-harness."""

import glob
import json
from dataclasses import dataclass
from pathlib import Path

import orjson

from reasoner.seal import SEAL, rows_have_keys
from reasoner.staging import check_replaceable, staged
from storyproof.datasets.probing.prompts import CHOICES, chosen_rows, prompt_for
from storyproof.texts.row_format import FORMAT

_NAME = "storyproof"
_FILE, _DATA = f"{_NAME}.yaml", f"{_NAME}.jsonl"
_TASK = """\
task: {name}
dataset_path: json
dataset_kwargs:
  data_files:
    test: {data}
test_split: test
output_type: multiple_choice
doc_to_text: prompt
doc_to_choice: {choices}
doc_to_target: label
target_delimiter: " "
metric_list:
  - metric: acc
    aggregation: mean
    higher_is_better: true
metadata:
  version: {version}
"""


@dataclass(frozen=True)
class Task:
    """An exported task for lm-evaluation-harness: its name, its two files and its number of rows."""

    name: str
    file: Path
    data: Path
    rows: int


def export_task(
    folder: str | Path, out: str | Path, *, split: str = "test", limit: int | None = None, seed: int = 0
) -> Task:
    """Write a task for lm-evaluation-harness, with the rows and prompts that `probe` uses with the same options."""
    out = Path(out)
    check_replaceable([out / _FILE, out / _DATA], _is_ours)
    rows = chosen_rows(Path(folder), split, limit, seed)
    task = Task(_NAME, out / _FILE, out / _DATA, len(rows))
    # The harness reads the path as a pattern, from wherever it is run. A JSON string is also a YAML one.
    data = json.dumps(glob.escape(str(task.data.resolve())), ensure_ascii=False)
    with staged(out, _is_ours) as staging:
        (staging / _FILE).write_text(f"{_task_text(data)}# {SEAL.blank}\n", encoding="utf-8")
        with (staging / _DATA).open("wb") as stream:
            for row in rows:
                about = {"id": row.id, "type": row.type, "pair": row.pair, "depth": row.depth}
                asked = {"prompt": prompt_for(row), "label": CHOICES.index(row.answer), "seal": SEAL.blank}
                stream.write(orjson.dumps(about | asked, option=orjson.OPT_APPEND_NEWLINE))
        for name in (_FILE, _DATA):
            SEAL.fill(staging / name)
    return task


def _task_text(data: str) -> str:
    return _TASK.format(name=_NAME, data=data, choices=json.dumps(CHOICES), version=FORMAT)


def _is_ours(path: Path) -> bool:
    return SEAL.is_intact(path, _has_our_format)


def _has_our_format(path: Path) -> bool:
    if path.name == _DATA:
        return rows_have_keys(path, "id", "type", "pair", "depth", "prompt", "label")
    text, (start, end) = path.read_text("utf-8", "replace"), _task_text("\0").split("\0")
    return text.startswith(start) and text.endswith(end)
