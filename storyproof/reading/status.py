"""Whether a verb tells of something that happened. What is negated, wished, tried, supposed or quoted did not."""

from storyproof.reading.quotation_marks import DASHES, QUOTES, is_quoted
from storyproof.reading.tokens import Token, has_child, has_subject
from storyproof.reading.words import words
from verbnet.clause import Status, View

_NEGATIVE = ("no", "nobody", "nothing", "none", "neither", "never")
_BEFORE_A_TAG = (",", "!", "?", "...", *DASHES)


def status_of(verb: Token) -> Status:
    if is_quoted(verb) or _is_unasserted(verb):
        return "unreal"
    inherited = _inherited(verb)
    modals = {child.lemma_.lower() for child in (verb, *verb.lefts) if child.tag_ == "MD"}
    negated = is_negated(verb)
    if inherited != "happened":
        return "unreal" if negated or modals else inherited
    if negated:
        return "failed" if modals & {"can", "could", "would"} else "unreal" if modals else "negated"
    return "unreal" if modals else "happened"


def is_affirmed(verb: Token) -> bool:
    """Whether the narration, or else whoever is quoted, says that it is or will be so."""
    if not is_quoted(verb):
        return status_of(verb) == "happened"
    stop = next((token.text for token in verb.doc[verb.i :] if token.text in (".", "!", "?")), "")
    modal = any(child.tag_ == "MD" and child.lower_ in ("would", "could", "might") for child in verb.lefts)
    return not (stop == "?" or modal or is_negated(verb) or _marks(verb))


def is_ongoing(verb: Token) -> bool:
    progressive = verb.tag_ == "VBG" and any(child.lemma_ == "be" and child.dep_ == "aux" for child in verb.children)
    begun = verb.dep_ == "xcomp" and verb.head.lemma_ in words("verbs whose action is under way")
    return progressive or begun or any(child.lower_ == "while" for child in verb.lefts)


def is_errand(verb: Token) -> bool:
    """ "went upstairs to get the key" """
    purpose = verb.dep_ in ("advcl", "xcomp") and any(child.tag_ == "TO" for child in verb.children)
    return purpose and verb.head.lemma_ in words("verbs of going") and status_of(verb.head) == "happened"


def view_of(verb: Token) -> View:
    """Whose account the clause is. All but narration is unreal."""
    if status_of(verb) != "unreal":
        return "narration"
    above = (verb, *verb.ancestors)
    if is_quoted(verb) or any(each.lemma_ in words("verbs of reporting") for each in verb.ancestors):
        return "speech"
    return (
        "dream"
        if any(_is_in_a_dream(each) or (each != verb and each.lemma_ == "dream") for each in above)
        else "supposition"
    )


def is_earlier(verb: Token) -> bool:
    """Whether it happened before what the story has told. "When she came, he had left" only goes back within itself."""
    if any(_looks_back(child) for child in verb.children) or (verb.dep_ in ("relcl", "acl") and not _goes_on(verb)):
        return True
    if is_fronted_passive(verb) or any(map(_is_recorded, (verb, *verb.ancestors))):
        return True
    if verb.dep_ == "conj" and verb.tag_ == "VBN" and not has_subject(verb):
        return is_earlier(verb.head)
    occasions = (word for child in verb.children if child.dep_ == "advcl" for word in child.lefts)
    found = verb.dep_ == "ccomp" and verb.head.lemma_ in words("verbs of finding")
    past = any(auxiliary.lower_ in ("had", "'d") for auxiliary in _perfect(verb))
    return past and not found and not any(word.lower_ == "when" for word in occasions)


def is_fronted_passive(verb: Token) -> bool:
    """ "Locked in the tower, Bo wept" tells what had been done to Bo."""
    return bool(
        verb.i == 0
        and verb.tag_ == "VBN"
        and verb.dep_ == "advcl"
        and not has_child(verb, "dobj", "xcomp", "ccomp", "acomp")
    )


def _is_recorded(verb: Token) -> bool:
    """ "said on the tape" """
    media = (noun for child in verb.children if child.lower_ in ("on", "in") for noun in child.rights)
    return verb.lemma_ in words("verbs of reporting") and any(noun.lemma_ in words("recordings") for noun in media)


def _goes_on(relative: Token) -> bool:
    """ "She gave it to Bo, who lent it to Cy" tells what happens next."""
    start = relative.left_edge
    return bool(
        start.lower_ == "who"
        and start.nbor(-1).text == ","
        and relative.head.dep_ in ("pobj", "dative", "appos")
        and relative.tag_ == "VBD"
        and not is_perfect(relative)
    )


def is_perfect(verb: Token) -> bool:
    shares = verb.dep_ == "conj" and verb.tag_ == "VBN" and not has_subject(verb)
    return bool(_perfect(verb)) or (shares and is_perfect(verb.head))


def _perfect(verb: Token) -> list[Token]:
    return [child for child in verb.children if child.lemma_ in ("have", "'d", "'ve") and child.dep_ == "aux"]


def _looks_back(word: Token) -> bool:
    """ "earlier", "two days ago", "the night before" and "before that" do. "Before dawn" doesn't."""
    if word.dep_ in ("advmod", "npadvmod", "prep", "advcl") and word.lower_ in ("before", "prior"):
        objects = [child.lower_ for child in word.subtree if child.i > word.i and not child.is_punct]
        return not objects or (objects[-1] in ("that", "this", "then") and len(objects) <= 2)
    own = (word, *word.children) if word.dep_ == "npadvmod" else (word,) * (word.dep_ == "advmod")
    return any(each.lower_ in words("adverbs of an earlier time") for each in own)


def is_presupposed(verb: Token) -> bool:
    return bool(_marks(verb) & {"after", "because", "since"} or (verb.dep_ == "pcomp" and verb.head.lower_ == "after"))


def is_attendant(verb: Token) -> bool:
    participle = verb.tag_ == "VBG" and verb.dep_ in ("advcl", "xcomp")
    return participle or bool(_marks(verb) & {"while", "as"})


def is_quoting(verb: Token) -> bool:
    """Whether it stands with its subject between quoted words and the end of its clause: '"No," he croaked.'"""
    closing = next((token for token in reversed(verb.doc[: verb.i]) if token.text in QUOTES), None)
    if closing is None or is_quoted(verb) or closing.nbor(-1).text not in _BEFORE_A_TAG:
        return False
    between = verb.doc[closing.i + 1 : verb.i]
    return not any(token.pos_ in ("VERB", "AUX", "CCONJ", "SCONJ") or token.is_punct for token in between)


def is_negated(verb: Token) -> bool:
    for child in verb.children:
        if child.dep_ == "neg" and verb.doc[min(child.i + 1, len(verb.doc) - 1)].lower_ != "only":
            return True
        core = child.dep_ in ("nsubj", "nsubjpass", "dobj", "attr", "advmod", "preconj")
        if core and any(part.lower_ in _NEGATIVE for part in (child, *child.lefts)):
            return True
    return False


def _is_alternative(verb: Token) -> bool:
    """ "Either the bulb is dead or the fuse has blown" asserts neither."""
    first = verb.head if verb.dep_ == "conj" else verb
    joined = {child.lower_ for child in first.rights if child.dep_ == "cc"} == {"or"}
    return joined and any(token.lower_ == "either" and token.i < first.i for token in first.subtree)


def _is_unasserted(verb: Token) -> bool:
    children = list(verb.children)
    if any(child.lower_ in words("adverbs of the unreal") for child in children):
        return True
    if _is_in_a_dream(verb) or _is_alternative(verb) or _is_future(verb):
        return True
    marks = _marks(verb)
    if "whether" in marks or {"as", "though"} <= marks or ("until" in marks and verb.tag_ == "VBP"):
        return True
    if verb.dep_ == "conj" and verb.head.dep_ == "ROOT" and not has_subject(verb):  # "Had she come, and gone?"
        return any(child.text == "?" and not is_quoted(child) for child in verb.head.children)
    if verb.dep_ == "ROOT":
        asked = any(child.text == "?" and not is_quoted(child) for child in children)
        ordered = verb.tag_ == "VB" and not any(
            child.dep_ in ("nsubj", "nsubjpass", "aux", "expl") for child in children
        )
        supposed = any(_marks(child) & {"if", "unless"} for child in children if child.dep_ == "advcl")
        return asked or ordered or (supposed and verb.lemma_ not in words("verbs of asking"))
    return False


def _is_future(verb: Token) -> bool:
    """ "was going to be late" tells of no journey."""
    return verb.lower_ == "going" and any(each.i == verb.i + 2 and each.tag_ == "VB" for each in verb.rights)


def _is_in_a_dream(verb: Token) -> bool:
    settings = (noun for child in verb.children if child.lower_ == "in" for noun in child.rights)
    return any(noun.lemma_ in ("dream", "nightmare", "daydream", "imagination") for noun in settings)


def _marks(verb: Token) -> set[str]:
    return {child.lower_ for child in verb.children if child.dep_ == "mark"}


def _inherited(verb: Token) -> Status:
    """What the word that it depends on makes of it."""
    head, dep = verb.head, verb.dep_
    infinitive = any(child.tag_ == "TO" for child in verb.children)
    if dep == "ROOT":
        return "happened"
    if dep == "acomp":
        return status_of(head)
    if dep == "conj":
        if head.pos_ not in ("VERB", "AUX"):
            return "happened"
        shares_auxiliary = verb.tag_ in ("VB", "VBG", "VBN") and not has_subject(verb)
        if shares_auxiliary and not any(
            child.dep_ in ("aux", "auxpass") and child.tag_ != "TO" for child in verb.lefts
        ):
            contrasted = any(child.lower_ == "but" for child in head.children)
            return "happened" if contrasted and verb.tag_ != "VB" else status_of(head)
        contrasted = any(child.lower_ == "but" for child in head.children)
        if any(child.tag_ == "TO" for child in head.lefts) and head.head.pos_ in ("VERB", "AUX"):
            return (
                "unreal" if status_of(head.head) == "unreal" else "happened"
            )  # A past tense is no part of an infinitive.
        return "happened" if contrasted else _inherited(head)
    if dep == "pcomp":
        return _real_if(head.lower_ in words("prepositions of the real"), head.head)
    if [word.lower_ for word in verb.doc[max(0, verb.left_edge.i - 2) : verb.left_edge.i]] == ["in", "case"]:
        return "unreal"
    if dep in ("relcl", "acl"):
        return _real_if(
            not infinitive and not _marks(verb), next((a for a in verb.ancestors if a.pos_ == "VERB"), None)
        )
    if dep == "xcomp":
        if head.lower_ == "unable" or head.lemma_ in words("verbs whose action fails"):
            return "failed"
        if head.lemma_ in ("try", "attempt") and any(word.lower_ == "but" for word in (*head.rights, *verb.rights)):
            return "failed" if status_of(head) == "happened" else "unreal"
        if head.lemma_ in ("stop", "quit") and verb.tag_ == "VBG":
            return "negated" if status_of(head) == "happened" else "unreal"
        if head.lower_ == "able":
            return "failed" if status_of(head.head) == "negated" else status_of(head.head)
        habit = head.lemma_ == "use" and not has_child(head, "dobj")
        purpose = infinitive and head.lemma_ in ("stop", "find", "get", "make")
        return _real_if(head.lemma_ in words("verbs whose action happens") and not habit and not purpose, head, True)
    if dep == "ccomp":
        spliced = verb.i < head.i and head.lemma_ not in ("say", "think", "ask", "tell") and not _marks(verb)
        open_question = bool(_marks(verb) & {"if", "whether"}) or verb.left_edge.tag_.startswith("W")
        true = head.lemma_ in words("verbs whose clause is true") or (head.pos_ == "ADJ" and not infinitive)
        true = true or _is_outcome(verb) or _is_reason(verb)
        return _real_if((true or (spliced and not _is_reporting(head))) and not open_question, head, True)
    if dep == "advcl":
        used = infinitive and head.lemma_ == "use"
        real = used or not (infinitive or _marks(verb) & words("conjunctions of the unreal"))
        return _real_if(real, head, used)
    return "unreal" if infinitive or dep in ("csubj", "nsubj", "dobj", "pobj") else "happened"


def _is_outcome(verb: Token) -> bool:
    """ "laughed so hard that his crown fell off" """
    start = verb.left_edge
    return bool(start.lower_ == "that" and start.i > 1 and start.nbor(-2).lower_ == "so")


def _is_reason(verb: Token) -> bool:
    """ "Ida was cold, so she came back" """
    between = verb.doc[verb.i : verb.head.i]
    return not _marks(verb) and any(word.lower_ == "so" and word.nbor(-1).text == "," for word in between[1:])


def _is_reporting(verb: Token) -> bool:
    if any(word.lower_ == "however" for word in verb.doc[: verb.i][-5:]):
        return False
    return not has_child(verb, "dobj", "prep", "acomp", "attr", "xcomp")


def _real_if(real: bool, governor: Token, strict: bool = False) -> Status:
    """A `strict` dependant happens only if its governor does; another also where the governor is negated."""
    if real and governor is not None and governor.pos_ in ("VERB", "AUX"):
        status = status_of(governor)
        real = status == "happened" or (status != "unreal" and not strict)
    return "happened" if real else "unreal"
