"""A narrative as the solver gets it: with what WordNet and the graph say of its words, and the grammar to word them."""

import re
from collections.abc import Iterable, Iterator

from reasoner.facts import Fact, quote, unquote
from reasoner.wording import Noun, split_term
from storyproof.checking.things import Things
from storyproof.explaining.solving import Case
from storyproof.reading.concept_grammar import grammar_of
from storyproof.reading.concepts import Concepts
from storyproof.reading.discourse import Entity
from storyproof.reading.glossary import Glossary
from storyproof.reading.kinship import Kinship
from storyproof.reading.language import Language
from storyproof.reading.words import words
from storyproof.understanding.narrative import Narrative

_SENSES = 3


class Background:
    def __init__(self, language: Language, glossary: Glossary, things: Things) -> None:
        self._language = language
        self._glossary = glossary
        self._things = things
        self._kinship = Kinship(language.nouns)
        self._concepts = Concepts(language.graph)

    def case(self, story: Narrative, told: Narrative | None = None, wide: bool = False) -> Case:
        """If the story has an ending on trial, `told` is the story without it. `wide` adds unmentioned reasons."""
        entities, told = story.entities.values(), told or story
        facts = [fact for entity in entities for fact in (*self._kinds(entity, story), *self._entity(entity))]
        facts += self._kinship.facts({entity.noun for entity in entities}, story.verbs, story.attributes)
        facts += self._concepts.facts(story.evoked, entities, wide)
        moments = [f"now({told.time})", *(f"closing({time})" for time in range(told.opened, told.time + 1))]
        return Case([*story.facts, *facts, *(Fact(text, "the story") for text in moments)], self._nouns(story, facts))

    def _kinds(self, entity: Entity, story: Narrative) -> list[Fact]:
        """WordNet's first "rake" and "pitcher" are people. One that never does anything is taken for the thing."""
        nouns = self._language.nouns
        senses = nouns.senses(entity.noun)[:_SENSES] if "human" in nouns.kinds(entity.noun) else []
        thing = entity.noun != "person" and any("thing" in nouns.kinds_of(sense) for sense in senses)
        if thing and not entity.gender and "thing" in nouns.common(entity.noun) and entity.name not in story.subjects:
            return [Fact(f"kind(thing,{quote(entity.name)})", "WordNet")]
        return self._things.facts(entity)

    def _entity(self, entity: Entity) -> Iterator[Fact]:
        name, head, label = quote(entity.name), entity.noun.rpartition(" ")[2], entity.name.partition(" (")[0]
        common = entity.noun not in ("", "person")
        for word in dict.fromkeys([entity.noun, self._glossary.stem(head)] if common else ()):
            yield Fact(f"noun({quote(word)},{name})", "the story")
        for tag in self._glossary.noun_tags(entity.role or (head if common else label)):
            yield Fact(f"noun_of({tag},{name})", "the word lists")
        if label == "they":
            yield from (Fact(f"kind({kind},{name})", "the story") for kind in ("animate", "human"))
        if entity.plural:
            yield Fact(f"plural({name})", "the story")

    def _nouns(self, story: Narrative, facts: Iterable[Fact]) -> dict[str, Noun]:
        concepts = {unquote(term) for fact in facts if fact.kind == "edge" for term in split_term(fact.atom)[1]}
        nouns = {
            action: Noun(re.sub("^be ", "turn out to be ", action), self._glossary.gerund(action))
            for action in story.actions
        }
        nouns |= {label: grammar_of(label, self._language.graph).noun for label in concepts - story.actions}
        for name, entity in story.entities.items():
            label = name.partition(" (")[0]
            noun = Noun(label, label) if label in words("pronouns") else self._things.noun(name)
            kinds = self._language.nouns.kinds(entity.noun)
            at = "with" if "human" in kinds else "on" if "furniture" in kinds and "container" not in kinds else "in"
            nouns[name] = noun._replace(plural=entity.plural, preposition=at)
        return nouns | {"it": Noun("it", "it")}
