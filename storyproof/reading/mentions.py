"""Noun phrases, read from spaCy's parse."""

from collections.abc import Container
from dataclasses import replace
from typing import Any, Literal

from storyproof.reading.nouns import Nouns
from storyproof.reading.numbers import number_in
from storyproof.reading.words import words
from verbnet.clause import Mention

Token = Any


def conjuncts(head: Token) -> list[Token]:
    """A noun or adjective, and those joined to it by "and"."""
    found = [head]
    for token in found:
        found += [child for child in token.rights if child.dep_ == "conj" and child.pos_ not in ("VERB", "AUX")]
    return found


def _ends_hyphenated_name(word: Token) -> bool:
    """ "Hye-jin" """
    first = word.nbor(-2) if word.i > 1 and word.nbor(-1).text == "-" and not word.nbor(-1).whitespace_ else None
    return bool(first is not None and first.is_title and word.pos_ == first.pos_ == "PROPN")


def _given_name(noun: Token) -> Token:
    """The name in "her coworker Dana", "a student named Ben" and "her friend, a rabbit called Max"."""
    apposed = [child for child in noun.rights if child.dep_ == "appos"]
    verbs = (verb for each in (noun, *apposed) for verb in each.rights if verb.lemma_ in ("name", "call"))
    names = (*apposed, *(word for verb in verbs for word in verb.rights))
    return next((name for name in names if name.pos_ == "PROPN" and name.is_title and noun.tag_ == "NN"), None)


class MentionReader:
    def __init__(self, nouns: Nouns, first_names: Container[str] = ()) -> None:
        self.nouns = nouns
        self._first_names = first_names

    def read(self, head: Token) -> Mention:
        lower = head.lower_
        if head.tag_ in ("WDT", "WP") and head.head.dep_ == "relcl":
            return self.read(head.head.head)
        whole = next(
            (part for of in head.rights if of.lower_ == "of" for part in of.rights if part.dep_ == "pobj"), None
        )
        if whole is not None and head.lemma_.lower() in words("portions") | words("wholes"):
            inner = self.read(whole)
            determiner = inner.determiner or self._determiner(head, [])
            entire = bool({"all", "last", "every", "entire"} & {part.lower_ for part in (head, *head.lefts)})
            portion = inner.portion or (head.lemma_.lower() in words("portions") and not entire)
            return replace(inner, determiner=determiner, portion=portion, entire=entire or inner.entire)
        stands_for = whole is not None and head.lemma_ in words("parts that stand for the whole")
        if stands_for and "thing" in self.nouns.kinds((inner := self.read(whole)).noun):
            return inner
        if head.pos_ in ("PRON", "DET", "NUM") or lower in words("pronouns for people"):
            return Mention(
                head.text,
                "person" if lower in words("pronouns for people") else "",
                head.i,
                "pronoun",
                lower,
                plural=lower in words("plural pronouns"),
            )
        lefts = list(head.lefts)
        text = head.doc[head.left_edge.i : head.i + 1].text
        compounds = [part for left in lefts if left.dep_ == "compound" for part in left.subtree if not part.is_punct]
        possessor = next((self.read(left) for left in lefts if left.dep_ == "poss"), None)
        if self._is_name(head, lefts):
            name = " ".join(part.text for part in (*compounds, head) if part.text[:1].isupper())
            name = head.doc[head.i - 2 : head.i + 1].text if _ends_hyphenated_name(head) else name
            role = next((part.lower_ for part in compounds if part.is_lower and part.pos_ == "NOUN"), "")
            kind = "person" if role else self._kind_of_name(head, name)
            return Mention(text, kind, head.i, "name", name, "known", possessor=possessor, role=role)
        if (given := _given_name(head)) is not None and "animate" in self.nouns.kinds(role := self._lemma(head)):
            noun = "person" if "human" in self.nouns.kinds(role) else role
            return replace(self.read(given), noun=noun, index=head.i, possessor=possessor, role=role)
        modifiers = [
            part.lower_ for left in lefts if left.dep_ in ("amod", "compound", "nmod") for part in left.subtree
        ]
        modifiers = [word for word in modifiers if word[:1].isalpha()]
        noun, word = self._lemma(head), lower
        if noun in words("parts that stand for the whole") and modifiers and self._is_vessel(modifiers[-1]):
            noun = word = modifiers.pop()
        if noun in words("parts of devices") and possessor is None:
            possessor = self._device(head, whole)
        if noun in ("thing", "stuff", "one"):
            noun = ""
        for size in (2, 1):
            before = " ".join(modifiers[-size:])
            if len(modifiers) >= size and noun and (compound := self._compound(before, noun, lower)):
                noun, word, modifiers = compound, f"{before} {word}", modifiers[:-size]
                break
        determiner = self._determiner(head, modifiers)
        entire = determiner == "no" or bool({"all", "every", "only", "last"} & {left.lower_ for left in lefts})
        own = tuple(modifier for modifier in modifiers if modifier not in ("only", "last", "whole", "entire"))
        plural = head.tag_.endswith("S")
        number = next((number_in(left.lower_) or 0 for left in lefts if left.dep_ == "nummod"), 0)
        return Mention(text, noun, head.i, "noun", word, determiner, own, plural, possessor, entire, number=number)

    def _device(self, part: Token, whole: Token) -> Mention | None:
        """What it is a part of, in "the motor of the blender" or "the phone battery"."""
        named = whole if whole is not None else next((left for left in part.lefts if left.dep_ == "compound"), None)
        if named is None or "artifact" not in self.nouns.kinds(named.lemma_):
            return None
        return replace(self.read(named), determiner="known")

    def _is_vessel(self, noun: str) -> bool:
        """ "the oven door" is open just when the oven is."""
        return bool(self.nouns.kinds(noun) & {"container", "bin"})

    def _lemma(self, head: Token) -> str:
        """ "shorts" and "glasses" are not the plurals of "short" and "glass"."""
        lemma: str = head.lemma_.lower()
        written: str = head.lower_
        if written != lemma and self.nouns.is_word(written, "n") and "garment" in self.nouns.kinds(written):
            return written
        return lemma if self.nouns.is_word(lemma, "n") else self.nouns.wordnet.morphy(written, "n") or lemma

    def _compound(self, before: str, lemma: str, written: str) -> str | None:
        spellings = (f"{before} {lemma}", f"{before} {written}", f"{before}{lemma}")
        found = next((word for word in spellings if self.nouns.is_word(word, "n")), None)
        idiom = found and "thing" in self.nouns.kinds(lemma) and not self.nouns.fits(found, "concrete")  # "hot water"
        living = found and "artifact" in self.nouns.kinds(lemma) and "biotic" in self.nouns.kinds(found)
        return None if idiom or (living and self.nouns.is_word(before, "a")) else found  # A green bottle is no fly.

    def _is_name(self, head: Token, lefts: list[Token]) -> bool:
        determined = any(left.dep_ in ("det", "poss") for left in lefts)
        if not (head.text[:1].isupper() or _ends_hyphenated_name(head)) or (
            determined and self.nouns.senses(head.lower_)
        ):
            return False
        if head.text in self._first_names:
            return True
        return bool(head.pos_ == "PROPN" or not self.nouns.senses(head.lower_) or (head.tag_ == "NN" and head.i > 0))

    def _kind_of_name(self, head: Token, name: str) -> str:
        """A name is a person's, unless it follows a preposition of place, or WordNet knows it as something else."""
        if head.text in self._first_names and head.head.lower_ not in ("in", "into", "on"):
            return "person"
        if head.dep_.startswith("nsubj") or head.dep_ in ("poss", "dative", "conj", "appos"):
            return "person"
        if head.dep_ == "pobj" and head.head.lower_ in ("in", "into", "at", "on"):
            return name.lower() if self.nouns.kinds(name) & {"time", "place"} else ""
        senses = self.nouns.kinds(name)
        known = self.nouns.senses(name) and self.nouns.senses(name)[0].lemma_names()[0][:1].isupper()
        return name.lower() if known and senses & {"time", "place"} and "human" not in senses else "person"

    def _determiner(self, head: Token, modifiers: list[str]) -> Literal["", "known", "new", "other", "no"]:
        marks = {left.lower_ for left in head.lefts if left.dep_ in ("det", "predet")}
        if (
            head.dep_ == "conj"
            and head.head.pos_ == "NOUN"
            and not any(t.dep_ in ("det", "poss", "nummod") for t in head.lefts)
        ):
            shared = self._determiner(head.head, [])  # "the salt and pepper"
            if shared in ("known", "no"):
                return shared
        if "no" in marks or ("any" in marks and any(child.dep_ == "neg" for child in head.head.children)):
            return "no"
        if words("adjectives of the other") & {*marks, *modifiers}:
            return "other"
        if marks & {"the", "this", "that", "these", "those", "all"} or any(left.dep_ == "poss" for left in head.lefts):
            return "known"
        return "new" if marks or any(left.dep_ == "nummod" for left in head.lefts) else ""
