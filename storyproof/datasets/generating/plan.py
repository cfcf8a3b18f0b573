"""Which pairs are used, and the shards that they are solved in. The plan is a function of the options and the seed."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from storyproof.datasets.generating.options import Options
from storyproof.datasets.generating.search import Candidates, evenly
from storyproof.datasets.generating.shard import Shard
from storyproof.datasets.splits import SHARES, assign

_PAIRS_IN_A_SHARD = 50


def limited(found: Sequence[Candidates], rows: int) -> list[Candidates]:
    """Cut the candidates down to `rows` rows, shared among the types as evenly as their candidates allow."""
    left, kept = rows // 2, {}
    for done, candidates in enumerate(sorted(found, key=lambda candidates: len(candidates.pairs))):
        share = min(len(candidates.pairs), left // (len(found) - done))
        even = evenly(candidates.pairs, share)
        kept[candidates.key] = even if len(even) == share else candidates.pairs[:share]
        left -= share
    return [replace(candidates, pairs=kept[candidates.key]) for candidates in found]


def shards(found: Sequence[Candidates], options: Options) -> Iterator[Shard]:
    chosen = {concept: pair.split for each in found for pair in each.pairs if pair.split for concept in pair.concepts}
    index = 0
    for candidates in found:
        assign(Counter(pair.concepts[0] for pair in candidates.pairs), chosen)
        by_split = defaultdict(list)
        for pair in candidates.pairs:
            by_split[chosen[pair.concepts[0]]].append(pair)
        for split in SHARES:
            for start in range(0, len(by_split[split]), _PAIRS_IN_A_SHARD):
                yield Shard(index, options, candidates.key, split, by_split[split][start : start + _PAIRS_IN_A_SHARD])
                index += 1
