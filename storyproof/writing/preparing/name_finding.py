"""The names in a story: where each stands, which belong to one bearer, and what kind of thing that is.

spaCy's entity tags are one vote among several, as it takes most invented people for firms or countries.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from storyproof.models.labels import Kind
from storyproof.reading.nouns import Nouns
from storyproof.reading.personal_names import listed_gender
from storyproof.reading.tokens import Token
from storyproof.reading.words import words
from storyproof.writing.preparing.entity_list import key

Span = Any
_LONGEST = 6  # Words of a listed name.
_TAGS: dict[str, Kind] = {
    "PERSON": "PERSON",
    "GPE": "LOCATION",
    "LOC": "LOCATION",
    "FAC": "LOCATION",
    "ORG": "ORGANIZATION",
    "PRODUCT": "OBJECT",
    "NORP": "MISC",
    "LANGUAGE": "MISC",
}
_NOUNS: dict[str, Kind] = {
    "human": "PERSON",
    "vehicle": "VESSEL",
    "organization": "ORGANIZATION",
    "place": "LOCATION",
    "location": "LOCATION",
    "thing": "OBJECT",
}


@dataclass(eq=False)
class Bearer:
    """Someone or something with a name. `name` is as it first stands; `titles` are such as "captain"."""

    name: str
    kind: Kind
    parts: frozenset[str]
    titles: frozenset[str]
    gender: str


@dataclass(frozen=True)
class NameMention:
    """A name in a sentence. A `plural` one is a people's, as in "the Martians"."""

    span: Span
    bearer: Bearer
    plural: bool = False


class NameFinder:
    """A finder of the names in a story, which groups them by their bearers."""

    def __init__(self, nouns: Nouns, genders: Mapping[str, str], listed: Mapping[str, Kind]) -> None:
        self._nouns, self._genders, self._listed = nouns, genders, listed

    def find(self, sentences: Sequence[Any]) -> list[list[NameMention]]:
        """Return the names of each of a story's parsed sentences."""
        inside = {t.text for sentence in sentences for t in sentence if not _opens(t) and self._is_name(t, set())}
        spans = [list(self._spans(sentence, inside)) for sentence in sentences]
        votes: dict[str, Counter[Kind]] = defaultdict(Counter)
        for span in (span for own in spans for span in own):
            for kind, weight in self._votes(span):
                votes[span.text][kind] += weight
        kinds = {span.text: _winner(votes[span.text]) for own in spans for span in own}
        people = [set(key(text).split()) for text, kind in kinds.items() if kind == "PERSON"]
        for text in kinds:  # "Gubelin" alone may look like a place, but not in a story with a Lofting Gubelin.
            part = any(set(key(text).split()) < person for person in people) and votes[text]["MISC"] < 4
            kinds[text] = self._listed.get(key(text)) or ("PERSON" if part else kinds[text])
        bearers: list[Bearer] = []
        return [[self._named(span, kinds[span.text], bearers) for span in own] for own in spans]

    def _spans(self, sentence: Any, inside: set[str]) -> Iterator[Span]:
        start = 0
        while start < len(sentence):
            end = self._listed_end(sentence[start], inside)
            if end > start or self._is_name(sentence[start], inside):
                end = max(end, start + 1)
                while end < len(sentence) and self._goes_on(sentence[end], inside):
                    end += 1
                if key((span := sentence[start:end]).text) in self._listed or not self._is_common(span):
                    yield span
            start = max(end, start + 1)

    def _listed_end(self, first: Token, inside: set[str]) -> int:
        """Return the end of the listed name that starts at this token.

        Lists have names such as "dead" and "the end", so it must be written or used as a name too.
        """
        if first.pos_ == "PROPN" or self._is_name(first, inside):
            for end in range(min(len(first.doc), first.i + _LONGEST), first.i, -1):
                span = first.doc[first.i : end]
                if not span[-1].is_punct and span[-1].tag_ != "POS" and key(span.text) in self._listed:
                    return end
        return int(first.i)

    def _is_name(self, token: Token, inside: set[str]) -> bool:
        if not token.text[:1].isupper() or len(token) == 1 or token.lower_ in words("pronouns for people"):
            return False
        if token.ent_type_ in ("DATE", "TIME"):
            return token.text in inside
        if token.pos_ not in ("PROPN", "NOUN", "ADJ"):
            return not token.is_stop and not self._is_word(token) and not (_opens(token) and token.pos_ == "ADV")
        if not _opens(token) or token.text in inside:
            return True
        known = token.text in self._genders or token.dep_ in ("compound", "nsubj", "nsubjpass", "poss")
        return (token.pos_ == "PROPN" and known) or not self._is_word(token)

    def _goes_on(self, token: Token, inside: set[str]) -> bool:
        """Tell whether the token continues a name. "Nord-Harl", "Babylon 5" and "James T. Kirk" are one name each."""
        before, after = token.nbor(-1), token.doc[token.i + 1 : token.i + 2]
        if token.text == "-":
            return not before.whitespace_ and any(word.text[:1].isupper() or not self._is_word(word) for word in after)
        if before.text == "-":
            return True
        if token.is_digit or (len(token) == 1 and token.is_upper and token.pos_ != "PRON"):
            return bool(token.head == before or before.head == token)
        joined = token.ent_iob_ == "I" or before.head.i >= token.i or token.head.i == before.i
        return bool(joined) and self._is_name(token, inside)

    def _is_word(self, token: Token) -> bool:
        return any(lemma.islower() for s in self._nouns.wordnet.synsets(token.lower_) for lemma in s.lemma_names()[:1])

    def _is_common(self, span: Span) -> bool:
        """Tell whether the span is a capitalised common noun, such as "the Embassy", which says more than a label."""
        described = _determiner(span) or span.root.dep_ in ("compound", "amod")
        return bool(described) and len(span) == 1 and self._is_word(span[0]) and span[0].ent_type_ != "NORP"

    def _votes(self, span: Span) -> Iterator[tuple[Kind, int]]:
        root, determiner = span.root, _determiner(span)
        if tagged := _TAGS.get(root.ent_type_):
            yield tagged, 1 if tagged == "ORGANIZATION" else 2
        if len(span) > 1 and self._is_title(span[0]) and not (determiner and self._is_word(span[-1])):
            yield "PERSON", 6
        elif len(span) > 1 and self._is_word(span[-1]) and (determiner or span[0].text not in self._genders):
            yield from self._described_as(span[-1], 4 if determiner else 2)
        for noun in _descriptions(root):
            yield from self._described_as(noun, 5)
        if root.pos_ == "ADJ" or root.dep_ == "amod" or determiner in ("a", "an") or root.tag_ == "NNPS":
            yield "MISC", 3
        elif determiner:
            yield "MISC", 2
        elif root.dep_ == "pobj" and root.head.lower_ in words("prepositions of place"):
            yield "LOCATION", 1 if root.head.lower_ in ("to", "at", "from") else 3
        elif root.dep_ != "compound":
            yield "PERSON", (3 if root.dep_ == "nsubj" else 1) + 2 * (span[0].text in self._genders)

    def _described_as(self, noun: Token, weight: int) -> Iterator[tuple[Kind, int]]:
        lemma = noun.lemma_.lower()
        kinds = {"place"} if self._nouns.is_a(lemma, "celestial body") else self._nouns.kinds(lemma)
        yield from [(kind, weight) for general, kind in _NOUNS.items() if general in kinds][:1]

    def _is_title(self, token: Token) -> bool:
        word = token.lower_.rstrip(".")
        described = token.text not in self._genders and self._is_word(token) and "human" in self._nouns.kinds(word)
        return described or word in words("titles")

    def _named(self, span: Span, kind: Kind, bearers: list[Bearer]) -> NameMention:
        """Find or add the bearer of a name.

        "Scully" is the latest "Agent Dana Scully", and "Ed" is "Edward Lee", but "Mrs. Lee" is not "Mr. Lee".
        """
        plural = kind == "MISC" and span.text.endswith("s") and span.root.tag_.endswith("S")
        name = span.text.removesuffix("s") if plural else span.text
        titles, parts, gender = frozenset[str](), frozenset([key(name)]), ""
        if kind == "PERSON":
            first = next(token for token in span if token == span[-1] or not self._is_title(token))
            titles = frozenset(token.lower_.rstrip(".") for token in span if token.i < first.i)
            parts = frozenset(key(span.doc[first.i : span.end].text).split())
            by_name = "" if titles and len(parts) == 1 else self._genders.get(first.text, "")
            gender = max(map(listed_gender, titles), default="") or by_name
        for bearer in reversed(bearers):
            short = len(parts) == 1 < len(bearer.parts) and any(part.startswith(key(name)) for part in bearer.parts)
            alike = short or parts <= bearer.parts | bearer.titles or bearer.parts <= parts
            if bearer.kind == kind and alike and {gender, bearer.gender} != {"m", "f"}:
                bearers.remove(bearer)
                bearer.parts, bearer.titles = bearer.parts | parts, bearer.titles | titles
                bearer.gender = bearer.gender or gender
                break
        else:
            bearer = Bearer(name, kind, parts, titles, gender)
        bearers.append(bearer)
        return NameMention(span, bearer, plural)


def _winner(votes: Counter[Kind]) -> Kind:
    return max(votes, key=votes.__getitem__, default="MISC")


def _opens(token: Token) -> bool:
    return bool(token.i == 0 or token.nbor(-1).text in ('"', ":", "("))


def _determiner(span: Span) -> str:
    return next((left.lower_ for left in span.root.lefts if left.dep_ in ("det", "poss", "nummod")), "")


def _descriptions(name: Token) -> list[Token]:
    """Return the nouns that describe a name, as in "Ida, a pilot", "the planet Oran" or "a ship called Swift"."""
    found = [child for child in name.children if child.dep_ in ("appos", "compound")]
    if name.dep_ == "appos":
        found.append(name.head)
    if name.dep_ == "oprd" and name.head.lemma_ in ("name", "call"):
        found.append(name.head.head)
    return [noun for noun in found if noun.pos_ == "NOUN" and noun.is_lower]
