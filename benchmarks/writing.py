"""The thesis's experiment: a story from each of 40 seeds, with the solver's filter and without.

writing.py run DIR [--model NAME] [--search beam]    the stories, their figures, a blind sheet and its key
writing.py score DIR SHEET...                        the ratings of filled sheets, by condition
writing.py endings DIR [--added N]                   the same sheet for starts with a death, a loss or a breakage
writing.py contradictions DIR SHEET                  the share of that sheet that is labelled yes, by condition
writing.py speed [--model NAME]                      ten candidates against a plain `generate`, and the perplexity
"""

import argparse
import csv
import json
import random
import re
import time
from collections import Counter, defaultdict
from collections.abc import Sequence
from pathlib import Path
from statistics import mean, stdev

import torch
from figures import figure
from stories import summaries

from storyproof import Continuation, Settings, Writer
from storyproof.models.local import LanguageModel, load_model
from storyproof.models.proposing import MAX_TOKENS, TEMPERATURE, TOP_K, TOP_P
from storyproof.rendering.json import continuation_json
from storyproof.writing.opening import SEEDS
from storyproof.writing.training.loss import perplexity, predicted
from storyproof.writing.writer import CANDIDATES

ADDED = 5
SUMMARIES, SUMMARY_TOKENS = 12, 256
CRITERIA = (
    "correct grammar",
    "plausible order",
    "sentences make sense together",
    "single plot",
    "avoids repetition",
    "interesting language",
    "like a space opera",
    "enjoyable",
    "high quality",
)
CONTRADICTS = "contradicts itself"
ENDINGS = Path(__file__).parent / "endings.txt"
CONDITIONS = ("filtered", "unfiltered")


def repeated_trigrams(story: Continuation) -> float:
    words = re.findall(r"\w+", story.story.lower())
    trigrams = list(zip(words, words[1:], words[2:], strict=False))
    return 1 - len(set(trigrams)) / len(trigrams)


def new_characters(writer: Writer, story: Continuation) -> int:
    def people(sentences: list[str]) -> int:
        cast = writer.generaliser.generalise(sentences, keep_all=True).cast
        return sum(bearer.kind == "PERSON" for bearer in cast.values())

    return max(people([*story.start, *(sentence.text for sentence in story.sentences)]) - people([*story.start]), 0)


def measures(writer: Writer, stories: list[Continuation]) -> dict[str, str]:
    checks = [writer.checker.check([*story.start, *(s.text for s in story.sentences)]) for story in stories]
    return {
        "Stories of six sentences": f"{mean(not story.stopped for story in stories):.0%}",
        "Word trigrams that repeat": f"{mean(map(repeated_trigrams, stories)):.1%}",
        "New named characters a story": f"{mean(new_characters(writer, story) for story in stories):.2f}",
        "Stories that `check` finds contradicted": str(sum(check.verdict == "contradicted" for check in checks)),
        "Words a sentence": f"{mean(len(s.text.split()) for story in stories for s in story.sentences):.1f}",
    }


def run(options: argparse.Namespace) -> None:
    folder, seeds = Path(options.folder), list(enumerate(SEEDS[: options.seeds], options.seed))
    folder.mkdir(parents=True, exist_ok=True)
    stories: dict[str, list[Continuation]] = {}
    with Writer(options.model) as writer:
        writer.write(SEEDS[0], 1)  # Loading is not timed.
        for condition in CONDITIONS:
            writer.seconds, start = dict.fromkeys(writer.seconds, 0.0), time.perf_counter()
            stories[condition] = []
            with (folder / f"{condition}.jsonl").open("w", encoding="utf-8", buffering=1) as file:
                for seed, text in seeds:
                    story = writer.write(
                        text, ADDED, seed=seed, search=options.search, filtered=condition == "filtered"
                    )
                    stories[condition].append(story)
                    print(continuation_json(story), file=file)
            taken = time.perf_counter() - start
            share = 1 - writer.seconds["proposing"] / taken
            print(f"{condition}: {taken / len(seeds):.1f} s a story, {share:.1%} of it outside the model")
        table = [measures(writer, stories[condition]) for condition in CONDITIONS]
    print("\n| | Filtered | Unfiltered |\n|---|---|---|")
    print(*(f"| {name} | {table[0][name]} | {table[1][name]} |" for name in table[0]), sep="\n")
    sentences = [sentence for story in stories["filtered"] for sentence in story.sentences]
    reasons = Counter(refusal.reason for sentence in sentences for refusal in sentence.rejected)
    print(f"\nRefused on the way to {len(sentences)} sentences: {dict(reasons.most_common())}")
    export(folder, stories)


def endings(options: argparse.Namespace) -> None:
    folder, starts = Path(options.folder), ENDINGS.read_text(encoding="utf-8").splitlines()[: options.seeds]
    folder.mkdir(parents=True, exist_ok=True)
    with Writer(options.model) as writer:
        stories = {
            condition: [
                writer.write(text, options.added, seed=seed, filtered=condition == "filtered")
                for seed, text in enumerate(starts, options.seed)
            ]
            for condition in CONDITIONS
        }
    for condition, own in stories.items():
        print(f"{condition}: {sum(bool(story.stopped) for story in own)} of {len(own)} stopped early")
    export(folder, stories, [CONTRADICTS])


def contradictions(options: argparse.Namespace) -> None:
    key = json.loads((Path(options.folder) / "key.json").read_text())
    labels = defaultdict(list)
    for sheet in options.sheets:
        with Path(sheet).open(encoding="utf-8-sig", newline="") as file:
            for row in csv.DictReader(file):
                labels[key[row["id"]][0]].append({"yes": 1, "no": 0}[row[CONTRADICTS].strip().lower()])
    ours, plain = (f"{sum(labels[condition])} of {len(labels[condition])}" for condition in CONDITIONS)
    figure("Stories that contradict themselves after a death, a loss or a breakage", ours, f"unfiltered {plain}")


def export(folder: Path, stories: dict[str, list[Continuation]], criteria: Sequence[str] = CRITERIA) -> None:
    """Each story starts with one of the shipped seeds, so no cell starts like a formula."""
    rows = [(condition, seed, story.story) for condition in stories for seed, story in enumerate(stories[condition])]
    random.Random(0).shuffle(rows)
    with (folder / "sheet.csv").open("w", encoding="utf-8", newline="") as file:
        blank = ([number, text, *[""] * len(criteria)] for number, (_, _, text) in enumerate(rows, 1))
        csv.writer(file).writerows([["id", "story", *criteria], *blank])
    (folder / "key.json").write_text(json.dumps({number: row[:2] for number, row in enumerate(rows, 1)}))


def score(options: argparse.Namespace) -> None:
    """Ratings are from 1 to 5. The interval is that of the mean difference between a seed's two stories."""
    key = json.loads((Path(options.folder) / "key.json").read_text())
    ratings: dict[tuple[str, str, int], list[int]] = defaultdict(list)
    for sheet in options.sheets:
        with Path(sheet).open(encoding="utf-8-sig", newline="") as file:
            for row in csv.DictReader(file):
                condition, seed = key[row["id"]]
                for criterion in CRITERIA:
                    ratings[criterion, condition, seed].append(int(row[criterion]))
    seeds = sorted({seed for _, seed in key.values()})
    print("| Criterion | Filtered | Unfiltered | Difference (95% interval) |\n|---|---|---|---|")
    for criterion in CRITERIA:
        ours, plain = ([mean(ratings[criterion, condition, seed]) for seed in seeds] for condition in CONDITIONS)
        gains = [one - other for one, other in zip(ours, plain, strict=True)]
        margin = 2.02 * stdev(gains) / len(gains) ** 0.5
        print(
            f"| {criterion.capitalize()} | {mean(ours):.2f} | {mean(plain):.2f} | {mean(gains):+.2f} ± {margin:.2f} |"
        )


def speed(options: argparse.Namespace) -> None:
    """At each sentence of some stories, both get the same prompt, sampling settings and limit of tokens.

    The plain call has the model as it is published, in float32. The times are the processor's, on one thread.
    """
    torch.set_num_threads(1)
    ours, plain, full = 0.0, 0.0, load_model(options.model)
    with Writer(options.model, chat=False) as writer:
        proposer = writer.proposer
        for seed, text in enumerate(SEEDS[:2]):
            story = writer.write(text, ADDED, seed=seed, filtered=False)
            proposer.forget()
            for count in range(ADDED):
                prompt = proposer.prompt("", [text, *(sentence.text for sentence in story.sentences[:count])])
                start = time.process_time()
                proposer.sample(prompt, CANDIDATES, "")
                middle = time.process_time()
                full.network.generate(
                    torch.tensor([prompt], device=full.network.device),
                    do_sample=True,
                    num_return_sequences=CANDIDATES,
                    max_new_tokens=MAX_TOKENS,
                    temperature=TEMPERATURE,
                    top_k=TOP_K,
                    top_p=TOP_P,
                )
                ours, plain = ours + middle - start, plain + time.process_time() - middle
    name = "GPT-2" if options.model == Settings.model else options.model
    peer = f"transformers' `generate` {plain / 2 / ADDED:.1f} s"
    figure(f"Ten candidates from {name}", f"{ours / 2 / ADDED:.2f} s, {plain / ours:.1f} times as fast", peer)
    compare_perplexity(proposer.model, full)


def compare_perplexity(ours: LanguageModel, full: LanguageModel) -> None:
    """The text is the start of a plot summary of each of the first stories of SQuALITY."""
    batches = [[full.encode(text)[:SUMMARY_TOKENS]] for text in list(dict(summaries()).values())[:SUMMARIES]]
    found, exact = perplexity(ours, batches), perplexity(full, batches)
    what = f"Its perplexity on {sum(map(predicted, batches)):,} tokens of plot summaries"
    figure(what, f"{found:.2f}, {found / exact - 1:+.2%}", f"in float32 {exact:.2f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    jobs = {job.__name__: job for job in (run, score, endings, contradictions, speed)}
    parser.add_argument("job", nargs="?", default="speed", choices=jobs)
    parser.add_argument("folder", nargs="?", default="out/writing")
    parser.add_argument("sheets", nargs="*")
    parser.add_argument("--model", default=Settings.model)
    parser.add_argument("--search", choices=["sample", "beam"], default="sample")
    parser.add_argument("--seeds", type=int, default=len(SEEDS), help="How many stories of each kind.")
    parser.add_argument("--seed", type=int, default=0, help="The random seed of the first.")
    parser.add_argument("--added", type=int, default=ADDED, help="How many sentences `endings` adds.")
    options = parser.parse_args()
    jobs[options.job](options)


if __name__ == "__main__":
    main()
