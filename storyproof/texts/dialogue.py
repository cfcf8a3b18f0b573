"""Speech that has no quotation marks, written again with them: dialogue by dashes, and the messages of a log."""

import re
from collections.abc import Generator, Iterator
from functools import cache
from typing import NamedTuple

from storyproof.texts.lines import is_finished, listed
from storyproof.texts.quotation import quotations
from storyproof.texts.typography import straight

_DASH = r"(?:[\u2014\u2015\u2013]|--)"
_OPENING = r"(?=[^\W\d_a-z]|[\u2026\u00bf\u00a1'\u2018\u2019]|\.\.\.)"
DASHED = re.compile(rf"{_DASH} ?{_OPENING}")
"""The start of a paragraph of speech."""
_TURN = re.compile(rf"^{DASHED.pattern}|(?<=[.!?:\u2026] )[\u2014\u2015]{_OPENING}")
_RESUMED = re.compile(rf" ?{_DASH}[.,;:]? ?")
_AFTER_TAG = re.compile(r"(?<!\b[DM]r)(?<!\b[MS][st])(?<!\bMrs)[.;:] (?:[\u2014\u2015] ?)?|, (?![a-z]+ing\b)")
_LEAD = re.compile(rf"(?:(?<= ){_DASH} ?)?$")
_STARRED = re.compile(r"\*([^*]+)(?:\*|$)")
_LOOKAHEAD = 500  # Characters.
_BARE_VERB = re.compile(r"(?!(?:his|its|as|this|yes)\b)[a-z]+s\b")


class Piece(NamedTuple):
    """Part of a passage from `start`, with what is put `before` and `after` it."""

    start: int
    text: str
    before: str = ""
    after: str = ""


class Quoted(NamedTuple):
    """A passage as the reader is to see it. `origins` has the offset in the written one of each of its characters."""

    text: str
    origins: list[int]


def quoted(passage: str, speaker: str = "") -> Quoted | None:
    """Return the passage with its speech in quotation marks, or None if it needs no change."""
    pieces = list(_message(passage, speaker) if speaker else _dialogue(passage))
    origins: list[int] = []
    end = 0
    for piece in pieces:
        lead = _LEAD.search(passage, end, piece.start)  # A dash that opens a piece stays with its sentence.
        start = lead.start() if lead and end else 0
        end = piece.start + len(piece.text)
        own = [*[piece.start] * len(piece.before), *range(piece.start, end), *[end] * len(piece.after)]
        origins += [start, *own[1:]]
    text = "".join(piece.before + piece.text + piece.after for piece in pieces)
    return Quoted(text, [*origins, len(passage)]) if pieces else None


@cache
def _tag() -> re.Pattern[str]:
    """The words that report a speech: "said Tom", "she asked softly", but not "he said he was dead"."""
    verb = rf"(?:{'|'.join(sorted(listed('verbs of speech')))})\b"
    described = r"(?:[Tt]he|[Hh]is|[Hh]er|[Mm]y|[Aa]n?) (?:\w+ )?\w+"
    who = rf"(?:[Hh]e|[Ss]he|[Tt]hey|[Ww]e|{described}|(?:[A-Z][\w.]* ){{0,2}}[A-Z]\w*)"
    manner = r"(?: \w+ly| again| at last| (?:to|with|in|from|as|and) [^.,!?]{1,60})?"
    return re.compile(rf"(?:{verb} {who}\b|{who} (?:\w+ly )?{verb}){manner}(?:[.,;:]| ?{_DASH}|$)")


@cache
def _narration() -> re.Pattern[str]:
    """What ends a speech that a dash opened: a tag, or narration that a dash with a space before it sets off."""
    tag, dash = _tag().pattern, r"\u2014\u2015"
    set_off = rf" [{dash}](?=[a-z]|\w[^{dash}]{{0,300}}[^\s{dash}][{dash}](?:[ .,;:]|$))"
    return re.compile(rf"(?P<dash> ?{_DASH} ?(?={tag})|{set_off})|(?:,|(?<=[?!\u2026])) (?={tag})")


def _dialogue(passage: str) -> Iterator[Piece]:
    if not (turns := list(_TURN.finditer(passage))):
        return
    spoken = _in_quotations(passage)
    if not (turns := [turn for turn in turns if turn.start() not in spoken]):
        return
    if turns[0].start():
        yield Piece(0, passage[: turns[0].start() - 1], after=" ")
    at = turns[0].end()
    for end, following in [*(turn.span() for turn in turns[1:]), (len(passage), len(passage))]:
        while at < end:
            told = _narration().search(passage, at + 1, end + _LOOKAHEAD)
            if not told or told.start() >= end:
                yield _speech(at, passage[at:end].rstrip())
                break
            at = yield from _with_narration(passage, at, told)
        at = max(at, following)


def _with_narration(passage: str, start: int, told: re.Match[str]) -> Generator[Piece, None, int]:
    """Yield a speech and the narration after it, and return where speech starts again."""
    closer = (_RESUMED if told["dash"] else _AFTER_TAG).search(passage, told.end())
    stop, resume = closer.span() if closer else (len(passage), len(passage))
    speech, narration = passage[start : told.start()], passage[told.end() : stop]
    unbroken = not (is_finished(speech) or is_finished(narration) or "." in passage[stop:resume])
    goes_on = resume < len(passage) and (unbroken or passage[resume].islower())
    if goes_on and unbroken and told["dash"] and narration[:1].isupper():
        yield _speech(start, speech)._replace(after='"\u2014')
        yield Piece(told.end(), narration, after="\u2014")
    else:
        yield _speech(start, speech, ",")
        yield Piece(told.end(), narration, after=" " if is_finished(narration) else ", " if goes_on else ". ")
    return resume


def _speech(start: int, text: str, stop: str = ".") -> Piece:
    """Quotation marks inside it become single ones."""
    inner = straight(text).replace('"', "'")
    return Piece(start, inner, '"', f'{stop * (inner[-1:].isalnum())}" ')


def _in_quotations(passage: str) -> set[int]:
    return {offset for speech in quotations(passage) for offset in speech}


def _message(passage: str, speaker: str) -> Iterator[Piece]:
    """Actions are narration, and the rest is speech. An action with no subject is the speaker's."""
    at, spoken = 0, _in_quotations(passage)
    actions = [each for each in _STARRED.finditer(passage) if each.start() not in spoken and _is_action(each)]
    for starred in actions:
        yield from _said(passage, at, starred.start(), acted=True)
        action = starred[1].rstrip(" ,")
        subject = f"{speaker} " * bool(_BARE_VERB.match(action))
        yield Piece(starred.start(1), action, subject, " " if is_finished(action) else ". ")
        at = starred.end()
    yield from _said(passage, at, len(passage), acted=bool(actions))


def _is_action(starred: re.Match[str]) -> bool:
    """Not the stress in "I *do* like it" or in "*Very* good"."""
    start, end = starred.span()
    before, after = starred.string[max(0, start - 5) : start].rstrip(), starred.string[end : end + 5]
    bare = bool(_BARE_VERB.match(starred[1]))
    if not before or is_finished(before) or before[-1] in '*"\u201d':
        return bare or is_finished(starred[1]) or not after.lstrip(", ")[:1].islower()
    closes = not after or (after[0] == " " and not after[1:2].islower())
    return closes and (bare or starred[1].count(" ") > 1)


def _said(passage: str, start: int, end: int, acted: bool) -> Iterator[Piece]:
    """A message that quotes its speech and has no action is written as a novel is, and is read as one."""
    text = passage[start:end].lstrip(" .,")
    start, text = end - len(text), text.rstrip()
    uttered = [each for each in quotations(text, continued=True) if not each.start or text[each.stop - 2] in ",.!?"]
    if uttered:
        rest = text[uttered[-1].stop :].lstrip()
        unquoted = rest if acted and rest[:1].isupper() and not _tag().match(rest) else ""
        yield Piece(start, text[: len(text) - len(unquoted)].rstrip(), after=" ")
        start, text = start + len(text) - len(unquoted), unquoted
    if any(map(str.isalnum, text)):
        yield _speech(start, text)
