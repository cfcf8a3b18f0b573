"""All that reads English, loaded once: the parser, WordNet, VerbNet with a user's own verbs, and the graph."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from kb import Graph
from kb.language import load_genders, load_wordnet
from reasoner.errors import needing
from reasoner.program import Program
from storyproof.linting.classes import check_classes
from verbnet.clause import Clause
from verbnet.compiling import compile_rules
from verbnet.discourse import Discourse
from verbnet.events import EventReader
from verbnet.frames import FrameChooser
from verbnet.grammar import Grammar
from verbnet.mentions import MentionReader
from verbnet.nouns import Nouns
from verbnet.own_verbs import OwnVerbParser, verbs_in_rules, with_own_verbs
from verbnet.parser import MAX_SENTENCE
from verbnet.reading import load_lexicon


class Language:
    """`own` are the user's rules. `ruled` are the verbs that those speak of."""

    def __init__(self, verbnet: str | Path | None, graph: Graph, own: Program) -> None:
        with needing("language", "reading a story in free English"):
            self.nouns = Nouns(load_wordnet())
            self.genders = load_genders()
        self.graph = graph
        self.own = own
        self.lexicon = with_own_verbs(load_lexicon(Path(verbnet) if verbnet else None), own)
        check_classes(own, self.lexicon)
        self.verb_rules = compile_rules(self.lexicon)
        self.ruled = verbs_in_rules(own)
        self.parser = OwnVerbParser(self.genders, [*self.lexicon.own, *self.ruled], self.lexicon, self.nouns)
        self.grammar = Grammar(MentionReader(self.nouns, self.genders))
        self.events = EventReader(FrameChooser(self.lexicon, self.nouns), self.nouns)

    def discourse(self) -> Discourse:
        return Discourse(self.nouns, self.genders)

    def parse(self, sentences: Iterable[str]) -> Iterator[Any]:
        """A sentence past the limit gets an empty parse."""
        return self.parser.parse(sentence if len(sentence) <= MAX_SENTENCE else "" for sentence in sentences)

    def clauses(self, parse: Any) -> list[Clause]:
        return [self.parser.named(clause, parse) for clause in self.grammar.clauses(parse)]
