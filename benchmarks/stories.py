"""How well `check` tells plausible stories from implausible ones, and how often it flags or skips ordinary prose."""

import csv
import gzip
import hashlib
import json
import os
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from figures import figure

from storyproof import Checker, Story, StoryCheck


@dataclass(frozen=True)
class Pair:
    """Two TRIP stories, and the pairs of sentences that conflict in the implausible one."""

    plausible: tuple[str, ...]
    implausible: tuple[str, ...]
    conflicts: list[list[int]]

    @property
    def set_aside(self) -> bool:
        """A third of the plausible stories, with all their pairs, were never read while the rules were written."""
        return hashlib.sha256(" ".join(self.plausible).encode()).digest()[0] % 3 == 0


def lines(name: str) -> Iterator[str]:
    with gzip.open(Path(os.environ["STORYPROOF_DATA"]) / name, "rt", encoding="utf-8", newline="") as file:
        yield from file


def trip() -> list[Pair]:
    records = list(map(json.loads, lines("stories/trip-dev.jsonl.gz")))
    pairs = (sorted(both, key=lambda r: not r["plausible"]) for both in zip(records[::2], records[1::2], strict=True))
    return [
        Pair(tuple(good["sentence_texts"]), tuple(bad["sentence_texts"]), bad["confl_pairs"]) for good, bad in pairs
    ]


def cloze() -> list[tuple[str, ...]]:
    """Each Story Cloze story with its right ending."""
    rows = list(csv.reader(lines("stories/story-cloze-val.csv.gz")))[1:]
    return [(*row[1:5], row[4 + int(row[7])]) for row in rows]


def summaries() -> list[tuple[str, str]]:
    """Each with the id of the story that it sums up."""
    records = (
        json.loads(line) for part in ("train", "dev", "test") for line in lines(f"plots/squality-{part}.jsonl.gz")
    )
    return [
        (record["metadata"]["passage_id"], response["response_text"])
        for record in records
        for question in record["questions"]
        if "plot of the story" in question["question_text"]
        for response in question["responses"]
    ]


def checked(checker: Checker, stories: Sequence[str | tuple[str, ...]]) -> list[StoryCheck]:
    results = list(checker.check_all(map(Story, stories)))
    assert all(isinstance(result, StoryCheck) for result in results)
    return [result for result in results if isinstance(result, StoryCheck)]


def conflict(story: StoryCheck) -> list[int]:
    """The first contradicted sentence, after its most direct cause."""
    flagged = ([*s.conflicts_with[:1], at] for at, s in enumerate(story.sentences) if s.verdict == "contradicted")
    return next(flagged, [])


def trip_scores(pairs: Sequence[Pair], checks: Mapping[tuple[str, ...], StoryCheck]) -> tuple[float, float, float]:
    """The plausible story picked (a tie counts half), the exact pair named, and distinct plausible stories flagged."""
    found = {story: conflict(check) for story, check in checks.items()}
    picked = sum((1 + bool(found[pair.implausible]) - bool(found[pair.plausible])) / 2 for pair in pairs)
    named = sum(found[pair.implausible] in pair.conflicts for pair in pairs)
    plausible = {pair.plausible for pair in pairs}
    return picked / len(pairs), named / len(pairs), sum(bool(found[story]) for story in plausible) / len(plausible)


def trip_rates(pairs: Sequence[Pair], checks: Mapping[tuple[str, ...], StoryCheck]) -> str:
    return "picked {:.1%}, pair named {:.1%}, plausible flagged {:.1%}".format(*trip_scores(pairs, checks))


def trip_checks(checker: Checker, pairs: Sequence[Pair]) -> dict[tuple[str, ...], StoryCheck]:
    stories = list(dict.fromkeys(story for pair in pairs for story in (pair.plausible, pair.implausible)))
    return dict(zip(stories, checked(checker, stories), strict=True))


def main() -> None:
    with Checker() as checker:
        checks = trip_checks(checker, pairs := trip())
        for name, part in (("all 322 pairs", pairs), ("the 82 set aside", [pair for pair in pairs if pair.set_aside])):
            figure(f"TRIP, {name}", trip_rates(part, checks), "chance 50% and 10%")
        stories = checked(checker, cloze())
        whole, aside = (sum(s.verdict == "contradicted" for s in part) / len(part) for part in (stories, stories[2::3]))
        figure("Story Cloze with its right endings", f"{whole:.1%} flagged; {aside:.1%} of the third set aside")
        plots = checked(checker, [summary for _, summary in summaries()])
        total = sum(len(plot.sentences) for plot in plots)
        unchecked, flagged = (sum(plot.count(kind) for plot in plots) / total for kind in ("unchecked", "contradicted"))
        figure(f"SQuALITY's plot summaries, {total:,} sentences", f"{flagged:.1%} flagged, {unchecked:.1%} unchecked")


if __name__ == "__main__":
    main()
