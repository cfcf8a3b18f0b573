"""How many small changes to the shipped rules `verify` notices, in a seeded sample of each folder's mutants.

mutation.py --sample 100 world     a larger sample, of one set
mutation.py --file life.lp         every mutant of one file, with the survivors listed
"""

import argparse
import random
from collections import Counter, defaultdict
from itertools import groupby
from pathlib import Path

from figures import figure

from reasoner.verifying.results import Mutant
from storyproof import Limits, Theory
from storyproof.authoring.verifying.report import shipped_sets

SAMPLE = 40
LIMITS = Limits(seconds=120)


def file_of(mutant: Mutant) -> Path:
    return Path(mutant.source.rpartition(":")[0]).relative_to("axioms")


def outcomes(chosen: list[tuple[str, Mutant]], listing: bool) -> Counter[str]:
    """`chosen` has each mutant with the name of its set."""
    counts = Counter[str]()
    for name, own in groupby(chosen, lambda each: each[0]):
        with Theory(shipped=name, limits=LIMITS) as theory:
            if failures := theory.run("examples")[1]:
                raise SystemExit(f"{failures[0].source}: the example fails as the rules stand")
            for trial in (theory.trial(mutant) for _, mutant in own):
                counts[trial.outcome] += 1
                if listing and trial.outcome not in ("example", "search"):
                    print(f"{trial.mutant.source}: {trial.outcome}: {trial.mutant.change}\n{trial.example}", flush=True)
    return counts


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--file")
    parser.add_argument("--sample", type=int)
    parser.add_argument("sets", nargs="*", help="shipped sets, or folders of story types")
    options = parser.parse_args()
    folders: dict[Path, list[tuple[str, Mutant]]] = defaultdict(list)
    for name in (name for name in shipped_sets() if not options.sets or name.partition("/")[0] in options.sets):
        with Theory(shipped=name, limits=LIMITS) as theory:
            for mutant in (each for each in theory.mutants() if options.file in (None, file_of(each).name)):
                folders[file_of(mutant).parent].append((name, mutant))
    for folder, every in folders.items():
        size = min(len(every), options.sample or (len(every) if options.file else SAMPLE))
        chosen = sorted(random.Random(0).sample(range(len(every)), size))
        counts = outcomes([every[at] for at in chosen], bool(options.file))
        ways = ", ".join(f"{count} {outcome}" for outcome, count in counts.most_common())
        figure(f"`{folder}/`, {len(every):,} mutants", f"{counts['example'] + counts['search']} of {size} caught", ways)


if __name__ == "__main__":
    main()
