"""Drafts a bible from a manuscript. Each entry is read back, and the manuscript is checked again with all of them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from reasoner.atoms import Atom, Value, spelt
from storyproof.checking.bible.entries import Bible, Entry
from storyproof.checking.bible.following import beginning
from storyproof.checking.bible.wording import alias_entry, name_entry
from storyproof.checking.cast import characters, lasting_intervals, worded
from storyproof.checking.results import Citation, StoryFinding
from storyproof.checking.verdicts import Checked, continued
from storyproof.timeline.follower import Follower, Part
from storyproof.timeline.timeline import Interval

Fact = tuple[Value, Value]
"""An aspect and its value."""

LATER, SAID, UNWORDED, DOUBTFUL = "not from the start", "only said", "not read back", "would raise a finding"
_ROUNDS = 4
_ENDINGS = ("life", "existence")


@dataclass(frozen=True)
class DraftedLine:
    """A name or a fact, and where the manuscript has it. One that is `left_out` says why, and has no effect."""

    text: str
    source: Citation
    left_out: str = ""


@dataclass(frozen=True)
class DraftedCharacter:
    name: DraftedLine
    aliases: tuple[DraftedLine, ...]
    facts: tuple[DraftedLine, ...]


@dataclass(frozen=True)
class DraftedBible:
    """`facts` are those of no character."""

    characters: tuple[DraftedCharacter, ...]
    facts: tuple[DraftedLine, ...]

    @property
    def bible(self) -> Bible:
        """What `read_bible` gives for its YAML, but for the places."""
        return Bible(tuple(entry for _, entry in self.entries()))

    def entries(self) -> list[tuple[DraftedLine, Entry]]:
        """The lines that are not left out, each with its English. An entry's `line` is its number among these."""
        kept = [each for each in self.characters if not each.name.left_out]
        naming = [
            (line, name_entry(line.text) if line is each.name else alias_entry(each.name.text, line.text))
            for each in kept
            for line in (each.name, *each.aliases)
        ]
        facts = [(line, Entry(line.text)) for line in (*(line for each in kept for line in each.facts), *self.facts)]
        pairs = (pair for pair in (*naming, *facts) if not pair[0].left_out)
        return [(line, replace(entry, line=number)) for number, (line, entry) in enumerate(pairs, 1)]

    def without(self, lines: set[DraftedLine]) -> "DraftedBible":
        def marked(line: DraftedLine) -> DraftedLine:
            return replace(line, left_out=DOUBTFUL) if line in lines else line

        cast = (
            DraftedCharacter(marked(each.name), tuple(map(marked, each.aliases)), tuple(map(marked, each.facts)))
            for each in self.characters
        )
        return DraftedBible(tuple(cast), tuple(map(marked, self.facts)))


def draft_bible(
    follower: Follower, parts: Sequence[Part], counter: Callable[[], Callable[[int], None]]
) -> DraftedBible:
    """`counter` gives what is told how far one pass over the manuscript has come."""

    def checked(start: Checked, keep: bool = False) -> Checked:
        reached = counter()
        [done] = follower.world.together([continued(follower, start, parts, keep=keep, reached=reached)])
        reached(len(parts))
        return done

    plain = checked(beginning(follower, Bible()), keep=True)
    drafted, old = _first_draft(follower, plain), {each.finding.id for each in plain.sentences if each.finding}
    for attempt in range(_ROUNDS):
        if not (entries := drafted.entries()):
            break
        done = checked(beginning(follower, drafted.bible))
        new = [each.finding for each in (*done.bible, *done.sentences) if each.finding and each.finding.id not in old]
        if not new:
            break
        suspects = {line for finding in new for line in _suspects(finding, entries)}
        drafted = drafted.without(suspects if suspects and attempt < _ROUNDS - 1 else {line for line, _ in entries})
    return drafted


def _suspects(finding: StoryFinding, entries: Sequence[tuple[DraftedLine, Entry]]) -> list[DraftedLine]:
    """The line that a finding cites, or else the names in its sentences, which may have changed who is who."""
    sentences = (finding.sentence, *finding.earlier)
    cited = [entries[each.line - 1][0] for each in sentences if each.index is None]
    words = {word.strip(",.;:!?\"'") for each in sentences for word in each.text.split()} | {*finding.reason.split()}
    return cited[:1] or [line for line, entry in entries if entry.naming and words.intersection(line.text.split())]


def _first_draft(follower: Follower, plain: Checked) -> DraftedBible:
    world, timeline = follower.world, plain.story.timeline
    [intervals] = world.together([lasting_intervals(world, timeline)])
    cast = characters(world, plain, ())
    cited = {each.index: each for each in plain.citations.values()}
    people = {
        each.name: DraftedCharacter(
            DraftedLine(each.name, cited[each.sentences[0]]),
            tuple(
                DraftedLine(alias, _first_with(alias, [cited[at] for at in each.sentences])) for alias in each.aliases
            ),
            (),
        )
        for each in cast
    }
    others = []
    for interval, line in _facts(follower, plain, intervals):
        if name := next((name for name in Atom.of("", interval.aspect).strings() if name in people), ""):
            people[name] = replace(people[name], facts=(*people[name].facts, line))
        else:
            others.append(line)
    return DraftedBible(tuple(people.values()), tuple(others))


def _first_with(alias: str, sentences: Sequence[Citation]) -> Citation:
    return next((each for each in sentences if alias in " ".join(each.text.split())), sentences[0])


def _facts(follower: Follower, plain: Checked, intervals: Sequence[Interval]) -> list[tuple[Interval, DraftedLine]]:
    """Each fact once. One that follows from another line, as one side of a kinship does, needs none of its own."""
    told = {(each.aspect, each.value) for each in intervals}
    firsts = {each.aspect: each for each in reversed(intervals)}
    named = {
        name: each.sentence.number for each in reversed(plain.story.timeline.entries()) for name in each.sentence.names
    }
    findings = [each.finding for each in plain.sentences if each.finding]
    seen: set[Fact] = set()
    kept: set[Fact] = set()
    lines = []
    for interval, fact in zip(intervals, worded(follower.world, plain, intervals), strict=True):
        wanted = (interval.aspect, interval.value)
        if wanted in seen or wanted in kept:
            continue
        seen.add(wanted)
        line = DraftedLine(
            fact.text, fact.source, _objection(interval, named) if firsts[interval.aspect] is interval else LATER
        )
        against = f"against({spelt(interval.aspect)},"
        if not line.left_out and (other := next((f for f in findings if against in f.proof[-1].atom), None)):
            line = replace(line, left_out=f"disputed by {other.sentence.place}")
        read = set() if line.left_out else _read_back(follower, line.text)
        if wanted in read and read <= told:
            kept |= read
        else:
            line = replace(line, left_out=line.left_out or UNWORDED)
        lines.append((interval, line))
    return [(each, line) for each, line in lines if line.left_out != UNWORDED or (each.aspect, each.value) not in kept]


def _objection(interval: Interval, named: dict[str, int]) -> str:
    """Why an aspect's first value may not have held from the start. `named` has each thing's first sentence."""
    step = interval.start.step
    facts = {fact.atom for fact in step.solved.facts}
    stated = f"statement({spelt(interval.aspect)},{spelt(interval.value)},"
    if modes := {atom.removeprefix(stated).partition(",")[0] for atom in facts if atom.startswith(stated)}:
        return LATER if "made" in modes else SAID if modes == {"claimed"} else ""
    ended = getattr(interval.aspect, "name", "") in _ENDINGS
    met = any(named.get(name, step.sentence) < step.sentence for name in interval.start.atom.strings())
    return "" if f"field(stative,{step.time})" in facts and not (ended and met) else LATER


def _read_back(follower: Follower, text: str) -> set[Fact]:
    """The lasting facts that a bible of just this sentence has."""
    timeline = beginning(follower, Bible((Entry(text),))).story.timeline
    [intervals] = follower.world.together([lasting_intervals(follower.world, timeline)])
    return {(each.aspect, each.value) for each in intervals}
