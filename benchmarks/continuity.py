"""How many continuity errors `check` catches, in short passages and planted in novels, and how many flags are false."""

import json
import random
from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from figures import figure
from stories import checked, lines

from storyproof import Checker, StoryCheck

NOVELS = ("alice", "persuasion", "styles")
APART = 1000  # Sentences between a planted fact and its contradiction, at the least.
NAMES = ["Quilla", "Ysmay", "Tamsin", "Perdita", "Odalys", "Marisol", "Ilsabet", "Henrike", "Fenella", "Eudora"]
NAMES += ["Delphine", "Corisande"]
# A fact, and what contradicts it. Each is of a character of its own, whom the novel doesn't otherwise mention.
PLANTS = [
    ("{} had grey eyes.", "{} lowered her brown eyes."),
    ("{} was a red-haired woman.", "{} pinned up her black hair."),
    ("{} had a scar on her left cheek.", "{} touched the scar on her right cheek."),
    ("{} was nineteen years old.", "{} was sixty."),
    ("{} was an only child.", "{} wrote to her brother."),
    ("{} was Barnaby's sister.", "Barnaby kissed his wife, {}."),
    ("{} was a dentist.", "{} was a lawyer."),
    ("{} had been blind since birth.", "{} read the newspaper."),
    ("{} could not swim.", "{} swam across the river."),
    ("{} died that night.", "{} poured the tea."),
    ("{} burned her only photograph.", "{} handed over her photograph."),
    ("No ghost can whistle. {} was a ghost.", "{} whistled."),
]


def pairs_in(story: StoryCheck) -> list[list[int]]:
    """Each contradicted sentence, after its most direct cause."""
    return [[*s.conflicts_with[:1], at] for at, s in enumerate(story.sentences) if s.verdict == "contradicted"]


def passages(checker: Checker) -> None:
    """Every third passage was set aside."""
    rows = list(map(json.loads, lines("continuity/passages-dev.jsonl.gz")))
    flawed, sound = (checked(checker, [tuple(row[version]) for row in rows]) for version in ("flawed", "sound"))
    scores = [
        (row["pair"] in pairs_in(bad), bool(pairs_in(good))) for row, bad, good in zip(rows, flawed, sound, strict=True)
    ]
    for name, part in (("all 130", scores), ("the 43 set aside", scores[2::3])):
        caught, flagged = (sum(column) / len(part) for column in zip(*part, strict=True))
        figure(f"Passages with one error, {name}", f"{caught:.1%} caught with the pair, {flagged:.1%} of twins flagged")
    kinds: dict[str, int] = defaultdict(int)
    for row, (caught_it, _) in zip(rows, scores, strict=True):
        kinds[row["kind"].replace("_", " and ").replace("world and", "world").replace("object and", "object")] += (
            caught_it
        )
    figure("The same by kind, of 10", ", ".join(f"{kind} {count}" for kind, count in kinds.items()))


def re3(checker: Checker) -> None:
    """The notes go before the story. Every third premise, with its four cases, was set aside."""
    rows = list(map(json.loads, lines("continuity/re3-dev.jsonl.gz")))
    found = checked(checker, [f"{row['notes']}\n\n{row['story']}" for row in rows])
    cases = [
        (at // 4 % 3 == 2, row["conflict"], bool(pairs_in(each)))
        for at, (row, each) in enumerate(zip(rows, found, strict=True))
    ]
    for name, part in (("all 100", cases), ("the 32 set aside", [case for case in cases if case[0]])):
        bad, good = (
            2 * sum(flag for _, label, flag in part if label == wanted) / len(part) for wanted in (True, False)
        )
        figure(f"Re3, {name}", f"{bad:.0%} of conflicting cases flagged, {good:.0%} of sound ones")


def planted(text: str, story: StoryCheck, seed: int) -> tuple[str, list[tuple[str, str]]]:
    """The novel with each fact and its contradiction as paragraphs far apart, and those pairs of sentences."""
    rows, draw = text.splitlines(), random.Random(seed)
    starts = [(at, s.line - 1) for at, s in enumerate(story.sentences) if s.line > 1 and not rows[s.line - 2].strip()]
    pairs = [(fact.format(name), error.format(name)) for (fact, error), name in zip(PLANTS, NAMES, strict=True)]
    for fact, error in pairs:
        at, first = draw.choice([start for start in starts if start[0] + APART < starts[-1][0]])
        _, second = draw.choice([start for start in starts if start[0] >= at + APART])
        rows[first], rows[second] = f"{fact}\n\n{rows[first]}", f"{error}\n\n{rows[second]}"
    return "\n".join(rows), pairs


def found_in(story: StoryCheck, pairs: Sequence[tuple[str, str]]) -> list[bool]:
    flags: dict[str, Any] = {
        s.text: story.sentences[s.conflicts_with[0]].text for s in story.sentences if s.conflicts_with
    }
    return [error in flags and flags[error] in fact for fact, error in pairs]


def novels(checker: Checker) -> None:
    """Any flag in the novel as published is taken to be false. *Styles* was set aside."""
    for seed, name in enumerate(NOVELS):
        text = "".join(lines(f"continuity/novels/{name}.txt.gz"))
        [story] = checked(checker, [text])
        flawed, pairs = planted(text, story, seed)
        found = found_in(checked(checker, [flawed])[0], pairs)
        flags, length = story.count("contradicted"), len(story.sentences)
        rate = f"{flags} flagged, {1000 * flags / length:.1f} in 1,000"
        figure(f"*{name.title()}*, {length:,} sentences", f"{rate}; {sum(found)} of {len(found)} planted errors found")


def main() -> None:
    with Checker() as checker:
        passages(checker)
        re3(checker)
        novels(checker)


if __name__ == "__main__":
    main()
