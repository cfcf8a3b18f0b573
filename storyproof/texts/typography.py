"""The characters that word processors and web pages put in a text, as the plain ones that they stand for."""

import re

from storyproof.texts.markdown import unmarked

_INVISIBLE = re.compile("[\xad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufdd0-\ufdef]")
_SOUND = re.compile("[ -~\t\u2013\u2014\u2018\u2019\u201c\u201d\u2026]*")  # ftfy would change nothing, and is slow.
_MARKS = str.maketrans("\u00b4\u00ab\u00bb\u2010\u2011", '\'""--')


def repaired(text: str) -> str:
    """Remove soft hyphens and characters of no width, and apply ftfy's repairs."""
    if not _SOUND.fullmatch(text):
        import ftfy

        text = _INVISIBLE.sub("", ftfy.fix_text(text, uncurl_quotes=False, unescape_html=False))
    return text.replace("&nbsp;", " ")


def visible(text: str) -> str:
    """Return a sentence `repaired`, and without its markup."""
    return unmarked(repaired(text))


def straight(text: str) -> str:
    """Straighten the quotation marks and hyphens. Each character keeps its place."""
    if text.isascii():
        return text
    from ftfy.fixes import uncurl_quotes

    return uncurl_quotes(text).translate(_MARKS)
