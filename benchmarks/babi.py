"""`explain` on eleven bAbI tasks, as they are and with every name, place, thing and verb replaced."""

import os
import re
from collections import Counter
from collections.abc import Iterator, Mapping
from pathlib import Path

from figures import figure
from stories import checked, lines

from storyproof import Checker, Explainer, Explanation, Story

_TASKS = (1, 2, 3, 5, 6, 7, 8, 9, 11, 12, 13)  # Those about places and possession.
_CHANGED = 200  # Questions of each task that are also asked with other words.
# fmt: off
OTHER_WORDS = {
    "Mary": "Noor", "Sandra": "Beatrix", "John": "Kwame", "Daniel": "Oscar", "Fred": "Hugo", "Bill": "Tariq",
    "Jeff": "Leon", "kitchen": "cellar", "garden": "orchard", "office": "library", "bedroom": "attic",
    "bathroom": "stable", "hallway": "harbour", "football": "lantern", "apple": "violin", "milk": "soup",
    "went back to": "returned to", "went to": "walked to", "moved to": "hurried into", "journeyed to": "strolled to",
    "travelled to": "ran to", "got": "fetched", "grabbed": "seized", "picked up": "lifted", "took": "collected",
    "dropped": "released", "left": "set down", "discarded": "abandoned", "put down": "let go of", "passed": "tossed",
    "handed": "lent", "gave": "delivered",
}
# fmt: on


def tasks() -> list[str]:
    folder = Path(os.environ["STORYPROOF_DATA"]) / "stories" / "babi"
    return [next(folder.glob(f"qa{task}_*.gz")).name for task in _TASKS]


def questions(task: str, words: Mapping[str, str]) -> Iterator[tuple[Story, set[str]]]:
    """Each question with the story so far, and the words of its answer."""
    replaced = re.compile(rf"\b(?:{'|'.join(sorted(words, key=len, reverse=True)) or '(?!)'})\b")
    told: list[str] = []
    for line in lines(f"stories/babi/{task}"):
        number, _, text = replaced.sub(lambda found: words[found[0]], line).partition(" ")
        told = told if number != "1" else []
        sentence, _, rest = text.strip().partition("\t")
        if rest:
            yield Story(tuple(told), sentence.strip()), set(rest.partition("\t")[0].split(","))
        else:
            told.append(sentence)


def score(explainer: Explainer, task: str, words: Mapping[str, str], most: int | None = None) -> float:
    asked = list(questions(task, words))[:most]
    found = explainer.explain_all(story for story, _ in asked)
    answers = (set(result.answer.split(", ")) if isinstance(result, Explanation) else None for result in found)
    return sum(answer == right for answer, (_, right) in zip(answers, asked, strict=True)) / len(asked)


def flagged(checker: Checker) -> float:
    """The share of task 3's stories, in which things are dropped and picked up again, that have a contradiction."""
    told = [story.text for story, _ in questions(tasks()[2], {})][4::5]  # A story's fifth question is its last.
    return sum(story.verdict == "contradicted" for story in checked(checker, told)) / len(told)


def main() -> None:
    with Explainer() as explainer:
        for task in tasks():
            plain, changed = score(explainer, task, {}), score(explainer, task, OTHER_WORDS, _CHANGED)
            answers = Counter(frozenset(answer) for _, answer in questions(task, {}))
            name = task.removesuffix("_train.txt.gz").removeprefix("qa").replace("_", ", ").replace("-", " ")
            commonest = f"commonest answer {max(answers.values()) / answers.total():.1%}"
            figure(f"bAbI {name}", f"{plain:.1%}; with other words {changed:.1%}", commonest)
    with Checker() as checker:
        figure("bAbI 3's stories under `check`", f"{flagged(checker):.1%} flagged")


if __name__ == "__main__":
    main()
