"""How long `check` and `explain` take on a text as long as a novel, and how much real prose is flagged or skipped."""

import json
import re
import time
from collections.abc import Sequence
from dataclasses import dataclass

from figures import figure
from stories import checked, lines

from storyproof import Checker, Explainer

WORDS = 50_000
_FRONT = re.compile(r"\A.{0,2000}?\[Transcriber's Note.*?\]", re.DOTALL | re.IGNORECASE)
_BACK = re.compile(r"End of (the )?Project Gutenberg.*", re.DOTALL)


@dataclass(frozen=True)
class Run:
    """`flagged` and `unchecked` count sentences."""

    sentences: int
    seconds: float
    flagged: int
    unchecked: int


@dataclass(frozen=True)
class Figures:
    """The `novel` is stories of the dev file joined into one, and the `opening` its first tenth.

    The stories of the test file, which were `set_aside` while the rules were written, are checked each on its own.
    """

    opening: Run
    novel: Run
    set_aside: Run

    @property
    def ratio(self) -> float:
        """10 if time is proportional to length."""
        return self.novel.seconds / self.opening.seconds


def stories(part: str, words: int) -> list[str]:
    """A file's first stories without Gutenberg's notes, the last cut so that they have this many words in all."""
    found = []
    for line in lines(f"plots/squality-{part}.jsonl.gz"):
        text = _BACK.sub("", _FRONT.sub("", json.loads(line)["document"]))
        ends = [word.end() for word in re.finditer(r"\S+", text)][:words]
        found.append(text[: ends[-1]])
        if not (words := words - len(ends)):
            break
    return found


def run(checker: Checker, texts: Sequence[str]) -> Run:
    start = time.perf_counter()
    verdicts = [sentence.verdict for story in checked(checker, texts) for sentence in story.sentences]
    return Run(len(verdicts), time.perf_counter() - start, verdicts.count("contradicted"), verdicts.count("unchecked"))


def measure(checker: Checker, words: int = WORDS) -> Figures:
    """The stories set aside go first, so that the word caches are as warm for the opening as for the novel."""
    set_aside = run(checker, stories("test", words))
    opening, novel = (run(checker, ["\n\n".join(stories("dev", length))]) for length in (words // 10, words))
    return Figures(opening, novel, set_aside)


def explaining(explainer: Explainer, question: str, words: int = WORDS) -> list[float]:
    """The seconds for the opening and for the novel."""
    seconds = []
    for length in (words // 10, words):
        text, start = "\n\n".join(stories("dev", length)), time.perf_counter()
        explainer.explain(text, question)
        seconds.append(time.perf_counter() - start)
    return seconds


def main() -> None:
    with Checker() as checker:
        found = measure(checker)
    for name, part in (("as one story", found.novel), ("of stories set aside", found.set_aside)):
        shares = f"{part.flagged / part.sentences:.2%} flagged, {part.unchecked / part.sentences:.1%} unchecked"
        figure(f"SQuALITY, {WORDS:,} words {name}", f"{part.sentences:,} sentences: {shares}")
    ours = f"{found.novel.seconds:.0f} s, {found.ratio:.1f} times as long"
    figure(f"Time for {WORDS:,} words as one story", ours, f"its first {WORDS // 10:,}: {found.opening.seconds:.1f} s")
    with Explainer() as explainer:
        explainer.explain("\n\n".join(stories("test", WORDS)), "Who died?")
        for question in ("Where is the ship?", "How does he feel?", ""):
            opening, novel = explaining(explainer, question)
            name = f'`explain` on the same, "{question}"' if question else "`explain` on the same, with no question"
            figure(name, f"{novel:.0f} s, {novel / opening:.1f} times as long", f"its first tenth: {opening:.1f} s")


if __name__ == "__main__":
    main()
