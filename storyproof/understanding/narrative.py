"""A story's sentences as the facts that head `axioms/reading/clauses.lp`."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any

from kb.language import load_valences
from reasoner.facts import Fact, atom, quote, unquote
from reasoner.program import Program
from reasoner.wording import Noun, split_term
from storyproof.checking.things import Things
from storyproof.grammar import grammar_of
from storyproof.language import Language
from storyproof.understanding.concepts import Concepts
from storyproof.understanding.kinship import Kinship
from verbnet.discourse import Discourse, Entity
from verbnet.events import Event, syntax
from verbnet.glossary import Gloss, Glossary, verb_keys
from verbnet.links import Span, spans_of
from verbnet.words import words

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
    tones: list[Fact] = field(default_factory=list)
    entities: dict[str, Entity] = field(default_factory=dict)
    actions: set[str] = field(default_factory=set)
    verbs: set[str] = field(default_factory=set)
    attributes: set[str] = field(default_factory=set)
    evoked: dict[str, bool] = field(default_factory=dict)  # Each concept, and whether it is something done.
    length: int = 0
    time: int = 0
    opened: int = 1
    site: str = ""

    def copy(self) -> "Narrative":
        copied = {
            name: getattr(self, name).copy()
            for name in ("facts", "tones", "entities", "actions", "verbs", "attributes")
        }
        return replace(self, evoked=self.evoked.copy(), **copied)


class Narrator:
    """Reads sentences into narratives. It gives only the word classes that the rules mention."""

    def __init__(self, language: Language, rules: Program) -> None:
        self._language = language
        self._things = Things(language.nouns, language.graph, rules)
        self._mentioned = self._things.mentioned
        self._glossary = Glossary(language.nouns, load_valences())
        self._kinship = Kinship(language.nouns)
        self.concepts = Concepts(language.graph)
        self._analyses: dict[str, Analysis] = {}
        self._classes = lru_cache(_REMEMBERED)(self._read_classes)

    def analyse(self, sentences: Iterable[str]) -> dict[str, Analysis]:
        """A sentence that was met lately is not parsed again."""
        known = self._analyses
        found = {text: known.get(text) for text in sentences}
        new = [text for text, analysis in found.items() if analysis is None]
        found |= {text: self._analysis(text, parse) for text, parse in zip(new, self._language.parse(new), strict=True)}
        whole = {text: analysis for text, analysis in found.items() if analysis}
        self._analyses = whole if len(known) > _REMEMBERED else known | whole
        return whole

    def narrative(self, sentences: Sequence[Analysis]) -> Narrative:
        story = Narrative(self._language.discourse())
        for sentence in sentences:
            self.read(story, sentence)
        return story

    def read(self, story: Narrative, sentence: Analysis, source: str = "") -> None:
        """Add a sentence to the story."""
        story.discourse = story.discourse.next_sentence()
        story.length += 1
        story.opened = story.time + 1
        source = source or f"sentence {story.length}"
        times = {span.clause.index: story.time + at for at, (span, _, _) in enumerate(sentence.spans, 1)}
        for span, glosses, topics in sentence.spans:
            story.time += 1
            event = self._language.events.event(span.clause, story.discourse, lambda _: False)
            if event.match and event.match.verb_class.top.startswith("weather"):
                event = replace(event, parts={a: found for a, found in event.parts.items() if a.slot != "subject"})
            atoms = [*self._clause(event, span, story.time, times), *self._sites(story, event, span)]
            atoms += [atom("topic", word, story.time) for word in topics]
            story.facts += [Fact(text, source) for text in dict.fromkeys(atoms)]
            story.facts += self._glossed(story, glosses, source)
            story.facts += [
                Fact(atom("in_class", *pair, story.time), "VerbNet") for pair in self._classes(span.clause.verb)
            ]
            self._note(story, event, span, glosses, source)
        story.tones += [Fact(atom("word_tone", *tone, story.length), f"{source}, VADER") for tone in sentence.tones]

    def background(self, story: Narrative, wide: bool = False) -> list[Fact]:
        """What WordNet and the graph say of the story's words. `wide` adds the reasons that it never mentions."""
        entities = story.entities.values()
        facts = [fact for entity in entities for fact in self._things.facts(entity)]
        facts += [fact for entity in entities for fact in self._entity(entity)]
        facts += self._kinship.facts({entity.noun for entity in entities}, story.verbs, story.attributes)
        return facts + self.concepts.facts(story.evoked, entities, wide)

    def nouns(self, story: Narrative, facts: Iterable[Fact]) -> dict[str, Noun]:
        """The grammar of the story's people and things, and of the concepts in the graph's edges."""
        concepts = {unquote(term) for fact in facts if fact.kind == "edge" for term in split_term(fact.atom)[1]}
        nouns = {label: grammar_of(label, self._language.graph).noun for label in concepts}
        nouns |= {action: Noun(action, self._glossary.gerund(action)) for action in story.actions}
        for name, entity in story.entities.items():
            noun = Noun(name, name) if name in words("pronouns") else self._things.noun(name)
            kinds = self._language.nouns.kinds(entity.noun)
            at = "with" if "human" in kinds else "on" if "furniture" in kinds and "container" not in kinds else "in"
            action = nouns[name].action if name in nouns else ""
            nouns[name] = noun._replace(plural=entity.plural, preposition=at, action=action)
        return nouns | {"it": Noun("it", "it")}

    def _analysis(self, text: str, parse: Any) -> Analysis:
        glossary, spans = self._glossary, spans_of(parse, self._language.clauses(parse))
        stirring = (any(name == _STIRRING for name, _ in self._classes(span.clause.verb)) for span in spans)
        glossed = (
            (s, glossary.glosses(s, stirs), glossary.topics(s)) for s, stirs in zip(spans, stirring, strict=True)
        )
        return Analysis(text, parse, tuple(glossed), tuple(glossary.tones(parse)))

    def _read_classes(self, verb: str) -> list[tuple[str, str]]:
        names = (found.top.partition("-")[0] for found in self._language.lexicon.classes_of(verb))
        return [(name, verb) for name in dict.fromkeys(names) if name in self._mentioned or name == _STIRRING]

    def _clause(self, event: Event, span: Span, time: int, times: dict[int, int]) -> Iterator[str]:
        clause = event.clause
        yield from self._language.events.atoms(event, time)
        for argument, references in event.parts.items():  # `check` leaves out the object of "get a promotion".
            yield from syntax(argument, references, time)
        yield f"told({clause.status},{time})"
        yield f"event_of(that({quote(span.words)}),{time})"
        yield atom("action", span.action, time)
        yield from (atom("lemma", verb, time) for verb in (clause.verb, clause.phrasal))
        yield from (f"{name}({time})" for name in ("negative", "prospective") if getattr(span, name))
        for word in (token for token in span.own if token.dep_ == "prep" and token.lower_ in ("because", "due")):
            yield atom("because_of", span.own[0].doc[word.i : word.right_edge.i + 1].text.split(maxsplit=2)[-1], time)
        if span.link:
            yield f"link({span.link},{times[span.governor]},{time})"
        named = {
            slot: [r.entity.name for a, found in event.parts.items() if a.slot == slot for r in found]
            for slot in ("subject", "object", "attribute", "oblique")
        }
        existential = any(token.dep_ == "expl" for token in span.own)
        yield from (atom("exists", name, time) for name in named["attribute"] if existential)
        bearers = named["object" if clause.passive else "attribute" if existential else "subject"]
        yield from (atom("bearer", name, time) for name in bearers or ["it"])
        yield from (
            atom("first_named", *pair, time) for pair in zip(named["oblique"], named["oblique"][1:], strict=False)
        )
        if any(mention.determiner == "known" or mention.form == "pronoun" for mention in clause.mentions("object")):
            yield from (f"particular({time})" for token in span.own if token.tag_ == "VBD")

    def _sites(self, story: Narrative, event: Event, span: Span) -> Iterator[str]:
        if story.site and "there" in span.clause.adverbs:
            yield atom("there", story.site, story.time)
        for argument, references in reversed(list(event.parts.items())):
            if argument.slot != "oblique" or argument.marker in words("prepositions of a site"):
                places = (
                    r.entity for r in references if self._language.nouns.kinds(r.entity.noun) & {"place", "location"}
                )
                story.site = next((place.name for place in places), story.site)

    def _glossed(self, story: Narrative, glosses: list[Gloss], source: str) -> Iterator[Fact]:
        for gloss in glosses:
            word = quote(gloss.word)
            yield Fact(
                f"{'no_' * gloss.denied}{gloss.predicate}({gloss.tag},{word},{story.time})", f"{source}, {gloss.source}"
            )
            if gloss.predicate in ("emotion", "quality"):
                yield Fact(f"spoken({word},{story.time})", source)
                references = story.discourse.seen.get(-1 if gloss.bearer is None else gloss.bearer, ())
                yield from (Fact(atom("said_of", gloss.word, r.entity.name, story.time), source) for r in references)

    def _note(self, story: Narrative, event: Event, span: Span, glosses: list[Gloss], source: str) -> None:
        """Keep what the background will be asked about."""
        clause = event.clause
        story.entities |= {seen.entity.name: seen.entity for seen in story.discourse.recent}
        story.entities |= {entity.name: entity for entity in event.entities}
        story.actions.add(span.action)
        story.verbs |= {clause.verb, clause.phrasal}
        states = [argument.marker for argument in clause.arguments if argument.slot == "attribute" and argument.marker]
        story.attributes.update(states)
        tags = {gloss.tag for gloss in glosses if gloss.predicate == "verb_of"}
        deeds = [key for key in verb_keys(replace(span, clause=clause)) if " " in key or "light" not in tags]
        if "getting" in tags:
            deeds += [f"{verb} {thing.noun}" for verb in ("have", "get", "buy") for thing in clause.mentions("object")]
        states += [state for tag, state in _STATES.items() if any(g.tag == tag and not g.denied for g in glosses)]
        states += [*(g.word for g in glosses if g.predicate != "verb_of"), *(e.noun for e in event.entities)]
        for done, labels in ((False, states), (True, deeds)):
            for concept in self.concepts.known(labels):
                story.evoked[concept] = done or story.evoked.get(concept, False)
                story.facts += [
                    Fact(atom(name, concept, story.time), source) for name in ("evokes", "enacts")[: 1 + done]
                ]
        for argument, references in event.parts.items():
            for mention, reference in zip(argument.mentions, references, strict=False):
                if mention.determiner == "known" and not mention.possessor:
                    story.facts.append(Fact(atom("definite", reference.entity.name), source))
                if mention.number:
                    story.facts.append(Fact(atom("quantity", mention.number, reference.entity.name), source))
                if mention.word in ("one", "ones") and (like := self._antecedent(story, reference.entity)):
                    story.facts.append(Fact(atom("noun", like, reference.entity.name), source))

    def _antecedent(self, story: Narrative, one: Entity) -> str:
        """The noun that "one" stands for: that of the last thing mentioned."""
        kinds = self._language.nouns.kinds
        earlier = (seen.entity for seen in reversed(story.discourse.recent) if seen.entity != one)
        things = (e.noun for e in earlier if e.noun and not kinds(e.noun) & {"human", "time", "place"})
        return self._glossary.stem(next(things, ""))

    def _entity(self, entity: Entity) -> Iterator[Fact]:
        name, head = quote(entity.name), entity.noun.rpartition(" ")[2]
        common = entity.noun and entity.noun != "person"
        for word in dict.fromkeys([entity.noun, self._glossary.stem(head)] if common else ()):
            yield Fact(f"noun({quote(word)},{name})", "the story")
        label = entity.name.partition(" (")[0]
        tags = self._glossary.noun_tags(entity.role or (head if common else label)) + ["everyone"] * (
            label == "narrators"
        )
        yield from (Fact(f"noun_of({tag},{name})", "the word lists") for tag in tags)
        if label == "they":
            yield from (Fact(f"kind({kind},{name})", "the story") for kind in ("animate", "human"))
        if entity.plural:
            yield Fact(f"plural({name})", "the story")
