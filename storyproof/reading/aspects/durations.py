"""How much time a sentence lets pass."""

import re
from collections.abc import Iterator

from reasoner.atoms import Atom
from storyproof.reading.aspects.numerals import Line
from storyproof.reading.aspects.statement import OPENING, Found, marks_of, mode_of, verb_of
from storyproof.reading.quotation_marks import is_quoted
from storyproof.reading.status import is_perfect
from storyproof.reading.tokens import child

_DAY, _YEAR = 24, 8766
_HOURS = {"second": 0, "moment": 0, "minute": 1 / 60, "hour": 1, "week": 7 * _DAY, "fortnight": 14 * _DAY, "month": 730}
_HOURS |= dict.fromkeys(["day", "night", "morning", "afternoon", "evening"], _DAY)
_HOURS |= dict.fromkeys(["year", "spring", "summer", "autumn", "winter"], _YEAR)
_HOURS |= {"decade": 10 * _YEAR, "century": 100 * _YEAR, "centurie": 100 * _YEAR}
_LONGEST = 200 * _YEAR  # Sums of these stay within clingo's integers.
_UNIT = re.compile(rf"\b({'|'.join(_HOURS)})(s?) ")
_BEFORE = re.compile(
    r"(?:\b(?P<opener>after|for|spent) )?(?:the )?(?P<next>\b(?:next|following) )?"
    r"(?:\b(?:nearly|almost|about|only|just) )?"
    r"(?:#(?P<number>\d+) |\b(?P<few>(?:a )?few|a couple of|several) |\b(?P<one>an?) |\b(?:many|some) )?"
    r"(?:(?:more|long|whole|full) )?$"
)
_ONWARD = re.compile(r"later |afterwards? |(?:after|on) , |(?:had |have )?(?:passed|pass|went by|gone by|go by) ")
_NOT_ONWARD = re.compile(r"(?:old|ago|earlier|before|older|younger|'s|of age) ")
_SAME = re.compile(r"\b(?:that|the same|that same|this) (?:morning|day|evening|night|afternoon)\b|\bmeanwhile\b")
_YEARS = re.compile(r"\b(?:grew|grows) (?:up|old) |\bin (?:his|her|my) old age|^(?:in|by) #(?:1\d|20)\d\d |^long after")


def durations(line: Line) -> Iterator[Found]:
    """The least and the most hours, by the narration's longest phrase."""
    gaps = [gap for found in _UNIT.finditer(line.text) if (gap := _gap(line, found))]
    gaps += [(0, 18) for _, word in line.matches(_SAME) if not is_quoted(word)]
    gaps += [(2 * _YEAR, _LONGEST) for _, word in line.matches(_YEARS) if not is_quoted(word)]
    if gaps:
        yield Found(Atom.of("elapses", *(min(round(max(side)), _LONGEST) for side in zip(*gaps, strict=True))), OPENING)


def _gap(line: Line, unit: re.Match[str]) -> tuple[float, float] | None:
    """ "Two years later" is exact. "Two years after the war" and "it took two years" may or may not lie ahead.

    "Two years had passed since the war" only looks back, and what a clause within another tells is off the main line.
    """
    word, hours, plural = line.word(unit.start()), _HOURS[unit[1]], bool(unit[2])
    before = _BEFORE.search(line.text, max(0, unit.start() - 50), unit.start())
    if not before or is_quoted(word) or _NOT_ONWARD.match(line.text, unit.end()):
        return None
    verb = verb_of(word)
    line_of = [verb, *verb.ancestors]
    perfect = is_perfect(verb) or (
        verb.dep_ == "conj" and child(verb, "nsubj") is None and any(map(is_perfect, line_of))
    )
    looks_back = perfect and any(each.lower_ == "since" for each in verb.doc[verb.i :])
    within = any(each.dep_ in ("relcl", "acl", "appos") or "that" in marks_of(each) for each in line_of)
    if looks_back or within or any(each.tag_ == "MD" and each.lower_ not in ("could", "can") for each in verb.lefts):
        return None
    if not (before["number"] or before["one"] or plural):  # "the next day" is exact, and "the next year" is not.
        spread = (1, 1) if hours == _DAY else (1 / 4, 2)
        return (spread[0] * hours, spread[1] * hours) if before["next"] and mode_of(verb) else None
    low, high = (
        (int(before["number"]),) * 2 if before["number"] else (2, 6 if before["few"] else 60) if plural else (1, 1)
    )
    if _ONWARD.match(line.text, unit.end()) or before["next"] or (before["opener"] == "after" and not perfect):
        return low * hours, high * hours
    if mode_of(verb) == "asserted" and not perfect and unit[1] not in ("morning", "afternoon", "evening"):
        return low * hours * (before["opener"] in ("for", "spent")), high * hours
    return None
