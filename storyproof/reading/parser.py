"""spaCy's English pipeline: sentences and their parses."""

from collections.abc import Container, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import cycle
from typing import Any

from reasoner.errors import InputError, needing
from storyproof.reading.vectors import load_vectors
from storyproof.reading.words import words
from storyproof.texts.dialogue import quoted
from storyproof.texts.layout import lay_out
from storyproof.texts.passage import Passage, Placed
from storyproof.texts.quotation import plain
from storyproof.texts.splitting import split
from storyproof.texts.typography import straight

MODEL = "en_core_web_md"
MAX_SENTENCE = 2000
_ANNOTATIONS: list[int | str] = ["TAG", "POS", "LEMMA", "HEAD", "DEP"]
_NO_ABBREVIATIONS = ("Mo.", "Del.", "Pa.", "Nev.")  # In a story, these are people rather than states.
_STAND_INS = ("David", "Susan", "Michael")


def load_pipeline() -> Any:
    # A word's vector is found by its hash, so the spellings of all the words that have one needn't be loaded.
    pipeline = _load(exclude=["ner", "senter", "strings", "vectors"])
    load_vectors(pipeline)
    tokenizer: Any = pipeline.tokenizer
    tokenizer.rules = {text: rule for text, rule in tokenizer.rules.items() if text not in _NO_ABBREVIATIONS}
    return pipeline


def _load(**options: Any) -> Any:
    with needing("language", "reading English"):
        import spacy
    try:
        return spacy.load(MODEL, **options)
    except OSError:
        remedy = f"Run `python -m spacy download {MODEL}`."
        raise InputError(f"reading English needs spaCy's model {MODEL}", remedy) from None


class Parser:
    """`first_names` are parsed under stand-ins: the model takes Tom for an adverb, and Will for a verb."""

    def __init__(self, first_names: Container[str] = (), pipeline: Any = None) -> None:
        self._first_names = first_names
        self.pipeline = pipeline or load_pipeline()
        from spacy.pipeline import Sentencizer

        self._splitter = Sentencizer()

    def sentences(self, text: str) -> list[str]:
        """Titles and headings are no sentences of the story, and are left out."""
        return [str(sentence) for scene in self.scenes(text) for sentence in scene]

    def scenes(self, text: str) -> list[list[str]]:
        """The sentences between one heading or ornament and the next."""
        return self.scenes_of(lay_out(text).placed)

    def scenes_of(self, passages: Sequence[Passage]) -> list[list[str]]:
        """Each sentence is `Placed`, and the paragraphs are counted through all the passages."""
        scenes: list[list[str]] = [[]]
        paragraph, last = 0, None
        for passage, following in zip(passages, [*passages[1:], Passage("")], strict=False):
            scenes += [[]] * passage.opens_scene
            if passage.may_be_title and not self._is_sentence(passage.text):
                continue
            for offset, sentence, read_as in self._written(passage, "" if following.opens_scene else following.text):
                place = passage.place_at(offset)
                own = (len(scenes), place.file, place.paragraph or passage)
                paragraph, last = paragraph + (own != last), own
                scenes[-1].append(Placed.at(sentence, replace(place, paragraph=paragraph), read_as))
        return list(filter(None, scenes))

    def tokens(self, sentences: Iterable[str]) -> list[Any]:
        return [self.pipeline.tokenizer(plain(sentence)) for sentence in sentences]

    def parse(self, sentences: Iterable[str], names: Container[str] = ()) -> Iterator[Any]:
        """`names` are further words that are known to be names."""
        written = self.tokens(sentences)
        for original, parse in zip(
            written, self.pipeline.pipe(self._with_stand_ins(each, names) for each in written), strict=True
        ):
            if parse is not original:
                original.from_array(_ANNOTATIONS, parse.to_array(_ANNOTATIONS))
            yield original

    def with_entities(self, parses: Iterable[Any]) -> list[Any]:
        """The same parses, with the model's named entities marked."""
        return list(self._recogniser.pipe(parses))

    @cached_property
    def _recogniser(self) -> Any:
        loaded = [*self.pipeline.component_names, "vocab", "tokenizer"]
        return _load(vocab=self.pipeline.vocab, exclude=loaded).get_pipe("ner")

    def _with_stand_ins(self, sentence: Any, known: Container[str]) -> Any:
        names = {t.i for t in sentence if t.text in known or (t.text in self._first_names and _is_used_as_name(t))}
        if not names:
            return sentence
        stand_ins = cycle(_STAND_INS)
        spelt = [next(stand_ins) if token.i in names else token.text for token in sentence]
        return type(sentence)(sentence.vocab, spelt, [bool(token.whitespace_) for token in sentence])

    def _written(self, passage: Passage, following: str) -> Iterator[tuple[int, str, str]]:
        """Yield each sentence's offset, its text as it was written, and its text with any speech in quotation marks."""
        if not (rewritten := quoted(passage.text, passage.place.speaker)):
            yield from ((start, text, text) for start, text in self._split(passage.text, following))
            return
        found = self._split(rewritten.text.rstrip(), "")
        starts = [rewritten.origins[start] for start, _ in found]
        for start, end, (_, text) in zip(starts, [*starts[1:], None], found, strict=True):
            written = passage.text[start:end]
            yield start, " ".join((written.replace("*", "") if passage.place.speaker else written).split()), text

    def _split(self, passage: str, following: str) -> list[tuple[int, str]]:
        starts = (found.start_char for found in self._splitter(self.pipeline.tokenizer(passage)).sents)
        return split(passage, starts, continued=straight(following[:1]) in ('"', "'"))

    def _is_sentence(self, line: str) -> bool:
        [parse] = self.parse([f"{line}."])
        return any(token.dep_ in ("nsubj", "nsubjpass", "expl") and token.head.dep_ == "ROOT" for token in parse)


def _is_used_as_name(token: Any) -> bool:
    """Not in "in May", "the Rose" or "Will you come?"."""
    sentence = token.doc
    before = sentence[token.i - 1].lower_ if token.i else ""
    after = sentence[token.i + 1].lower_ if token.i + 1 < len(sentence) else ""
    if before in ("in", "of", "last", "next", "the", "a", "an", "early", "late"):
        return False
    opening = before in ("", '"')
    return not (opening and (sentence[-1].text == "?" or after in words("words that follow no name")))
