"""The default recipe on ConceptNet: how time and memory grow with the rows and the workers, and what the audit finds.

Give a folder to keep the whole data set in. It takes about 650 MB.
"""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from speed import CLI, measured


def run(out: Path, *options: object) -> tuple[int, float, float]:
    """Rows, seconds and peak megabytes."""
    graph = Path(os.environ["STORYPROOF_DATA"]) / "graph" / "conceptnet-as-cskg.tsv.gz"
    seconds, peak = measured([*CLI, "generate", "--kb", str(graph), "--out", str(out), *map(str, options)])
    rows = sum(json.loads((out / "manifest.json").read_text())["rows"].values())
    name = " ".join(map(str, options))
    print(f"{name:24} {rows:8,} rows {seconds:6.1f} s {rows / seconds:6,.0f} a second {peak:5,.0f} MB")
    return rows, seconds, peak


def main(out: Path) -> None:
    run(out, "--limit", 20)  # Fills the caches.
    rows, two, _ = run(out, "--jobs", 2)
    _, tenth, less = run(out, "--jobs", 1, "--limit", rows // 10)
    _, one, more = run(out, "--jobs", 1)
    print(f"ten times the rows: {one / tenth:.1f} times as long, {more / less:.2f} times the memory")
    print(f"two workers: {one / two:.2f} times as fast as one\n")
    subprocess.run([*CLI, "audit", str(out)], check=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(sys.argv[1] if sys.argv[1:] else scratch))
