"""Numbers as people write them."""

from contextlib import suppress

_LARGEST = 999_999  # Sums of these stay within clingo's integers.


def number_in(text: str) -> int | None:
    """The whole number that is written "23", "1,200", "twenty-three" or "two dozen". "About ten" is none."""
    from text_to_num import text2num  # type: ignore[import-untyped]

    words = [word for word in text.lower().lstrip("$£€").split() if word not in ("a", "another", "more", "other")]
    if words == ["half", "dozen"]:
        return 6
    dozens = words[-1:] == ["dozen"]
    written = " ".join(words[:-1] or ["one"] if dozens else words).replace(",", "").replace(" - ", "-")
    with suppress(ValueError):
        found = (int(written) if written.isdecimal() else int(text2num(written, "en"))) * (12 if dozens else 1)
        return found if found <= _LARGEST else None
    return None
