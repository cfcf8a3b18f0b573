"""The candidates of one story type: the solver finds its tables in the graph, and the seed draws pairs from them."""

import random
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice

from storyproof.datasets.generating.data_set import Count
from storyproof.datasets.generating.options import Options
from storyproof.datasets.generating.pairing import StoryPair, flipped, swapped
from storyproof.datasets.generating.tables import meanings, type_tables
from storyproof.explaining.knowledge import Knowledge, decide
from storyproof.explaining.steps import depth_of

MOST = 0.048
"""The share of a type's pairs that one item or goal may fill. The promise is 5%, and the solver may yet drop a few."""
_TRIED, _LEAST_DRAWN, _FEW = 20, 200, 200
SAMPLED = "with a sampled negative"
_UNEVEN = "too few concepts to even out"


@dataclass(frozen=True)
class Candidates:
    """The candidate pairs of one story type.

    The pairs are in random order. `depths` are the ranges that its pairs were seen to span, if one was asked for.

    The `funnel` starts with a line for each of the `stages`.
    """

    key: str
    name: str
    paper: int | None
    pairs: list[StoryPair]
    funnel: tuple[Count, ...]
    stages: int
    depths: tuple[tuple[int, int], ...]


def search(knowledge: Knowledge, task: tuple[str, Options]) -> Candidates:
    key, options = task
    story_type = knowledge.library.story_types[key]
    rows, counts = type_tables(knowledge, key)
    funnel = [Count(stage.description, counts[stage.table.signature], stage.paper) for stage in story_type.stages]
    if story_type.plots[0].swap:
        drawn = list(swapped(story_type, rows, random.Random(f"{options.seed} {story_type.name}")))
        pairs, sifted, depths = _sift(knowledge, key, options, drawn)
        funnel.append(Count(SAMPLED, len(drawn)))
    else:
        source = flipped(story_type, rows, meanings(knowledge), options.seed, knowledge.graph.summary().concepts < _FEW)
        drawn, size = [], options.limit and max(options.limit, _LEAST_DRAWN)
        while True:  # With a limit, only until there are enough.
            drawn += islice(source, size and size - len(drawn))
            pairs, sifted, depths = _sift(knowledge, key, options, drawn)
            enough = 2 * len(pairs) >= (options.limit or 0) and all(count.stage != _UNEVEN for count in sifted)
            if not size or len(drawn) < size or enough:
                break
            size *= 4
        funnel.append(Count("distinct pairs drawn", len(drawn)))
    return Candidates(key, story_type.name, story_type.paper, pairs, (*funnel, *sifted), len(funnel) - 1, depths)


def _sift(
    knowledge: Knowledge, key: str, options: Options, pairs: list[StoryPair]
) -> tuple[list[StoryPair], list[Count], tuple[tuple[int, int], ...]]:
    """Return the pairs of the right depth, evened out, with their lines of the funnel and the depths that were seen."""
    plots = knowledge.library.story_types[key].plots
    funnel, depths = [], set[tuple[int, int]]()
    if options.depth:
        by_plot = [_depths(knowledge, key, number, pairs) for number in range(len(plots))]
        fitting = [any(all(map(options.allows, both)) for both in found) for found in by_plot]
        pairs = [pair for pair in pairs if fitting[pair.plot]]
        depths = {(min(both), max(both)) for found in by_plot for both in found}
        funnel.append(Count("with proofs of that depth", len(pairs)))
    if any(plot.spread for plot in plots):
        uses = Counter(meaning for pair in pairs for meaning in pair.spread)
        rare_first = sorted(pairs, key=lambda pair: max(map(uses.__getitem__, pair.spread), default=0))
        if kept := set(evenly(rare_first, len(pairs))):
            pairs = [pair for pair in pairs if pair in kept]
        funnel.append(Count("with no item or goal in over 5%" if kept else _UNEVEN, len(pairs)))
    return pairs, funnel, tuple(sorted(depths))


def evenly(pairs: list[StoryPair], wanted: int) -> list[StoryPair]:
    """Return up to `wanted` pairs, with no meaning in too many of them, or none if there are too few meanings."""
    size = min(wanted, len(pairs))
    while size * MOST >= 1:
        kept = _capped(pairs, size, int(size * MOST))
        if len(kept) == size:
            return kept
        size = len(kept)
    return []


def _capped(pairs: Sequence[StoryPair], size: int, most: int) -> list[StoryPair]:
    kept: list[StoryPair] = []
    uses = Counter[str]()
    full: set[str] = set()
    for pair in pairs:
        if len(kept) == size:
            break
        if full.isdisjoint(pair.spread):
            kept.append(pair)
            for meaning in pair.spread:
                uses[meaning] += 1
                if uses[meaning] == most:
                    full.add(meaning)
    return kept


def _depths(knowledge: Knowledge, key: str, number: int, pairs: Sequence[StoryPair]) -> set[tuple[int, int]]:
    """Return the depths of the two proofs in a plot's first pairs."""
    judge, plot = knowledge.judge(key), knowledge.library.story_types[key].plots[number]
    stories = [
        labels for pair in [pair for pair in pairs if pair.plot == number][:_TRIED] for labels in (pair.yes, pair.no)
    ]
    verdicts = decide(judge.solver, [judge.facts(plot, labels) for labels in stories]) if stories else []
    depths = [depth_of(verdict.proof) for verdict in verdicts]
    return set(zip(depths[::2], depths[1::2], strict=True))
