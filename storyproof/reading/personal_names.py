"""The parts of a name, and whether two names can be one person's."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any

from reasoner.errors import needing
from storyproof.reading.nouns import Nouns
from storyproof.reading.words import words

_RANKS = {"civil": "civil titles", "office": "titles of office", "kin": "relatives"}
_OF_A_WOMAN = re.compile(r"(?:an?|the) (?:\w+ ){0,2}?(?:woman|female|girl|wife)\b(?!')|female\b")
_OF_A_MAN = re.compile(r"(?:an?|the) (?:\w+ ){0,2}?(?:man|male|boy)\b(?!')|male\b")
_SEXES = {"woman.n.01": "f", "female.n.02": "f", "man.n.01": "m", "male.n.02": "m"}


@dataclass(frozen=True, slots=True)
class Name:
    """A name as it is written, with its title and its other words in lower case.

    The title's `rank` is "civil", "office" or "kin". `gender` is what the title or a first name shows.
    """

    written: str
    words: tuple[str, ...]
    title: str = ""
    rank: str = ""
    gender: str = ""

    @property
    def is_full(self) -> bool:
        return len(self.words) > 1

    @property
    def is_bare(self) -> bool:
        """One word with no title may be a first name or a surname, so its gender proves nothing."""
        return not (self.title or self.is_full)


@lru_cache(1 << 12)
def noun_gender(noun: str, nouns: Nouns) -> str:
    """That of a noun for a person, by the list or by what WordNet says of its first sense."""
    if listed := listed_gender(same_word(noun, "relatives") or noun):
        return listed
    for sense in (sense for sense in nouns.senses(noun)[:1] if "human" in nouns.kinds_of(sense)):
        gloss = sense.definition()
        found = {_SEXES[name] for name in nouns.ancestors(sense) & _SEXES.keys()}
        found |= {gender for gender, pattern in (("f", _OF_A_WOMAN), ("m", _OF_A_MAN)) if pattern.match(gloss)}
        return found.pop() if len(found) == 1 and not re.search(r"\b(?:fe)?male or|\b(?:wo)?man or", gloss) else ""
    return ""


def listed_gender(noun: str) -> str:
    return "f" if noun in words("women") else "m" if noun in words("men") else ""


def same_word(word: str, heading: str) -> str:
    """The first word of its entry in a list: "mother" for "mum". It is "" if the list lacks the word."""
    return _first_words(heading).get(word, "")


def read_name(written: str, nouns: Nouns, genders: Mapping[str, str]) -> Name:
    """Any noun for a person may be a title, as in "Nurse Reed", unless it is a first name too."""
    parts = [part.casefold().rstrip(".") for part in written.split()]
    while len(parts) > 1 and parts[0] in words("words before a name"):
        parts.pop(0)
    titles = []
    while parts and (found := _title(parts, nouns, genders)):
        titles.append(found)
        parts.pop(0)
    title, rank = titles[-1] if titles else ("", "")
    gender = noun_gender(title, nouns) if rank != "office" else listed_gender(title)
    if not gender and parts and (len(parts) > 1 or rank in ("", "kin")):
        gender = genders.get(parts[0].capitalize(), "")
    return Name(written, tuple(parts) or (title,), title, rank, gender)


def likeness(name: Name, forms: Sequence[Name]) -> int:
    """How well a name fits one who has been called by these forms.

    It is 0 if it can't be theirs, 1 for a surname or an unlike nickname, 2 for a first name, and 3 with their title.
    """
    full = [form for form in forms if form.is_full]
    if any(_clash(name, form, bool(full)) for form in forms):
        return 0
    if name.is_full:
        known = {form.words[0] for form in forms}
        return 2 if full or name.words[0] in known else int(name.words[-1] in known)
    [word] = name.words
    titled = bool(name.title) and any(form.title == name.title for form in forms)
    if any(word == form.words[0] and (form.is_full or not form.title or titled) for form in forms):
        husbands = name.is_bare and name.gender == "m" and any(form.title == "mrs" for form in forms)
        return 0 if husbands else 2 + titled
    if any(word in form.words for form in forms):
        womans = any(form.gender == "f" and form.rank == "civil" for form in forms)
        return 0 if name.is_bare and womans and (full or name.gender != "f") else 1 + 2 * titled
    formal = [form.words[0] for form in full if word in nicknames_of(form.words[0]) and name.rank in ("", "kin")]
    return max((1 + (word[0] == first[0] or word in first) for first in formal), default=0)


def nicknames_of(word: str) -> set[str]:
    """Another spelling, such as Katharine for Katherine, is no nickname."""
    listed = _nicknamer().nicknames_of(word)
    return {each for each in listed if len(each) != len(word) or not is_one_letter_from(each, word)}


def is_one_letter_from(one: str, other: str) -> bool:
    """Whether a letter is added, dropped or changed, or two have changed places."""
    if abs(len(one) - len(other)) > 1 or one == other:
        return False
    while one[:1] == other[:1]:
        one, other = one[1:], other[1:]
    swapped = one[:2] == other[1::-1] and one[2:] == other[2:]
    return swapped or one[1:] in (other, other[1:]) or one == other[1:]


def are_variants(one: str, other: str) -> bool:
    """Whether one first name is the other, its initial or a nickname for it."""
    short, long = sorted((one, other), key=len)
    return short in (long, long[:1]) or one in nicknames_of(other) or other in nicknames_of(one)


def _clash(name: Name, form: Name, has_full_name: bool) -> bool:
    """Captain Reed may be Mr. Reed's brother, but Captain Thomas Reed is taken to be Mr. Reed."""
    if {name.gender, form.gender} == {"f", "m"} and not name.is_bare and not (form.is_bare and has_full_name):
        return True
    if name.title in ("mrs", "lady") and form.is_bare and form.gender != "f" and not has_full_name:
        return True
    if name.is_full and form.is_full:
        short, long = sorted((name.words, form.words), key=len)
        same = name.words[-1] == form.words[-1] and are_variants(name.words[0], form.words[0])
        return not same and short != long[: len(short)] and name.words != form.words[-len(name.words) :]
    if not name.title or not form.title or name.title == form.title or "ms" in (name.title, form.title):
        return False
    return name.rank == form.rank or not has_full_name


def _title(parts: Sequence[str], nouns: Nouns, genders: Mapping[str, str]) -> tuple[str, str] | None:
    for rank, heading in _RANKS.items():
        if (title := same_word(parts[0], heading)) and (len(parts) > 1 or rank == "kin"):
            return title, rank
    senses = nouns.senses(parts[0])[:1] if len(parts) > 1 and parts[0].capitalize() not in genders else []
    common = senses and "human" in nouns.kinds_of(senses[0]) and senses[0].lemma_names()[0].islower()
    return (parts[0], "office") if common else None


@cache
def _first_words(heading: str) -> dict[str, str]:
    return {word: entry.split()[0] for entry in words(heading) for word in entry.split()}


@cache
def _nicknamer() -> Any:
    with needing("language", "reading names"):
        from nicknames import NickNamer
    return NickNamer()
