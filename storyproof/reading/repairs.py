"""Mends kinds of parse that spaCy often gets wrong in short, plain sentences: here, words on the wrong head."""

from itertools import pairwise, takewhile
from typing import Any

from storyproof.reading import retagging
from storyproof.reading.nouns import Nouns
from storyproof.reading.quotation_marks import DASHES, is_quoted, speech_ranges
from storyproof.reading.retagging import attach
from storyproof.reading.tokens import Token, has_child, has_subject
from storyproof.reading.words import words


def repair(sentence: Any, nouns: Nouns) -> None:
    retagging.opening_taken_for_the_main_verb(sentence)
    retagging.verb_taken_for_a_plural(sentence, nouns)
    _speech_tags(sentence, nouns)
    _list_of_names(sentence)
    _name_before_its_noun(sentence, nouns)
    _relative_positions(sentence)
    for token in sentence:
        retagging.infinitive_taken_for_a_place(token, nouns)
        _getting_done(token)
        _distance_of_an_opening(token)
        retagging.past_taken_for_an_adjective(token, nouns)
    for token in sentence:
        _determiner_of_a_compound(token)
        if token.pos_ in ("VERB", "AUX"):
            _infinitive_on_the_wrong_head(token)
            _object_taken_for_a_dative(token)
            _subject_taken_for_a_modifier(token)
            _subject_taken_for_a_conjunct(token)
            _idiom_with_of(token)
            _subject_after_its_verb(token)
            retagging.open_taken_for_a_verb(token)
            retagging.death_taken_for_an_auxiliary(token)
            _past_joined_to_an_infinitive(token)
            _cleft(token)
            _name_that_is_given(token)
        retagging.hyphenated_adjective_taken_for_the_verb(token)
        retagging.participle_taken_for_an_adjective(token, nouns)
        retagging.infinitive_taken_for_a_noun(token, nouns)
        if token.dep_ == "nmod" and token.lower_ in words("possessives"):  # "gave her only pen to Bo"
            token.dep_ = "poss"
        elif token.pos_ == "PROPN":
            _name_as_argument(token)
            _name_as_dative(token)
        elif token.pos_ == "VERB":
            retagging.noun_taken_for_a_verb(token, nouns)
        elif token.pos_ == "NOUN":
            _names_after_a_plural(token)
            retagging.verb_at_the_end_of_a_noun_phrase(token, nouns)
            _object_joined_to_the_verb(token)
            _list_taken_for_apposition(token)
            retagging.verb_taken_for_a_conjunct(token, nouns)


def _subject_taken_for_a_modifier(verb: Token) -> None:
    """ "The tin fits" """
    lefts = list(verb.lefts)
    if verb.tag_ not in ("VBZ", "VBD") or not lefts or has_subject(verb):
        return
    if (noun := lefts[-1]).dep_ in ("compound", "amod", "nmod") and noun.pos_ != "ADV":
        noun.pos_, noun.dep_ = "PROPN" if noun.pos_ == "PROPN" else "NOUN", "nsubj"
        for child in [child for child in lefts[:-1] if child.dep_ in ("det", "amod", "compound", "poss")]:
            child.head = noun


def _subject_taken_for_a_conjunct(verb: Token) -> None:
    """In "Bo had four pens and Ida had ten" the name is joined to the pens."""
    if verb.dep_ != "conj" or verb.tag_ not in ("VBZ", "VBD") or verb.i < 2 or has_subject(verb):
        return
    joint, name = verb.nbor(-2), verb.nbor(-1)
    if joint.dep_ == "cc" and name.pos_ == "PROPN" and name.dep_ == "conj" and name.head.dep_ in ("dobj", "pobj"):
        attach(joint, verb.head, "cc")
        attach(name, verb, "nsubj")


def _distance_of_an_opening(word: Token) -> None:
    """In "with the fair two days away, Ida was in the hall", it is not Ida who is away."""
    opener = word.doc[0]
    if word.lower_ == "away" and opener.lower_ == "with" and word.i < word.head.i and word.nbor().text == ",":
        for noun in [child for child in opener.rights if child.dep_ == "pobj" and child.i < word.i][:1]:
            attach(word, noun, "advmod")


def _getting_done(done: Token) -> None:
    """To get the job done is to do it."""
    if done.lower_ != "done" or done.i < 3 or done.nbor(-1).pos_ != "NOUN" or done.nbor(-3).lemma_ != "get":
        return
    verb, determiner, work = done.doc[done.i - 3 : done.i]
    if determiner.tag_ in ("DT", "PRP$"):
        attach(done, verb, "dep")
        attach(work, verb, "dobj")
        for child in [*done.children, *(word for word in work.rights if word != done)]:
            attach(child, verb, child.dep_)
        verb.pos_, verb.lemma_, done.pos_ = "VERB", "do", "ADJ"


def _determiner_of_a_compound(word: Token) -> None:
    """In "the socket wrench" and "his potato masher", the first word goes with the last."""
    modifier = word.head
    if word.lower_ == "the" and word.dep_ in ("compound", "amod", "nmod"):
        word.dep_ = "det"
    if word.dep_ in ("det", "poss") and modifier.dep_ == "compound" and modifier.is_lower:
        word.head = modifier.head


def _infinitive_on_the_wrong_head(verb: Token) -> None:
    """ "needed to cut it" says what is needed, and "went to the shed to fetch it" says nothing of the shed."""
    if not any(child.tag_ == "TO" for child in verb.lefts):
        return
    head = verb.head
    if verb.dep_ == "advcl" and head.i == verb.i - 2 and head.lemma_ in ("want", "need"):
        verb.dep_ = "xcomp"
    elif verb.dep_ in ("relcl", "acl") and head.dep_ == "dobj" and head.head.lemma_ == "use":
        attach(verb, head.head, "xcomp")
    elif verb.dep_ in ("relcl", "acl") and head.dep_ == "pobj" and head.head.lower_ in ("to", "into"):
        main = next((above for above in head.ancestors if above.pos_ in ("VERB", "AUX")), None)
        if main is not None and main.lemma_ in words("verbs of going") and any(t.dep_ == "dobj" for t in verb.rights):
            attach(verb, main, "advcl")


def _object_taken_for_a_dative(verb: Token) -> None:
    """ "gave them back to Bo" and "gave the socket wrench to Bo" each have one object."""
    parts = {child.dep_: child for child in verb.rights if child.pos_ != "ADP"}
    phrases = (*verb.rights, *(word for child in verb.rights if child.lower_ == "back" for word in child.rights))
    if "dative" not in parts or not any(word.lower_ == "to" and word.pos_ == "ADP" for word in phrases):
        return
    first, second = parts["dative"], parts.get("dobj")
    if second is None and first.lower_ in ("it", "them"):
        first.dep_ = "dobj"
    elif second is not None and second.i == first.i + 1 and first.tag_ == "NN" and first.is_lower:
        attach(first, second, "compound")
        for word in list(first.lefts):
            word.head = second


def _past_joined_to_an_infinitive(verb: Token) -> None:
    """In "helped her to cook and went out" and "used it to cut bread and put it away", the last verb is the story's."""
    infinitive = verb.head
    if verb.dep_ != "conj" or infinitive.tag_ != "VB" or has_subject(verb) or any(t.tag_ == "TO" for t in verb.lefts):
        return
    main = next((above for above in infinitive.ancestors if above.pos_ in ("VERB", "AUX")), None)
    if main is None or main.tag_ != "VBD" or not any(child.tag_ == "TO" for child in infinitive.lefts):
        return
    purpose = infinitive.dep_ == "advcl" or (main.lemma_ == "use" and any(t.dep_ == "dobj" for t in main.rights))
    inflected = verb.lower_ != verb.lemma_ and verb.tag_ in ("VBD", "VBN")
    if inflected or (purpose and verb.lower_ in words("verbs that are their own past")):
        for joint in [child for child in infinitive.rights if child.dep_ == "cc"][-1:]:
            joint.head = main
        verb.tag_ = "VBD"
        attach(verb, main, "conj")


def _list_of_names(sentence: Any) -> None:
    """In "Ida, Bo, Cy and Di left" some of the names are taken for appositions, or for those who are spoken to."""
    opening = next((token.i + 1 for token in sentence if token.text == ","), 0)
    start = opening if opening > 1 and sentence[0].pos_ == "ADP" and sentence[opening - 2].is_lower else 0
    run = list(takewhile(lambda token: token.is_title or token.text in (",", "and"), sentence[start:]))
    names, joints = [token for token in run if token.is_title], [token.text for token in run if not token.is_title]
    if len(names) > 2 and len(joints) >= len(names) - 1 and run[-2].text == "and":
        rest = sentence[start + len(run) :]
        verb = next((token for token in rest if token.dep_ == "ROOT" and token.pos_ in ("VERB", "AUX")), None)
        if verb is not None and all(name.pos_ in ("PROPN", "NOUN") for name in names):
            for noun in [child for child in verb.lefts if child.dep_ == "nsubj" and child.i < start]:
                opener = sentence[max(0, noun.left_edge.i - 1)]
                opener.pos_, opener.dep_ = "ADP", "prep"
                attach(noun, opener, "pobj")
            attach(names[0], verb, "nsubjpass" if has_child(verb, "auxpass") else "nsubj")
            for before, name in pairwise(names):
                attach(name, before, "conj")
            attach(run[-2], names[-2], "cc")


def _relative_positions(sentence: Any) -> None:
    """ "north of" and "to the left of" are each one preposition of the verb, whatever the parser took them for."""
    for word, of in pairwise(sentence):
        nouns = [child for child in of.rights if child.dep_ == "pobj"]
        verb = next((above for above in word.ancestors if above.pos_ in ("VERB", "AUX")), None)
        if word.lower_ in words("words of a relative position") and of.lower_ == "of" and nouns and verb is not None:
            opening = takewhile(lambda before: before.lower_ in ("the", "to", "on", "in"), reversed(sentence[: word.i]))
            for token in (*opening, word):
                token.pos_ = "ADP"
                attach(token, of, "dep")
            attach(of, verb, "prep")


def _idiom_with_of(verb: Token) -> None:
    """ "let go of the rope" and "took hold of it" are one verb each, whose object follows the "of"."""
    second, of = [*verb.doc[verb.i + 1 : verb.i + 3], verb, verb][:2]
    if f"{verb.lemma_} {second.lower_}" in words("verbs that go on with of") and of.lower_ == "of":
        if verb.head == second:  # "got rid" passes for a passive.
            attach(verb, verb if second.head == second else second.head, second.dep_)
        for child in [*second.children, *of.rights]:
            attach(child, verb, {"pobj": "dobj", "nsubjpass": "nsubj"}.get(child.dep_, child.dep_))
        verb.pos_, second.pos_ = "VERB", "ADV"
        attach(second, verb, "advmod")
        attach(of, verb, "dep")


def _speech_tags(sentence: Any, nouns: Nouns) -> None:
    """The narration that follows a quotation has its own subject, and depends on nothing within the marks."""
    for places in speech_ranges(sentence):
        told = list(takewhile(lambda token: token.text != '"', sentence[places.stop + 1 :]))
        told = told[1:] if told and told[0].text in (*DASHES, ",") else told
        if not told or (places.start > 1 and not sentence[places.stop - 1].is_punct):
            continue
        inverted = told[0].is_lower and told[0].text.endswith(("ed", "s")) and told[0].pos_ in ("NOUN", "ADJ", "PROPN")
        if inverted and (lemma := nouns.wordnet.morphy(told[0].text, "v")) and _noun_phrase(told[1:]):
            told[0].pos_, told[0].tag_, told[0].lemma_ = "VERB", "VBD", lemma
        inverted = told[0].pos_ == "VERB" and told[0].tag_ in ("VBD", "VBZ", "VBN")
        phrase = _noun_phrase(told[inverted:])
        verb = told[0] if inverted else next(iter(told[len(phrase) :]), None)
        if not phrase or verb is None or verb.pos_ != "VERB" or verb.tag_ not in ("VBD", "VBZ", "VBP", "VBN"):
            continue
        if inverted and any(child.dep_ == "nsubj" and not is_quoted(child) for child in verb.lefts):
            continue
        if places.start == 1 or is_quoted(verb.head):
            _make_main(verb)
        for child in [child for child in verb.children if child.dep_.startswith("nsubj")]:
            child.dep_ = "dep"
        verb.tag_ = "VBD" if verb.tag_ == "VBN" else verb.tag_
        attach(phrase[-1], verb, "nsubj")
        for word in phrase[:-1]:
            if word.head not in phrase:
                attach(word, phrase[-1], {"DET": "det", "ADJ": "amod", "PRON": "poss"}.get(word.pos_, "compound"))


def _make_main(verb: Token) -> None:
    """What the verb depended on becomes what it reports."""
    above = list(verb.ancestors)
    if above and all(is_quoted(each) for each in above):
        attach(verb, verb, "ROOT")
        attach(above[-1], verb, "ccomp")


def _noun_phrase(tokens: list[Token]) -> list[Token]:
    """The noun phrase that these open with, up to its head."""
    if tokens and tokens[0].tag_ == "PRP":
        return tokens[:1] if tokens[0].lower_ not in ("me", "him", "her", "us", "them") else []
    phrase: list[Token] = []
    for token in tokens:
        closed = phrase and phrase[-1].pos_ in ("NOUN", "PROPN") and token.tag_ not in ("POS", "HYPH", phrase[-1].tag_)
        if closed or not (token.pos_ in ("DET", "ADJ", "NOUN", "PROPN") or token.tag_ in ("PRP$", "POS", "HYPH")):
            break
        phrase.append(token)
    return phrase if phrase and phrase[-1].pos_ in ("NOUN", "PROPN") else []


def _subject_after_its_verb(verb: Token) -> None:
    """In "there stood Bo" and "in the doorway sat a cat", what follows the verb is its subject."""
    if verb.lemma_ not in words("verbs that let the subject follow") or verb.tag_ not in ("VBD", "VBZ"):
        return
    openers = [child for child in verb.lefts if child.dep_ in ("expl", "prep", "advmod", "prt")]
    following = [child for child in verb.rights if child.dep_ in ("dobj", "attr", "npadvmod")]
    placed = any(each.dep_ != "advmod" or each.lower_ in ("there", "here", *words("particles")) for each in openers)
    if placed and following and not has_subject(verb) and (verb.dep_ == "ROOT" or openers[-1].dep_ == "expl"):
        following[0].dep_ = "nsubj"
        for opener in [each for each in openers if each.dep_ == "expl"]:
            opener.dep_ = "dep"


def _list_taken_for_apposition(noun: Token) -> None:
    """ "took a pear, a knife and a plate" """
    if noun.dep_ == "appos" and noun.head.pos_ == "NOUN" and any(child.dep_ == "conj" for child in noun.rights):
        noun.dep_ = "conj"


def _name_as_argument(name: Token) -> None:
    """Some names are taken for adverbs."""
    verb = name.head
    loose = name.dep_ in ("npadvmod", "advmod", "nmod", "dep", "intj") and name.i < verb.i
    if loose and verb.pos_ in ("VERB", "AUX") and not name.nbor().is_punct and not has_subject(verb):
        name.dep_ = "nsubjpass" if has_child(verb, "auxpass") else "nsubj"
    elif name.dep_ == "npadvmod" and name.i == verb.i + 1 and not has_child(verb, "dobj"):
        name.dep_ = "dobj" if name.lower_ not in words("days") else name.dep_


def _name_as_dative(name: Token) -> None:
    """ "served Bo hot milk" """
    thing = name.head
    glued = name.dep_ in ("nmod", "compound") and thing.dep_ == "dobj" and thing.is_lower and thing.head.i == name.i - 1
    if glued and thing.head.lemma_ in words("verbs with two objects"):
        attach(name, thing.head, "dative")


def _object_joined_to_the_verb(noun: Token) -> None:
    """ "put her skirt and coat on" """
    if noun.dep_ == "conj" and noun.head.pos_ == "VERB":
        objects = [child for child in noun.head.rights if child.dep_ == "dobj" and child.i < noun.i]
        if objects and not has_subject(noun):
            for child in [child for child in noun.rights if child.lower_ in words("particles")]:
                child.head = noun.head
            attach(noun, objects[-1], "conj")


def _cleft(verb: Token) -> None:
    """In "it was Ida, not her twin, who left", it is Ida who leaves."""
    noun = verb.head
    if verb.dep_ == "relcl" and noun.dep_ in ("appos", "conj") and noun.head.dep_ == "attr":
        before = noun.doc[max(0, noun.left_edge.i - 1) : noun.i]
        if any(word.lower_ == "not" for word in before):
            verb.head = noun.head
            noun.dep_ = "dep"


def _name_before_its_noun(sentence: Any, nouns: Nouns) -> None:
    """ "Billy the frog lived in a pond" has one subject, with a name."""
    if len(sentence) < 4 or sentence[1].lower_ != "the" or sentence[0].dep_ not in ("advmod", "npadvmod", "nmod"):
        return
    name, noun = sentence[0], sentence[1].head
    common = nouns.is_word(name.lower_, "r") or "time" in nouns.kinds(name.lower_)
    if noun.dep_ == "nsubj" and noun.tag_ == "NN" and not (name.is_stop or common):
        name.pos_, name.tag_ = "PROPN", "NNP"
        attach(name, noun.head, "nsubj")
        attach(noun, name, "appos")


def _name_that_is_given(verb: Token) -> None:
    """ "named the snowman Frosty" gives a name, and "called her friend Bo" may not."""
    for noun in [child for child in verb.rights if child.dep_ == "dobj" and verb.lemma_ == "name"]:
        for name in [word for word in noun.rights if word.dep_ == "appos" and word.pos_ == "PROPN"]:
            attach(name, verb, "oprd")
        lefts = list(noun.lefts)
        if noun.is_title and lefts and lefts[-1].dep_ == "compound" and lefts[-1].is_lower:
            attach(lefts[-1], verb, "dobj")
            for word in lefts[:-1]:
                word.head = lefts[-1]
            noun.pos_, noun.tag_, noun.dep_ = "PROPN", "NNP", "oprd"


def _names_after_a_plural(noun: Token) -> None:
    """ "his friends Ida and Bo" are two people with names."""
    name = next((child for child in noun.rights if child.dep_ == "appos" and child.pos_ == "PROPN"), None)
    joined = name is not None and any(child.dep_ == "conj" for child in name.rights)
    if joined and noun.tag_ == "NNS" and noun.dep_ in ("nsubj", "dobj", "pobj"):
        attach(name, noun.head, noun.dep_)
        attach(noun, name, "appos")
