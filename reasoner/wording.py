"""English for ground terms, atoms and rule instances, from a program's `text` and `phrase` annotations."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache, partial
from typing import Any, NamedTuple

from reasoner.annotations import Phrase
from reasoner.facts import unquote
from reasoner.proof import TextWithGist
from reasoner.source import STRING
from reasoner.template import PRONOUNS, VERBS, Template

UNSHOWN = "Nothing shows "  # How an absence is told where no phrase gives its denial.
_PIECE = re.compile(rf"{STRING}|[(),]")
_REMEMBERED = 1 << 14
Filler = Callable[[Sequence[str]], str]


class Noun(NamedTuple):
    """The grammar of a string used as a noun. `indefinite` and `definite` include their articles, if any.

    `action` is how it reads as a verb phrase, where that is not the string itself. Without `pronouns` it is named.
    `present` is the action in the third person singular, where `third_person` would not give it.
    """

    indefinite: str
    definite: str
    plural: bool = False
    preposition: str = "in"
    action: str = ""
    pronouns: tuple[str, ...] = ()
    present: str = ""


def count_noun(label: str) -> Noun:
    return Noun(f"{'an' if label[:1].lower() in tuple('aeiou') else 'a'} {label}", f"the {label}")


def split_term(term: str) -> tuple[str, list[str]]:
    """The name and the arguments of a ground term, as clingo prints it."""
    name, bracket, rest = term.partition("(")
    if not bracket or term[0] == '"':
        return term, []
    arguments, depth, start = [], 0, 0
    for piece in _PIECE.finditer(rest):
        mark = piece[0]
        if mark == "(":
            depth += 1
        elif mark == ")" and depth:
            depth -= 1
        elif mark in ",)" and not depth:
            arguments.append(rest[start : piece.start()])
            start = piece.end()
    return name, [argument for argument in arguments if argument]


def sentence(words: str) -> str:
    if isinstance(words, TextWithGist):
        return TextWithGist.of(sentence(str(words)), sentence(words.gist))
    return words[:1].upper() + words[1:]


def third_person(action: str) -> str:
    """A verb phrase as it follows "she": "win the race" becomes "wins the race"."""
    verb, space, rest = action.partition(" ")
    regular = re.sub(r"(?<=[^aeiou])y$", "ie", verb) + ("es" if re.search(r"([sxz]|[cs]h|[^o]o)$", verb) else "s")
    return {"be": "is", "have": "has"}.get(verb, regular) + space + rest


class Wording:
    """Strings are common nouns, and take the articles that `noun` gives them. Constants are shown as they are."""

    def __init__(self, phrases: Iterable[Phrase], noun: Callable[[str], Noun] = count_noun) -> None:
        self._noun = lru_cache(_REMEMBERED)(noun)
        self._split = lru_cache(_REMEMBERED)(split_term)
        self._forms: dict[str, Any] = {}
        self._phrases = {
            (*phrase.signature, phrase.form): self.filler(
                phrase.template, [phrase.variables.index(slot.variable) for slot in phrase.template.slots]
            )
            for phrase in phrases
        }
        self.statement = lru_cache(_REMEMBERED)(self._statement)

    def filler(self, template: Template, places: Iterable[int]) -> Filler:
        """A function from ground terms to the template's text. `places` says which term goes in each slot."""
        text, places = template.format, list(places)
        if template.gist:
            own = len(places) - len(template.gist.slots)
            whole, gist = self.filler(Template(template.parts), places[:own]), self.filler(template.gist, places[own:])
            return lambda terms: TextWithGist.of(whole(terms), gist(terms))
        forms = [(slot.form, place) for slot, place in zip(template.slots, places, strict=True)]
        if any(form in VERBS for form, _ in forms):  # A verb agrees with the first slot.
            return lambda terms: text % tuple([self._agreeing(form, terms[at], terms[places[0]]) for form, at in forms])
        slots = [(self._form(form), place) for form, place in forms]
        return lambda terms: text % tuple([word(terms[place]) for word, place in slots])

    def forget(self) -> None:
        """For when `noun` has changed its mind."""
        for remembered in (self._noun, self.statement, *self._forms.values()):
            remembered.cache_clear()

    def words(self, term: str) -> str:
        """A string's text, a constant, or a term's phrase."""
        return self._word("", term)

    def absence(self, atom: str) -> str:
        if (denial := self._phrased(atom, "not")) is not None:
            return sentence(f"{denial}.")
        claim = self._phrased(atom)
        return f"{UNSHOWN}that {claim}." if claim else f"{UNSHOWN}{atom}."

    def claim(self, atom: str) -> str:
        """The atom's phrase as a sentence, or "" if it has none."""
        return sentence(f"{phrased}.") if (phrased := self._phrased(atom)) else ""

    def assumption(self, atom: str) -> str:
        return self.claim(atom) or f"Assume {atom}."

    def _statement(self, atom: str) -> str:
        return self.claim(atom) or f"{atom} is given."

    def _phrased(self, term: str, form: str = "") -> str | None:
        name, arguments = self._split(term)
        phrase = self._phrases.get((name, len(arguments), form))
        return phrase(arguments) if phrase else None

    def _form(self, form: str) -> Callable[[str], str]:
        if form not in self._forms:
            self._forms[form] = lru_cache(_REMEMBERED)(partial(self._word, form))
        word: Callable[[str], str] = self._forms[form]
        return word

    def _word(self, form: str, term: str) -> str:
        if "/" in form:
            while arguments := self._split(term)[1]:  # A compound term agrees with what it is about.
                term = arguments[0]
            return form.split("/")[term[0] == '"' and self._noun(unquote(term)).plural]
        if form == "not":
            return self._phrased(term, "not") or f"it is not so that {self._word('', term)}"
        if form in ("at", "to", *PRONOUNS):
            return self._inflected(form, term, self._noun(unquote(term)) if term[0] == '"' else Noun("", ""))
        if term[0] == '"':
            label = unquote(term)
            return self._noun(label).indefinite if form == "a" else self._noun(label).definite if form else label
        if term == "_":
            return "something"
        return self._phrased(term) or (term if "(" in term else term.replace("_", " "))

    def _agreeing(self, form: str, term: str, subject: str) -> str:
        if form not in VERBS:
            return self._word(form, term)
        action = self._word("to", term).removeprefix("to ")
        if action.startswith("be "):
            return self._word("is/are" if form == "does" else "isn't/aren't", subject) + action[2:]
        if form != "does":
            return " ".join([self._word("doesn't/don't", subject), action])
        if self._word("is/are", subject) == "are":
            return action
        return (term[0] == '"' and self._noun(unquote(term)).present) or third_person(action)

    def _inflected(self, form: str, term: str, noun: Noun) -> str:
        if form == "to":
            return self._phrased(term, "to") or f"to {noun.action or self._word('', term)}"
        if form == "at":
            return f"{noun.preposition} {self._word('the', term)}"
        return (
            noun.pronouns[PRONOUNS.index(form)] if noun.pronouns else self._word("the", term) + "'s" * (form == "his")
        )
