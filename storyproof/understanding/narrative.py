"""A story's sentences as the facts that head `axioms/lexicon/minds/clauses.lp`."""

from collections.abc import Container, Iterable, Iterator, Sequence
from copy import copy
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any

from reasoner.facts import Fact, atom, quote
from storyproof.reading.discourse import Discourse, Entity
from storyproof.reading.events import Event
from storyproof.reading.glossary import Gloss, Glossary, verb_keys
from storyproof.reading.language import Language
from storyproof.reading.links import Span, spans_of
from storyproof.reading.statements import clause_atoms, mention_atoms
from storyproof.reading.words import words

_REMEMBERED = 1 << 12
_STIRRING = "amuse"
_STATES = {"painful": "pain", "aching": "pain", "spoilt": "broken", "spoiling": "broken"}  # As the graph calls them.


@dataclass(frozen=True)
class Analysis:
    """All that a sentence says by itself, whatever story it is in. Each span has its glosses and topics."""

    text: str
    parse: Any
    spans: tuple[tuple[Span, list[Gloss], list[str]], ...]
    tones: tuple[tuple[str, int], ...]


@dataclass
class Narrative:
    """A story so far. `opened` is the first clause of its last sentence. `site` is what "there" would mean."""

    discourse: Discourse
    facts: list[Fact] = field(default_factory=list)
    entities: dict[str, Entity] = field(default_factory=dict)
    subjects: set[str] = field(default_factory=set)
    actions: set[str] = field(default_factory=set)
    verbs: set[str] = field(default_factory=set)
    attributes: set[str] = field(default_factory=set)
    evoked: dict[str, bool] = field(default_factory=dict)  # Each concept, and whether it is something done.
    length: int = 0
    time: int = 0
    opened: int = 1
    site: str = ""

    def copy(self) -> "Narrative":
        return Narrative(**{name: copy(value) for name, value in vars(self).items()})


class Narrator:
    """Reads sentences into narratives. Of VerbNet's classes it gives only those that the rules have `mentioned`."""

    def __init__(self, language: Language, glossary: Glossary, mentioned: Container[str]) -> None:
        self._language = language
        self._glossary = glossary
        self._mentioned = mentioned
        self._analyses: dict[str, Analysis] = {}
        self._classes = lru_cache(_REMEMBERED)(self._read_classes)

    def analyse(self, sentences: Iterable[str]) -> dict[str, Analysis]:
        """A sentence that was met lately is not parsed again."""
        known, wanted = self._analyses, dict.fromkeys(sentences)
        new = [text for text in wanted if text not in known]
        found = {text: self._analysis(text, parse) for text, parse in zip(new, self._language.parse(new), strict=True)}
        found |= {text: known[text] for text in wanted if text in known}
        self._analyses = found if len(known) > _REMEMBERED else known | found
        return found

    def narrative(self, sentences: Sequence[Analysis]) -> Narrative:
        story = Narrative(self._language.discourse())
        for number, sentence in enumerate(sentences, 1):
            self.read(story, sentence, f"sentence {number}")
        return story

    def read(self, story: Narrative, sentence: Analysis, source: str) -> None:
        """Add a sentence to the story."""
        story.discourse = story.discourse.next_sentence()
        story.length += 1
        story.opened = story.time + 1
        times = {span.clause.index: time for time, (span, _, _) in enumerate(sentence.spans, story.opened)}
        for span, glosses, topics in sentence.spans:
            time = story.time = times[span.clause.index]
            event = self._event(span, story.discourse)
            atoms = [
                *self._language.events.atoms(event, time),
                *clause_atoms(event, span, times),
                *mention_atoms(event),
            ]
            atoms += [atom("topic", word, time) for word in topics]
            atoms += [
                *self._sites(story, event),
                *self._ones(story, event),
                *self._concepts(story, event, span, glosses),
            ]
            story.facts += [Fact(text, source) for text in dict.fromkeys(atoms)]
            story.facts += _glossed(story, glosses, source)
            verb = span.clause.verb
            classes = (name for name in self._classes(verb) if name in self._mentioned)
            story.facts += [Fact(atom("in_class", name, verb, time), "VerbNet") for name in classes]
            story.entities |= {e.name: e for e in (*(seen.entity for seen in story.discourse.recent), *event.entities)}
            story.subjects.update(
                seen.entity.name for seen in story.discourse.recent if seen.subject and span.clause.verb != "be"
            )
            story.actions.add(span.action)
            story.verbs |= {verb, span.clause.phrasal}
            story.attributes.update(span.clause.attributes)

    def _analysis(self, text: str, parse: Any) -> Analysis:
        glossary = self._glossary
        spans = (
            (span, glossary.glosses(span, _STIRRING in self._classes(span.clause.verb)), glossary.topics(span))
            for span in spans_of(parse, self._language.clauses(parse))
        )
        return Analysis(text, parse, tuple(spans), tuple(glossary.tones(parse)))

    def _read_classes(self, verb: str) -> list[str]:
        return list(dict.fromkeys(found.top.partition("-")[0] for found in self._language.lexicon.classes_of(verb)))

    def _event(self, span: Span, discourse: Discourse) -> Event:
        """The "it" of "it rained" is nothing in the story."""
        event = self._language.events.event(span.clause, discourse, lambda _: False)
        if event.match and event.match.verb_class.top.startswith("weather"):
            return replace(event, parts={part: found for part, found in event.parts.items() if part.slot != "subject"})
        return event

    def _sites(self, story: Narrative, event: Event) -> Iterator[str]:
        if story.site and "there" in event.clause.adverbs:
            yield atom("there", story.site, story.time)
        kinds, prepositions = self._language.nouns.kinds, words("prepositions of a site")
        named = (found for part, found in event.parts.items() if part.slot != "oblique" or part.marker in prepositions)
        places = (r.entity.name for found in named for r in found if kinds(r.entity.noun) & {"place", "location"})
        story.site = next(places, story.site)

    def _ones(self, story: Narrative, event: Event) -> Iterator[str]:
        """ "One" is of the same kind as the last thing mentioned."""
        for one in (
            entity for entity in event.entities if entity.name.partition(" (")[0].split()[-1] in ("one", "ones")
        ):
            earlier = (seen.entity.noun for seen in reversed(story.discourse.recent) if seen.entity != one)
            things = (noun for noun in earlier if not self._language.nouns.kinds(noun) & {"human", "time", "place"})
            if noun := next(filter(None, things), ""):
                yield atom("noun", self._glossary.stem(noun), one.name)

    def _concepts(self, story: Narrative, event: Event, span: Span, glosses: list[Gloss]) -> Iterator[str]:
        """The graph's concepts for what is done in the clause, and for the states and things that it tells of."""
        clause, tags = event.clause, {gloss.tag for gloss in glosses if not gloss.denied}
        deeds = [key for key in verb_keys(replace(span, clause=clause)) if " " in key or "light" not in tags]
        if "getting" in tags:
            deeds += [f"{verb} {thing.noun}" for verb in ("have", "get", "buy") for thing in clause.mentions("object")]
        states = [*clause.attributes, *(state for tag, state in _STATES.items() if tag in tags)]
        states += [
            *(gloss.word for gloss in glosses if gloss.predicate != "verb_of"),
            *(e.noun for e in event.entities),
        ]
        for concept in filter(self._language.graph.concept, dict.fromkeys([*states, *deeds])):
            story.evoked[concept] = concept in deeds or story.evoked.get(concept, False)
            yield atom("evokes", concept, story.time)
            if concept in deeds:
                yield atom("enacts", concept, story.time)


def _glossed(story: Narrative, glosses: list[Gloss], source: str) -> Iterator[Fact]:
    for gloss in glosses:
        word, predicate = quote(gloss.word), "no_" * gloss.denied + gloss.predicate
        yield Fact(f"{predicate}({gloss.tag},{word},{story.time})", f"{source}, {gloss.source}")
        if gloss.predicate in ("emotion", "quality"):
            yield Fact(f"spoken({word},{story.time})", source)
            references = () if gloss.bearer is None else story.discourse.seen.get(gloss.bearer, ())
            yield from (Fact(atom("said_of", gloss.word, r.entity.name, story.time), source) for r in references)
