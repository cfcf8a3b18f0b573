"""A word of spaCy's parse, and the simplest questions about its place there."""

from typing import Any

Token = Any
NOMINAL = ("NOUN", "PROPN", "PRON")
_NO_CLAUSE = ("aux", "auxpass", "amod", "compound", "prep", "acomp", "dobj", "pobj")


def child(word: Token, *deps: str) -> Token:
    return next((each for each in word.children if each.dep_ in deps), None)


def has_child(word: Token, *deps: str) -> bool:
    return any(each.dep_ in deps for each in word.children)


def has_subject(verb: Token) -> bool:
    return has_child(verb, "nsubj", "nsubjpass")


def is_clause_head(word: Token) -> bool:
    return word.pos_ in ("VERB", "AUX") and word.dep_ not in _NO_CLAUSE
