"""A list of axioms, as text for a terminal and as the manual's reference page."""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import groupby
from typing import TYPE_CHECKING

from axioms.book import THEORIES, cited_numbers
from storyproof.rendering.text import counted, printable

if TYPE_CHECKING:
    from storyproof.authoring.listing import AxiomEntry

_TITLES = {
    "theories": "Theories",
    "stories": "Story types",
    "published": "The paper's story types",
    "recipes": "Recipes",
    "sense": "Sense",
    "timeline": "The timeline",
    "facts": "Stories of facts",
    "lexicon": "From words to events",
    "world": "The world",
    "continuity": "Looks, ages, kin, counts, times, abilities and secrets",
    "extraction": "A model's reading on the timeline",
    "lookup": "Questions about a model's reading",
    "minds": "From clauses to the theories",
    "matching": "Matching a question with the story",
    "asking": "What a question asks of the timeline",
    "background": "Time, counts, scales, space and kinds",
    "views": "Other minds",
    "questions": "Questions and endings",
    "together": "All the layers together",
    "writing": "Writing",
    "plots": "Plots",
    "own": "Your own",
}
_OPENING = """\
# Axiom reference

`storyproof axioms --format markdown` prints this page from the annotations of the [axiom files](axioms.md). A gloss is
the sentence that a proof gives for the axiom, with its variables capitalised. An axiom with several rules may have
several. The numbers are Gordon and Hobbs's."""


def axioms_text(entries: Sequence[AxiomEntry]) -> str:
    lines = []
    for part, group in groupby(entries, key=lambda entry: entry.part):
        lines.append(_TITLES[part])
        for entry in group:
            cited = f" ({entry.citation})" if entry.citation else ""
            lines.append(f"  {entry.name or '(unnamed)'}{cited}{' [off]' * entry.off}  {entry.file}:{entry.line}")
            lines += (f"      {gloss}" for gloss in (entry.gloss, *entry.cases))
        lines.append("")
    off = sum(entry.off for entry in entries)
    return printable("\n".join([*lines, f"{counted(len(entries), 'axiom')}{f', {off} switched off' * bool(off)}."]))


def axioms_markdown(entries: Sequence[AxiomEntry], whole: bool = True) -> str:
    """Render the reference page. It has no line numbers, so that it changes only when an axiom does.

    The book's theories are counted only if the entries are the `whole` list.
    """
    lines = [*_OPENING.split("\n"), *(_theories(entries) if whole else ())]
    for part, group in groupby(entries, key=lambda entry: entry.part):
        listed = list(group)
        numbered = any(entry.number for entry in listed)
        lines += ["", f"## {_TITLES[part]}", "", f"| Axiom |{' Number |' * numbered} Gloss | File |"]
        lines.append("|---" * (3 + numbered) + "|")
        for entry in listed:
            name = (f"`{entry.name}`" if entry.name else "(unnamed)") + " (off)" * entry.off
            gloss = "<br>".join(re.sub(r"[\\|*_<`\[]", r"\\\g<0>", text) for text in (entry.gloss, *entry.cases))
            file = entry.file.replace("|", "\\|")
            lines.append(f"| {name} |{f' {entry.number} |' * numbered} {gloss} | `{file}` |")
    return "\n".join(map(printable, lines))


def _theories(entries: Sequence[AxiomEntry]) -> list[str]:
    cited = cited_numbers(entry.citation for entry in entries if entry.part != "own" and not entry.off)
    counts = [len(numbers) for numbers in cited.values() if numbers]
    return [
        "",
        "## The book's theories",
        "",
        f"The shipped rules render {sum(counts)} axioms, from {len(counts)} of the book's {len(cited)} theories.",
        "An axiom counts once if a rule cites its number, even where the rule simplifies it, as most do. A rule that",
        "cites none is our own. The numbers come from [a transcription](credits.md), not from the book itself.",
        "",
        "| Chapter | Theory | Axioms rendered | Numbers |",
        "|---|---|---|---|",
        *(f"| {chapter} | {THEORIES[chapter]} | {len(each)} | {', '.join(each)} |" for chapter, each in cited.items()),
    ]
