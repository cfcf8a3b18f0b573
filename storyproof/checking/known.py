"""What a timeline knows, with how long the rules rely on each fact, and the facts that matter now."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from reasoner.atoms import spelt
from reasoner.conclusions import Conclusions
from reasoner.facts import Fact
from storyproof.checking.observing import observed
from storyproof.checking.restating import restated
from storyproof.timeline.results import Fluent
from storyproof.timeline.timeline import Interval, Timeline
from storyproof.timeline.world import Solving, World

_FAR = 1 << 30  # Later than any clause or sentence.
_USUAL = 'with_some("hair")'  # Kept only to be held against "bald".
_WORD = re.compile(r"[^\W\d]+")


@dataclass(frozen=True)
class Known:
    """A `lasting` fact holds until something changes it. One that has `lapsed` is only the last that is known."""

    fluent: Fluent
    interval: Interval
    lasting: bool
    lapsed: bool

    @property
    def text(self) -> str:
        return ("" if self.lapsed else restated(self.interval.aspect, self.interval.value)) or self.fluent.text

    @property
    def names(self) -> list[str]:
        """The things that it speaks of, with the one that it is about first."""
        return list(self.interval.start.atom.strings())


def known(world: World, timeline: Timeline) -> Solving[list[Known]]:
    """The state, with what the rules say of each fact now and of the same fact much later."""
    fluents, lapsed = yield from _state(world, timeline)
    intervals = {spelt(interval.aspect): interval for interval in timeline.intervals()}
    fluents = [each for each in fluents if each.value != _USUAL]
    kept = yield from _lasting(world, timeline, [intervals[each.fluent] for each in fluents])
    return [Known(each, intervals[each.fluent], each.fluent in kept, each.fluent in lapsed) for each in fluents]


def holding(timeline: Timeline, intervals: Sequence[Interval]) -> Timeline:
    """A timeline with the same things, in which just these intervals are open."""
    made = Timeline(things=timeline.things, thing_facts=timeline.thing_facts)
    made.apply([interval.start for interval in intervals])
    return made


def _lasting(world: World, timeline: Timeline, intervals: Sequence[Interval]) -> Solving[set[str]]:
    """The aspects that the rules would still rely on many scenes later, if nothing happened to them."""
    gaps = tuple(Fact(f"time_passes({time})", "the timeline") for time in (_FAR, _FAR + 1))
    fluents, lapsed = yield from _state(world, replace(holding(timeline, intervals), gaps=gaps, sentence=_FAR))
    return {each.fluent for each in fluents} - lapsed


def _state(world: World, timeline: Timeline) -> Solving[tuple[Sequence[Fluent], set[str]]]:
    """The state, and its aspects that have lapsed."""
    solved: list[Conclusions] = []
    fluents = yield from observed(world.state(timeline), solved.append)
    return fluents, {spelt(atom.arguments[0]) for atom in solved[-1].atoms if atom.name == "lapsed" and atom.arguments}


def reminder(facts: Sequence[Known], at_hand: Collection[str], about: str, size: int) -> str:
    """Whole facts, one a line, the most pressing first, in at most `size` characters.

    The things that the text `about` names are at hand too. Of what has lapsed, only what is at hand is worth telling.
    """
    words = set(_WORD.findall(about.casefold()))
    asked = {name for fact in facts for name in fact.names if not words.isdisjoint(_WORD.findall(name.casefold()))}
    near = asked.union(at_hand)

    def rank(fact: Known) -> tuple[bool, ...]:
        here, dead = not near.isdisjoint(fact.names), fact.fluent.value == "dead"
        return fact.lapsed, not (dead or here), not fact.lasting, asked.isdisjoint(fact.names), not here, not dead

    mattering = [fact for fact in reversed(facts) if not fact.lapsed or not near.isdisjoint(fact.names[:1])]
    lines, room = [], size + 1
    for text in dict.fromkeys(fact.text for fact in sorted(mattering, key=rank)):
        if len(text) < room:
            lines.append(text)
            room -= len(text) + 1
    return "\n".join(lines)
