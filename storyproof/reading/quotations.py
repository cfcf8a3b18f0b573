"""The direct speech of one sentence: where it is, which clause reports it, and whom it calls by name."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby
from typing import Any

from storyproof.reading.mentions import MentionReader
from storyproof.reading.quotation_marks import is_quoted, speech_ranges
from storyproof.reading.status import is_quoting
from storyproof.reading.tokens import Token
from storyproof.reading.words import words
from verbnet.clause import Clause, Mention

_BOUNDS = ('"', ",", ".", "!", "?", ";", "...", "--", "\u2014")
_ARGUMENTS = ("nsubj", "nsubjpass", "conj", "pobj", "poss")


@dataclass(frozen=True, slots=True)
class Quotation:
    """`places` are those of its words, and `tag` is that of the verb that reports it.

    `called` is the name in "Come here, Tom". The speech `runs_on` if its mark isn't closed, and `is_last` if no
    narration follows it. It is a `reply` if it opens as one does.
    """

    places: range = range(0)
    tag: int | None = None
    called: Mention | None = None
    runs_on: bool = False
    is_last: bool = False
    question: bool = False
    reply: bool = False


def quotations_of(parse: Any, clauses: list[Clause], mentions: MentionReader) -> tuple[Quotation, ...]:
    ranges = speech_ranges(parse)
    told = [clause for clause in clauses if ranges and not is_quoted(parse[clause.index])]
    starts, ends = [0, *(each.stop for each in ranges)], [*(each.start for each in ranges[1:]), len(parse)]
    found: list[Quotation] = []
    for places, start, end in zip(ranges, starts, ends, strict=False):
        after = [c.index for c in told if places.stop < c.index < end and is_quoting(parse[c.index])]
        before = sorted(c.index for c in told if start <= c.index < places.start and c.mentions("subject"))
        speaking = [index for index in before if index == places.start - 3 or _is_of_speaking(parse[index], mentions)]
        tags = (*after, *speaking[-1:], *(earlier.tag for earlier in found[-1:]))
        spoken = parse[places.start : places.stop]
        found.append(
            Quotation(
                places,
                next(iter(tags), None),
                next(_vocatives(spoken, mentions), None),
                places.stop == len(parse),
                places.stop >= len(parse) - 1,
                spoken[-1].text == "?",
                spoken[0].lower_ in words("words that open a reply"),
            )
        )
    return tuple(found)


def _is_of_speaking(verb: Token, mentions: MentionReader) -> bool:
    senses = mentions.nouns.wordnet.synsets(verb.lemma_, "v")[:2]
    return verb.tag_ != "VBN" and any(sense.lexname() == "verb.communication" for sense in senses)


def _vocatives(spoken: Any, mentions: MentionReader) -> Iterator[Mention]:
    """A name that stands between stops is called out, unless it says who the noun before it is: "my wife, Annika"."""
    for is_bound, run in groupby(spoken, lambda token: token.text in _BOUNDS):
        *lefts, head = run
        if is_bound or not head.text[:1].isupper() or head.pos_ != "PROPN":
            continue
        before, after = head.doc[(lefts or [head])[0].i - 1], head.doc[head.i + 1 : head.i + 2].text
        apart = "," in (before.text, after) or after == "!"
        whole = all(left.is_title or left.lower_ in words("words of address") for left in lefts)
        described = head.dep_ == "appos" and "animate" in mentions.nouns.kinds(head.head.lemma_)
        listed = any(child.dep_ in ("conj", "appos") and child.pos_ == "PROPN" for child in head.rights)
        argument = head.dep_ in _ARGUMENTS and not (head.dep_ == "nsubj" and after == "," and _has_another(head))
        opens = before.text != "," and lefts and lefts[0].pos_ != "PROPN" and not _is_fond(lefts[0])
        if apart and whole and not (described or listed or argument or opens):
            mention = mentions.read(head)
            if mention.form == "name" and mention.noun == "person":
                yield mention


def _is_fond(word: Token) -> bool:
    return word.lower_ in words("words of address")


def _has_another(subject: Token) -> bool:
    """In "Tom, you are late" and "Tom, come here" the parser may take the name for a subject."""
    verb = subject.head
    return verb.tag_ in ("VB", "VBP") or sum(child.dep_ == "nsubj" for child in verb.children) > 1
