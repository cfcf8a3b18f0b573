"""The characters that would hide or reorder the text around them."""

import re

# Controls other than white space, bidi embeddings, overrides and isolates, and what is no character at all.
_DISRUPTIVE = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")


def spelt_out(text: str) -> str:
    """Replace each control character by its Python escape."""
    return _DISRUPTIVE.sub(lambda match: ascii(match[0])[1:-1], text)


def escaped(document: str) -> str:
    """Escape the control characters in JSON or Turtle, so that it means the same and is safe to print."""
    return _DISRUPTIVE.sub(lambda match: f"\\u{ord(match[0]):04x}", document)
