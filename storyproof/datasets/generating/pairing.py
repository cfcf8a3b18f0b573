"""Pairs of stories, drawn by a seed from the tables that the solver found. The solver labels them afterwards."""

import random
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from operator import itemgetter
from typing import NamedTuple

from axioms.story_type import Plot, StoryType
from reasoner.syntax import Signature
from storyproof.datasets.generating.tables import Labels
from storyproof.datasets.splits import DRAWS, split_of

Rows = Mapping[Signature, Sequence[Labels]]
CAST = "\0"
"""Starts the label of a character who has no name yet."""
_SWAPS, _TRIES = 30, 4


class StoryPair(NamedTuple):
    """A story that should be answered yes, one that should be answered no, and the concept that each turns on.

    `spread` has the meanings of which no one may fill too much of the type. `split` is "" until one is chosen.
    """

    plot: int
    yes: Labels
    no: Labels
    concepts: tuple[str, str]
    spread: tuple[str, ...] = ()
    split: str = ""


def swapped(story_type: StoryType, rows: Rows, chance: random.Random) -> Iterator[StoryPair]:
    """Yield pairs whose two stories differ in the value of one slot.

    Values are drawn as often as they occur in the other stories, so a word alone says little about the answer.
    """
    [plot] = story_type.plots
    slots, stories = plot.slots, list(rows[story_type.stages[-1].table.signature])
    chance.shuffle(stories)
    if plot.shuffles:
        stories = [itemgetter(*slots)(_shuffled(dict(zip(slots, s, strict=True)), plot, chance)) for s in stories]
    swap, concept = slots.index(plot.swap), slots.index(plot.concept[0])
    tests = [(itemgetter(*map(slots.index, table.slots)), _as_set(rows[table.signature])) for table in plot.avoid]
    pool = [story[swap] for story in stories]
    distinct = list(dict.fromkeys(pool))
    taken = set(stories)

    def values() -> Iterator[str]:
        for _ in range(_SWAPS):
            yield chance.choice(pool)
        yield from chance.sample(distinct, len(distinct))

    for story in stories:
        for value in values():
            other = (*story[:swap], value, *story[swap + 1 :])
            if value not in story and other not in taken and not any(key(other) in found for key, found in tests):
                taken.add(other)
                yield StoryPair(0, story, other, (story[concept], story[concept]))
                break


def flipped(
    story_type: StoryType, rows: Rows, meanings: Mapping[str, str], seed: int, few: bool
) -> Iterator[StoryPair]:
    """Yield pairs for the plots that declare a `flip`.

    No two rows tell the same events about the same meanings. The concepts of a pair are from one split.

    With `few` concepts, three splits would leave too few to pair, so all go to `train`.
    """
    chance = random.Random(f"{seed} {story_type.name}")
    stage = story_type.stages[-1].table
    splits = _Splits(lambda label: "train" if few else split_of(meanings.get(label, label), seed))
    drawers = [_PairSampler(number, story_type, rows, meanings, splits) for number in range(len(story_type.plots))]
    starts = [dict(zip(stage.slots, row, strict=True)) for row in rows[stage.signature]]
    ways = [(start, able) for start in starts if (able := [drawer for drawer in drawers if drawer.can_start(start)])]
    told: set[object] = set()
    for _ in range(story_type.times):
        for start, able in chance.sample(ways, len(ways)):
            drawer = chance.choice(able)
            for _ in range(_TRIES):
                if (values := drawer.draw(start, chance)) and told.isdisjoint(keys := drawer.keys(values)):
                    if few or chance.random() < DRAWS[splits[values[drawer.plot.concept[0]]]]:
                        told.update(keys)
                        yield drawer.pair(values, chance)
                    break


class _Splits(dict[str, str]):
    """A map from each label to its split, which is chosen when it is first asked for."""

    def __init__(self, choose: Callable[[str], str]) -> None:
        self._choose = choose

    def __missing__(self, label: str) -> str:
        return self.setdefault(label, self._choose(label))


class _PairSampler:
    """A sampler of one plot's pairs, which joins the rows of the plot's tables."""

    def __init__(
        self, number: int, story_type: StoryType, rows: Rows, meanings: Mapping[str, str], splits: _Splits
    ) -> None:
        self.plot = plot = story_type.plots[number]
        self._number, self._meanings, self._splits = number, meanings, splits
        self._events = tuple(atom for sentence in plot.sentences[:-1] for atom in map(str, sentence.says))
        self._tests = [(itemgetter(*table.slots), _as_set(rows[table.signature])) for table in plot.avoid]
        self._joins: list[tuple[tuple[str, ...], list[str], list[str], dict[Labels, list[Labels]]]] = []
        filled = set(story_type.stages[-1].table.slots)
        for table in plot.draws:
            # A row must agree with the slots that are filled, and its concept be in the split of the other.
            known = [slot for slot in table.slots if slot in filled]
            rivals = [slot for slot in plot.concept if slot in filled][:1]
            new = [slot for slot in plot.concept if slot in table.slots and slot not in filled][: len(rivals)]
            index = defaultdict(list)
            for row in rows[table.signature]:
                values = dict(zip(table.slots, row, strict=True))
                index[*(values[slot] for slot in known), *(splits[values[slot]] for slot in new)].append(row)
            self._joins.append((table.slots, known, rivals[: len(new)], dict(index)))
            filled.update(table.slots)

    def can_start(self, start: Mapping[str, str]) -> bool:
        """Tell whether each table that needs no earlier draw has a row."""
        direct = (join for join in self._joins if start.keys() >= {*join[1], *join[2]})
        return all(self._key(start, known, rivals) in index for _, known, rivals, index in direct)

    def draw(self, start: Mapping[str, str], chance: random.Random) -> dict[str, str] | None:
        values = dict(start)
        for slots, known, rivals, index in self._joins:
            if not (options := index.get(self._key(values, known, rivals))):
                return None
            values.update(zip(slots, chance.choice(options), strict=True))
        spoken = [self._meanings.get(label, label) for slot, label in values.items() if slot in self.plot.slots]
        if len(set(spoken)) < len(spoken) or any(key(values) in found for key, found in self._tests):
            return None
        return values if len({self._splits[values[slot]] for slot in self.plot.concept}) == 1 else None

    def keys(self, values: Mapping[str, str]) -> list[object]:
        """Return the keys of the two stories, unchanged by other names, wordings, orders or questions."""
        meant = {slot: self._meanings.get(label, label) for slot, label in values.items()}
        spoken = frozenset(meant[slot] for slot in self.plot.slots if slot in meant)
        keys: list[object] = [(self._events, spoken, meant.get(side)) for side in self.plot.flip[1:]]
        if (foil := self.plot.flip[-1]) in meant and foil not in self.plot.slots:
            keys.append((self._events, spoken | {meant[foil]}))  # A foil and a bystander may change places.
        return keys

    def pair(self, values: dict[str, str], chance: random.Random) -> StoryPair:
        plot = self.plot
        concepts = values[plot.concept[0]], values[plot.concept[-1]]
        spread = tuple(dict.fromkeys(self._meanings.get(values[slot], values[slot]) for slot in plot.spread))
        values |= {slot: CAST + slot for slot in plot.cast}
        values |= {new: values[old] for new, old in plot.copies}
        slot, *sides = plot.flip
        shuffled = _shuffled(values, plot, chance)
        yes, no = (tuple(values[side] if each == slot else shuffled[each] for each in plot.slots) for side in sides)
        return StoryPair(self._number, yes, no, concepts, spread, self._splits[concepts[0]])

    def _key(self, values: Mapping[str, str], known: list[str], rivals: list[str]) -> Labels:
        return *[values[slot] for slot in known], *[self._splits[values[slot]] for slot in rivals]


def _shuffled(values: Mapping[str, str], plot: Plot, chance: random.Random) -> dict[str, str]:
    moved = dict(values)
    for groups in plot.shuffles:
        order = chance.sample(groups, len(groups))
        moved |= {
            new: moved[old] for to, of in zip(groups, order, strict=True) for new, old in zip(to, of, strict=True)
        }
    return moved


def _as_set(rows: Sequence[Labels]) -> set[object]:
    """Return the rows as a set, in the form that `itemgetter` gives: a single value is not wrapped in a tuple."""
    return {row if len(row) > 1 else row[0] for row in rows}
