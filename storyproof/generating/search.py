"""The search for a story type's candidates in the graph, and the sampling of a counterpart for each."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from operator import itemgetter

from axioms.story_type import StoryType
from kb import Graph
from kb.neighbourhood import Neighbourhood
from reasoner.cache import code_of, remembered
from reasoner.facts import atom, unquote
from reasoner.program import Program
from reasoner.tables import Tables, tabulate
from storyproof.generating.data_set import Count
from storyproof.knowledge import Knowledge

Labels = tuple[str, ...]
_TO_COMPARE = ("to_compare", 2)
_DRAWS = 30


@dataclass(frozen=True)
class Candidates:
    """Each pair is a story that should be answered yes and one that should be answered no. Their order is random."""

    story_type: StoryType
    pairs: list[tuple[Labels, Labels]]
    funnel: tuple[Count, ...]


def search(knowledge: Knowledge, task: tuple[str, int]) -> Candidates:
    name, seed = task
    story_type = knowledge.library.story_types[name]
    stages = [stage.table.signature for stage in story_type.stages]
    listed = list(dict.fromkeys([stages[-1], *(table.signature for table in story_type.avoid)]))
    rules = knowledge.library.searching(name).needed_for([*stages, *listed, _TO_COMPARE])
    graph = knowledge.graph

    def tabulated() -> Tables:
        facts = [fact.atom for fact in Neighbourhood(knowledge.edges, {*rules.signatures, *listed}).everything()]
        return tabulate(rules, [*facts, *_comparisons(rules, facts, graph)], listed, stages)

    key = graph.index.name, graph.digest, rules.rules, rules.facts, listed, stages
    tables = remembered(key, code_of("kb", "reasoner", "storyproof/generating"), tabulated)
    rows = {signature: [tuple(map(_label, row)) for row in found] for signature, found in tables.rows.items()}
    avoided = [set(rows[table.signature]) for table in story_type.avoid]
    pairs = list(_pairs(story_type, rows[stages[-1]], avoided, random.Random(f"{seed} {name}")))
    funnel = [
        Count(stage.description, tables.counts[stage.table.signature], stage.paper) for stage in story_type.stages
    ]
    return Candidates(story_type, pairs, (*funnel, Count("with a sampled negative", len(pairs))))


@lru_cache(1 << 15)
def _label(term: str) -> str:
    return unquote(term) if term[0] == '"' else term


def _comparisons(rules: Program, facts: Sequence[str], graph: Graph) -> Iterator[str]:
    """Measurements of the pairs of labels that the rules ask about. Jaccard's index is over their characters."""
    if not any(_TO_COMPARE in rule.defines for rule in rules.rules):
        return
    from rapidfuzz.distance import Levenshtein

    for row in tabulate(rules.needed_for([_TO_COMPARE]), facts, [_TO_COMPARE]).rows[_TO_COMPARE]:
        label, other = map(_label, row)
        jaccard = 100 * len(set(label) & set(other)) // max(1, len(set(label) | set(other)))
        yield atom("likeness", label, other, round(100 * Levenshtein.normalized_similarity(label, other)), jaccard)
        first, second = graph.concept(label), graph.concept(other)
        if first and second and first.senses & second.senses:
            yield atom("shares_sense", label, other)


def _pairs(
    story_type: StoryType, stories: list[Labels], avoided: list[set[Labels]], chance: random.Random
) -> Iterator[tuple[Labels, Labels]]:
    """Values are drawn as often as they occur in the other stories, so a word alone says little about the answer."""
    slots = story_type.slots
    chance.shuffle(stories)
    if shuffled := [slots.index(slot) for slot in story_type.shuffle]:
        moves = (dict(zip(shuffled, chance.sample(shuffled, len(shuffled)), strict=True)) for _ in stories)
        stories = [tuple(s[move.get(at, at)] for at in range(len(s))) for s, move in zip(stories, moves, strict=True)]
    swap = slots.index(story_type.swap)
    tests = [
        (itemgetter(*map(slots.index, table.slots)), rows if len(table.slots) > 1 else {row[0] for row in rows})
        for table, rows in zip(story_type.avoid, avoided, strict=True)
    ]
    pool = [story[swap] for story in stories]
    distinct = list(dict.fromkeys(pool))
    taken = set(stories)

    def values() -> Iterator[str]:
        for _ in range(_DRAWS):
            yield chance.choice(pool)
        yield from chance.sample(distinct, len(distinct))

    for story in stories:
        for value in values():
            other = (*story[:swap], value, *story[swap + 1 :])
            if value not in story and other not in taken and not any(key(other) in rows for key, rows in tests):
                taken.add(other)
                yield story, other
                break
