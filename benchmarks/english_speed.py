"""The speed of the jobs that read English, as ratios in one run: to spaCy alone, and to a shorter story.

Arguments name the parts to run: start, question, batch, novel, lengths.
"""

import os
import shutil
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from functools import partial
from multiprocessing import get_context
from pathlib import Path
from statistics import median
from typing import Any

from figures import figure
from measuring import CLI, measured, seconds
from prose import WORDS, stories
from stories import checked, cloze, lines

from reasoner.cache import cache_folder
from reasoner.worker import cores
from storyproof import Checker, Explainer, Story
from storyproof.reading.parser import MODEL

SHORT = "Ida hoped to win the race. She trained every day. She lost the race. Bo gave her a cake in the kitchen."
FLOOR = f"import sys; sys.modules['torch'] = None; import spacy; spacy.load('{MODEL}')"
THINGS = ("cup", "book", "hat", "lamp", "box", "pen", "rope", "plate", "towel", "candle", "coin")


def default_pipeline() -> Any:
    import spacy

    return spacy.load(MODEL)


@contextmanager
def passing_cache() -> Iterator[None]:
    """A copy of the cache, so that no long story is found in it at the next run."""
    usual = cache_folder()
    with tempfile.TemporaryDirectory() as folder:
        os.environ["STORYPROOF_CACHE"] = str(shutil.copytree(usual, Path(folder, "cache")))
        try:
            yield
        finally:
            os.environ["STORYPROOF_CACHE"] = str(usual)


def start() -> None:
    """Whole processes take turns, so that the machine's drift falls on each alike."""
    asked = ("How does Ida feel?", "Where is the cake?")
    commands = {"`check`": [*CLI, "check", SHORT]}
    commands |= {f'`explain`, "{question}"': [*CLI, "explain", SHORT, "--question", question] for question in asked}
    rounds = [list(map(measured, ([sys.executable, "-c", FLOOR], *commands.values()))) for _ in range(7)]
    (floor, least), *ours = (map(median, zip(*runs, strict=True)) for runs in zip(*rounds, strict=True))
    for name, (elapsed, peak) in zip(commands, ours, strict=True):
        cost = f"{elapsed:.1f} s, {elapsed / floor:.2f} times as long; {peak:.0f} MB"
        figure(f"Four sentences, whole process: {name}", cost, f"loading spaCy's model: {floor:.1f} s; {least:.0f} MB")


def question() -> None:
    """Stories that are new to the explainer, alone and in a batch. spaCy parses the question too."""
    pipeline, texts = default_pipeline(), cloze()
    with Explainer() as explainer:
        for at, asked in enumerate(("How does she feel?", "Where is it?", "Why did she do it?", "")):
            given = [Story(text, asked) for text in texts]
            list(explainer.explain_all(given[1000:1060]))
            times = [
                (
                    seconds(partial(explainer.explain, story)),
                    seconds(partial(list, pipeline.pipe([*story.text, asked]))),
                )
                for story in given[100 * at : 100 * at + 100]
            ]
            ours, parse = (1000 * median(column) for column in zip(*times, strict=True))
            shared = 10 * seconds(partial(list, explainer.explain_all(given[400 + 100 * at : 500 + 100 * at])))
            cost = f"{ours:.0f} ms, {ours / parse:.1f} times as long; {shared:.0f} ms in a batch"
            figure(f"Five sentences, loaded: {f'{asked!r}' if asked else 'no question'}", cost, f"spaCy {parse:.0f} ms")


def batch() -> None:
    """With several jobs, the time includes the start of the workers."""
    texts = cloze()
    sentences = [sentence for story in texts for sentence in story]
    parse = seconds(partial(list, default_pipeline().pipe(sentences)))

    def checked_by(jobs: int) -> tuple[float, list[object]]:
        results: list[object] = []
        with Checker() as checker:
            checker.check(SHORT)
            return seconds(partial(results.extend, checker.check_all(map(Story, texts), jobs=jobs))), results

    (one, expected), (all_cores, found) = checked_by(1), checked_by(cores())
    assert found == expected
    ours = f"{len(sentences) / one:,.0f} sentences a second, {one / parse:.1f} times as long"
    figure("`check` on a batch of short stories, loaded, one job", ours, f"spaCy {len(sentences) / parse:,.0f}")
    ours = f"{len(sentences) / all_cores:,.0f} sentences a second, {one / all_cores:.1f} times as fast"
    figure(f"The same with {cores()} jobs", ours, f"one job {len(sentences) / one:,.0f}")


def checking(text: str) -> tuple[float, list[str]]:
    with Checker() as checker:
        checker.check(SHORT)
        begun = time.perf_counter()
        found = checker.check(text)
        return time.perf_counter() - begun, [sentence.text for sentence in found.sentences]


def in_new_process(work: Callable[[str], Any], text: str) -> Any:
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        return pool.submit(work, text).result()


def edited(text: str, share: float, change: Callable[[str], str]) -> str:
    """The text with a change to the first paragraph of narration that comes after so much of it."""
    paragraphs = text.split("\n\n")
    later = range(int(share * len(paragraphs)), len(paragraphs))
    at = next(
        at for at in later if paragraphs[at][:1].isalpha() and " the " in paragraphs[at] and paragraphs[at][-1] == "."
    )
    return "\n\n".join([*paragraphs[:at], change(paragraphs[at]), *paragraphs[at + 1 :]])


def novel() -> None:
    """A sentence that is added gives new numbers to all those after it, so their steps are solved again."""
    pipeline = default_pipeline()
    edits = {
        "a word is added halfway": (0.5, lambda text: text.replace(" the ", " the same ", 1)),
        "a sentence is added halfway": (0.5, lambda text: f"{text} A door closed."),
        "a sentence is added in the last tenth": (0.9, lambda text: f"{text} A door closed."),
    }
    for name in ("alice", "styles"):
        text = "".join(lines(f"continuity/novels/{name}.txt.gz")).replace("\r\n", "\n")
        with passing_cache():
            first, sentences = in_new_process(checking, text)
            whole, bare = (seconds(partial(list, pipeline.pipe(sentences, disable=off))) for off in ([], ["ner"]))
            ours = f"{first:.1f} s, {first / whole:.1f} times as long"
            figure(f"`check` on *{name.title()}*, loaded", ours, f"spaCy {whole:.1f} s, or {bare:.1f} s without names")
            for edit, (share, change) in edits.items() if name == "alice" else ():
                with passing_cache():
                    again, _ = in_new_process(checking, edited(text, share, change))
                figure(f"The same in a new process, after {edit}", f"{again:.1f} s, {again / first:.2f} of that")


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


def lengths() -> None:
    """Ten times the text. The tenth is from another place, so that the whole finds none of it in the cache."""
    tenth, whole = ("\n\n".join(stories(*each)) for each in (("test", WORDS // 10), ("dev", WORDS)))

    def compared(what: str, job: Callable[[Any], object], short: object, long: object) -> None:
        with passing_cache():
            less, more = (seconds(partial(job, story)) for story in (short, long))
        figure(what, f"{more:.1f} s, {more / less:.1f} times as long", f"a tenth: {less:.1f} s")

    with Checker() as checker:
        checked(checker, cloze()[:200])
        compared(f"`check` on {WORDS:,} words as one story", checker.check, tenth, whole)
        compared("`check` on 1,000 sentences that bring in new things", checker.check, *map(long_story, (100, 1000)))
    with Explainer() as explainer:
        list(explainer.explain_all(Story(story, "Where is it?") for story in cloze()[:200]))
        asking = partial(explainer.explain, question="Where is the ship?")
        compared(f'`explain` on {WORDS:,} words, "Where is the ship?"', asking, tenth, whole)


if __name__ == "__main__":
    parts = {part.__name__: part for part in (start, question, batch, novel, lengths)}
    for wanted in sys.argv[1:] or parts:
        parts[wanted]()
