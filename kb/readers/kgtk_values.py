"""The values in a KGTK cell: symbols, strings with or without a language, and lists of them."""

import re
from typing import NamedTuple

from kb.labels import NOT_ENGLISH_RANK, is_identifier, language_rank, local_name, uri_label

_STRING = r'''"""(?P<long>.*?)"""|"(?P<plain>(?:\\.|""|[^"\\])*)"|'(?P<tagged>(?:\\.|[^\\])*?)'@(?P<language>[\w-]+)'''
_VALUE = re.compile(rf"\s*(?:(?:{_STRING})\s*(?=\||$)|(?P<symbol>(?:\\.?|[^|\\])+))")
_ESCAPE = re.compile(r"\\(?:(x[\da-fA-F]{2}|u[\da-fA-F]{4}|U00(?:0[\da-fA-F]|10)[\da-fA-F]{4})|(.))")
_PREFIXED = re.compile(r"<?[A-Za-z][\w.-]*:\S+")


class Value(NamedTuple):
    """`rank` orders languages as `language_rank` does."""

    text: str
    is_symbol: bool
    rank: int

    @property
    def name(self) -> str:
        """A string's text, or what a symbol spells. An identifier such as Q8495 spells nothing."""
        if not self.is_symbol:
            return self.text
        if self.text.startswith("/c/"):
            return uri_label(self.text)
        name = self.text[3:].rsplit(".", 2)[0] if self.text.startswith("wn:") else self.unprefixed
        return "" if is_identifier(name) else name.replace("_", " ")

    @property
    def unprefixed(self) -> str:
        return local_name(self.text.strip("<>")) if _PREFIXED.fullmatch(self.text) else self.text


def values(cell: str) -> list[Value]:
    """The members of a list such as `"a \\"b\\""|'c'@en|d`, but for blank ones."""
    found = []
    for match in _VALUE.finditer(cell):
        text = match["symbol"] or match["long"] or match["tagged"] or (match["plain"] or "").replace('""', '"')
        if text := _unescaped(text).strip():
            found.append(Value(text, bool(match["symbol"]), language_rank(match["language"])))
    return found


def best_label(node: str, cell: str) -> str:
    """The English label in a cell. Of several, it is the one that the node is named for, or else the first."""
    if "|" not in cell and "\\" not in cell:
        if not cell or cell[0] not in "\"' ":
            return cell
        if cell[:1] == '"' == cell[-1] and cell.count('"') == 2:
            return cell[1:-1]
    if "\\" in cell or '"' in cell or "'@" in cell:
        english = [label for label in values(cell) if label.rank < NOT_ENGLISH_RANK]
        labels = [label.text for label in sorted(english, key=lambda label: label.rank)]
    else:
        labels = list(filter(str.strip, cell.split("|")))
    if len(labels) < 2:
        return "".join(labels)
    named = Value(node, True, 0).name.lower()
    return next((label for label in labels if label.lower() == named), labels[0])


def _unescaped(text: str) -> str:
    if "\\" not in text:
        return text
    text = _ESCAPE.sub(lambda m: chr(int(m[1][1:], 16)) if m[1] else " " if m[2] in "fnrtv" else m[2], text)
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
