"""Indexes a synthetic CSKG, beside a bare Python pass that only splits the same rows.

    python benchmarks/indexing.py [--rows 6000000] [--mix release|kept] [--plain]

`release` has about the sources and relations of the CSKG release, of which most rows are of no use to stories.
`kept` has only relations that are kept, which is the hardest case. Both have a third as many labels as rows.
"""

import argparse
import gzip
import os
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path

from figures import figure

from kb.language import load_wordnet

HEADER = "id node1 relation node2 node1;label node2;label relation;label relation;dimension source sentence"

# Source, relation, and thousands of rows.
COMMONSENSE = [
    ("CN", "/r/IsA", 230),
    ("CN", "/r/Synonym", 220),
    ("CN", "/r/UsedFor", 40),
    ("CN", "/r/AtLocation", 28),
    ("CN", "/r/CapableOf", 23),
    ("CN", "/r/HasSubevent", 32),
    ("CN", "/r/HasPrerequisite", 23),
    ("CN", "/r/Causes", 17),
    ("CN", "/r/SimilarTo", 30),
    ("CN", "/r/Antonym", 20),
    ("CN|WN", "/r/PartOf", 25),
    ("WN", "/r/IsA", 90),
    ("WD", "/r/IsA", 100),
]
OTHERS = [
    ("CN", "/r/RelatedTo", 1700),
    ("CN", "/r/FormOf", 380),
    ("CN", "/r/DerivedFrom", 325),
    ("CN", "/r/HasContext", 235),
    ("RG", "/r/Synonym", 1000),
    ("RG", "/r/Antonym", 400),
    ("AT", "at:xAttr", 730),
    ("VG", "/r/LocatedNear", 160),
    ("VG", "mw:MayHaveProperty", 90),
    ("VG", "/r/CapableOf", 30),
    ("FN", "fn:HasLexicalUnit", 50),
    ("FN", "/r/UsedFor", 20),
]
MIXES = {"release": COMMONSENSE + OTHERS, "kept": COMMONSENSE}

PEER = """
import gzip, sys
with (gzip.open if sys.argv[1].endswith(".gz") else open)(sys.argv[1], "rt", encoding="utf-8") as rows:
    for row in rows:
        row.rstrip("\\n").split("\\t")
"""
OPEN = """
import pathlib, sys, kb
graph = kb.open_graph([pathlib.Path(sys.argv[1])])
graph.edges_from("dog")
summary = graph.summary()
print(f"{summary.rows:,} rows, {sum(summary.edges.values()):,} edges, {summary.concepts:,} concepts", file=sys.stderr)
"""


def synthetic_labels(count: int, chance: random.Random) -> list[str]:
    """WordNet's nouns, then noun phrases, verb phrases and words that WordNet lacks."""
    wordnet = load_wordnet()
    nouns, verbs, adjectives = (
        sorted(name.replace("_", " ") for name in wordnet.all_lemma_names(part)) for part in "nva"
    )
    words = [noun for noun in nouns if noun.isalpha()]
    pick = chance.choice
    shapes: list[Callable[[], str]] = [
        lambda: f"{pick(adjectives)} {pick(words)}",
        lambda: f"{pick(words)} {pick(words)}s",
        lambda: f"{pick(verbs).partition(' ')[0].removesuffix('e')}ing {pick(words)}",
        lambda: f"{pick(verbs)} the {pick(words)}",
        lambda: pick(words)[:5] + pick(words)[-5:],
        lambda: pick(words)[:4] + pick(adjectives),
    ]
    known = chance.sample(nouns, min(len(nouns), count // 10))
    return known + [pick(shapes)() for _ in range(count - len(known))]


def synthetic_rows(rows: int, mix: str) -> Iterator[str]:
    chance = random.Random(0)
    labels = synthetic_labels(max(10, rows // 3), chance)
    kinds = chance.choices(MIXES[mix], [weight for _, _, weight in MIXES[mix]], k=rows)
    yield HEADER.replace(" ", "\t") + "\n"
    for number, (source, relation, _) in enumerate(kinds):
        # As in the release, rows come grouped by their head, and a few tails are very common.
        head, tail = labels[number // 3 % len(labels)], labels[int(len(labels) * chance.random() ** 4)]
        start, end = (f"/c/en/{label.replace(' ', '_')}" for label in (head, tail))
        fields = f"{start}\t{relation}\t{end}\t{head}\t{tail}\t{relation.removeprefix('/r/').lower()}\t\t{source}\t"
        yield f"{start}-{relation}-{end}-0000\t{fields}\n"


def write_graph(path: Path, rows: int, mix: str) -> None:
    zipped = path.suffix == ".gz"
    with gzip.open(path, "wt", 1, encoding="utf-8") if zipped else path.open("w", encoding="utf-8") as file:
        file.writelines(synthetic_rows(rows, mix))


def measure(arguments: list[str], cache: Path) -> tuple[float, float]:
    """Seconds and peak megabytes of a whole Python process."""
    start = time.perf_counter()
    process = subprocess.Popen([sys.executable, *arguments], env=os.environ | {"STORYPROOF_CACHE": str(cache)})
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        sys.exit(process.returncode)
    return time.perf_counter() - start, usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--rows", type=int, default=6_000_000)
    parser.add_argument("--mix", choices=MIXES, default="release")
    parser.add_argument("--plain", action="store_true", help="don't gzip the file")
    parser.add_argument("--write", type=Path, metavar="FILE", help="only write the synthetic graph")
    options = parser.parse_args()
    if options.write:
        write_graph(options.write, options.rows, options.mix)
        return
    with tempfile.TemporaryDirectory() as folder:
        graph, cache = Path(folder, "cskg.tsv" if options.plain else "cskg.tsv.gz"), Path(folder, "cache")
        # In a process of its own, as a child's peak memory starts from its parent's.
        measure([__file__, f"--rows={options.rows}", f"--mix={options.mix}", f"--write={graph}"], cache)
        steps = {"bare pass": PEER, "index": OPEN, "reopen": OPEN}
        results = {name: measure(["-c", program, str(graph)], cache) for name, program in steps.items()}
    (bare, _), (seconds, megabytes), (again, _) = results.values()
    ours = f"{seconds:.0f} s, {megabytes:,.0f} MB, {seconds / bare:.1f} times as long; reopening {again:.1f} s"
    figure(f"Indexing {options.rows:,} rows of CSKG", ours, f"a bare Python pass over them {bare:.0f} s")


if __name__ == "__main__":
    main()
