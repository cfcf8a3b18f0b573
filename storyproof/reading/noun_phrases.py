"""Which known thing a common noun's phrase means, or else the new thing that it brings into the story."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial

from storyproof.reading.discourse import Discourse
from storyproof.reading.entities import Entity, Reference
from storyproof.reading.personal_names import noun_gender, same_word
from storyproof.reading.words import words
from verbnet.clause import Mention

_AT_HAND = 20  # "The captain" is surely the one who was mentioned within so many sentences.
_ONE_EACH = "relatives of whom one has one"


def resolve_noun(
    discourse: Discourse,
    mention: Mention,
    owning: Reference | None,
    unlikely: Callable[[str], bool],
    brings: bool,
    goal: bool,
) -> Reference:
    """`owning` is what its possessor means. `brings` and `goal` are as for `resolving.resolve`."""
    owner, modifiers = owning.entity.name if owning else "", frozenset(mention.modifiers)
    definite = mention.determiner == "other" and (owner or mention.text.lower().startswith("the "))
    candidates = things_called(discourse, mention, loosely=not goal) if mention.noun else ()
    if "human" in discourse.nouns.kinds(mention.noun):
        candidates = sorted(candidates, key=lambda each: _distance(discourse, each, owner))
    for entity in candidates:
        if mention.determiner == "other":
            same = bool(definite and modifiers & entity.modifiers)
        else:  # After "she drank the milk", "milk" is other milk.
            again = mention.determiner in ("known", "no") or (not mention.determiner and not unlikely(entity.name))
            same = again or (entity.sole and not brings)
        if entity.name in discourse.same:  # "No doctor came" is not about the one who is a doctor.
            same = same and mention.determiner in ("known", "other") and not (mention.bearer or mention.plural)
        if same and fits(discourse, entity, mention, owner):
            entity = discourse.add(replace(entity, sole=entity.sole or mention.entire), discourse.keys(entity.noun))
            found = referent_of(discourse, entity, mention)
            doubt = owning and owning.guessed and discourse.is_someone(entity) and _has_namesake(discourse, entity)
            return replace(found, guessed=True) if doubt else found
    label = " ".join([*mention.modifiers[-2:], mention.word])
    gender = noun_gender(mention.noun, discourse.nouns)
    entity = Entity(discourse.unique(label), mention.noun, modifiers, owner, mention.plural, gender, mention.entire)
    compounds = (f"{word} {mention.noun}" for word in mention.modifiers[-1:])
    return Reference(discourse.add(entity, [*discourse.keys(mention.noun), *compounds]))


def referent_of(discourse: Discourse, description: Entity, mention: Mention) -> Reference:
    """Whom a description means. That is a guess if it fits several, or if they have long been out of the story."""
    entity = discourse.meant(description)
    if entity is description and entity.name not in discourse.cast.forms:
        return Reference(entity)
    if description.noun not in (entity.noun, entity.role, *discourse.roles.get(entity.name, ())):
        discourse.roles[entity.name] = (*discourse.roles.get(entity.name, ()), description.noun)
    if mention.possessor and description.owner:
        return Reference(entity)
    fitting = {
        discourse.meant(e).name for e in discourse.by_word.get(description.noun, ()) if fits(discourse, e, mention, "")
    }
    in_mind = [name for name in fitting if discourse.sentence - discourse.cast.last.get(name, 0) <= _AT_HAND]
    anothers = mention.possessor is not None and mention.possessor.form != "pronoun"
    return Reference(entity, guessed=in_mind != [entity.name] or anothers)


def _distance(discourse: Discourse, person: Entity, owner: str) -> tuple[bool, int]:
    """Of those whom a noun fits, the owner's own comes first, and then the last to be mentioned."""
    return bool(owner) and person.owner != owner, -discourse.cast.last.get(
        discourse.meant(person).name, discourse.sentence - 1
    )


def _has_namesake(discourse: Discourse, entity: Entity) -> bool:
    """Whether a guess at its owner matters: only if that could be another, who is not the one itself."""
    near = {r.entity.name for r in discourse.people if r.sentence >= discourse.sentence - 2}
    return bool(near - {entity.owner, discourse.meant(entity).name})


def things_called(discourse: Discourse, mention: Mention, loosely: bool = True) -> Iterable[Entity]:
    head = mention.noun.rpartition(" ")[2]
    for key in discourse.keys(mention.noun):
        # "the machine" may be a washing machine, but "the washing machine" is no fax machine.
        yield from (
            e for e in reversed(discourse.by_word.get(key, ())) if key != head or head in (mention.noun, e.noun, e.role)
        )
    if loosely and mention.determiner == "known" and not (mention.possessor or mention.modifiers):
        near = (r.entity for r in reversed(discourse.recent) if r.sentence >= discourse.sentence - 1)
        things = "thing" in discourse.nouns.kinds(mention.noun) or "animal" in discourse.nouns.kinds(mention.noun)
        if discourse.nouns.is_tool(mention.noun):  # The graph has the spanner and the socket wrench as two tools.
            near = (entity for entity in near if not discourse.nouns.is_tool(entity.noun))
        yield from (
            e for e in near if things and e.plural == mention.plural and discourse.nouns.is_a(e.noun, mention.noun)
        )


def fits(discourse: Discourse, entity: Entity, mention: Mention, owner: str) -> bool:
    spelt_alike = entity.name.partition(" (")[0].endswith(mention.word)  # "broccoli" may be taken for a plural.
    if (owner and entity.owner and owner != entity.owner) or (
        mention.plural and not (entity.plural or entity.sole or spelt_alike)
    ):
        return False
    if owner and owner == entity.owner and same_word(mention.noun, "relatives") in words(_ONE_EACH):
        return True
    sorts = _sorting(discourse, entity.noun, entity.modifiers), _sorting(discourse, mention.noun, mention.modifiers)
    alike = entity.noun.split()[-1:] == mention.noun.split()[-1:]
    if alike and all(sorts) and sorts[0].isdisjoint(sorts[1]):
        return False
    own, asked = map(partial(_distinguishing, discourse), (entity.modifiers, mention.modifiers))
    if asked and mention.noun.rpartition(" ")[2] not in (*entity.noun.split(), entity.role):
        return bool(own & asked)  # "The red cupboard" is not just any closet.
    return not own or not asked or bool(own & asked)


def _sorting(discourse: Discourse, noun: str, modifiers: Iterable[str]) -> set[str]:
    """The words that say what sort it is: the laundry room may be the big room, but not the dining room."""
    nouns = (
        word for word in modifiers if discourse.nouns.is_word(word, "n") and not discourse.nouns.is_word(word, "a")
    )
    return {*noun.split()[:-1], *nouns}


def _distinguishing(discourse: Discourse, modifiers: Iterable[str]) -> set[str]:
    """ "the sliced banana" may be any banana that was mentioned, but "the blue mug" is not the black one."""
    return {word for word in modifiers if not word.endswith(("ed", "en")) or discourse.nouns.senses(word)}
