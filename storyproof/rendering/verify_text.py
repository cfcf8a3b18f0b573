"""What `verify` finds, as text for a terminal."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import TYPE_CHECKING, Any

from storyproof.rendering.text import counted, printable, proof_tree

if TYPE_CHECKING:
    from reasoner.verifying.results import Trial
    from storyproof.authoring.verifying.report import Report

_SHOWN = 8  # Members of one sort.
_APART: dict[Any, str] = {
    "equivalent": "The same as the rule on every story of this size",
    "unsettled": "Not settled, as the solver reached a limit or the rules leave choices open",
}


def report_text(report: Report, story_names: Sequence[str]) -> str:
    """Render a report. `story_names` has a file name for each failure's story."""
    blocks = []
    for failure, name in zip(report.failures, story_names, strict=True):
        heading = f"{failure.source or report.name}: fails: {failure.message}"
        least = "The example" if failure.kind == "example" else "The least story"
        story = f"{least}, with {counted(len(failure.facts), 'fact')}:\n\n{report.story_file(failure, name)}"
        blocks.append("\n".join([heading, story, *proof_tree(failure.proof)]))
    verdict = f"FAILED, {counted(len(report.failures), 'failure')}" if report.failures else "passed"
    summary = [f"{report.name}: {verdict}", *coverage(report)]
    return printable("\n\n".join([*blocks, *_survivors(report.survivors), "\n  ".join(summary)]))


def by_example(survivors: Sequence[Trial]) -> list[list[Trial]]:
    """Group the changes that one example would catch."""
    alike: dict[object, list[Trial]] = defaultdict(list)
    for trial in survivors:
        alike[trial.facts, trial.example].append(trial)
    return list(alike.values())


def _survivors(survivors: Sequence[Trial]) -> Iterator[str]:
    for trials in by_example(survivors):
        first = trials[0]
        story = " ".join(f"{fact}." for fact in first.facts) or "(no facts)"
        ending = f"The answer sets differ on this story, but only in what is left open, so write a `never`:\n\n{story}"
        if first.example:
            ending = f"If this example is right, add it. If not, mend the rule.\n\n{first.example.rstrip()}"
        yield "\n".join([*(f"{each.mutant.source}: survives: {_change(each)}" for each in trials), ending])


def _change(trial: Trial) -> str:
    return f"{trial.mutant.axiom or 'the rule'} {trial.mutant.change}"


def _mutation(report: Report) -> Iterator[str]:
    if report.trials is None:
        return
    counts = Counter(trial.outcome for trial in report.trials)
    caught = f"{counts['example']:,} by an example, {counts['search']:,} by the search"
    yield f"Mutants caught: {counts['example'] + counts['search']:,} of {len(report.trials):,} ({caught})."
    if counts["survived"]:
        yield f"Survived, as shown above: {counts['survived']:,}."
    unfired = {rule.source for rule in report.searched.unfired}
    for outcome, heading in _APART.items():
        if counts[outcome]:
            yield f"{heading}: {counts[outcome]:,}."
        listed = (each for each in report.trials if each.outcome == outcome)
        for source, trials in groupby(listed, lambda trial: trial.mutant.source):
            if source in unfired:
                yield f"  {source}: {counted(len(list(trials)), 'change')} to a rule that never fired"
            else:
                yield from (f"  {source}: {_change(each)}" for each in trials)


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
    yield from _mutation(report)
