"""A sentence's clauses as events: their frames, who takes part, and the facts that say so."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

from reasoner.atoms import Atom
from storyproof.reading.discourse import Discourse
from storyproof.reading.entities import Entity, Reference
from storyproof.reading.nouns import Nouns
from storyproof.reading.resolving import resolve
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
        moves = clause.particle in ("down", "away") or any(a.marker in ("to", "into") for a in clause.arguments)
        # After "looked in the box for the key", "it" is the key, as the first thing of a clause would be.
        seeks = not acts and any(argument.marker == "for" for argument in clause.arguments)
        for argument in sorted(clause.arguments, key=lambda each: seeks and each.marker in ("in", "into", "under")):
            subject = argument.slot == "subject"
            acting, moved = subject and acts, moves and argument.slot == "object"
            others = taken
            if subject and argument.mentions[0].word in ("he", "she"):  # In "she looked at Ida", she is not Ida.
                others = discourse.bearers(m for a in clause.arguments if a.slot != "attribute" for m in a.mentions)
            goal = argument.marker in ("to", "into", "in") and bool(clause.mentions("object"))
            references = resolve(
                discourse, argument.mentions, subject, others, unlikely, brings, acting, moved, goal=goal
            )
            if argument.slot == "object":
                discourse.handled(references)
            if argument.mentions and argument.mentions[0].form == "pronoun":
                argument = replace(argument, mentions=(replace(argument.mentions[0], noun=references[0].entity.noun),))
            if argument.slot != "oblique":
                taken += [reference.entity for reference in references]
            parts[argument] = references
        clause = replace(clause, arguments=tuple(parts))
        return Event(clause, self._chooser.choose(clause), parts)

    def atoms(self, event: Event, time: int) -> Iterator[Atom]:
        """The facts of a clause's verb and arguments. Only what happened, and is meant literally, has a frame."""
        clause, match = event.clause, event.match
        literal = not (match and match.figurative and clause.status == "happened")
        literal = literal or (not clause.mentions("object") and bool(clause.particle))  # "the power went out"
        verbs = list(dict.fromkeys([clause.verb, clause.phrasal]))
        yield Atom.of("event", time)
        yield Atom.of("told", Atom(clause.status), time)
        yield Atom.of("view", Atom(clause.view), time)
        yield from (Atom.of("lemma", verb, time) for verb in verbs)
        if clause.status != "happened":
            name = {"failed": "failed", "negated": "denied", "unreal": "purposed"}[clause.status]
            yield from (Atom.of(name, verb, time) for verb in verbs if clause.status != "unreal" or clause.errand)
        elif not literal:
            yield from (Atom.of("figurative", verb, time) for verb in verbs)
        else:
            yield Atom.of("verb", clause.phrasal, time)
            yield Atom.of("stem", clause.verb, time)
            members = [member for member in match.verb_class.members if member.verb == match.verb] if match else []
            keys = tuple(key for member in members for key in member.senses)
            yield from (Atom.of("field", Atom(name), time) for name in self._fields(clause.verb, keys[:3]))
            yield from (Atom.of("adverb", word, time) for word in (*clause.adverbs, clause.particle) if word)
            if match:
                yield from _frame(event, match, time)
        yield from (Atom.of(name, time) for name in _MARKS if getattr(clause, name))
        for argument, references in event.parts.items():
            yield from _syntax(argument, references, time)
        yield from _shown(event, time)

    def misfits(self, event: Event) -> Iterator[Atom]:
        """The kinds that a role asks for and that its filler surely lacks."""
        match = event.match
        for role, argument in match.roles.items() if match and event.clause.status == "happened" else ():
            restriction = match and match.verb_class.roles.get(role)
            for entity in (reference.entity for reference in event.parts.get(argument, ())):
                if restriction and _is_common_noun(argument.mentions[0]):
                    yield from (
                        Atom.of("not_kind", Atom(k), entity.name) for k in self._unfit(entity.noun, restriction)
                    )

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


def _frame(event: Event, match: Match, time: int) -> Iterator[Atom]:
    yield Atom.of("frame", match.frame.id, time)
    yield Atom.of("class", match.verb_class.id, time)
    yield Atom.of("family", match.verb_class.top.partition("-")[0], time)
    for role, argument in match.roles.items():
        yield from (Atom.of("role", Atom(role), found.entity.name, time) for found in event.parts.get(argument, ()))


def _shown(event: Event, time: int) -> Iterator[Atom]:
    """The class and the roles as `check` shows them, whether or not the clause happened. No rule reads these."""
    clause, match = event.clause, event.match
    fillers = match.roles if match else {each.slot: each for each in clause.arguments if each.slot != "oblique"}
    if match:
        yield Atom.of("sense", match.verb_class.id, time)
    for role, argument in fillers.items():
        if argument.slot != "clause":
            names = ", ".join(reference.entity.name for reference in event.parts.get(argument, ()))
            yield Atom.of("filler", role.title().replace("Co_", "Co-"), names or argument.marker, time)


def _syntax(argument: Argument, references: list[Reference], time: int) -> Iterator[Atom]:
    if argument.slot == "attribute":
        said = (argument.marker, *(mention.noun for mention in argument.mentions))
        yield from (Atom.of("attribute", word, time) for word in said if word)
    for reference in references:
        name = reference.entity.name
        if argument.slot == "oblique":
            yield Atom.of("oblique", argument.marker, name, time)
        elif argument.slot != "attribute":
            yield Atom.of(argument.slot, name, time)
        yield from (Atom.of(mark, name, time) for mark in ("guessed", "portion") if getattr(reference, mark))
        if reference.rival:
            yield Atom.of("might_be", reference.rival, name, time)
        if any(mention.determiner == "no" for mention in argument.mentions):
            yield Atom.of("none", name, time)
        elif any(mention.entire for mention in argument.mentions):
            yield Atom.of("all", name, time)
        elif argument.slot in ("subject", "object") and any(mention.uncounted for mention in argument.mentions):
            yield Atom.of("some", name, time)
