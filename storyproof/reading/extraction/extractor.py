"""The rounds of a model's reading: surveys of a long story's passages, the passages, and then the questions."""

import json
from collections.abc import Sequence
from functools import cache, lru_cache
from pathlib import Path
from string import Template
from typing import Any

from axioms.shipped import files_of, shipped
from reasoner.errors import InputError
from reasoner.program import Program
from storyproof.models.client import PENDING, Reply, Request
from storyproof.reading.asking import Asked
from storyproof.reading.extraction import schema
from storyproof.reading.extraction.asking import ModelAsker, QuestionFacts
from storyproof.reading.extraction.facts import StoryFacts
from storyproof.reading.extraction.known import Known
from storyproof.reading.extraction.passages import Line, passages_of, words_in
from storyproof.reading.extraction.reader import ModelReader
from storyproof.reading.extraction.surveys import known_to_each
from storyproof.reading.extraction.tasks import Inquiry, Reached, Text
from storyproof.reading.extraction.vocabulary import Vocabulary
from storyproof.reading.language import Language
from storyproof.reading.sentence import Sentence
from storyproof.texts.batching import UnansweredError

_SHAPES: dict[str, type[schema.Shape]] = {
    "survey": schema.Survey,
    "passage": schema.Passage,
    "question": schema.Question,
}
_TOKENS = {"survey": 8_000, "passage": 24_000, "question": 4_000}  # With room for a model that thinks first.
_FACTS = """
- facts: each of these that it tells, as {"input": its name, "arguments": [...], "quote": ...}, with ids if they fit.
"""


class Extractor:
    """All the texts of one call share its rounds, so a batch takes no more of them than one book does."""

    def __init__(self, reader: ModelReader, language: Language, own: Program) -> None:
        self.reader, self._language = reader, language
        self._vocabulary = Vocabulary(shipped(files_of("extraction")), own)
        self._opening = cache(self._instructions)
        self._stem = lru_cache(1 << 15)(self._read_stem)

    def read(self, texts: Sequence[Text], reached: Reached | None = None) -> list[list[Sentence]]:
        cut = [passages_of(text.scenes) for text in texts]
        surveys = iter(self.survey([text.scenes for text in texts], reached))
        told: list[list[Known]] = []
        for text, passages in zip(texts, cut, strict=True):
            before = Known.of(text.before, self._vocabulary)
            own = [next(surveys).value for _ in passages] if len(passages) > 1 else []
            words = [" ".join(line.shown for line in lines) for lines in passages]
            told.append(list(known_to_each(words, own, before, self._vocabulary)) if own else [before] * len(passages))
        pairs = [list(zip(*each, strict=True)) for each in zip(cut, told, strict=True)]
        requests = [self._passage("passage", *pair) for own in pairs for pair in own if _has_text(pair[0])]
        replies = iter(self._ask(requests, reached))
        found: list[list[Sentence]] = []
        for story, passages_told in zip(map(self._story, texts), pairs, strict=True):
            found.append([])
            for lines, known in passages_told:
                found[-1] += story.sentences(lines, known, next(replies) if _has_text(lines) else Reply())
        return found

    def survey(self, stories: Sequence[Sequence[Sequence[str]]], reached: Reached | None = None) -> list[Reply]:
        """The first round, which only a story of several passages has."""
        long = (passages for passages in map(passages_of, stories) if len(passages) > 1)
        return self._ask([self._passage("survey", lines, Known()) for passages in long for lines in passages], reached)

    def askers(self, inquiries: Sequence[Inquiry], source: str) -> list[ModelAsker | InputError]:
        """A question is read without the story's text, and a supposition without the question."""
        told = [Known.of(each.sentences, self._vocabulary, each.aspects) for each in inquiries]
        requests: list[Request] = []
        for each, known in zip(inquiries, told, strict=True):
            requests += (self._request("question", known, question=question.written) for question in each.questions)
            requests += (self._passage("passage", [Line(text)], known) for text in each.suppositions)
        replies, found = iter(self._ask(requests)), list[ModelAsker | InputError]()
        for each, known in zip(inquiries, told, strict=True):
            asked = [(question, next(replies)) for question in each.questions]
            supposed = [(text, next(replies)) for text in each.suppositions]
            if failure := next((reply.failure for _, reply in (*asked, *supposed) if reply.failure), ""):
                found.append(InputError(f"{self.reader.model} could not read the question: {failure}"))
                continue
            facts, model, tally = (
                QuestionFacts(self._vocabulary, known, self._stems),
                self.reader.model,
                self.reader.tally,
            )
            questions = {
                q: Asked(tuple(facts.atoms(q.written, reply.value, tally)), reader=model) for q, reply in asked
            }
            after = Text((), each.sentences, each.sentences[-1].number, source)
            sentences = {text: self._story(after).sentences([Line(text)], known, reply)[0] for text, reply in supposed}
            found.append(ModelAsker(questions, sentences))
        return found

    def _story(self, text: Text) -> StoryFacts:
        time = max((time for sentence in text.before for time in sentence.clauses), default=0)
        said = set(Known.of(text.before, self._vocabulary).entities)
        reader = self.reader
        return StoryFacts(
            reader.model, self._vocabulary, self._stems, reader.tally, text.length, time, said, text.source
        )

    def _ask(self, requests: Sequence[Request], reached: Reached | None = None) -> list[Reply]:
        replies = self.reader.client.ask(requests, lambda done: reached and reached(done, len(requests)))
        if PENDING in replies:
            raise UnansweredError("requests are waiting for replies", "Have the model answer them, and add --replies.")
        return replies

    def _passage(self, kind: str, lines: Sequence[Line], known: Known) -> Request:
        return self._request(kind, known, sentences={at: line.shown for at, line in enumerate(lines, 1) if line.shown})

    def _request(self, kind: str, known: Known, **given: object) -> Request:
        instructions, shape = self._opening(kind)
        words = set(self._stems(text := json.dumps(given, ensure_ascii=False))).union(words_in(text))
        told = {"known": names} if (names := known.about(words).told()) else {}
        content = json.dumps(told | given, ensure_ascii=False)
        return Request(
            [{"role": "system", "content": instructions}, {"role": "user", "content": content}],
            _TOKENS[kind],
            shape,
            self.reader.sampling,
        )

    def _instructions(self, kind: str) -> tuple[str, dict[str, Any]]:
        vocabulary = self._vocabulary
        template = Template((Path(__file__).parent / "data" / f"{kind}.txt").read_text(encoding="utf-8"))
        facts = _FACTS + vocabulary.input_lines if vocabulary.inputs else ""
        text = template.substitute(aspects=vocabulary.aspect_lines, facts=facts)
        return text, schema.json_schema(_SHAPES[kind], vocabulary.aspects, vocabulary.inputs)

    def _stems(self, text: str) -> list[str]:
        """Of its content words, or of all its words if it has none."""
        words, stops = words_in(text), self._language.parser.pipeline.Defaults.stop_words
        return list(map(self._stem, [word for word in words if word not in stops and word != "s"] or words))

    def _read_stem(self, word: str) -> str:
        morphy = self._language.nouns.wordnet.morphy
        return str(min(filter(None, (word, morphy(word, "v"), morphy(word, "n"))), key=len))


def _has_text(lines: Sequence[Line]) -> bool:
    return any(line.shown for line in lines)
