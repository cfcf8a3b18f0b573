"""Class and role accuracy on PropBank's example sentences, beside most-frequent-class baselines.

    STORYPROOF_DATA=... python benchmarks/propbank.py [--parses FILE]

A class is right if its top-level class is among those linked to the example's roleset. A gold role is right if it is
given to an argument whose head lies in the gold span, whichever class was chosen. A clause with no match counts as
wrong. The rolesets are halved by a hash: the chooser's costs were set on the development half alone.
"""

import argparse
import gzip
import json
import os
import sys
import tarfile
import tempfile
import zlib
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from figures import figure

from kb.language import load_wordnet
from storyproof.reading.grammar import Grammar
from storyproof.reading.mentions import MentionReader
from storyproof.reading.nouns import Nouns
from storyproof.reading.parser import Parser
from verbnet.clause import Argument, Clause
from verbnet.frames import FrameChooser
from verbnet.lexicon import Lexicon, VerbClass, role_name
from verbnet.loading import load_lexicon
from verbnet.senses import Senses

Answer = tuple[VerbClass, Mapping[str, Argument]] | None


@dataclass(frozen=True)
class Example:
    """Each of `roles` is a span's first and last word, and the roles that it has in the gold classes."""

    half: str
    clause: Clause
    classes: frozenset[str]
    roles: tuple[tuple[int, int, frozenset[str]], ...]


def read_lexicon(archive: Path) -> Lexicon:
    with tempfile.TemporaryDirectory() as folder, tarfile.open(archive) as files:
        files.extractall(folder, filter="data")
        return load_lexicon(Path(folder) / "verbnet3.4")


def parse(rows: list[Any], saved: Path | None) -> list[Any]:
    from spacy.tokens import Doc, DocBin

    parser = Parser().pipeline
    if saved and saved.exists():
        return list(DocBin().from_disk(saved).get_docs(parser.vocab))
    docs = list(parser.pipe(Doc(parser.vocab, row["text"].split()) for row in rows))
    if saved:
        DocBin(docs=docs).to_disk(saved)
    return docs


def examples(rows: list[Any], docs: list[Any], grammar: Grammar, lexicon: Lexicon) -> Iterator[Example]:
    """Those whose predicate is tagged as a verb, and is linked to a class that VerbNet 3.4 has."""
    for row, doc in zip(rows, docs, strict=True):
        places = [int(place) for place in row["relloc"].split() if place.isdigit() and int(place) < len(doc)]
        verbs = [doc[place] for place in places if doc[place].pos_ in ("VERB", "AUX")]
        classes = frozenset(lexicon.classes[name].top for name in row["vn_classes"] if name in lexicon.classes)
        if not verbs or not classes:
            continue
        roles = tuple(
            (int(each["start"]), int(each["end"]), frozenset(map(role_name, each["vn_roles"].values())))
            for each in row["args"]
            if each["vn_roles"] and each["start"].isdigit() and each["end"].isdigit() and each["pb"].startswith("ARG")
        )
        half = "held out" if zlib.crc32(row["roleset"].encode()) % 2 else "development"
        yield Example(half, grammar.clause(verbs[-1]), classes, roles)


class Baselines:
    def __init__(self, lexicon: Lexicon, senses: Senses, seen: list[Example]) -> None:
        self._lexicon = lexicon
        self._senses = senses
        self._counts: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
        for example in seen:
            self._counts[example.half, self.verb(example.clause)].update(example.classes)

    def verb(self, clause: Clause) -> str:
        phrasal = f"{clause.verb} {clause.particle}"
        return phrasal if self._lexicon.classes_of(phrasal) else clause.verb

    def by_wordnet(self, example: Example) -> Answer:
        """The class whose listed senses WordNet has counted most often, with its first frame filled in order."""
        return self._most_frequent(example.clause, Counter())

    def by_other_half(self, example: Example) -> Answer:
        """The verb's most frequent class in the other half, with WordNet's counts to break ties."""
        other = "development" if example.half == "held out" else "held out"
        return self._most_frequent(example.clause, self._counts[other, self.verb(example.clause)])

    def _most_frequent(self, clause: Clause, counts: Counter[str]) -> Answer:
        verb = self.verb(clause)

        def frequency(each: VerbClass) -> tuple[int, float]:
            keys = {key for member in each.members if member.verb == verb for key in member.senses}
            return counts[each.top], sum(sense.weight for sense in self._senses.of(verb) if sense.key in keys)

        best = max(self._lexicon.classes_of(verb), key=frequency, default=None)
        if best is None:
            return None
        roles = [part.value for part in best.frames[0].parts if part.tag == "NP"]
        skipped = 0 if clause.mentions("subject") else 1
        return best, dict(zip(roles[skipped:], clause.arguments, strict=False))


def right_roles(example: Example, answer: Answer) -> int:
    def lies_in(argument: Argument, first: int, last: int) -> bool:
        heads = [mention.index for mention in argument.mentions] or [sum(argument.span) // 2]
        return any(first <= head <= last for head in heads)

    given = answer[1] if answer else {}
    return sum(
        any(role in given and lies_in(given[role], first, last) for role in roles)
        for first, last, roles in example.roles
    )


def scores(part: list[Example], several: list[bool], answer: Callable[[Example], Answer]) -> str:
    answers = list(map(answer, part))
    right = [found is not None and found[0].top in each.classes for each, found in zip(part, answers, strict=True)]
    hard = [hit for hit, ambiguous in zip(right, several, strict=True) if ambiguous]
    roles = sum(map(right_roles, part, answers)) / sum(len(example.roles) for example in part)
    return f"class {sum(right) / len(right):.1%} ({sum(hard) / len(hard):.1%} of verbs in several), roles {roles:.1%}"


def main() -> None:
    options = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    options.add_argument("--parses", type=Path, help="a file in which to keep spaCy's parses between runs")
    saved = options.parse_args().parses
    if not os.environ.get("STORYPROOF_DATA"):
        sys.exit("Set STORYPROOF_DATA to the folder of real data.")
    folder = Path(os.environ["STORYPROOF_DATA"]) / "verbnet"
    with gzip.open(folder / "propbank-examples.jsonl.gz", "rt", encoding="utf-8") as lines:
        rows = list(map(json.loads, lines))
    lexicon = read_lexicon(folder / "verbnet3.4.tar.gz")
    nouns = Nouns(load_wordnet())
    found = list(examples(rows, parse(rows, saved), Grammar(MentionReader(nouns)), lexicon))
    chooser = FrameChooser(lexicon, nouns)
    baselines = Baselines(lexicon, Senses(lexicon, nouns.wordnet), found)

    def chosen(example: Example) -> Answer:
        match = chooser.choose(example.clause)
        return (match.verb_class, match.roles) if match else None

    part = [example for example in found if example.half == "held out"]
    several = [len({each.top for each in lexicon.classes_of(baselines.verb(one.clause))}) > 1 for one in part]
    ours, by_wordnet, by_half = (
        scores(part, several, f) for f in (chosen, baselines.by_wordnet, baselines.by_other_half)
    )
    peers = f"commonest class by WordNet: {by_wordnet}; by the other half: {by_half}"
    figure(f"PropBank, the {len(part):,} examples held out", ours, peers)


if __name__ == "__main__":
    main()
