"""Who and what a reading has spoken of, so that a question or a further sentence can refer to them."""

from collections import defaultdict
from dataclasses import replace

from reasoner.atoms import Atom
from storyproof.reading.discourse import Discourse
from storyproof.reading.entities import Entity
from storyproof.reading.sentence import Sentence, arguments

_SLOTS = ("subject", "dative", "object", "oblique", "exists")


def recall(discourse: Discourse, entities: dict[str, Entity], sentence: Sentence) -> None:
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
