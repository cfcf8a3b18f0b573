"""Who is in a story: each named creature's names, sentences and lasting facts. The timeline must have kept its past."""

import re
from collections import defaultdict
from collections.abc import Sequence

from reasoner.atoms import Atom, spelt
from storyproof.checking.known import holding, known
from storyproof.checking.restating import restated
from storyproof.checking.results import Character, LastingFact
from storyproof.checking.verdicts import Checked
from storyproof.timeline.timeline import Interval, Timeline
from storyproof.timeline.world import Solving, World


def is_character(timeline: Timeline, name: str) -> bool:
    return name[:1].isupper() and Atom.of("kind", Atom("animate"), name) in timeline.things.get(name, ())


def lasting_intervals(world: World, timeline: Timeline) -> Solving[list[Interval]]:
    """Each value that a lasting aspect has had, in turn. The rules say which aspects those are."""
    found = {each.start: each for entry in timeline.entries() for each in entry.intervals}
    intervals = sorted(found.values(), key=lambda interval: interval.start.step.time)
    firsts = holding(timeline, list({each.aspect: each for each in reversed(intervals)}.values()))
    kept = {fact.interval.aspect for fact in (yield from known(world, firsts)) if fact.lasting}
    return [interval for interval in intervals if interval.aspect in kept]


def worded(world: World, checked: Checked, intervals: Sequence[Interval]) -> list[LastingFact]:
    statement = world.worded_for(checked.story.timeline).wording.statement
    return [
        LastingFact(
            restated(each.aspect, each.value)
            or str(statement(f"before({spelt(each.aspect)},{spelt(each.value)},end)")),
            checked.citations[each.start.step.sentence],
        )
        for each in intervals
    ]


def characters(world: World, checked: Checked, intervals: Sequence[Interval]) -> tuple[Character, ...]:
    """Those who are in the most sentences come first. An ordinary word that has once had a capital is no name."""
    timeline = checked.story.timeline
    sentences: dict[str, list[int]] = defaultdict(list)
    names: dict[str, list[str]] = defaultdict(list)
    facts: dict[str, list[LastingFact]] = defaultdict(list)
    for sentence in (entry.sentence for entry in timeline.entries()):
        index = checked.citations[sentence.number].index
        for name in sorted(name for name in sentence.names if is_character(timeline, name)):
            sentences[name] += [] if index is None else [index]
        for alias, name in (map(str, atom.arguments) for atom in sentence.notes if atom.name == "alias"):
            names[name] += [alias] * alias[:1].isupper()
    for interval, fact in zip(intervals, worded(world, checked, intervals), strict=True):
        for name in dict.fromkeys(interval.start.atom.strings()):
            facts[name].append(fact)
    common = {word for each in checked.sentences for word in re.findall(r"\w+", each.text) if word.islower()}
    found = (
        Character(name, tuple(alias for alias in names[name] if alias not in sentences), tuple(own), tuple(facts[name]))
        for name, own in sentences.items()
        if facts[name] or len(own) > (name.lower() in common)
    )
    return tuple(sorted(found, key=lambda character: -len(character.sentences)))
