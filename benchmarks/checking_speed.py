"""The speed of `check`, as ratios in one run on one core: to spaCy's parse, and to a story a tenth as long."""

import os
import time
from collections.abc import Callable

import spacy
from figures import figure
from stories import checked, cloze

from storyproof import Checker
from storyproof.reading.parser import MODEL

THINGS = ("cup", "book", "hat", "lamp", "box", "pen", "rope", "plate", "towel", "candle", "coin")


def seconds(action: Callable[[], object]) -> float:
    start = time.perf_counter()
    action()
    return time.perf_counter() - start


def long_story(length: int) -> tuple[str, ...]:
    """Ida gathers ever more things, and the last sentence contradicts the first."""
    forms = (
        "Ida picked up another {}.",
        "Ida put a {} on a table.",
        "Ida bought a new {}.",
        "Ida carried a {} to a room.",
    )
    middle = (forms[at % len(forms)].format(THINGS[at % len(THINGS)]) for at in range(length - 2))
    return ("Rex murdered Bo.", *middle, "Bo sang.")


def main() -> None:
    os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    stories = cloze()
    sentences = [sentence for story in stories for sentence in story]
    pipeline = spacy.load(MODEL)
    with Checker() as checker:
        parse = seconds(lambda: list(pipeline.pipe(sentences)))
        check = seconds(lambda: checked(checker, stories))
        ours = f"{len(sentences) / check:,.0f} sentences a second, {check / parse:.1f} times as long"
        figure("A batch of short stories, once loaded", ours, f"spaCy's default pipeline {len(sentences) / parse:,.0f}")

        def remembering(length: int) -> None:
            assert checker.check(long_story(length)).sentences[-1].conflicts_with == (0,)

        remembering(100)
        short, long = seconds(lambda: remembering(100)), seconds(lambda: remembering(1000))
        what = "1,000 sentences that keep bringing in new things"
        figure(what, f"{long:.1f} s, {long / short:.1f} times as long", f"100 such sentences {short:.1f} s")


if __name__ == "__main__":
    main()
