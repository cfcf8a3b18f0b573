"""What a model is told of the rest of a story: entities, the names of their aspects, and verbs. Never a value."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass, field
from typing import Any, TypeVar

from reasoner.atoms import Value
from storyproof.reading.extraction.passages import words_in
from storyproof.reading.extraction.schema import NAMES, ROLES, Entity, Named
from storyproof.reading.extraction.vocabulary import Vocabulary
from storyproof.reading.sentence import Sentence, arguments

KINDS = {"person": ("human", "animate"), "animal": ("animal", "animate"), "place": ("place",), "thing": ("thing",)}
_ENTITIES, _ASPECTS, _VERBS = 100, 300, 400
Item = TypeVar("Item")


@dataclass
class Known:
    """`aspects` is an ordered set. `verbs` has the roles that each is found with."""

    entities: dict[str, Entity] = field(default_factory=dict)
    aspects: dict[Named, None] = field(default_factory=dict)
    verbs: dict[str, set[str]] = field(default_factory=dict)

    @classmethod
    def of(cls, sentences: Iterable[Sentence], vocabulary: Vocabulary, more: Iterable[Value] = ()) -> "Known":
        """What a reading has, whoever read it, and `more` aspects."""
        known, aspects = cls(), list(more)
        for sentence in sentences:
            for name in map(str, arguments(sentence.notes, "entity")):
                own = [atom for atom in sentence.notes if atom.arguments[-1:] == (name,)]
                kinds = set(map(str, arguments(own, "kind")))
                kind = next((kind for kind, (own_kind, *_) in KINDS.items() if own_kind in kinds), "thing")
                also = list(map(str, arguments(own, "alias")))
                known.entities[name] = Entity.model_construct(id=name, kind=kind, also=also, quote=name)
            for atoms in sentence.clauses.values():
                aspects += (atom.arguments[1] for atom in atoms if atom.name == "read_state" and atom.arguments[1:])
                roles = {NAMES[role] for role in arguments(atoms, "part") if role in NAMES}
                for verb in map(str, arguments(atoms, "lemma")):
                    known.verbs.setdefault(verb, set()).update(roles)
        known.aspects = dict.fromkeys(filter(None, map(vocabulary.apart, aspects)))
        return known

    def about(self, words: Collection[str]) -> "Known":
        """Of a long story, only so much: what has any of these words, and then the latest."""
        entities = _most(self.entities, _ENTITIES, words, lambda name: " ".join([name, *self.entities[name].also]))
        own = [each for each in self.aspects if each.of in entities or not each.of]
        aspects = _most(own, _ASPECTS, words, lambda each: f"{each.of} {each.key}")
        verbs = _most(self.verbs, _VERBS, words, str)
        return Known(
            {name: self.entities[name] for name in entities}, aspects, {verb: self.verbs[verb] for verb in verbs}
        )

    def told(self) -> dict[str, Any]:
        """As JSON. Only the entities keep the story's order, by which the first of two ids is told."""
        names: dict[str, list[str]] = {}
        for each in sorted(self.aspects, key=lambda each: (each.aspect, each.key)):
            names.setdefault(each.of, []).append(f"{each.aspect}: {each.key}" if each.key else each.aspect)
        entities = [
            _filled(id=name, kind=each.kind, also=each.also, aspects=names.get(name))
            for name, each in self.entities.items()
        ]
        verbs = {verb: " ".join(role for role in ROLES if role in self.verbs[verb]) for verb in sorted(self.verbs)}
        return _filled(entities=entities, aspects=names.get(""), verbs=verbs)


def _most(items: Collection[Item], most: int, words: Collection[str], text: Callable[[Item], str]) -> dict[Item, None]:
    """They keep their order."""
    kept = set(sorted(items, key=lambda item: sum(word in words for word in words_in(text(item))))[-most:])
    return dict.fromkeys(item for item in items if item in kept)


def _filled(**fields: object) -> dict[str, Any]:
    return {name: value for name, value in fields.items() if value}
