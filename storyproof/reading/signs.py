"""The signs in a clause's wording that its verb and arguments don't show: "the late king", "a bicycle ride"."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache

from storyproof.reading.links import Span
from storyproof.reading.nouns import Nouns
from storyproof.reading.status import is_negated
from storyproof.reading.tokens import Token

Sign = tuple[str, str]
"""A tag, and the word that it is about."""

_LEVELS = {"city": "municipality.n.01", "country": "country.n.02"}
_LOCATIVE = ("in", "at", "on", "along", "through", "across", "into")
_OF_ADJECTIVES = ("late", "last", "another")
_GOALS = ("to", "for")


class Signs:
    """`roles` has the `[wording TAG]` lists of the table of words, by entry."""

    def __init__(self, nouns: Nouns, roles: Mapping[str, Sequence[tuple[str, str]]]) -> None:
        self._nouns, self._roles = nouns, roles
        self._localities = lru_cache(1 << 12)(self._read_localities)

    def of(self, span: Span) -> Iterator[Sign]:
        verb = span.own[0].doc[span.clause.index]
        for token in span.own:
            if token.pos_ in ("NOUN", "PROPN"):
                yield from self._of_noun(token)
                yield from self._of_place(token, verb)
            elif token.lower_ == "dead" and self._intensifies(token):
                yield "intensifier", token.lower_
        yield from self._of_sentence(verb)

    def _tags(self, word: str) -> list[str]:
        return [tag for _, tag in self._roles.get(word, ())]

    def _of_noun(self, noun: Token) -> Iterator[Sign]:
        head = noun.lemma_.lower() if noun.tag_ in ("NNS", "NNPS") else noun.lower_
        yield from ((tag, head) for tag in self._adjectives(noun))
        for owner in (left for left in noun.lefts if left.dep_ == "poss"):
            yield from [("own", head)] * (owner.pos_ == "PRON")
            yield from [("named_owner", head)] * (owner.pos_ != "PRON" or self._has_one_antecedent(owner))
            yield from [("late_owner", head)] * ("late" in self._adjectives(owner))
        yield from self._of_inner(noun, head)
        if noun.head.lower_ == "with" and self._is_afar(noun):
            yield "absent", head

    def _of_inner(self, noun: Token, head: str) -> Iterator[Sign]:
        """A noun within the phrase is no argument of the verb: "the lid of the piano", "a bicycle ride"."""
        if "outing" in self._tags(head):
            means = (*(left for left in noun.lefts if left.dep_ == "compound"), *_definite(noun, ("on", "in")))
            yield from (("by_means_of", each.lemma_.lower()) for each in means)
        kinds = self._nouns.kinds(head)
        for inner in _definite(noun, ("of",)):
            tags = self._tags(f"{head} of")
            is_part = noun.dep_ == "dobj" and "artifact" in kinds and not kinds & {"communication", "record"}
            yield from ((tag, inner.lemma_.lower()) for tag in tags or ["part_of"] * is_part)
        for dead in _objects(noun, ("of",)) if "demise" in self._tags(head) else ():
            if dead.pos_ == "PROPN":
                yield "death_of", _name(dead)
            elif any(left.tag_ == "PRP$" for left in dead.lefts):
                yield "death_of_own", dead.lower_

    def _has_one_antecedent(self, pronoun: Token) -> bool:
        """Whether its sentence opens with a name, and has nobody else whom it could mean."""
        nouns = (token for token in pronoun.doc if token.dep_ not in ("compound", "poss"))
        people = [t for t in nouns if t.pos_ in ("PROPN", "PRON") or "human" in self._nouns.kinds(t.lemma_.lower())]
        return len(people) == 1 and people[0].pos_ == "PROPN" and people[0].dep_.startswith("nsubj")

    def _adjectives(self, noun: Token) -> list[str]:
        """ "The late king" is dead, and "a late guest" is not."""
        adjectives = (left for left in noun.lefts if left.dep_ == "amod")
        definite = noun.pos_ == "PROPN" or any(left.lower_ == "the" or left.dep_ == "poss" for left in noun.lefts)
        tags = (tag for left in adjectives for tag in self._tags(left.lower_))
        return [tag for tag in tags if tag in _OF_ADJECTIVES and (definite or tag != "late")]

    def _is_afar(self, noun: Token) -> bool:
        """ "with her husband in Singapore", "with the children away" """
        following = noun.doc[noun.i + 1 : noun.i + 3]
        words = [token.lower_ for token in following]
        return words[:1] == ["away"] or (len(words) == 2 and words[0] == "in" and bool(self._named(following[1])))

    def _intensifies(self, dead: Token) -> bool:
        """ "dead tired", "dead to the world", "stopped dead" """
        following = dead.doc[dead.i + 1 : dead.i + 2]
        grades = any(word.pos_ == "ADJ" or word.tag_ == "VBN" for word in following) and dead.dep_ != "amod"
        return grades or "intensified" in self._tags(following.text.lower()) + self._tags(dead.head.lemma_)

    def _of_place(self, noun: Token, verb: Token) -> Iterator[Sign]:
        """Where the clause takes place, or leads. "A dealer in Lyon" tells neither."""
        place = noun.head if noun.dep_ == "compound" and self._is_site(noun.head) else noun
        preposition = place.head.lower_ if place.dep_ == "pobj" else ""
        if preposition not in (*_LOCATIVE, *_GOALS):
            return
        between = [above for above in place.head.ancestors if verb.is_ancestor(above)]
        if all(above.pos_ not in ("NOUN", "PROPN", "PRON") or self._is_site(above) for above in between):
            localities = self._named(noun)
            yield from localities
            yield from [("bound_for", noun.text)] * (bool(localities) and preposition in _GOALS)
            yield from [("site", noun.lemma_.lower())] * (preposition in _LOCATIVE and self._is_site(noun))

    def _is_site(self, noun: Token) -> bool:
        kinds = self._nouns.kinds(noun.lemma_.lower())
        return "place" in kinds and "time" not in kinds

    def _named(self, noun: Token) -> list[Sign]:
        return self._localities(_name(noun)) if noun.pos_ == "PROPN" and noun.is_title else []

    def _read_localities(self, name: str) -> list[Sign]:
        """The city and the country that a named place is, or lies in. The largest of each counts."""
        senses = [
            sense for sense in self._nouns.wordnet.synsets(name.replace(" ", "_"), "n") if sense.instance_hypernyms()
        ]
        places = [sense for sense in senses if "territory" in self._nouns.kinds_of(sense)]
        found: list[Sign] = []
        for level, root in _LEVELS.items():
            wholes = ([place, *place.closure(lambda part: part.part_holonyms())] for place in places)
            fitting = ([whole for whole in each if root in self._nouns.ancestors(whole)] for each in wholes)
            names = {each[-1].lemma_names()[0].replace("_", " ") for each in fitting if each}
            found += [(level, only) for only in names if len(names) == 1]  # Italy and America each have a Florence.
        continents = (sense for sense in senses if "continent.n.01" in self._nouns.ancestors(sense))
        return found + [("named_place", name)] * bool(places or any(continents))

    def _is_record(self, noun: Token) -> bool:
        return any("record" in self._nouns.kinds_of(sense) for sense in self._nouns.senses(noun.lemma_)[:2])

    def _of_sentence(self, verb: Token) -> Iterator[Sign]:
        """What holds of every clause of the sentence."""
        for token in verb.doc:
            if token.lower_ in ("in", "on", "from") and token.dep_ == "prep":
                # "In the photograph she smiles" tells of a record, and "she wrote her name in the diary" doesn't.
                shows = token.i < token.head.i or not any(child.dep_ == "dobj" for child in token.head.rights)
                records = filter(self._is_record, token.rights)
                yield from (("bygone", noun.lemma_.lower()) for noun in records if shows and token.head.pos_ != "NOUN")
            elif token.tag_ == "VB" and "recovering" in self._tags(_phrasal(token)) and _is_within_reach(token):
                yield "recovery", token.lemma_


def _objects(head: Token, prepositions: Sequence[str]) -> Iterator[Token]:
    leading = (child for child in head.rights if child.lower_ in prepositions)
    return (noun for child in leading for noun in child.rights if noun.dep_ == "pobj")


def _definite(head: Token, prepositions: Sequence[str]) -> Iterator[Token]:
    nouns = _objects(head, prepositions)
    return (noun for noun in nouns if any(left.lower_ in ("the", "that") or left.dep_ == "poss" for left in noun.lefts))


def _name(head: Token) -> str:
    return " ".join([*(left.text for left in head.lefts if left.dep_ == "compound"), head.text])


def _phrasal(verb: Token) -> str:
    return "back" if any(child.lower_ == "back" for child in verb.rights) else str(verb.lemma_)


def _is_within_reach(infinitive: Token) -> bool:
    """ "saved enough to redeem it" is, and "had not saved enough to redeem it" is not."""
    above = list(infinitive.ancestors)
    return any(left.tag_ == "TO" for left in infinitive.lefts) and not any(map(is_negated, above))
