"""Who speaks each quotation of a story, and to whom."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace

from reasoner.atoms import Atom
from storyproof.reading.discourse import Discourse
from storyproof.reading.entities import Reference, Voice
from storyproof.reading.events import Event
from storyproof.reading.links import Span
from storyproof.reading.quotations import Quotation
from storyproof.reading.resolving import resolve_name, resolve_vocative
from storyproof.reading.words import words
from storyproof.texts.place import Place
from verbnet.clause import Mention

_PAUSE = 6  # After so many sentences without speech, a conversation is over.
Events = Mapping[int, Event]
"""A sentence's events, by the place of the verb."""


@dataclass
class Conversation:
    """`last` is the voice of the last quotation, `said`, which was in the sentence and paragraph of those numbers.

    `actor` is whoever has acted since then in this paragraph, and `writers` are the last two of a chat log.
    """

    paragraph: int = 0
    last: Voice = field(default_factory=Voice)
    said: Quotation = field(default_factory=Quotation)
    said_in: tuple[int, int] = (-_PAUSE, -1)
    actor: Reference | None = None
    writers: tuple[Reference, ...] = ()

    def begin(self, place: Place, quotations: Iterable[Quotation], discourse: Discourse) -> None:
        """Start on a sentence. In a chat log, "I" is whoever wrote it."""
        if place.paragraph != self.paragraph:
            self.paragraph, self.actor = place.paragraph, None
        discourse.voices = {quotation.places: Voice() for quotation in quotations}
        discourse.writer = None
        if place.speaker:
            writer = Reference(resolve_name(discourse, place.speaker))
            others = [each for each in self.writers if each.entity.name != writer.entity.name]
            self.writers = (*others[-1:], writer)
            discourse.writer = Voice(writer, _guessed(others[-1]) if others else None)

    def hear(
        self, quotation: Quotation, events: Events, discourse: Discourse, next_actor: Callable[[], Reference | None]
    ) -> None:
        """Give a quotation its voice. `events` are those read so far, and `next_actor` looks ahead."""
        recent = discourse.sentence - self.said_in[0] <= _PAUSE
        parties = (self.last.speaker, self.last.addressee) if recent else ()
        last = Voice(*(each and replace(each, entity=discourse.meant(each.entity)) for each in parties))
        tag = None if quotation.tag is None else events.get(quotation.tag)
        called = resolve_vocative(discourse, quotation.called) if quotation.called else None
        if tag:
            speaker = _speaker_of(tag, discourse)
        elif discourse.writer:
            speaker = discourse.writer.speaker
        else:
            self.observe(events, discourse)
            speaker = self._inferred(quotation, last, discourse.sentence, next_actor)
            if speaker and speaker.guessed and _same(speaker, called):  # Nobody calls out their own name.
                speaker = _guessed(last.speaker if _same(speaker, last.addressee) else last.addressee)
        if not _same(speaker, last.speaker) and self.said_in[0] != discourse.sentence:
            discourse.unnamed = {}
        goes_on = _same(speaker, last.speaker) and self.said_in[1] == self.paragraph
        hearers = (
            called,
            tag and _addressee_of(tag, discourse),
            last.addressee if goes_on else None,
            discourse.writer and discourse.writer.addressee,
            _guessed(last.speaker),
            _guessed(last.addressee),
            *map(_guessed, discourse.present()),
        )
        addressee = next((each for each in hearers if each and not _same(each, speaker)), None)
        self.last = discourse.voices[quotation.places] = Voice(speaker, addressee)
        self.said, self.said_in, self.actor = quotation, (discourse.sentence, self.paragraph), None

    def observe(self, events: Events, discourse: Discourse) -> None:
        """Note who acts in a sentence's narration, since untagged words beside an action are the actor's."""
        told = (event for index, event in events.items() if not discourse.voice_at(index))
        for event in sorted(told, key=lambda event: not event.clause.main)[:1]:
            self.actor = actor_among(event.clause.mentions("subject"), discourse) or self.actor

    def _inferred(
        self, quotation: Quotation, last: Voice, sentence: int, next_actor: Callable[[], Reference | None]
    ) -> Reference | None:
        """A paragraph keeps its speaker, and in the next it is the other's turn."""
        adjacent = sentence - self.said_in[0] <= 1
        if self.said.runs_on and adjacent:
            return last.speaker
        if self.said_in[1] != self.paragraph or last == Voice():
            return _guessed(self.actor or next_actor() or last.addressee)
        if self.actor:
            return last.speaker if _same(self.actor, last.speaker) else _guessed(self.actor)
        run_together = self.paragraph <= 1  # The text may have no paragraphs at all.
        if adjacent and (self.said.is_last or (run_together and self.said.question and quotation.reply)):
            return _guessed(next_actor() or last.addressee)
        return _guessed(last.speaker) if not adjacent or (run_together and self.said.question) else last.speaker


def actor_among(subjects: Iterable[Mention], discourse: Discourse) -> Reference | None:
    """The creature that a clause is about: its one subject, or the owner of "her eyes"."""
    mentions = [each for subject in subjects for each in (subject, subject.possessor) if each]
    found = [reference for mention in mentions for reference in discourse.seen.get(mention.index, ())]
    return next((each for each in found if discourse.is_someone(each.entity)), None)


def voice_of(span: Span, events: Events, quotations: Iterable[Quotation], discourse: Discourse) -> Voice:
    """Who says a clause, be it quoted or reported. The tag of a quotation has only a sure addressee."""
    index = span.clause.index
    if voice := discourse.voice_at(index):
        return voice
    if tagged := [discourse.voices[each.places] for each in quotations if each.tag == index]:
        addressees = (each.addressee for each in tagged if each.addressee)
        return Voice(None, next((each for each in addressees if not each.guessed), None))
    if span.clause.view == "speech":
        above = (events[verb.i] for verb in span.own[0].doc[index].ancestors if verb.i in events)
        for event in (each for each in above if each.clause.verb in words("verbs of reporting")):
            return Voice(_speaker_of(event, discourse), _addressee_of(event, discourse))
    return Voice()


def voice_atoms(voice: Voice, time: int) -> Iterator[Atom]:
    for predicate, reference in (("speaker", voice.speaker), ("addressee", voice.addressee)):
        if reference:
            yield Atom.of(predicate, reference.entity.name, time)
            yield from [Atom.of("guessed", reference.entity.name, time)] * reference.guessed


def _speaker_of(tag: Event, discourse: Discourse) -> Reference | None:
    """A teapot may speak, but a sign that reads "Keep out" does not."""
    subjects = tag.clause.mentions("subject")
    own = [reference for mention in subjects for reference in discourse.seen.get(mention.index, ())]
    return actor_among(subjects, discourse) or next((each for each in own if tag.clause.verb != "read"), None)


def _addressee_of(tag: Event, discourse: Discourse) -> Reference | None:
    parts = (found for part, found in tag.parts.items() if part.slot in ("dative", "object") or part.marker == "to")
    return next((each for found in parts for each in found if discourse.is_someone(each.entity)), None)


def _guessed(reference: Reference | None) -> Reference | None:
    return reference and replace(reference, guessed=True)


def _same(one: Reference | None, other: Reference | None) -> bool:
    return bool(one and other and one.entity.name == other.entity.name)
