"""The characters that word processors and web pages put in a text, as the plain ones that they stand for."""

import re

import ftfy

_INVISIBLE = re.compile("[\xad\u200b-\u200f\u202a-\u202e\u2060-\u2069]|</?(?:b|i|u|em|strong)>")
_EMPHASIS = re.compile(r"(?<![\w*])(\*{1,3}|_{1,2})(?=\w)([^*_]{1,200})(?<=\S)\1(?![\w*])")
_MARKS = str.maketrans("\u00b4\u00ab\u00bb\u2010\u2011", '\'""--')


def visible(text: str) -> str:
    """Remove bold, italics, soft hyphens and characters of no width, and apply ftfy's repairs."""
    repaired = ftfy.fix_text(text, uncurl_quotes=False, unescape_html=False).replace("&nbsp;", " ")
    return _EMPHASIS.sub(r"\2", _INVISIBLE.sub("", repaired))


def straight(text: str) -> str:
    """Straighten the quotation marks and hyphens. Each character keeps its place."""
    return ftfy.fixes.uncurl_quotes(text).translate(_MARKS)
