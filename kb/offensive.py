"""Slurs, profanity and sexual content, which no story should hold."""

import re
from collections.abc import Iterable

from kb.wordlists import word_lists

_WORD = re.compile(r"[^\W_]+")


class Offensive:
    """A test for labels, by whole words: "cocktail" and "sextant" pass."""

    def __init__(self, marked: Iterable[str] = ()) -> None:
        lists = word_lists("offensive.txt")
        entries = {" ".join(_WORD.findall(entry)) for entry in (*lists["words"], *marked)}
        entries |= {f"{entry}s" for entry in entries}
        self._words = {entry for entry in entries if " " not in entry}
        self._phrases = [f" {entry} " for entry in entries if " " in entry]
        self._openers = {entry.partition(" ")[0] for entry in entries}
        self._stems = tuple(lists["stems"])
        self._innocent = re.compile(rf"\b(?:{'|'.join(sorted(lists['innocent']))})s?\b")
        self._harmless: set[str] = set()

    def __call__(self, label: str) -> bool:
        chunks = label.split(" ")
        if self._harmless.issuperset(chunks):
            return False
        words = _WORD.findall(label)
        if not any(word in self._openers or word.startswith(self._stems) for word in words):
            self._harmless.update(chunks)
            return False
        words = self._innocent.sub("", " ".join(words)).split()
        if any(word in self._words or word.startswith(self._stems) for word in words):
            return True
        padded = f" {' '.join(words)} "
        return any(phrase in padded for phrase in self._phrases)
