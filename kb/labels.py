"""The spelling of labels, as far as it needs no dictionary."""

import re
import unicodedata
from collections.abc import Iterator
from urllib.parse import unquote

from kb.wordlists import word_lists

ARTICLES = frozenset({"a", "an", "the"})
NOT_ENGLISH_RANK = 3

_VOWEL_SOUND = re.compile(
    r"hour|heir|hono|honest|[aefhilmnorsx](?![\w'])|8|1[18](?!\d)|un(?:in|im|id)"
    r"|(?!eu|ewe|one\b|once\b|uni|u[bfkrst][aeiou]|ukr|u\b)[aeiouàáâäèéêíóö]"
)
_ENDINGS = (("", "s"), ("", "es"), ("y", "ies"), ("f", "ves"), ("fe", "ves"), ("man", "men"))


def tidy(text: str) -> str:
    """Lower case, single spaces, and one spelling for accents and apostrophes."""
    if not text.isascii():
        text = unicodedata.normalize("NFC", text).replace("\u2019", "'")
    return " ".join(text.lower().replace("\0", "\ufffd").split())


def without_leading_article(label: str) -> str:
    first, _, rest = label.partition(" ")
    return rest if rest and first in ARTICLES else label


def without_articles(label: str) -> str:
    """A last word is no article: "take vitamin a"."""
    *words, last = label.split(" ")
    return " ".join([*(word for word in words if word not in ARTICLES), last])


def article(label: str) -> str:
    return "an" if _VOWEL_SOUND.match(label) else "a"


def uri_label(uri: str) -> str:
    """The text of a ConceptNet node: /c/en/ice_cream/n/wn/food is "ice cream"."""
    parts = uri.split("/", 4)
    return parts[3].replace("_", " ") if len(parts) > 3 else ""


def is_foreign(node: str) -> bool:
    return node.startswith("/c/") and not node.startswith("/c/en/")


def local_name(iri: str) -> str:
    """The end of an IRI or of a prefixed name."""
    return unquote(re.split(r"[/#:]", iri.rstrip("/#"))[-1])


def is_identifier(name: str) -> bool:
    """Whether the name is only a number of Wikidata's, such as Q8495."""
    return name[:1] in ("Q", "P", "L") and name[1:].isdecimal()


def language_rank(tag: str | None) -> int:
    """English ranks first, then a regional English, then text with no language tag, and last any other language."""
    if not tag:
        return NOT_ENGLISH_RANK - 1
    language, _, region = tag.lower().partition("-")
    return int(bool(region)) if language in ("en", "eng") else NOT_ENGLISH_RANK


def other_numbers(label: str) -> Iterator[str]:
    """What the label may be in the singular or plural. Most guesses are no words, and so are in no graph."""
    phrase, of, rest = label.partition(" of ")
    modifiers, space, noun = phrase.rpartition(" ")
    irregular = [tuple(pair.split("/")) for pair in sorted(word_lists("grammar.txt")["irregular"])]
    for singular, plural in (*irregular, *_ENDINGS):
        for old, new in ((plural, singular), (singular, plural)):
            stem = noun.removesuffix(old)
            if not noun.endswith(old) or len(stem + new) < 2 or (plural == "s" and stem.endswith("s")):
                continue
            if plural != "es" or stem.endswith(("s", "x", "z", "ch", "sh", "o")):
                yield f"{modifiers}{space}{stem}{new}{of}{rest}"


def base_forms(label: str) -> list[str]:
    """What a phrase that starts with an -ing form may be in the base form. These too are guesses."""
    verb, space, rest = label.partition(" ")
    stem = verb.removesuffix("ing")
    if stem == verb or len(stem) < 2:
        return []
    undoubled = [stem[:-1]] if stem[-1] == stem[-2] else []
    return [base + space + rest for base in (stem, stem + "e", *undoubled)]
