"""What WordNet and the graph say of a story's things, as facts."""

import re
from collections import defaultdict
from functools import lru_cache

from kb import Graph
from kb.neighbourhood import GraphFacts
from reasoner.facts import Fact, atom, quote
from reasoner.program import Program
from reasoner.wording import Noun, count_noun
from storyproof.reading.discourse import Discourse, Entity
from storyproof.reading.events import Event
from storyproof.reading.nouns import Nouns
from storyproof.reading.words import words

_PRACTICAL = ("verb.contact", "verb.change", "verb.body", "verb.creation")
_KINDS_OF_TYPE = {
    "item": ("thing",),
    "food": ("thing", "food", "comestible"),
    "container": ("thing", "container"),
    "place": ("place",),
    "person": ("animate", "human"),
    "animal": ("animate", "animal"),
}


class Things:
    """Gives only the kinds and names that some rule mentions."""

    def __init__(self, nouns: Nouns, graph: Graph, rules: Program) -> None:
        self._nouns = nouns
        self._graph = graph
        self.mentioned = set(re.findall(r"\w+", " ".join({rule.written for rule in rules.rules})))
        users: dict[str, dict[str, str]] = defaultdict(dict)
        for tool, uses in GraphFacts(graph).whole("used_for").items():
            for verb, facts in uses.items():
                users[verb][tool] = facts[0][0].source
        self._users = dict(users)
        self.wholes = lru_cache(1 << 12)(self._wholes)
        self.facts = lru_cache(1 << 14)(self._facts)
        self.tools = lru_cache(1 << 12)(self._tools)

    def noun(self, name: str) -> Noun:
        if name[:1].isupper():
            return Noun(name, name)
        word = name.partition(" (")[0].rpartition(" ")[2]
        singular = self._nouns.wordnet._morphy(word, "n")
        plural = word in ("they", "them", "people") or any(form != word for form in singular if not word.endswith("ss"))
        return count_noun(name)._replace(plural=plural)

    def implied_tools(self, event: Event, discourse: Discourse) -> list[tuple[Entity, str]]:
        """The things of the story that the event needs though it doesn't name them, each with the source for that."""
        verb, objects = event.clause.verb, event.clause.mentions("object")
        actions = [verb, *(f"{verb} {mention.word}" for mention in objects)]
        actions += [mention.noun for mention in objects if verb in words("verbs whose object names the work")]
        nouns = [tool for action in actions for tool in self.tools(action)]
        nouns += [(f"{mention.noun} key", "the story") for mention in objects if verb in words("verbs that need a key")]
        nouns += [(whole, "WordNet") for entity in event.entities for whole in self.wholes(entity.noun)]
        return [(discourse.by_word[noun][-1], source) for noun, source in nouns if noun in discourse.by_word]

    def _facts(self, entity: Entity) -> list[Fact]:
        kinds = dict.fromkeys(sorted(self._nouns.kinds(entity.noun)), "WordNet")
        if concept := self._graph.concept(self._graph.find(entity.noun) or ""):
            typed = [kind for name in sorted(concept.types) for kind in _KINDS_OF_TYPE.get(name, ())]
            kinds = dict.fromkeys(typed, "the graph") | kinds
        name = quote(entity.name)
        facts = [Fact(f"kind({kind},{name})", source) for kind, source in kinds.items() if kind in self.mentioned]
        if (head := entity.noun.rpartition(" ")[2]) in self.mentioned:
            facts.append(Fact(atom("named", head, entity.name), "the story"))
        return [*facts, Fact(atom("owner", entity.owner, entity.name), "the story")] if entity.owner else facts

    def _wholes(self, noun: str) -> list[str]:
        """The devices that a device is a part of: "computer" for "keyboard"."""
        parts = self._nouns.usual(noun) if "electric" in self._nouns.kinds(noun) else []
        wholes = (whole.lemma_names()[0] for part in parts for whole in part.part_holonyms())
        return [whole for whole in wholes if "electric" in self._nouns.kinds(whole)]

    def _tools(self, verb: str) -> list[tuple[str, str]]:
        """The nouns of what one can't do this without, each with its source: "stapler" for "staple"."""
        users = self._users.get(verb, {})
        found = [(tool, source) for tool, source in users.items() if len(users) == 1 or verb.partition(" ")[0] in tool]
        for lemma in self._nouns.wordnet.lemmas(verb, "v")[:3]:
            practical = lemma.synset().lexname() in _PRACTICAL
            for form in lemma.derivationally_related_forms():
                kinds, noun = self._nouns.kinds_of(form.synset()), form.name().replace("_", " ")
                if "vehicle" not in kinds and ("machine" in kinds or (practical and {"artifact", "thing"} <= kinds)):
                    found += [(noun, "WordNet"), (f"{noun} machine", "WordNet")]
        return list(dict(found).items())
