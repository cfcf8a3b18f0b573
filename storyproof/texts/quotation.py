"""Which marks of a passage open and close speech, and which are apostrophes or signs for inches."""

import re

from storyproof.texts.typography import straight, visible

_SPEECH = re.compile(
    r"""
    (?<!\w)"(?=\S)
      (?: (?:[^"] | (?<=\d)")*? (?:(?<=[^\s\d])" | \s"(?!\S))  # To a closing mark, past any sign for inches.
        | [^".!?]* "(?!\w)                                    # Within a sentence, a number may come last.
        | (?P<double>(?:[^"] | (?<=\d)")*\Z) )
    | (?<!\S)"\ [^"]+\ "(?!\w)                                # Marks that stand apart, as French ones do.
    | (?<!\S)'(?=[A-Z]) (?:[^'] | '(?=[a-z\d]) | (?<=\w)'(?=\w) | (?<=s)'(?=\ [a-z]))*?
      (?: (?<=[,.!?\u2026])'(?!\w) | '(?=[,.]) | (?P<single>\Z) )
    """,
    re.VERBOSE,
)
_DASH = r"(?:[\u2013-\u2015]|--)"
_INTERRUPTED = re.compile(
    rf'(?<=[\w,])(?:" ?{_DASH} ?|{_DASH}" )([A-Z]?[a-z.]* [^"\u2013-\u2015]{{1,300}}?)(?: ?{_DASH} ?"| "{_DASH})(?=\w)'
)
_INCHES = re.compile(r'(?<=\d)"')
_QUOTED_WORD = re.compile(r"'\S*\w'")


def quotations(passage: str, continued: bool = False) -> list[range]:
    """Return the range of each speech, with its marks. An unclosed one counts only if it is `continued` below."""
    found = (speech for speech in _SPEECH.finditer(straight(passage)) if continued or not speech.lastgroup)
    return [range(*speech.span()) for speech in found if not _QUOTED_WORD.fullmatch(speech[0])]


def marked(passage: str, continued: bool = False) -> str:
    """Put straight double marks around speech, and a double prime for inches. Each character keeps its place."""
    text = straight(passage)
    letters = list(_INCHES.sub("\u2033", text))
    for speech in quotations(passage, continued):
        inner = text[speech.start + 1 : speech.stop]
        if text[speech.start] == "'":
            letters[speech.start + 1 : speech.stop] = inner.replace('"', "'")
        letters[speech.start] = '"'
        if inner.endswith(text[speech.start]):
            letters[speech.stop - 1] = '"'
    return "".join(letters)


def plain(sentence: str) -> str:
    """Return the sentence on one line, in typewriter characters. Speech that isn't closed lasts to its end.

    Narration that interrupts a speech between dashes is put after it, as a sentence of its own.
    """
    text = marked(" ".join(visible(sentence).split()), continued=True).replace("\u2026", "...")
    asides = (f" {found[1][0].upper()}{found[1][1:].rstrip('.,')}." for found in _INTERRUPTED.finditer(text))
    return _INTERRUPTED.sub(" ", text) + "".join(asides)
