"""Slurs, profanity, sexual content and stereotypes, which no story should hold."""

import re
from collections.abc import Iterable

from kb.wordlists import word_lists

_WORD = re.compile(r"[^\W_]+")


class Screen:
    """Tests labels by whole words: "cocktail" and "sextant" pass."""

    def __init__(self, marked: Iterable[str] = ()) -> None:
        lists = word_lists("offensive.txt")
        self._offensive = _with_plurals((*lists["words"], *marked))
        self._groups = _with_plurals(lists["groups"])
        self._openers = {entry.partition(" ")[0] for entry in self._offensive | self._groups}
        self._stems = re.compile("|".join(sorted(lists["stems"])))
        self._innocent = re.compile(rf"\b(?:{'|'.join(sorted(lists['innocent']))})s?\b")

    def objection(self, label: str) -> str | None:
        """The reason to leave a label out, if there is one."""
        words = label.split(" ")
        if not "".join(words).isalpha():
            words = _WORD.findall(label)
        if self._openers.isdisjoint(words) and not any(map(self._stems.match, words)):
            return None
        words = self._innocent.sub("", " ".join(words)).split()
        phrases = {" ".join(words[start : start + length]) for start in range(len(words)) for length in range(1, 5)}
        if phrases & self._offensive or any(map(self._stems.match, words)):
            return "offensive"
        return "social group" if phrases & self._groups else None


def _with_plurals(entries: Iterable[str]) -> set[str]:
    return {" ".join(_WORD.findall(entry)) + ending for entry in entries for ending in ("", "s")}
