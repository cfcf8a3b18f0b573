"""The random choices of how a plot is worded, which are drawn before it is told."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import TypeVar

from reasoner.atoms import Atom
from storyproof.datasets.plots.plot import Plot

_TIMED, _EVENTS_TO_A_TIME, _TIME_AFTER = 3, 40, 0.6
_TIMES = [
    f"at {time}"
    for time in ("ten o'clock", "half past ten", "eleven o'clock", "noon", "half past twelve", "two o'clock")
]
"""Every story has the same times, so that none is known for the answer just by being named."""
Draw = tuple[float, float, float]
Option = TypeVar("Option")


@dataclass(frozen=True)
class Style:
    """The choices of wording, which a plot shares with its twin so that their texts differ as little as they do."""

    opening: float
    draws: Sequence[Draw]
    times: Mapping[int, str]
    ending: tuple[Atom, float] | None

    @classmethod
    def drawn(cls, plots: Sequence[Plot], chance: Random) -> "Style":
        """Times go on the events that answer the question, and on others of their sort."""
        random, timed, others = chance.random, set[int](), set[int]()
        for plot in plots:
            others.update(dated := [at for at, event in enumerate(plot.events) if "dated" in event.marks])
            timed.update([at for at in dated if "restarts" in plot.events[at].marks][-1:])
        most = min(_TIMED + len(plots[0].events) // _EVENTS_TO_A_TIME, len(_TIMES), len(others))
        spare, last = chance.sample(sorted(others - timed), len(others - timed)), max(timed, default=0)
        if random() < _TIME_AFTER:
            spare.sort(key=lambda at: at < last)
        timed.update(spare[: most - len(timed)])
        draws = [(random(), random(), random()) for _ in plots[0].events]
        endings = frozenset.intersection(*(plot.endings for plot in plots))
        ending = (max(endings, key=lambda each: (each[0], str(each[1])))[1], random()) if endings else None
        return cls(random(), draws, dict(zip(sorted(timed), _TIMES, strict=False)), ending)


def freshest(options: Sequence[Option], used: Counter[int], draw: float) -> Option:
    """One of those that have been used least, which is then counted."""
    least = min(used[id(each)] for each in options)
    fresh = [each for each in options if used[id(each)] == least]
    chosen = fresh[int(draw * len(fresh))]
    used[id(chosen)] += 1
    return chosen
