"""`explain` on questions that people wrote, beside a language model, and with and without ATOMIC's edges.

Arguments name the sets to run.
"""

import json
import os
import re
import sys
import time
import zlib
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from figures import figure
from lemminflect import getAllLemmas
from peer import Peer
from spacy.lang.en.stop_words import STOP_WORDS
from stories import lines

from kb import STARTER
from storyproof import Explainer, Explanation, Story, open_graph
from storyproof.reading.numbers import number_in

_FOR_PEER = 50


@dataclass(frozen=True)
class Item:
    story: Story
    answers: Sequence[str]
    wrong: Sequence[str]
    kind: str

    @property
    def set_aside(self) -> bool:
        """A third of the stories, with all their questions, were never read while the rules were written."""
        text = self.story.text
        return zlib.crc32((text if isinstance(text, str) else " ".join(text)).encode()) % 3 == 0


def content(text: str) -> set[str]:
    """A text's numbers and the lemmas of its content words, or all its words if it has none."""
    words = re.findall(r"[a-z0-9]+", text.lower().replace("'s", ""))
    numbers = {word: str(number) for word in words if (number := number_in(word)) is not None}
    lemmas = {
        word: min((lemma for each in getAllLemmas(word).values() for lemma in each), key=len, default=word)
        for word in words
    }
    return {numbers.get(word, lemmas[word]) for word in words if word in numbers or word not in STOP_WORDS} or set(
        words
    )


def nearest_option(item: Item, answer: str) -> bool:
    def overlap(option: str) -> float:
        return len(content(answer) & content(option)) / len(content(answer) | content(option))

    return overlap(item.answers[0]) > max(map(overlap, item.wrong))


def a_third_shared(item: Item, answer: str) -> bool:
    added = content(answer) - content(item.story.question)
    return bool(added) and any(3 * len(added & content(each)) >= len(added) for each in item.answers)


def half_shared(item: Item, answer: str) -> bool:
    own = content(answer)
    return any(2 * len(own & content(each)) >= min(len(own), len(content(each))) > 0 for each in item.answers)


def includes(item: Item, answer: str) -> bool:
    return any(content(each) <= content(answer) for each in item.answers)


SETS: dict[str, tuple[str, Callable[[Item, str], bool]]] = {
    "tomi-val": ("ToMi", includes),
    "hi-tom-dev": ("Hi-ToM without deception", includes),
    "mctest-dev": ("MCTest", nearest_option),
    "tell-me-why-dev": ("TellMeWhy", a_third_shared),
    "everyday-dev": ("Everyday questions", includes),
    "fairytale-val": ("FairytaleQA", half_shared),
}


def items(name: str) -> list[Item]:
    rows = (row for row in map(json.loads, lines(f"questions/{name}.jsonl.gz")) if not row.get("deception"))
    texts = ((row, row["story"] if isinstance(row["story"], str) else tuple(row["story"])) for row in rows)
    return [
        Item(Story(text, row["question"]), row["answers"], row.get("wrong", ()), row.get("kind", ""))
        for row, text in texts
    ]


def rates(name: str, answered: Sequence[tuple[Item, str]]) -> str:
    """An `unknown` is right only where the label says so, and is never wrong."""
    tally = Counter(
        ("unknown" in item.answers or None) if answer == "unknown" else SETS[name][1](item, answer)
        for item, answer in answered
    )
    return f"{tally[True] / len(answered):.1%} right, {tally[False] / len(answered):.1%} wrong"


def answers(explainer: Explainer, asked: Sequence[Item]) -> list[tuple[Item, str]]:
    found = explainer.explain_all(item.story for item in asked)
    return [
        (item, each.answer if isinstance(each, Explanation) else "unknown")
        for item, each in zip(asked, found, strict=True)
    ]


def sentence_before(item: Item) -> str:
    """The baseline for "why": the sentence before the one that has most of the question's words."""
    sentences = re.split(r"(?<=[.!?]) ", item.story.prose)
    at = max(range(len(sentences)), key=lambda at: len(content(sentences[at]) & content(item.story.question)))
    return sentences[at - 1 if at else 1]


def measure(name: str, explainer: Explainer, peer: Peer) -> None:
    title, asked = SETS[name][0], items(name)
    start = time.perf_counter()
    ours = answers(explainer, asked)
    middle = time.perf_counter()
    sample = asked[:: max(1, len(asked) // _FOR_PEER) | 1][:_FOR_PEER]  # An odd stride meets every kind of question.
    theirs = [(item, peer.answer(item.story)) for item in sample]
    own, other = (middle - start) / len(asked), (time.perf_counter() - middle) / len(sample)
    beside = f"{peer.name} on {len(sample)}: {rates(name, theirs)}; {other * 1000:.0f} ms"
    figure(f"{title}, all {len(asked):,}", f"{rates(name, ours)}; {own * 1000:.0f} ms a question", beside)
    aside = [each for each in ours if each[0].set_aside]
    figure(f"{title}, the {len(aside)} set aside", rates(name, aside))
    if name == "tell-me-why-dev":
        figure(f"{title}, by the sentence before", "", rates(name, [(item, sentence_before(item)) for item in asked]))
    for kind in sorted({item.kind for item in asked}) if name == "fairytale-val" else ():
        of_kind = [each for each in ours if each[0].kind == kind]
        figure(f"{title}, {kind} ({len(of_kind)})", rates(name, of_kind))


def main(wanted: Sequence[str]) -> None:
    peer, first = Peer(), Story("Ida ran home.", "Why did Ida run?")
    peer.answer(first)
    with Explainer() as explainer:
        explainer.explain(first)
        for name in wanted:
            measure(name, explainer, peer)
    atomic = Path(os.environ["STORYPROOF_DATA"]) / "graph" / "atomic-as-cskg.tsv.gz"
    with Explainer(graph=open_graph([STARTER, atomic])) as explainer:
        for name in (name for name in wanted if name in ("tell-me-why-dev", "everyday-dev")):
            figure(f"{SETS[name][0]}, with ATOMIC", rates(name, answers(explainer, items(name))))


if __name__ == "__main__":
    main(sys.argv[1:] or list(SETS))
