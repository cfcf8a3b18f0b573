"""The characters that word processors and web pages put in a text, as the plain ones that they stand for."""

import re
import unicodedata

_INVISIBLE = re.compile("[\x00-\x08\x0e-\x1b\x7f\xad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff]")
_STYLE = re.compile(r"\x1b\[[\d;]*m|</?(?:b|i|u|em|strong)>")
_EMPHASIS = re.compile(r"(?<![\w*])(\*{1,3}|_{1,2})(?=\w)([^*_]{1,200})(?<=\S)\1(?![\w*])")
_LIGATURE = re.compile("[\ufb00-\ufb06]")
_MARKS = str.maketrans(
    dict.fromkeys("\u2018\u2019\u201a\u02bc\u00b4", "'")
    | dict.fromkeys("\u201c\u201d\u201e\u00ab\u00bb", '"')
    | dict.fromkeys("\u2010\u2011", "-")
)
_QUOTATION = re.compile(
    r"""
    "[^"]{0,500}"
    | (?<!\S)'(?P<speech>[A-Z](?:[^'"]|'(?=\w)|(?<=s)'(?=\ [a-z])){0,500}?) (?:(?<=[,.!?\u2026])'(?!\w) | '(?=[,.]))
    """,
    re.VERBOSE,
)


def visible(text: str) -> str:
    """Without bold, italics, soft hyphens or characters of no width; with accents composed and ligatures spelt out."""
    text = _EMPHASIS.sub(r"\2", _INVISIBLE.sub("", _STYLE.sub("", text))).replace("&nbsp;", " ")
    if text.isascii():
        return text
    return _LIGATURE.sub(lambda found: unicodedata.normalize("NFKC", found[0]), unicodedata.normalize("NFC", text))


def straight(text: str) -> str:
    """With straight quotation marks, and double ones around speech. Each character keeps its place."""
    return _QUOTATION.sub(_doubled, text.translate(_MARKS))


def plain(text: str) -> str:
    """On one line, as a typewriter would have it."""
    return straight(" ".join(visible(text).split())).replace("\u2026", "...")


def _doubled(quotation: re.Match[str]) -> str:
    speech = quotation["speech"]
    return f'"{speech}"' if speech and (" " in speech or not speech[-1].isalnum()) else quotation[0]
