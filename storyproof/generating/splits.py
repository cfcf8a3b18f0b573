"""Which pairs are used, and in which split: all the stories that turn on one concept go together."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from storyproof.generating.search import Candidates
from storyproof.generating.shard import Shard

SHARES = {"train": 8, "validation": 1, "test": 1}
_PAIRS_IN_A_SHARD = 50


def limited(found: Sequence[Candidates], rows: int) -> list[Candidates]:
    """As even a share of the rows for each type as its candidates allow."""
    left, kept = rows // 2, {}
    for done, candidates in enumerate(sorted(found, key=lambda candidates: len(candidates.pairs))):
        share = kept[candidates.story_type.name] = min(len(candidates.pairs), left // (len(found) - done))
        left -= share
    return [replace(candidates, pairs=candidates.pairs[: kept[candidates.story_type.name]]) for candidates in found]


def shards(found: Sequence[Candidates]) -> Iterator[Shard]:
    split_of: dict[str, str] = {}
    for candidates in found:
        story_type = candidates.story_type
        at = story_type.slots.index(story_type.concept)
        _assign(Counter(story[at] for story, _ in candidates.pairs), split_of)
        by_split = defaultdict(list)
        for pair in candidates.pairs:
            by_split[split_of[pair[0][at]]].append(pair)
        for split in SHARES:
            for start in range(0, len(by_split[split]), _PAIRS_IN_A_SHARD):
                yield Shard(story_type.name, split, by_split[split][start : start + _PAIRS_IN_A_SHARD])


def _assign(sizes: Counter[str], split_of: dict[str, str]) -> None:
    """The largest concepts first, each to the split that is then the least full. Earlier types' choices stand."""
    filled = Counter[str]()
    for concept in sizes.keys() & split_of.keys():
        filled[split_of[concept]] += sizes[concept]
    for concept, size in sizes.most_common():
        if concept not in split_of:
            fullness = {split: (filled[split] + size) / share for split, share in SHARES.items()}
            split_of[concept] = min(fullness, key=fullness.__getitem__)
            filled[split_of[concept]] += size
