"""A sentence's clauses as events: their frames, who takes part, and the facts that say so."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

from reasoner.facts import quote
from storyproof.reading.discourse import Discourse, Entity, Reference
from storyproof.reading.nouns import Nouns
from storyproof.reading.words import words
from verbnet.clause import Argument, Clause, Mention
from verbnet.frames import FrameChooser, Match
from verbnet.lexicon import Restriction

# WordNet's lexicographer files 29 to 43.
_FIELDS = (
    "body",
    "change",
    "cognition",
    "communication",
    "competition",
    "consumption",
    "contact",
    "creation",
    "emotion",
    "motion",
    "perception",
    "possession",
    "social",
    "stative",
    "weather",
)
_MARKS = ("ongoing", "earlier", "retold", "main", "attendant", "quoting")
_BROAD = ("animate", "organization", "biotic", "comestible")  # Also told of whatever fails a restriction.


@dataclass(frozen=True)
class Event:
    """`parts` has what each of the clause's arguments refers to."""

    clause: Clause
    match: Match | None
    parts: Mapping[Argument, list[Reference]]

    @property
    def entities(self) -> list[Entity]:
        return list(dict.fromkeys(reference.entity for references in self.parts.values() for reference in references))


class EventReader:
    def __init__(self, chooser: FrameChooser, nouns: Nouns) -> None:
        self._chooser = chooser
        self._nouns = nouns
        self._fields = lru_cache(1 << 13)(self._read_fields)
        self._unfit = lru_cache(1 << 14)(self._read_unfit)

    def event(self, clause: Clause, discourse: Discourse, unlikely: Callable[[str], bool]) -> Event:
        """Pronouns are resolved first, so that the sense is chosen by what they stand for."""
        parts: dict[Argument, list[Reference]] = {}
        taken: list[Entity] = []
        brings = clause.verb in words("verbs that bring new things")
        acts = clause.verb != "be" and any(argument.slot in ("object", "clause") for argument in clause.arguments)
        for argument in clause.arguments:
            subject = argument.slot == "subject"
            references = discourse.resolve(argument.mentions, subject, taken, unlikely, brings, subject and acts)
            if argument.mentions and argument.mentions[0].form == "pronoun":
                argument = replace(argument, mentions=(replace(argument.mentions[0], noun=references[0].entity.noun),))
            if argument.slot != "oblique":
                taken += [reference.entity for reference in references]
            parts[argument] = references
        clause = replace(clause, arguments=tuple(parts))
        return Event(clause, self._chooser.choose(clause), parts)

    def atoms(self, event: Event, time: int) -> Iterator[str]:
        """What `axioms/world/events.lp` lists, less the kinds of the things."""
        clause, match = event.clause, event.match
        literal = not (match and match.figurative and clause.status == "happened")
        literal = literal or (not clause.mentions("object") and bool(clause.particle))  # "the power went out"
        yield f"event({time})"
        if clause.status != "happened":
            name = {"failed": "failed", "negated": "denied", "unreal": "purposed"}[clause.status]
            verbs = [clause.verb, clause.phrasal] if clause.status != "unreal" or clause.errand else []
            yield from (f"{name}({quote(verb)},{time})" for verb in dict.fromkeys(verbs))
        elif not literal:
            yield f"figurative({quote(clause.verb)},{time})"
        else:
            yield f"verb({quote(clause.phrasal)},{time})"
            yield f"stem({quote(clause.verb)},{time})"
            keys = (
                tuple(key for m in match.verb_class.members if m.verb == match.verb for key in m.senses)
                if match
                else ()
            )
            yield from (f"field({name},{time})" for name in self._fields(clause.verb, keys[:3]))
            yield from (f"adverb({quote(word)},{time})" for word in (*clause.adverbs, clause.particle) if word)
            if match:
                yield from self._frame(event, match, time)
        yield from (f"{name}({time})" for name in _MARKS if getattr(clause, name))
        for argument, references in event.parts.items():
            if literal or argument.slot in ("subject", "oblique"):
                yield from syntax(argument, references, time)

    def _frame(self, event: Event, match: Match, time: int) -> Iterator[str]:
        yield f"frame({quote(match.frame.id)},{time})"
        yield f"class({quote(match.verb_class.id)},{time})"
        yield f"family({quote(match.verb_class.top.partition('-')[0])},{time})"
        for role, argument in match.roles.items():
            for reference in event.parts.get(argument, ()):
                name = quote(reference.entity.name)
                yield f"role({role},{name},{time})"
                if _is_common_noun(argument.mentions[0]) and (restriction := match.verb_class.roles.get(role)):
                    yield from (f"not_kind({kind},{name})" for kind in self._unfit(reference.entity.noun, restriction))

    def _read_unfit(self, noun: str, restriction: Restriction) -> list[str]:
        """The types that the role asks for and that the noun has in no common sense.

        Only things are told of: "a call" is one only in a rare sense, and abstractions do all sorts of things.
        """
        nouns = self._nouns
        if "thing" not in nouns.kinds(noun) or all(nouns.fits(noun, kind) for kind in _types(restriction)):
            return []
        common = nouns.common(noun)
        asked = [*_types(restriction), *_BROAD] if "thing" in common else []
        unfit = [kind for kind in asked if nouns.fits(noun, kind) is False or (kind in _BROAD and kind not in common)]
        return list(dict.fromkeys(unfit)) if set(unfit) & set(_types(restriction)) else []

    def _read_fields(self, verb: str, keys: tuple[str, ...]) -> list[str]:
        """The fields of the chosen class's senses, and that of the verb's commonest one."""
        first: list[Any] = self._nouns.wordnet.synsets(verb, "v")[:1]
        numbers = [key.partition("%2:")[2][:2] for key in keys]
        chosen = [_FIELDS[int(number) - 29] for number in numbers if number.isdecimal() and 29 <= int(number) <= 43]
        return list(dict.fromkeys([*chosen, *(sense.lexname().removeprefix("verb.") for sense in first)]))


def _is_common_noun(mention: Mention) -> bool:
    """A pronoun may be misread, and "Earth" may be a government."""
    return mention.form == "noun" and not mention.text.rpartition(" ")[2][:1].isupper()


def _types(restriction: Restriction) -> list[str]:
    return (
        [restriction.type]
        if restriction.logic == "is"
        else [kind for part in restriction.parts for kind in _types(part)]
    )


def syntax(argument: Argument, references: list[Reference], time: int) -> Iterator[str]:
    if argument.slot == "attribute":
        yield from (
            f"attribute({quote(word)},{time})"
            for word in (argument.marker, *(m.noun for m in argument.mentions))
            if word
        )
    for reference in references:
        name = quote(reference.entity.name)
        if argument.slot == "oblique":
            yield f"oblique({quote(argument.marker)},{name},{time})"
        elif argument.slot != "attribute":
            yield f"{argument.slot}({name},{time})"
        if reference.guessed:
            yield f"guessed({name},{time})"
        if reference.portion:
            yield f"portion({name},{time})"
        if any(mention.determiner == "no" for mention in argument.mentions):
            yield f"none({name},{time})"
        elif any(mention.entire for mention in argument.mentions):
            yield f"all({name},{time})"
        elif argument.slot in ("subject", "object") and any(mention.uncounted for mention in argument.mentions):
            yield f"some({name},{time})"
