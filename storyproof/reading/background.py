"""What WordNet and the graph say of a reading's words, and the grammar to word its things."""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence

from reasoner.atoms import Atom, parse_atom
from reasoner.facts import Fact
from reasoner.wording import Noun, count_noun
from storyproof.reading.concept_grammar import grammar_of
from storyproof.reading.concepts import Concepts
from storyproof.reading.glossary import Glossary
from storyproof.reading.kinship import Kinship
from storyproof.reading.language import Language
from storyproof.reading.sentence import arguments
from storyproof.reading.word_links import WordLinks
from storyproof.reading.words import words

Things = Mapping[str, Sequence[Atom]]
"""The facts of each thing, by its name."""
_ORDINALS = {"2": "second", "3": "third", "4": "fourth", "5": "fifth"}


class Background:
    def __init__(self, language: Language, glossary: Glossary) -> None:
        self._graph = language.graph
        self._glossary = glossary
        self._kinship = Kinship(language.nouns)
        self._links = WordLinks(language.nouns, language.graph)
        self._concepts = Concepts(language.graph)

    def facts(self, told: Collection[Atom], things: Things, wide: bool, asked: Sequence[Atom] = ()) -> list[Fact]:
        """`wide` adds the reasons that the story doesn't mention. `asked` are the facts of a question."""
        nouns = {name: noun for name, atoms in things.items() for noun in arguments(atoms, "noun")[:1]}
        evoked = dict.fromkeys(arguments(told, "evokes"), False) | dict.fromkeys(arguments(told, "enacts"), True)
        kin = self._kinship.facts({*nouns.values()}, {*arguments(told, "lemma")}, {*arguments(told, "attribute")})
        return kin + (self._links.facts(asked, told) if asked else []) + self._concepts.facts(evoked, nouns, wide)

    def nouns(self, told: Collection[Atom], things: Things, facts: Iterable[Fact]) -> dict[str, Noun]:
        """The grammar of the story's actions, of the concepts in these facts, and of its things."""
        concepts = (label for fact in facts if fact.kind == "edge" for label in parse_atom(fact.atom).strings())
        nouns = {label: grammar_of(label, self._graph).noun for label in concepts}
        for action in arguments(told, "action"):
            nouns[action] = Noun(re.sub("^be ", "turn out to be ", action), self._glossary.gerund(action))
        return nouns | {name: noun_for(name, atoms) for name, atoms in things.items()} | {"it": Noun("it", "it")}


def noun_for(name: str, facts: Sequence[Atom]) -> Noun:
    """How to speak of a thing of which these facts are known: "the egg", "the second egg", "Ida's father"."""
    label, kinds = name.partition(" (")[0], {str(kind) for kind in arguments(facts, "kind")}
    noun = (
        Noun(label, label)
        if label in words("pronouns") or re.fullmatch("(every|some|any|no)(one|body|thing)", label)
        else Noun(name, name)
        if name[:1].isupper()
        else count_noun(name)
    )
    if (copy := name[len(label) :].strip(" ()")) in _ORDINALS and not name[:1].isupper():
        noun = Noun(f"another {label}", f"the {_ORDINALS[copy]} {label}")
    elif "human" in kinds and name.islower() and (owners := arguments(facts, "owner")) and str(owners[0]).istitle():
        noun = Noun(f"{owners[0]}'s {label}", f"{owners[0]}'s {label}")
    at = "with" if "human" in kinds else "on" if "furniture" in kinds and "container" not in kinds else "in"
    return noun._replace(plural=bool(arguments(facts, "plural")), preposition=at)
