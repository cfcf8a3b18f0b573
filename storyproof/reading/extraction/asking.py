"""A model's reply to a question, as patterns with a hole. axioms/lookup/ fills the hole from the story's facts."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from reasoner.atoms import Atom, Value
from storyproof.reading.asking import Asked
from storyproof.reading.extraction.facts import Stems
from storyproof.reading.extraction.known import Known
from storyproof.reading.extraction.replies import items, shaped
from storyproof.reading.extraction.schema import HOLE, Event, Form
from storyproof.reading.extraction.tally import Tally
from storyproof.reading.extraction.vocabulary import Unfit, Vocabulary
from storyproof.reading.numbers import number_in
from storyproof.reading.questions import Question
from storyproof.reading.sentence import Sentence, arguments

MOST_FORMS = 4


@dataclass(frozen=True)
class ModelAsker:
    """One story's questions and suppositions, which a model has read already."""

    read_questions: Mapping[Question, Asked]
    read_suppositions: Mapping[str, Sentence]

    def questions(self, written: str) -> list[Question]:
        return list(self.read_questions)

    def asked(self, question: Question) -> list[Asked]:
        return [self.read_questions[question]]

    def supposed(self, text: str, source: str) -> tuple[Sentence, Asked] | None:
        """The sentence, and its first clause as a pattern."""
        sentence = self.read_suppositions[text]
        if not (clause := next(iter(sentence.clauses.values()), ())):
            return None
        status = "negated" if arguments(clause, "negative") else "happened"
        atoms = [Atom("supposing"), Atom.of("seeks_status", 1, Atom(status))]
        atoms += [Atom("counterfactual")] * (" had " in f" {text} ")
        atoms += (Atom.of("seeks_verb", 1, verb) for verb in arguments(clause, "lemma"))
        atoms += (Atom("supposed_state", atom.arguments[1:3]) for atom in clause if atom.name == "read_state")
        for role, _, words, _ in (atom.arguments for atom in clause if atom.name == "part"):
            own = [atom for atom in clause if atom.arguments[1:2] == (words,)]
            atoms += (Atom.of("seeks_thing", 1, role, name) for name in arguments(own, "refers"))
            atoms += (Atom.of("seeks_word", 1, role, word) for word in arguments(own, "modifier"))
        return sentence, Asked(tuple(atoms), reader=sentence.reader)


@dataclass(frozen=True)
class QuestionFacts:
    """No word of a question can become its answer: the rules answer only with what the story's facts hold."""

    vocabulary: Vocabulary
    known: Known
    stems: Stems

    def atoms(self, text: str, reply: Mapping[str, Any], tally: Tally) -> list[Atom]:
        atoms = [Atom.of("asks_words", text), *self._wording(text.lower())]
        for number, item in enumerate(items(reply, "forms", tally), 1):
            try:
                if number > MOST_FORMS or not (form := shaped(Form, item)):
                    raise Unfit
                atoms += list(self._form(number, form))
            except Unfit:
                tally.dropped += 1
        return list(dict.fromkeys(atoms))

    def _wording(self, text: str) -> Iterator[Atom]:
        """What a form has no field for. The words of an either-or are left out, since its answer is among them."""
        yield from (Atom.of("question_word", stem) for stem in self.stems(text) if " or " not in text)
        yield from [Atom("seeks_number")] * ("how many" in text)
        counts = map(number_in, re.findall(r"\b(?:which|what|name|list) (?=(\w{1,9}) )", text))
        yield from (Atom.of("seeks_several", count) for count in counts if count)

    def _form(self, number: int, form: Form) -> Iterator[Atom]:
        holes = [Atom(place) for place in ("of", "key", "value") if getattr(form, place) == HOLE]
        holes += [Atom("holder")] * (form.value == f"with {HOLE}")
        holes += [role for role, words in form.parts if words == HOLE] + [Atom("deed")] * (HOLE in form.verbs)
        holes += [Atom(form.ask)] if form.ask else [Atom("option")] * bool(form.options)
        if len(holes) > 1 or bool(form.aspect) + bool(form.verbs) + bool(form.options) != 1:
            raise Unfit
        yield Atom.of("seeks", number, *holes or [Atom("whether")])
        yield Atom.of("seeks_status", number, Atom(form.status))
        yield from self._state(number, form) if form.aspect else self._event(number, form)
        yield from (Atom.of("seeks_mind", number, self._entity(name)) for name in form.minds)
        yield from [Atom.of("seeks_end", number, Atom(form.end))] if form.end else []
        times = {"before": form.before, "after": form.after, "during": form.during}
        for relation, event in [(relation, event) for relation, event in times.items() if event][:1]:
            yield Atom.of("seeks_time", number, Atom(relation))
            yield from self._event(Atom.of("anchor", number), event)
        for place, event in enumerate(form.options, 1):
            yield Atom.of("seeks_option", number, Atom.of("option", number, place))
            yield from self._event(Atom.of("option", number, place), event)

    def _state(self, number: int, form: Form) -> Iterator[Atom]:
        vocabulary, ids = self.vocabulary, self.known.entities
        yield Atom.of("seeks_aspect", number, Atom(form.aspect))
        for place in vocabulary.places(form.aspect):
            if (text := getattr(form, place)) not in ("", HOLE):
                yield Atom.of(f"seeks_{place}", number, text)
        if form.value and not form.value.endswith(HOLE):
            yield Atom.of("seeks_value", number, vocabulary.value(form.aspect, form.value, ids))
        for named in (each for each in self.known.aspects if each.aspect == form.aspect):
            aspect = vocabulary.aspect(named, {named.of, named.key})
            yield Atom.of("aspect_parts", aspect, Atom(named.aspect), named.of, named.key)

    def _event(self, pattern: Value, event: Event) -> Iterator[Atom]:
        for verb in event.verbs:
            yield Atom.of("seeks_any_verb", pattern) if verb == HOLE else Atom.of("seeks_verb", pattern, verb.lower())
        for role, words in (part for part in event.parts if part[1] != HOLE):
            yield from [Atom.of("seeks_thing", pattern, role, words)] * (words in self.known.entities)
            yield from (Atom.of("seeks_word", pattern, role, stem) for stem in self.stems(words))

    def _entity(self, name: str) -> str:
        if name not in self.known.entities:
            raise Unfit
        return name
