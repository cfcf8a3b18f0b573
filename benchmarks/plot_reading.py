"""`explain` and `check` on the English of generated plots, against the labels that the solver proved from events."""

import argparse
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import closing
from itertools import islice
from typing import Any

from figures import figure

from storyproof import Checker, Explainer, Explanation, Story, plots

Row = Mapping[str, Any]
# Each band's share of the rows, and its dials. Most plots are short, and some are at the hard end of each dial.
BANDS: dict[str, tuple[float, dict[str, Any]]] = {
    "short": (0.60, {"steps": "5-20", "characters": "2-5"}),
    "many characters": (0.08, {"steps": "15-30", "characters": "6-8"}),
    "deep beliefs": (0.08, {"steps": "15-30", "characters": "5-6", "belief_order": "3-4"}),
    "many distractors": (0.08, {"distractors": "5-20"}),
    "many hops": (0.08, {"steps": "20-40", "hops": "4-10"}),
    "21 to 100 steps": (0.05, {"steps": "21-100", "characters": "2-8", "belief_order": "0-4"}),
    "101 to 200 steps": (0.03, {"steps": "101-200", "characters": "2-8", "belief_order": "0-4"}),
}
_FLAWED = 4  # One row of a flawed pair is checked for so many questions.


def rows(count: int, seed: int, *, flawed: bool) -> Iterator[tuple[str, Row]]:
    """Each row with its band. A band has whole pairs."""
    for number, (band, (share, dials)) in enumerate(BANDS.items()):
        with closing(plots(seed * len(BANDS) + number, flawed=flawed, **dials)) as endless:
            yield from ((band, row) for row in islice(endless, 2 * max(1, round(count * share / 2))))


class Tally:
    """How many rows of each group were right."""

    def __init__(self, show: bool) -> None:
        self._show = show
        self._seen: Counter[str] = Counter()
        self._right: Counter[str] = Counter()

    def add(self, row: Row, groups: tuple[str, ...], right: bool, found: object) -> None:
        self._seen.update(groups)
        self._right.update(groups * right)
        if self._show and not right:
            print(f"{row['story']}\n  {row['question']} {row['answer']} {row['conflict'] or ''}\n  Found: {found}\n")

    def report(self, title: str) -> None:
        for group in sorted(self._seen, key=lambda group: (group != "all", group in BANDS, group)):
            seen = self._seen[group]
            figure(f"{title}: {group}", f"{self._right[group] / seen:.1%} of {seen:,}")


def explained(asked: list[tuple[str, Row]], show: bool) -> None:
    """An answer is right if it is exactly the row's, and no sentence is flagged."""
    tally = Tally(show)
    with Explainer() as explainer:
        results = explainer.explain_all(Story(row["story"], row["question"]) for _, row in asked)
        for (band, row), result in zip(asked, results, strict=True):
            right = isinstance(result, Explanation) and result.answer == row["answer"] and result.consistent
            found = " ".join([result.answer, *result.notes]) if isinstance(result, Explanation) else result
            tally.add(row, ("all", row["type"], band), right, found)
    tally.report("Plots answered from their English")


def checked(told: list[tuple[str, Row]], show: bool) -> None:
    """A flaw is named if its later sentence is the only one flagged, and conflicts with its earlier one."""
    sound, flawed = Tally(show), Tally(show)
    with Checker() as checker:
        for (band, row), result in zip(told, checker.check_all(row["story"] for _, row in told), strict=True):
            sentences = enumerate(getattr(result, "sentences", ()))
            flags = {at: (at, *each.conflicts_with) for at, each in sentences if each.verdict == "contradicted"}
            if row["conflict"]:
                first, second = row["conflict"]
                flawed.add(row, ("all", row["rule"], band), [*flags] == [second] and first in flags[second], flags)
            else:
                sound.add(row, ("all",), getattr(result, "verdict", "") == "consistent", flags)
    sound.report("Sound plots that `check` passes")
    flawed.report("Flawed plots whose pair `check` names")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", type=int, default=2000, help="how many questions to ask")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--show", action="store_true", help="print each miss")
    options = parser.parse_args()
    explained(list(rows(options.rows, options.seed, flawed=False)), options.show)
    checked(list(rows(options.rows // _FLAWED, options.seed, flawed=True)), options.show)


if __name__ == "__main__":
    main()
