"""Mends kinds of parse that spaCy often gets wrong in short, plain sentences."""

from itertools import pairwise, takewhile
from typing import Any

from storyproof.reading.nouns import Nouns
from storyproof.reading.status import is_quoted, is_quoting
from storyproof.reading.words import words

Token = Any


def repair(sentence: Any, nouns: Nouns) -> None:
    _opening_taken_for_the_main_verb(sentence)
    _verb_taken_for_a_plural(sentence, nouns)
    _list_of_names(sentence)
    _relative_positions(sentence)
    for token in sentence:
        if token.pos_ in ("VERB", "AUX"):
            _subject_taken_for_a_modifier(token)
            _idiom_with_of(token)
            _quotation_taken_for_the_speaker(token)
            _open_taken_for_a_verb(token)
            _death_taken_for_an_auxiliary(token)
        _participle_taken_for_an_adjective(token, nouns)
        if token.dep_ == "nmod" and token.lower_ in words("possessives"):  # "gave her only pen to Bo"
            token.dep_ = "poss"
        elif token.pos_ == "PROPN":
            _name_as_argument(token)
            _name_as_dative(token)
        elif token.pos_ == "VERB":
            _noun_taken_for_a_verb(token, nouns)
        elif token.pos_ == "NOUN":
            _verb_at_the_end_of_a_noun_phrase(token, nouns)
            _object_joined_to_the_verb(token)
            _list_taken_for_apposition(token)
            _verb_taken_for_a_conjunct(token, nouns)


def _attach(token: Token, head: Token, dep: str) -> None:
    token.head, token.dep_ = head, dep


def _opening_taken_for_the_main_verb(sentence: Any) -> None:
    """In "following this he left" and "given that she paid", the participle is a preposition."""
    if len(sentence) > 3 and (first := sentence[0]).dep_ == "ROOT" and first.tag_ in ("VBG", "IN"):
        finite = next((child for child in first.rights if child.tag_ in ("VBD", "VBZ", "VBP")), None)
        if finite is not None and sentence[1].lower_ in ("that", "this"):
            _attach(finite, finite, "ROOT")
            _attach(first, finite, "prep")
            _attach(sentence[1], first, "pobj")
            first.pos_, sentence[1].pos_ = "ADP", "PRON"


def _verb_taken_for_a_plural(sentence: Any, nouns: Nouns) -> None:
    """ "The box fits in the chest." has a verb, and is not about fits."""
    if any(token.pos_ in ("VERB", "AUX") for token in sentence) or sentence[-1:].text != ".":
        return
    for noun, word, following in zip(sentence, sentence[1:], sentence[2:], strict=False):
        verb = nouns.wordnet.morphy(word.lower_, "v") if word.tag_ == "NNS" and following.pos_ == "ADP" else None
        if verb and noun.pos_ in ("NOUN", "PROPN") and sentence[0].pos_ == "DET" and not noun.is_title:
            subject = next(
                token
                for token in sentence[: word.i]
                if token.pos_ in ("NOUN", "PROPN") and (token == noun or token.nbor().pos_ == "ADP")
            )
            word.pos_, word.tag_, word.lemma_ = "VERB", "VBZ", verb
            _attach(word, word, "ROOT")
            for token in sentence[: word.i]:
                if token.head == word or token.dep_ == "ROOT":
                    _attach(token, *((subject, token.dep_) if token.i < subject.i else (token.nbor(-1), "pobj")))
            _attach(subject, word, "nsubj")
            _attach(following, word, "prep")
            _attach(sentence[-1], word, "punct")
            return


def _subject_taken_for_a_modifier(verb: Token) -> None:
    """ "The tin fits" """
    lefts = list(verb.lefts)
    if (
        verb.tag_ in ("VBZ", "VBD")
        and lefts
        and lefts[-1].dep_ in ("compound", "amod", "nmod")
        and lefts[-1].pos_ != "ADV"
    ):
        if not any(child.dep_.startswith("nsubj") for child in verb.children):
            noun = lefts[-1]
            noun.pos_, noun.dep_ = "PROPN" if noun.pos_ == "PROPN" else "NOUN", "nsubj"
            for child in [child for child in lefts[:-1] if child.dep_ in ("det", "amod", "compound", "poss")]:
                child.head = noun


def _participle_taken_for_an_adjective(word: Token, nouns: Nouns) -> None:
    """ "had not overslept" """
    have = word.head
    if word.dep_ == "acomp" and have.lemma_ == "have" and have.i >= word.i - 2 and word.lower_ != "had":
        if (verb := nouns.wordnet.morphy(word.lower_, "v")) and verb != word.lower_:
            word.pos_, word.tag_, word.lemma_ = "VERB", "VBN", verb
            _attach(word, word if have.head == have else have.head, have.dep_)
            for child in [child for child in have.children if child != word]:
                child.head = word
            _attach(have, word, "aux")


def _list_of_names(sentence: Any) -> None:
    """In "Ida, Bo, Cy and Di left" some of the names are taken for appositions, or for those who are spoken to."""
    run = list(takewhile(lambda token: token.is_title or token.text in (",", "and"), sentence))
    names, joints = [token for token in run if token.is_title], [token.text for token in run if not token.is_title]
    if len(names) > 2 and len(joints) >= len(names) - 1 and run[-2].text == "and" and len(run) < len(sentence):
        verb = next(
            (token for token in sentence[len(run) :] if token.dep_ == "ROOT" and token.pos_ in ("VERB", "AUX")), None
        )
        if verb is not None and all(name.pos_ in ("PROPN", "NOUN") for name in names):
            _attach(names[0], verb, "nsubjpass" if any(child.dep_ == "auxpass" for child in verb.children) else "nsubj")
            for before, name in pairwise(names):
                _attach(name, before, "conj")
            _attach(run[-2], names[-2], "cc")


def _relative_positions(sentence: Any) -> None:
    """ "north of" and "to the left of" are each one preposition of the verb, whatever the parser took them for."""
    for word, of in pairwise(sentence):
        nouns = [child for child in of.rights if child.dep_ == "pobj"]
        verb = next((above for above in word.ancestors if above.pos_ in ("VERB", "AUX")), None)
        if word.lower_ in words("words of a relative position") and of.lower_ == "of" and nouns and verb is not None:
            opening = takewhile(lambda before: before.lower_ in ("the", "to", "on", "in"), reversed(sentence[: word.i]))
            for token in (*opening, word):
                token.pos_ = "ADP"
                _attach(token, of, "dep")
            _attach(of, verb, "prep")


def _idiom_with_of(verb: Token) -> None:
    """ "let go of the rope" and "took hold of it" are one verb each, whose object follows the "of"."""
    second, of = [*verb.doc[verb.i + 1 : verb.i + 3], verb, verb][:2]
    if f"{verb.lemma_} {second.lower_}" in words("verbs that go on with of") and of.lower_ == "of":
        if verb.head == second:  # "got rid" passes for a passive.
            _attach(verb, verb if second.head == second else second.head, second.dep_)
        for child in [*second.children, *of.rights]:
            _attach(child, verb, {"pobj": "dobj", "nsubjpass": "nsubj"}.get(child.dep_, child.dep_))
        verb.pos_, second.pos_ = "VERB", "ADV"
        _attach(second, verb, "advmod")
        _attach(of, verb, "dep")


def _quotation_taken_for_the_speaker(verb: Token) -> None:
    """In '"That dog!" said Ida', it is Ida who speaks."""
    quoted = [child for child in verb.lefts if child.dep_ == "nsubj" and is_quoted(child)]
    if quoted and is_quoting(verb):
        for child in quoted:
            child.dep_ = "dep"
        if not any(child.dep_ == "nsubj" for child in verb.children):
            for speaker in [child for child in verb.rights if child.dep_ in ("dobj", "npadvmod")][:1]:
                speaker.dep_ = "nsubj"


def _open_taken_for_a_verb(verb: Token) -> None:
    """ "pushed open the door" """
    for word in [child for child in verb.rights if child.i == verb.i + 1 and child.lower_ == "open"]:
        if any(child.dep_ == "dobj" for child in word.rights):
            for child in list(word.rights):
                child.head = verb
            word.pos_, word.dep_ = "ADP", "prt"


def _death_taken_for_an_auxiliary(verb: Token) -> None:
    """ "died holding a rose" """
    participle = verb.head
    if verb.dep_ == "aux" and verb.lower_ in ("died", "dies") and participle.dep_ == "ROOT":
        for child in list(participle.lefts):
            child.head = verb
        verb.pos_, verb.dep_, verb.lemma_ = "VERB", "ROOT", "die"
        _attach(participle, verb, "advcl")


def _list_taken_for_apposition(noun: Token) -> None:
    """ "took a pear, a knife and a plate" """
    if noun.dep_ == "appos" and noun.head.pos_ == "NOUN" and any(child.dep_ == "conj" for child in noun.rights):
        noun.dep_ = "conj"


def _name_as_argument(name: Token) -> None:
    """Some names are taken for adverbs."""
    verb = name.head
    loose = (
        name.dep_ in ("npadvmod", "advmod", "nmod", "dep", "intj") and name.i < verb.i and verb.pos_ in ("VERB", "AUX")
    )
    if loose and not name.nbor().is_punct and not any(child.dep_.startswith("nsubj") for child in verb.children):
        name.dep_ = "nsubjpass" if any(child.dep_ == "auxpass" for child in verb.children) else "nsubj"
    elif name.dep_ == "npadvmod" and name.i == verb.i + 1 and not any(child.dep_ == "dobj" for child in verb.children):
        name.dep_ = "dobj" if name.lower_ not in words("days") else name.dep_


def _name_as_dative(name: Token) -> None:
    """ "served Bo hot milk" """
    thing = name.head
    glued = name.dep_ in ("nmod", "compound") and thing.dep_ == "dobj" and thing.is_lower and thing.head.i == name.i - 1
    if glued and thing.head.lemma_ in words("verbs with two objects"):
        _attach(name, thing.head, "dative")


def _noun_taken_for_a_verb(word: Token, nouns: Nouns) -> None:
    """ "put the shirt and towel in the bag": a present tense among past ones, straight after a noun and "and"."""
    if word.dep_ != "conj" or word.tag_ not in ("VB", "VBP", "VBZ") or word.head.tag_ != "VBD" or word.i < 2:
        return
    before = word.nbor(-2)
    alone = not any(child.dep_ in ("dobj", "nsubj", "aux") for child in word.children)
    if alone and before.pos_ == "NOUN" and word.nbor(-1).lower_ == "and" and "thing" in nouns.kinds(word.lemma_):
        for child in list(word.rights):
            child.head = word.head
        word.pos_, word.tag_ = "NOUN", "NNS" if word.tag_ == "VBZ" else "NN"
        _attach(word, before, "conj")


def _verb_at_the_end_of_a_noun_phrase(word: Token, nouns: Nouns) -> None:
    """ "heard the phone ring" is about a phone, and "rode her bike home" about a bike."""
    lefts = list(word.lefts)
    if word.dep_ not in ("dobj", "pobj") or not lefts or lefts[-1].dep_ not in ("compound", "amod"):
        return
    noun, governor = lefts[-1], word.head
    verb = governor if word.dep_ == "dobj" else governor.head
    action = nouns.wordnet.morphy(word.lower_, "v") if verb.lemma_ in ("hear", "listen") else None
    homeward = word.lower_ == "home" and word.dep_ == "dobj" and verb.lemma_ in words("verbs of conveying")
    if (action or homeward) and "thing" in nouns.kinds(noun.lower_):
        noun.pos_, noun.tag_ = "NOUN", "NN"
        _attach(noun, *((governor, word.dep_) if homeward else (word, "nsubj")))
        for other in lefts[:-1]:
            other.head = noun
        if action:
            word.pos_, word.tag_, word.lemma_ = "VERB", "VB", action
        _attach(word, verb, "advmod" if homeward else "ccomp")


def _verb_taken_for_a_conjunct(word: Token, nouns: Nouns) -> None:
    """ "puts it in the basket and leaves" has a second verb in the present, and no foliage."""
    verb = next((above for above in word.ancestors if above.pos_ == "VERB"), None)
    bare = word.dep_ == "conj" and word.tag_ == "NNS" and word.nbor(-1).lower_ in ("and", "then")
    if not bare or verb is None or verb.tag_ != "VBZ" or word.head.tag_ == "NNS":
        return
    forms = [form for form in nouns.wordnet._morphy(word.lower_, "v") if word.lower_ in (f"{form}s", f"{form}es")]
    senses = nouns.wordnet.synsets(forms[0], "v")[:1] if forms else []
    if senses and senses[0].lexname() in ("verb.motion", "verb.body"):
        for joint in [child for child in word.head.rights if child.dep_ == "cc"]:
            joint.head = verb
        word.pos_, word.tag_, word.lemma_ = "VERB", "VBZ", forms[0]
        _attach(word, verb, "conj")


def _object_joined_to_the_verb(noun: Token) -> None:
    """ "put her skirt and coat on" """
    if noun.dep_ == "conj" and noun.head.pos_ == "VERB":
        objects = [child for child in noun.head.rights if child.dep_ == "dobj" and child.i < noun.i]
        if objects and not any(child.dep_.startswith("nsubj") for child in noun.children):
            for child in [child for child in noun.rights if child.lower_ in words("particles")]:
                child.head = noun.head
            _attach(noun, objects[-1], "conj")
