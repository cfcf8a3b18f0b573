"""Speed and memory of `generate` and `explain`, as ratios to bare clingo and to xclingo, in one run on one core.

`make benchmark` installs xclingo. It needs Linux, to keep the run on one core.
"""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

import clingo
from figures import figure
from measuring import CLI, measured, seconds

from kb import open_graph
from reasoner.facts import Fact, atom
from reasoner.loading import load
from reasoner.solver import Solver

HERE = Path(__file__).parent
RULES = HERE / "eight_rules.lp"
PROVED = 3000
Path3 = tuple[str, str, str]


def paths_in(graph_file: Path) -> list[Path3]:
    places = defaultdict(list)
    for edge in open_graph([graph_file]).edges("at_location"):
        places[edge.head].append(edge.tail)
    return [(item, part, place) for item, parts in places.items() for part in parts for place in places.get(part, ())]


def facts_of(paths: Sequence[Path3]) -> list[str]:
    edges = dict.fromkeys(atom("at", *pair) for item, part, place in paths for pair in ((item, part), (part, place)))
    return [*edges, *(atom("story", number, *path) for number, path in enumerate(paths))]


def bare_clingo(program: str, stories: int) -> tuple[float, float]:
    """Seconds a story for one grounding: until the answers are found, and until they are read as one string."""
    start = time.perf_counter()
    control = clingo.Control()
    control.add(program)
    control.ground([("base", [])])
    with control.solve(yield_=True) as models:
        model = next(iter(models))
        found = time.perf_counter()
        assert str(model).count("answer(") == stories
    return (found - start) / stories, (time.perf_counter() - start) / stories


def our_proofs(facts: Sequence[str]) -> None:
    answer_set = next(Solver(load([RULES])).answer_sets([Fact(fact, "graph") for fact in facts]))
    assert all(len(answer_set.proof(f"answer({number},yes)")) == 10 for number in range(PROVED))


def xclingo_proofs(program: str) -> None:
    from xclingo import XclingoControl
    from xclingo.extensions import load_xclingo_extension

    control = XclingoControl(n_explanations="1")
    control.extend_explainer("base", [], load_xclingo_extension("autotrace_all.lp"))
    control.add("base", [], f"{program}\n%!show_trace {{answer(Story,yes)}}.")
    control.ground([("base", [])])
    graphs = (graph for model in control.solve() for graph in model.explain_model())
    assert sum(graph.explain(answer) is not None for graph in graphs for answer in graph.show_trace) == PROVED


def whole_recipe(graph_file: Path) -> tuple[int, float, float]:
    """Rows, seconds and peak megabytes."""
    with tempfile.TemporaryDirectory() as out:
        options = ["--recipe", "published", "--jobs", "1", "--kb", str(graph_file), "--out", out]
        subprocess.run([*CLI, "generate", *options, "--limit", "6"], check=True, stdout=subprocess.DEVNULL)  # Warm.
        elapsed, peak = measured([*CLI, "generate", *options])
        return sum(json.loads((Path(out) / "manifest.json").read_text())["rows"].values()), elapsed, peak


def main() -> None:
    os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    graph_file = Path(os.environ["STORYPROOF_DATA"]) / "graph" / "conceptnet-as-cskg.tsv.gz"
    paths = paths_in(graph_file)

    def program(facts: Sequence[str]) -> str:
        return RULES.read_text() + "".join(f"{fact}.\n" for fact in facts)

    everything = program(facts_of(paths))
    runs = [bare_clingo(everything, len(paths)) for _ in range(4)]
    rows, elapsed, peak = whole_recipe(graph_file)
    runs += [bare_clingo(everything, len(paths)) for _ in range(4)]
    unread, bare = map(statistics.median, zip(*runs, strict=True))
    cost = f"a row costs {elapsed / rows / bare:.1f} answers, or {elapsed / rows / unread:.1f} unread"
    peer = f"bare clingo {1 / bare:,.0f} answers a second, or {1 / unread:,.0f} unread"
    figure("The published recipe, one core", f"{rows / elapsed:,.0f} rows a second, {peak:,.0f} MB; {cost}", peer)

    some = facts_of(paths[:PROVED])
    ours, theirs = seconds(lambda: our_proofs(some), 5), seconds(lambda: xclingo_proofs(program(some)), 1)
    rate = f"{PROVED / ours:,.0f} a second, {theirs / ours:.0f} times as fast"
    figure(f"Proofs of {PROVED:,} stories", rate, f"xclingo 2.0b24: {PROVED / theirs:,.0f}")

    def command(*words: str) -> float:
        return seconds(lambda: subprocess.run(words, check=True, stdout=subprocess.DEVNULL), 11)

    explain, floor = command(*CLI, "explain"), command(sys.executable, "-c", "import clingo")
    figure(
        "`python cli.py explain`",
        f"{explain:.2f} s, {explain / floor:.0f} times as long",
        f"`import clingo` {floor:.3f} s",
    )


if __name__ == "__main__":
    main()
