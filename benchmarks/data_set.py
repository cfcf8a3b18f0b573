"""The default recipe on ConceptNet: how time and memory grow with the rows and the workers, and what the audit finds.

Give a folder to keep the whole data set in. It takes about 1 GB.
"""

import json
import os
import sys
import tempfile
from pathlib import Path

from figures import figure
from measuring import CLI, measured

from storyproof import audit


def run(out: Path, *options: object) -> tuple[int, float, float]:
    """Rows, seconds and peak megabytes."""
    graph = Path(os.environ["STORYPROOF_DATA"]) / "graph" / "conceptnet-as-cskg.tsv.gz"
    seconds, peak = measured([*CLI, "generate", "--kb", str(graph), "--out", str(out), *map(str, options)])
    rows = sum(json.loads((out / "manifest.json").read_text())["rows"].values())
    return rows, seconds, peak


def main(out: Path) -> None:
    run(out, "--limit", 20)  # Fills the caches.
    rows, two, both = run(out, "--jobs", 2)
    _, tenth, less = run(out, "--jobs", 1, "--limit", rows // 10)
    _, one, more = run(out, "--jobs", 1)
    ours = f"{one:.0f} s, {more:,.0f} MB: {one / tenth:.1f} and {more / less:.2f} times as much"
    figure(f"The default recipe, {rows:,} rows, one worker", ours, f"a tenth of the rows {tenth:.0f} s, {less:,.0f} MB")
    figure("The same with two workers", f"{two:.0f} s, {both:,.0f} MB, {one / two:.2f} times as fast")
    found = audit(out)
    best = max(score or 0 for each in found.types.values() for score in each.baselines.values())
    ours = f"{found.stories:,} distinct stories, {len(found.findings)} findings"
    figure("Its audit", ours, f"best bag of words in any type {best:.1%}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(sys.argv[1] if sys.argv[1:] else scratch))
