"""spaCy's parse of a sentence, gathered into a clause for each verb."""

from collections.abc import Iterator
from typing import Any

from storyproof.reading.mentions import MentionReader, conjuncts
from storyproof.reading.repairs import repair
from storyproof.reading.status import (
    is_attendant,
    is_earlier,
    is_errand,
    is_fronted_passive,
    is_ongoing,
    is_perfect,
    is_presupposed,
    is_quoting,
    status_of,
    view_of,
)
from storyproof.reading.tokens import NOMINAL, Token, has_child, is_clause_head
from storyproof.reading.words import words
from verbnet.clause import Argument, Clause, Mention, Slot

_SUBJECTS = ("nsubj", "nsubjpass", "expl")
_CONTROLLED = ("xcomp", "advcl", "conj", "pcomp", "dep", "ccomp")


def is_adverbial(noun: Token) -> bool:
    """ "In fact" names no place."""
    return noun.doc[noun.head.i : noun.i + 1].text.lower() in words("adverbs with a preposition")


_PLACELESS = ("with", "without", "for", "as", "like", "after", "before", "during", "despite")


class Grammar:
    def __init__(self, mentions: MentionReader) -> None:
        self.mentions = mentions

    def clauses(self, sentence: Any) -> list[Clause]:
        """In the order in which their events happen, as far as the conjunctions tell."""
        repair(sentence, self.mentions.nouns)
        verbs = [token for token in sentence if is_clause_head(token)]
        verbs += [token for token in sentence if self._is_stated_result(token)]
        return [self.clause(verb) for verb in sorted(verbs, key=_moment)]

    def _is_stated_result(self, word: Token) -> bool:
        """In "the lamp was unplugged" the parser may see an adjective. It is still what unplugging leaves."""
        stated = word.dep_ == "acomp" and word.head.lemma_ in ("be", "get") and word.lower_.endswith("ed")
        senses = self.mentions.nouns.wordnet.synsets(word.lower_, "v") if stated else []
        return bool(senses) and senses[0].lexname() == "verb.contact"

    def clause(self, verb: Token) -> Clause:
        passive = _is_passive(verb)
        particle = _particle(verb)
        arguments = [*self._subject(verb, passive), *self._complements(verb, particle)]
        arguments = self._with_shared_object(verb, self._with_gap(verb, arguments))
        if verb.lemma_ == "go" and [token.lower_ for token in verb.doc[verb.i + 1 : verb.i + 3]] == ["to", "sleep"]:
            arguments = [*arguments[:1], Argument("attribute", (), "asleep", (verb.i + 1, verb.i + 2))]
        order = {"subject": 0, "dative": 1, "object": 2}
        return Clause(
            self._lemma(verb),
            verb.i,
            tuple(sorted(arguments, key=lambda argument: (order.get(argument.slot, 3), argument.span))),
            particle.lower_ if particle is not None else "",
            status_of(verb),
            passive,
            tuple(child.lower_ for child in verb.children if child.dep_ in ("advmod", "prt") and child != particle)
            + tuple(word.lower_ for word in (() if particle is None else particle.lefts)),
            is_ongoing(verb),
            is_errand(verb),
            is_earlier(verb),
            is_earlier(verb) or is_perfect(verb) or is_presupposed(verb),
            verb.dep_ == "ROOT",
            is_attendant(verb),
            is_quoting(verb),
            view_of(verb),
            max(verb.i, _moment(verb)[0]),
        )

    def _lemma(self, verb: Token) -> str:
        lemma: str = verb.lemma_.lower()
        nouns = self.mentions.nouns
        if verb.i and verb.nbor(-1).tag_ == "TO" and nouns.is_word(verb.lower_, "v"):  # "to saw" is not "to see".
            return str(verb.lower_)
        if nouns.is_word(lemma, "v") and not (lemma == verb.lower_ and verb.tag_ in ("VBD", "VBN")):
            return lemma
        forms: list[str] = nouns.wordnet._morphy(
            verb.lower_, "v"
        )  # All readings: "slew" is a verb, and the past of another.
        return next(
            (form for form in forms if form != verb.lower_),
            forms[0] if forms else verb.lower_.removesuffix("s" if verb.tag_ == "VBZ" else "ed"),
        )

    def _phrase(self, slot: Slot, head: Token, marker: str = "", start: Token = None) -> Argument:
        mentions = tuple(map(self.mentions.read, conjuncts(head)))
        return Argument(slot, mentions, marker, ((head.left_edge if start is None else start).i, head.right_edge.i))

    def _subject(self, verb: Token, passive: bool) -> Iterator[Argument]:
        subject = _subject_of(verb)
        if subject is not None and subject.dep_ != "expl":
            yield self._phrase("object" if passive else "subject", subject)

    def _complements(self, verb: Token, particle: Token) -> Iterator[Argument]:
        objects = [child for child in verb.children if child.dep_ == "dobj"]
        for child in verb.children:
            dep, span = child.dep_, (child.left_edge.i, child.right_edge.i)
            if child.lower_ in words("states that look like adverbs") and _is_hedged(child):
                continue
            if child == particle:
                yield from self._after_particle(child, bool(objects))
            elif dep == "dobj":
                yield self._phrase("object" if child == objects[-1] else "dative", child)
                yield from self._stranded(verb, child)
            elif dep == "dative" and child.pos_ != "ADP":
                yield self._phrase("dative", child)
            elif dep in ("prep", "dative", "agent", "prt") or (dep == "advmod" and child.lower_ in words("particles")):
                yield from self._obliques(child)
            elif dep in ("advmod", "advcl") and child.lower_ in words("states that look like adverbs"):
                yield Argument("attribute", (), child.lower_, span)
            elif dep == "advmod" and child.lower_ == "all":  # "all over the room"
                yield from (found for prep in child.rights if prep.dep_ == "prep" for found in self._obliques(prep))
            elif dep in ("attr", "acomp", "oprd"):
                for part in conjuncts(child):
                    nominal = part.pos_ in NOMINAL
                    yield self._phrase("attribute", part) if nominal else Argument("attribute", (), part.lower_, span)
                    yield from (found for prep in part.rights if prep.dep_ == "prep" for found in self._obliques(prep))
            elif dep in ("advmod", "npadvmod") and child.lower_ in words("places without a preposition"):
                place = Mention(child.text, child.lower_, child.i, word=child.lower_, determiner="known")
                yield Argument("oblique", (place,), "to", span)
            elif dep in ("xcomp", "ccomp"):
                yield from self._clausal(child, span)

    def _clausal(self, inner: Token, span: tuple[int, int]) -> Iterator[Argument]:
        subject = next((child for child in inner.children if child.dep_ == "nsubj"), None)
        if inner.pos_ == "ADJ" and subject is not None:  # "left the door open"
            yield self._phrase("object", subject)
            yield Argument("attribute", (), inner.lower_, (inner.i, inner.i))
        else:
            yield Argument("clause", (), _form(inner), span)

    def _after_particle(self, particle: Token, has_object: bool) -> Iterator[Argument]:
        """The parser often reads "turned on the lamp" as if the lamp were a place."""
        for child in particle.children:
            if child.dep_ == "pobj" and not has_object:
                yield self._phrase("object", child)
            elif child.dep_ in ("pobj", "prep"):
                yield from self._obliques(particle)
                return

    def _obliques(self, preposition: Token, before: str = "") -> Iterator[Argument]:
        marker = preposition.lower_
        if preposition.i and preposition.nbor(-1).lower_ in words("adverbs of the unreal"):  # "almost to death"
            return
        before = before or preposition.doc[preposition.i - 1].lower_
        if marker == "of" and before in words("words of a relative position") | {"out", "off", "inside"}:
            marker = f"{before} of"
        for child in preposition.children:
            if child.dep_ == "pobj" and not is_adverbial(child):
                agent = preposition.dep_ == "agent"
                yield self._phrase("subject" if agent else "oblique", child, "" if agent else marker, preposition)
                sought = marker == "for" and preposition.head.lemma_ in ("look", "search", "hunt")
                further = ("to",) if marker == "from" else ("in", "under", "behind") if sought else ()
                yield from self._stranded(preposition.head, child, ("with", "for", *further))
            elif child.dep_ in ("prep", "conj") and child.pos_ == "ADP":
                yield from self._obliques(child, marker)
            elif child.dep_ == "pcomp" and child.pos_ == "VERB":
                yield Argument("clause", (), _form(child), (preposition.i, child.right_edge.i))

    def _stranded(self, verb: Token, noun: Token, only: tuple[str, ...] = ()) -> Iterator[Argument]:
        """In "put the milk in the fridge" the parser may hang the place on the milk."""
        placeless = _PLACELESS if verb.lemma_ in words("verbs that need a place") else ("with",)
        if any(child.dep_ == "prep" and child.lower_ not in placeless for child in verb.rights) and not only:
            only = ("with",)
        for part in conjuncts(noun):
            for child in part.rights:
                if child.dep_ == "prep" and child.lower_ in (only or words("prepositions of the verb")):
                    yield from self._obliques(child)

    def _with_gap(self, verb: Token, arguments: list[Argument]) -> list[Argument]:
        """ "the cake that she baked" has the cake as the object of "baked"."""
        if verb.dep_ != "relcl" or any(argument.slot in ("object", "clause") for argument in arguments):
            return arguments
        own = _subject_of(verb)
        gapped = own is not None and own.head == verb and own.tag_ not in ("WDT", "WP")
        placed = any(child.tag_ == "WRB" for child in verb.children) or verb.head.lower_ in ("time", "day", "way")
        return [*arguments, self._phrase("object", verb.head)] if gapped and not placed else arguments

    def _with_shared_object(self, verb: Token, arguments: list[Argument]) -> list[Argument]:
        """ "peeled and cut the banana" peels the banana too."""
        partner = next((child for child in verb.rights if child.dep_ == "conj" and child.i <= verb.i + 2), None)
        if partner is None or any(argument.slot != "subject" for argument in arguments):
            return arguments
        objects = [child for child in partner.children if child.dep_ == "dobj"]
        if not objects or verb.lemma_ in words("verbs without an object"):
            return arguments
        if "body_part" in self.mentions.nouns.kinds(objects[0].lemma_):  # "swallowed and raised his eyes"
            return arguments
        return [*arguments, self._phrase("object", objects[0])]


def _is_hedged(state: Token) -> bool:
    """ "almost asleep", "half dead" """
    before = state.nbor(-1) if state.i else state
    before = before.nbor(-1) if before.text == "-" and before.i else before
    return before.lower_ in words("adverbs of the unreal") | words("adverbs of a part")


def _is_passive(verb: Token) -> bool:
    deps = {child.dep_ for child in verb.children}
    if verb.dep_ == "acomp" or is_fronted_passive(verb):
        return True
    if verb.tag_ != "VBN" or ("nsubj" in deps and "auxpass" not in deps):
        return False
    if deps & {"auxpass", "nsubjpass", "agent"} or verb.dep_ == "acl":
        return True
    return verb.dep_ == "conj" and "dobj" not in deps and _is_passive(verb.head)


def _subject_of(verb: Token) -> Token:
    """Its own, or the one that it shares with the verb or noun that it depends on."""
    while True:
        own = next((child for child in verb.children if child.dep_ in _SUBJECTS), None)
        if own is not None:
            return own
        if verb.dep_ == "acl" and verb.head.lower_ == "order" and verb.head.head.lower_ == "in":
            verb = verb.head.head
        elif verb.dep_ in ("acl", "relcl"):
            infinitive = any(child.tag_ == "TO" for child in verb.children)
            return None if infinitive else verb.head
        if verb.dep_ not in (*_CONTROLLED, "prep", "acomp") or verb.head == verb:
            return None
        hindered = verb.dep_ == "prep" and verb.lower_ == "from"  # "stopped Bo from going"
        if hindered or (verb.dep_ == "xcomp" and verb.head.lemma_ not in words("verbs whose subject acts")):
            told = next((child for child in verb.head.children if child.dep_ == "dobj"), None)
            if told is not None:
                return told
        verb = verb.head


def _particle(verb: Token) -> Token:
    near = [*verb.rights, *(inner for child in verb.rights if child.lower_ == "back" for inner in child.rights)]
    candidates = [child for child in near if child.lower_ in words("particles") and child.dep_ != "conj"]
    candidates = [child for child in candidates if child.nbor(-1).tag_ != "TO"]  # "used it to open the tin"
    has_object = has_child(verb, "dobj")
    for child in candidates:
        nouns = has_child(child, "pobj")
        leads = child.i + 1 < len(verb.doc) and verb.doc[child.i + 1].lower_ == "of"
        separable = f"{verb.lemma_} {child.lower_}" in words("separable verbs") and not has_object
        if child.lower_ == "back" and len(candidates) > 1:
            continue
        if not leads and (child.dep_ == "prt" or not nouns or separable):
            return child
    return None


def _form(inner: Token) -> str:
    edge = inner.left_edge
    if edge.is_quote or (edge.i and inner.doc[edge.i - 1].is_quote):
        return "quote"
    if edge.tag_.startswith("W") or edge.lower_ in ("if", "whether"):
        return "wh"
    if any(child.tag_ == "TO" for child in inner.children):
        return "to"
    finite = any(part.tag_ in ("VBD", "VBZ", "VBP", "MD") for part in (inner, *inner.lefts))
    return "that" if finite else "ing" if inner.tag_ == "VBG" else "bare"


def _moment(verb: Token) -> tuple[float, int]:
    marks = {child.lower_ for child in verb.children if child.dep_ in ("mark", "advmod")}
    main = verb.head
    if verb.dep_ == "pcomp":
        marks, main = {main.lower_}, main.head
    if verb.dep_ in ("advcl", "pcomp") and marks & {"after", "because", "since", "once", "when", "while"}:
        return min(verb.i, main.i - 0.5), verb.i
    if verb.dep_ in ("advcl", "pcomp") and "before" in marks:
        return max(verb.i, main.right_edge.i + 0.5), verb.i
    return main.right_edge.i + 0.5 if is_fronted_passive(verb) else verb.i, verb.i
