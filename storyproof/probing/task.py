"""A split as a task for lm-evaluation-harness."""

import glob
import json
from dataclasses import dataclass
from pathlib import Path

import orjson

from reasoner.errors import InputError, Position
from reasoner.staging import staged
from storyproof.generating.data_set import FORMAT
from storyproof.probing.questions import CHOICES, chosen_rows, prompt_for

_NAME = "storyproof"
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
    name: str
    file: Path
    data: Path
    rows: int


def export_task(
    folder: str | Path, out: str | Path, *, split: str = "test", limit: int | None = None, seed: int = 0
) -> Task:
    """The rows and prompts that `probe` uses with the same options."""
    out = Path(out)
    if out.exists() and not out.is_dir():
        raise InputError("this is a file, and a task is a folder", "Give another path.", Position(str(out)))
    rows = chosen_rows(Path(folder), split, limit, seed)
    task = Task(_NAME, out / f"{_NAME}.yaml", out / f"{_NAME}.jsonl", len(rows))
    # The harness reads the path as a pattern, from wherever it is run. A JSON string is also a YAML one.
    data = json.dumps(glob.escape(str(task.data.resolve())), ensure_ascii=False)
    with staged(out) as staging:
        text = _TASK.format(name=_NAME, data=data, choices=json.dumps(CHOICES), version=FORMAT)
        (staging / task.file.name).write_text(text, encoding="utf-8")
        with (staging / task.data.name).open("wb") as stream:
            for row in rows:
                about = {"id": row.id, "type": row.type, "pair": row.pair, "depth": row.depth}
                asked = {"prompt": prompt_for(row), "label": CHOICES.index(row.answer)}
                stream.write(orjson.dumps(about | asked, option=orjson.OPT_APPEND_NEWLINE))
    return task
