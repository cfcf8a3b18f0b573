"""What the reader carries from one sentence of a story to the next."""

from collections import defaultdict
from copy import copy
from dataclasses import dataclass, field, replace

from reasoner.atoms import Atom
from storyproof.reading.conversation import Conversation
from storyproof.reading.discourse import Discourse
from storyproof.reading.entities import Entity
from storyproof.reading.episodes import Episode
from storyproof.reading.namesakes import Namesakes
from storyproof.reading.sentence import Sentence, arguments

_SLOTS = ("subject", "dative", "object", "oblique", "exists")


@dataclass
class Context:
    """What the reader remembers of a story. `said` has the facts of its things.

    `site` is what "there" would mean, and `counted` the noun that "three more" would leave out.
    """

    discourse: Discourse
    said: set[Atom] = field(default_factory=set)
    entities: dict[str, Entity] = field(default_factory=dict)  # Those of a saved reading.
    read: list[Sentence] = field(default_factory=list)  # Likewise, or those that a model has read.
    length: int = 0
    time: int = 0
    site: str = ""
    counted: str = ""
    after_gap: bool = False
    conversation: Conversation = field(default_factory=Conversation)
    episode: Episode = field(default_factory=Episode)
    namesakes: Namesakes = field(default_factory=Namesakes)
    doers: dict[str, str] = field(default_factory=dict)  # Whom the words of each clause were first said of.

    def fork(self) -> "Context":
        copies = {
            name: copy(getattr(self, name))
            for name in ("said", "entities", "read", "conversation", "episode", "namesakes", "doers")
        }
        return replace(self, discourse=self.discourse.copy(), **copies)

    def resume(self, sentence: Sentence) -> None:
        """Go past a sentence of a saved reading, so that the next can refer to its things."""
        self.length, self.time = sentence.number, max(sentence.clauses, default=self.time)
        self.said.update(sentence.notes)
        self.read.append(sentence)
        _recall(self.discourse, self.entities, sentence)
        several = {atom.arguments[1:] for atom in sentence.atoms if atom.name == "amount" and atom.arguments[0] != 1}
        heads = [atom.arguments[1] for atom in sentence.atoms if atom.name == "part" and atom.arguments[2:] in several]
        self.counted = str(heads[-1]) if heads else self.counted


def _recall(discourse: Discourse, entities: dict[str, Entity], sentence: Sentence) -> None:
    """Add a sentence's things to `entities`, and its mentions to the discourse."""
    notes: dict[str, list[Atom]] = defaultdict(list)
    for atom in sentence.notes:
        if atom.arguments and isinstance(name := atom.arguments[-1], str):
            notes[name].append(atom)
    phrases: dict[tuple[object, ...], list[str]] = defaultdict(list)
    for atom in (atom for atoms in sentence.clauses.values() for atom in atoms if atom.name in _SLOTS):
        if len(atom.arguments) > 1 and isinstance(name := atom.arguments[-2], str):
            phrases[atom.name, *atom.arguments[:-2], atom.arguments[-1]].append(name)
    names = [*notes, *(name for group in phrases.values() for name in group)]
    new = {name: _entity(name, notes[name]) for name in dict.fromkeys(names) if name not in entities}
    entities |= new
    for name, atoms in notes.items():
        for gender in arguments(atoms, "gender")[:1]:
            discourse.pronouns[name] = str(gender)
    groups = ((key[0] == "subject", [entities[name] for name in group]) for key, group in phrases.items())
    aliases = ((str(alias), entities[name]) for name, atoms in notes.items() for alias in arguments(atoms, "alias"))
    discourse.recall(new.values(), aliases, groups)


def _entity(name: str, facts: list[Atom]) -> Entity:
    def first(predicate: str, default: str = "") -> str:
        return str(next(iter(arguments(facts, predicate)), default))

    label = name.partition(" (")[0]
    noun = first("noun", first("named", "person" if label[:1].isupper() else label))
    role = next(filter(str.islower, map(str, arguments(facts, "alias"))), "")
    entity = Entity(name, noun, owner=first("owner"), plural=bool(first("plural")), gender=first("gender"), role=role)
    return entity if noun == "person" else replace(entity, modifiers=frozenset(label.split()[: -len(noun.split())]))
