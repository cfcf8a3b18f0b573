"""What WordNet and the graph say of a reading's words, and the grammar to word its things."""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import cache, lru_cache

from axioms.shipped import LEXICON
from reasoner.atoms import Atom, parse_atom
from reasoner.facts import Fact
from reasoner.word_lists import read_lists
from reasoner.wording import Noun, count_noun
from storyproof.reading.concept_grammar import grammar_of
from storyproof.reading.concepts import Concepts
from storyproof.reading.glossary import Glossary
from storyproof.reading.language import Language
from storyproof.reading.sentence import arguments
from storyproof.reading.word_links import WordLinks
from storyproof.reading.word_relations import WordRelations
from storyproof.reading.words import words

Things = Mapping[str, Sequence[Atom]]
"""The facts of each thing, by its name."""
_STATIC = {"into": "in", "inside": "in", "onto": "on"} | {word: word for word in ("in", "on", "at", "under", "behind")}
# The scales that the rules name themselves, for what fits in what and who comes first.
_SCALES = {
    "big": Noun("bigger", "the biggest"),
    "early": Noun("earlier", "the first"),
    "late": Noun("later", "the last"),
}
_ORDINALS = {"2": "second", "3": "third", "4": "fourth", "5": "fifth"}


class Background:
    def __init__(self, language: Language, glossary: Glossary) -> None:
        self._graph = language.graph
        self._glossary = glossary
        self._relations = WordRelations(language.nouns)
        self._links = WordLinks(language.nouns, language.graph)
        self._concepts = Concepts(language.graph)

    def facts(self, told: Collection[Atom], things: Things, wide: bool, asked: Sequence[Atom] = ()) -> list[Fact]:
        """`wide` adds the reasons that the story doesn't mention. `asked` are the facts of a question."""
        nouns = {name: noun for name, atoms in things.items() for noun in arguments(atoms, "noun")[:1]}
        evoked = dict.fromkeys(arguments(told, "evokes"), False) | dict.fromkeys(arguments(told, "enacts"), True)
        related = self._relations.facts({*nouns.values()}, {*arguments(told, "lemma")}, {*arguments(told, "attribute")})
        return related + (self._links.facts(asked, told) if asked else []) + self._concepts.facts(evoked, nouns, wide)

    def nouns(
        self, told: Collection[Atom], things: Things, facts: Iterable[Fact], placings: Iterable[tuple[str, int]]
    ) -> dict[str, Noun]:
        """The grammar of the story's actions and scales, of the concepts in these facts, and of its things.

        `placings` has each holder with the clause that puts something there. It takes the preposition of its last one.
        """
        concepts = (label for fact in facts if fact.kind == "edge" for label in parse_atom(fact.atom).strings())
        nouns = {label: grammar_of(label, self._graph).noun for label in concepts}
        for action in arguments(told, "action"):
            nouns[action] = Noun(re.sub("^be ", "turn out to be ", action), self._glossary.gerund(action))
        nouns |= {str(a.arguments[1]): _scale(str(a.arguments[1])) for a in told if a.name in ("grade", "asks_grade")}
        nouns |= {name: noun_for(name, atoms) for name, atoms in things.items()}
        said = {a.arguments[1:]: a.arguments[0] for a in told if a.name == "oblique" and a.arguments[0] in _STATIC}
        for holder, time in placings:
            if (holder, time) in said and holder in things:
                nouns[holder] = nouns[holder]._replace(preposition=_STATIC[str(said[holder, time])])
        return _SCALES | nouns | {"it": Noun("it", "it")}


@lru_cache(1 << 10)
def _scale(adjective: str) -> Noun:
    """A scale is worded by its degrees: its indefinite form is "taller", and its definite one "the tallest"."""
    from lemminflect import getAllInflections

    forms = getAllInflections(adjective, "ADJ")
    more, most = forms.get("JJR", [f"more {adjective}"])[0], forms.get("JJS", [f"most {adjective}"])[0]
    return Noun(more, f"the {most}")


def noun_for(name: str, facts: Sequence[Atom]) -> Noun:
    """How to speak of a thing of which these facts are known: "the egg", "the second egg", "Ida's father"."""
    label, kinds = name.partition(" (")[0], {str(kind) for kind in arguments(facts, "kind")}
    noun = (
        Noun(label, label)
        if label in words("pronouns") | _listed("indefinite")
        else Noun(name, name)
        if name[:1].isupper()
        else count_noun(name)
    )
    if (copy := name[len(label) :].strip(" ()")) in _ORDINALS and not name[:1].isupper():
        noun = Noun(f"another {label}", f"the {_ORDINALS[copy]} {label}")
    elif "human" in kinds and name.islower() and (owners := arguments(facts, "owner")) and str(owners[0]).istitle():
        noun = Noun(f"{owners[0]}'s {label}", f"{owners[0]}'s {label}")
    surface = ("furniture" in kinds and "container" not in kinds) or label.rpartition(" ")[2] in _listed("surface")
    at = "with" if "human" in kinds else "on" if surface else "in"
    return noun._replace(plural=bool(arguments(facts, "plural")), preposition=at)


@cache
def _listed(tag: str) -> frozenset[str]:
    return read_lists(LEXICON / "asking.txt")[f"worded {tag}"]
