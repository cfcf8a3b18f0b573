"""Puts a question's words back in the order of a statement, so that it is parsed as the story's sentences are.

"Who did Ida give the key to?" becomes "Ida will give the key to somebody." The "will" stands in for "did", since
the parser never takes what follows it for a noun.
"""

from collections.abc import Container, Sequence
from dataclasses import dataclass, replace
from typing import Any

from storyproof.reading.nouns import Nouns
from storyproof.reading.tokens import Token
from storyproof.reading.words import words

_NOMINAL = ("NOUN", "PROPN", "PRON", "NUM")
_STAND_IN = "\0"
ADVERBIAL = ("where", "when", "why", "how", "how_much")


@dataclass(frozen=True)
class Statement:
    """`hole` is the kind of thing that is asked for, and `sought` the words after "which", "how" or "how many".

    Where a word stands in for it, that starts at the character `stand_in`. A `gap` is an object that is left out.
    `lent` says that the statement's first "will" is not the question's.
    """

    text: str
    hole: str
    sought: tuple[str, ...] = ()
    stand_in: int = -1
    gap: bool = False
    lent: bool = False


class Inverter:
    """`named` has the story's words for its things, and `pairs` each two words that stand together in it."""

    def __init__(self, nouns: Nouns, named: Container[str], pairs: Container[tuple[str, str]]) -> None:
        self._nouns, self._named, self._pairs = nouns, named, pairs

    def statement(self, parse: Any) -> Statement:
        tokens = [token for token in parse if token.text not in ("?", ".", "!") and not token.is_space]
        at = next((at for at, token in enumerate(tokens) if token.lower_ in words("question words")), len(tokens))
        opening = _spelt(tokens[:at]).lower()
        if not at or (at < len(tokens) and opening in words("prepositions that open a question")):
            return self._open(tokens[:at], tokens[at:])
        if _is_auxiliary(tokens[0]):
            return self._uninverted(tokens, Statement("", "whether"))
        if at == len(tokens) - 1:  # "Ida locked what?"
            return _filled([_spelt(tokens[:at]), _STAND_IN], Statement("", _kind(tokens[at:])))
        return Statement(f"{_spelt(tokens)}.", "whether")

    def _open(self, preposition: Sequence[Token], tokens: Sequence[Token]) -> Statement:
        hole, size = _kind(tokens), self._asking_phrase(tokens)
        sought = (t.lemma_.lower() if t.tag_ == "NNS" else t.lower_ for t in tokens[1:size] if t.is_alpha)
        found = Statement("", hole, tuple(word for word in sought if word not in words("words that seek nothing")))
        if hole == "how_many" and {"thing", "object", "item"}.intersection(t.lemma_ for t in tokens[:size]):
            found = replace(found, sought=("thing",))
        rest, stranded = tokens[size:], [_spelt(preposition).lower()] * bool(preposition)
        if hole == "what" and size == 1 and (end := self._caused(rest)):
            told = [token for token in rest[end:] if token.lower_ not in ("to", "feel", "so")]
            verb = "will" if told and told[0].pos_ == "VERB" and told[0].tag_ != "VBN" else "is"
            return _filled([_spelt(rest[1:end]), verb, _spelt(told)], Statement("", "why", lent=verb == "will"))
        if hole in ADVERBIAL and not stranded:
            return self._adverbial(rest, found)
        return self._nominal(rest, found, stranded)

    def _adverbial(self, rest: Sequence[Token], found: Statement) -> Statement:
        """No word stands in for "where" or "how", unless the statement would end in "is"."""
        closed = self._uninverted(rest, found)
        if not rest or closed.text.rstrip(".").rpartition(" ")[2] not in words("forms of be"):
            return closed
        filler = {"where": "there", "how": "fine", "how_much": "fine"}.get(found.hole, "so")
        return replace(closed, text=f"{closed.text[:-1]} {filler}.", stand_in=len(closed.text))

    def _nominal(self, rest: Sequence[Token], found: Statement, stranded: Sequence[str]) -> Statement:
        """ "Who" or "what" goes after its preposition, or is the subject, or else is an object that is left out."""
        end = self._subject_end(rest)
        being = bool(end) and rest[0].lower_ in words("forms of be")
        if rest and _is_preposition(rest[-1]) and not (being and _goes_on_naming(rest[end : end + 1])):
            return self._uninverted(rest, found, _STAND_IN) if end else _filled([_STAND_IN, _spelt(rest)], found)
        if stranded:
            return self._uninverted(rest, found, *stranded, _STAND_IN)
        if not end or rest[end - 1].lower_ == "there":
            return _filled([_STAND_IN, _spelt(rest)], found)
        for at in range(end + 1, len(rest)):
            stray = at > end + 1 and _is_stranded(rest[at - 1], rest[at])  # "What did they play on at school?"
            inner = not being and at == end + 1 and _is_finite(rest[at])  # "Who did Ida think was late?"
            moved = at == end + 1 and _opens_a_path(rest[at : at + 2])  # "What did Ida push off the shelf?"
            if stray or inner or (moved and not being):
                return self._uninverted(rest[:at], found, _STAND_IN, _spelt(rest[at:]))
        return self._with_be(rest, end, found) if being else self._with_gap(rest, end, found)

    def _caused(self, tokens: Sequence[Token]) -> int:
        """Where the object ends in "made Ida sad" or "caused it to fall", which ask why, or else 0."""
        if not tokens or tokens[0].lemma_ not in ("make", "cause"):
            return 0
        end = self._phrase_end(tokens, 1)
        return end if any(token.pos_ in ("ADJ", "VERB") for token in tokens[end : end + 2]) else 0

    def _with_gap(self, rest: Sequence[Token], end: int, found: Statement) -> Statement:
        """The parser takes whatever follows a bare "do" for its object."""
        if doing := next((at for at in range(end, len(rest)) if rest[at].lower_ in ("do", "doing", "done")), 0):
            return self._uninverted(rest[: doing + 1], found, _STAND_IN, _spelt(rest[doing + 1 :]))
        return self._uninverted(rest, replace(found, gap=True))

    def _with_be(self, rest: Sequence[Token], end: int, found: Statement) -> Statement:
        """ "What is Ida carrying?" is inverted, and "Who is Ida's friend?" is not."""
        following = [token for token in rest[end:] if token.pos_ != "ADV"]
        if following and (following[0].tag_ in ("VBG", "VBN", "VBD") or following[0].lower_.endswith("ing")):
            if following[0].lower_ not in ("called", "named"):
                return self._with_gap(rest, end, found)
            rest = [token for token in rest if token != following[0]]
            found = replace(found, hole="what", sought=("name",))
        noun = [token.lower_ for token in rest[1:]]
        owned = len(noun) > 2 and (noun[-2] in ("'s", "'") or noun[-1] == "name")  # "Ida's name"
        if owned and self._is_attribute(noun[-1]) and rest[-2].pos_ != "ADJ":
            rest, found = rest[: -1 - (rest[-2].tag_ == "POS")], replace(found, sought=(noun[-1],))
        elif len(noun) > 3 and noun[0] == "the" and noun[2] == "of" and self._is_attribute(noun[1]):
            rest, found = [rest[0], *rest[4:]], replace(found, sought=(noun[1],))
        elif noun[:2] == ["the", "thing"] and len(noun) > 3:  # "the thing that Ida did"
            return _filled([_spelt(rest[3 + (noun[2] == "that") :])], replace(found, gap=True))
        return _filled([_STAND_IN, "is", _spelt(rest[1:])], found)

    def _uninverted(self, tokens: Sequence[Token], found: Statement, *last: str) -> Statement:
        if not (end := self._subject_end(tokens)):
            return _filled([_spelt(tokens), *last], found)
        negated = tokens[1].lower_ in ("n't", "not")
        lent = tokens[0].lower_ in ("do", "does", "did")
        auxiliary = "will" if lent else {"ca": "can", "wo": "will", "'s": "is"}.get(tokens[0].lower_, tokens[0].lower_)
        parts = [_spelt(tokens[1 + negated : end]), auxiliary, *["not"] * negated, _spelt(tokens[end:]), *last]
        return _filled(parts, replace(found, lent=lent))

    def _asking_phrase(self, tokens: Sequence[Token]) -> int:
        """The length of "who", "which red hat", "how old" or "how many pens"."""
        if tokens[0].lower_ not in ("what", "which", "whose", "how"):
            return 1
        size = 1
        for token in tokens[1:]:
            expected = tokens[size - 1].lower_ in ("whose", "many") and token.tag_ != "VBD"
            verb = token.pos_ == "VERB" and not (expected or token.lower_ in self._named)
            linking = token.pos_ in ("ADP", "SCONJ") and token.lower_ != "of"
            if verb or linking or _is_auxiliary(token) or token.lemma_ in ("happen", "come"):
                break
            size += 1
        return size

    def _subject_end(self, tokens: Sequence[Token]) -> int:
        """Where the subject ends that follows an auxiliary, or 0 if there is no such subject."""
        start = 1 + (len(tokens) > 1 and tokens[1].lower_ in ("n't", "not"))
        if len(tokens) <= start or not _is_auxiliary(tokens[0]):
            return 0
        first = tokens[start]
        opens = first.pos_ in ("DET", *_NOMINAL) or first.lower_ in self._named or first.lower_ == "there"
        opens = opens or (first.pos_ == "ADJ" and any(map(self._is_noun, tokens[start + 1 : start + 2])))
        if not opens or first.lower_ in words("words of a relative position"):
            return 0
        if tokens[0].lower_ in words("forms of be"):
            return self._phrase_end(tokens, start)
        perfect = tokens[0].lower_ in ("has", "have", "had")
        verbs = [at for at in range(start + 1, len(tokens)) if self._may_be_verb(tokens, at, perfect)]
        verbs = [at for at in verbs if not any(map(_is_finite, tokens[start : at + 1]))] or verbs
        sure = (at for at in verbs if tokens[at].pos_ in ("VERB", "AUX") and not self._stand_together(tokens, at))
        end = next(sure, next((at for at in verbs if not self._stand_together(tokens, at)), verbs[0] if verbs else 0))
        while end and tokens[end - 1].pos_ in ("ADV", "PART") and tokens[end - 1].tag_ != "POS" and end > start + 1:
            end -= 1
        return end

    def _may_be_verb(self, tokens: Sequence[Token], at: int, perfect: bool) -> bool:
        word, before = tokens[at], tokens[at - 1]
        binding = before.tag_ in ("DT", "POS", "PRP$", "IN", "CC", "TO", "HYPH")
        if binding and before.lower_ not in ("both", "all", "that"):
            return False
        return word.tag_ in ("VBN", "VBD") if perfect else self._nouns.is_word(word.lower_, "v") and word.is_lower

    def _stand_together(self, tokens: Sequence[Token], at: int) -> bool:
        """Whether the story has this word and the one before it as the name of one thing."""
        return tokens[at].lower_ in self._named and (tokens[at - 1].lower_, tokens[at].lower_) in self._pairs

    def _phrase_end(self, tokens: Sequence[Token], start: int) -> int:
        for at in range(start, len(tokens) - 1):
            token, following = tokens[at : at + 2]
            complete = token.lower_ == "there" or (self._is_noun(token) and token.tag_ != "PRP$")
            compound = token.tag_ in ("NN", "NNP", "JJ") and following.tag_ in ("NN", "NNS", "NNP")
            compound = compound and following.lower_ in self._named and token.is_title == following.is_title
            joined = following.tag_ in ("POS", "HYPH") or following.lower_ in ("of", "and")
            relative = following.lower_ in words("words of a relative position") and tokens[-1].lower_ == "of"
            if complete and (relative or not (joined or compound or self._stand_together(tokens, at + 1))):
                return at + 1
        return len(tokens)

    def _is_noun(self, token: Token) -> bool:
        return token.pos_ in _NOMINAL or (token.lower_ in self._named and not token.is_stop and token.tag_ != "POS")

    def _is_attribute(self, noun: str) -> bool:
        return noun == "name" or any(sense.lexname() == "noun.attribute" for sense in self._nouns.senses(noun)[:1])


def _kind(tokens: Sequence[Token]) -> str:
    word, following = tokens[0].lower_, tokens[1] if len(tokens) > 1 else tokens[0]
    if word == "how" and following != tokens[0] and not _is_auxiliary(following):
        return "how_many" if following.lower_ in ("many", "much") else "how_much"
    timing = word == "what" and following.lower_ in words("nouns that ask when")
    if timing and len(tokens) > 2 and tokens[2].lower_ != "is":
        return "when"
    return {"whom": "who", "which": "what"}.get(word, word)


def _is_auxiliary(token: Token) -> bool:
    return token.lower_ in words("forms of be") | words("auxiliaries")


def _is_finite(token: Token) -> bool:
    return token.lower_ in ("is", "are", "was", "were", "would", "will", "had", "has", "could")


def _opens_a_path(tokens: Sequence[Token]) -> bool:
    determined = len(tokens) > 1 and tokens[1].lower_ in words("possessives") | {"the"}
    return determined and tokens[0].lower_ in ("off", "down", "over")


def _is_preposition(token: Token) -> bool:
    tagged = token.tag_ in ("IN", "TO", "RP") or token.lower_ == "past"
    return tagged and token.lower_ not in words("adverbs like prepositions")


def _goes_on_naming(tokens: Sequence[Token]) -> bool:
    """Whether what follows a noun phrase still says which one it is, or asks for its name."""
    told = (token for token in tokens if token.lower_ not in words("words of a relative position"))
    return any(token.lower_ in ("called", "named", "that", "who", "which") or token.pos_ == "PROPN" for token in told)


def _is_stranded(word: Token, following: Token) -> bool:
    adverbs = words("conjunctions") | words("places without a preposition") - {"home"}
    opens = following.tag_ == "IN" or following.lower_ in adverbs
    return bool(word.tag_ == "IN" and opens and word.lower_ not in words("adverbs like prepositions"))


def _filled(parts: Sequence[str], found: Statement) -> Statement:
    text = " ".join(filter(None, parts))
    at = text.find(_STAND_IN)
    text = text.replace(_STAND_IN, "somebody" if found.hole == "who" else "something")
    return replace(found, text=f"{text[:1].upper()}{text[1:]}.", stand_in=at)


def _spelt(tokens: Sequence[Token]) -> str:
    return "".join(token.text_with_ws for token in tokens).strip().replace(_STAND_IN, "")
