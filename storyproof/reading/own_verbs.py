"""The English of a user's own verbs: which ones their rules speak of, and how they inflect."""

import re
from collections.abc import Container, Iterable, Iterator
from dataclasses import replace
from typing import Any

from reasoner.facts import unquote
from reasoner.program import Program
from reasoner.source import STRING
from reasoner.syntax import Comparison, Literal, Rule
from storyproof.reading.nouns import Nouns
from storyproof.reading.parser import Parser
from storyproof.reading.tokens import has_child
from storyproof.reading.words import words
from verbnet.clause import Clause
from verbnet.lexicon import Lexicon, VerbClass

NAMING = {("lemma", 2), ("verb", 2), ("stem", 2), ("denied", 2), ("failed", 2), ("purposed", 2)}
# For each ending, a verb that is seldom taken for anything else: alone, before a particle, and with two objects.
_STAND_INS = {
    "": ("destroy", "bring", "give"),
    "s": ("destroys", "brings", "gives"),
    "ed": ("destroyed", "knocked", "handed"),
    "ing": ("destroying", "bringing", "giving"),
}


def verbs_in_rules(own: Program) -> set[str]:
    """The verbs that some rule asks for: by name, through a comparison, or through a list of facts."""
    return {unquote(string) for rule in own.rules for text in _asked(rule, own) for string in re.findall(STRING, text)}


def base_form(wordnet: Any, word: str) -> str | None:
    """The verb of WordNet that the word is, or else is a form of."""
    found: str | None = wordnet.morphy(word, "v")
    return word if wordnet.lemmas(word, "v") else found


class OwnVerbParser(Parser):
    """Knows the regular forms of `verbs`. The model tags a new word by guessing, so it is parsed under a stand-in."""

    def __init__(
        self, first_names: Container[str], verbs: Iterable[str], lexicon: Lexicon, nouns: Nouns, pipeline: Any = None
    ) -> None:
        super().__init__(first_names, pipeline)
        self._verbs = set(verbs)
        self._nouns = nouns
        self._giving = {verb for verb, classes in lexicon.own.items() if any(map(_takes_two_objects, classes))}
        heads = sorted({verb.partition(" ")[0] for verb in self._verbs})
        new = [head for head in heads if head and not nouns.is_word(head, "v")]
        classed = sorted({verb.partition(" ")[0] for verb in lexicon.own})
        # A rule that only names a word takes no form from another verb: "murdered" stays with "murder".
        inflected = {form for head in new for form, _ in _forms(head)}
        new = [head for head in new if head in classed or not (head in inflected or base_form(nouns.wordnet, head))]
        self._forms = {
            form: (head, ending)
            for head in sorted(new, key=classed.__contains__)
            for form, ending in _forms(head)
            if head in classed or not base_form(nouns.wordnet, form)
        }
        # "Rex bumps off Bo" passes for nouns.
        self._forms |= {form: (head, "s") for head in classed for form, ending in _forms(head) if ending == "s"}
        self._forms |= {head: (head, "") for head in new}

    def parse(self, sentences: Iterable[str], names: Container[str] = ()) -> Iterator[Any]:
        for parse in super().parse(sentences, names):
            for token in filter(self._ends_a_tool, parse):
                token.lemma_, token.nbor(-1).lemma_ = self._singular(token.lower_), token.nbor(-1).lower_
            for token in parse if self._verbs else ():
                if token.pos_ == "VERB":
                    self._mend(token)
            yield parse

    def named(self, clause: Clause, parse: Any) -> Clause:
        """The grammar asks WordNet for a verb's base form, and WordNet lacks these."""
        found = self._forms.get(parse[clause.index].lower_)
        return replace(clause, verb=found[0]) if found else clause

    def _mend(self, verb: Any) -> None:
        if found := self._forms.get(verb.lower_):
            verb.lemma_ = found[0]
        has_object = has_child(verb, "dobj")
        for child in verb.rights:  # In "bumped off Bo" the model may see a place.
            if child.dep_ == "prep" and not has_object and f"{verb.lemma_.lower()} {child.lower_}" in self._verbs:
                child.dep_ = "prt"

    def _with_stand_ins(self, sentence: Any, known: Container[str]) -> Any:
        sentence = super()._with_stand_ins(sentence, known)
        if not any(token.lower_ in self._forms or self._ends_a_tool(token) for token in sentence):
            return sentence
        spelt = list(map(self._stand_in, sentence))
        return type(sentence)(sentence.vocab, spelt, [bool(token.whitespace_) for token in sentence])

    def _ends_a_tool(self, word: Any) -> bool:
        """In "the hole punch" and "her new letter opener", the last word passes for a verb or an adjective."""
        if word.i < 2 or not (word.is_lower and word.nbor(-1).is_lower) or word.nbor(-1).is_stop:
            return False
        opened = any(each.lower_ in ("the", "a", "'s", *words("possessives")) for each in word.doc[: word.i - 1][-2:])
        return opened and self._nouns.is_tool(f"{word.nbor(-1).text} {word.text}")

    def _singular(self, noun: str) -> str:
        forms: list[str] = self._nouns.wordnet._morphy(noun, "n") if noun.endswith("s") else []
        return noun if noun.endswith("ss") else next((form for form in forms if form != noun), noun)

    def _stand_in(self, token: Any) -> Any:
        if self._ends_a_tool(token):
            return "knife" if self._singular(token.lower_) == token.lower_ else "knives"
        if token.i + 1 < len(token.doc) and self._ends_a_tool(token.nbor()):
            return "kitchen"
        if token.lower_ not in self._forms or (token.i and not token.is_lower):
            return token.text
        head, ending = self._forms[token.lower_]
        before = token.nbor(-1).lower_ if token.i else ""
        if ending in ("", "s"):
            governed = before in ("to", "not", "n't", "he", "she", "they", "we") or (
                token.i and token.nbor(-1).is_title
            )
            if before in ("the", "a", "an") or (self._nouns.is_word(head, "n") and not governed):
                return token.text
        phrasal = any(f"{head} {later.lower_}" in self._verbs for later in token.doc[token.i + 1 :])
        return _STAND_INS[ending][1 if phrasal else 2 if head in self._giving else 0]


def _takes_two_objects(verb_class: VerbClass) -> bool:
    return any([part.tag for part in frame.parts][:4] == ["NP", "VERB", "NP", "NP"] for frame in verb_class.frames)


def _asked(rule: Rule, own: Program) -> Iterator[str]:
    atoms = [part.atom for part in rule.body if isinstance(part, Literal) and not part.sign]
    tests = [part.test for part in rule.body if isinstance(part, Comparison) and "!=" not in part.test.name]
    for verb in (atom.arguments[0] for atom in atoms if atom.signature in NAMING):
        yield str(verb)
        if verb.kind == "variable" and verb.name != "_":
            yield from (str(test) for test in tests if verb in test.arguments)
            lists = tuple(f"{atom.name}(" for atom in atoms if verb in atom.arguments)
            yield from (fact.atom for fact in own.facts if fact.atom.startswith(lists))


def _forms(verb: str) -> Iterator[tuple[str, str]]:
    """Every regular spelling, with its ending. Whether a new word doubles its last letter is its coiner's choice."""
    stems = [verb.removesuffix("e"), verb + verb[-1], *([f"{verb}k"] if verb[-1] == "c" else [])]
    stems += [verb] if verb.endswith("ee") else []
    yield from ((stem + ending, ending) for stem in stems for ending in ("ed", "ing"))
    yield verb + ("es" if verb.endswith(("s", "x", "z", "ch", "sh")) else "s"), "s"
    if verb[-1] == "o":
        yield f"{verb}es", "s"
    if verb[-1] == "y":
        yield from ((f"{verb[:-1]}ies", "s"), (f"{verb[:-1]}ied", "ed"))
