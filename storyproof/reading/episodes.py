"""Dreams, tales and flashbacks that run on past the sentence that opens them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal

from storyproof.reading.quotation_marks import is_quoted
from storyproof.reading.status import is_negated, is_perfect, status_of
from storyproof.reading.tokens import Token, has_child
from storyproof.reading.words import words
from storyproof.texts.place import Place
from verbnet.clause import Clause

Kind = Literal["", "dream", "tale", "flashback"]
_LONGEST = {"dream": 60, "tale": 200, "flashback": 60}  # In sentences, where nothing says that it has ended.
_DREAMS = ("dream", "nightmare")


@dataclass(frozen=True, slots=True)
class Cues:
    """What a sentence shows by itself: the kind of episode that it `opens`, and each kind that it `ends` at a word.

    `promises` is a telling that may or may not be given in full, and `fabled` an opening such as "once upon a time".
    A `fronted` opening, such as "in her dream", governs its own sentence too. `later` is whether the
    sentence itself says that time has passed.
    """

    opens: Kind = ""
    fronted: bool = False
    ends: tuple[tuple[Kind, int], ...] = ()
    promises: bool = False
    fabled: bool = False
    later: bool = False


@dataclass
class Episode:
    """The one that is under way, which has had `length` sentences. A `brief` one ends with its paragraph.

    `place` is that of the last sentence, and `promised` is whether that promised a tale.
    """

    kind: Kind = ""
    length: int = 0
    brief: bool = False
    promised: bool = False
    place: Place | None = None

    def follow(self, cues: Cues, place: Place, after_gap: bool, clauses: Sequence[Clause]) -> list[Clause]:
        """Go through a sentence, and give its clauses as the episode makes them. A story is no tale of its own."""
        first, last = self.place is None, self.place or place
        self.place, self.length = place, self.length + 1
        new_paragraph = place.paragraph != last.paragraph
        new_scene = (after_gap and not cues.later) or (place.chapter, place.file) != (last.chapter, last.file)
        left = self.brief and new_paragraph and self.length > 1
        if self.kind and (new_scene or left or self.length > _LONGEST[self.kind]):
            self.kind = ""
        if self.promised and cues.fabled and not self.kind:
            self.kind, self.length, self.brief = "tale", 0, False
        end = next((at for kind, at in cues.ends if kind == self.kind), None)
        told = [_within(clause, self.kind) if end is None or clause.index < end else clause for clause in clauses]
        self.kind, self.promised = self.kind if end is None else "", cues.promises
        over = any(kind == cues.opens for kind, _ in cues.ends)
        if cues.opens and not (self.kind or over or (cues.opens != "dream" and first)):
            self.kind, self.length = cues.opens, 0
            self.brief = cues.opens == "flashback" and not (cues.fronted and new_paragraph)
            told = [_within(clause, self.kind) for clause in clauses] if cues.fronted else told
        return told


def cues_of(parse: Any, later: bool) -> Cues:
    told = [word for word in parse if not is_quoted(word)]
    text = f" {' '.join(word.lower_ for word in told if word.is_alpha)} "
    opening = {kind: word for kind, opens in _OPENERS.items() for word in filter(opens, told)}
    opens, fronted = next(((kind, _is_fronted(word)) for kind, word in opening.items()), ("", False))
    ends = [(kind, _start_of(word)) for kind, closes in _ENDERS.items() for word in filter(closes, told)]
    ends += [(kind, 0) for kind in _ENDERS if any(f" {phrase} " in text for phrase in words(f"phrases after a {kind}"))]
    ends += [("dream", 0)] * ("dream" not in opening and _starts_with(text, "phrases that open a later scene"))
    promises = any(word.lemma_ in words("tales") and word.head.lemma_ in words("verbs of a telling") for word in parse)
    fabled = _starts_with(text, "phrases that open a tale")
    return Cues(opens, fronted, tuple(sorted(ends, key=lambda end: end[1])), promises, fabled, later)


def _starts_with(text: str, heading: str) -> bool:
    return text.startswith(tuple(f" {phrase} " for phrase in words(heading)))


def _within(clause: Clause, kind: Kind) -> Clause:
    if kind == "flashback":
        return replace(clause, earlier=True, retold=True)
    return replace(clause, status="unreal", errand=False, view=kind) if kind else clause


def _is_fronted(word: Token) -> bool:
    return not any(each.pos_ in ("VERB", "AUX") for each in word.doc[: word.i + 1]) and word.dep_ != "nsubj"


def _start_of(word: Token) -> int:
    """Where the end falls. What comes before "and then she woke" is still dreamt."""
    verb = next((each for each in (word, *word.ancestors) if each.pos_ in ("VERB", "AUX")), word)
    return int(verb.i) if verb.dep_ == "conj" else 0


def _opens_a_dream(word: Token) -> bool:
    """To dream of being a pilot, or always to dream of Paris, is only to wish."""
    if word.lemma_ not in _DREAMS and word.lower_ != "dreamt":
        return False
    near = {each.lemma_.lower() for each in word.doc}
    if near & words("words of a habit") or has_child(word, "acl", "relcl", "xcomp"):
        return False
    asleep = bool(near & words("words of sleep"))
    themes = ("of", "about") if word.pos_ == "VERB" else ("of",)
    if not asleep and any(child.lower_ in themes for child in word.rights):
        return False
    if word.pos_ == "VERB":
        return status_of(word) == "happened" and not is_perfect(word)
    if word.head.lower_ == "in":
        return bool(word.tag_ == "NN" and word.head.i < word.head.head.i)
    had = word.dep_ == "dobj" and word.head.lemma_ == "have" and status_of(word.head) == "happened"
    return had and word.tag_ == "NN" and (asleep or word.lemma_ != "dream" or any(c.dep_ == "amod" for c in word.lefts))


def _ends_a_dream(word: Token) -> bool:
    if word.lemma_ in _DREAMS:
        over = word.dep_ == "nsubj" and _is_over(word.head)
        return over or (word.dep_ == "attr" and not is_negated(word.head))  # "It was only a dream."
    opened = word.lemma_ == "eye" and word.head.lemma_ == "open"
    return opened or (word.lemma_ in words("words of waking") and not is_negated(word))


def _opens_a_tale(word: Token) -> bool:
    """ "The story went like this", "she began her tale" and "in the story" promise the tale itself."""
    if word.lemma_ not in words("tales"):
        return False
    if word.head.lower_ == "in":
        return bool(word.head.i == 0)
    follows = word.doc[-1].text == ":" or any(each.lower_ in ("this", "thus", "follows") for each in word.head.subtree)
    goes = word.dep_ in ("nsubj", "dobj") and word.head.lemma_ in ("go", "run", "tell") and follows
    return goes or (word.dep_ == "dobj" and word.head.lemma_ == "begin" and status_of(word.head) == "happened")


def _ends_a_tale(word: Token) -> bool:
    if word.lemma_ in words("tales") | {"book"}:
        return word.dep_ in ("nsubj", "nsubjpass", "dobj") and _is_over(word.head)
    return word.lemma_ == "finish" and not any(child.dep_ == "dobj" for child in word.rights)


def _is_over(verb: Token) -> bool:
    return any(each.lemma_ in words("words of ending") for each in (verb, *verb.rights)) and not is_negated(verb)


def _opens_a_flashback(word: Token) -> bool:
    """ "Ten years earlier, Bo ran a shop" opens one, but with "had run" it only tells of one thing."""
    if word.lower_ in ("earlier", "before") and word.i < 5 and word.i > 0 and word.nbor(-1).lemma_ in _LONG_TIMES:
        verb = next((each for each in word.doc if each.dep_ == "ROOT"), word)
        alone = word.doc[word.i + 1 : word.i + 2].text in (",", ".", ":", "") or word.lower_ == "earlier"
        return alone and not is_perfect(verb)
    if word.pos_ != "VERB" or word.lemma_ not in words("verbs of looking back") or status_of(word) != "happened":
        return False
    if word.lemma_ in ("remember", "recall"):
        return any(each.lemma_ in words("occasions") for each in word.doc[word.i + 2 : word.i + 4])
    mental = word.lemma_ == "think" or any(child.lemma_ in ("mind", "thought", "memory") for child in word.lefts)
    return mental and word.doc[word.i + 1 : word.i + 3].text == "back to"


def _ends_a_flashback(word: Token) -> bool:
    return word.lower_ in ("now", "today", "nowadays") or word.lemma_ in ("memory", "reverie")


_LONG_TIMES = ("year", "decade", "month", "summer", "winter")
_OPENERS: dict[Kind, Any] = {"dream": _opens_a_dream, "tale": _opens_a_tale, "flashback": _opens_a_flashback}
_ENDERS: dict[Kind, Any] = {"dream": _ends_a_dream, "tale": _ends_a_tale, "flashback": _ends_a_flashback}
