"""The labels of a graph that is being indexed: each is normalised, screened and typed once."""

from collections.abc import Iterator
from functools import cache, cached_property

from kb.edge import EVENT_TYPE, Concept
from kb.events import Events
from kb.labels import other_numbers, tidy
from kb.lexicon import Lexicon
from kb.offensive import Screen
from kb.phrases import Phrases, declared_concept, implied_object
from kb.relations import DEED, INFLECTED, NOUN, OUTCOME, VERB

# A label that is refused gets a negative number, which indexes its reason.
REFUSALS = ("offensive", "social group", "no label", "no event")
_REFUSED = {reason: place - len(REFUSALS) for place, reason in enumerate(REFUSALS)}


@cache
def _lexicon() -> Lexicon:
    return Lexicon()


class Vocabulary:
    """Numbers the labels. WordNet is loaded for the first one that no table has typed."""

    def __init__(self) -> None:
        self.declared: dict[str, frozenset[str]] = {}
        self.roles = bytearray()  # by number, the roles that the label plays in edges that were kept
        self._labels: list[str] = []
        self._numbers: dict[str, int] = {}
        self._event_numbers: dict[str, int] = {}
        self._spellings: dict[str, int] = {}
        self._inflected: set[int] = set()
        self._screen = Screen()
        self._uses_wordnet = False

    def number(self, text: str, verbal: bool) -> int:
        """The number of the label that the text means, which is negative if the label is refused."""
        label = written = tidy(text)
        if not label:
            return _REFUSED["no label"]
        inflected = False
        if label not in self.declared:
            label, inflected = self._phrases.verb_label(label) if verbal else (self._phrases.noun_label(label), False)
        number = self._numbers.get(label)
        if (number is None or label != written) and (reason := self._screen.objection(written)):
            return _REFUSED[reason]
        if number is None:
            if label != written and (reason := self._screen.objection(label)):
                return _REFUSED[reason]
            number = self._add(text if text == label else label, self._numbers)
        if inflected:
            self._inflected.add(number)
            self._spellings[written] = number
        return number

    def event_number(self, text: str, state: bool) -> int:
        """The same for an end of one of ATOMIC's relations. It is numbered apart, so it changes no other concept."""
        events, screen = self._events
        if not (label := events.label(text, state)):
            return _REFUSED["no event"]
        if reason := screen.objection(tidy(text)):
            return _REFUSED[reason]
        if label not in self._event_numbers:
            if reason := screen.objection(label):
                return _REFUSED[reason]
            self._add(label, self._event_numbers)
        return self._event_numbers[label]

    def concepts(self) -> Iterator[tuple[int, Concept]]:
        """Every label of a kept edge, and the verbs and objects into which they split.

        A number comes again where a split gives its label a new role. The later concept then holds.
        """
        self._declare_objects()
        parts: dict[str, int] = {}
        for number, roles in enumerate(self.roles):
            if roles:
                concept = self._concept(number)
                yield number, concept
                if concept.split:
                    verb, noun = concept.split
                    parts[verb] = parts.get(verb, 0) | VERB | INFLECTED
                    parts[noun] = parts.get(noun, 0) | NOUN
        for label, roles in parts.items():
            number = self._numbers[label] if label in self._numbers else self._add(label, self._numbers)
            if roles & ~self.roles[number]:
                self.roles[number] |= roles
                yield number, self._concept(number)

    def spellings(self) -> Iterator[tuple[str, int]]:
        """Verb phrases as they were written, such as "digging holes", with the numbers of their labels."""
        return ((text, number) for text, number in sorted(self._spellings.items()) if self.roles[number])

    def _declare_objects(self) -> None:
        """A typed table need not list the things that its actions act on."""
        actions = [label for label, words in self.declared.items() if "action" in words]
        for noun, marks in filter(None, map(implied_object, actions)):
            if self._numbers.keys().isdisjoint((noun, *other_numbers(noun))):
                self.declared.setdefault(noun, marks)

    def _add(self, label: str, numbers: dict[str, int]) -> int:
        numbers[label] = number = len(self._labels)
        self._labels.append(label)
        self.roles.append(0)
        return number

    def _concept(self, number: int) -> Concept:
        label = self._labels[number]
        if self.roles[number] & (DEED | OUTCOME):
            return Concept(label, frozenset({EVENT_TYPE}), "mass", "", False, frozenset(), None)
        if label in self.declared:
            concept = declared_concept(label, self.declared)
            return self._phrases.completed(concept, self.declared) if self._uses_wordnet else concept
        if not self._uses_wordnet:  # the verb of a typed table's action
            return declared_concept(label, {label: frozenset({"action"})})
        return self._phrases.concept(label, self.roles[number] | (INFLECTED if number in self._inflected else 0))

    @cached_property
    def _events(self) -> tuple[Events, Screen]:
        return Events(_lexicon()), Screen(_lexicon().offensive_words())

    @cached_property
    def _phrases(self) -> Phrases:
        lexicon = _lexicon()
        self._screen = Screen(lexicon.offensive_words())
        self._uses_wordnet = True
        return Phrases(lexicon)
