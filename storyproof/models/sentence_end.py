"""Where a proposed sentence ends, told from its text so far."""

import re
from pathlib import Path

from reasoner.word_lists import read_lists

_ABBREVIATIONS = read_lists(Path(__file__).parent / "data" / "words.txt")["abbreviations"]
_END = re.compile(r"""[.!?]+["\u201d\u2019')]*(?=\s|$)""")
_LAST_WORD = re.compile(r"[\w.]*$")


def sentence_in(text: str, *, ended: bool = False) -> str | None:
    """Return the first sentence, or None while it may still go on. `ended` says that no more text will come.

    "3." may go on as "3.5", and a quotation as `"Run!" she said`, so those wait for the next token.
    """
    for end in _END.finditer(text):
        before, rest = text[: end.end()], text[end.end() :].lstrip()
        last = (_LAST_WORD.search(text[: end.start()]) or [""])[0]
        shortened = last.lower() in _ABBREVIATIONS or (len(last) == 1 and last.isupper())
        still_open = before.count('"') % 2 or any(before.count(a) > before.count(b) for a, b in ("()", "\u201c\u201d"))
        if still_open or (shortened and end[0] == "."):
            continue
        doubtful = last.isdecimal() or "." in last or end[0] != "."
        if not doubtful or (ended and not rest) or (rest and not rest[0].islower()):
            return before.strip()
    return None
