"""Light verbs and idioms, which move, transfer, kill and break nothing."""

from functools import cache, lru_cache
from pathlib import Path

from verbnet.clause import Clause, Mention
from verbnet.lexicon import Lexicon
from verbnet.matching import listed
from verbnet.noun_kinds import NounKinds
from verbnet.senses import Senses

_FILE = Path(__file__).parent / "data" / "idioms.txt"
_LITERAL = "!"
_ARTICLES = {"the": "the", "a": "a", "an": "a", "one's": "one's", "-": "-", _LITERAL: _LITERAL}
_MOSTLY = 0.4


class Idioms:
    def __init__(self, lexicon: Lexicon, nouns: NounKinds, senses: Senses) -> None:
        self._lexicon = lexicon
        self._nouns = nouns
        self._senses = senses
        self.is_intangible = lru_cache(1 << 14)(self._is_intangible)
        self._is_physical = lru_cache(1 << 14)(self._read_physical)
        self._is_phrase = lru_cache(1 << 14)(self._read_phrase)

    def is_figurative(self, clause: Clause) -> bool:
        verb = f"{clause.verb} {clause.particle}".strip()
        if objects := clause.mentions("object"):
            return all(self._is_figurative_object(clause, verb, mention) for mention in objects)
        for argument in clause.arguments:
            if argument.slot == "clause" and clause.verb in listed("light verbs"):  # "made Bo cry"
                return True
            if argument.slot == "oblique" and any(  # "fell in love"
                self._is_phrase(f"{verb} {argument.marker}", _article(mention), mention.word, mention.noun)
                for mention in argument.mentions
            ):
                return True
        subjects = clause.mentions("subject")  # "time flew"
        return bool(subjects) and all(self.is_intangible(each.noun) for each in subjects) and self._is_physical(verb)

    def _is_figurative_object(self, clause: Clause, verb: str, mention: Mention) -> bool:
        if self.is_intangible(mention.noun):
            return self._is_physical(clause.verb)
        article = _article(mention)
        if mention.form == "noun" and self._is_phrase(verb, article, mention.word, mention.noun):
            return not self._is_moved(clause)
        return verb in listed("light verbs") and article == "a" and self._is_event(mention.noun)

    def _is_moved(self, clause: Clause) -> bool:
        """Whether the object leaves or enters a thing, as in "took the picture off the wall"."""
        return any(
            "thing" in self._nouns.kinds(mention.noun)
            for argument in clause.arguments
            if argument.marker in listed("src") or argument.marker in listed("dest_conf")
            for mention in argument.mentions
        )

    def _is_event(self, noun: str) -> bool:
        """Whether a verb's noun is an event well before it is a thing, as "nap" and "call" are."""
        first = self._nouns.senses(noun)[:2]
        intangible = all(sense.lexname() in listed("intangible fields") for sense in first)
        return bool(first and intangible and self._senses.of(noun)) and first[0].lexname() in listed("event fields")

    def _read_phrase(self, verb: str, article: str, word: str, noun: str) -> bool:
        articles = _idioms().get((verb, noun), set())
        if articles & {article, "", _LITERAL}:
            return _LITERAL not in articles
        written = {"-": [""], "a": ["a ", "an "], "the": ["the "], "one's": ["one's "]}.get(article, [])
        return any(self._senses.of(f"{verb} {before}{word}") for before in written)

    def _is_intangible(self, noun: str) -> bool:
        """An event, a time or an abstraction, in each of the senses that a story is likely to mean."""
        usual = self._nouns.usual(noun)
        if not usual or self._nouns.fits(noun, "concrete"):
            return False
        owned = any(sense.lexname() == "noun.possession" for sense in self._nouns.senses(noun)[:2])  # "a present"
        return not owned and all(sense.lexname() in listed("intangible fields") for sense in usual)

    def _read_physical(self, verb: str) -> bool:
        """Whether the verb is at home with things, so that an abstraction makes it a figure of speech."""
        if verb in listed("light verbs") or self._senses.share(verb, listed("physical fields")) >= _MOSTLY:
            return True
        weights = self._senses.weights(verb, "", "")
        classes = zip(weights, self._lexicon.classes_of(verb), strict=True)
        return sum(weight for weight, each in classes if self._senses.is_physical(each)) > _MOSTLY * sum(weights)


def _article(mention: Mention) -> str:
    if mention.possessor is not None:
        return "one's"
    return {"known": "the", "new": "a", "other": "a", "": "-", "no": "-"}[mention.determiner]


@cache
def _idioms() -> dict[tuple[str, str], set[str]]:
    """For a verb and a noun, the articles with which they are an idiom; "" stands for any."""
    idioms: dict[tuple[str, str], set[str]] = {}
    for line in _FILE.read_text(encoding="utf-8").splitlines():
        verb, _, objects = line.partition("#")[0].partition(":")
        for phrase in filter(None, map(str.strip, objects.split(","))):
            first, _, rest = phrase.partition(" ")
            idioms.setdefault((verb, rest if first in _ARTICLES else phrase), set()).add(_ARTICLES.get(first, ""))
    return idioms
