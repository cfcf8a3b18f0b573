"""Puts labels in place of a story's names and of the mentions that refer to them."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from storyproof.models.labels import Kind
from storyproof.reading.discourse import Discourse
from storyproof.reading.entities import Entity
from storyproof.reading.mentions import MentionReader
from storyproof.reading.nouns import Nouns
from storyproof.reading.parser import MAX_SENTENCE, Parser
from storyproof.reading.resolving import resolve
from storyproof.reading.tokens import Token
from storyproof.writing.preparing.name_finding import Bearer, NameFinder, NameMention
from storyproof.writing.preparing.simplifying import Rewrite
from verbnet.clause import Mention

_PRONOUNS = ("he", "him", "his", "she", "her")


@dataclass
class Generalised:
    """A story with labels for its names. `cast` has the bearer of each label, and `counts` what each step did."""

    sentences: list[str] = field(default_factory=list)
    cast: dict[str, Bearer] = field(default_factory=dict)
    counts: Counter[str] = field(default_factory=Counter)

    def label(self, bearer: Bearer) -> str:
        """Return the bearer's label. Labels of each kind are numbered in the order of their first use."""
        known = next((label for label, own in self.cast.items() if own is bearer), None)
        label = known or f"{bearer.kind}{sum(own.kind == bearer.kind for own in self.cast.values())}"
        self.cast[label] = bearer
        return label


@dataclass(frozen=True)
class _Replacement:
    """A span of words that a label replaces. `step` is the count that it adds to."""

    start: int
    end: int
    bearer: Bearer
    step: str
    ending: str = ""


class Generaliser:
    """A rewriter of stories, which puts labels such as PERSON0 for names and for the mentions of them."""

    def __init__(self, parser: Parser, nouns: Nouns, genders: Mapping[str, str], listed: Mapping[str, Kind]) -> None:
        self._parser, self._nouns = parser, nouns
        self._names = NameFinder(nouns, genders, listed)
        self._mentions = MentionReader(nouns, genders)

    def generalise(self, sentences: Sequence[str], *, keep_all: bool = False) -> Generalised:
        """Put labels for a story's names.

        A sentence without an action is dropped, unless `keep_all`. It still tells who a later pronoun means.
        """
        short = [sentence for sentence in sentences if len(sentence) <= MAX_SENTENCE]
        parses = self._parser.with_entities(self._parser.parse(short))
        names = self._names.find(parses)
        people = {named.bearer: None for own in names for named in own if named.bearer.kind == "PERSON"}
        keys = {f"#{number}": bearer for number, bearer in enumerate(people)}
        discourse = Discourse(self._nouns, {key: bearer.gender for key, bearer in keys.items()})
        story = Generalised(counts=Counter({"sentences": len(sentences), "too long": len(sentences) - len(short)}))
        for parse, own in zip(parses, names, strict=True):
            discourse.advance()
            places = list(self._replacements(parse, own, discourse, keys))
            if (lack := lacks_action(parse)) and not keep_all:
                story.counts[lack] += 1
                continue
            rewrite = Rewrite(parse)
            for place in places:
                rewrite.replace(place.start, place.end, story.label(place.bearer) + place.ending)
                story.counts[place.step] += 1
            story.counts += rewrite.simplify()
            story.sentences.append(str(rewrite))
        for key, bearer in keys.items():
            bearer.gender = bearer.gender or discourse.pronouns.get(key, "")
        return story

    def _replacements(
        self, parse: Any, names: list[NameMention], discourse: Discourse, keys: dict[str, Bearer]
    ) -> Iterator[_Replacement]:
        """Yield a sentence's replacements, and tell the discourse of each possible antecedent in word order."""
        within = {token.i: named for named in names for token in named.span}
        subjects: dict[int, list[Entity]] = {}
        for token in parse:
            mention = None
            if named := within.get(token.i):
                if token == named.span.root:
                    yield _replacement_of(named)
                    mention = _person(named.bearer, token, keys) if named.bearer.kind == "PERSON" else None
            elif bearer := _titled(token, keys):
                yield _Replacement(token.i - 1, token.i + 1, bearer, "mentions")
                mention = _person(bearer, token, keys)
            elif token.lower_ in _PRONOUNS or self._is_someone(token):
                mention = self._mentions.read(token)
            if mention is None:
                continue
            possessive = token.tag_ == "PRP$"
            subject = token.dep_.startswith("nsubj") and token.lower_ not in ("him", "her")
            verb = next((above for above in token.ancestors if above.i in subjects), None)
            others = () if possessive or subject or verb is None else subjects[verb.i]  # "Bo lets him go" isn't Bo.
            entity = resolve(discourse, [mention], subject, others, lambda _: False)[0].entity
            if subject:
                subjects[token.head.i] = [entity]
            contracted = not token.whitespace_ and parse[token.i + 1 : token.i + 2].text.startswith("'")
            if mention.form == "pronoun" and entity.name in keys and not contracted:
                yield _Replacement(token.i, token.i + 1, keys[entity.name], "mentions", "'s" * possessive)

    def _is_someone(self, token: Token) -> bool:
        """Tell whether the token is a subject that is an unnamed person, and so may be what a pronoun means."""
        subject = token.dep_.startswith("nsubj") and not any(right.dep_ == "appos" for right in token.rights)
        return token.tag_ == "NN" and subject and "human" in self._nouns.kinds(token.lemma_.lower())


def lacks_action(parse: Any) -> str:
    """Say why the sentence has no action, or return "" if it has one."""
    verbs = {token.lemma_ for token in parse if token.pos_ == "VERB" and token.dep_ != "amod"}
    if verbs - {"be"}:
        return ""
    return "only be" if any(token.lemma_ == "be" for token in parse) else "no verb"


def _replacement_of(named: NameMention) -> _Replacement:
    """Return the span that a name's label replaces, which includes the "the" before a person or a place."""
    span, kind = named.span, named.bearer.kind
    article = span.start > 0 and (before := span.doc[span.start - 1]).lower_ == "the" and before.head == span.root
    start = span.start - (article and kind in ("PERSON", "LOCATION"))
    if not named.plural and [(after.text, after.tag_) for after in span.doc[span.end : span.end + 1]] == [("'", "POS")]:
        return _Replacement(start, span.end + 1, named.bearer, "names", "'s")
    return _Replacement(start, span.end, named.bearer, "names", "s" * named.plural)


def _person(bearer: Bearer, token: Token, keys: dict[str, Bearer]) -> Mention:
    key = next(key for key, own in keys.items() if own is bearer)
    return Mention(key, "person", token.i, "name", key, "known")


def _titled(token: Token, keys: dict[str, Bearer]) -> Bearer | None:
    """Return who "the captain" is, if the story has just one Captain So-and-so."""
    if token.dep_ == "attr" or [left.lower_ for left in token.lefts] != ["the"] or token.n_rights:
        return None
    bearers = [bearer for bearer in keys.values() if token.lower_ in bearer.titles]
    return bearers[0] if len(bearers) == 1 and token.nbor(-1).lower_ == "the" else None
