"""What WordNet, the graph and the lexicon say of a story's things."""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache

from kb import Graph
from kb.neighbourhood import GraphFacts
from reasoner.atoms import Atom
from storyproof.reading.discourse import Discourse
from storyproof.reading.entities import Entity
from storyproof.reading.events import Event
from storyproof.reading.glossary import Glossary
from storyproof.reading.nouns import Nouns
from storyproof.reading.words import words

_PRACTICAL = ("verb.contact", "verb.change", "verb.body", "verb.creation")
_LIVING = {"animate", "human", "biotic"}
_SENSES = 3
_KINDS_OF_TYPE = {
    "item": ("thing",),
    "food": ("thing", "food", "comestible"),
    "container": ("thing", "container"),
    "place": ("place",),
    "person": ("animate", "human"),
    "animal": ("animate", "animal"),
}


class Things:
    """Gives the facts of an entity, and the tools that an event implies."""

    def __init__(self, nouns: Nouns, graph: Graph, glossary: Glossary) -> None:
        self._nouns = nouns
        self._graph = graph
        self._glossary = glossary
        self._users: dict[str, list[str]] = defaultdict(list)
        for tool, uses in GraphFacts(graph).whole("used_for").items():
            for verb in uses:
                self._users[verb].append(tool)
        self.atoms = lru_cache(1 << 14)(lambda entity, acts, entered: tuple(self._atoms(entity, acts, entered)))
        self._wholes = lru_cache(1 << 12)(self._read_wholes)
        self._tools = lru_cache(1 << 12)(self._read_tools)

    def implied_tools(self, event: Event, discourse: Discourse) -> list[Entity]:
        """The things of the story that the event needs though it doesn't name them."""
        verb, objects = event.clause.verb, event.clause.mentions("object")
        actions = [verb, *(f"{verb} {mention.word}" for mention in objects)]
        actions += [mention.noun for mention in objects if verb in words("verbs whose object names the work")]
        nouns = [tool for action in actions for tool in self._tools(action)]
        nouns += [f"{mention.noun} key" for mention in objects if verb in words("verbs that need a key")]
        nouns += [whole for entity in event.entities for whole in self._wholes(entity.noun)]
        return [discourse.by_word[noun][-1] for noun in nouns if noun in discourse.by_word]

    def _atoms(self, entity: Entity, acts: bool, entered: bool) -> Iterator[Atom]:
        name, head, label = entity.name, entity.noun.rpartition(" ")[2], entity.name.partition(" (")[0]
        common = entity.noun not in ("", "person")
        kinds = self._kinds(entity, acts) | ({"animate", "human"} if label == "they" else set())
        if entered and not kinds & {"place", "container", "furniture", "human"}:  # A study that is entered is a room.
            kinds |= self._nouns.as_place(entity.noun)
        if plants := self._plant_sources(entity):
            kinds -= {"meat", "dairy"}
        yield Atom.of("entity", name)
        for word in dict.fromkeys([entity.noun, self._glossary.stem(head)] if common else ()):
            yield Atom.of("noun", word, name)
        if head:
            yield Atom.of("named", head, name)
        yield from (Atom.of("kind", Atom(kind), name) for kind in sorted(kinds))
        tags = self._glossary.noun_tags(entity.role or (head if common else label))
        yield from (Atom.of("noun_of", Atom(tag), name) for tag in tags)
        if kinds & {"comestible", "plant", "animal"}:
            yield from (
                Atom.of("sort_of", word, name) for word in self._sorts(plants or [entity.noun, *_words(entity)])
            )
        for predicate, value in (("owner", entity.owner), ("alias", entity.role)):
            if value:
                yield Atom.of(predicate, value, name)
        if entity.gender:
            yield Atom.of("gender", Atom(entity.gender), name)
        if entity.plural:
            yield Atom.of("plural", name)

    def _kinds(self, entity: Entity, acts: bool) -> set[str]:
        """WordNet's first "rake" and "pitcher" are people. One is taken for the thing until it `acts`."""
        nouns, noun = self._nouns, entity.noun
        kinds = set(nouns.kinds(noun))
        if concept := self._graph.concept(self._graph.find(noun) or ""):
            kinds.update(kind for name in concept.types for kind in _KINDS_OF_TYPE.get(name, ()))
        thing = "human" in kinds and nouns.may_be_thing(noun)
        return kinds - _LIVING | {"thing"} if thing and not entity.gender and not acts else kinds

    def _plant_sources(self, entity: Entity) -> list[str]:
        """What stands in for the meat or the milk of a "bean burger" or "soy milk"."""
        *others, head = _words(entity) or [""]
        nouns = self._nouns
        plants = (w for w in others if any("vegetable" in nouns.kinds_of(sense) for sense in nouns.senses(w)))
        return list(plants) if nouns.kinds(head) & {"meat", "dairy"} else []

    def _sorts(self, names: list[str]) -> list[str]:
        """The words that a food falls under or is made with: "nut" for an almond, or for a walnut cake."""
        found = {word for word in names if " " not in word}
        level = [sense for word in names for sense in self._nouns.senses(word)[:_SENSES]]
        while level := [sense for sense in level if "comestible" in self._nouns.kinds_of(sense)]:
            found.update(word for sense in level for word in sense.lemma_names()[0].lower().split("_"))
            level = [parent for sense in level for parent in sense.hypernyms()]
        return sorted(found)

    def _read_wholes(self, noun: str) -> list[str]:
        """The devices that a device is a part of: "computer" for "keyboard"."""
        parts = self._nouns.usual(noun) if "electric" in self._nouns.kinds(noun) else []
        wholes = (whole.lemma_names()[0] for part in parts for whole in part.part_holonyms())
        return [whole for whole in wholes if "electric" in self._nouns.kinds(whole)]

    def _read_tools(self, verb: str) -> list[str]:
        """The nouns of what one can't do this without: "stapler" for "staple"."""
        users = self._users.get(verb, [])
        found = [tool for tool in users if len(users) == 1 or verb.partition(" ")[0] in tool]
        for lemma in self._nouns.wordnet.lemmas(verb, "v")[:_SENSES]:
            practical = lemma.synset().lexname() in _PRACTICAL
            for form in lemma.derivationally_related_forms():
                kinds, noun = self._nouns.kinds_of(form.synset()), form.name().replace("_", " ")
                if "vehicle" not in kinds and ("machine" in kinds or (practical and {"artifact", "thing"} <= kinds)):
                    found += [noun, f"{noun} machine"]
        return list(dict.fromkeys(found))


def _words(entity: Entity) -> list[str]:
    return [*sorted(entity.modifiers), *entity.noun.split()]
