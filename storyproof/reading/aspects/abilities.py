"""What someone, or every one of a kind, is said to be unable to do, and the abilities that a verb takes."""

from collections.abc import Iterator
from typing import Any

from reasoner.atoms import Atom, Value
from storyproof.reading.aspects.attribution import principal
from storyproof.reading.aspects.statement import Found, affirmed, child, mode_of, statement, subject_of
from storyproof.reading.aspects.table import by_word, listed
from storyproof.reading.grammar import is_clause_head
from storyproof.reading.links import text_of
from storyproof.reading.nouns import Nouns
from storyproof.reading.status import is_negated, is_quoted

Token = Any
_CONDITIONS = {"unless", "except", "if", "when", "while", "until", "before", "after", "because", "only", "but", "so"}
_EMPHATIC = {"word", "stroke", "thing", "anything", "all", "note", "name", "line", "letter", "step", "lie", "sound"}
_SAME = {"talk": "speak", "whisper": "speak", "stand": "walk"}


def abilities(parse: Any, nouns: Nouns) -> Iterator[Found]:
    for verb in filter(is_clause_head, parse):
        if mode_of(verb) == "asserted":
            yield from _exercised(verb, nouns)
        if verb.pos_ == "VERB" and (subject := subject_of(verb)) is not None:
            yield from _ruled_out(verb, subject, nouns)


def _exercised(verb: Token, nouns: Nouns) -> Iterator[Found]:
    """ "Saw that she was right" takes no eyes, and "ran the shop" no legs."""
    phrasal = [verb.lemma_, *(f"{verb.lemma_} {each.lower_}" for each in verb.rights if each.pos_ in ("ADP", "ADV"))]
    deeds = {deed for key in phrasal for deed in by_word("deed").get(key, ())}
    thing, clause = child(verb, "dobj"), child(verb, "ccomp")
    concrete = thing is None or thing.pos_ != "NOUN" or nouns.fits(thing.lemma_, "concrete") is not False
    if clause is not None and clause.tag_ not in ("VB", "VBG"):
        deeds -= {"see", "hear"}
    deeds -= {"walk", "run"} if thing is not None and verb.lemma_ not in ("climb", "outrun", "kick") else set()
    deeds -= {"see", "touch"} if not concrete else set()
    deeds -= {"lie"} if verb.lower_ in ("lay", "lain") or child(verb, "acomp") is not None else set()
    deeds -= (
        {"hear"}
        if any(each.lower_ in ("of", "about", "from") and each.i == verb.i + 1 for each in verb.rights)
        else set()
    )
    tongues = (each for each in verb.subtree if _is_language(each, nouns) and each.head.lower_ == "in")
    for tongue in tongues:
        yield Found(Atom.of("exercises", "speak", tongue.lower_), verb.i)
    yield from (Found(Atom.of("exercises", deed, ""), verb.i) for deed in sorted(deeds))


def _is_language(word: Token, nouns: Nouns) -> bool:
    named = word.is_title and word.i > 0 and word.dep_ in ("pobj", "dobj")
    return bool(named and any("natural_language.n.01" in nouns.ancestors(each) for each in nouns.senses(word.lower_)))


def _ruled_out(verb: Token, subject: Token, nouns: Nouns) -> Iterator[Found]:
    lead = verb.head if verb.dep_ == "conj" and child(verb, "nsubj", "aux") is None and verb.tag_ == "VB" else verb
    able = any(each.lemma_ in ("can", "could") for each in lead.lefts) and is_negated(lead)
    untaught = lead.dep_ == "xcomp" and _is_untaught(lead.head)
    tongue = next((each for each in verb.subtree if each.i > verb.i and _is_language(each, nouns)), None)
    if any(each.text == "?" for each in verb.doc) or (
        lead.dep_ in ("advcl", "ccomp", "relcl") and not is_quoted(lead) and lead.head.i < lead.i
    ):
        return
    if verb.lemma_ in ("speak", "know", "understand") and tongue is not None and is_negated(lead):
        yield from _unable(Atom.of("being", principal(subject).i), "speak", tongue.lower_, f"speak {tongue.text}", verb)
        return
    kind = _kind_named(subject, nouns)
    never = kind and lead.tag_ in ("VBP", "VBZ") and is_negated(lead) and child(lead, "aux") is None
    if not (able or untaught or never) or _CONDITIONS & {
        each.lower_ for part in verb.rights if part.dep_ != "conj" for each in part.subtree
    }:
        return
    details = [each for each in _details(verb) if each.lemma_ not in _EMPHATIC]
    deed = (
        "lie"
        if verb.lemma_ == "tell" and "lie" in (each.lemma_ for each in verb.rights)
        else _SAME.get(verb.lemma_, verb.lemma_)
    )
    passive = child(lead, "auxpass") is not None
    details += [subject] * passive
    if len(details) > 1 or (
        child(verb, "ccomp", "xcomp", "advcl") is not None
        and any(e.i > verb.i and e.dep_ in ("ccomp", "xcomp") for e in verb.rights)
    ):
        return
    detail = details[0].lemma_.lower() if details else ""
    words = (
        f"{deed} {text_of(list(verb.doc[verb.i + 1 : details[0].i + 1]))}"
        if details and not passive
        else f"{deed} {'a ' + detail if passive else ''}"
    )
    timeless = any(each.lower_ in ("can", "ca", "ever", "never") for each in lead.lefts)
    if kind and (timeless or (kind != "person" and "human" not in nouns.kinds(kind))):
        yield from _unable(Atom.of("any", "person" if passive else kind), deed, detail, words.strip(), verb)
    elif not kind and not passive:
        for_good = not listed("words for good").isdisjoint(each.lower_ for each in verb.doc)
        skill = (deed in listed("skills") and not details) or (
            untaught and not any(each.pos_ == "PRON" for each in details)
        )
        power = deed in listed("powers") and not details and (for_good or deed in ("walk", "run"))
        deed, words = ("run", "run") if deed == "walk" and not for_good else (deed, words)
        if skill or power or (deed == "play" and details):
            yield from _unable(Atom.of("being", principal(subject).i), deed, detail, words.strip(), verb)


def _unable(who: Value, deed: str, detail: str, words: str, verb: Token) -> list[Found]:
    return statement(Atom.of("skill", who, deed, detail), Atom.of("unable", words), affirmed(verb), verb)


def _is_untaught(verb: Token) -> bool:
    """ "never learned to swim", "didn't know how to swim" and "was unable to swim" """
    return bool(verb.lower_ == "unable" or (verb.lemma_ in ("learn", "teach") and is_negated(verb)))


def _details(verb: Token) -> Iterator[Token]:
    """The head words that narrow what is done."""
    for each in verb.rights:
        if each.dep_ in ("dobj", "acomp", "oprd") or (
            each.dep_ == "advmod" and each.lower_ not in ("either", "even", "again", "much", "anymore", "longer", "so")
        ):
            yield each
        elif each.dep_ == "prep" and each.lower_ not in ("since", "as", "for"):
            yield from (noun for noun in each.rights if noun.dep_ in ("pobj", "pcomp"))


def _kind_named(subject: Token, nouns: Nouns) -> str:
    """The kind that "no dragon", "dragons" and "a dragon" speak of, and "person" for "nobody"."""
    marks = {each.lower_ for each in subject.lefts}
    if subject.lower_ == "nobody" or (subject.lower_ == "one" and "no" in marks):
        return "person"
    generic = marks == {"no"} or marks == {"a"} or (not marks and subject.tag_ in ("NNS", "NNPS"))
    return (
        subject.lemma_.lower()
        if generic and subject.pos_ in ("NOUN", "PROPN") and child(subject, "prep", "relcl") is None
        else ""
    )
