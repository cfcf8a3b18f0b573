"""Noun phrases, read from spaCy's parse."""

from collections.abc import Container, Iterable
from dataclasses import replace
from typing import Any, Literal

from storyproof.reading.clock import clock_of
from storyproof.reading.nouns import Nouns
from storyproof.reading.numbers import number_in
from storyproof.reading.personal_names import same_word
from storyproof.reading.status import DASHES, is_affirmed
from storyproof.reading.words import words
from verbnet.clause import Clause, Mention

Token = Any
_NAMING_WITH = "verbs of naming with a preposition"
_EMPHATIC = ("only", "last", "whole", "entire", "same", "own")
_PERSONAL = ("he", "him", "his", "she", "her")
_STANDING = ("nsubj", "nsubjpass", "dobj", "pobj", "poss", "conj", "attr", "dative", "ROOT", "appos", "npadvmod")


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


def _written_name(head: Token, compounds: list[Token]) -> str:
    """A name runs on without a stop, and starts at its title. In "Mr. and Mrs. Reed", both titles have the surname."""
    if _ends_hyphenated_name(head):
        return str(head.doc[head.i - 2 : head.i + 1].text)
    parts: list[str] = []
    for part in (part for part in (*compounds, head) if part.text[:1].isupper() and part.text != "I"):
        stopped = part.i and part.nbor(-1).text in (",", *DASHES)
        parts = [*(() if stopped or same_word(part.lower_.rstrip("."), "civil titles") else parts), part.text]
    if len(parts) == 1 and same_word(head.lower_.rstrip("."), "civil titles"):
        parts += [child.text for child in head.rights if child.dep_ == "conj" and child.n_lefts][:1]
    return " ".join(parts)


def _bearer(head: Token, mention: Mention) -> Token:
    """The word for whom a name or a noun is said of, unless that is denied, asked or only supposed."""
    verb = head.head.head if head.dep_ == "pobj" else head.head
    if head.dep_ not in ("attr", "oprd", "pobj") or verb.pos_ not in ("VERB", "AUX"):
        return None
    if verb.lemma_ == "be":
        fits = head.dep_ == "attr"
    elif head.dep_ == "pobj":
        fits = mention.form == "name" and f"{verb.lemma_} {head.head.lower_}" in words(_NAMING_WITH)
    else:
        fits = mention.form == "name" and verb.lemma_ in words("verbs of naming")
    if not fits or not is_affirmed(verb):
        return None
    parts = {child.dep_: child for child in verb.children}
    bearer = next((parts[dep] for dep in ("dobj", "dative", "nsubjpass", "nsubj") if dep in parts), None)
    if bearer is None and verb.dep_ in ("acl", "relcl", "conj", "advcl"):
        above = verb.head
        bearer = above if verb.dep_.endswith(("acl", "relcl")) else next(filter(_is_subject, above.children), None)
    if bearer is not None and bearer.lemma_ in ("name", "nickname"):
        return next((left for left in bearer.lefts if left.dep_ == "poss" and mention.form == "name"), None)
    return None if bearer is None or bearer.lower_ in ("it", "this", "that", "there", "what") else bearer


def _later_subject(pronoun: Token) -> Token:
    """The name that "she" may look ahead to, in "when she came, Ida was nine"."""
    if pronoun.lower_ not in _PERSONAL:
        return None
    path: list[Token] = [pronoun, *pronoun.ancestors]
    if len(path) < 2 or path[-2].dep_ not in ("advcl", "prep"):
        return None
    return next(
        (each for each in path[-1].lefts if _is_subject(each) and each.pos_ == "PROPN" and each.i > pronoun.i), None
    )


def _is_subject(word: Token) -> bool:
    return bool(word.dep_.startswith("nsubj"))


class MentionReader:
    def __init__(self, nouns: Nouns, first_names: Container[str] = ()) -> None:
        self.nouns = nouns
        self._first_names = first_names

    def read(self, head: Token) -> Mention:
        mention = self._read(head)
        if mention.index != head.i:
            return mention
        if (bearer := _later_subject(head) if mention.form == "pronoun" else _bearer(head, mention)) is None:
            return mention
        said_of = self._read(bearer)
        return mention if said_of.word == mention.word else replace(mention, bearer=said_of)

    def bystanders(self, parse: Any, clauses: Iterable[Clause]) -> list[Mention]:
        """The particular people whom a sentence mentions, but not as a verb's arguments or their owners."""
        parts = [each for clause in clauses for part in clause.arguments for each in part.mentions]
        for mention in parts:
            parts += filter(None, [mention.possessor])
        covered, found = {mention.index for mention in parts}, []
        for token in (token for token in parse if token.i not in covered and token.dep_ in _STANDING):
            if token.pos_ == "PROPN" or token.lower_ in _PERSONAL or self._is_definite_person(token):
                mention = self.read(token)
                someone = "animate" in self.nouns.kinds(mention.noun) and mention.index == token.i
                found += [mention] * (someone and not (token.dep_ == "appos" and token.head.i in covered))
        return found

    def _is_definite_person(self, noun: Token) -> bool:
        marked = noun.tag_ == "NN" and noun.dep_ != "appos" and self._determiner(noun, []) == "known"
        return marked and "human" in self.nouns.kinds(noun.lemma_.lower())

    def _read(self, head: Token) -> Mention:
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
            name = _written_name(head, compounds)
            if (noun_token := self._description(head)) is not None:
                return self._with_role(Mention(text, "", head.i, "name", name, "known"), noun_token)
            role = next((part.lower_ for part in compounds if part.is_lower and part.pos_ == "NOUN"), "")
            kind = "person" if role else self._kind_of_name(head, name)
            return Mention(text, kind, head.i, "name", name, "known", possessor=possessor, role=role)
        if (given := _given_name(head)) is not None and "animate" in self.nouns.kinds(self._lemma(head)):
            return self._with_role(replace(self._read(given), index=head.i), head)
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
        if lower.replace(".", "") in ("am", "pm"):  # WordNet has an element and an autopsy.
            noun = "hour"
        for size in (2, 1):
            before = " ".join(modifiers[-size:])
            if len(modifiers) >= size and noun and (compound := self._compound(before, noun, lower)):
                noun, word, modifiers = compound, f"{before} {word}", modifiers[:-size]
                break
        determiner = self._determiner(head, modifiers)
        entire = determiner == "no" or bool({"all", "every", "only", "last"} & {left.lower_ for left in lefts})
        own = tuple(modifier for modifier in modifiers if modifier not in _EMPHATIC)
        plural = head.tag_.endswith("S")
        number = next((number_in(left.lower_) or 0 for left in lefts if left.dep_ == "nummod"), 0)
        mention = Mention(text, noun, head.i, "noun", word, determiner, own, plural, possessor, entire, number=number)
        titled = head.is_title and len(lefts) > 1 and lefts[0].lower_ == "the" and all(t.is_title for t in lefts[1:])
        return replace(mention, proper=head.doc[lefts[0].i + 1 : head.i + 1].text) if titled else mention

    def _description(self, name: Token) -> Token:
        """The noun in "Clover, the old mare". One that stands further off may be the next item of a list."""
        beside = (child for child in name.rights if child.dep_ == "appos" and child.left_edge.i <= name.i + 2)
        nouns = (noun for noun in beside if noun.tag_ == "NN" and noun.is_lower)
        return next((noun for noun in nouns if "animate" in self.nouns.kinds(self._lemma(noun))), None)

    def _with_role(self, name: Mention, noun: Token) -> Mention:
        """A name, with what the noun beside it says of its bearer."""
        role, lefts = self._lemma(noun), list(noun.lefts)
        return replace(
            name,
            noun="person" if "human" in self.nouns.kinds(role) else role,
            modifiers=tuple(left.lower_ for left in lefts if left.dep_ in ("amod", "compound")),
            possessor=next((self.read(left) for left in lefts if left.dep_ == "poss"), None),
            role=role,
        )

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
        """ "shorts", "glasses" and "pliers" are not the plurals of "short", "glass" and "plier"."""
        lemma: str = head.lemma_.lower()
        written: str = head.lower_
        if written != lemma and self.nouns.is_word(written, "n"):
            misread = self.nouns.is_tool(written) and "artifact" not in self.nouns.kinds(lemma)
            if misread or "garment" in self.nouns.kinds(written):
                return written
        return lemma if self.nouns.is_word(lemma, "n") else self.nouns.wordnet.morphy(written, "n") or lemma

    def _compound(self, before: str, lemma: str, written: str) -> str | None:
        spellings = (f"{before} {lemma}", f"{before} {written}", f"{before}{lemma}")
        found = next((word for word in spellings if self.nouns.is_word(word, "n")), None)
        if not found and self.nouns.is_misleading(spellings[0]):
            return spellings[0]
        idiom = found and "thing" in self.nouns.kinds(lemma) and not self.nouns.fits(found, "concrete")  # "hot water"
        # A green bottle is no fly, and green eyes are no fish. But a hired hand is a person.
        kinds = self.nouns.kinds(found) if found else frozenset()
        lifeless = {"artifact"} if "human" in kinds else {"artifact", "body_part"}
        living = "biotic" in kinds and lifeless & self.nouns.kinds(lemma)
        return None if idiom or (living and self.nouns.is_word(before, "a")) else found

    def _is_name(self, head: Token, lefts: list[Token]) -> bool:
        titled = any(left.dep_ == "compound" and same_word(left.lower_.rstrip("."), "civil titles") for left in lefts)
        determined = any(left.dep_ in ("det", "poss") for left in lefts) and not titled
        if not (head.text[:1].isupper() or _ends_hyphenated_name(head)) or (
            determined and self.nouns.senses(head.lower_)
        ):
            return False
        if head.text in self._first_names or (head.is_upper and head.text.title() in self._first_names and head.i):
            return True
        return bool(head.pos_ == "PROPN" or not self.nouns.senses(head.lower_) or (head.tag_ == "NN" and head.i > 0))

    def _kind_of_name(self, head: Token, name: str) -> str:
        """A name is a person's, unless it follows a preposition of place, or WordNet knows it as something else."""
        first, *others = name.split() or [""]
        personal = first in self._first_names or "human" in self.nouns.kinds(first.rstrip(".")) or "." in first
        if others and not personal and self.nouns.kinds(head.lower_) & {"place", "location", "building"}:
            return str(head.lower_)  # "Alder Street"
        if head.lower_ in words("days") or (head.text not in self._first_names and "month" in clock_of(name, "")):
            return name.lower()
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
