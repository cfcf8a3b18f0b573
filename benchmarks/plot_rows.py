"""Plots: how fast they come, what shortcuts score on them, and how a model's accuracy falls with each dial.

python benchmarks/plot_rows.py                       all but the large model's curve
python benchmarks/plot_rows.py speed shortcuts --rows 10000
python benchmarks/plot_rows.py curves --out DIR      also writes DIR/curves.png, and DIR/questions.jsonl to answer
python benchmarks/plot_rows.py curves --out DIR --replies FILE   adds the curve of those {"id", "prediction"} lines

A point that DIR already has is not measured again.
"""

import argparse
import json
import tempfile
import time
from collections import Counter
from pathlib import Path
from statistics import fmean
from typing import Any

from figures import figure

import storyproof
from storyproof.datasets.probing.prompts import request_for
from storyproof.datasets.rows import read_split

PEER = "google/flan-t5-base"
EASY = {"steps": 5, "characters": 3, "distractors": 0, "hops": 1, "belief_order": 0}
CURVES: dict[str, tuple[tuple[int, ...], dict[str, object]]] = {
    "steps": ((5, 20, 100), {"types": ["where", "who", "when"]}),
    "characters": ((2, 4, 8), {"types": ["how_many"], "steps": 20}),
    "belief_order": ((1, 2, 4), {"types": ["believes"], "steps": 20, "characters": 4, "hops": "1-3"}),
    "distractors": ((0, 10, 40), {"types": ["where", "who"]}),
    "hops": ((1, 3, 11), {"types": ["where"], "steps": 25}),
}


def speed(folder: Path, _: argparse.Namespace) -> None:
    """One worker, from the call to the finished folder."""
    first = 0.0
    for steps, limit in ((10, 4000), (50, 800), (200, 200)):
        start = time.perf_counter()
        storyproof.generate(folder / "speed", recipe="plots", steps=steps, limit=limit, jobs=1)
        each = (time.perf_counter() - start) / limit
        first = first or each
        figure(f"Plots of {steps} steps, one worker", f"{1 / each:.0f} rows a second, {each / first:.1f} times as long")


def shortcuts(folder: Path, options: argparse.Namespace) -> None:
    rows = read_split(storyproof.generate(folder / "many", recipe="plots", limit=options.rows).folder, "all")
    found = storyproof.audit(folder / "many")
    [(answer, most)] = Counter(row.answer for row in rows).most_common(1)
    faults = len(found.findings)
    figure(f"{len(rows):,} plots", f"{faults} findings of `audit`; `{answer}` is {most / len(rows):.1%} of the answers")
    for name, each in found.types.items():
        scores = ", ".join(f"{what} {score:.1%}" for what, score in each.baselines.items() if score is not None)
        figure(f"Shortcuts to `{name}`", "", scores)


def curves(folder: Path, options: argparse.Namespace) -> None:
    from matplotlib.figure import Figure

    lines = options.replies.read_text(encoding="utf-8").splitlines() if options.replies else []
    replies = {line["id"]: line["prediction"] for line in map(json.loads, lines)}
    chart, questions = Figure(figsize=(15, 3), layout="constrained"), []
    for axes, (dial, (values, fixed)) in zip(chart.subplots(1, len(CURVES), sharey=True), CURVES.items(), strict=True):
        scores: dict[str, list[float]] = {PEER: [], "commonest answer": [], **({"a large model": []} if lines else {})}
        for value in values:
            out = folder / f"{dial}-{value}"
            dials: dict[str, Any] = {**EASY, **fixed, dial: value}
            if not (kept := out.with_suffix(".json")).exists():
                storyproof.generate(out, recipe="plots", limit=options.sample, jobs=1, seed=value, **dials)
                score = storyproof.probe(out, PEER, split="all", batch_size=4).overall
                kept.write_text(json.dumps({PEER: score.accuracy, "commonest answer": score.majority}))
            for name, point in json.loads(kept.read_text()).items():
                scores[name].append(point)
            rows = [json.loads(line) for line in (out / "train.jsonl").read_text(encoding="utf-8").splitlines()][::2]
            asked = read_split(out, "train")[::2]
            questions += [{"id": row.id, "prompt": request_for(row).messages[0]["content"]} for row in asked]
            if lines:
                right = (storyproof.score_answer(row, replies[row["id"]]) for row in rows if row["id"] in replies)
                scores["a large model"].append(fmean(right))
        for name, points in scores.items():
            axes.plot(list(map(str, values)), points, marker="o", label=name)
        axes.set(xlabel=dial, ylim=(0, 1.05))
        told = "; ".join(f"{name} {', '.join(f'{x:.0%}' for x in points)}" for name, points in scores.items())
        figure(f"`{dial}` of {', '.join(map(str, values))}", "", told)
    axes.legend()
    chart.savefig(folder / "curves.png")
    (folder / "questions.jsonl").write_text("".join(f"{json.dumps(each)}\n" for each in questions), encoding="utf-8")


def main() -> None:
    parts = {"speed": speed, "shortcuts": shortcuts, "curves": curves}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("parts", nargs="*", metavar="|".join(parts))
    parser.add_argument("--rows", type=int, default=100_000, help="For the shortcuts.")
    parser.add_argument("--sample", type=int, default=48, help="Rows for each point of a curve.")
    parser.add_argument("--out", type=Path)
    parser.add_argument("--replies", type=Path)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        for name in options.parts or parts:
            parts[name](options.out or Path(scratch), options)


if __name__ == "__main__":
    main()
