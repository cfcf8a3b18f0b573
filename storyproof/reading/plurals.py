"""The plural and the singular of the nouns that a story counts, such as those for relatives."""

from reasoner.wording import third_person


def plural(noun: str) -> str:
    """A regular noun takes the same ending as a verb after "she"."""
    return f"{noun}ren" if noun.endswith("child") else "wives" if noun == "wife" else third_person(noun)


def singular(noun: str) -> str:
    return "wife" if noun == "wives" else noun.removesuffix("ren" if noun.endswith("children") else "s")
