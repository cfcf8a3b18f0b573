"""What `verify` finds, as text for a terminal."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from storyproof.rendering.text import counted, printable, proof_tree

if TYPE_CHECKING:
    from storyproof.authoring.verifying.report import Report

_SHOWN = 8  # Members of one sort.


def report_text(report: Report, story_names: Sequence[str]) -> str:
    """Render a report. `story_names` has a file name for each failure's story."""
    blocks = []
    for failure, name in zip(report.failures, story_names, strict=True):
        heading = f"{failure.source or report.name}: fails: {failure.message}"
        least = "The example" if failure.kind == "example" else "The least story"
        story = f"{least}, with {counted(len(failure.facts), 'fact')}:\n\n{report.story_file(failure, name)}"
        blocks.append("\n".join([heading, story, *proof_tree(failure.proof)]))
    verdict = f"FAILED, {counted(len(report.failures), 'failure')}" if report.failures else "passed"
    return printable("\n\n".join([*blocks, "\n  ".join([f"{report.name}: {verdict}", *coverage(report)])]))


def coverage(report: Report) -> Iterator[str]:
    searched = report.searched
    yield f"Checked consistency, {len(report.never)} `never` and {counted(report.examples, 'example')}."
    if not searched.possible:
        yield "Searched only the empty story, as no `%! input` is declared."
    else:
        ending = ", over:" if searched.members else "."
        yield f"Searched every story made of {counted(searched.possible, 'possible fact')}{ending}"
    for sort, members in searched.members.items():
        more = f", and {len(members) - _SHOWN} more that the rules name" * (len(members) > _SHOWN)
        yield f"  {sort}: {', '.join(members[:_SHOWN])}{more}"
    if searched.possible and report.sampled:
        yield f"Also solved {report.sampled:,} random stories, with up to {report.sampled_size} of each sort."
    for claim in searched.unsettled:
        yield f"Only sampled, as the rules are not stratified or leave choices open: {claim}."
    if searched.rules:
        yield f"Rules that fired: {searched.rules - len(searched.unfired)} of {searched.rules}."
    yield from (f"  never fired: {f'{rule.axiom}, ' if rule.axiom else ''}{rule.source}" for rule in searched.unfired)
