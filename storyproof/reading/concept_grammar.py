"""How a concept is worded. A row of a data set keeps this, so that it can be worded again without its graph."""

from typing import NamedTuple

from kb import Graph
from reasoner.wording import Noun, count_noun
from storyproof.reading.first_names import first_names


class Grammar(NamedTuple):
    """`action` is a verb phrase with its article, "bake a cake", or "" where the label needs none."""

    label: str
    number: str
    article: str
    preposition: str
    action: str

    @property
    def noun(self) -> Noun:
        definite = self.label if self.number == "name" else f"the {self.label}"
        indefinite = f"{self.article} {self.label}".lstrip()
        return Noun(indefinite, definite, self.number == "plural", self.preposition, self.action)


def character(name: str) -> Grammar:
    return Grammar(name, "name", "", "with", "")


def grammar_of(label: str, graph: Graph) -> Grammar:
    """The graph's labels are in lower case, so one word with a capital is a name."""
    concept = graph.concept(label)
    if concept is None:
        if label.istitle() and " " not in label:
            return character(label) if label in first_names() else Grammar(label, "name", "", "in", "")
        return Grammar(label, "singular", count_noun(label).indefinite.partition(" ")[0], "in", "")
    action = ""
    verb, noun = concept.split or ("", "")
    if label == f"{verb} {noun}" and (thing := graph.concept(noun)) and thing.article:
        action = f"{verb} {thing.article} {noun}"
    return Grammar(label, concept.number, concept.article, concept.preposition, action)
