"""Puts a bible on the timeline, before a story's first sentence."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from reasoner.atoms import Atom
from reasoner.conclusions import Conclusions
from reasoner.wording import split_term
from storyproof.checking.bible.entries import Bible, Entry
from storyproof.checking.observing import observed
from storyproof.checking.results import Citation, SentenceCheck
from storyproof.checking.verdicts import BIBLE, Checked, citation, verdict
from storyproof.reading.analysis import Analysis
from storyproof.reading.conversation import Conversation
from storyproof.reading.episodes import Episode
from storyproof.reading.sentence import Sentence, arguments
from storyproof.texts.passage import Passage
from storyproof.texts.place import Place
from storyproof.timeline.follower import Follower, Outcome, StorySoFar
from storyproof.timeline.world import Solving

NO_FACT = "no fact that the rules keep was read from this"
_NAME = r"(?!(?:She|He|It|They|Her|His|Their|I)\b)([A-Z][^,;]{0,60}?)"
_ALIAS = re.compile(rf"{_NAME} (?:is|was) (?:also )?(?:called|known as|nicknamed) ([Tt]he )?(.+)")
_GENDER = re.compile(rf"{_NAME} is (female|male)\.")
_CALLING = re.compile(r"\b(?:(?:is|was) [Tt]he|called|calls?|(?:nick)?named?|known as) ")
_EXISTS = re.compile(r".+ exists\.")


class _Line(NamedTuple):
    """A sentence as it is `written`, and as it is read. One that is read `again` is only there for what follows it."""

    written: str
    part: Analysis
    again: bool


def beginning(follower: Follower, bible: Bible) -> Checked:
    """A story that has no sentence yet, in which the bible holds."""
    if not bible.entries:
        return Checked(follower.start())
    work = _read_by_model(follower, bible) if follower.extractor else _followed(follower, _lines(follower, bible))
    [checked] = follower.world.together([work])
    faulty = (
        SentenceCheck(e.text, "unchecked", cause=e.fault, file=e.file, line=e.line) for e in bible.entries if e.fault
    )
    return replace(checked, bible=tuple(sorted([*checked.bible, *faulty], key=lambda check: check.line)))


def _sentences(follower: Follower, bible: Bible) -> list[tuple[Entry, str]]:
    split = follower.language.parser.scenes_of
    entries = (entry for entry in bible.entries if not entry.fault)
    return [(entry, text) for entry in entries for scene in split([_passage(entry)]) for text in scene]


def _read_by_model(follower: Follower, bible: Bible) -> Solving[Checked]:
    story = follower.start()
    story.context.length = BIBLE
    [read] = follower.parts([[[text for _, text in _sentences(follower, bible)]]], [story])
    sentences = [
        replace(_standing(each, each.text), source=citation(each, None).place)
        for each in read
        if isinstance(each, Sentence)
    ]
    outcomes = yield from follower.follow(story, sentences, keep=True)
    citations = {each.number: citation(each, None) for each in sentences}
    checks = tuple(verdict(follower, story, outcome, citations, proposed=True) for outcome in outcomes)
    _turn_to_story(story)
    return Checked(story, bible=checks, citations=citations)


def _lines(follower: Follower, bible: Bible) -> list[_Line]:
    """Names and aliases are read first, so that any sentence may use them, and again where a pronoun may follow."""
    told = _sentences(follower, bible)
    first = [(text, False) for entry, text in told if entry.naming or _ALIAS.fullmatch(text)]
    rest = [(text, bool(_ALIAS.fullmatch(text))) for entry, text in told if not entry.naming]
    parts = follower.parts([[[_as_read(text)]] for text, _ in (*first, *rest)])
    return [
        _Line(str(text), replace(part, place=getattr(text, "place", Place())), again)
        for (text, again), [part] in zip((*first, *rest), parts, strict=True)
        if isinstance(part, Analysis)
    ]


def _as_read(text: str) -> str:
    """The reader joins a description to a name by "Ida is the captain"."""
    return f"{found[1]} is the {found[3]}" if (found := _ALIAS.fullmatch(text)) and found[2] else text


def _passage(entry: Entry) -> Passage:
    breaks = (at + 1 for at, character in enumerate(entry.text) if character == "\n")
    wraps = tuple((offset, Place(entry.file, line)) for line, offset in enumerate(breaks, entry.line + 1))
    return Passage(entry.text.replace("\n", " "), Place(entry.file, entry.line), wraps)


def _followed(follower: Follower, lines: Sequence[_Line]) -> Solving[Checked]:
    story = follower.start()
    context, discourse = story.context, story.context.discourse
    context.length = BIBLE
    discourse.genders = {**discourse.genders, **dict(_genders(story, lines))}
    read: list[tuple[_Line, Outcome, set[str], bool]] = []
    for line in lines:
        solved: list[Conclusions] = []
        joined = len(discourse.same)
        source = Citation(line.written, line.part.place.file, line.part.place.line, None).place
        sentence = _standing(follower.reader.read(context, line.part, story.timeline.is_gone, source), line.written)
        context.conversation, context.episode = Conversation(), Episode()  # No speech or tale runs on.
        work = follower.follow(StorySoFar(follower.reader.start(), story.timeline), [sentence], keep=True)
        [outcome] = yield from observed(work, solved.append)
        read.append((line, outcome, set(_aspects_set(solved)), len(discourse.same) > joined))
    shown = {fluent.fluent for fluent in (yield from follower.world.state(story.timeline))}
    citations = {outcome.sentence.number: citation(outcome.sentence, None) for _, outcome, *_ in read}
    checks = []
    for _, outcome, aspects, described in (each for each in read if not each[0].again):
        check = verdict(follower, story, outcome, citations, proposed=True)
        if check.verdict != "contradicted":
            counts = aspects & shown or _names_someone(outcome.sentence, described)
            check = replace(check, verdict="consistent", cause="") if counts else _unread(check)
        checks.append(check)
    _turn_to_story(story)
    return Checked(story, bible=tuple(checks), citations=citations)


def _genders(story: StorySoFar, lines: Sequence[_Line]) -> Iterator[tuple[str, str]]:
    """The reader takes a person's gender from their first name, so the bible adds to its list of those."""
    for found in filter(None, (_GENDER.fullmatch(line.written) for line in lines)):
        words = story.context.discourse.name_of(found[1]).words
        yield from ((name, found[2][0]) for name in (found[1], *(word.capitalize() for word in words[:1])))


def _standing(sentence: Sentence, written: str) -> Sentence:
    """All of a bible holds at one moment, so no time passes in it. Its names are meant, however alike they are."""

    def stands(atom: Atom) -> bool:
        return atom.name not in ("time_passes", "elapses", "name_sign") and atom.arguments[:1] != (Atom("naming"),)

    clauses = {time: list(filter(stands, atoms)) for time, atoms in sentence.clauses.items()}
    return replace(sentence, text=written, clauses=clauses)


def _names_someone(sentence: Sentence, described: bool) -> bool:
    """Whether it says who someone is. If it has `described` them, a description now means them."""
    text = sentence.text
    aliased = _CALLING.search(text) and (described or arguments(sentence.notes, "alias"))
    return bool(aliased or _GENDER.fullmatch(text) or _EXISTS.fullmatch(text))


def _unread(check: SentenceCheck) -> SentenceCheck:
    return replace(check, verdict="unchecked", cause=f"{NO_FACT} ({check.cause})" if check.cause else NO_FACT)


def _aspects_set(solved: Sequence[Conclusions]) -> Iterator[str]:
    """The aspects that these steps set, or tell of again."""
    for atom in (atom for found in solved for atom in sorted(found.answer_set.atoms)):
        if atom.startswith(("sets(", "statement(")):
            yield split_term(atom)[1][0]


def _turn_to_story(story: StorySoFar) -> None:
    """The story counts its sentences from 1, and its first pronouns don't reach back into the bible."""
    context, discourse = story.context, story.context.discourse
    context.length = story.timeline.sentence = 0
    context.site = context.counted = ""
    discourse.recent, discourse.last_object = (), None
