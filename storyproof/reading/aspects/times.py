"""How much time a sentence lets pass, and what it says of the hour, the day, the season and the weather."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Any

from reasoner.atoms import Atom, Value
from storyproof.reading.aspects.numerals import Line
from storyproof.reading.aspects.statement import OPENING, Found, Mode, affirmed, child, mode_of, statement, verb_of
from storyproof.reading.aspects.table import listed, meanings
from storyproof.reading.clock import clock_of
from storyproof.reading.status import is_earlier, is_ongoing, is_perfect, is_quoted

Token = Any
_DAY, _YEAR = 24, 8766
_LIFETIME = 100 * _YEAR
_HOURS = {"second": 0, "moment": 0, "minute": 1 / 60, "hour": 1, "day": _DAY, "night": _DAY, "week": 7 * _DAY}
_HOURS |= {"fortnight": 14 * _DAY, "month": 730, "year": _YEAR, "decade": 10 * _YEAR, "century": _LIFETIME}
_HOURS |= {"centurie": _LIFETIME, "winter": _YEAR, "summer": _YEAR}
_LENGTH = re.compile(
    r"(?:\b(after|for|over|within|in|spent|during) )?(?:the (?:next|following) )?(?:\w+ )??"
    rf"(?:#(\d+)|\b(an?|few|several|many|some|of))? ?\b({'|'.join(_HOURS)})(s?)\b"
    r"( later| after| afterwards?| on ,| (?:had |have )?(?:passed|pass|went by|gone by|go by)"
    r"| old| ago| earlier| before| older| younger| 's)?"
)
_NEXT = re.compile(
    r"\b(?:next|following) (morning|day|evening|night|afternoon|week|month|year|spring|summer|autumn|winter)"
)
_SAME = re.compile(r"\b(?:that|the same|that same|this) (?:morning|day|evening|night|afternoon)\b|\bmeanwhile\b")
_AGES = re.compile(
    r"\b(?:grew|grown) (?:up|old)|\bold age\b|\bin #(?:1\d|20)\d\d\b"
    r"|\blong (?:after|ago)|\bas an? (?:child|adult|boy|girl)"
)
_CLOCK = re.compile(r"#(\d\d?)(?: o'clock)? (?:(a\.?m|p\.?m)\b|in the (morning|afternoon|evening)|at (night))")
_SUN = {"verbs of rising": "dawn", "verbs of setting": "dusk"}
_DAYLIGHT = Atom.of("span", "daytime", 5, 19)


def times(line: Line) -> Iterator[Found]:
    gaps = list(_gaps(line))
    if gaps:
        low, high = (min(round(max(gap[side] for gap in gaps)), 2 * _LIFETIME) for side in (0, 1))
        yield Found(Atom.of("elapses", low, high), OPENING)
    clocked = list(_clocked(line))
    yield from clocked
    for word in line.parse:
        for aspect, value in _meanings(word):
            if aspect.name == "weather":
                yield from _weather(word, aspect, value)
            elif not (clocked and aspect.name == "hour"):
                yield from _dated(word, aspect, value)
        yield from _sky(word)


def _gaps(line: Line) -> Iterator[tuple[float, float]]:
    """The least and the most hours that each phrase of the narration lets pass."""
    for found, word in line.matches(_LENGTH):
        opener, number, vague, unit, plural, after = found.groups()
        verb, after = verb_of(word), (after or "").strip()
        if (
            is_quoted(word)
            or after in ("old", "ago", "earlier", "before", "older", "younger", "'s")
            or not (number or vague or plural)
        ):
            continue
        low, high = (int(number),) * 2 if number else (2, 60 if vague != "few" else 6) if plural else (1, 1)
        if verb.lemma_ in ("take", "cost", "last") and not after and opener != "after":
            yield 0, high * _HOURS[unit]
        elif after or opener == "after" or "next" in found[0]:
            yield low * _HOURS[unit], high * _HOURS[unit]
        elif mode_of(verb) == "asserted" and not is_perfect(verb):
            yield low * _HOURS[unit] * (opener in ("for", "spent")), high * _HOURS[unit]
    for found, word in line.matches(_NEXT):
        if not is_quoted(word) and mode_of(verb_of(word)):
            hours = _HOURS.get(found[1], _YEAR if found[1] in ("spring", "autumn") else _DAY)
            yield (hours, hours) if hours == _DAY else (hours / 4, hours * 2)
    yield from ((0, 18) for _, word in line.matches(_SAME) if not is_quoted(word))
    yield from ((2 * _YEAR, _LIFETIME) for _, word in line.matches(_AGES) if not is_quoted(word))


def _meanings(word: Token) -> list[tuple[Atom, Value]]:
    found = [(aspect, value) for aspect, value in meanings().get(word.lemma_.lower(), ()) if isinstance(aspect, Atom)]
    found = [each for each in found if each[0].name in ("hour", "month", "weather")]
    return found + (_calendar(word.text) if word.is_title and word.pos_ == "PROPN" else [])


@cache
def _calendar(word: str) -> list[tuple[Atom, Value]]:
    places = clock_of(word, "").items()
    return [(Atom(scale), Atom.of("span", word, at, at)) for scale, at in places if scale in ("weekday", "month")]


def _clocked(line: Line) -> Iterator[Found]:
    for found, word in line.matches(_CLOCK):
        hour, half = int(found[1]), (found[2] or found[3] or found[4])[0]
        late = half in "pe" or found[3] == "afternoon" or (half == "n" and 5 < hour < 12)
        hour, number = hour % 12 + 12 * late, line.word(found.start())
        value = Atom.of("span", f"{found[1]} {'p.m.' if late else 'a.m.'}", hour, hour)
        yield from _dated(number if number.dep_ != "nummod" else word, Atom("hour"), value)


def _dated(word: Token, aspect: Atom, value: Value) -> Iterator[Found]:
    """ "It was noon" asserts the time, "the noon sun" presumes it, and "at noon" moves the story on to it."""
    verb, top = verb_of(word), word
    while top.dep_ in ("compound", "amod", "nmod") or (top.dep_ == "pobj" and top.head.lower_ == "of"):
        top = top.head if top.dep_ != "pobj" else top.head.head
    near = {each.lower_ for part in (top, word) for each in part.lefts}
    mode, subject = mode_of(verb), child(verb, "nsubj")
    day = next(
        (each for each in (subject, top.head) if each is not None and each.lower_ in ("tomorrow", "yesterday")), None
    )
    if day is not None and aspect.name == "weekday" and isinstance(value, Atom):
        today = (int(str(value.arguments[1])) - 1 + (-1 if day.lower_ == "tomorrow" else 1)) % 7 + 1
        name = f"the day {'before' if day.lower_ == 'tomorrow' else 'after'} {word.text}"
        yield from statement(aspect, Atom.of("span", name, today, today), affirmed(word), word)
    elif (
        near & {"every", "each", "last", "all", "previous", "good"}
        or word.tag_ in ("NNS", "NNPS")
        or top.lower_ == "tomorrow"
    ):
        return
    elif top != word and top.lemma_ in listed("nouns that a time describes"):
        told = "the" in near and top.head.lower_ not in ("like", "as", "of", "for") and mode == "asserted"
        yield from statement(aspect, value, "presumed" if told and not is_earlier(verb) else "", word)
    elif top.dep_ in ("attr", "acomp") and subject is not None and subject.lower_ in ("it", "today", "tonight"):
        moved = any(
            each.lower_ in listed("words of change") | {"when", "by", "before", "time"} for each in verb.subtree
        )
        yield from statement(aspect, value, "made" if moved and mode == "asserted" else mode, word)
    elif top.dep_ == "appos" and not is_quoted(word) and mode == "asserted":
        yield from statement(aspect, value, mode, word)
    elif not is_quoted(word) and top.dep_ in ("pobj", "npadvmod", "nsubj") and mode:
        placed = top.dep_ != "pobj" or top.head.lower_ in ("at", "on", "in", "by", "around", "toward", "towards")
        timed = (
            top == word or top.lemma_ in ("day", "morning", "night", "evening", "afternoon", "middle") or top.like_num
        )
        if placed and timed and not is_earlier(verb):
            yield from statement(aspect, value, "made", word)
        else:
            yield Found(Atom.of("obscures", aspect), word.i)


def _sky(word: Token) -> Iterator[Found]:
    """What the sun and the stars show of the hour."""
    verb = verb_of(word)
    shown = word.lower_ in listed("signs of day"), word.lower_ in listed("signs of night")
    if word.lower_ not in ("sun", "stars") and not any(shown):
        return
    if mode_of(verb) != "asserted" or is_quoted(word) or any(each.lower_ in ("like", "as") for each in word.ancestors):
        return
    phrasal = {verb.lemma_, *(f"{verb.lemma_} {each.lower_}" for each in verb.rights)}
    turning = next((when for name, when in _SUN.items() if phrasal & listed(name)), "")
    night = meanings()["night"][0][1]
    if word.lower_ == "sun" and word.dep_ == "nsubj" and turning:
        over = turning == "dusk" and is_perfect(verb) and verb.lemma_ in ("set", "go")
        watched = verb.dep_ == "ccomp" or is_ongoing(verb)
        value = Atom.of("span", "after sunset", 22, 28) if over else meanings()[turning][0][1]
        yield from statement(Atom("hour"), value, "presumed" if watched and not over else "made", word)
    elif not is_earlier(verb) and (any(shown) or (word.i and word.nbor(-1).lower_ == "the")):
        came = verb.lemma_ in ("come", "appear", "begin", "fade") and word.dep_ == "nsubj"
        value = _DAYLIGHT if shown[0] or word.lower_ == "sun" else night
        if any(shown) or word.dep_ == "nsubj" or word.head.lower_ in ("in", "under", "beneath"):
            yield from statement(Atom("hour"), value, "made" if came else "presumed", word)


def _weather(word: Token, aspect: Atom, value: Value) -> Iterator[Found]:
    verb, marks = verb_of(word), {each.lower_ for part in (word, word.head.head) for each in part.lefts}
    mode: Mode = mode_of(verb)
    if is_quoted(word) or any(each.lower_ in ("like", "as", "than") for each in word.ancestors):
        return
    there = child(verb, "expl") is not None or word.dep_ == "nsubj" or word == verb
    if value == Atom("without_any", aspect.arguments[1:]):
        yield from statement(aspect, value, "presumed" if mode == "asserted" else "", word)
    elif (mode == "denied" or marks & {"no", "not"}) and there:
        if mode and aspect.arguments[1] == word.lemma_:
            yield from statement(aspect, Atom("without_any", aspect.arguments[1:]), "asserted", word)
    elif mode == "asserted" and (word.pos_ != "VERB" or word.lemma_ in ("rain", "snow")):
        lasting = not is_perfect(verb) or is_ongoing(verb)
        told: Mode = "made" if marks & {"a", "an"} else "presumed"
        yield from statement(aspect, value, told if lasting and (there or "the" in marks) else "", word)
