"""spaCy's English pipeline: sentences and their parses."""

import re
from collections.abc import Container, Iterable, Iterator
from itertools import cycle
from typing import Any

from reasoner.errors import InputError, needing
from verbnet.words import words

MODEL = "en_core_web_md"
MAX_SENTENCE = 2000
_ANNOTATIONS: list[int | str] = ["TAG", "POS", "LEMMA", "HEAD", "DEP"]
_STAND_INS = ("David", "Susan", "Michael")
_TYPOGRAPHY = str.maketrans("\u2018\u2019\u201c\u201d", "''\"\"")


class Parser:
    """`first_names` are parsed under stand-ins: the model takes Tom for an adverb, and Will for a verb."""

    def __init__(self, first_names: Container[str] = ()) -> None:
        self._first_names = first_names
        with needing("language", "reading English"):
            import spacy
            from spacy.pipeline import Sentencizer
        try:
            self.pipeline = spacy.load(MODEL, disable=["ner"])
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
        written = list(map(self.pipeline.tokenizer, plain))
        for original, parse in zip(written, self.pipeline.pipe(map(self._with_stand_ins, written)), strict=True):
            if parse is not original:
                original.from_array(_ANNOTATIONS, parse.to_array(_ANNOTATIONS))
            yield original

    def with_entities(self, parses: Iterable[Any]) -> list[Any]:
        """The same parses, with the model's named entities marked."""
        recogniser: Any = self.pipeline.get_pipe("ner")
        return list(recogniser.pipe(parses))

    def _with_stand_ins(self, sentence: Any) -> Any:
        names = {token.i for token in sentence if token.text in self._first_names and _is_used_as_name(token)}
        if not names:
            return sentence
        stand_ins = cycle(_STAND_INS)
        spelt = [next(stand_ins) if token.i in names else token.text for token in sentence]
        return type(sentence)(sentence.vocab, spelt, [bool(token.whitespace_) for token in sentence])

    def _pieces(self, paragraph: str) -> list[str]:
        """The splitter gives an opening quotation mark to the sentence before, so each cut is moved back to a space."""
        starts = [sentence.start_char for sentence in self._splitter(self.pipeline.tokenizer(paragraph)).sents]
        cuts = sorted({paragraph.rfind(" ", 0, start) + 1 for start in starts})
        return [paragraph[start:end].strip() for start, end in zip(cuts, [*cuts[1:], None], strict=False)]


def _is_used_as_name(token: Any) -> bool:
    """Not in "in May", "the Rose" or "Will you come?"."""
    sentence = token.doc
    before = sentence[token.i - 1].lower_ if token.i else ""
    after = sentence[token.i + 1].lower_ if token.i + 1 < len(sentence) else ""
    if before in ("in", "of", "last", "next", "the", "a", "an", "early", "late"):
        return False
    opening = before in ("", '"')
    return not (opening and (sentence[-1].text == "?" or after in words("words that follow no name")))
