"""Mends parses in which spaCy has taken a word for the wrong part of speech. repairs.py says when each is tried."""

from itertools import takewhile
from typing import Any

from storyproof.reading.nouns import Nouns
from storyproof.reading.tokens import Token, has_child
from storyproof.reading.words import words


def attach(token: Token, head: Token, dep: str) -> None:
    """A head that depended on the token takes its place first, so that the parse stays a tree."""
    if token.is_ancestor(head):
        head.head, head.dep_ = head if token.head == token else token.head, token.dep_
    token.head, token.dep_ = head, dep


def opening_taken_for_the_main_verb(sentence: Any) -> None:
    """In "following this he left" and "given that she paid", the participle is a preposition."""
    if len(sentence) > 3 and (first := sentence[0]).dep_ == "ROOT" and first.tag_ in ("VBG", "IN"):
        finite = next((child for child in first.rights if child.tag_ in ("VBD", "VBZ", "VBP")), None)
        if finite is not None and sentence[1].lower_ in ("that", "this"):
            attach(finite, finite, "ROOT")
            attach(first, finite, "prep")
            attach(sentence[1], first, "pobj")
            first.pos_, sentence[1].pos_ = "ADP", "PRON"


def verb_taken_for_a_plural(sentence: Any, nouns: Nouns) -> None:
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
            attach(word, word, "ROOT")
            for token in sentence[: word.i]:
                if token.head == word or token.dep_ == "ROOT":
                    attach(token, *((subject, token.dep_) if token.i < subject.i else (token.nbor(-1), "pobj")))
            attach(subject, word, "nsubj")
            attach(following, word, "prep")
            attach(sentence[-1], word, "punct")
            return


def participle_taken_for_an_adjective(word: Token, nouns: Nouns) -> None:
    """ "had not overslept" """
    have = word.head
    if word.dep_ != "acomp" or have.lemma_ != "have" or have.i < word.i - 2 or word.lower_ == "had":
        return
    if (verb := nouns.wordnet.morphy(word.lower_, "v")) and verb != word.lower_:
        word.pos_, word.tag_, word.lemma_ = "VERB", "VBN", verb
        attach(word, word if have.head == have else have.head, have.dep_)
        for child in [child for child in have.children if child != word]:
            child.head = word
        attach(have, word, "aux")


def open_taken_for_a_verb(verb: Token) -> None:
    """ "pushed open the door" """
    for word in [child for child in verb.rights if child.i == verb.i + 1 and child.lower_ == "open"]:
        if any(child.dep_ == "dobj" for child in word.rights):
            for child in list(word.rights):
                child.head = verb
            word.pos_, word.dep_ = "ADP", "prt"


def death_taken_for_an_auxiliary(verb: Token) -> None:
    """ "died holding a rose" """
    participle = verb.head
    if verb.dep_ == "aux" and verb.lower_ in ("died", "dies") and participle.dep_ == "ROOT":
        for child in list(participle.lefts):
            child.head = verb
        verb.pos_, verb.dep_, verb.lemma_ = "VERB", "ROOT", "die"
        attach(participle, verb, "advcl")


def noun_taken_for_a_verb(word: Token, nouns: Nouns) -> None:
    """ "put the shirt and towel in the bag": a present tense among past ones, straight after a noun and "and"."""
    if word.dep_ != "conj" or word.tag_ not in ("VB", "VBP", "VBZ") or word.head.tag_ != "VBD" or word.i < 2:
        return
    before = word.nbor(-2)
    alone = not has_child(word, "dobj", "nsubj", "aux")
    if alone and before.pos_ == "NOUN" and word.nbor(-1).lower_ == "and" and "thing" in nouns.kinds(word.lemma_):
        for child in list(word.rights):
            child.head = word.head
        word.pos_, word.tag_ = "NOUN", "NNS" if word.tag_ == "VBZ" else "NN"
        attach(word, before, "conj")


def verb_at_the_end_of_a_noun_phrase(word: Token, nouns: Nouns) -> None:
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
        attach(noun, *((governor, word.dep_) if homeward else (word, "nsubj")))
        for other in lefts[:-1]:
            other.head = noun
        if action:
            word.pos_, word.tag_, word.lemma_ = "VERB", "VB", action
        attach(word, verb, "advmod" if homeward else "ccomp")


def verb_taken_for_a_conjunct(word: Token, nouns: Nouns) -> None:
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
        attach(word, verb, "conj")


def past_taken_for_an_adjective(word: Token, nouns: Nouns) -> None:
    """ "put a bun in the tin and left" has a second verb."""
    if word.dep_ != "conj" or word.tag_ != "JJ" or word.head.pos_ != "NOUN" or word.nbor(-1).lower_ != "and":
        return
    verb = next((above for above in word.ancestors if above.pos_ == "VERB"), None)
    lemma = nouns.wordnet.morphy(word.lower_, "v")
    if verb is not None and verb.tag_ == "VBD" and lemma and lemma != word.lower_ and word.lower_[-1] in "dt":
        word.pos_, word.tag_, word.lemma_ = "VERB", "VBD", lemma
        attach(word.nbor(-1), verb, "cc")
        attach(word, verb, "conj")


def infinitive_taken_for_a_noun(word: Token, nouns: Nouns) -> None:
    """ "He loved to hop" and "she helped her study" each have a second verb."""
    if word.i < 2 or word.tag_ not in ("NN", "NNP") or not word.is_lower or not nouns.is_word(word.lower_, "v"):
        return
    verb, between = word.nbor(-2), word.nbor(-1)
    if verb.pos_ != "VERB":
        return
    if between.lower_ == "to" and word.head == between and verb.lemma_ in words("verbs before an infinitive"):
        attach(word, verb, "xcomp")
        attach(between, word, "aux")
        between.pos_, between.tag_ = "PART", "TO"
    elif between.lower_ == "her" and word.head == verb and verb.lemma_ in ("help", "let") and _is_an_act(word, nouns):
        attach(word, verb, "ccomp")
        between.dep_, between.tag_ = "nsubj", "PRP"
    else:
        return
    word.pos_, word.tag_ = "VERB", "VB"


def infinitive_taken_for_a_place(word: Token, nouns: Nouns) -> None:
    """ "went upstairs to fold towels" and "used the pan to reheat some soup" each have a second verb."""
    doc = word.doc
    if not 1 < word.i < len(doc) - 1 or (to := word.nbor(-1)).lower_ != "to" or to.dep_ != "prep" or not word.is_lower:
        return
    bare = word.tag_ == "VB" or (word.tag_ in ("NN", "JJ") and word.nbor().lower_ == "some")
    main = next((above for above in to.ancestors if above.pos_ == "VERB"), None)
    phrase = list(takewhile(lambda token: token.pos_ in ("DET", "ADJ", "NOUN"), doc[word.i + 1 :]))
    if not (bare and phrase and nouns.is_word(word.lower_, "v")) or main is None or word.dep_ == "pcomp":
        return
    if phrase[-1].pos_ == "NOUN" and "time" not in nouns.kinds(phrase[-1].lemma_):
        word.pos_, word.tag_, word.lemma_, to.pos_, to.tag_ = "VERB", "VB", word.lower_, "PART", "TO"
        attach(word, main, "xcomp" if main.lemma_ in words("verbs before an infinitive") | {"help"} else "advcl")
        attach(to, word, "aux")
        attach(phrase[-1], word, "dobj")
        for modifier in phrase[:-1]:
            attach(modifier, phrase[-1], {"DET": "det", "ADJ": "amod"}.get(modifier.pos_, "compound"))


def _is_an_act(word: Token, nouns: Nouns) -> bool:
    return not nouns.kinds(word.lower_) & {"animate", "organization"}


def hyphenated_adjective_taken_for_the_verb(word: Token) -> None:
    """ "Ida is left-handed" """
    copula = word.doc[word.i - 3] if word.i > 2 and word.dep_ == "ROOT" and word.nbor(-1).text == "-" else None
    if copula is not None and copula.lemma_ == "be" and word.pos_ not in ("VERB", "AUX"):
        others = [child for child in word.children if child != copula and not word.i - 2 <= child.i < word.i]
        attach(copula, copula, "ROOT")
        attach(word, copula, "acomp")
        for child in others:
            child.head = copula
