"""Runs every benchmark that needs no reader and no training, and prints the table of `docs/benchmarks.md`.

Arguments name the ones to run. Each has a process of its own, as some keep to one core or measure memory.
"""

import os
import subprocess
import sys
from pathlib import Path

from figures import HEADING, figure

BENCHMARKS = {
    "Questions and endings": ["babi", "questions", "understanding", "plot_reading"],
    "Check": ["continuity", "coreference", "stories", "prose", "propbank"],
    "Speed": ["english_speed", "speed"],
    "Data sets": ["data_set", "indexing"],
    "Plots": ["plot_rows", "plot_reading"],
    "Common Logic": ["common_logic"],
    "Verify": ["mutation"],
    "Serve": ["workbench"],
    "Write": ["writing"],
}


def main(wanted: list[str]) -> int:
    known = [name for names in BENCHMARKS.values() for name in names]
    if not os.environ.get("STORYPROOF_DATA") or not set(wanted) <= set(known):
        sys.exit(f"Set STORYPROOF_DATA to the folder of real data, and name any of: {' '.join(known)}")
    print(HEADING, flush=True)
    failed = False
    for title, names in BENCHMARKS.items():
        if chosen := [name for name in names if name in (wanted or known)]:
            figure(f"**{title}**", "")
        for name in chosen:
            if subprocess.run([sys.executable, Path(__file__).with_name(f"{name}.py")], check=False).returncode:
                figure(f"{name}.py", "failed")
                failed = True
    return int(failed)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
