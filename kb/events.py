"""Reads the events of ATOMIC, such as "personx attends a concert", as verb phrases such as "attend concert"."""

import re
from itertools import dropwhile

from kb.labels import ARTICLES, tidy
from kb.lexicon import Lexicon
from kb.wordlists import word_lists

_SLOT = re.compile(r"_{2,}|(?<=\S)  +(?=\S)")
_PERSON = re.compile(r"\b(?:(?:the )?person ?[xyz]|the (?:other )?person|[xy])(?![\w-])")
_WORD = re.compile(r"[\w'-]+")
_SUBJECTS = frozenset({"someone", "he", "she", "they", "others"})
_OBJECTS = frozenset({"someone", "something", "him", "her", "it", "them", "me", "you", "this", "that", "others", "_"})
_OWNERS = frozenset({"someone's", "one's", "his", "its", "their", "my", "your", "own", "some", "any", "another"})
_OMITTED = _OBJECTS | _OWNERS | ARTICLES


class Events:
    """A label is empty where the text names no event that a story's clause could be matched with."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._grammar = grammar = word_lists("grammar.txt")
        self._breaks = grammar["prepositions"] | grammar["joiners"]
        self._empty = self._breaks | grammar["pronouns"] | grammar["determiners"] | grammar["degree and time"]

    def label(self, text: str, state: bool) -> str:
        """With `state`, the text may also tell of a state: "feels very tired" is "tired"."""
        grammar = self._grammar
        marked = _PERSON.sub("someone", tidy(_SLOT.sub(" _ ", text)).replace(" 's", "'s"))
        words = [word for word in _WORD.findall(marked) if word not in grammar["degree and time"]]
        if any(word in grammar["denials"] or word.endswith("n't") for word in words):
            return ""
        words = list(dropwhile(self._precedes_verb, words))
        if not words:
            return ""
        return (state and self._state(words)) or self._deed(words, certain=marked.split(" ")[0] in _SUBJECTS)

    def _precedes_verb(self, word: str) -> bool:
        lexicon = self._lexicon
        return word in _SUBJECTS or (word.endswith("ly") and word in lexicon.adverbs and word not in lexicon.adjectives)

    def _state(self, words: list[str]) -> str:
        lexicon = self._lexicon
        linked = len(words) > 1 and lexicon.verb_lemma(words[0]) in ("be", "become", "feel", "get")
        word, *rest = words[linked:]
        if word in self._empty or (rest and rest[0] not in (*self._breaks, "that")):
            return ""
        if (verb := lexicon.verb_lemma(word)) is None:
            return word if word in lexicon.adjectives or not (linked or rest) else ""
        adjective = word in lexicon.adjectives and (verb != word or lexicon.count(word, "a") > lexicon.count(word, "v"))
        return word if adjective or (verb != word and word.endswith("ed") and not rest) else ""

    def _deed(self, words: list[str], certain: bool) -> str:
        """It is `certain` that a verb comes first if a subject went before it."""
        lexicon = self._lexicon
        infinitive = words[0] == "to" and len(words) > 1
        progressive = words[0] in ("is", "was") and len(words) > 2 and lexicon.base_verb(words[1]) is not None
        first, *rest = words[infinitive or (progressive and words[1].endswith("ing")) :]
        verb = first if infinitive and first in lexicon.verbs else lexicon.verb_lemma(first)
        if verb is None or verb in self._grammar["auxiliaries"]:
            return ""
        otherwise = lexicon.count(first, "a") + (0 if rest else lexicon.count(first, "n"))
        if not (certain or infinitive) and lexicon.count(verb, "v") <= otherwise:
            return ""
        kept = [word for word in rest if word not in _OMITTED]
        phrasal = kept == rest and len(rest) == 1 and rest[0] in self._grammar["particles"]
        if verb in self._grammar["light"] and self._empty.issuperset(kept) and not phrasal:
            return ""
        return " ".join([verb, *kept])
