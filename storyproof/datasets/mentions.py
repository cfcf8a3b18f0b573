"""Text as words, in which each mention of an answer is one word, however it was spelt."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from axioms.shipped import LEXICON
from reasoner.word_lists import read_lists

UNKNOWN = "unknown"
YES_OR_NO = ("yes", "no")


def word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())


DETERMINERS = word_set("a an the some any his her their its my your own that this those these")
_UNITS = "none one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen"
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_NUMBERS = {word: at for at, word in enumerate(f"{_UNITS} seventeen eighteen nineteen".split())}
_NUMBERS |= {word: 10 * at for at, word in enumerate(_TENS.split(), 2)}
_NUMBERS |= dict.fromkeys(["zero", "nobody", "nothing", "no", "empty"], 0) | {"dozen": 12}
_PARTICLES = word_set("up down out off away")
_NOBODY = ("nobody", "none", "zero", "0")
# Before a noun, "no" is not the answer: "Yes, no milk is there".
_AFTER_NO = word_set("and or but because since as so if not no yes is i he she it they we you there") | DETERMINERS
_CLOCK = re.compile(r"(\d\d?)(?:[:.](\d\d))?([ap]m|oclock)?")
_WORD = re.compile(r"\d+(?:[:.]\d+)*(?:[ap]m|oclock)?|[^\W_]+(?:'[^\W_]+)?|[.!?;:,()=/\n—]")
_LEFT_OPEN = (
    r"(?:(?:can|could) not|unable to|impossible to|not possible to|no way (?:to|of)|hard to)(?: \w+ly)?(?: be)?"
    r" (?:tell(?:ing)?|told|say|said|know(?:n|ing)?|determined?|sure|certain|inferr?(?:ed)?|answered)"
    r"|(?:story|text|passage|narrative|^it) (?:does not|did not|never)(?: \w+ly)?"
    r" (?:say|tell|state|specif|mention|reveal|indicate|give|provide|explain)\w*"
    r"|(?:^|(?<=it )|(?<=that ))does not (?:say|specify|mention)"
    r"|(?:not|never)(?: \w+ly)? (?:stated|specified|mentioned|known|clear|revealed|provided|determinable|sure)"
    r"|(?:we are not|we are never) told|^not given|(?:not enough|not have enough|insufficient|no) information"
    r"|(?:^|(?<=i )|(?<=we ))do not know|(?:does not|would not) know(?= where| who|\W*$)"
    r"|nobody knows|no (?:idea|belief)"
    r"|leaves (?:it |this |that |the question )?open"
    r"|(?:answer|question|it) is left open|un(?:clear|certain|specified|determined|answerable|knowable|stated)"
    r"|indeterminate"
)
_HOURS = "|".join([*_UNITS.split()[1:13], r"(?<![:.])1?\d"])
_SPOKEN_TIME = rf"\b(?:(half|quarter) (past|to) )?({_HOURS})\b(?(1)|(?= o'clock| ?[ap]\.? ?m\b| thirty\b))( thirty)?"


def _in_figures(found: re.Match[str]) -> str:
    """Spell "half past ten" and "ten thirty" as "10:30", and the hour of "ten o'clock" as "10"."""
    part, way, word, thirty = found.groups()
    hour, minutes = _NUMBERS.get(word) or int(word), 15 if part == "quarter" else 30 * bool(part or thirty)
    if way == "to":
        hour, minutes = (hour - 2) % 12 + 1, 60 - minutes
    return f"{hour}:{minutes}" if minutes else str(hour)


_RESPELLINGS = [
    (re.compile(pattern, re.MULTILINE), replacement)
    for pattern, replacement in {
        r"[\u2018\u2019\u02bc]": "'",
        r"\bcan(?:'?t|not)\b": "can not",
        r"\bwon't\b": "will not",
        r"(?:n't|(?<=\bdo)nt|(?<=\bdoes)nt|(?<=\bis)nt)\b": " not",
        r"\b(it|that|he|she|there)'s\b": r"\1 is",
        r"'(?:m|re|d|ll|ve)\b": lambda found: {"'m": " am", "'re": " are"}.get(found[0], " would"),
        r"\bno[ -]?one\b": "nobody",
        r"\bnobody else\b": "",
        _SPOKEN_TIME: _in_figures,
        r"(?<=\d) ?([ap])\.? ?m\b": r"\1m",
        r"(?<=\d) o'clock": "oclock",
        r"\b(?:noon|midday)\b": "12pm",
        r"\bmidnight\b": "12am",
        r"\s[-\u2013]+\s|->|\u2192": " — ",
        r"\bi am (?:sorry|afraid)\b|^sorry(?=, (?:i|but|the)\b)": "",
        r"\bnot (?:have|hold|own|got) any\b": "has none",
        rf"\b(?:{_LEFT_OPEN})\b": UNKNOWN,
    }.items()
]


class Word(NamedTuple):
    """A word or a mark of punctuation. If it mentions an answer, `answer` is that, in the data set's own spelling."""

    text: str
    answer: str = ""


Finder = Callable[[Sequence[str], int], tuple[str, int] | None]
"""Given words and a place among them, it returns the answer that starts there and its number of words."""


def words_of(text: str) -> list[str]:
    """Split a text into lower-case words, with one spelling for contractions, times and ways of saying `unknown`."""
    text = text.casefold()
    for pattern, replacement in _RESPELLINGS:
        text = pattern.sub(replacement, text)  # type: ignore[call-overload]
    return _WORD.findall(text)


def marked(text: str, options: tuple[str, ...]) -> Iterator[Word]:
    """Yield a text's words. Any number, time or feeling is an answer where the options are of that sort."""
    words, find, at = words_of(text), _finder(options), 0
    while at < len(words):
        answer, length = (UNKNOWN, 1) if words[at] == UNKNOWN else find(words, at) or ("", 1)
        yield Word(words[at], answer)
        at += length


@lru_cache(maxsize=1 << 16)
def stem(word: str) -> str:
    """Cut off an inflection, so that "slices", "sliced" and "slicing" are all "slic"."""
    word = re.sub(r"(?<=..)ie[sd]$", "y", word.removesuffix("'s"))
    word = re.sub(r"(?<=...)(?:ing|ed)$|(?<=..[^s])s$", "", word)
    return re.sub(r"(?<=.)(.)\1$", r"\1", re.sub(r"(?<=...)e$", "", word))


def are_feelings(options: Sequence[str]) -> bool:
    return bool(options) and all(option in _feelings() for option in options)


@cache
def _feelings() -> Mapping[str, str]:
    """Map each word for a feeling to its emotion."""
    lists = read_lists(LEXICON / "words.txt").items()
    found = {word: name.split()[1] for name, words in lists if name.startswith("emotion ") for word in words}
    return found | {"unhappy": "sad"}


@lru_cache(maxsize=1024)
def _finder(options: tuple[str, ...]) -> Finder:
    if set(options) == set(YES_OR_NO):
        return _yes_or_no
    if are_feelings(options):
        return _phrases({**_feelings(), **{option: option for option in options}}, inflected=False)
    spelt = {option: words_of(option) for option in options}
    numbers = {option: _number(words, 0) for option, words in spelt.items() if words}
    if numbers and all(found and found[1] == len(spelt[option]) for option, found in numbers.items()):
        names = {found[0]: option for option, found in numbers.items() if found}
        if list(names.values()) != ["nobody"]:
            return lambda words, at: (found := _number(words, at)) and (names.get(found[0], found[0]), found[1])
    times = {option: _minutes(words[-1]) for option, words in spelt.items() if words}
    if times and all(times.values()):
        return lambda words, at: _time(words, at, times)
    phrases = dict.fromkeys(_NOBODY, "nobody") if any(option[:1].isupper() for option in options) else {}
    phrases |= {spelling: option for option in options for spelling in _short_forms(option, options)}
    return _phrases(phrases | {option: option for option in options}, inflected=True)


def _yes_or_no(words: Sequence[str], at: int) -> tuple[str, int] | None:
    following = words[at + 1] if at + 1 < len(words) else "."
    alone = not following.isalpha() or following in _AFTER_NO or "yes" in words[max(at - 2, 0) : at][:1]
    return (words[at], 1) if words[at] == "yes" or (words[at] == "no" and alone) else None


def _number(words: Sequence[str], at: int) -> tuple[str, int] | None:
    word, before, after = words[at], words[at - 1] if at else "", words[at + 1] if at + 1 < len(words) else ""
    if word[0].isdigit():
        return None if ":" in word or word[-1].isalpha() else (word.removesuffix(".0"), 1)
    pronoun = word == "one" and before in ("the", "that", "this", "which", "each")
    if word not in _NUMBERS or pronoun or (word == "no" and (not after.isalpha() or after == "longer")):
        return None
    if _NUMBERS[word] >= 20 and 0 < _NUMBERS.get(after, 0) < 10:
        return str(_NUMBERS[word] + _NUMBERS[after]), 2
    return str(_NUMBERS[word]), 1


def _minutes(word: str) -> set[int]:
    """Return the minutes after midnight that a word may mean, which are two if it has no "am" or "pm"."""
    if not (found := _CLOCK.fullmatch(word)) or not (found[2] or found[3]):
        return set()
    hour, minute = int(found[1]), int(found[2] or 0)
    if not 0 < hour <= 12:
        return {hour * 60 + minute}
    return {(hour % 12 + half) * 60 + minute for half in {"am": [0], "pm": [12]}.get(found[3], [0, 12])}


def _time(words: Sequence[str], at: int, times: Mapping[str, set[int]]) -> tuple[str, int] | None:
    word, after = words[at], words[at + 1 : at + 4]
    if not (word := str(_NUMBERS.get(word, word)))[0].isdigit():
        return None
    if word[-1].isdigit() and after[:1] in (["in"], ["at"], ["that"]):
        word += "am" if "morning" in after else "pm" if {"afternoon", "evening", "night"} & set(after) else ""
    if word.isdigit() and (len(words) == 1 or words[at - 1] == "at"):
        word += "oclock"
    if not (meant := _minutes(word)):
        return None
    fitting = [option for option, minutes in times.items() if minutes & meant]
    return fitting[0] if len(fitting) == 1 else word, 1


def _short_forms(option: str, options: Sequence[str]) -> Iterator[str]:
    """Yield "breadbin" for "bread bin", and "the bin" if no other option is a bin."""
    *first, last = option.split() or [""]
    if first and first[0] != "to":
        yield option.replace(" ", "")
        if sum(other.split()[-1:] == [last] for other in options) == 1:
            yield f"^ {last}"


def _phrases(answers: Mapping[str, str], inflected: bool) -> Finder:
    """Find the longest of some phrases, whatever their determiners. One that starts with ^ follows no modifier."""
    form = stem if inflected else str
    starting: dict[str, list[tuple[list[str], str, bool, bool]]] = {}
    for phrase, answer in answers.items():
        words = words_of(phrase.removeprefix("to "))
        if kept := [form(word) for word in words if word not in DETERMINERS and word not in _PARTICLES]:
            starting.setdefault(kept[0], []).append((kept[1:], answer, phrase[0] == "^", phrase.startswith("to ")))
    for phrases in starting.values():
        phrases.sort(key=lambda phrase: (-len(phrase[0]), phrase[2]))

    def find(words: Sequence[str], at: int) -> tuple[str, int] | None:
        for rest, answer, bare, is_goal in starting.get(form(words[at]), ()):
            if bare and at and words[at - 1].isalpha() and words[at - 1] not in {*DETERMINERS, "in"}:
                continue
            end, spare = at + 1, 2 * is_goal  # A goal may have other words inside: "peel a few potatoes".
            for wanted in rest:
                while end < len(words) and form(words[end]) != wanted and words[end].isalpha():
                    if (spare := spare - (words[end] not in DETERMINERS)) < 0 or words[end] in ("or", "and", "not"):
                        break
                    end += 1
                if end == len(words) or form(words[end]) != wanted:
                    break
                end += 1
            else:
                return answer, end - at
        return None

    return find
