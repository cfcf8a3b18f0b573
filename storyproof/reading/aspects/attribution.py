"""Every way of saying that something has a property: "her grey eyes", "the grey-eyed girl", "her eyes were grey"."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from storyproof.reading.aspects.statement import Mode, affirmed, is_animate, mode_of, subject_of, verb_of
from storyproof.reading.aspects.table import by_word, listed
from storyproof.reading.quotation_marks import is_quoted
from storyproof.reading.tokens import NOMINAL, Token, child

_MODIFYING = ("amod", "compound", "nmod")
_PREDICATE = ("acomp", "attr", "oprd")


class Attribution(NamedTuple):
    """The `word`, with any that are hyphenated to it in `text`, is said of the `bearer`."""

    bearer: Token
    word: Token
    text: str
    mode: Mode


def attributions(parse: Any) -> Iterator[Attribution]:
    for word in parse:
        telling = word.pos_ in ("ADJ", "NOUN") or word.dep_ in (*_MODIFYING, *_PREDICATE) or word.tag_ == "VBN"
        if telling and word.is_alpha:
            group = hyphenated(word)
            if word.head not in group or word.dep_ == "ROOT":
                bearer, mode = _said_of(word)
                if bearer is not None and mode and not _is_hedged(word, group):
                    text = " ".join(each.lower_ for each in group if each.text != "-")
                    bare = (each for each in bearer.rights if each.dep_ == "conj" and not each.n_lefts)
                    for each in (bearer, *(bare if word.head == bearer else ())):  # "brown hair and eyes"
                        yield Attribution(each, word, text, mode)


def hyphenated(word: Token) -> Any:
    """The word, with those that hyphens join to it."""
    parse, start, end = word.doc, word.i, word.i + 1
    while start > 1 and parse[start - 1].text == "-" and not parse[start - 1].whitespace_:
        start -= 2
    while end + 1 < len(parse) and parse[end].text == "-" and not parse[end].whitespace_:
        end += 2
    return parse[start:end]


def principal(noun: Token) -> Token:
    """Who a noun only describes: "Ida" for "woman" in "Ida was a tall woman" and in "Ida, a tall woman,"."""
    if noun.pos_ == "NOUN" and (bearer := _said_of(noun)[0]) is not None and noun.dep_ not in _MODIFYING:
        return principal(bearer) if bearer != noun and noun not in bearer.ancestors else bearer
    return noun.head.head if noun.tag_ in ("WP", "WDT", "WP$") and noun.head.dep_ == "relcl" else noun


def owner_of(noun: Token, worn: bool = False) -> tuple[Token, Mode]:
    """Whose a noun is, and how that is told: "her eyes", "the eyes of the girl", "she had eyes", "a girl with eyes"."""
    if (owner := child(noun, "poss")) is not None:
        relative = next((each for each in owner.ancestors if each.dep_ == "relcl"), None)
        return (relative.head if owner.tag_ == "WP$" and relative is not None else owner), "presumed"
    first = _first_conjunct(noun)
    if first != noun and not noun.n_lefts and child(first, "poss") is not None:
        return owner_of(first)
    above, verb = first.head, verb_of(first)
    if first.dep_ == "dobj" and _phrasal(above) & listed("verbs of having"):
        return subject_of(above), mode_of(above)
    if first.dep_ == "pobj" and (above.lower_ == "with" or (worn and above.lower_ == "in")):
        bearer = _first_conjunct(above.head) if is_animate(above.head) else subject_of(verb)
        bearer = above.head if bearer is not None and not is_animate(bearer) and above.head.pos_ == "NOUN" else bearer
        return bearer, "" if mode_of(verb) == "denied" else mode_of(verb)
    whole = next((each for of in noun.rights if of.lower_ == "of" for each in of.rights if each.dep_ == "pobj"), None)
    definite = any(each.lower_ == "the" for each in noun.lefts)
    return (whole, "presumed") if whole is not None and definite else (None, "")


def _phrasal(verb: Token) -> set[str]:
    return {verb.lemma_, *(f"{verb.lemma_} {each.lower_}" for each in verb.rights if each.dep_ == "prt")}


def _first_conjunct(word: Token) -> Token:
    while word.dep_ == "conj" and word.head.pos_ not in ("VERB", "AUX"):
        word = word.head
    return word


def _said_of(word: Token) -> tuple[Token, Mode]:
    first = _first_conjunct(word)
    dep, head = first.dep_, first.head
    if (bearer := _by_position(first)) is not None:
        return bearer, mode_of(verb_of(bearer)) if first.pos_ == "NOUN" or is_animate(bearer) else _of_noun(bearer)
    if dep in _MODIFYING and head.pos_ == "ADJ":  # "pale blue", "stone deaf" and "blue green" have their head's bearer.
        return _said_of(head) if first.pos_ == "ADJ" else (None, "")
    if dep in _MODIFYING or (dep in ("acl", "appos") and first.pos_ == "ADJ"):
        return (head, _of_noun(head)) if head.pos_ in NOMINAL else (None, "")
    if dep == "appos":
        return head, "presumed" if child(first, "poss") is not None else affirmed(first)
    if dep in _PREDICATE:
        return _predicated(first, head)
    if dep == "ccomp" and first.pos_ in ("ADJ", "NOUN") and head.lemma_ in listed("verbs of change"):
        return child(first, "nsubj"), "made" if mode_of(head) == "asserted" else ""
    if first.tag_ == "VBN" and child(first, "auxpass") is not None and child(first, "agent") is None:  # "was widowed"
        return child(first, "nsubjpass"), mode_of(first)
    verb = verb_of(head)
    if dep == "pobj" and head.lower_ == "as" and head.head == verb:
        leads = head.i < verb.i and "child" not in first.lower_
        return (subject_of(verb), mode_of(verb)) if leads or verb.lemma_ in ("work", "serve") else (None, "")
    apart = dep in ("advcl", "npadvmod", "dep") and head == verb and _is_set_off(first)
    described = first.pos_ == "ADJ" or (first.pos_ == "NOUN" and first.left_edge.lower_ in ("a", "an"))
    return (subject_of(verb), mode_of(verb)) if apart and described else (None, "")


def _by_position(word: Token) -> Token:
    """Who is meant where the parser is often wrong: "eyes as grey as", "left Bo deaf" and "she rose, a tall woman"."""
    if word.i < 2:
        return None
    if word.pos_ == "ADJ" and word.nbor(-1).lower_ in ("as", "so") and word.nbor(-2).lemma_ in by_word("part"):
        return word.nbor(-2)
    if word.lower_ in listed("disabilities") and word.dep_ not in ("amod", "acomp", "attr"):
        return next(filter(is_animate, (word.nbor(-1), word.nbor(-2))), None)
    start = word.left_edge if word.lower_ in listed("people") else word
    if start.lower_ in ("a", "an") and start.i and start.nbor(-1).text == ",":
        named = start.i > 1 and is_animate(start.nbor(-2))
        return None if named or word.dep_ in ("nsubj", "attr") else subject_of(verb_of(word))
    return None


def _is_set_off(word: Token) -> bool:
    edges = (word.left_edge.i - 1, word.right_edge.i + 1)
    return any(0 <= at < len(word.doc) and word.doc[at].text == "," for at in edges)


def _predicated(word: Token, verb: Token) -> tuple[Token, Mode]:
    mode, changed = mode_of(verb), child(verb, "dobj") if word.dep_ == "oprd" else None
    if child(verb, "expl") is not None:
        return None, ""
    if verb.lemma_ in ("be", "remain", "stand") or verb.lower_ == "born":
        past = any(each.lower_ in ("when", "until", "since") and each.dep_ != "prep" for each in verb.lefts)
        negated = any(each.lower_ in ("no", "not") for each in word.lefts)
        return subject_of(verb), "denied" if negated else "" if past else mode
    if verb.lemma_ in listed("verbs of change") and mode in ("asserted", "made"):
        return subject_of(verb) if changed is None else changed, "made"
    return None, ""


def _of_noun(noun: Token) -> Mode:
    """How the words that modify a noun are told."""
    if noun.pos_ == "NOUN" and noun.dep_ not in _MODIFYING and (said := _said_of(noun))[0] is not None:
        return said[1]
    if noun.pos_ != "NOUN" or any(each.dep_ == "poss" or each.lower_ in ("the", "those") for each in noun.lefts):
        return "presumed"
    mode = mode_of(verb_of(noun))
    return "" if mode == "denied" or (mode == "asserted" and is_quoted(noun)) else mode


def _is_hedged(word: Token, group: Any) -> bool:
    """ "half blind", "blind to her faults" and "red with anger" give no trait."""
    near = {each.lower_ for each in (*word.lefts, *group)}
    figure = word.pos_ == "ADJ" and any(each.lower_ in ("to", "with", "of", "on", "about") for each in word.rights)
    return bool(figure or near & listed("hedges") - {word.lower_})
