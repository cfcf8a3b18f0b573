"""How many small changes to the shipped rules `verify` notices.

mutation.py                       every mutant of each set, or a seeded sample where there are more than SAMPLE
mutation.py --file life.lp        every mutant of one file, with the survivors listed
"""

import argparse
import random
from collections import Counter
from itertools import groupby
from pathlib import Path

from figures import figure

from storyproof import Limits, Theory
from storyproof.authoring.verifying.report import shipped_sets

SAMPLE = 100


def tried(name: str, options: argparse.Namespace) -> Counter[str]:
    """How many mutants of a set had each outcome, and how many it has in all."""
    with Theory(shipped=name, limits=Limits(seconds=300)) as theory:
        every = [m for m in theory.mutants() if options.file in (None, Path(m.source.rpartition(":")[0]).name)]
        most = options.sample or (len(every) if options.file else SAMPLE)
        counts = Counter(all=len(every))
        if every and (failures := theory.run("examples")[1]):
            raise SystemExit(f"{failures[0].source}: the example fails as the rules stand")
        for at in sorted(random.Random(0).sample(range(len(every)), min(most, len(every)))):
            trial = theory.trial(every[at])
            counts[trial.outcome] += 1
            if options.file and trial.outcome not in ("example", "search"):
                print(f"{trial.mutant.source}: {trial.outcome}: {trial.mutant.change}\n{trial.example}", flush=True)
    return counts


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--file")
    parser.add_argument("--sample", type=int)
    parser.add_argument("parts", nargs="*", help="shipped sets, or folders of story types")
    options = parser.parse_args()
    for part, names in groupby(shipped_sets(), lambda name: name.partition("/")[0]):
        if part in (options.parts or [part]):
            counts = sum((tried(name, options) for name in names), Counter[str]())
            every = counts.pop("all", 0)
            if total := counts.total():
                ways = f"{counts['example']} by an example, {counts['search']} by the search"
                rest = ", ".join(f"{counts[each]} {each}" for each in ("survived", "equivalent", "unsettled"))
                caught = (counts["example"] + counts["search"]) / total
                figure(f"`{part}/`: {total} of {every:,} mutants", f"{caught:.1%} caught: {ways}; {rest}")


if __name__ == "__main__":
    main()
