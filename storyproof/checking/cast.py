"""Who is in a story: each named creature's names, sentences and lasting facts. The timeline must have kept its past."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from reasoner.atoms import Atom, spelt
from storyproof.checking.known import holding, known
from storyproof.checking.restating import restated
from storyproof.checking.results import Character, LastingFact
from storyproof.checking.verdicts import Checked
from storyproof.reading.sentence import Sentence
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
    """Those who are in the most sentences come first. An alias that several share is listed for its main bearer."""
    timeline = checked.story.timeline
    sentences: dict[str, list[int]] = defaultdict(list)
    names: dict[str, Counter[str]] = defaultdict(Counter)
    facts: dict[str, list[LastingFact]] = defaultdict(list)
    for sentence in (entry.sentence for entry in timeline.entries()):
        index = checked.citations[sentence.number].index
        for name in sorted(name for name in sentence.names if is_character(timeline, name)):
            sentences[name] += [] if index is None else [index]
        for name, written in _names(sentence):
            names[name][written] += name != written
    for interval, fact in zip(intervals, worded(world, checked, intervals), strict=True):
        for name in dict.fromkeys(interval.start.atom.strings()):
            facts[name].append(fact)
    common = {word for each in checked.sentences for word in re.findall(r"\w+", each.text) if word.islower()}
    bearers = {alias: name for _, alias, name in sorted((n, a, name) for name in names for a, n in names[name].items())}

    def is_name(written: str, times: int, besides: str = "") -> bool:
        """What is met once and has an ordinary word, as "Alas" and "Poor Ida" have, may only have opened a sentence."""
        return times > 1 or common.isdisjoint(word.lower() for word in written.split() if word not in besides.split())

    def aliases(name: str) -> tuple[str, ...]:
        own = ((alias, times) for alias, times in names[name].most_common() if times and bearers[alias] == name)
        return tuple(alias for alias, times in own if alias not in sentences and is_name(alias, times, name))

    found = (
        Character(name, aliases(name), tuple(own), tuple(facts[name]))
        for name, own in sentences.items()
        if facts[name] or not own or is_name(name, len(own))
    )
    return tuple(sorted(found, key=lambda character: -len(character.sentences)))


def _names(sentence: Sentence) -> Iterator[tuple[str, str]]:
    """Each thing that is called by a name alone, with that name as it is written."""
    for atoms in sentence.clauses.values():
        named = {atom.arguments[1] for atom in atoms if atom.name == "worded" and atom.arguments[0] == Atom("name")}
        pairs = (atom.arguments[:2] for atom in atoms if atom.name == "refers" and atom.arguments[1] in named)
        yield from ((str(name), str(text)) for name, text in pairs if all(w[0].isupper() for w in str(text).split()))
