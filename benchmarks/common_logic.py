"""How much of Gordon and Hobbs's notation loads.

Give a folder of chapters in Common Logic, a file each. Without one, outlines of the chapters are made from the index of
axioms, which has each axiom's predicates but no formulas. Those show only which chapters are refused for their names.
"""

import csv
import os
import sys
import tempfile
import warnings
from collections import Counter, defaultdict
from pathlib import Path

from figures import figure

from axioms.own import load_own
from reasoner.clif.forms import TEXTS, read_forms
from reasoner.errors import InputError
from reasoner.source import Source
from reasoner.text_file import read_text


def outcome(path: Path) -> str:
    """Load the file as `--axioms` does."""
    with warnings.catch_warnings(record=True, action="always") as told:
        try:
            own = load_own([path])
        except InputError:
            return "refused"
    if not any("is left out" in str(each.message) for each in told):
        return "whole"
    return "in part" if own.rules or own.facts else "left out"


def formulas(path: Path) -> list[str]:
    source = Source(str(path), read_text(path))
    forms, _ = read_forms(source)
    inner = (each for form in forms for each in (form.parts if form.operator in TEXTS else [form]))
    texts = []
    for form in (form for form in inner if form.kind == "list"):
        lines = source.lines[form.position.line - 1 : form.end.line]
        lines[-1] = lines[-1][: form.end.column]
        texts.append("\n".join(lines)[form.position.column - 1 :])
    return texts


def transcription(folder: Path, scratch: Path) -> None:
    singly, chapters = Counter[str](), Counter[str]()
    for path in sorted(path for path in folder.iterdir() if path.is_file()):
        (file := scratch / "each.clif").write_bytes(path.read_bytes())
        chapters[outcome(file)] += 1
        try:
            texts = formulas(path)
        except InputError as error:
            print(f"Its formulas are not counted: {error}", file=sys.stderr)
            continue
        for text in texts:
            file.write_text(text, encoding="utf-8")
            singly[outcome(file)] += 1
    shares = (
        f"{singly[kind] / max(1, singly.total()):.0%} {kind}" for kind in ("whole", "in part", "left out", "refused")
    )
    figure(f"Of {singly.total():,} formulas, each alone", ", ".join(shares))
    figure(f"Of {chapters.total()} chapters, those that load", str(chapters.total() - chapters["refused"]))


def outline(row: dict[str, str]) -> str:
    """A formula that has the axiom's predicates and its outer form, and always translates."""

    def atom(predicate: str) -> str:
        name, arity = predicate.rsplit("/", 1)
        return f"({name}{' x' * int(arity)})"

    predicates = row["predicates"].split()
    head = row["defines"] or predicates[-1]
    others = f"(and {' '.join(atom(each) for each in predicates if each != head)})"
    claim = f"(iff {atom(head)} {others})" if row["defines"] else f"(if {others} {atom(head)})"
    return f"(forall ((x anything)) {claim})\n"


def index(folder: Path, scratch: Path) -> None:
    with (folder / "axiom_index.tsv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    chapters: dict[str, str] = defaultdict(str)
    for row in rows:
        chapters[row["chapter"]] += outline(row)
    for chapter, text in chapters.items():
        (scratch / f"{chapter}.clif").write_text(text, encoding="utf-8")
    loading = sum(outcome(path) != "refused" for path in scratch.iterdir())
    figure(
        f"Of {len(chapters)} outlines of chapters, with the names of {len(rows):,} axioms, those that load",
        str(loading),
    )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        if sys.argv[1:]:
            transcription(Path(sys.argv[1]), Path(temporary))
        else:
            index(Path(os.environ["STORYPROOF_DATA"]) / "gordon-hobbs", Path(temporary))
