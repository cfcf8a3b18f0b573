"""How each new name stands to those that the story has given. axioms/continuity/names.lp says if that is a slip."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from reasoner.atoms import Atom
from storyproof.reading.discourse import Discourse
from storyproof.reading.entities import Entity
from storyproof.reading.personal_names import Name, is_one_letter_from, likeness, same_word
from storyproof.reading.status import is_negated
from storyproof.reading.tokens import Token
from storyproof.reading.words import words
from verbnet.clause import Mention

_SCENE = 8  # A new name may take the place of one whose bearer was mentioned within so many sentences.
_AHEAD = 50  # So many sentences are searched for the known name.
_SEXES = {"f", "m"}
_FAMILIAR, _CROWD, _SHORT = 20, 8, 4


@dataclass(frozen=True, slots=True)
class Given:
    """A name that the story has given, in the `mention` that gave it. One that is `formal` introduced its bearer."""

    name: Name
    entity: Entity
    mention: Mention
    sentence: int

    @property
    def id(self) -> str:
        return f"the name {self.name.written}"

    @property
    def is_formal(self) -> bool:
        return bool(self.mention.bearer or self.mention.role or self.name.is_full)


@dataclass
class Namesakes:
    """`given` has each name that brought a new word, and `uses` counts the sentences that have named each bearer.

    `venue` is the named place that someone was last said to be in, and `speakers` are those of the last sentence.
    """

    given: tuple[Given, ...] = ()
    uses: Mapping[str, int] = field(default_factory=dict)
    venue: Given | None = None
    speakers: frozenset[str] = frozenset()

    def atoms(
        self, parse: Any, times: Mapping[int, int], discourse: Discourse, ahead: Sequence[Any]
    ) -> Iterator[tuple[int, Atom]]:
        """The facts of a sentence's names, each with the time of its clause. `times` are by each verb's place."""

        def time_of(word: Token) -> int:
            return next((times[each.i] for each in (word, *word.ancestors) if each.i in times), min(times.values()))

        for word in filter(_casts_doubt, parse if times else ()):
            yield time_of(word), _statement(Atom("naming"), Atom("doubtful"), time_of(word))
        for mention, entity in discourse.named if times else ():
            name, word = discourse.name_of(mention.proper or mention.word), parse[mention.index]
            own = [each for each in self.given if each.entity.name == entity.name]
            if not {each for given in own for each in given.name.words}.issuperset(name.words):
                new, time = Given(name, entity, mention, discourse.sentence), time_of(word)
                yield time, _statement(Atom.of("spelling", new.id), name.written, time)
                for known in () if own else self.given:
                    found = _Pair(self, known, new, word, discourse, ahead).atoms(time)
                    yield from ((time, atom) for atom in found)
                self.given, own = (*self.given, new), [new]
            if mention.proper and word.dep_ == "pobj" and word.head.lower_ in ("at", "in", "into", "aboard"):
                self.venue = replace(own[0], sentence=discourse.sentence)
        self.speakers = frozenset(voice.speaker.entity.name for voice in discourse.voices.values() if voice.speaker)
        if named := {entity.name for _, entity in discourse.named}:
            self.uses = {**self.uses, **{name: self.uses.get(name, 0) + 1 for name in named}}


@dataclass(frozen=True)
class _Pair:
    """A known name and a new one, whose last word is `word`. `ahead` are the sentences that follow."""

    story: Namesakes
    known: Given
    new: Given
    word: Token
    discourse: Discourse
    ahead: Sequence[Any]

    def atoms(self, time: int) -> Iterator[Atom]:
        if signs := [*self._likenesses(), *self._places()]:
            signs += self._circumstances()
        return (Atom.of("name_sign", Atom(sign), self.known.id, self.new.name.written, time) for sign in signs)

    def _likenesses(self) -> Iterator[str]:
        known, new, discourse = self.known.name, self.new.name, self.discourse
        for old, other in ((old, other) for old in known.words for other in new.words):
            if is_one_letter_from(old, other) and self._is_respelt(old, other):
                listed = [word.capitalize() in discourse.genders for word in (old, other)]
                yield "one_letter"
                yield from ["short"] * (len(old) == len(other) <= _SHORT - (not listed[1]) or len(old + other) < 6)
                yield from ["rhyme"] * (all(listed) and old[0] != other[0] and {old[0], other[0]} != {"c", "k"})
        if known.is_full and new.is_full and known.words[0] == new.words[0] and self._is_another_surname():
            yield "first_name"
            people = {each.entity.name for each in self.story.given if discourse.is_someone(each.entity)}
            yield from ["crowd"] * (len(people) > _CROWD)

    def _is_respelt(self, old: str, other: str) -> bool:
        """A plural is no new spelling, and nor is a word that the story has had, or one that only opens a sentence."""
        new, discourse = self.new.name, self.discourse
        ordinary = other.capitalize() not in discourse.genders and discourse.nouns.wordnet.morphy(other)
        if self.word.is_stop or (new.is_bare and "time" in discourse.nouns.kinds(other)) or self.known.mention.proper:
            return False
        if f"{old}s" == other or f"{other}s" == old or self._is_heard(other) or (ordinary and new.is_bare):
            return False
        mended = replace(new, words=tuple(old if word == other else word for word in new.words), gender="")
        if self.known.entity.noun != "person":
            return mended.words == self.known.name.words
        return not self.new.mention.proper and bool(likeness(mended, [self.known.name]))

    def _is_another_surname(self) -> bool:
        """A building may be named after someone: "the Ida Reed Library"."""
        surname, nouns = self.new.name.words[1], self.discourse.nouns
        named = self.discourse.is_someone(self.new.entity) or len(self.new.name.words) > 2
        personal = self.known.entity.noun == "person" and not nouns.wordnet.synsets(self.known.name.words[0], "a")
        return named and personal and surname not in self.known.name.words and not self._is_heard(surname)

    def _is_heard(self, word: str) -> bool:
        return any(word in each.name.words for each in self.story.given)

    def _places(self) -> Iterator[str]:
        """The ways in which the new name stands where the known one would."""
        known, new, discourse, word = self.known, self.new, self.discourse, self.word
        if new.mention.proper or known.mention.proper:
            venue = self.story.venue
            near = venue and venue.id == known.id and discourse.sentence - venue.sentence <= 2 * _SCENE
            yield from ["left"] * bool(near and new.mention.proper and _is_revisited(word))
            return
        in_scene = (r.entity.name for r in discourse.people if discourse.sentence - r.sentence <= _SCENE)
        if known.entity.name not in in_scene:
            return
        if not (discourse.is_someone(known.entity) and discourse.is_someone(new.entity)):
            return
        yield from ["same_role"] * self._has_its_role()
        earlier = [r for r in discourse.people if r.sentence < discourse.sentence and not r.minor]
        voice = discourse.voice_at(word.i)
        if voice and voice.addressee and voice.addressee.entity.name == new.entity.name:
            speaker = voice.speaker and voice.speaker.entity.name
            if speaker != known.entity.name and new.name.rank == "civil" and known.name.is_full:
                faced = (r.entity.name for r in reversed(earlier) if r.entity.name not in (speaker, "narrator"))
                yield from ["addressed", *["faced"] * (next(faced, "") == known.entity.name)]
        elif not voice and word.dep_ in ("nsubj", "dobj") and not any(c.dep_ == "conj" for c in word.rights):
            if word.dep_ == "nsubj" and word.head.dep_ == "ROOT":
                yield from ["acts"] * (word.head.lemma_ not in words("verbs that bring someone on"))
            elif word.head.pos_ != "VERB" or word.dep_ == "dobj":
                yield from ["described"] * self._has_the_pet()

    def _has_the_pet(self) -> bool:
        """Whether another clause of the sentence calls the known animal by its noun."""
        noun, parse = self.known.entity.noun, self.word.doc
        nouns = (each for each in parse if each.lower_ == noun and _verb_of(each) != _verb_of(self.word))
        is_pet = "animal" in self.discourse.nouns.kinds(noun)
        return is_pet and any("the" in parse[max(0, each.i - 2) : each.i].text.lower().split() for each in nouns)

    def _has_its_role(self) -> bool:
        """One has one wife, and "the locksmith" is one man. A second sister or friend is no surprise."""
        known, new, entity = self.known.mention, self.new.mention, self.known.entity
        roles = {known.role, entity.noun, *(each.noun for each in self.discourse.descriptions(entity))}
        if new.role not in roles - {"", "person"} or not set(new.modifiers) <= set(known.modifiers):
            return False
        if owner := self.new.entity.owner:
            sole = same_word(new.role, "relatives") in words("relatives of whom one has one")
            return owner == entity.owner and sole
        common = new.role in words("nouns for anyone") or any(child.dep_ == "acl" for child in self.word.rights)
        return not (common or entity.owner) and any(each.lower_ == "the" for each in _determiners(self.word))

    def _circumstances(self) -> list[str]:
        known, new, discourse, uses = self.known, self.new, self.discourse, self.story.uses
        bearer, genders = known.entity.name, {discourse.gender_of(known.entity), discourse.gender_of(new.entity)}
        later = [_words_of(each.text) for each in self.ahead[:_AHEAD]]
        part = -1 if new.name.rank == "civil" else 0
        signs = {
            "presented": new.mention.role or new.mention.bearer or new.mention.possessor or _determiners(self.word),
            "together": self._is_beside()
            or any(known.name.words[part] in own and new.name.words[part] in own for own in later),
            "other_gender": genders == _SEXES,
            "familiar": uses.get(bearer, 0) >= _FAMILIAR,
            "formal": known.is_formal,
            "announced": known.mention.bearer and discourse.cast.forms.get(bearer) == (known.name,),
            "unused": uses.get(bearer, 0) <= 1 and not any(own.intersection(known.name.words) for own in later),
            "only": not any(self._could_be(each) for each in self.story.given if each.entity.name != bearer),
            "initial": known.name.words[part][0] == new.name.words[part][0],
        }
        return [sign for sign, holds in signs.items() if holds]

    def _could_be(self, other: Given) -> bool:
        """Whether the new name could as well stand for another that the story has given."""
        known, new, gender_of = self.known, self.new, self.discourse.gender_of
        if new.mention.proper or other.mention.proper:
            return bool(new.mention.proper and other.mention.proper)
        speakers = (voice.speaker for voice in self.discourse.voices.values())
        if other.entity.noun != known.entity.noun or any(r and r.entity.name == other.entity.name for r in speakers):
            return False
        genders = {gender_of(each.entity) for each in (known, new, other)}
        return not genders >= _SEXES and (other.name.title in ("", new.name.title) or not new.name.title)

    def _is_beside(self) -> bool:
        """The sentence names both, or has them as two parts of one clause, or as speaker and hearer."""
        discourse, bearer, parse = self.discourse, self.known.entity.name, self.word.doc
        own = {index: r for index, found in discourse.seen.items() for r in found if r.entity.name == bearer}
        talking = bool(discourse.voices) and self.story.speakers == {bearer} and self.word.dep_ == "nsubj"
        speaks = any(v.speaker and v.speaker.entity.name == bearer for v in discourse.voices.values())
        verb = _verb_of(self.word)
        beside = (r.form == "name" or (not r.minor and _verb_of(parse[index]) == verb) for index, r in own.items())
        return talking or (speaks and bool(discourse.voice_at(self.word.i))) or any(beside)


def _statement(aspect: Atom, value: Atom | str, time: int) -> Atom:
    return Atom.of("statement", aspect, value, Atom("given"), time)


def _words_of(text: str) -> set[str]:
    return set("".join(letter if letter.isalpha() else " " for letter in text).casefold().split())


def _verb_of(word: Token) -> Token:
    return next((above for above in word.ancestors if above.pos_ in ("VERB", "AUX")), None)


def _determiners(name: Token) -> list[Token]:
    """Those of a name or of the noun beside it: "another Ida", "Ida, the cook"."""
    nouns = [name, *(child for child in name.rights if child.dep_ == "appos")]
    own = [left for noun in nouns for left in noun.lefts if left.dep_ == "det"]
    return [] if name.is_title and own and own[0].lower_ == "the" and own[0].head == name else own


def _is_revisited(place: Token) -> bool:
    """To leave a place or go back to it takes for granted that one has been there."""
    verb = _verb_of(place)
    if verb is None or place.dep_ == "dobj":
        return verb is not None and verb.lemma_ in ("leave", "quit")
    back = verb.lemma_ == "return" or (place.head.i > 0 and place.head.nbor(-1).lower_ == "back")
    return back and place.head.lower_ in ("to", "at", "aboard")


def _casts_doubt(word: Token) -> bool:
    """A wedding, a disguise or a name that is changed or got wrong may explain any new name."""
    if word.lemma_ in words("words that explain a new name"):
        return not is_negated(word)
    if word.lemma_ not in ("name", "surname") or word.pos_ != "NOUN" or (verb := _verb_of(word)) is None:
        return False
    said = {each.lemma_.lower() for each in (verb, *verb.children, *word.children, *word.doc[word.i : word.i + 2])}
    return bool(said & words("words of a true name" if is_negated(verb) else "words of a false name"))
