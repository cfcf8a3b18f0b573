"""spaCy's English pipeline."""

from typing import Any

from reasoner.errors import InputError, needing

MODEL = "en_core_web_md"


def load_parser() -> Any:
    with needing("language", "reading English"):
        import spacy
    try:
        return spacy.load(MODEL, exclude=["ner"])
    except OSError:
        raise InputError(
            f"reading English needs spaCy's model {MODEL}", f"Run `python -m spacy download {MODEL}`."
        ) from None
