"""What someone, or every one of a kind, is said to be unable to do."""

from collections.abc import Iterator
from typing import Any

from reasoner.atoms import Atom
from storyproof.reading.aspects.abilities import is_language
from storyproof.reading.aspects.attribution import owner_of, principal
from storyproof.reading.aspects.statement import (
    Found,
    Mode,
    affirmed,
    marks_of,
    mode_of,
    statement,
    subject_of,
    verb_of,
)
from storyproof.reading.aspects.table import by_word, listed
from storyproof.reading.links import text_of
from storyproof.reading.nouns import Nouns
from storyproof.reading.quotation_marks import is_quoted
from storyproof.reading.status import is_negated
from storyproof.reading.tokens import Token, child

_SAME = {"talk": "speak", "whisper": "speak", "stand": "walk", "hurt": "harm", "injure": "harm"}


def inabilities(parse: Any, nouns: Nouns) -> Iterator[Found]:
    for word in parse:
        if word.pos_ == "VERB" and (lead := _denying(word)) is not None and (subject := subject_of(word)) is not None:
            yield from _ruled_out(word, lead, subject, nouns)
        elif word.pos_ == "NOUN" and word.lemma_ in by_word("lacks"):
            yield from _lacking(word, by_word("lacks")[word.lemma_][0])
        elif word.pos_ == "NOUN" and word.lemma_ in by_word("aid") and word.head.lower_ in ("in", "on", "to"):
            verb = verb_of(word)
            deed, subject = by_word("aid")[word.lemma_][0], subject_of(verb)
            yield from _unable(_being(subject), deed, "", deed, mode_of(verb), word) if subject is not None else ()


def _denying(verb: Token) -> Token:
    """The verb that carries this one's outright denial. In "can't touch or move", that is "touch" for both."""
    lead = verb.head if verb.dep_ == "conj" and verb.tag_ == "VB" and child(verb, "nsubj", "aux") is None else verb
    within = lead.dep_ in ("advcl", "ccomp", "relcl") and lead.head.i < lead.i and not is_quoted(lead)
    denied = is_negated(lead) or _is_untaught(lead)
    return lead if denied and not within and "?" not in verb.doc.text else None


def _is_untaught(verb: Token) -> bool:
    """ "never learned to swim" and "was unable to swim" """
    above = verb.head
    return verb.dep_ == "xcomp" and (
        above.lower_ == "unable" or (above.lemma_ in ("learn", "teach") and is_negated(above))
    )


def _ruled_out(verb: Token, lead: Token, subject: Token, nouns: Nouns) -> Iterator[Found]:
    tongue = next((each for each in verb.subtree if each.i > verb.i and is_language(each, nouns)), None)
    if tongue is not None and verb.lemma_ in ("speak", "know", "understand"):
        yield from _unable(_being(subject), "speak", tongue.lower_, f"speak {tongue.text}", affirmed(verb), verb)
        return
    kind, auxiliaries = _kind_named(subject), {each.lower_ for each in lead.lefts}
    passive, able = child(lead, "auxpass") is not None, bool(auxiliaries & {"can", "ca", "could"})
    details = [each for each in _details(verb) if each.lemma_ not in listed("words that only stress")] + [
        subject
    ] * passive
    if len(details) > 1 or any(each.pos_ == "PRON" for each in details) or _is_conditional(verb):
        return
    lies = verb.lemma_ == "tell" and any(each.lemma_ == "lie" for each in verb.rights)
    deed = "lie" if lies else _SAME.get(verb.lemma_, verb.lemma_)
    detail = details[0].lemma_.lower() if details else ""
    rest = f"a {detail}" if passive else text_of(list(verb.doc[verb.i + 1 : details[0].i + 1])) if details else ""
    words = f"{deed} {rest}".strip()
    if kind:
        timeless = bool(auxiliaries & {"can", "ca", "ever", "never"})
        habit = lead.tag_ in ("VBP", "VBZ") and "never" in auxiliaries
        ordinary = "human" in nouns.kinds(kind) and kind not in listed("kinds with rules")
        if (
            (able or habit or _is_untaught(lead))
            and (timeless or not ordinary)
            and (kind != "person" or lead.dep_ == "ROOT")
        ):
            yield from _unable(Atom.of("any", "person" if passive else kind), deed, detail, words, affirmed(verb), verb)
    elif (able or _is_untaught(lead)) and not passive:
        for_good = not listed("words for good").isdisjoint(each.lower_ for each in verb.doc)
        power = deed in listed("powers") and (for_good or deed in ("walk", "run"))
        if deed == "play" if details else power or deed in listed("skills") or lead.head.lemma_ == "learn":
            deed, words = ("run", "run") if deed == "walk" and not for_good else (deed, words)
            yield from _unable(_being(subject), deed, detail, words, affirmed(verb), verb)


def _lacking(faculty: Token, deed: str) -> Iterator[Found]:
    """ "lost her voice", and "had no sense of smell" """
    top = faculty.head.head if faculty.head.lower_ == "of" and faculty.head.head.lemma_ in ("sense", "use") else faculty
    verb, (owner, mode) = verb_of(top), owner_of(top)
    lost = top.dep_ == "dobj" and verb.lemma_ in ("lose", "take", "destroy") and mode_of(verb) == "asserted"
    none = "no" in marks_of(top) and mode != "presumed" and child(top, "prep", "relcl") in (None, faculty.head)
    if owner is not None and (none or (lost and mode == "presumed")):
        yield from _unable(_being(owner), deed, "", deed, "made" if lost else affirmed(top), top)


def _being(word: Token) -> Atom:
    return Atom.of("being", principal(word).i)


def _unable(who: Atom, deed: str, detail: str, words: str, mode: Mode, word: Token) -> list[Found]:
    return statement(Atom.of("skill", who, deed, detail), Atom.of("unable", words), mode, word)


def _is_conditional(verb: Token) -> bool:
    """A rule with a condition is not read, since the story may meet the condition in other words."""
    within = (each for part in verb.rights if part.dep_ != "conj" for each in part.subtree)
    clausal = any(each.dep_ in ("ccomp", "xcomp") for each in verb.rights)
    return clausal or not listed("words of a condition").isdisjoint(each.lower_ for each in within)


def _details(verb: Token) -> Iterator[Token]:
    """The head words that narrow what is done."""
    for each in verb.rights:
        if each.dep_ in ("dobj", "acomp", "oprd", "advmod"):
            yield each
        elif each.dep_ == "prep" and each.lower_ not in ("since", "as", "for"):
            yield from (noun for noun in each.rights if noun.dep_ in ("pobj", "pcomp"))


def _kind_named(subject: Token) -> str:
    """The kind that "no dragon", "dragons" and "a dragon" speak of, and "person" for "nobody"."""
    marks = marks_of(subject)
    if subject.lower_ == "nobody" or (subject.lower_ == "one" and "no" in marks):
        return "person"
    generic = marks in ({"no"}, {"a"}, {"an"}, {"every"}) or (not marks and subject.tag_ in ("NNS", "NNPS"))
    kind: str = subject.lemma_.lower()
    return kind if generic and subject.pos_ in ("NOUN", "PROPN") and child(subject, "relcl") is None else ""
