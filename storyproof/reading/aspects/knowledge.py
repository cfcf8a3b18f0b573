"""What someone is said not to know, and the clauses whose words show what someone knows."""

import re
from collections.abc import Iterator
from typing import Any

from reasoner.atoms import Atom, Value
from storyproof.reading.aspects.statement import ANYWHERE, Found, Mode, mode_of, statement, subject_of
from storyproof.reading.aspects.table import listed
from storyproof.reading.links import text_of
from storyproof.reading.quotation_marks import is_quoted
from storyproof.reading.status import is_negated, is_perfect
from storyproof.reading.tokens import Token, child, is_clause_head

_NAME = re.compile(r"\bname\b|\bwhat .{1,30} (?:was|is) called\b|\bwho (?:he|she|the \w+) (?:was|is)\b")
_EMPTY = {"be", "have", "do", "get", "go", "thing", "one", "own"}


def knowledge(parse: Any) -> Iterator[Found]:
    for word in parse:
        if word.pos_ == "PROPN" and word.dep_ in ("npadvmod", "appos") and is_quoted(word) and _is_called(word):
            yield Found(Atom.of("names_stranger", Atom.of("stranger", word.i)), word.i)
    for verb in filter(is_clause_head, parse):
        mode = mode_of(verb)
        if is_quoted(verb):
            yield from _spoken(verb)
        if is_quoted(verb) or not mode:
            continue
        thing, subject = child(verb, "dobj"), subject_of(verb)
        if thing is not None and subject is not None:
            yield from _of_secret(verb, Atom.of("being", subject.i), thing, mode)
        who, matter = _ignorant(verb, mode == "denied")
        if who and matter is not None:
            yield from _unknown(who, matter, verb)
        elif mode != "denied" and subject is not None:
            aware = next((each for each in verb.rights if each.lower_ == "aware"), None)
            if aware is not None or verb.lemma_ in listed("verbs that show knowing"):
                yield from _shown(subject, _matter(aware if aware is not None else verb), verb)


def _of_secret(verb: Token, who: Atom, thing: Token, mode: Mode) -> Iterator[Found]:
    """To use a password is to know it, and a name that isn't given is known to nobody else."""
    if mode == "asserted" and thing.lemma_ in listed("secrets") and verb.lemma_ not in listed("verbs of seeking"):
        yield Found(Atom.of("shows_knowing", who, thing.lemma_), verb.i)
    elif mode == "denied" and thing.lemma_ == "name" and verb.lemma_ in ("give", "tell", "say", "offer"):
        aspect = Atom.of("knowledge", Atom.of("everyone_but", who, ANYWHERE), "name", "name")
        yield from statement(aspect, Atom.of("unaware", "of the name"), "made", verb)


def _is_called(name: Token) -> bool:
    return bool(
        name.left_edge.i and name.left_edge.nbor(-1).text in (",", '"') and name.doc[name.i + 1 :][:1].text in ",.!?"
    )


def _spoken(verb: Token) -> Iterator[Found]:
    if next((each.text for each in verb.doc[verb.i :] if each.text in ("?", ".", "!", '"')), "") == "?":
        yield Found(Atom("in_question_form"), verb.i)
    for state in (each for each in verb.rights if each.dep_ == "acomp" and each.lower_.endswith("ed")):
        yield Found(Atom.of("verb_word", state.lower_.removesuffix("ed")), verb.i)


def _ignorant(verb: Token, denied: bool) -> tuple[Value, Token]:
    """Who doesn't know, and the head of what."""
    subject, thing = subject_of(verb), child(verb, "dobj")
    if subject is None:
        return "", None
    who = Atom.of("being", subject.i)
    if verb.lemma_ == "know" and not denied and any(each.lower_ == "only" for each in (*subject.lefts, *verb.lefts)):
        return Atom.of("everyone_but", who, ANYWHERE), _matter(verb)
    if denied and verb.lemma_ in ("tell", "inform"):
        told = subject if subject.dep_ == "nsubjpass" else child(verb, "dobj", "dative")
        wholly = subject.dep_ == "nsubjpass" or subject.lower_ in ("nobody", "one")
        return (Atom.of("being", told.i), _matter(verb, told)) if wholly and told is not None else ("", None)
    if subject.lower_ in ("nobody", "one"):
        return "", None
    if denied and verb.lemma_ in listed("verbs of knowing") and verb.lemma_ != "hear":
        return ("", None) if is_perfect(verb) else (who, _matter(verb))  # Who "hadn't known" may know by now.
    if denied and verb.lemma_ == "have" and thing is not None and thing.lemma_ in listed("nouns of knowing"):
        return who, next((each for each in (_matter(thing), _matter(verb, thing)) if each is not None), None)
    unaware = next((each for each in verb.rights if each.lower_ in ("unaware", "ignorant", "oblivious")), None)
    return (who, _matter(unaware)) if unaware is not None and not denied else ("", None)


def _matter(word: Token, skipped: Token = None) -> Token:
    """The clause or phrase that says what is known."""
    for each in word.children:
        if each.dep_ in ("ccomp", "acl", "relcl") and each.i > word.i:
            return each
    for each in word.rights:
        if each.lower_ in ("about", "of"):
            return child(each, "pobj", "pcomp")
    things = (each for each in word.rights if each.dep_ == "dobj" and each != skipped and each.pos_ == "NOUN")
    return next(things, None)


def _key_words(matter: Token) -> list[str]:
    """The words that carry it: its head or predicate first. In "they planned a surprise party", the party's."""
    thing = child(matter, "dobj")
    matter = thing if thing is not None and child(thing, "compound") is not None else matter
    own = [
        matter,
        *(each for each in matter.children if each.dep_ in ("acomp", "attr", "dobj", "nsubj", "nsubjpass", "compound")),
    ]
    return [
        each.lemma_.lower()
        for each in own
        if each.pos_ in ("NOUN", "VERB", "ADJ", "PROPN") and each.lemma_ not in _EMPTY
    ]


def _unknown(who: Value, matter: Token, verb: Token) -> Iterator[Found]:
    words = text_of([each for each in matter.subtree if not each.is_punct])
    stated = is_clause_head(matter) and not matter.left_edge.tag_.startswith("W")
    value = Atom.of("unaware", f"that {words.removeprefix('that ')}" if stated else f"of {words}")
    if _NAME.search(words):
        yield from statement(Atom.of("knowledge", who, "name", "name"), value, "made", verb)
        return
    asked = any(each.tag_.startswith("W") or each.lower_ in ("if", "whether") for each in matter.lefts)
    acquainted = not is_clause_head(matter) and verb.lemma_ == "know" and child(matter, "poss") is not None
    if not (asked or acquainted or is_negated(matter)) and (keys := _key_words(matter)):
        yield from statement(Atom.of("knowledge", who, keys[0], keys[-1]), value, "made", verb)


def _shown(subject: Token, matter: Token, verb: Token) -> Iterator[Found]:
    if matter is not None and not is_quoted(matter) and not is_negated(matter):
        words = (each for each in matter.subtree if each.pos_ in ("NOUN", "VERB", "ADJ", "PROPN"))
        for word in dict.fromkeys(each.lemma_.lower() for each in words if each.lemma_ not in _EMPTY):
            yield Found(Atom.of("shows_knowing", Atom.of("being", subject.i), word), verb.i)
