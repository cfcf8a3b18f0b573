"""Who and what a story's noun phrases refer to."""

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace
from itertools import islice

from storyproof.reading.antecedents import Candidate, choose
from storyproof.reading.cast import Cast
from storyproof.reading.entities import Entity, Reference, Voice
from storyproof.reading.nouns import Nouns
from storyproof.reading.personal_names import Name, listed_gender, noun_gender, read_name, same_word
from storyproof.reading.words import words
from verbnet.clause import Mention

__all__ = ["Discourse", "Entity", "Reference", "listed_gender"]

_REMEMBERED = 16  # Pronouns reach this many mentions back, and a noun this many of its namesakes.
_IN_MIND = 32  # "He" and "she" reach this many mentions of people back.
_AT_HAND = 20  # "The captain" is surely the one who was mentioned within so many sentences.
_ONE_EACH = "relatives of whom one has one"
_SPEAKERS = {"narrator": "i me my myself mine", "narrators": "we us our ourselves", "listener": "you your yourself"}
_UNNAMED = {"narrator": "speaker", "narrators": "speakers", "listener": "hearer"}
_SPEAKER_OF = {pronoun: name for name, pronouns in _SPEAKERS.items() for pronoun in pronouns.split()}
_NOBODY = ("someone", "somebody", "every", "nobody", "anyone", "speaker", "hearer")
_GENDER_OF = dict.fromkeys(["he", "him", "his", "himself"], "m") | dict.fromkeys(["she", "her", "herself"], "f")


@dataclass
class Discourse:
    """`genders` has "m" or "f" for the first names that tell."""

    nouns: Nouns
    genders: Mapping[str, str]
    sentence: int = 0
    phrases: int = 0
    recent: tuple[Reference, ...] = ()
    by_word: dict[str, tuple[Entity, ...]] = field(default_factory=dict)
    counts: dict[str, int] = field(default_factory=dict)
    pronouns: dict[str, str] = field(default_factory=dict)  # The gender that each has been called by.
    seen: dict[int, list[Reference]] = field(default_factory=dict)
    last_object: Reference | None = None  # The last thing that something was done to.
    voices: dict[range, Voice] = field(default_factory=dict)  # By the places of this sentence's quotations.
    writer: Voice | None = None  # In a chat log, the voice of the whole sentence.
    unnamed: Mapping[str, Entity] = field(default_factory=dict)  # This speech's "I", "we" and "you", where unknown.
    people: tuple[Reference, ...] = ()  # The latest mentions of one person or animal.
    leanings: dict[str, str] = field(default_factory=dict)  # The gender of the pronoun that was guessed to mean each.
    cast: Cast = field(default_factory=Cast)
    same: dict[str, Entity] = field(default_factory=dict)  # Whom a description has turned out to mean.
    roles: dict[str, tuple[str, ...]] = field(default_factory=dict)  # The nouns that have meant each of those.
    named: tuple[tuple[Mention, Entity], ...] = ()  # This sentence's names, each with its bearer.
    tools: frozenset[str] = frozenset()  # Each "ruler" or the like that was handled before it did anything.

    def copy(self) -> "Discourse":
        tables = ("by_word", "counts", "pronouns", "leanings", "same", "roles", "cast")
        return replace(self, **{name: getattr(self, name).copy() for name in tables})

    def advance(self) -> None:
        """Go on to the next sentence, in place."""
        self.sentence, self.seen, self.named = self.sentence + 1, {}, ()
        self.people = self.people if self.recent else ()  # Emptying `recent` puts everyone out of mind.

    def voice_at(self, index: int) -> Voice | None:
        """The voice of the word at that place in the sentence, if it is quoted."""
        return next((voice for places, voice in self.voices.items() if index in places), None)

    def is_someone(self, entity: Entity) -> bool:
        return "animate" in self.nouns.kinds(entity.noun)

    def gender_of(self, entity: Entity) -> str:
        return entity.gender or self.pronouns.get(entity.name, "")

    def name_of(self, written: str) -> Name:
        return read_name(written, self.nouns, self.genders)

    def aliases(self, entity: Entity) -> list[str]:
        """Its other names, and the nouns that it has been called by."""
        return [*self.cast.aliases(entity), *self.roles.get(entity.name, ())]

    def descriptions(self, entity: Entity) -> list[Entity]:
        """The nouns that lead to someone."""
        names = {name for name, meant in self.same.items() if meant.name == entity.name}
        return [each for found in self.by_word.values() for each in found if each.name in names] if names else []

    def present(self) -> list[Reference]:
        """The people whom the narration has just named, the latest first."""
        near = (r for r in reversed(self.people) if not (r.quoted or r.minor) and r.sentence >= self.sentence - 3)
        return [r for r in near if self._is_human(r.entity)]

    def person(self, name: str) -> Entity:
        return self._named(Mention(name, "person", -1, "name", name), (), lambda _: False).entity

    def bearers(self, mentions: Iterable[Mention]) -> list[Entity]:
        """The known ones among these whom a name means. Nothing is noted."""
        names = (self.name_of(mention.word) for mention in mentions if mention.form == "name" and not mention.bearer)
        return [found.entity for name in names if (found := self.cast.find(name, self.sentence, lambda _: False))]

    def called(self, mention: Mention) -> Reference:
        """Whoever is called by name is there, so the narration's pronouns may mean them."""
        reference = replace(self._named(mention, (), lambda _: False), sentence=self.sentence)
        self.seen[mention.index], self.named = [reference], (*self.named, (mention, reference.entity))
        self._note([reference])
        return reference

    def handled(self, objects: Iterable[Reference]) -> None:
        single = (r for r in objects if not r.entity.plural)
        things = [r for r in single if "thing" in self.nouns.kinds(r.entity.noun) or r.entity.name in self.tools]
        self.last_object = things[-1] if things else self.last_object

    def recall(
        self,
        entities: Iterable[Entity],
        aliases: Iterable[tuple[str, Entity]],
        phrases: Iterable[tuple[bool, list[Entity]]],
    ) -> None:
        """Go past a sentence that was read elsewhere: its new entities and aliases, and its phrases by subjecthood."""
        self.advance()
        for entity in entities:
            label = entity.name.partition(" (")[0]
            self.counts[label] = self.counts.get(label, 0) + 1
            if label[:1].isupper():
                self._enrol(self.name_of(entity.name), entity)
            elif entity.noun != "person":
                self._add(entity, [*self._keys(entity.noun), *(f"{word} {entity.noun}" for word in entity.modifiers)])
        for alias, entity in aliases:
            if alias[:1].isupper():
                self.cast.give(self.name_of(alias), entity, sure=True)
            else:
                self._describe(entity, alias, owner=entity.owner)
        for subject, group in phrases:
            self.phrases += 1
            found = [Reference(entity, False, subject, self.sentence, self.phrases) for entity in group]
            self.recent = (*self.recent, *found)[-_REMEMBERED:]
            self._note(found)

    def resolve(
        self,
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
        """A pronoun is not one of the `others` of its clause, and is someone `unlikely` only if nobody else fits.

        After "her only pen", "a pen" is that pen, unless the verb `brings` new things into the story. "They" are
        people if the subject `acts` on something. An "it" that is `moved` is no place, if anything else fits.
        A `goal` that something is put in is not a thing that was just called by another noun.
        """
        self.phrases += 1
        together, found = self.phrases, list[Reference]()
        for mention in mentions:
            if mention.index not in self.seen:  # Conjoined verbs share their subject.
                if mention.form == "pronoun":
                    meant = self._pronoun(mention, subject, others, unlikely, acts, moved)
                    meant = [replace(r, portion=True) for r in meant] if mention.portion else meant
                else:
                    own = (
                        self._named(mention, [*others, *(r.entity for r in found)], unlikely)
                        if mention.form == "name"
                        else self._described(mention, others, unlikely, brings, goal)
                    )
                    # "The man" is one of "the men", but what befell "all the men" befell him.
                    member = mention.form == "noun" and own.entity.plural and not (mention.plural or own.entity.sole)
                    portion = (mention.portion and mention.determiner in ("known", "")) or member
                    meant = [Reference(own.entity, portion, guessed=own.guessed)]
                self._record(mention, meant, subject, together, minor)
                if mention.bearer and mention.form != "pronoun":
                    self._identify(mention, meant[0].entity, unlikely)
            found += self.seen[mention.index]
        return found

    def notice(self, mention: Mention, unlikely: Callable[[str], bool]) -> None:
        """Take in someone who is no verb's argument, as in "a friend of Ida". Only "he" and "she" may mean them."""
        recent = self.recent
        self.resolve([mention], False, (), unlikely, minor=True)
        self.recent = recent

    def glance(self, mention: Mention, unlikely: Callable[[str], bool]) -> None:
        """Note in `seen` what a phrase that is no verb's argument refers to. It adds no thing and draws no pronoun."""
        kept = self.recent, self.people, self.pronouns
        if mention.form == "noun":
            known = (entity for entity in self._candidates(mention) if self._fits(entity, mention, ""))
            self.seen[mention.index] = [self._bearer(e, mention) for e in islice(known, mention.determiner == "known")]
        elif mention.form == "name" or mention.word in _GENDER_OF or mention.word in _SPEAKER_OF:
            self.pronouns = dict(self.pronouns) if mention.form == "pronoun" else self.pronouns
            self.resolve([mention], False, (), unlikely)
        for owner in filter(None, [mention.possessor]):
            if owner.index not in self.seen:
                self.glance(owner, unlikely)
        self.recent, self.people, self.pronouns = kept

    def _record(self, mention: Mention, meant: list[Reference], subject: bool, together: int, minor: bool) -> None:
        marks = (self.voice_at(mention.index) is not None, minor, mention.form)
        self.seen[mention.index] = references = [
            Reference(r.entity, r.portion, subject, self.sentence, together, r.guessed, r.rival, *marks) for r in meant
        ]
        self.recent = (*self.recent, *references)[-_REMEMBERED:]
        self._note(references)
        if mention.form == "name" or mention.proper:
            self.named += ((mention, meant[0].entity),)

    def _note(self, references: list[Reference]) -> None:
        someone = [r for r in references if not r.entity.plural and self.is_someone(r.entity)]
        known = {r.entity.name for r in (*self.people, *someone) if r.subject}
        self.tools |= {r.entity.name for r in someone if self.nouns.is_tool(r.entity.noun)} - known
        someone = [r for r in someone if r.entity.name not in self.tools]
        self.people = (*self.people, *someone)[-_IN_MIND:]
        self.cast.last.update((r.entity.name, self.sentence) for r in references if r in someone or r.form == "name")

    def _owner(self, mention: Mention, others: Collection[Entity], unlikely: Callable[[str], bool]) -> Reference | None:
        """A possessive pronoun means the subject if it can. In "her mother", it is not a known mother herself."""
        if (possessor := mention.possessor) is None:
            return None
        known = self.by_word.get(same_word(mention.noun, "relatives"), ())
        unrelated = {self.meant(each).name for each in known} - {each.owner for each in known}
        if (gender := _GENDER_OF.get(possessor.word)) and possessor.index not in self.seen:
            voice, subjects = self.voice_at(possessor.index), [each.name for each in others][:1]
            pool = self._fitting(gender, voice, ())
            pool = [each for each in pool if each.reference.entity.name not in unrelated] or pool
            own = (c.reference for c in reversed(pool) if c.reference.entity.name in subjects and c.agrees is not False)
            subject = next((r for r in own if r.subject and self._is_human(r.entity)), None)
            meant = subject or self._person(pool, voice, lambda _: False)
            self.phrases += 1
            self._record(possessor, self._called(possessor, [meant] if meant else []), False, self.phrases, True)
        return next(iter(self.resolve([possessor], False, (), unlikely, minor=True)), None)

    def _named(self, mention: Mention, others: Collection[Entity], unlikely: Callable[[str], bool]) -> Reference:
        name, owner = self.name_of(mention.word), self._owner(mention, others, unlikely)
        beside = {each.name for each in (*others, *([owner.entity] if owner else []))}
        apart = beside.intersection(entity.name for _, entity in self.named)

        def is_unlike(entity: Entity) -> bool:
            if name.is_bare or not (mention.noun and entity.noun):
                return entity.name in apart
            alike = self.is_someone(entity) == ("animate" in self.nouns.kinds(mention.noun))
            return entity.name in apart or not alike or {name.gender, self.gender_of(entity)} == {"f", "m"}

        found = self._relative(name, mention) or self.cast.find(name, self.sentence, is_unlike)
        bearer = self._bearer_of(mention, unlikely)
        if bearer and not found and self._is_familiar(bearer.entity):
            self.cast.give(name, bearer.entity, sure=not (bearer.guessed and bearer.entity.name in self.cast.forms))
            return bearer
        if found and not (mention.role and found.guessed and name.written not in self.cast.aliases(found.entity)):
            self._enrol(name, found.entity)
        else:
            gender = noun_gender(mention.role, self.nouns) or name.gender or self.genders.get(mention.word, "")
            own = owner.entity.name if owner and mention.role else ""
            noun = bearer.entity.noun if bearer and "animal" in self.nouns.kinds(bearer.entity.noun) else mention.noun
            found = Reference(Entity(mention.word, noun, owner=own, gender=gender, role=mention.role))
            self._enrol(name, found.entity)
        if mention.role:
            self._describe(found.entity, mention.role, mention.modifiers, owner.entity.name if owner else "")
        return found

    def _relative(self, name: Name, mention: Mention) -> Reference | None:
        """ "Grandpa" is the grandfather of whoever says it."""
        if name.words != (name.title,):
            return None
        voice = self.voice_at(mention.index) or self.writer
        child = (voice.speaker.entity.name if voice.speaker else None) if voice else "narrator"
        own = (self.meant(each) for each in reversed(self.by_word.get(name.title, ())) if each.owner == child)
        return next(map(Reference, own), None)

    def _enrol(self, name: Name, entity: Entity) -> None:
        """Captain Reed is also "the captain"."""
        if name.rank in ("office", "kin") and name not in self.cast.forms.get(entity.name, ()):
            self._describe(entity, name.title, owner="narrator" if name.words == (name.title,) else "")
        self.cast.add(name, entity)

    def _describe(self, entity: Entity, noun: str, modifiers: Iterable[str] = (), owner: str = "") -> None:
        """Keep a description that is no thing of the story, and leads to the one whom it describes."""
        description = Entity(f"{owner} {noun}: {entity.name}", noun, frozenset(modifiers), owner)
        self.same[self._add(description, self._keys(noun)).name] = entity

    def _bearer_of(self, mention: Mention, unlikely: Callable[[str], bool]) -> Reference | None:
        """The one creature of whom a name or a noun is said."""
        found = self.resolve([mention.bearer], False, (), unlikely, minor=True) if mention.bearer else []
        if len(found) != 1 or found[0].entity.plural or not self.is_someone(entity := self.meant(found[0].entity)):
            return None
        return None if entity.name.startswith(_NOBODY) else Reference(entity, guessed=found[0].guessed)

    def _is_familiar(self, entity: Entity) -> bool:
        """The story has facts of one whom an earlier sentence mentioned, so they keep their id when they are named."""
        earlier = any(r.entity.name == entity.name and r.sentence < self.sentence for r in self.people)
        return earlier or entity.name in _SPEAKERS or entity.name in self.cast.forms

    def _identify(self, mention: Mention, entity: Entity, unlikely: Callable[[str], bool]) -> None:
        """After "Tom was the captain" or "the captain was Tom", there is one person."""
        bearer = self._bearer_of(mention, unlikely)
        if bearer is None or bearer.entity.name == entity.name or entity.plural or not self.is_someone(entity):
            return
        described, meant = (bearer.entity, entity) if mention.form == "name" else (entity, bearer.entity)
        if described.name in self.cast.forms or described.name in _SPEAKERS:
            return
        self.same[described.name] = meant
        if (gender := self.gender_of(described) or self.leanings.get(described.name)) and not self.gender_of(meant):
            (self.leanings if bearer.guessed else self.pronouns)[meant.name] = gender

        def renamed(references: Iterable[Reference]) -> list[Reference]:
            return [replace(r, entity=meant) if r.entity.name == described.name else r for r in references]

        self.people = tuple(renamed(self.people))
        if mention.form == "name":
            self.seen = {index: renamed(references) for index, references in self.seen.items()}

    def meant(self, entity: Entity) -> Entity:
        """Whom a description has turned out to mean, or else the entity itself."""
        while entity.name in self.same:
            entity = self.same[entity.name]
        return entity

    def _bearer(self, description: Entity, mention: Mention) -> Reference:
        """Whom a description means. That is a guess if it fits several, or if they have long been out of the story."""
        entity = self.meant(description)
        if entity is description and entity.name not in self.cast.forms:
            return Reference(entity)
        if description.noun not in (entity.noun, entity.role, *self.roles.get(entity.name, ())):
            self.roles[entity.name] = (*self.roles.get(entity.name, ()), description.noun)
        if mention.possessor and description.owner:
            return Reference(entity)
        fitting = {self.meant(e).name for e in self.by_word.get(description.noun, ()) if self._fits(e, mention, "")}
        in_mind = [name for name in fitting if self.sentence - self.cast.last.get(name, 0) <= _AT_HAND]
        anothers = mention.possessor is not None and mention.possessor.form != "pronoun"
        return Reference(entity, guessed=in_mind != [entity.name] or anothers)

    def _described(
        self, mention: Mention, others: Collection[Entity], unlikely: Callable[[str], bool], brings: bool, goal: bool
    ) -> Reference:
        owning = self._owner(mention, others, unlikely)
        owner, modifiers = owning.entity.name if owning else "", frozenset(mention.modifiers)
        definite = mention.determiner == "other" and (owner or mention.text.lower().startswith("the "))
        candidates = self._candidates(mention, loosely=not goal) if mention.noun else ()
        if "human" in self.nouns.kinds(mention.noun):
            candidates = sorted(candidates, key=lambda each: self._distance(each, owner))
        for entity in candidates:
            if mention.determiner == "other":
                same = bool(definite and modifiers & entity.modifiers)
            else:  # After "she drank the milk", "milk" is other milk.
                again = mention.determiner in ("known", "no") or (not mention.determiner and not unlikely(entity.name))
                same = again or (entity.sole and not brings)
            if entity.name in self.same:  # "No doctor came" is not about the one who is a doctor.
                same = same and mention.determiner in ("known", "other") and not (mention.bearer or mention.plural)
            if same and self._fits(entity, mention, owner):
                entity = self._add(replace(entity, sole=entity.sole or mention.entire), self._keys(entity.noun))
                found = self._bearer(entity, mention)
                doubt = owning and owning.guessed and self.is_someone(entity) and self._has_namesake(entity)
                return replace(found, guessed=True) if doubt else found
        label = " ".join([*mention.modifiers[-2:], mention.word])
        gender = noun_gender(mention.noun, self.nouns)
        entity = Entity(self._unique(label), mention.noun, modifiers, owner, mention.plural, gender, mention.entire)
        compounds = (f"{word} {mention.noun}" for word in mention.modifiers[-1:])
        return Reference(self._add(entity, [*self._keys(mention.noun), *compounds]))

    def _distance(self, person: Entity, owner: str) -> tuple[bool, int]:
        """Of those whom a noun fits, the owner's own comes first, and then the last to be mentioned."""
        return bool(owner) and person.owner != owner, -self.cast.last.get(self.meant(person).name, self.sentence - 1)

    def _has_namesake(self, entity: Entity) -> bool:
        """Whether a guess at its owner matters: only if that could be another, who is not the one itself."""
        near = {r.entity.name for r in self.people if r.sentence >= self.sentence - 2}
        return bool(near - {entity.owner, self.meant(entity).name})

    def _keys(self, noun: str) -> list[str]:
        """Its own word first, then its synonyms', then the last word of a compound."""
        listed = "thing" in self.nouns.kinds(noun) and not self.nouns.is_misleading(noun)
        senses = [sense.name() for sense in self.nouns.senses(noun)[:2] if listed]
        relatives = filter(None, [same_word(noun, "relatives")])
        return list(dict.fromkeys([noun, *relatives, *senses, noun.rpartition(" ")[2]]))

    def _candidates(self, mention: Mention, loosely: bool = True) -> Iterable[Entity]:
        head = mention.noun.rpartition(" ")[2]
        for key in self._keys(mention.noun):
            # "the machine" may be a washing machine, but "the washing machine" is no fax machine.
            yield from (
                e for e in reversed(self.by_word.get(key, ())) if key != head or head in (mention.noun, e.noun, e.role)
            )
        if loosely and mention.determiner == "known" and not (mention.possessor or mention.modifiers):
            near = (r.entity for r in reversed(self.recent) if r.sentence >= self.sentence - 1)
            things = "thing" in self.nouns.kinds(mention.noun) or "animal" in self.nouns.kinds(mention.noun)
            if self.nouns.is_tool(mention.noun):  # The graph has the spanner and the socket wrench as two tools.
                near = (entity for entity in near if not self.nouns.is_tool(entity.noun))
            yield from (
                e for e in near if things and e.plural == mention.plural and self.nouns.is_a(e.noun, mention.noun)
            )

    def _fits(self, entity: Entity, mention: Mention, owner: str) -> bool:
        spelt_alike = entity.name.partition(" (")[0].endswith(mention.word)  # "broccoli" may be taken for a plural.
        if (owner and entity.owner and owner != entity.owner) or (
            mention.plural and not (entity.plural or entity.sole or spelt_alike)
        ):
            return False
        if owner and owner == entity.owner and same_word(mention.noun, "relatives") in words(_ONE_EACH):
            return True
        sorts = self._sorting(entity.noun, entity.modifiers), self._sorting(mention.noun, mention.modifiers)
        alike = entity.noun.split()[-1:] == mention.noun.split()[-1:]
        if alike and all(sorts) and sorts[0].isdisjoint(sorts[1]):
            return False
        own, asked = map(self._telling, (entity.modifiers, mention.modifiers))
        if asked and mention.noun.rpartition(" ")[2] not in (*entity.noun.split(), entity.role):
            return bool(own & asked)  # "The red cupboard" is not just any closet.
        return not own or not asked or bool(own & asked)

    def _sorting(self, noun: str, modifiers: Iterable[str]) -> set[str]:
        """The words that say what sort it is: the laundry room may be the big room, but not the dining room."""
        nouns = (word for word in modifiers if self.nouns.is_word(word, "n") and not self.nouns.is_word(word, "a"))
        return {*noun.split()[:-1], *nouns}

    def _telling(self, modifiers: Iterable[str]) -> set[str]:
        """ "the sliced banana" may be any banana that was mentioned, but "the blue mug" is not the black one."""
        return {word for word in modifiers if not word.endswith(("ed", "en")) or self.nouns.senses(word)}

    def _pronoun(
        self,
        mention: Mention,
        subject: bool,
        others: Collection[Entity],
        unlikely: Callable[[str], bool],
        acts: bool,
        moved: bool,
    ) -> list[Reference]:
        word = mention.word
        voice = self.voice_at(mention.index)
        if word in _SPEAKER_OF:
            return [self._party(_SPEAKER_OF[word], voice or self.writer)]
        if word.endswith(("self", "selves")) and others:
            self.leanings |= {entity.name: _GENDER_OF[word] for entity in others if word in _GENDER_OF}
            return [Reference(entity) for entity in others]
        pool = [
            r
            for r in self.recent
            if r.entity.name not in {other.name for other in others} and r.entity.name not in _SPEAKERS
        ]
        pool = [r for r in pool if not r.entity.name.startswith(_NOBODY)]
        found: list[Reference] = []
        if gender := _GENDER_OF.get(word):
            best = self._person(self._fitting(gender, voice, others), voice, unlikely if subject else lambda _: False)
            found = [best] if best else []
        elif word in ("it", "its"):
            things = [
                r for r in pool if not r.entity.plural and r.sentence >= self.sentence - 1 and self._is_it(r.entity)
            ]
            tangible = [r for r in pool if not r.entity.plural and "thing" in self.nouns.kinds(r.entity.noun)]
            if not subject:  # What is done something to is rather a thing than a mind or a meeting.
                things = [r for r in things if "concrete" in self.nouns.kinds(r.entity.noun)] or things
            if moved or (not subject and self.last_object in things):  # "went to the shed and took a saw"
                things = [r for r in things if not self._is_setting(r, moved)] or things
            found = sorted(things or [r for r in tangible if r.sentence >= self.sentence - 3], key=self._salience)[-1:]
            last = self.last_object  # After "Ida put down the key. The phone rang.", what Bo moves may be either.
            if found and found[0].subject and not subject and last and last.sentence >= self.sentence - 2:
                found = [replace(found[0], rival=last.entity.name if last.entity.name != found[0].entity.name else "")]
            elif found:
                found = [replace(found[0], rival="")]
        elif word in ("they", "them", "their"):
            found = self._several([r for r in pool if not (acts and unlikely(r.entity.name))], subject, acts)
        return self._called(mention, found)

    def _party(self, party: str, voice: Voice | None) -> Reference:
        """Outside speech, "I" is the narrator. Within it, "we" are the speaker and some others."""
        if voice is None:
            return Reference(Entity(party, "person", plural=party == "narrators"))
        if known := {"narrator": voice.speaker, "listener": voice.addressee}.get(party):
            return Reference(self.meant(known.entity), guessed=known.guessed)
        if party not in self.unnamed:
            entity = Entity(self._unique(_UNNAMED[party]), "person", plural=party == "narrators")
            self.unnamed = {**self.unnamed, party: entity}
        return Reference(self.unnamed[party], guessed=True)

    def _called(self, pronoun: Mention, meant: list[Reference]) -> list[Reference]:
        """Note the gender of whom a pronoun means. One that means nobody in mind looks ahead, or brings someone."""
        gender = _GENDER_OF.get(pronoun.word, "")
        if not meant and pronoun.bearer:
            later = self.resolve([pronoun.bearer], True, (), lambda _: False)
            meant = [each for each in later if self.gender_of(each.entity) in ("", gender)]
        if not meant:
            return [Reference(Entity(self._unique(pronoun.word), pronoun.noun, plural=pronoun.plural, gender=gender))]
        if gender:
            (self.leanings if meant[0].guessed else self.pronouns)[meant[0].entity.name] = gender
        return meant

    def _fitting(self, gender: str, voice: Voice | None, others: Collection[Entity]) -> list[Candidate]:
        """Those in mind who are not of the other gender. Speech doesn't call its own parties "he"."""
        parties = (r.entity for r in (voice.speaker, voice.addressee) if r and not r.guessed) if voice else ()
        apart = {*_SPEAKERS, *(entity.name for entity in (*others, *parties))}
        fitting = []
        for reference in self.people:
            entity, known = reference.entity, self.gender_of(reference.entity)
            if known in ("", gender) and entity.name not in apart and not entity.name.startswith(_NOBODY):
                leaning = known or self.leanings.get(entity.name)
                fitting.append(Candidate(reference, self._is_human(entity), leaning == gender if leaning else None))
        return fitting

    def _person(self, pool: list[Candidate], voice: Voice | None, unlikely: Callable[[str], bool]) -> Reference | None:
        """The narration means one who is only spoken of for want of anyone else, and that is a guess."""
        told = [each for each in pool if voice or not each.reference.quoted]
        best = choose(told or pool, self.sentence, unlikely)
        return best and (best if told else replace(best, guessed=True))

    def _is_human(self, entity: Entity) -> bool:
        kinds = self.nouns.kinds(entity.noun)
        return "human" in kinds and "organization" not in kinds

    def _is_it(self, entity: Entity) -> bool:
        kinds = self.nouns.kinds(entity.noun)
        return "time" not in kinds and ("human" not in kinds or "thing" in kinds or entity.name in self.tools)

    def _is_setting(self, reference: Reference, moved: bool) -> bool:
        kinds = self.nouns.kinds(reference.entity.noun)
        return (moved and "location" in kinds) or ("place" in kinds and reference != self.last_object)

    def _salience(self, reference: Reference) -> tuple[int, int]:
        """In the latest sentence, the first thing of the latest clause: its subject or object, not its place."""
        start = max((r.together for r in self.recent if r.subject and r.together <= reference.together), default=0)
        return start, -reference.together

    def _several(self, pool: list[Reference], subject: bool, acts: bool) -> list[Reference]:
        phrases: dict[int, list[Reference]] = {}
        for reference in pool:
            if reference.sentence >= self.sentence - 2:
                phrases.setdefault(reference.together, []).append(reference)
        groups = [group for group in phrases.values() if len(group) > 1 or group[0].entity.plural]
        people = [group for group in groups if "animate" in self.nouns.kinds(group[0].entity.noun)]
        if subject and not people and (acts or not groups):  # "Ida met Bo. They had tea."
            humans = (
                r.entity for group in phrases.values() for r in group if "human" in self.nouns.kinds(r.entity.noun)
            )
            pair = list(dict.fromkeys(reversed(list(humans))))[:2]
            return [Reference(entity, guessed=True) for entity in reversed(pair)] if len(pair) == 2 else []
        others = [group for group in groups if group not in people]
        concrete = [group for group in others if "concrete" in self.nouns.kinds(group[0].entity.noun)]
        preferred = people if subject else concrete or others
        return max(preferred or groups, key=lambda group: self._salience(group[0]), default=[])

    def _unique(self, label: str) -> str:
        count = self.counts[label] = self.counts.get(label, 0) + 1
        return label if count == 1 else f"{label} ({count})"

    def _add(self, entity: Entity, keys: Iterable[str]) -> Entity:
        for key in keys:
            others = [other for other in self.by_word.get(key, ()) if other.name != entity.name]
            self.by_word[key] = (*others[1 - _REMEMBERED :], entity)
        return entity
