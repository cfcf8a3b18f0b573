"""What a clause's words tell of, by the table in `axioms/lexicon/words.txt` and VADER's ratings."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from axioms.shipped import LEXICON
from reasoner.word_lists import read_lists
from storyproof.reading.events import Event
from storyproof.reading.links import Span
from storyproof.reading.nouns import Nouns
from storyproof.reading.signs import Signs
from storyproof.reading.status import is_negated
from storyproof.reading.tokens import Token
from storyproof.reading.words import words

_LONGEST = 4
_STRONG = 1.5  # VADER rates from -4 to 4.
_SKIPPED = ("det", "poss", "case", "predet")


@dataclass(frozen=True, slots=True)
class Gloss:
    """`word` is on the list `predicate tag`. It is said of the token at `bearer`, or else of the clause as a whole."""

    predicate: str
    tag: str
    word: str
    denied: bool = False
    bearer: int | None = None


class Glossary:
    def __init__(self, nouns: Nouns, valences: Mapping[str, float]) -> None:
        self._nouns = nouns
        self._valences = valences
        self._lists: dict[str, dict[str, list[tuple[str, str]]]] = {}
        self._acts: dict[str, list[str]] = {}
        for name, entries in read_lists(LEXICON / "words.txt").items():
            predicate, tag = name.split()
            if predicate == "act":
                for entry in sorted(entries):
                    self._acts.setdefault(entry, []).append(tag)
                continue
            group = self._lists.setdefault("quality" if predicate == "emotion" else predicate, {})
            for entry in sorted(entries):
                group.setdefault(entry, []).append((predicate, tag))
        self._openings = {name: {entry.split()[0] for entry in group} for name, group in self._lists.items()}
        self._context = lru_cache(1)(self._read_context)
        self._signs = Signs(nouns, self._lists["wording"])
        self.gerund = lru_cache(1 << 12)(self._gerund)
        self.stem = lru_cache(1 << 14)(self._stem)

    def noun_tags(self, noun: str) -> list[str]:
        return [tag for _, tag in self._lists["noun_of"].get(noun, ())]

    def acts(self, event: Event) -> Iterator[Gloss]:
        """The acts that a clause's verb tells of, and the states that its adjectives do."""
        clause, match = event.clause, event.match
        keys = [clause.phrasal, f"{clause.verb}*"]
        keys += [f"@{match.verb_class.top.partition('-')[0]}"] if match and not match.figurative else []
        barred = {tag for key in keys for tag in self._acts.get(f"-{key}", ())}
        for tag in dict.fromkeys(tag for key in keys for tag in self._acts.get(key, ()) if tag not in barred):
            yield Gloss("verb_of", tag, clause.phrasal)
        for word in (*clause.attributes, *(mention.noun for mention in clause.mentions("attribute"))):
            yield from (Gloss("state_of", tag, word) for _, tag in self._lists["state_of"].get(word, ()))

    def glosses(self, span: Span, stirs: bool) -> list[Gloss]:
        """A verb that `stirs` a feeling, as in "the news upset her", is looked up by its participle."""
        told = [*self._verbs(span), *self._qualities(span, stirs), *self._cues(span), *self._results(span)]
        return list(dict.fromkeys([*told, *self._signed(span)]))

    def topics(self, span: Span) -> list[str]:
        """What it is about: its common nouns, and its verb unless that says little."""
        nouns = (self.stem(t.lemma_.lower()) for t in span.own if t.pos_ == "NOUN" and t.dep_ != "npadvmod")
        nouns = (noun for noun in nouns if "human" not in self._nouns.kinds(noun))
        light = ("verb_of", "light") in self._lists["verb_of"].get(span.clause.verb, ())
        found = [*nouns, *([] if light else [span.clause.verb])]
        return [word for word in dict.fromkeys(found) if word not in words("nouns that say little")]

    def tones(self, parse: Any) -> Iterator[tuple[str, int]]:
        """Each word that VADER rates, with ten times its rating. A negation reverses that."""
        for token in parse:
            rating = self._valences.get(token.lower_) or self._valences.get(token.lemma_.lower())
            if rating and token.pos_ in ("ADJ", "ADV", "NOUN", "VERB") and token.dep_ != "neg":
                denied = _is_denied(token)
                yield f"not {token.lower_}" if denied else token.lower_, round(rating * (-10 if denied else 10))

    def _verbs(self, span: Span) -> Iterator[Gloss]:
        verbs = self._lists["verb_of"]
        keys = [key for key in verb_keys(span) if key in verbs]
        longer = [key for key in keys if " " in key]
        for key in longer or keys:
            yield from (Gloss(predicate, tag, key) for predicate, tag in verbs[key] if tag != "nothing")
        if longer and ("verb_of", "light") in verbs.get(span.clause.verb, ()):
            yield Gloss("verb_of", "light", span.clause.verb)

    def _results(self, span: Span) -> Iterator[Gloss]:
        """The state that a passive tells of, as in "the door was locked"."""
        for word in span.action.split()[1:2] if span.clause.passive else ():
            yield from (Gloss("result_of", tag, word) for _, tag in self._lists["state_of"].get(word, ()))

    def _cues(self, span: Span) -> Iterator[Gloss]:
        for key, _ in self._matches(span.own, "cue"):
            yield from (Gloss("cue", tag, key) for _, tag in self._lists["cue"][key])

    def _signed(self, span: Span) -> Iterator[Gloss]:
        """A `context` anywhere in the sentence is a sign in each of its clauses."""
        for name, found in (("sign", self._matches(span.own, "sign")), ("context", self._context(span.own[0].doc))):
            for key, _ in found:
                yield from (Gloss("sign", tag, key) for _, tag in self._lists[name][key])
        yield from (Gloss("sign", *sign) for sign in self._signs.of(span))

    def _qualities(self, span: Span, stirs: bool) -> Iterator[Gloss]:
        qualities, clause = self._lists["quality"], span.clause
        verb = next(token for token in span.own if token.i == clause.index)
        usable = [t for t in span.own if t.pos_ != "PROPN" and (t != verb or clause.passive or t.tag_ == "VBG")]
        found = dict(self._matches(usable, "quality"))
        if stirs:
            participles = (f"{clause.verb}{ending}" for ending in ("ed", "d", "ned", ""))
            known = [key for key in (*participles, f"{clause.verb[:-1]}ied") if key in qualities]
            found |= {key: verb for key in known[:1] if qualities[key][0][0] == "emotion"}
        for key, token in found.items():
            intensifies = token.head.pos_ != "VERB" or token.head.lemma_ in ("want", "need")  # "terribly good"
            if token.dep_ != "compound" and not (token.dep_ in ("advmod", "intj") and intensifies):
                for predicate, tag in (each for each in qualities[key] if each[1] != "nothing"):
                    yield Gloss(predicate, tag, key, _is_denied(token), _bearer(token, span))
        listed = {word for key in found for word in key.split()}
        for token in usable:
            rating = self._valences.get(token.lower_, 0) if token.pos_ == "ADJ" and token.lower_ not in listed else 0
            if abs(rating) >= _STRONG:
                tag = "fine" if rating > 0 else "poor"
                yield Gloss("quality", tag, token.lower_, _is_denied(token), _bearer(token, span))

    def _matches(self, tokens: Iterable[Token], name: str) -> Iterator[tuple[str, Token]]:
        """The longest entries of a group of lists that the tokens spell, each with its highest token."""
        entries, openings = self._lists[name], self._openings[name]
        kept = [t for t in tokens if t.dep_ not in _SKIPPED or t.lower_ in ("no", "every", "all", "another")]
        forms = [token.lemma_.lower() if token.tag_ == "NNS" else token.lower_ for token in kept]
        end = 0
        for at in (at for at, form in enumerate(forms) if form in openings):
            for size in range(min(_LONGEST, len(kept) - at), 0, -1) if at >= end else ():
                if (spelt := " ".join(forms[at : at + size])) in entries:
                    run, end = kept[at : at + size], at + size
                    yield spelt, next((token for token in run if token.head not in run), run[0])
                    break

    def _read_context(self, parse: Any) -> list[tuple[str, Token]]:
        return list(self._matches(parse, "context"))

    def _gerund(self, action: str) -> str:
        """ "go fishing" as "going fishing". WordNet lists the verbs that double a letter."""
        verb, space, rest = action.partition(" ")
        listed = self._nouns.wordnet._exception_map["v"]
        odd = (form for form in (f"{verb}{verb[-1:]}ing", f"{verb[:-2]}ying") if verb in listed.get(form, ()))
        silent = verb.endswith("e") and not verb.endswith("ee") and verb != "be"
        return next(odd, f"{verb[: -1 if silent else None]}ing") + space + rest

    def _stem(self, noun: str) -> str:
        """ "swimming" is about the same as "swim"."""
        forms = self._nouns.wordnet._morphy(noun, "v") if noun.endswith("ing") else []
        return next((form for form in forms if form != noun), noun)


def verb_keys(span: Span) -> list[str]:
    """The ways in which a list or a graph may name what is done, the fullest first: "go to gym", "pass test", "go"."""
    clause = span.clause
    verbs = list(dict.fromkeys([clause.phrasal, clause.verb]))
    rests = [*clause.adverbs]
    for argument in clause.arguments:
        heads = [word for m in argument.mentions for word in (m.noun, m.noun.rpartition(" ")[2], m.word) if word]
        if argument.slot == "oblique":
            places = argument.marker == "in" and clause.mentions("object")  # "broke a cup in the hall" is no break-in.
            rests += [*(f"{argument.marker} {head}" for head in heads), "" if places else argument.marker]
        elif argument.slot != "subject":
            rests += [*heads, argument.marker]
    following = [token for token in span.own if token.i > clause.index and token.dep_ not in _SKIPPED]
    rests += [" ".join(token.lower_ for token in following[:size]) for size in (3, 2, 1)]
    keys = [f"{verb} {rest}" for verb in verbs for rest in rests if rest]
    if clause.passive:
        keys += [f"{light} {span.action.split()[1]}" for light in ("get", "be")]
    return list(dict.fromkeys([*keys, *verbs]))


def _bearer(word: Token, span: Span) -> int | None:
    while word.dep_ == "conj" and word.i != span.clause.index:
        word = word.head
    if word.dep_ == "amod":
        return int(word.head.i)
    if word.pos_ == "NOUN" and word.dep_ != "attr":
        return int(word.i)
    said_of = () if word.pos_ == "ADV" else span.clause.mentions("object")
    said_of = said_of or span.clause.mentions("subject")
    return said_of[0].index if said_of else None


def _is_denied(word: Token) -> bool:
    """ "not happy", "had no fun" and "didn't feel well" deny it. "Didn't eat the delicious cake" doesn't."""
    for step in (word, *word.ancestors):
        if is_negated(step) or any(child.lower_ in ("no", "without") for child in (*step.lefts, step.head)):
            return not any(child.tag_ == "JJR" for child in (word, *step.children) if step.lemma_ == "be")
        definite = step != word and any(child.dep_ == "poss" or child.lower_ == "the" for child in step.lefts)
        if definite or (step.pos_ in ("VERB", "AUX") and step.dep_ not in ("xcomp", "acomp", "amod")):
            return False
    return False
