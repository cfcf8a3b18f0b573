"""Colours, the sides of marks and injuries, and the traits that one word gives."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any

from reasoner.atoms import Atom, Value
from storyproof.reading.aspects.attribution import Attribution, hyphenated, owner_of, principal
from storyproof.reading.aspects.statement import (
    SOMEONE,
    Found,
    Mode,
    exactly,
    featured,
    mode_of,
    ref,
    replaced,
    statement,
    subject_of,
    verb_of,
)
from storyproof.reading.aspects.table import by_word, listed, meanings
from storyproof.reading.nouns import Nouns
from storyproof.reading.tokens import Token, child

_COLOURED = ("hair", "eyes", "beard", "moustache", "fur")
_KEPT = {"garment", "vehicle", "dwelling", "animal"}  # One's coat, car, house or dog is taken to be the same one.


class Looks:
    def __init__(self, nouns: Nouns) -> None:
        self._nouns = nouns
        self._colour = lru_cache(1 << 12)(self._read_colour)

    def found(self, parse: Any, said: Sequence[Attribution]) -> Iterator[Found]:
        for each in said:
            yield from _listed(each)
            yield from self._colours(each)
        for word in parse:
            if word.lower_ in ("left", "right") and word.head.pos_ == "NOUN" and word.head.i > word.i:
                yield from _sided(word, word.head)
            elif word.tag_ == "NNS" and _part(word.lemma_) and word.lower_ in meanings():  # "her curls"
                yield from _meant(word.lower_, *owner_of(word), word)
            elif "leg" in by_word("part").get(word.lemma_, ()) and word.pos_ == "NOUN":
                yield from _lamed(word)

    def _colours(self, said: Attribution) -> Iterator[Found]:
        shades, noun, word = said.text.split(), said.bearer, said.word
        if len(shades) > 1 and (part := _part(shades[-1])):  # "grey-eyed"
            yield from self._of_part(shades, ref(principal(noun)), part, said.mode, word)
        elif any(map(self._colour, shades)) and word.dep_ != "appos" and noun.lower_ != "eye":  # Not "a black eye".
            if noun.lemma_ in ("colour", "color"):  # "The colour of her eyes was grey."
                noun = next((each for of in noun.rights for each in of.rights if each.dep_ == "pobj"), noun)
            elif noun.head.lower_ == "of" and "garment" in self._nouns.kinds(
                noun.head.head.lemma_
            ):  # "a gown of red silk"
                noun = noun.head.head
            part = _part(noun.lemma_) or _part(noun.lower_) or "hair" * (noun.lemma_ == "head" and "blond" in said.text)
            owner, had = owner_of(noun, "garment" in self._nouns.kinds(noun.lemma_))
            who, mode = ref(principal(owner)) if owner is not None and had else None, said.mode
            if part:
                yield from self._of_part(shades, who, part, mode, word) if who else ()
            elif noun.tag_ != "NNS":
                yield from self._of_thing(shades, noun, who, mode, word)

    def _of_thing(self, shades: list[str], noun: Token, owner: Atom | None, mode: Mode, word: Token) -> Iterator[Found]:
        """A silver spoon is of silver, but a silver gown is grey. A coat may be a dog's."""
        kinds = self._nouns.kinds(noun.lemma_)
        colours = set(filter(None, map(self._colour, shades))) - {"dark", "blond"}
        if len(colours) != 1 or ("garment" not in kinds and listed("colours only of hair and eyes") & {*shades}):
            return
        things = []
        if owner and kinds & _KEPT:
            things.append(Atom.of("worn" if "garment" in kinds else "its", owner, noun.lemma_))
        if owner and noun.lemma_ == "coat":
            things.append(owner)
        elif word.dep_ not in ("compound", "nmod") and (noun.pos_ != "NOUN" or kinds & {"artifact", "animal"}):
            things.append(ref(principal(noun)))
        for thing in things:
            yield from statement(_look("colour", thing), min(colours), mode, word)

    def _of_part(self, shades: list[str], owner: Atom, part: str, mode: Mode, word: Token) -> Iterator[Found]:
        """ "blue-grey" is two colours at once, which the rules take for neither."""
        for colour in dict.fromkeys(filter(None, map(self._colour, shades))):
            if part != "eyes" or colour in listed("colours of eyes"):
                yield from statement(_look("colour", Atom.of("its", owner, part)), colour, mode, word)

    def _read_colour(self, word: str) -> str:
        """The plain colour that an adjective is a shade of."""
        if word in (colours := by_word("colour")):
            return colours[word][0]
        senses = self._nouns.senses(word)[:3] if self._nouns.is_word(word, "a") else ()
        shades = (self._nouns.ancestors(sense) for sense in senses)
        names = {name.partition(".")[0] for above in shades if "chromatic_color.n.01" in above for name in above}
        return colours[found.pop()][0] if len(found := names & colours.keys()) == 1 else ""


def _look(scale: str, thing: Value) -> Atom:
    return Atom.of("look", Atom(scale), thing)


def _part(word: str) -> str:
    return next((part for part in by_word("part").get(word, ()) if part in _COLOURED), "")


def _listed(said: Attribution) -> Iterator[Found]:
    """What the table has for the word, alone or with the noun that it describes."""
    noun, table, mode = said.bearer, meanings(), said.mode
    *shades, last = said.text.split()
    modified = [f"{each.lower_} {said.text}" for each in said.word.lefts if len(hyphenated(each)) == 1]
    own = [key for key in (said.text, *modified) if key in table]
    if shades and _part(last):
        own.append(f"{' '.join(shades)} {_part(last)}")
    keys = [(key, principal(noun)) for key in own if not (said.word.dep_ == "compound" and noun.pos_ == "NOUN")]
    if (key := f"{said.text} {_part(noun.lemma_) or noun.lower_}") in table and (owner := owner_of(noun)[0]):
        keys = [(key, principal(owner))]
    for key, bearer in keys:
        yield from _meant(key, bearer, mode, said.word)


def _meant(key: str, bearer: Token, mode: Mode, word: Token) -> Iterator[Found]:
    for aspect, value in meanings().get(key, ()) if bearer is not None else ():
        if SOMEONE in _within(aspect):
            yield from statement(replaced(aspect, SOMEONE, Atom.of("being", principal(bearer).i)), value, mode, word)


def _within(value: Value) -> Iterator[Value]:
    yield value
    for each in getattr(value, "arguments", ()):
        yield from _within(each)


def _sided(side: Token, noun: Token) -> Iterator[Found]:
    """ "her left cheek" may bear a mark, and "his left arm" may be hurt, lost or used."""
    verb, (owner, _) = verb_of(noun), owner_of(noun)
    if owner is None:
        return
    who, mode, near = ref(principal(owner)), mode_of(verb), _around(noun)
    limb = next((part for part in by_word("part").get(noun.lemma_, ()) if part not in _COLOURED), "")
    for mark in near & listed("marks"):
        yield from statement(
            _look("side", Atom.of("its", who, f"{mark} on the {noun.lemma_}")), side.lower_, "presumed", side
        )
    if not limb:
        return
    affected = noun.dep_ in ("dobj", "nsubjpass", "nsubj")
    if affected and verb.lemma_ in listed("verbs of severing"):
        if mode == "asserted":
            yield from featured(who, f"a {side.lower_} {limb}", False, "made", side)
            yield from statement(Atom.of("parts", who, f"{limb}s"), exactly(1), "made", side)
    elif (affected and verb.lemma_ in listed("verbs of injuring")) or near & (
        listed("injuries") | listed("verbs of injuring") - {verb.lemma_}
    ):
        fresh = (verb.lemma_ in listed("verbs of injuring") and verb.tag_ == "VBD") or (
            noun.head.lower_ != "on" and "the" not in near
        )
        hurt = Atom.of("its", who, f"injured {limb}")
        yield from statement(
            _look("side", hurt), side.lower_, "made" if fresh and mode == "asserted" else "presumed", side
        )
    elif "stump" not in near and mode == "asserted":
        yield from featured(who, f"a {side.lower_} {limb}", True, "presumed", side)
        if noun.head.lower_ in ("with", "in") and child(verb, "dobj") is not None and subject_of(verb) is not None:
            yield Found(Atom.of("exerts", who, f"injured {limb}", side.lower_), side.i)


def _lamed(leg: Token) -> Iterator[Found]:
    """Nobody runs on a broken leg."""
    verb, (owner, _) = verb_of(leg), owner_of(leg)
    told = {*(each.lower_ for each in (*leg.lefts, *verb.rights)), *[verb.lemma_] * (leg.head == verb)}
    if owner is not None and mode_of(verb) == "asserted" and told & listed("verbs of laming"):
        yield from statement(Atom.of("skill", ref(principal(owner)), "run", ""), Atom.of("unable", "run"), "made", leg)


def _around(noun: Token) -> set[str]:
    """The noun's own modifiers, and the nouns of its clause."""
    verb = verb_of(noun)
    own = {each.lemma_.lower() for each in noun.lefts} | {each.lower_ for each in noun.lefts}
    return own | {each.lemma_ for each in verb.subtree if each.pos_ == "NOUN" and verb_of(each) == verb}
