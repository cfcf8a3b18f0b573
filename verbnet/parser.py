"""spaCy's English pipeline: sentences and their parses."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

from reasoner.errors import InputError, needing

MODEL = "en_core_web_md"
_TYPOGRAPHY = str.maketrans("\u2018\u2019\u201c\u201d", "''\"\"")


class Parser:
    def __init__(self) -> None:
        with needing("language", "reading English"):
            import spacy
            from spacy.pipeline import Sentencizer
        try:
            self.pipeline = spacy.load(MODEL, exclude=["ner"])
        except OSError:
            remedy = f"Run `python -m spacy download {MODEL}`."
            raise InputError(f"reading English needs spaCy's model {MODEL}", remedy) from None
        self._splitter = Sentencizer()

    def sentences(self, text: str) -> list[str]:
        """A quotation stays in one piece with the words that report it."""
        found: list[str] = []
        for paragraph in re.split(r"\n\s*\n", text):
            start = len(found)
            for piece in self._pieces(" ".join(paragraph.split())):
                previous = found[-1].translate(_TYPOGRAPHY) if len(found) > start else ""
                if (previous.count('"') % 2 and len(previous) < 500) or (previous.endswith('"') and piece[0].islower()):
                    found[-1] += f" {piece}"
                else:
                    found.append(piece)
        return found

    def parse(self, sentences: Iterable[str]) -> Iterator[Any]:
        plain = (" ".join(sentence.translate(_TYPOGRAPHY).split()) for sentence in sentences)
        return self.pipeline.pipe(plain)

    def _pieces(self, paragraph: str) -> list[str]:
        """The splitter gives an opening quotation mark to the sentence before, so each cut is moved back to a space."""
        starts = [sentence.start_char for sentence in self._splitter(self.pipeline.tokenizer(paragraph)).sents]
        cuts = sorted({paragraph.rfind(" ", 0, start) + 1 for start in starts})
        return [paragraph[start:end].strip() for start, end in zip(cuts, [*cuts[1:], None], strict=False)]
