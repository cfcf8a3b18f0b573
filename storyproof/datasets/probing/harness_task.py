"""A split as a task for lm-evaluation-harness."""

import glob
import json
from dataclasses import dataclass
from pathlib import Path

import orjson

from reasoner.seal import SEAL, rows_have_keys
from reasoner.staging import check_replaceable, staged
from storyproof.datasets.probing.prompts import ANSWER_TOKENS, CHOICES, chosen_rows, prompt_for
from storyproof.datasets.rows import Row
from storyproof.texts.row_format import FORMAT, PLOT_FORMAT

_NAME = "storyproof"
_FILE, _DATA, _CODE = f"{_NAME}.yaml", f"{_NAME}.jsonl", f"{_NAME}_metric.py"
_TASK = """\
task: {name}
dataset_path: json
dataset_kwargs:
  data_files:
    test: {data}
test_split: test
{asking}
metric_list:
  - metric: acc
    aggregation: mean
    higher_is_better: true
metadata:
  version: {version}
"""
_BY_CHOICE = f"""\
output_type: multiple_choice
doc_to_text: prompt
doc_to_choice: {json.dumps(CHOICES)}
doc_to_target: label
target_delimiter: " \""""
_BY_REPLY = f"""\
output_type: generate_until
doc_to_text: prompt
doc_to_target: answer
generation_kwargs:
  until: ["\\n"]
  do_sample: false
  max_gen_toks: {ANSWER_TOKENS}
process_results: !function {_NAME}_metric.process_results"""
_METRIC = """\
from storyproof import score_answer


def process_results(doc, results):
    return {"acc": score_answer(doc, results[0])}
"""


@dataclass(frozen=True)
class Task:
    """An exported task for lm-evaluation-harness: its name, its task file, its data file and its number of rows."""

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
    plots = any(row.is_plot for row in rows)
    check_replaceable([out / _CODE] * plots, _is_ours)
    task = Task(_NAME, out / _FILE, out / _DATA, len(rows))
    # The harness reads the path as a pattern, from wherever it is run. A JSON string is also a YAML one.
    data = json.dumps(glob.escape(str(task.data.resolve())), ensure_ascii=False)
    with staged(out, _is_ours) as staging:
        texts = {_FILE: _task_text(data, plots)} | ({_CODE: _METRIC} if plots else {})
        for name, text in texts.items():
            (staging / name).write_text(f"{text}# {SEAL.blank}\n", encoding="utf-8")
        with (staging / _DATA).open("wb") as stream:
            for row in rows:
                about = {"id": row.id, "type": row.type, "pair": row.pair, "depth": row.depth}
                asked = {"prompt": prompt_for(row), **_target(row, plots), "seal": SEAL.blank}
                stream.write(orjson.dumps(about | asked, option=orjson.OPT_APPEND_NEWLINE))
        for name in (*texts, _DATA):
            SEAL.fill(staging / name)
    return task


def _target(row: Row, plots: bool) -> dict[str, object]:
    if not plots:
        return {"label": CHOICES.index(row.answer)}
    judged = {"story": row.story, "question": row.question, "answer": row.answer, "options": row.options}
    return {**judged, "dials": dict(row.dials)}


def _task_text(data: str, plots: bool = False) -> str:
    asking, version = (_BY_REPLY, PLOT_FORMAT) if plots else (_BY_CHOICE, FORMAT)
    return _TASK.format(name=_NAME, data=data, asking=asking, version=version)


def _is_ours(path: Path) -> bool:
    return SEAL.is_intact(path, _has_our_format)


def _has_our_format(path: Path) -> bool:
    if path.name == _DATA:
        return rows_have_keys(path, "id", "type", "pair", "depth", "prompt", "label")
    text, (start, end) = path.read_text("utf-8", "replace"), _task_text("\0").split("\0")
    return text.startswith(start) and text.endswith(end)
