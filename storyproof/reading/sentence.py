"""The reading: all that a reader says of a story, and all that the rules are told. docs/reading.md has the format."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import astuple, dataclass, field
from functools import cached_property
from typing import Any

from reasoner.atoms import Atom, Value, spelt
from reasoner.facts import Fact
from storyproof.texts.place import Place
from storyproof.texts.story import READING, StoryId

FORMAT = 1
OF_SENTENCES = frozenset(["unchecked", "word_tone"])
"""The predicates whose last argument is a sentence's number. Any other number there is a clause's."""
QUOTATION = "quotation"
"""The predicate that has the words from which a model read a fact. Proofs cite those, and the rules aren't given it."""
GRAMMAR = "grammar"

_LISTED = ("verb_of", "state_of", "result_of", "cue", "emotion", "no_emotion", "quality", "no_quality", "word_tone")
_SOURCES = dict.fromkeys(_LISTED, "{}, the lexicon") | {
    "kind": "WordNet and the graph",
    "not_kind": "WordNet",
    "sort_of": "WordNet",
    "noun_of": "the lexicon",
    "in_class": "VerbNet",
    "implied_tool": "WordNet and the graph",
}


@dataclass(frozen=True)
class Sentence:
    """One sentence's facts: those of each clause by its time, and `notes` on the sentence and the things that it names.

    `source` is how proofs cite it, and `reader` is the model that read it, if one did.
    """

    number: int
    text: str
    clauses: Mapping[int, Sequence[Atom]]
    notes: Sequence[Atom]
    source: str
    place: Place = field(default_factory=Place)
    reader: str = ""

    @property
    def atoms(self) -> Iterator[Atom]:
        yield from self.notes
        for atoms in self.clauses.values():
            yield from atoms

    @cached_property
    def names(self) -> frozenset[str]:
        """The strings of its clauses: the things that take part, and its words."""
        return frozenset(name for atoms in self.clauses.values() for atom in atoms for name in atom.strings())

    def facts(self, atoms: Iterable[Atom]) -> list[Fact]:
        """Some of its atoms as the solver takes them, each with its source."""
        own = self.source
        if self.reader:
            return [Fact(spelt(atom), self._cited(atom)) for atom in atoms if atom.name != QUOTATION]
        return [Fact(spelt(atom), _SOURCES[atom.name].format(own) if atom.name in _SOURCES else own) for atom in atoms]

    def _cited(self, atom: Atom) -> str:
        """A fact has a quotation of its own, or that of its clause."""
        quotations, last = self._quotations, atom.arguments[-1:]
        words = quotations.get(atom) or quotations.get(last[0] if last and atom.name not in OF_SENTENCES else "")
        return f"{self.source}, read by {self.reader}" + f' from "{words}"' * bool(words)

    @cached_property
    def _quotations(self) -> dict[Value, Value]:
        found: dict[Value, Value] = {}
        for atom in self.atoms:
            match atom:
                case Atom("event_of", (Atom(_, (words,)), int(time))):
                    found[time] = words
                case Atom("quotation", (Atom(name, own), words, time)):
                    found |= dict.fromkeys([Atom(name, own), Atom(name, (*own, time))], words)
        return found


@dataclass(frozen=True)
class Reading:
    """What `read` gives: a story as facts. `reader` says what read it."""

    id: StoryId
    sentences: tuple[Sentence, ...]

    @property
    def reader(self) -> str:
        return next((sentence.reader for sentence in self.sentences if sentence.reader), GRAMMAR)

    def __str__(self) -> str:
        """As a file of clingo facts: each sentence, what it tells of its things, and a paragraph for each clause."""
        blocks = [f"{READING}({FORMAT}).\n{Atom.of('reader', self.reader)}."]
        for sentence in self.sentences:
            place = [Atom.of("sentence_place", sentence.number, *astuple(sentence.place))] * (sentence.place != Place())
            head = [Atom.of("sentence", sentence.number, sentence.text), *place, *sentence.notes]
            parts = [head, *sentence.clauses.values()]
            blocks += ("\n".join(f"{'  ' * bool(at)}{atom}." for atom in atoms) for at, atoms in enumerate(parts))
        return "\n\n".join(blocks)


def arguments(atoms: Iterable[Atom], name: str) -> list[Any]:
    """The first argument of each atom of a predicate."""
    return [atom.arguments[0] for atom in atoms if atom.name == name and atom.arguments]
