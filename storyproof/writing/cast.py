"""Fills a story's names back in for its labels, and finds names for new labels."""

import random
import re
from collections.abc import Mapping, Sequence
from itertools import count
from typing import Any, NamedTuple

from reasoner.word_lists import read_lists
from storyproof.models.labels import KINDS, LABEL
from storyproof.reading.first_names import NAMES
from storyproof.reading.parser import Parser
from storyproof.reading.personal_names import listed_gender
from storyproof.writing.preparing.generalising import Generalised

_PRONOUNS = {"m": ("he", "him", "his", "himself"), "f": ("she", "her", "her", "herself")}
_ARTICLE = re.compile(rf"\b([Aa])n? (?={LABEL.pattern})")
_BEFORE = re.compile(r"(\w+)(?:,| named| called)? $")
_AFTER = re.compile(r", (?:an?|the|his|her|\w+'s) (\w+(?: \w+)?)")
_OWN_GENDER = re.compile(r"\b(?:him|her)self\b")


class CastMember(NamedTuple):
    """The name that a label stands for. `gender` is "m" or "f" for a person, and "" where it isn't known."""

    name: str
    gender: str = ""


class Cast:
    """The names of a story's labels.

    A label keeps its name for the whole story. The seed decides which names new labels get.
    """

    def __init__(self, start: Generalised, text: str, genders: Mapping[str, str], parser: Parser, seed: int) -> None:
        self._parser = parser
        self._given = {
            label: CastMember(_short(bearer.name, genders) if bearer.kind == "PERSON" else bearer.name, bearer.gender)
            for label, bearer in start.cast.items()
        }
        taken, chance = set(re.findall(r"\w+", text)), random.Random(seed)
        self._spare: dict[str, list[CastMember]] = {kind: _spare(kind, taken, chance) for kind in KINDS}

    def names(self, labelled: Sequence[str]) -> dict[str, str]:
        return {label: member.name for label, member in self._with(labelled, self._given).items()}

    def fill(self, candidates: Sequence[str], story: Sequence[str]) -> list[str]:
        """Put names for the candidates' labels, or pronouns where nobody else could be meant.

        `story` has the labelled sentences so far.
        """
        known = self._with(story, self._given)
        casts = [self._with([candidate], known) for candidate in candidates]
        topic = LABEL.match(story[-1]) if len(story) % 2 else None  # Every other sentence says the name again.
        parses = self._parser.parse(map(_named, candidates, casts))
        return [
            _with_pronouns(parse, cast, known[topic[0]] if topic else None)
            for parse, cast in zip(parses, casts, strict=True)
        ]

    def _with(self, sentences: Sequence[str], known: dict[str, CastMember]) -> dict[str, CastMember]:
        """Return the `known` cast with the sentences' new labels added.

        A new label gets the first spare name that fits how it is brought in: "his wife PERSON1" is a woman.
        """
        cast = dict(known)
        for sentence in sentences:
            for label in LABEL.finditer(sentence):
                if label[0] not in cast:
                    gender = _gender_around(label) if label[1] == "PERSON" else ""
                    spare = [member for member in self._spare[label[1]] if gender in ("", member.gender)]
                    rounds = (
                        CastMember(f"{name} {round}" if round > 1 else name, own)
                        for round in count(1)
                        for name, own in spare
                    )
                    cast[label[0]] = next(member for member in rounds if member not in cast.values())
        return cast


def _gender_around(label: re.Match[str]) -> str:
    before, after = label.string[: label.start()], label.string[label.end() :]
    cues = (found[1] for found in (_BEFORE.search(before), _AFTER.match(after)) if found)
    return next(filter(None, (listed_gender(word.lower()) for cue in cues for word in cue.split())), "")


def _named(text: str, cast: dict[str, CastMember]) -> str:
    def article(found: re.Match[str]) -> str:
        label = LABEL.match(text, found.end())
        return f"{found[1]}{'n' * bool(label and cast[label[0]].name[0] in 'AEIOU')} "

    return LABEL.sub(lambda label: cast[label[0]].name, _ARTICLE.sub(article, text))


def _with_pronouns(parse: Any, cast: dict[str, CastMember], topic: CastMember | None) -> str:
    by_name = {member.name: member for label, member in cast.items() if label.startswith("PERSON")}
    spelt, seen = [token.text_with_ws for token in parse], set[CastMember]()
    for token in parse:
        if _OWN_GENDER.fullmatch(token.text) and (doer := by_name.get(_subject(token))) and doer.gender:
            spelt[token.i] = _PRONOUNS[doer.gender][3] + token.whitespace_
        if (member := by_name.get(token.text)) is None:
            continue
        goes_on = member == topic and token.i == 0 and not _rivals(member, set(by_name.values()))
        if member.gender and (goes_on or (member in seen and not _rivals(member, seen))):
            _pronominalise(token, _PRONOUNS[member.gender], spelt)
        seen.add(member)
    text = "".join(spelt)
    return text[:1].upper() + text[1:]


def _pronominalise(name: Any, forms: Sequence[str], spelt: list[str]) -> None:
    """Replace a name by its pronoun in `spelt`. "Ida tells Ida" keeps both names: a pronoun would hide the fault."""
    marks = [child for child in name.children if child.dep_ == "case"]
    if len(marks) != len(list(name.children)) or name.dep_ == "conj":
        return
    if name.dep_ == "poss" and marks:
        spelt[name.i], spelt[marks[0].i] = forms[2], marks[0].whitespace_
    elif name.dep_.startswith("nsubj") and _is_finite(name.head):
        spelt[name.i] = forms[0] + name.whitespace_
    elif name.dep_ in ("dobj", "dative", "pobj", "nsubj") and _subject(name) != name.text:
        spelt[name.i] = forms[1] + name.whitespace_


def _is_finite(verb: Any) -> bool:
    helpers = [left for left in verb.lefts if left.dep_ in ("aux", "auxpass")]
    return any(word.tag_ in ("VBZ", "VBD", "MD") for word in (verb, *helpers))


def _subject(word: Any) -> str:
    """Return the subject of the nearest verb above the word, other than the word itself."""
    subjects = (s for verb in word.ancestors for s in verb.lefts if s.dep_.startswith("nsubj") and s != word)
    return next((subject.text for subject in subjects), "")


def _rivals(member: CastMember, others: set[CastMember]) -> bool:
    return any(other != member and other.gender in ("", member.gender) for other in others)


def _short(name: str, genders: Mapping[str, str]) -> str:
    """Shorten a name to its first name, if that is a known one: "Mara Voss" becomes "Mara"."""
    first = name.partition(" ")[0]
    return first if first in genders else name


def _spare(kind: str, taken: set[str], chance: random.Random) -> list[CastMember]:
    lists = read_lists(NAMES)
    groups = {"women": "f", "men": "m"} if kind == "PERSON" else {kind: ""}
    members = sorted(
        CastMember(name, gender) for group, gender in groups.items() for name in lists[group] - taken or lists[group]
    )
    chance.shuffle(members)
    return members
