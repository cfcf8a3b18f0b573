"""A model's reply to one passage, as sentences of the reading. They have the predicates that the grammar gives."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from reasoner.atoms import Atom
from storyproof.models.client import Reply
from storyproof.reading.extraction.known import KINDS, Known
from storyproof.reading.extraction.passages import Line, quoted_from
from storyproof.reading.extraction.replies import entities_in, items, shaped
from storyproof.reading.extraction.schema import NAMES, Clause, Entity, Input, State
from storyproof.reading.extraction.tally import Tally
from storyproof.reading.extraction.vocabulary import Unfit, Vocabulary, amount
from storyproof.reading.parser import MAX_SENTENCE
from storyproof.reading.sentence import QUOTATION, Sentence

Stems = Callable[[str], list[str]]
"""Gives the stems of a text's content words."""
_NIGHT = 18  # Hours. A gap that may be longer starts a new scene.
_LONGEST = 200 * 8766
_SLOTS = ("subject", "dative", "object")


@dataclass
class StoryFacts:
    """Turns one story's passages into sentences, in turn. `said` are the ids that have had their facts."""

    model: str
    vocabulary: Vocabulary
    stems: Stems
    tally: Tally
    length: int = 0
    time: int = 0
    said: set[str] = field(default_factory=set)
    source: str = ""
    _after_gap: bool = False

    def sentences(self, lines: Sequence[Line], known: Known, reply: Reply) -> list[Sentence]:
        text = " ".join(line.shown for line in lines)
        entities = known.entities | {each.id: each for each in entities_in(reply.value, text, self.tally)}
        passage = _Passage(self, lines, entities, reply.value)
        found = []
        for at, line in enumerate(lines, 1):
            self.length += 1
            self._after_gap |= line.after_gap
            clauses, notes = {}, list[Atom]()
            for time, clause, item in passage.clauses.get(at, ()):
                atoms = [Atom.of("in_sentence", self.length, time), *passage.atoms(clause, item, time)]
                clauses[time] = [atom for atom in atoms if atom.arguments[-1:] == (time,)]
                clauses[time] += [Atom.of("time_passes", time)] * self._after_gap
                clauses[time] = list(dict.fromkeys(clauses[time]))
                names = dict.fromkeys(name for atom in atoms for name in atom.strings() if name in entities)
                notes += (atom for name in names if name not in self.said for atom in _of_entity(entities[name]))
                notes += (atom for atom in atoms if atom.arguments[-1:] != (time,))
                self.said.update(names)
                self.time, self._after_gap = time, False
            if cause := _unchecked(line, reply, bool(clauses), passage.dropped.count(at)):
                notes.append(Atom.of("unchecked", cause, self.length))
            source = self.source or f"sentence {self.length}"
            found.append(Sentence(self.length, line.text, clauses, notes, source, line.place, self.model))
        self._after_gap |= bool(reply.failure)  # Nothing of the scene is relied on past what wasn't read.
        return found


class _Passage:
    """`clauses` has those of each sentence, with their times. `dropped` has the sentence of each fact that was."""

    def __init__(
        self, story: StoryFacts, lines: Sequence[Line], entities: Mapping[str, Entity], reply: Mapping[str, Any]
    ) -> None:
        self._story, self._entities = story, entities
        self._texts = {at: line.shown for at, line in enumerate(lines, 1)}
        self._first = story.time + 1
        self.dropped: list[object] = []
        kept = []
        for item in items(reply, "clauses", story.tally):
            own = {**item, "states": [], "facts": []} if isinstance(item, dict) else {}
            if (clause := shaped(Clause, own)) and self._quoted(clause, clause.quote):
                kept.append((clause, item))
            else:
                self._drop(own.get("sentence"))
        self.clauses: dict[int, list[tuple[int, Clause, Any]]] = {}
        self._times: dict[int | None, int] = {}
        for time, (clause, item) in enumerate(sorted(kept, key=lambda each: each[0].sentence), self._first):
            self.clauses.setdefault(clause.sentence, []).append((time, clause, item))
            self._times.setdefault(clause.id, time)
        self._links = [
            Atom.of("link", Atom(kind), self._times[clause.id], self._times[other])
            for clause, _ in kept
            for kind, other in (*(("cause", cause) for cause in clause.because), ("condition", clause.if_))
            if other in self._times and other != clause.id
        ]

    def atoms(self, clause: Clause, item: Any, time: int) -> Iterator[Atom]:
        yield from (Atom(atom.name, (*atom.arguments, time)) for atom in (*self._event(clause), *self._parts(clause)))
        yield from (link for link in self._links if link.arguments[-1] == time)
        for key, shape in (("states", State), ("facts", Input)):
            for each in items(item, key, self._story.tally):
                try:
                    yield from self._fact(clause, shaped(shape, each), time)
                except Unfit:
                    self._drop(clause.sentence)

    def _fact(self, clause: Clause, given: object, time: int) -> list[Atom]:
        vocabulary, ids = self._story.vocabulary, self._entities
        if not isinstance(given, State | Input) or not (quote := self._quoted(clause, given.quote)):
            raise Unfit
        if isinstance(given, Input):
            fact = vocabulary.fact(given, ids, time)
            return [fact, Atom.of(QUOTATION, fact, quote, time)]
        aspect, value = vocabulary.aspect(given, ids), vocabulary.value(given.aspect, given.value, ids)
        fact = Atom.of("read_state", Atom(given.mode), aspect, value, time)
        return [fact, Atom.of(QUOTATION, Atom(fact.name, fact.arguments[:-1]), quote, time)]

    def _event(self, clause: Clause) -> Iterator[Atom]:
        """Its facts, each still without its time."""
        quote, ids = self._quoted(clause, clause.quote), self._entities
        real = clause.view == "narration" and clause.status != "intended"
        yield from (Atom("event"), Atom.of("event_of", Atom.of("that", quote)), Atom.of("view", Atom(clause.view)))
        yield Atom.of("told", Atom(clause.status if real else "unreal"))
        yield from (Atom.of("lemma", verb.lower()) for verb in (*clause.also, clause.verb) if verb)
        yield from [Atom.of("verb" if clause.status == "happened" else "denied", clause.verb)] * real
        yield from (Atom.of("topic", word) for word in self._story.stems(quote))
        yield from [Atom("negative")] * (clause.status == "negated")
        yield from [Atom("intended")] * (clause.status == "intended")
        yield from [Atom("earlier"), Atom("retold")] * clause.earlier
        yield from [Atom.of("turn", self._first, clause.turn)] * bool(clause.turn)
        yield from [Atom.of("motive", clause.why)] * bool(clause.why)
        yield from [Atom.of("believer", clause.believer)] * (clause.believer in ids)
        yield from (Atom.of("missed_by", name) for name in clause.missed_by if name in ids)
        if real and not clause.earlier and (hours := _hours(clause.hours)):
            yield Atom.of("elapses", *hours)
            yield from [Atom("time_passes")] * (hours[1] > _NIGHT)

    def _parts(self, clause: Clause) -> Iterator[Atom]:
        for role, words in (parts := clause.parts):
            stems = self._story.stems(words)
            yield Atom.of("part", role, stems[-1] if stems else words, words)
            yield from (Atom.of("modifier", stem, words) for stem in stems)
            yield Atom.of("filler", NAMES[role].title(), ", ".join(each for own, each in parts if own == role))
            if words in self._entities:
                yield Atom.of("refers", words, words)
                yield from [Atom.of(role.name, words)] * (role.name in _SLOTS)
                yield from (Atom.of("oblique", preposition, words) for preposition in role.arguments)

    def _quoted(self, clause: Clause, quote: str) -> str:
        return quoted_from(self._texts.get(clause.sentence, ""), quote)

    def _drop(self, sentence: object) -> None:
        self.dropped.append(sentence)
        self._story.tally.dropped += 1


def _of_entity(entity: Entity) -> Iterator[Atom]:
    name = entity.id
    yield Atom.of("entity", name)
    yield from (Atom.of("kind", Atom(kind), name) for kind in KINDS[entity.kind])
    if (head := name.rpartition(" ")[2]).islower():
        yield from (Atom.of("noun", head, name), Atom.of("named", head, name))
    yield from (Atom.of("alias", other, name) for other in entity.also if other)
    yield from [Atom.of("plural", name)] * (entity.plural or name == "you")
    yield from [Atom.of("unidentified", name)] * entity.unidentified


def _hours(text: str) -> tuple[int, int] | None:
    try:
        found = amount(text)
    except Unfit:
        return None
    numbers = [min(each, _LONGEST) for each in found.arguments if isinstance(each, int)]
    return min(numbers), _LONGEST if found.name == "at_least" else max(numbers)


def _unchecked(line: Line, reply: Reply, has_clauses: bool, dropped: int) -> str:
    if len(line.text) > MAX_SENTENCE:
        return f"the sentence has more than {MAX_SENTENCE:,} characters"
    if dropped:
        return f"{dropped} of the model's facts for it didn't fit the schema or quote the sentence"
    return reply.failure or ("" if has_clauses else "the model gave no fact for it")
