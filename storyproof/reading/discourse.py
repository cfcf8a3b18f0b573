"""The people and things that a story has mentioned so far, and which of them are in mind. `resolving` adds to it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace

from storyproof.reading.cast import Cast
from storyproof.reading.entities import Entity, Reference, Voice
from storyproof.reading.nouns import Nouns
from storyproof.reading.personal_names import Name, read_name, same_word
from verbnet.clause import Mention

_REMEMBERED = 16  # Pronouns reach this many mentions back, and a noun this many of its namesakes.
_IN_MIND = 32  # "He" and "she" reach this many mentions of people back.
SPEAKERS = {"narrator": "i me my myself mine", "narrators": "we us our ourselves", "listener": "you your yourself"}
SPEAKER_OF = {pronoun: name for name, pronouns in SPEAKERS.items() for pronoun in pronouns.split()}
GENDER_OF = dict.fromkeys(["he", "him", "his", "himself"], "m") | dict.fromkeys(["she", "her", "herself"], "f")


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
        return [r for r in near if self.is_human(r.entity)]

    def bearers(self, mentions: Iterable[Mention]) -> list[Entity]:
        """The known ones among these whom a name means. Nothing is noted."""
        names = (self.name_of(mention.word) for mention in mentions if mention.form == "name" and not mention.bearer)
        return [found.entity for name in names if (found := self.cast.find(name, self.sentence, lambda _: False))]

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
                self.enrol(self.name_of(entity.name), entity)
            elif entity.noun != "person":
                self.add(entity, [*self.keys(entity.noun), *(f"{word} {entity.noun}" for word in entity.modifiers)])
        for alias, entity in aliases:
            if alias[:1].isupper():
                self.cast.give(self.name_of(alias), entity, sure=True)
            else:
                self.describe(entity, alias, owner=entity.owner)
        for subject, group in phrases:
            self.phrases += 1
            found = [Reference(entity, False, subject, self.sentence, self.phrases) for entity in group]
            self.remember(found)

    def remember(self, references: list[Reference]) -> None:
        """Put these within reach of any pronoun."""
        self.recent = (*self.recent, *references)[-_REMEMBERED:]
        self.note(references)

    def note(self, references: list[Reference]) -> None:
        """Keep in mind the people and animals among these."""
        someone = [r for r in references if not r.entity.plural and self.is_someone(r.entity)]
        known = {r.entity.name for r in (*self.people, *someone) if r.subject}
        self.tools |= {r.entity.name for r in someone if self.nouns.is_tool(r.entity.noun)} - known
        someone = [r for r in someone if r.entity.name not in self.tools]
        self.people = (*self.people, *someone)[-_IN_MIND:]
        self.cast.last.update((r.entity.name, self.sentence) for r in references if r in someone or r.form == "name")

    def enrol(self, name: Name, entity: Entity) -> None:
        """Add a name to the cast. Captain Reed is also "the captain"."""
        if name.rank in ("office", "kin") and name not in self.cast.forms.get(entity.name, ()):
            self.describe(entity, name.title, owner="narrator" if name.words == (name.title,) else "")
        self.cast.add(name, entity)

    def describe(self, entity: Entity, noun: str, modifiers: Iterable[str] = (), owner: str = "") -> None:
        """Keep a description that is no thing of the story, and leads to the one whom it describes."""
        description = Entity(f"{owner} {noun}: {entity.name}", noun, frozenset(modifiers), owner)
        self.same[self.add(description, self.keys(noun)).name] = entity

    def meant(self, entity: Entity) -> Entity:
        """Whom a description has turned out to mean, or else the entity itself."""
        while entity.name in self.same:
            entity = self.same[entity.name]
        return entity

    def keys(self, noun: str) -> list[str]:
        """The keys of `by_word` for a noun: its own word, then its synonyms', then the last word of a compound."""
        listed = "thing" in self.nouns.kinds(noun) and not self.nouns.is_misleading(noun)
        senses = [sense.name() for sense in self.nouns.senses(noun)[:2] if listed]
        relatives = filter(None, [same_word(noun, "relatives")])
        return list(dict.fromkeys([noun, *relatives, *senses, noun.rpartition(" ")[2]]))

    def is_human(self, entity: Entity) -> bool:
        kinds = self.nouns.kinds(entity.noun)
        return "human" in kinds and "organization" not in kinds

    def unique(self, label: str) -> str:
        """A name that no other entity has: "apple", then "apple (2)"."""
        count = self.counts[label] = self.counts.get(label, 0) + 1
        return label if count == 1 else f"{label} ({count})"

    def add(self, entity: Entity, keys: Iterable[str]) -> Entity:
        for key in keys:
            others = [other for other in self.by_word.get(key, ()) if other.name != entity.name]
            self.by_word[key] = (*others[1 - _REMEMBERED :], entity)
        return entity
