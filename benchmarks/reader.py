"""The model reader beside the grammar, on samples that were not read while its prompts and rules were written.

    python benchmarks/reader.py MODEL --api URL      a served model
    python benchmarks/reader.py MODEL --files DIR    writes DIR/requests-*.jsonl, and reads DIR/replies*.jsonl

The two stories of a pair are in different request files, so that whoever answers one file never sees both.
"""

import argparse
import json
import random
import zlib
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

import questions
from continuity import pairs_in
from figures import figure
from stories import Pair, checked, lines, trip, trip_rates

from storyproof import Checker, Explainer, ModelReader, StoryCheck, UnansweredError

Sentences = tuple[str, ...]
Checks = dict[Sentences, StoryCheck]


def passages(seen: bool) -> list[dict[str, Any]]:
    """The first four of each kind that aren't set aside were read."""
    count, rows = Counter[str](), []
    for at, row in enumerate(map(json.loads, lines("continuity/passages-dev.jsonl.gz"))):
        count[row["kind"]] += at % 3 != 2
        rows += [row] * ((at % 3 != 2 and count[row["kind"]] <= 4) == seen)
    return rows


def pairs(seen: bool) -> list[Pair]:
    """No two have the same plausible story."""
    every = trip()
    read = random.Random(1).sample([pair for pair in every if not pair.set_aside], 28)
    others = [pair for pair in every if pair.plausible not in {each.plausible for each in read}]
    random.Random(2).shuffle(others)
    return list({pair.plausible: pair for pair in (read if seen else others)}.values())[:100]


def asked(name: str, seen: bool) -> list[questions.Item]:
    """Of MCTest, the first 40 that aren't set aside were read, and the first 100 that are. So were everyday ones."""
    every = list(questions.items(name))
    aside, others = ([item for item in every if item.set_aside == side] for side in (True, False))
    if "mctest" not in name:
        return others[:100] if seen else aside
    read = [*others[:40], *aside[:100]]
    stories = {item.story.prose for item in read}
    return read if seen else [item for item in (*aside, *others[::-1]) if item.story.prose not in stories][:100]


def passage_rates(rows: Sequence[dict[str, Any]], found: Checks) -> str:
    caught = sum(row["pair"] in pairs_in(found[tuple(row["flawed"])]) for row in rows) / len(rows)
    flagged = sum(bool(pairs_in(found[tuple(row["sound"])])) for row in rows) / len(rows)
    return f"{caught:.1%} caught with the pair, {flagged:.1%} of twins flagged"


def checks(twins: Sequence[tuple[Sentences, Sentences]], readers: Sequence[ModelReader | None]) -> Checks:
    """Each reader gets one story of each pair, by a toss."""
    tossed = [pair[:: 1 if zlib.crc32(" ".join(pair[0]).encode()) % 2 else -1] for pair in twins]
    found: Checks = {}
    for reader, stories in zip(readers, zip(*tossed, strict=True), strict=True):
        with Checker(reader=reader) as checker, suppress(UnansweredError):
            found |= zip(stories, checked(checker, stories), strict=True)
    return found


def measure(reader: Callable[[str], ModelReader], seen: bool, size: int) -> None:
    rows, told = passages(seen), pairs(seen)[:size]
    rows = rows[:: -(-len(rows) // size)]
    twins = [(tuple(row["flawed"]), tuple(row["sound"])) for row in rows]
    twins += [(pair.implausible, pair.plausible) for pair in told]
    readers = [reader("a"), reader("b")]
    if len(ours := checks(twins, readers)) == len({story for pair in twins for story in pair}):
        theirs = checks(twins, [None, None])
        figure(f"Passages with one error, {len(rows)}", passage_rates(rows, ours), passage_rates(rows, theirs))
        figure(f"TRIP, {len(told)} pairs", trip_rates(told, ours), trip_rates(told, theirs))
        cost("those stories", readers, sum(len(" ".join(story).split()) for story in ours))
    for name in ("everyday-dev", "mctest-dev"):
        items, own = asked(name, seen)[:size], reader(name.partition("-")[0])
        with Explainer(reader=own) as explainer, suppress(UnansweredError):
            rates = questions.rates(name, questions.answers(explainer, items))
            with Explainer() as grammar:
                beside = questions.rates(name, questions.answers(grammar, items))
            figure(f"{questions.SETS[name][0]}, {len(items)}", rates, beside)
            cost(
                "those, with their questions", [own], sum(len(text.split()) for text in {i.story.prose for i in items})
            )


def cost(what: str, readers: Sequence[ModelReader], words: int) -> None:
    read, written = (sum(getattr(each.usage, name) for each in readers) for name in ("tokens_in", "tokens_out"))
    dropped = sum(each.tally.dropped for each in readers) / max(1, sum(each.tally.facts for each in readers))
    failed = sum(each.usage.failed + each.usage.cut_off for each in readers)
    asked = sum(each.usage.requests for each in readers)
    tokens = f"{1000 * read // words:,} tokens in and {1000 * written // words:,} out"
    figure(f"1,000 words of {what}", f"{tokens}; {dropped:.1%} of facts dropped; {failed} of {asked} requests failed")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("model")
    parser.add_argument("--api")
    parser.add_argument("--files", type=Path, default=Path("out/reader"))
    parser.add_argument("--seen", action="store_true", help="Take the samples that were read instead.")
    parser.add_argument("--size", type=int, default=100, help="At most so many of each set.")
    options = parser.parse_args()

    def reader(name: str) -> ModelReader:
        if options.api:
            return ModelReader(options.model, api=options.api)
        replies = sorted(options.files.glob("replies*.jsonl"))
        return ModelReader(options.model, requests=options.files / f"requests-{name}.jsonl", replies=replies)

    measure(reader, options.seen, options.size)


if __name__ == "__main__":
    main()
