"""What each kind of pronoun may mean, among the people and things in mind."""

from collections.abc import Callable, Collection
from dataclasses import replace
from functools import partial

from storyproof.reading.antecedents import Candidate, choose
from storyproof.reading.discourse import SPEAKERS, Discourse
from storyproof.reading.entities import Entity, Reference, Voice

_UNNAMED = {"narrator": "speaker", "narrators": "speakers", "listener": "hearer"}


def party_to_speech(discourse: Discourse, party: str, voice: Voice | None) -> Reference:
    """Outside speech, "I" is the narrator. Within it, "we" are the speaker and some others."""
    if voice is None:
        return Reference(Entity(party, "person", plural=party == "narrators"))
    if known := {"narrator": voice.speaker, "listener": voice.addressee}.get(party):
        return Reference(discourse.meant(known.entity), guessed=known.guessed)
    if party not in discourse.unnamed:
        entity = Entity(discourse.unique(_UNNAMED[party]), "person", plural=party == "narrators")
        discourse.unnamed = {**discourse.unnamed, party: entity}
    return Reference(discourse.unnamed[party], guessed=True)


def people_fitting(
    discourse: Discourse, gender: str, voice: Voice | None, others: Collection[Entity]
) -> list[Candidate]:
    """Those in mind who are not of the other gender. Speech doesn't call its own parties "he"."""
    parties = (r.entity for r in (voice.speaker, voice.addressee) if r and not r.guessed) if voice else ()
    apart = {*SPEAKERS, *(entity.name for entity in (*others, *parties))}
    fitting = []
    for reference in discourse.people:
        entity, known = reference.entity, discourse.gender_of(reference.entity)
        if known in ("", gender) and entity.name not in apart and not entity.is_indefinite:
            leaning = known or discourse.leanings.get(entity.name)
            fitting.append(Candidate(reference, discourse.is_human(entity), leaning == gender if leaning else None))
    return fitting


def likeliest(
    discourse: Discourse, pool: list[Candidate], voice: Voice | None, unlikely: Callable[[str], bool]
) -> Reference | None:
    """The narration means one who is only spoken of for want of anyone else, and that is a guess."""
    told = [each for each in pool if voice or not each.reference.quoted]
    best = choose(told or pool, discourse.sentence, unlikely)
    return best and (best if told else replace(best, guessed=True))


def within_reach(discourse: Discourse, others: Collection[Entity]) -> list[Reference]:
    """The recent mentions that "it" or "they" may mean, which are not those of the `others` of its clause."""
    apart = {*SPEAKERS, *(other.name for other in others)}
    return [r for r in discourse.recent if r.entity.name not in apart and not r.entity.is_indefinite]


def it_means(discourse: Discourse, pool: list[Reference], subject: bool, moved: bool) -> list[Reference]:
    """The thing in the pool that "it" means, if any. One that is `moved` is no place, if anything else fits."""
    single = [r for r in pool if not r.entity.plural and r.sentence >= discourse.sentence - 3]
    things = [r for r in single if r.sentence >= discourse.sentence - 1 and _is_it(discourse, r.entity)]
    tangible = [r for r in single if "thing" in discourse.nouns.kinds(r.entity.noun)]
    if not subject:  # What is done something to is rather a thing than a mind or a meeting.
        things = [r for r in things if "concrete" in discourse.nouns.kinds(r.entity.noun)] or things
    if moved or (not subject and discourse.last_object in things):  # "went to the shed and took a saw"
        things = [r for r in things if not _is_setting(discourse, r, moved)] or things
    found = sorted(things or tangible, key=partial(_salience, discourse))[-1:]
    last = discourse.last_object  # After "Ida put down the key. The phone rang.", what Bo moves may be either.
    if found and found[0].subject and not subject and last and last.sentence >= discourse.sentence - 2:
        found = [replace(found[0], rival=last.entity.name if last.entity.name != found[0].entity.name else "")]
    elif found:
        found = [replace(found[0], rival="")]
    return found


def they_means(discourse: Discourse, pool: list[Reference], subject: bool, acts: bool) -> list[Reference]:
    """The plural or the joined phrases in the pool that "they" means. As a subject, it is people where it can be."""
    phrases: dict[int, list[Reference]] = {}
    for reference in pool:
        if reference.sentence >= discourse.sentence - 2:
            phrases.setdefault(reference.together, []).append(reference)
    groups = [group for group in phrases.values() if len(group) > 1 or group[0].entity.plural]
    people = [group for group in groups if "animate" in discourse.nouns.kinds(group[0].entity.noun)]
    if subject and not people and (acts or not groups):  # "Ida met Bo. They had tea."
        humans = (
            r.entity for group in phrases.values() for r in group if "human" in discourse.nouns.kinds(r.entity.noun)
        )
        pair = list(dict.fromkeys(reversed(list(humans))))[:2]
        return [Reference(entity, guessed=True) for entity in reversed(pair)] if len(pair) == 2 else []
    others = [group for group in groups if group not in people]
    concrete = [group for group in others if "concrete" in discourse.nouns.kinds(group[0].entity.noun)]
    preferred = people if subject else concrete or others
    return max(preferred or groups, key=lambda group: _salience(discourse, group[0]), default=[])


def _is_it(discourse: Discourse, entity: Entity) -> bool:
    kinds = discourse.nouns.kinds(entity.noun)
    return "time" not in kinds and ("human" not in kinds or "thing" in kinds or entity.name in discourse.tools)


def _is_setting(discourse: Discourse, reference: Reference, moved: bool) -> bool:
    kinds = discourse.nouns.kinds(reference.entity.noun)
    return (moved and "location" in kinds) or ("place" in kinds and reference != discourse.last_object)


def _salience(discourse: Discourse, reference: Reference) -> tuple[int, int]:
    """In the latest sentence, the first thing of the latest clause: its subject or object, not its place."""
    start = max((r.together for r in discourse.recent if r.subject and r.together <= reference.together), default=0)
    return start, -reference.together
