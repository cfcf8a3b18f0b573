"""A step's text as it reads best, with a pronoun for a name that it repeats."""

import re
from collections.abc import Mapping, Sequence
from functools import cache

from storyproof.reading.sentence import Sentence
from storyproof.reading.words import words

PRONOUNS = {"f": ("she", "her", "her"), "m": ("he", "him", "his")}
_QUOTED_CLAUSE = re.compile(r'\b([Tt]hat|[Ii]f|[Bb]ecause|when|why|as) "([^" ]+ (?!to )[^"]+)"')
_OPENS_CLAUSE = re.compile(r"(?:[:;,]|, (?:and|but|so)|\b(?:that|if|because|as|when|why|where|what|whether|how)) $")
_BEFORE_OBJECT = re.compile(r"\b(?:for|to|with|from|of|at|by|on|about) $")


def genders_in(sentences: Sequence[Sentence]) -> dict[str, str]:
    """The story's people, each with "f", "m", or "" where it gives no gender."""
    facts = [(atom.name, *map(str, atom.arguments)) for each in sentences for atom in each.notes]
    people = {fact[2]: "" for fact in facts if fact[:2] == ("kind", "human")}
    return people | {fact[2]: fact[1] for fact in facts if fact[0] == "gender"}


def fluent(text: str, genders: Mapping[str, str]) -> str:
    """Unquote the story's clauses, say "outside" for "to the outside", and put pronouns for repeated names.

    A name stays where its case is in doubt, and wherever the text has someone else who might fit.
    """
    text = _QUOTED_CLAUSE.sub(r"\1 \2", text)
    if genders:  # A generated row has none. It is worded before its places are filled in, and must read the same.
        text = _adverbs().sub(lambda found: "at home" if found[0] == "in the home" else found[1], text)
    named = [name for name in genders if name in text and re.search(rf"\b{re.escape(name)}\b", text)]
    for name in named:
        alike = (other for other in named if other != name and genders[other] in ("", genders[name]))
        rivals = (other for other in alike if other in text.replace(f"{name}'s {other}", ""))
        if name[0].isupper() and genders[name] in PRONOUNS and not any(rivals):
            text = _replaced(text, name, *PRONOUNS[genders[name]])
    return text


@cache
def _adverbs() -> re.Pattern[str]:
    """The places that take no preposition, with the one that a rule's text gives them: "to the upstairs"."""
    return re.compile(rf"\b(?:to|in) the ({'|'.join(sorted(words('places without a preposition')))})\b(?! of\b)")


def _replaced(text: str, name: str, he: str, him: str, his: str) -> str:
    first = text.index(name)

    def pronoun(found: re.Match[str]) -> str:
        before, after = text[: found.start()], text[found.end() :]
        if found.start() == first or before.count('"') % 2 or re.match(r" (?:and\b|[A-Z])", after):
            return found[0]
        if found[1]:
            return his if re.match(r" (?!is\b)\w", after) else found[0]
        if before.endswith((" and ", " is ")) and not before.endswith(", and "):
            return name
        if _OPENS_CLAUSE.search(before) and after[:1] == " ":
            return he
        return him if _BEFORE_OBJECT.search(before) or re.match(r" (?:the|an?) |\.$", after) else name

    return re.sub(rf"\b{re.escape(name)}\b('s)?", pronoun, text)
