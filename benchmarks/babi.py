"""`explain` on the twenty bAbI tasks, as they are and with every name, place, thing, verb and adjective replaced."""

import os
import re
from collections import Counter
from collections.abc import Iterator, Mapping
from pathlib import Path

from figures import figure
from peer import Peer
from stories import checked, lines

from storyproof import Checker, Explainer, Explanation, Story

# How many of each task's last questions are asked: as they are, with other words, and of the peer. Only the first 200
# were read while the rules were written.
_ASKED, _CHANGED, _FOR_PEER = 100, 30, 10
# fmt: off
OTHER_WORDS = {
    "Mary": "Noor", "Sandra": "Beatrix", "John": "Kwame", "Daniel": "Oscar", "Fred": "Hugo", "Bill": "Tariq",
    "Jeff": "Leon", "Julie": "Ines", "Gertrude": "Pippa", "Winona": "Olga", "Emily": "Freda", "Jessica": "Zelda",
    "Lily": "Dora", "Bernhard": "Anton", "Brian": "Emil", "Julius": "Kurt", "Greg": "Ned",
    "kitchen": "cellar", "garden": "orchard", "office": "library", "bedroom": "attic", "bathroom": "stable",
    "hallway": "harbour", "school": "market", "park": "chapel", "cinema": "museum",
    "football": "lantern", "apple": "violin", "milk": "soup", "triangle": "star", "rectangle": "diamond",
    "square": "cube", "sphere": "cone", "box": "tin", "chest": "crate", "suitcase": "trunk", "container": "basket",
    "chocolates": "biscuits", "chocolate": "biscuit",
    "mouse": "goose", "mice": "geese", "wolf": "fox", "wolves": "foxes", "cat": "goat", "cats": "goats",
    "sheep": "deer", "frog": "newt", "lion": "otter", "swan": "heron", "rhino": "camel",
    "green": "brown", "white": "black", "yellow": "orange", "gray": "purple", "pink": "silver", "bigger": "larger",
    "afraid": "scared",
    "went back to": "returned to", "went to": "walked to", "moved to": "hurried into", "journeyed to": "strolled to",
    "travelled to": "ran to", "got": "fetched", "grabbed": "seized", "picked up": "lifted", "took": "collected",
    "dropped": "released", "left the": "set down the", "discarded": "abandoned", "put down": "let go of",
    "passed": "tossed", "handed": "lent", "gave": "delivered",
}
# How the labels spell what `explain` words otherwise.
_SPELT = {
    "north": "n", "south": "s", "east": "e", "west": "w", "unknown": "maybe", "mice": "mouse", "wolves": "wolf",
    "cats": "cat", "geese": "goose", "foxes": "fox", "goats": "goat",
}
# fmt: on


def tasks() -> list[str]:
    folder = Path(os.environ["STORYPROOF_DATA"]) / "stories" / "babi"
    return [next(folder.glob(f"qa{task}_*.gz")).name for task in range(1, 21)]


def questions(task: str, words: Mapping[str, str]) -> Iterator[tuple[Story, list[str]]]:
    """Each question with the story so far, and the words of its answer."""
    words = {case(old): case(new) for case in (str.lower, str.capitalize) for old, new in words.items()}
    replaced = re.compile(rf"\b(?:{'|'.join(sorted(words, key=len, reverse=True)) or '(?!)'})\b")
    told: list[str] = []
    for line in lines(f"stories/babi/{task}"):
        number, _, text = replaced.sub(lambda found: words[found[0]], line).partition(" ")
        told = told if number != "1" else []
        sentence, _, rest = text.strip().partition("\t")
        if rest:
            yield Story(tuple(told), sentence.strip()), rest.partition("\t")[0].split(",")
        else:
            told.append(sentence)


def is_right(task: str, answer: str, label: list[str]) -> bool:
    """A route's steps must be in order. A reason of task 20 must have the label's word."""
    given, label = [_SPELT.get(part, part) for part in answer.lower().split(", ")], [each.lower() for each in label]
    if task.startswith("qa20"):
        return label[0] in answer.lower().split()
    return given == label if task.startswith("qa19") else set(given) == set(label)


def score(explainer: Explainer, task: str, words: Mapping[str, str], most: int) -> float:
    asked = list(questions(task, words))[-most:]
    found = explainer.explain_all(story for story, _ in asked)
    answers = (result.answer if isinstance(result, Explanation) else "" for result in found)
    return sum(is_right(task, answer, label) for answer, (_, label) in zip(answers, asked, strict=True)) / len(asked)


def flagged(checker: Checker) -> float:
    """The share of task 3's stories, in which things are dropped and picked up again, that have a contradiction."""
    told = [story.text for story, _ in questions(tasks()[2], {})][4::5]  # A story's fifth question is its last.
    return sum(story.verdict == "contradicted" for story in checked(checker, told)) / len(told)


def main() -> None:
    peer = Peer()
    with Explainer() as explainer:
        for task in tasks():
            plain, changed = score(explainer, task, {}, _ASKED), score(explainer, task, OTHER_WORDS, _CHANGED)
            asked = list(questions(task, {}))
            labels = Counter(tuple(label) for _, label in asked)
            theirs = [
                is_right(task, peer.answer(story).removeprefix("the "), label) for story, label in asked[-_FOR_PEER:]
            ]
            name = task.removesuffix("_train.txt.gz").removeprefix("qa").replace("_", ", ").replace("-", " ")
            commonest = max(labels.values()) / labels.total()
            beside = f"{peer.name} {sum(theirs) / _FOR_PEER:.0%} of {_FOR_PEER}; commonest answer {commonest:.1%}"
            figure(f"bAbI {name}", f"{plain:.1%}; with other words {changed:.1%}", beside)
    with Checker() as checker:
        figure("bAbI 3's stories under `check`", f"{flagged(checker):.1%} flagged")


if __name__ == "__main__":
    main()
