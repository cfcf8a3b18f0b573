"""A reading as a file of clingo facts, which people can correct or write by hand."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator

from reasoner.atoms import Atom, read_value
from reasoner.errors import InputError, Position
from storyproof.reading.sentence import FORMAT, GRAMMAR, OF_SENTENCES, Sentence, arguments
from storyproof.texts.place import Place
from storyproof.texts.story import READING, Story

_GAP = re.compile(r"(?:\s|%\*.*?\*%|%[^\n]*)*+", re.DOTALL)
_STOP = re.compile(r"\s*\.")
_NAMING = ("subject", "dative", "object", "happens", "sets", "needs", "forbids", "says")
_PLACE = 'Write sentence_place(Sentence, "file", Line, "chapter", Paragraph, "speaker").'
_ONLY_FACTS = "A reading has plain facts only, with words in double quotes. Give rules with --axioms."


def saved_sentences(story: Story) -> list[Sentence]:
    """A clause with no `in_sentence` is a sentence of its own number, and one with no `told` happened."""
    name = story.position.file if story.position else str(story.id)
    texts: dict[int, str] = {}
    clauses: dict[int, list[Atom]] = defaultdict(list)
    notes: dict[int, list[Atom]] = defaultdict(list)
    places: dict[int, Place] = defaultdict(Place)
    under, reader = 0, ""
    for atom, line in _facts(story.reading, name):
        match atom:
            case Atom("sentence", (int(under), str(text))) if under not in texts:
                texts[under] = text
            case Atom("sentence", _):
                raise InputError("a sentence needs a number of its own and a text", position=Position(name, line))
            case Atom("sentence_place", (int(number), str(file), int(row), str(chapter), int(paragraph), str(speaker))):
                places[number] = Place(file, row, chapter, paragraph, speaker)
            case Atom("sentence_place", _):
                raise InputError("this is not a sentence's place", _PLACE, Position(name, line))
            case Atom(predicate, version) if predicate == READING and version != (FORMAT,):
                remedy = f"This version of storyproof reads format {FORMAT}."
                raise InputError(f"this reading is of another format: {atom}", remedy, Position(name, line))
            case Atom("reader", (str(model),)) if model != GRAMMAR:
                reader = model
            case Atom(predicate, _) if predicate in (READING, "reader"):
                pass
            case Atom(predicate, (*_, int(number))) if predicate in OF_SENTENCES:
                notes[number].append(atom)
            case Atom(_, (*_, int(time))):
                clauses[time].append(atom)
            case _:
                notes[under].append(atom)
    within: dict[int, dict[int, list[Atom]]] = defaultdict(dict)
    last = 0
    for time, atoms in sorted(clauses.items()):
        number = next(iter(arguments(atoms, "in_sentence")), time)
        if not isinstance(number, int) or number < max(last, 1):
            remedy = (
                f"Number the clauses in the order of their sentences, from 1, and give each in_sentence(N, {time})."
            )
            raise InputError(
                f"clause {time} is in no sentence, or in one before an earlier clause's", remedy, Position(name)
            )
        implied = [Atom.of("event", time), Atom.of("in_sentence", last := number, time)]
        if not {"told", "denied", "failed", "purposed"} & {atom.name for atom in atoms}:
            implied.append(Atom.of("told", Atom("happened"), time))
        within[number][time] = list(dict.fromkeys([*atoms, *implied]))
    if not (numbers := sorted({*texts, *within})):
        raise InputError("this reading has no sentence and no event", position=Position(name))
    notes[numbers[0]][:0] = notes.pop(0, []) if numbers[0] else []
    known = {name for atoms in notes.values() for atom in atoms for name in atom.strings()}
    for number in numbers:
        notes[number] += _undeclared((atom for atoms in within[number].values() for atom in atoms), known)
    return [
        Sentence(n, texts.get(n, f"(sentence {n})"), within[n], notes[n], f"sentence {n}", places[n], reader)
        for n in numbers
    ]


def _undeclared(atoms: Iterable[Atom], known: set[str]) -> Iterator[Atom]:
    """The least facts by which a question can name a thing that just takes part."""
    for name in (name for atom in atoms if atom.name in _NAMING for name in atom.strings() if name not in known):
        known.add(name)
        yield from (Atom.of("entity", name), *[Atom.of("noun", name, name)] * name.islower())


def _facts(text: str, name: str) -> Iterator[tuple[Atom, int]]:
    """Each fact with its line."""
    at, line = 0, 1
    while (gap := _GAP.match(text, at)) and gap.end() < len(text):
        start, line = gap.end(), line + text.count("\n", at, gap.end())
        try:
            atom, at = read_value(text, start)
            if not (isinstance(atom, Atom) and atom.name and (stop := _STOP.match(text, at))):
                raise ValueError(at)
        except (ValueError, RecursionError):
            excerpt = text[start : start + 200].partition("\n")[0]
            raise InputError("this is not a fact", _ONLY_FACTS, Position(name, line), excerpt) from None
        yield atom, line
        line, at = line + text.count("\n", start, stop.end()), stop.end()
