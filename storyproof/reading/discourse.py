"""Who and what a story's noun phrases refer to."""

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace
from itertools import islice

from storyproof.reading.nouns import Nouns
from storyproof.reading.words import words
from verbnet.clause import Mention

_REMEMBERED = 16  # Pronouns reach this many mentions back, and a noun this many of its namesakes.
_SPEAKERS = {"narrator": "i me my myself mine", "narrators": "we us our ourselves", "listener": "you your yourself"}
_UNNAMED = {"narrator": "speaker", "narrators": "speakers", "listener": "hearer"}
_SPEAKER_OF = {pronoun: name for name, pronouns in _SPEAKERS.items() for pronoun in pronouns.split()}
_NOBODY = ("someone", "somebody", "every", "nobody", "anyone", "speaker", "hearer")
_GENDER_OF = dict.fromkeys(["he", "him", "his", "himself"], "m") | dict.fromkeys(["she", "her", "herself"], "f")


@dataclass(frozen=True, slots=True)
class Entity:
    """`name` is unique in its story: "Ida", "apple", "apple (2)". There is no other like a `sole` one.

    `role` is the noun that someone with a name is also called by.
    """

    name: str
    noun: str
    modifiers: frozenset[str] = frozenset()
    owner: str = ""
    plural: bool = False
    gender: str = ""
    sole: bool = False
    role: str = ""


@dataclass(frozen=True, slots=True)
class Reference:
    """One mention, resolved. `together` numbers the phrase that it shares with its conjuncts.

    A `guessed` pronoun could as well mean someone else, and an "it" could as well mean its `rival`. A `quoted`
    mention is within speech.
    """

    entity: Entity
    portion: bool = False
    subject: bool = False
    sentence: int = 0
    together: int = 0
    guessed: bool = False
    rival: str = ""
    quoted: bool = False


@dataclass(frozen=True, slots=True)
class Voice:
    """Who says some words and to whom, where that is known."""

    speaker: Reference | None = None
    addressee: Reference | None = None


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

    def copy(self) -> "Discourse":
        return replace(self, by_word=dict(self.by_word), counts=dict(self.counts), pronouns=dict(self.pronouns))

    def advance(self) -> None:
        """Go on to the next sentence, in place."""
        self.sentence, self.seen = self.sentence + 1, {}

    def voice_at(self, index: int) -> Voice | None:
        """The voice of the word at that place in the sentence, if it is quoted."""
        return next((voice for places, voice in self.voices.items() if index in places), None)

    def is_someone(self, entity: Entity) -> bool:
        return "animate" in self.nouns.kinds(entity.noun)

    def present(self) -> list[Reference]:
        """The people whom the narration has just named, the latest first."""
        near = (r for r in reversed(self.recent) if not r.quoted and r.sentence >= self.sentence - 3)
        return [r for r in near if "human" in self.nouns.kinds(r.entity.noun)]

    def person(self, name: str) -> Entity:
        return self._named(Mention(name, "person", -1, "name", name), lambda _: False)

    def called(self, mention: Mention) -> Reference:
        """Whoever is called by name is there, so the narration's pronouns may mean them."""
        reference = Reference(self._named(mention, lambda _: False), sentence=self.sentence)
        self.seen[mention.index], self.recent = [reference], (reference, *self.recent[1 - _REMEMBERED :])
        return reference

    def handled(self, objects: Iterable[Reference]) -> None:
        things = [r for r in objects if not r.entity.plural and "thing" in self.nouns.kinds(r.entity.noun)]
        self.last_object = things[-1] if things else self.last_object

    def recall(self, entities: Iterable[Entity], phrases: Iterable[tuple[bool, list[Entity]]]) -> None:
        """Go past a sentence that was read elsewhere: its new entities, and its phrases, with subjects marked."""
        self.advance()
        for entity in entities:
            label = entity.name.partition(" (")[0]
            self.counts[label] = self.counts.get(label, 0) + 1
            named = entity.noun == "person" or label[:1].isupper()
            compound = [f"{word} {entity.noun}" for word in entity.modifiers]
            self._add(entity, [*label.split(), entity.role] if named else [*self._keys(entity.noun), *compound])
        for subject, group in phrases:
            self.phrases += 1
            found = (Reference(entity, False, subject, self.sentence, self.phrases) for entity in group)
            self.recent = (*self.recent, *found)[-_REMEMBERED:]

    def resolve(
        self,
        mentions: Iterable[Mention],
        subject: bool,
        others: Collection[Entity],
        unlikely: Callable[[str], bool],
        brings: bool = True,
        acts: bool = False,
        moved: bool = False,
    ) -> list[Reference]:
        """A pronoun is not one of the `others` of its clause, and is someone `unlikely` only if nobody else fits.

        After "her only pen", "a pen" is that pen, unless the verb `brings` new things into the story. "They" are
        people if the subject `acts` on something. An "it" that is `moved` is no place, if anything else fits.
        """
        self.phrases += 1
        together, found = self.phrases, []
        for mention in mentions:
            if mention.index not in self.seen:  # Conjoined verbs share their subject.
                if mention.form == "pronoun":
                    references = self._pronoun(mention, subject, others, unlikely, acts, moved)
                else:
                    entity = (
                        self._named(mention, unlikely)
                        if mention.form == "name"
                        else self._described(mention, unlikely, brings)
                    )
                    known = mention.determiner in ("known", "")
                    # "The man" is one of "the men", but what befell "all the men" befell him.
                    member = mention.form == "noun" and entity.plural and not (mention.plural or entity.sole)
                    references = [Reference(entity, (mention.portion and known) or member)]
                self.seen[mention.index] = [
                    Reference(
                        r.entity,
                        r.portion or (mention.portion and mention.form == "pronoun"),
                        subject,
                        self.sentence,
                        together,
                        r.guessed,
                        r.rival,
                        self.voice_at(mention.index) is not None,
                    )
                    for r in references
                ]
                self.recent = (*self.recent, *self.seen[mention.index])[-_REMEMBERED:]
            found += self.seen[mention.index]
        return found

    def glance(self, mention: Mention, unlikely: Callable[[str], bool]) -> None:
        """Note in `seen` what a phrase that is no verb's argument refers to. It adds no thing and draws no pronoun."""
        recent, pronouns = self.recent, self.pronouns
        if mention.form == "noun":
            known = (Reference(entity) for entity in self._candidates(mention) if self._fits(entity, mention, ""))
            self.seen[mention.index] = list(islice(known, mention.determiner == "known"))
        elif mention.form == "name" or mention.word in _GENDER_OF or mention.word in _SPEAKER_OF:
            self.pronouns = dict(pronouns) if mention.form == "pronoun" else pronouns
            self.resolve([mention], False, (), unlikely)
        for owner in filter(None, [mention.possessor]):
            if owner.index not in self.seen:
                self.glance(owner, unlikely)
        self.recent, self.pronouns = recent, pronouns

    def _named(self, mention: Mention, unlikely: Callable[[str], bool]) -> Entity:
        parts = mention.word.split()
        known = [entity for part in parts for entity in self.by_word.get(part, ())]
        for entity in reversed(known):
            fewer, more = sorted([set(parts), set(entity.name.split())], key=len)
            if fewer <= more and "Mrs." not in more - fewer:
                return entity
        gender = listed_gender(parts[0].lower().rstrip(".")) or self.genders.get(parts[0], "")
        if not mention.role:
            return self._add(Entity(mention.word, mention.noun, gender=gender), parts)
        owners = self.resolve([mention.possessor], False, (), unlikely) if mention.possessor else []
        owner, gender = owners[0].entity.name if owners else "", listed_gender(mention.role) or gender
        entity = Entity(mention.word, mention.noun, owner=owner, gender=gender, role=mention.role)
        return self._add(entity, [*parts, mention.role])

    def _described(self, mention: Mention, unlikely: Callable[[str], bool], brings: bool) -> Entity:
        owners = self.resolve([mention.possessor], False, (), unlikely) if mention.possessor else []
        owner = owners[0].entity.name if owners else ""
        modifiers = frozenset(mention.modifiers)
        definite = mention.determiner == "other" and (owner or mention.text.lower().startswith("the "))
        for entity in self._candidates(mention) if mention.noun else ():
            if mention.determiner == "other":
                same = bool(definite and modifiers & entity.modifiers)
            else:  # After "she drank the milk", "milk" is other milk.
                again = mention.determiner in ("known", "no") or (not mention.determiner and not unlikely(entity.name))
                same = again or (entity.sole and not brings)
            if same and self._fits(entity, mention, owner):
                return self._add(replace(entity, sole=entity.sole or mention.entire), self._keys(entity.noun))
        label = " ".join([*mention.modifiers[-2:], mention.word])
        entity = Entity(
            self._unique(label),
            mention.noun,
            modifiers,
            owner,
            mention.plural,
            listed_gender(mention.noun),
            mention.entire,
        )
        return self._add(
            entity, [*self._keys(mention.noun), *(f"{word} {mention.noun}" for word in mention.modifiers[-1:])]
        )

    def _keys(self, noun: str) -> list[str]:
        """Its own word first, then its synonyms', then the last word of a compound."""
        senses = [sense.name() for sense in self.nouns.senses(noun)[:2] if "thing" in self.nouns.kinds(noun)]
        return list(dict.fromkeys([noun, *senses, noun.rpartition(" ")[2]]))

    def _candidates(self, mention: Mention) -> Iterable[Entity]:
        head = mention.noun.rpartition(" ")[2]
        for key in self._keys(mention.noun):
            # "the machine" may be a washing machine, but "the washing machine" is no fax machine.
            yield from (
                e for e in reversed(self.by_word.get(key, ())) if key != head or head in (mention.noun, e.noun, e.role)
            )
        if mention.determiner == "known" and not (mention.possessor or mention.modifiers):
            near = (r.entity for r in reversed(self.recent) if r.sentence >= self.sentence - 1)
            things = "thing" in self.nouns.kinds(mention.noun) or "animal" in self.nouns.kinds(mention.noun)
            yield from (
                e for e in near if things and e.plural == mention.plural and self.nouns.is_a(e.noun, mention.noun)
            )

    def _fits(self, entity: Entity, mention: Mention, owner: str) -> bool:
        spelt_alike = entity.name.partition(" (")[0].endswith(mention.word)  # "broccoli" may be taken for a plural.
        if (owner and entity.owner and owner != entity.owner) or (
            mention.plural and not (entity.plural or entity.sole or spelt_alike)
        ):
            return False
        own, asked = map(self._telling, (entity.modifiers, mention.modifiers))
        if asked and mention.noun.rpartition(" ")[2] not in (*entity.noun.split(), entity.role):
            return bool(own & asked)  # "The red cupboard" is not just any closet.
        return not own or not asked or bool(own & asked)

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
            return [Reference(entity) for entity in others]
        pool = [
            r
            for r in self.recent
            if r.entity.name not in {other.name for other in others} and r.entity.name not in _SPEAKERS
        ]
        pool = [r for r in pool if not r.entity.name.startswith(_NOBODY)]
        found: list[Reference] = []
        if gender := _GENDER_OF.get(word):
            parties = {r.entity.name for r in (voice.speaker, voice.addressee) if r and not r.guessed} if voice else ()
            meant = [r for r in pool if r.entity.name not in parties and (voice or not r.quoted)]
            found = self._person(meant, gender, unlikely if subject else lambda _: False)
            if not found and not voice:
                found = [replace(r, guessed=True) for r in self._person(pool, gender, unlikely)]
            self.pronouns |= {reference.entity.name: gender for reference in found}
        elif word in ("it", "its"):
            things = [
                r for r in pool if not r.entity.plural and r.sentence >= self.sentence - 1 and self._is_it(r.entity)
            ]
            tangible = [r for r in pool if not r.entity.plural and "thing" in self.nouns.kinds(r.entity.noun)]
            if not subject:  # What is done something to is rather a thing than a mind or a meeting.
                things = [r for r in things if "concrete" in self.nouns.kinds(r.entity.noun)] or things
            if moved:
                things = [r for r in things if "location" not in self.nouns.kinds(r.entity.noun)] or things
            found = sorted(things or [r for r in tangible if r.sentence >= self.sentence - 3], key=self._salience)[-1:]
            last = self.last_object  # After "Ida put down the key. The phone rang.", what Bo moves may be either.
            if found and found[0].subject and not subject and last and last.sentence >= self.sentence - 2:
                found = [replace(found[0], rival=last.entity.name if last.entity.name != found[0].entity.name else "")]
            elif found:
                found = [replace(found[0], rival="")]
        elif word in ("they", "them", "their"):
            found = self._several([r for r in pool if not (acts and unlikely(r.entity.name))], subject, acts)
        return found or [
            Reference(Entity(self._unique(word), mention.noun, plural=mention.plural, gender=gender or ""))
        ]

    def _party(self, party: str, voice: Voice | None) -> Reference:
        """Outside speech, "I" is the narrator. Within it, "we" are the speaker and some others."""
        if voice is None:
            return Reference(Entity(party, "person", plural=party == "narrators"))
        if known := {"narrator": voice.speaker, "listener": voice.addressee}.get(party):
            return Reference(known.entity, guessed=known.guessed)
        if party not in self.unnamed:
            entity = Entity(self._unique(_UNNAMED[party]), "person", plural=party == "narrators")
            self.unnamed = {**self.unnamed, party: entity}
        return Reference(self.unnamed[party], guessed=True)

    def _person(self, pool: list[Reference], gender: str, unlikely: Callable[[str], bool]) -> list[Reference]:
        def rank(reference: Reference) -> tuple[bool, ...]:
            entity = reference.entity
            human = "human" in self.nouns.kinds(entity.noun)
            near = reference.sentence >= self.sentence - 2
            return (
                near,
                human,
                not unlikely(entity.name),
                reference.sentence == self.sentence,
                reference.sentence >= self.sentence - 1,
                entity.gender == gender,
                reference.subject,
            )

        fitting = [
            r
            for r in pool
            if not r.entity.plural
            and "animate" in self.nouns.kinds(r.entity.noun)
            and (r.entity.gender or self.pronouns.get(r.entity.name, gender)) == gender
        ]
        rivals = {reference.entity.name for reference in fitting if rank(reference)[:2] == (True, True)}
        return [Reference(best.entity, guessed=len(rivals) > 1) for best in sorted(fitting, key=rank)[-1:]]

    def _is_it(self, entity: Entity) -> bool:
        kinds = self.nouns.kinds(entity.noun)
        return "time" not in kinds and ("human" not in kinds or "thing" in kinds)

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
        preferred = people if subject else [group for group in groups if group not in people]
        return max(preferred or groups, key=lambda group: self._salience(group[0]), default=[])

    def _unique(self, label: str) -> str:
        count = self.counts[label] = self.counts.get(label, 0) + 1
        return label if count == 1 else f"{label} ({count})"

    def _add(self, entity: Entity, keys: Iterable[str]) -> Entity:
        for key in keys:
            others = [other for other in self.by_word.get(key, ()) if other.name != entity.name]
            self.by_word[key] = (*others[1 - _REMEMBERED :], entity)
        return entity


def listed_gender(noun: str) -> str:
    return "f" if noun in words("women") else "m" if noun in words("men") else ""
