"""What a sentence says of the hour, the day of the week, the season and the weather."""

import re
from collections.abc import Iterator
from functools import lru_cache

from reasoner.atoms import Atom
from storyproof.reading.aspects.numerals import Line
from storyproof.reading.aspects.statement import Found, Mode, affirmed, marks_of, mode_of, statement, verb_of
from storyproof.reading.aspects.table import listed, meanings
from storyproof.reading.clock import clock_of
from storyproof.reading.quotation_marks import is_quoted
from storyproof.reading.status import is_earlier, is_ongoing, is_perfect
from storyproof.reading.tokens import Token, child

_CLOCK = re.compile(r"#(\d\d?)(?: o'clock)? (?:(a\.?m|p\.?m)\b|in the (morning|afternoon|evening)|at (night))")
_HOUR = Atom("hour")
_AFTER_SUNSET = Atom.of("span", "after sunset", 22, 28)
_DAYS_AWAY = {"tomorrow": (-1, "before"), "yesterday": (1, "after")}


def times(line: Line) -> Iterator[Found]:
    """Of several words for the hour or the month, as in "the noon sun", the most exact counts."""
    found = [each for found, word in line.matches(_CLOCK) for each in _clocked(line, found, word)]
    found += _worded(line)
    spans = [each for each in found if getattr(each.atom.arguments[-2:][0], "name", "") == "span"]
    yield from (each for each in found if each not in spans)
    yield from {each.atom.arguments[0]: each for each in sorted(spans, key=_width, reverse=True)}.values()


def _width(found: Found) -> int:
    _, first, last = getattr(found.atom.arguments[1], "arguments", ("", 0, 0))
    return int(last - first)


def _worded(line: Line) -> Iterator[Found]:
    for word in line.parse:
        for aspect, value in _meanings(word.lemma_.lower(), word.is_title and word.pos_ == "PROPN"):
            if aspect.name == "weather":
                yield from _weather(word, aspect, value)
            elif aspect.name == "sign":
                yield from _sign(word, Atom(str(aspect.arguments[0])), value)
            else:
                yield from _dated(word, aspect, value)


@lru_cache(1 << 14)
def _meanings(word: str, proper: bool) -> list[tuple[Atom, Atom]]:
    timely = (each for each in meanings().get(word, ()) if each[0].name in ("hour", "month", "weather", "sign"))
    found = [(aspect, value) for aspect, value in timely if isinstance(value, Atom)]
    dates = [each for each in clock_of(word, "").items() if each[0] in ("weekday", "month")] if proper else []
    return found + [(Atom(scale), Atom.of("span", word.title(), at, at)) for scale, at in dates]


def _clocked(line: Line, found: re.Match[str], last: Token) -> Iterator[Found]:
    hour, half = int(found[1]), found[2] or found[3] or found[4]
    late = half[0] == "p" or half in ("afternoon", "evening") or (half == "night" and 5 < hour < 12)
    number, place = line.word(found.start()), hour % 12 + 12 * late
    value = Atom.of("span", f"{hour} {'p.m.' if late else 'a.m.'}", place, place)
    yield from _dated(last if number.dep_ == "nummod" else number, _HOUR, value)


def _dated(word: Token, aspect: Atom, value: Atom) -> Iterator[Found]:
    """ "It was noon" asserts the time, "the noon sun" presumes it, and "at noon" moves the story on to it."""
    verb, top = verb_of(word), word
    while top.dep_ in ("compound", "amod", "nmod") or (top.dep_ == "pobj" and top.head.lower_ == "of"):
        top = top.head if top.dep_ != "pobj" else top.head.head
    marks, mode, subject = marks_of(top) | marks_of(word), mode_of(verb), child(verb, "nsubj")
    topic = subject.lower_ if subject is not None else ""
    if aspect.name == "weekday" and (day := next((d for d in (topic, top.head.lower_) if d in _DAYS_AWAY), "")):
        today = (int(str(value.arguments[1])) - 1 + _DAYS_AWAY[day][0]) % 7 + 1
        named = Atom.of("span", f"the day {_DAYS_AWAY[day][1]} {word.text}", today, today)
        yield from statement(aspect, named, affirmed(word), word)
    elif marks & {"every", "each", "last", "all", "previous", "good"} or word.tag_ in ("NNS", "NNPS"):
        return
    elif top.dep_ in ("attr", "acomp") and topic in ("it", "today", "tonight", "day", "morning"):
        moved = any(each.lower_ in listed("words of change") for each in verb.children) or _has_occasion(verb)
        yield from statement(aspect, value, "made" if moved and mode == "asserted" else mode, word)
    elif is_quoted(word) or not mode:
        return
    elif "the" in marks and top != word and _is_backdrop(top):
        yield from statement(aspect, value, "presumed" if mode == "asserted" and not is_earlier(verb) else "", word)
    elif top.dep_ == "appos":
        yield from statement(aspect, value, mode, word)
    elif top.dep_ in ("pobj", "npadvmod", "nsubj"):
        placed = top.dep_ != "pobj" or top.head.lower_ in listed("prepositions that set the time")
        timed = top == word or top.like_num or top.lemma_ in listed("parts of time")
        made = placed and timed and not is_earlier(verb)
        yield from statement(aspect, value, "made", word) if made else [Found(Atom.of("obscures", aspect), word.i)]


def _has_occasion(verb: Token) -> bool:
    """ "It was noon when she woke" moves the story on, like "at noon"."""
    return any(each.lower_ in ("when", "by", "before") for each in verb.subtree)


def _is_backdrop(noun: Token) -> bool:
    """ "the noon sun", and "through the April morning" """
    amid = noun.lemma_ in listed("parts of time") and noun.head.lower_ in ("through", "into", "under", "across")
    return bool(amid or noun.lemma_ in listed("nouns that a time describes")) and not _is_likened(noun)


def _is_likened(word: Token) -> bool:
    return any(each.lower_ in ("like", "as", "than", "for") and each.dep_ == "prep" for each in word.ancestors)


def _sign(word: Token, aspect: Atom, value: Atom) -> Iterator[Found]:
    """What the sun, the stars or the snow show of the time."""
    verb = verb_of(word)
    if mode_of(verb) != "asserted" or is_quoted(word) or _is_likened(word) or marks_of(word) & {"no", "not"}:
        return
    turning = (
        {verb.lemma_, *(f"{verb.lemma_} {each.lower_}" for each in verb.rights)} if word.dep_ == "nsubj" else set()
    )
    rises, sets = (bool(turning & listed(f"verbs of {way}")) for way in ("rising", "setting"))
    if word.lower_ == "sun" and sets and is_perfect(verb):
        yield from statement(aspect, _AFTER_SUNSET, "made", word)
    elif word.lower_ == "sun" and (rises or sets):
        watched = verb.dep_ == "ccomp" or is_ongoing(verb)
        yield from statement(
            aspect, meanings()["dusk" if sets else "dawn"][0][1], "presumed" if watched else "made", word
        )
    elif is_earlier(verb):
        return
    elif word.lemma_ not in ("sun", "star") or _is_overhead(word):
        yield from statement(aspect, value, "made" if turning & listed("verbs of the weather") else "presumed", word)


def _is_overhead(word: Token) -> bool:
    placed = word.dep_ == "nsubj" or word.head.lower_ in ("in", "under", "beneath")
    return word.lower_ in ("sun", "stars") and "the" in marks_of(word) and placed


def _weather(word: Token, aspect: Atom, value: Atom) -> Iterator[Found]:
    """ "The gale" is taken to be blowing already, where "a gale" may be new."""
    verb, marks = verb_of(word), marks_of(word) | (marks_of(word.head.head) if word.head.lower_ == "of" else set())
    mode, none = mode_of(verb), Atom("without_any", value.arguments)
    if is_quoted(word) or _is_likened(word) or not mode:
        return
    there = child(verb, "expl") is not None or word.dep_ == "nsubj" or word == verb
    if value == none:
        yield from statement(aspect, value, "presumed" if mode == "asserted" else "", word)
    elif mode == "denied" or marks & {"no", "not"}:
        yield from statement(aspect, none, "asserted" if there and value.arguments == (word.lemma_,) else "", word)
    elif (word.pos_ != "VERB" or word.lemma_ in ("rain", "snow")) and (is_ongoing(verb) or not is_perfect(verb)):
        told: Mode = "made" if marks & {"a", "an"} else "presumed"
        yield from statement(aspect, value, told if there or "the" in marks else "", word)
