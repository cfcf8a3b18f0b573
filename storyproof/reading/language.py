"""All that reads English, loaded once: the parser, WordNet, VerbNet with a user's own verbs, and the graph."""

import re
from collections.abc import Container, Iterable, Iterator
from functools import lru_cache, partial
from pathlib import Path
from typing import Any, Self

from kb import Graph
from kb.language import load_genders, load_wordnet
from reasoner.errors import needing
from reasoner.program import Program
from storyproof.reading.class_names import check_classes
from storyproof.reading.discourse import Discourse
from storyproof.reading.events import EventReader
from storyproof.reading.grammar import Grammar
from storyproof.reading.mentions import MentionReader
from storyproof.reading.nouns import Nouns
from storyproof.reading.own_verbs import OwnVerbParser, verbs_in_rules
from storyproof.reading.parser import MAX_SENTENCE
from storyproof.reading.words import words
from verbnet.clause import Clause
from verbnet.compiling import compile_rules
from verbnet.frames import FrameChooser
from verbnet.lexicon import Lexicon
from verbnet.loading import load_lexicon
from verbnet.own_verbs import with_own_verbs

FOREIGN = "too few of its words are English"


class Language:
    """`own` are the user's rules. `ruled` are the verbs that those speak of.

    It shares all that doesn't depend on those rules with the language `before`, which has the same VerbNet and graph.
    """

    def __init__(self, verbnet: str | Path | None, graph: Graph, own: Program, before: Self | None = None) -> None:
        with needing("language", "reading a story in free English"):
            self.nouns: Nouns = before.nouns if before else Nouns(load_wordnet(), partial(_is_tool, graph))
            self.genders: dict[str, str] = before.genders if before else load_genders()
        # WordNet lists many of other languages' shortest words, as symbols and abbreviations.
        self._is_english = lru_cache(1 << 15)(lambda word: len(word) > 2 and bool(self.nouns.wordnet.morphy(word)))
        self.graph = graph
        self.own = own
        self._verbnet: Lexicon = before._verbnet if before else load_lexicon(Path(verbnet) if verbnet else None)
        self.lexicon: Lexicon = with_own_verbs(self._verbnet, own, words("particles"))
        check_classes(own, self.lexicon)
        self.verb_rules: Program = (
            before.verb_rules if before and before.lexicon is self.lexicon else compile_rules(self.lexicon)
        )
        self.ruled = verbs_in_rules(own)
        verbs, pipeline = [*self.lexicon.own, *self.ruled], before and before.parser.pipeline
        self.parser: OwnVerbParser = OwnVerbParser(self.genders, verbs, self.lexicon, self.nouns, pipeline)
        if not before:
            _part_at_dashes(self.parser.pipeline)
        self.grammar = Grammar(MentionReader(self.nouns, self.genders))
        self.events = EventReader(FrameChooser(self.lexicon, self.nouns), self.nouns)

    def discourse(self) -> Discourse:
        return Discourse(self.nouns, self.genders)

    def parse(self, sentences: Iterable[str], names: Container[str] = ()) -> Iterator[Any]:
        """A sentence past the limit gets an empty parse."""
        return self.parser.parse((sentence if len(sentence) <= MAX_SENTENCE else "" for sentence in sentences), names)

    def unreadable(self, text: str, parse: Any) -> str:
        """Why a sentence can't be read, or "" if it can."""
        if len(text) > MAX_SENTENCE:
            return f"the sentence has more than {MAX_SENTENCE:,} characters"
        if self.is_foreign([parse]):
            return FOREIGN
        has_verb = any(token.dep_ == "ROOT" and token.pos_ in ("VERB", "AUX") for token in parse)
        return "" if has_verb else "the parser found no main verb"

    def is_foreign(self, parses: Iterable[Any]) -> bool:
        """Whether over a quarter of the words, names apart, are unknown. The parser finds verbs in any language."""
        found = [token for parse in parses for token in parse if token.is_alpha and token.is_lower]
        unknown = sum(not word.is_stop and not self._is_english(word.text) for word in found)
        return unknown >= 1 + len(found) / 4

    def clauses(self, parse: Any) -> list[Clause]:
        return [self.parser.named(clause, parse) for clause in self.grammar.clauses(parse)]


def _is_tool(graph: Graph, name: str) -> bool:
    concept = graph.concept(graph.find(name) or "")
    return bool(concept and "tool" in concept.types)


def _part_at_dashes(pipeline: Any) -> None:
    """spaCy leaves a quotation mark and a dash within one word, where narration breaks into speech."""
    dash = "(?:\u2014|--)"
    infixes = [f'"(?={dash})', f'(?<="){dash}', f'{dash}(?=")', '(?<=[\u2014-])"', f'[,.!?](?="?{dash})']
    infixes += [f"(?<=[,.!?]){dash}", *pipeline.Defaults.infixes]
    pipeline.tokenizer.infix_finditer = re.compile("|".join(infixes)).finditer
