"""The one ASP spelling of each CLIF name."""

import re
import unicodedata
from dataclasses import replace

from reasoner.clif.forms import Form
from reasoner.errors import InputError
from reasoner.source import RESERVED, Source

WITNESS = "_some"
Spellings = dict[tuple[str, str], Form]
_PRIMES = dict.fromkeys(map(ord, "\u2019\u2032\u02bc\u00b4"), "'")
_MARKS = str.maketrans({"-": "_", " ": "_", ".": "_", ":": "_", "/": "_", "*": "_star"})
_LEGAL = re.compile(rf"(?!(?:not|{WITNESS})$|{RESERVED})_*[a-z][A-Za-z0-9_']*")


class UntranslatableError(InputError):
    """Sound Common Logic that no rule can say. What needs it is left out, and the rest of the file is loaded."""


def is_sequence_marker(name: Form) -> bool:
    return name.kind == "name" and name.text.startswith(("...", "\u2026", "@"))


def plain(name: str) -> str:
    """With straight primes and composed accents, so that names which look the same are the same."""
    return unicodedata.normalize("NFC", name.translate(_PRIMES))


def letters(name: str) -> str:
    parts = unicodedata.normalize("NFD", plain(name).removeprefix("?"))
    return "".join(part for part in parts if not unicodedata.combining(part)).translate(_MARKS)


def capitalised(name: str) -> str:
    word = letters(name)
    return word[0].upper() + word[1:] if word[:1].isalpha() else f"V{word}"


class Names:
    """`taken` is shared by the files of one program. Predicates and terms can't meet, so each has its own names."""

    def __init__(self, source: Source, taken: Spellings) -> None:
        self._source = source
        self._taken = taken

    def check(self, name: Form) -> None:
        if is_sequence_marker(name):
            message = f"the sequence marker {name.text} has no translation"
            raise UntranslatableError(message, "Write one sentence for each number of arguments.", name.position)
        odd = next((at for at, mark in enumerate(name.text) if re.search(r"[^\w']", letters(mark), re.ASCII)), None)
        if odd is None and "?" in name.text[1:]:
            odd = name.text.index("?", 1)
        if odd is not None:
            at = replace(name.position, column=name.position.column + odd)
            remedy = "Part arguments by spaces, put text in 'quotes', and start a comment with ;"
            raise self._source.error(at, f"the character {name.text[odd]!r} can't stand in a name", remedy)
        if not re.search("[A-Za-z]", letters(name.text.replace("*", ""))):
            message = f"{name.text} is not a name, and arithmetic has no translation"
            raise self._source.error(name.position, message, "Use a name with a letter in it, or an .lp file.")

    def spell(self, name: Form, role: str) -> str:
        self.check(name)
        if name.text.startswith("?"):
            raise self._source.error(name.position, f"nothing quantifies {name.text}", "List it in a `forall`.")
        if name.text.startswith("-"):
            raise self._source.error(name.position, "a name can't start with a minus", "Negate with (not ...).")
        word = letters(name.text)
        word = word[0].lower() + word[1:]
        word = word if _LEGAL.fullmatch(word) else f"c_{word}"
        first = self._taken.setdefault((role, word), name)
        if plain(first.text) != plain(name.text):
            message = f"{name.text} and {first.text} ({first.position}) would both be {word} in ASP"
            raise self._source.error(name.position, message, "Spell them alike if they are one name, or rename one.")
        return word
