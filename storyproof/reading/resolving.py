"""Resolves each mention to whom or what it means, and records that in the discourse."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import replace
from itertools import islice

from storyproof.reading.discourse import GENDER_OF, SPEAKER_OF, SPEAKERS, Discourse
from storyproof.reading.entities import Entity, Reference
from storyproof.reading.noun_phrases import fits, referent_of, resolve_noun, things_called
from storyproof.reading.personal_names import Name, noun_gender, same_word
from storyproof.reading.pronouns import it_means, likeliest, party_to_speech, people_fitting, they_means, within_reach
from verbnet.clause import Mention


def resolve(
    discourse: Discourse,
    mentions: Iterable[Mention],
    subject: bool,
    others: Collection[Entity],
    unlikely: Callable[[str], bool],
    brings: bool = True,
    acts: bool = False,
    moved: bool = False,
    minor: bool = False,
    goal: bool = False,
) -> list[Reference]:
    """What the mentions of one phrase refer to.

    A pronoun is not one of the `others` of its clause, and is someone `unlikely` only if nobody else fits.
    After "her only pen", "a pen" is that pen, unless the verb `brings` new things into the story. "They" are
    people if the subject `acts` on something. An "it" that is `moved` is no place, if anything else fits.
    A `goal` that something is put in is not a thing that was just called by another noun.
    """
    discourse.phrases += 1
    together, found = discourse.phrases, list[Reference]()
    for mention in mentions:
        if mention.index not in discourse.seen:  # Conjoined verbs share their subject.
            if mention.form == "pronoun":
                meant = _pronoun(discourse, mention, subject, others, unlikely, acts, moved)
                meant = [replace(r, portion=True) for r in meant] if mention.portion else meant
            else:
                if mention.form == "name":
                    own = _named(discourse, mention, [*others, *(r.entity for r in found)], unlikely)
                else:
                    owner = _owner(discourse, mention, others, unlikely)
                    own = resolve_noun(discourse, mention, owner, unlikely, brings, goal)
                # "The man" is one of "the men", but what befell "all the men" befell him.
                member = mention.form == "noun" and own.entity.plural and not (mention.plural or own.entity.sole)
                portion = (mention.portion and mention.determiner in ("known", "")) or member
                meant = [Reference(own.entity, portion, guessed=own.guessed)]
            _record(discourse, mention, meant, subject, together, minor)
            if mention.bearer and mention.form != "pronoun":
                _identify(discourse, mention, meant[0].entity, unlikely)
        found += discourse.seen[mention.index]
    return found


def notice(discourse: Discourse, mention: Mention, unlikely: Callable[[str], bool]) -> None:
    """Take in someone who is no verb's argument, as in "a friend of Ida". Only "he" and "she" may mean them."""
    recent = discourse.recent
    resolve(discourse, [mention], False, (), unlikely, minor=True)
    discourse.recent = recent


def glance(discourse: Discourse, mention: Mention, unlikely: Callable[[str], bool]) -> None:
    """Note in `seen` what a phrase that is no verb's argument refers to. It adds no thing and draws no pronoun."""
    kept = discourse.recent, discourse.people, discourse.pronouns
    if mention.form == "noun":
        known = (entity for entity in things_called(discourse, mention) if fits(discourse, entity, mention, ""))
        discourse.seen[mention.index] = [
            referent_of(discourse, e, mention) for e in islice(known, mention.determiner == "known")
        ]
    elif mention.form == "name" or mention.word in GENDER_OF or mention.word in SPEAKER_OF:
        discourse.pronouns = dict(discourse.pronouns) if mention.form == "pronoun" else discourse.pronouns
        resolve(discourse, [mention], False, (), unlikely)
    for owner in filter(None, [mention.possessor]):
        if owner.index not in discourse.seen:
            glance(discourse, owner, unlikely)
    discourse.recent, discourse.people, discourse.pronouns = kept


def resolve_vocative(discourse: Discourse, mention: Mention) -> Reference:
    """Whoever is called by name is there, so the narration's pronouns may mean them."""
    reference = replace(_named(discourse, mention, (), lambda _: False), sentence=discourse.sentence)
    discourse.seen[mention.index], discourse.named = [reference], (*discourse.named, (mention, reference.entity))
    discourse.note([reference])
    return reference


def resolve_name(discourse: Discourse, name: str) -> Entity:
    """Whom a name from outside the text means, such as that of a chat log's writer."""
    return _named(discourse, Mention(name, "person", -1, "name", name), (), lambda _: False).entity


def _record(
    discourse: Discourse, mention: Mention, meant: list[Reference], subject: bool, together: int, minor: bool
) -> None:
    marks = (discourse.voice_at(mention.index) is not None, minor, mention.form)
    discourse.seen[mention.index] = references = [
        Reference(r.entity, r.portion, subject, discourse.sentence, together, r.guessed, r.rival, *marks) for r in meant
    ]
    discourse.remember(references)
    if mention.form == "name" or mention.proper:
        discourse.named += ((mention, meant[0].entity),)


def _pronoun(
    discourse: Discourse,
    mention: Mention,
    subject: bool,
    others: Collection[Entity],
    unlikely: Callable[[str], bool],
    acts: bool,
    moved: bool,
) -> list[Reference]:
    word = mention.word
    voice = discourse.voice_at(mention.index)
    if word in SPEAKER_OF:
        return [party_to_speech(discourse, SPEAKER_OF[word], voice or discourse.writer)]
    if word.endswith(("self", "selves")) and others:
        discourse.leanings |= {entity.name: GENDER_OF[word] for entity in others if word in GENDER_OF}
        return [Reference(entity) for entity in others]
    found: list[Reference] = []
    if gender := GENDER_OF.get(word):
        people = people_fitting(discourse, gender, voice, others)
        best = likeliest(discourse, people, voice, unlikely if subject else lambda _: False)
        found = [best] if best else []
    elif word in ("it", "its"):
        found = it_means(discourse, within_reach(discourse, others), subject, moved)
    elif word in ("they", "them", "their"):
        pool = [r for r in within_reach(discourse, others) if not (acts and unlikely(r.entity.name))]
        found = they_means(discourse, pool, subject, acts)
    return _settled(discourse, mention, found)


def _settled(discourse: Discourse, pronoun: Mention, meant: list[Reference]) -> list[Reference]:
    """Note the gender of whom a pronoun means. One that means nobody in mind looks ahead, or brings someone."""
    gender = GENDER_OF.get(pronoun.word, "")
    if not meant and pronoun.bearer:
        later = resolve(discourse, [pronoun.bearer], True, (), lambda _: False)
        meant = [each for each in later if discourse.gender_of(each.entity) in ("", gender)]
    if not meant:
        return [Reference(Entity(discourse.unique(pronoun.word), pronoun.noun, plural=pronoun.plural, gender=gender))]
    if gender:
        (discourse.leanings if meant[0].guessed else discourse.pronouns)[meant[0].entity.name] = gender
    return meant


def _owner(
    discourse: Discourse, mention: Mention, others: Collection[Entity], unlikely: Callable[[str], bool]
) -> Reference | None:
    """A possessive pronoun means the subject if it can. In "her mother", it is not a known mother herself."""
    if (possessor := mention.possessor) is None:
        return None
    known = discourse.by_word.get(same_word(mention.noun, "relatives"), ())
    unrelated = {discourse.meant(each).name for each in known} - {each.owner for each in known}
    if (gender := GENDER_OF.get(possessor.word)) and possessor.index not in discourse.seen:
        voice, subjects = discourse.voice_at(possessor.index), [each.name for each in others][:1]
        pool = people_fitting(discourse, gender, voice, ())
        pool = [each for each in pool if each.reference.entity.name not in unrelated] or pool
        own = (c.reference for c in reversed(pool) if c.reference.entity.name in subjects and c.agrees is not False)
        subject = next((r for r in own if r.subject and discourse.is_human(r.entity)), None)
        meant = subject or likeliest(discourse, pool, voice, lambda _: False)
        discourse.phrases += 1
        settled = _settled(discourse, possessor, [meant] if meant else [])
        _record(discourse, possessor, settled, False, discourse.phrases, True)
    return next(iter(resolve(discourse, [possessor], False, (), unlikely, minor=True)), None)


def _named(
    discourse: Discourse, mention: Mention, others: Collection[Entity], unlikely: Callable[[str], bool]
) -> Reference:
    name, owner = discourse.name_of(mention.word), _owner(discourse, mention, others, unlikely)
    beside = {each.name for each in (*others, *([owner.entity] if owner else []))}
    apart = beside.intersection(entity.name for _, entity in discourse.named)

    def is_unlike(entity: Entity) -> bool:
        if name.is_bare or not (mention.noun and entity.noun):
            return entity.name in apart
        alike = discourse.is_someone(entity) == ("animate" in discourse.nouns.kinds(mention.noun))
        return entity.name in apart or not alike or {name.gender, discourse.gender_of(entity)} == {"f", "m"}

    found = _relative(discourse, name, mention) or discourse.cast.find(name, discourse.sentence, is_unlike)
    bearer = _bearer_of(discourse, mention, unlikely)
    if bearer and not found and _is_familiar(discourse, bearer.entity):
        doubtful = bearer.guessed and bearer.entity.name in discourse.cast.forms
        discourse.cast.give(name, bearer.entity, sure=not doubtful)
        return bearer
    if found and not (mention.role and found.guessed and name.written not in discourse.cast.aliases(found.entity)):
        discourse.enrol(name, found.entity)
    else:
        gender = noun_gender(mention.role, discourse.nouns) or name.gender or discourse.genders.get(mention.word, "")
        own = owner.entity.name if owner and mention.role else ""
        noun = bearer.entity.noun if bearer and "animal" in discourse.nouns.kinds(bearer.entity.noun) else mention.noun
        found = Reference(Entity(mention.word, noun, owner=own, gender=gender, role=mention.role))
        discourse.enrol(name, found.entity)
    if mention.role:
        discourse.describe(found.entity, mention.role, mention.modifiers, owner.entity.name if owner else "")
    return found


def _relative(discourse: Discourse, name: Name, mention: Mention) -> Reference | None:
    """ "Grandpa" is the grandfather of whoever says it."""
    if name.words != (name.title,):
        return None
    voice = discourse.voice_at(mention.index) or discourse.writer
    child = (voice.speaker.entity.name if voice.speaker else None) if voice else "narrator"
    own = (discourse.meant(each) for each in reversed(discourse.by_word.get(name.title, ())) if each.owner == child)
    return next(map(Reference, own), None)


def _bearer_of(discourse: Discourse, mention: Mention, unlikely: Callable[[str], bool]) -> Reference | None:
    """The one creature of whom a name or a noun is said."""
    found = resolve(discourse, [mention.bearer], False, (), unlikely, minor=True) if mention.bearer else []
    entity = discourse.meant(found[0].entity) if len(found) == 1 and not found[0].entity.plural else None
    if entity is None or not discourse.is_someone(entity):
        return None
    return None if entity.is_indefinite else Reference(entity, guessed=found[0].guessed)


def _is_familiar(discourse: Discourse, entity: Entity) -> bool:
    """The story has facts of one whom an earlier sentence mentioned, so they keep their id when they are named."""
    earlier = any(r.entity.name == entity.name and r.sentence < discourse.sentence for r in discourse.people)
    return earlier or entity.name in SPEAKERS or entity.name in discourse.cast.forms


def _identify(discourse: Discourse, mention: Mention, entity: Entity, unlikely: Callable[[str], bool]) -> None:
    """After "Tom was the captain" or "the captain was Tom", there is one person."""
    bearer = _bearer_of(discourse, mention, unlikely)
    if bearer is None or bearer.entity.name == entity.name or entity.plural or not discourse.is_someone(entity):
        return
    described, meant = (bearer.entity, entity) if mention.form == "name" else (entity, bearer.entity)
    if described.name in discourse.cast.forms or described.name in SPEAKERS:
        return
    discourse.same[described.name] = meant
    gender = discourse.gender_of(described) or discourse.leanings.get(described.name)
    if gender and not discourse.gender_of(meant):
        (discourse.leanings if bearer.guessed else discourse.pronouns)[meant.name] = gender

    def renamed(references: Iterable[Reference]) -> list[Reference]:
        return [replace(r, entity=meant) if r.entity.name == described.name else r for r in references]

    discourse.people = tuple(renamed(discourse.people))
    if mention.form == "name":
        discourse.seen = {index: renamed(references) for index, references in discourse.seen.items()}
