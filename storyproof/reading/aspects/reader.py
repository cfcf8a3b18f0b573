"""Finds a sentence's statements about aspects, and gives them as facts of its clauses once it is known who is meant."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from reasoner.atoms import Atom, Value
from storyproof.reading.aspects.abilities import abilities
from storyproof.reading.aspects.ages import ages
from storyproof.reading.aspects.attribution import attributions
from storyproof.reading.aspects.causes import causes
from storyproof.reading.aspects.counts import counts
from storyproof.reading.aspects.durations import durations
from storyproof.reading.aspects.inabilities import inabilities
from storyproof.reading.aspects.knowledge import knowledge
from storyproof.reading.aspects.looks import Looks
from storyproof.reading.aspects.numerals import Line
from storyproof.reading.aspects.roles import Roles
from storyproof.reading.aspects.statement import OPENING, Found, mark_animate
from storyproof.reading.aspects.times import times
from storyproof.reading.discourse import Discourse
from storyproof.reading.mentions import MentionReader
from storyproof.reading.resolving import glance

_OF_THINGS = ("falls_under",)
_NARRATORS = ("narrator", "listener")


class _Unresolved(Exception):
    """A word refers to nothing, to several, or only by a guess."""


class AspectReader:
    def __init__(self, mentions: MentionReader) -> None:
        self._mentions, self._nouns = mentions, mentions.nouns
        self._looks, self._roles = Looks(mentions.nouns), Roles(mentions.nouns)

    def find(self, parse: Any) -> tuple[Found, ...]:
        """All that a sentence says by itself."""
        mark_animate(parse, self._nouns)
        line, said = Line(parse), list(attributions(parse))
        found = (
            *self._looks.found(parse, said),
            *self._roles.found(parse, said),
            *ages(line),
            *counts(line, self._nouns),
            *durations(line),
            *times(line),
            *abilities(parse, self._nouns),
            *inabilities(parse, self._nouns),
            *knowledge(parse),
            *causes(line),
        )
        return tuple(dict.fromkeys(found))

    def add(
        self,
        found: Sequence[Found],
        parse: Any,
        times: Mapping[int, int],
        clauses: Mapping[int, list[Atom]],
        discourse: Discourse,
        gone: Callable[[str], bool],
    ) -> list[Atom]:
        """Add to the facts of the `clauses`, and give those of things. `times` are by each verb's place."""

        def resolved(value: Value) -> Value:
            if not isinstance(value, Atom):
                return value
            if value.name in ("ref", "name", "being", "stranger", "aforesaid"):
                return self._referent(value.name, parse[value.arguments[0]], discourse, gone)
            return Atom(value.name, tuple(map(resolved, value.arguments)))

        facts: dict[int | None, list[Atom]] = defaultdict(list)
        for atom, at in found if times else ():
            above = () if at == OPENING else (parse[at], *parse[at].ancestors)
            time = next((times[each.i] for each in above if each.i in times), min(times.values()))
            try:
                arguments = tuple(map(resolved, atom.arguments))
            except _Unresolved:
                continue
            if atom.name == "accounts_for":
                facts[time].append(Atom.of(atom.name, arguments[0], time))
                facts[time] += (Atom.of("in_question", name, time) for name in _concerned(discourse, str(arguments[0])))
            elif atom.name in _OF_THINGS:
                facts[None].append(Atom(atom.name, arguments))
            else:
                facts[time].append(Atom(atom.name, (*arguments, time)))
        for time, atoms in clauses.items():
            atoms += dict.fromkeys(facts[time])
        return facts[None]

    def _referent(self, form: str, word: Any, discourse: Discourse, gone: Callable[[str], bool]) -> str:
        """A `being` must be a person or an animal, and a `name` must have one or tell the story."""
        if word.i not in discourse.seen and word.pos_ in ("NOUN", "PROPN", "PRON"):
            mention = self._mentions.read(word)
            if mention.index not in discourse.seen:
                glance(discourse, mention, gone)
        references = discourse.seen.get(word.i, ())
        if form == "aforesaid":
            earlier = (r for r in discourse.recent if r.sentence < discourse.sentence and r.subject)
            references = list(
                {r.entity.name: r for r in earlier if "human" in self._nouns.kinds(r.entity.noun)}.values()
            )
        if len(references) != 1 or references[0].guessed or references[0].portion:
            raise _Unresolved
        entity = references[0].entity
        if form == "stranger" and any(r.entity == entity and r.sentence < discourse.sentence for r in discourse.recent):
            raise _Unresolved
        named = entity.name[:1].isupper() or entity.name in _NARRATORS
        if (form == "name" and not named) or (
            form != "ref" and (entity.plural or "animate" not in self._nouns.kinds(entity.noun))
        ):
            raise _Unresolved
        return entity.name


def _concerned(discourse: Discourse, cause: str) -> list[str]:
    """The people and things of this sentence, and the people of the last three if the cause may well be theirs."""
    own = dict.fromkeys(r.entity for references in discourse.seen.values() for r in references)
    alone = cause == "healing" or sum(map(discourse.is_someone, own)) <= 1
    near = (r.entity for r in discourse.recent if alone and r.sentence >= discourse.sentence - 3)
    things = (each for each in own if discourse.nouns.kinds(each.noun) & {"animate", "artifact"})
    return [each.name for each in dict.fromkeys([*things, *filter(discourse.is_someone, near)])]
