"""Puts a bible on the timeline, before a story's first sentence."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from reasoner.answer_set import AnswerSet
from reasoner.wording import split_term
from storyproof.checking.bible.entries import Bible, Entry
from storyproof.checking.observing import observed
from storyproof.checking.results import Citation, SentenceCheck
from storyproof.checking.verdicts import BIBLE, Checked, citation, verdict
from storyproof.reading.reader import Analysis
from storyproof.reading.sentence import Sentence
from storyproof.texts.passage import Passage
from storyproof.texts.place import Place
from storyproof.timeline.follower import Follower, Outcome, StorySoFar
from storyproof.timeline.world import Solving

NO_FACT = "no fact that the rules keep was read from this"
_OF_TIME = ("time_passes", "elapses")


def beginning(follower: Follower, bible: Bible) -> Checked:
    """A story that has no sentence yet, in which the bible holds."""
    if not bible.entries:
        return Checked(follower.start())
    entries = [entry for entry in bible.entries if not entry.fault]
    splits = [follower.language.parser.scenes_of([_passage(entry)]) for entry in entries]
    parts = [(entry, part) for entry, own in zip(entries, follower.parts(splits), strict=True) for part in own]
    analyses = [(entry, part) for entry, part in parts if isinstance(part, Analysis)]
    [checked] = follower.world.together([_followed(follower, analyses)])
    faulty = (
        SentenceCheck(e.text, "unchecked", cause=e.fault, file=e.file, line=e.line) for e in bible.entries if e.fault
    )
    return replace(checked, bible=tuple(sorted([*checked.bible, *faulty], key=lambda check: check.line)))


def _passage(entry: Entry) -> Passage:
    breaks = (at + 1 for at, character in enumerate(entry.text) if character == "\n")
    wraps = tuple((offset, Place(entry.file, line)) for line, offset in enumerate(breaks, entry.line + 1))
    return Passage(entry.text.replace("\n", " "), Place(entry.file, entry.line), wraps)


def _followed(follower: Follower, parts: Sequence[tuple[Entry, Analysis]]) -> Solving[Checked]:
    story = follower.start()
    story.context.length = BIBLE
    read: list[tuple[Entry, Outcome, set[str]]] = []
    for entry, part in parts:
        solved: list[AnswerSet] = []
        source = Citation(part.text, part.place.file, part.place.line, None).place
        sentence = _timeless(follower.reader.read(story.context, part, story.timeline.is_gone, source))
        work = follower.follow(StorySoFar(follower.reader.start(), story.timeline), [sentence], keep=True)
        [outcome] = yield from observed(work, solved.append)
        read.append((entry, outcome, set(_aspects_set(solved))))
    shown = {fluent.fluent for fluent in (yield from follower.world.state(story.timeline))}
    citations = {outcome.sentence.number: citation(outcome.sentence, None) for _, outcome, _ in read}
    checks = []
    for entry, outcome, aspects in read:
        check = verdict(follower, story, outcome, citations, proposed=True)
        if check.verdict != "contradicted":
            counts = entry.naming or aspects & shown or any(atom.name == "alias" for atom in outcome.sentence.notes)
            check = replace(check, verdict="consistent", cause="") if counts else _unread(check)
        checks.append(check)
    _turn_to_story(story)
    return Checked(story, bible=tuple(checks), citations=citations)


def _timeless(sentence: Sentence) -> Sentence:
    """All of a bible holds at one moment, so no time passes in it."""
    clauses = {time: [atom for atom in atoms if atom.name not in _OF_TIME] for time, atoms in sentence.clauses.items()}
    return replace(sentence, clauses=clauses)


def _unread(check: SentenceCheck) -> SentenceCheck:
    return replace(check, verdict="unchecked", cause=f"{NO_FACT} ({check.cause})" if check.cause else NO_FACT)


def _aspects_set(solved: Sequence[AnswerSet]) -> Iterator[str]:
    """The aspects that these steps set, or tell of again."""
    for atom in (atom for found in solved for atom in (*found.facts, *found.derived)):
        if atom.startswith(("sets(", "statement(")):
            yield split_term(atom)[1][0]


def _turn_to_story(story: StorySoFar) -> None:
    """The story counts its sentences from 1, and its first pronouns don't reach back into the bible."""
    story.context.length = story.timeline.sentence = 0
    story.context.site = story.context.counted = ""
    story.context.discourse.recent, story.context.discourse.last_object = (), None
