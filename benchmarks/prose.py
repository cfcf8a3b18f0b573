"""How much of published fiction `check` flags or skips."""

import json
import re

from figures import figure
from stories import checked, lines

from storyproof import Checker

WORDS = 50_000
_FRONT = re.compile(r"\A.{0,2000}?\[Transcriber's Note.*?\]", re.DOTALL | re.IGNORECASE)
_BACK = re.compile(r"End of (the )?Project Gutenberg.*", re.DOTALL)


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


def main() -> None:
    """The development file's stories are joined into one. Those of the test file were set aside, and stay apart."""
    parts = {"as one story": ["\n\n".join(stories("dev", WORDS))], "of stories set aside": stories("test", WORDS)}
    with Checker() as checker:
        for name, texts in parts.items():
            verdicts = [sentence.verdict for story in checked(checker, texts) for sentence in story.sentences]
            flagged, unchecked = (verdicts.count(each) / len(verdicts) for each in ("contradicted", "unchecked"))
            shares = f"{flagged:.2%} flagged, {unchecked:.1%} unchecked"
            figure(f"SQuALITY, {WORDS:,} words {name}", f"{len(verdicts):,} sentences: {shares}")


if __name__ == "__main__":
    main()
