"""Rewrites a parsed sentence as subject, verb and object: no progressives, and no passives that name their agent."""

from collections import Counter
from typing import Any

from storyproof.reading.tokens import Token

_SUBJECT_FORMS = {"me": "I", "him": "he", "her": "she", "us": "we", "them": "they"}
_OBJECT_FORMS = {subject.lower(): form for form, subject in _SUBJECT_FORMS.items()}
_FINITE = ("VBZ", "VBP", "VBD")


class Rewrite:
    """A sentence's words, each of which can be replaced, dropped (by "") or moved."""

    def __init__(self, parse: Any) -> None:
        self.parse = parse
        self.words: list[str] = [token.text for token in parse]
        self._spaced = [token.i == 0 or bool(token.nbor(-1).whitespace_) for token in parse]
        self._order = list(range(len(parse)))

    def __str__(self) -> str:
        text = "".join(" " * self._spaced[i] + self.words[i] for i in self._order if self.words[i]).strip()
        return text[:1].upper() + text[1:]

    def replace(self, start: int, end: int, word: str) -> None:
        self.words[start:end] = [word] + [""] * (end - start - 1)

    def simplify(self) -> Counter[str]:
        """Returns how many progressives and passives were rewritten, and how many passives were left."""
        done = Counter[str]()
        for verb in self.parse:
            helpers = [left for left in verb.lefts if left.dep_ in ("aux", "auxpass")]
            if verb.tag_ == "VBN" and any(helper.dep_ == "auxpass" for helper in helpers):
                done["passives" if self._activate(verb, helpers) else "passives left"] += 1
            elif verb.tag_ == "VBG" and any(helper.lemma_ == "be" for helper in helpers):
                done["progressives"] += self._shorten(verb, helpers)
        return done

    def _shorten(self, verb: Token, helpers: list[Token]) -> bool:
        """Rewrite a progressive in a simple tense, and tell whether that was done.

        "was running and shouting" is "ran and shouted". "is going to run" is a future, and stays.
        """
        future = verb.lemma_ == "go" and any(right.dep_ == "xcomp" for right in verb.rights)
        if future or verb.lemma_ == "be" or any(subject.i > helpers[0].i for subject in _children(verb, "nsubj")):
            return False
        form = self._inflect(verb, helpers, next(helper.tag_ for helper in helpers if helper.lemma_ == "be"))
        for other in verb.conjuncts:
            if other.tag_ == "VBG" and other.i > verb.i and not _children(other, "aux", "nsubj"):
                self.words[other.i] = _inflected(other.lemma_, form)
        return True

    def _activate(self, verb: Token, helpers: list[Token]) -> bool:
        """Rewrite a passive as an active, and tell whether that was done.

        It is left alone if its subject is shared with another verb, or if more than auxiliaries stand before the verb.
        """
        subjects = _children(verb, "nsubjpass")
        agents = [(by, doer) for by in _children(verb, "agent") for doer in _children(by, "pobj")]
        if len(subjects) != 1 or len(agents) != 1:
            return False
        [subject], [(by, doer)] = subjects, agents
        between = self.parse[subject.right_edge.i + 1 : verb.i]
        shared = any(other.i > verb.i and not _children(other, "nsubj", "nsubjpass") for other in verb.conjuncts)
        stranded = any(not list(preposition.rights) for preposition in _children(verb, "prep"))
        plain = len(between) and all(token.dep_ in ("aux", "auxpass", "neg", "advmod") for token in between)
        if shared or stranded or not plain or not _is_movable(subject) or not _is_movable(doer):
            return False
        plural = doer.tag_.endswith("S") or bool(doer.conjuncts) or doer.lower_ in ("me", "us", "you", "them")
        form = next(helper.tag_ for helper in helpers if helper.dep_ == "auxpass" or helper.lemma_ == "be")
        self._inflect(verb, helpers, ("VBP" if plural else "VBZ") if form in ("VBZ", "VBP") else form)
        if helpers[0].lemma_ == "have" and helpers[0].tag_ in ("VBZ", "VBP"):
            self.words[helpers[0].i], self._spaced[helpers[0].i] = "have" if plural else "has", True
        self.words[by.i] = ""
        self._swap(subject, doer, verb)
        return True

    def _inflect(self, verb: Token, helpers: list[Token], form: str) -> str:
        """Drop the auxiliary "be", and give its form to the verb, or to a "do" if the verb is negated."""
        dropped = [helper for helper in helpers if helper.lemma_ == "be" or helper.dep_ == "auxpass"]
        for helper in dropped:
            self.words[helper.i] = ""
        if form in _FINITE and any(word.lower_ in ("not", "n't") for word in _children(verb, "neg")):
            self.words[dropped[0].i], self._spaced[dropped[0].i], form = _inflected("do", form), True, "VB"
        self.words[verb.i] = _inflected(verb.lemma_, form)
        return form

    def _swap(self, subject: Token, doer: Token, verb: Token) -> None:
        for head, forms in ((subject, _OBJECT_FORMS), (doer, _SUBJECT_FORMS)):
            for token in (head, *head.conjuncts):
                self.words[token.i] = forms.get(self.words[token.i].lower(), self.words[token.i])
        first = subject.left_edge
        if self.words[first.i] == first.text and first.pos_ != "PROPN":
            self.words[first.i] = first.lower_
        self._spaced[doer.left_edge.i], self._spaced[first.i] = self._spaced[first.i], True
        patient, agent = ([i for i in self._order if h.left_edge.i <= i <= h.right_edge.i] for h in (subject, doer))
        order = []
        for i in self._order:
            order += agent if i == patient[0] else [] if i in patient or i in agent else [i]
            order += patient if i == verb.i else []
        self._order = order


def _children(head: Token, *relations: str) -> list[Token]:
    return [child for child in head.children if child.dep_ in relations]


def _is_movable(head: Token) -> bool:
    """Tell whether the phrase is in one piece, with no clause or comma that would end up before the verb."""
    own = list(head.subtree)
    whole = len(own) == head.right_edge.i - head.left_edge.i + 1
    return whole and not any(word.tag_.startswith("W") or word.text in ',"()' or word.dep_ == "relcl" for word in own)


def _inflected(lemma: str, form: str) -> str:
    from lemminflect import getInflection

    return str((getInflection(lemma, form) or [lemma])[0])
