"""What WordNet, lemminflect and VADER know of single words and fixed compounds. Each is looked up once."""

from collections import Counter
from dataclasses import dataclass
from functools import cache
from typing import Any

from kb.edge import PREPOSITIONS, Number
from kb.language import load_valences, load_wordnet
from kb.wordlists import data_rows, word_lists
from reasoner.errors import needing

_PARTS_OF_SPEECH = {"1": "n", "2": "v", "3": "a", "4": "r", "5": "a"}
_PLURAL_ENDINGS = (("s", ""), ("es", ""), ("ies", "y"), ("ves", "f"), ("men", "man"))
_BODIES = ("noun.animal", "noun.artifact", "noun.plant")
_SOLID = frozenset({"place", "container", "item"})
_MARKS = frozenset({"mass", *PREPOSITIONS})
_OFFENSIVE_USAGES = ("ethnic_slur.n.01", "obscenity.n.02")


@dataclass(frozen=True, slots=True)
class Noun:
    types: frozenset[str]  # of the first sense
    thing_types: frozenset[str]  # where it is known to be a physical thing: "table" is then no array of data
    number: Number
    senses: frozenset[str]
    field: str  # WordNet's lexicographer file, such as "noun.artifact"
    count: int
    preposition: str


class Lexicon:
    def __init__(self) -> None:
        with needing("language", "typing this graph's concepts"):
            import lemminflect

            self._wordnet = load_wordnet()
            self.valences = load_valences()
        self._lemminflect = lemminflect
        self._grammar = word_lists("grammar.txt")
        self._kinds = [(synset, frozenset(types)) for synset, *types in data_rows("types.txt")]
        self._ranks = {synset: rank for rank, (synset, _) in enumerate(self._kinds)}
        self.nouns, self.verbs, self.adjectives, self.adverbs = (
            frozenset(name.replace("_", " ") for name in self._wordnet.all_lemma_names(part)) for part in "nvar"
        )
        self._irregular = {part: self._exceptions(part) for part in ("noun", "verb")}
        self._counts: Counter[tuple[str, str]] = Counter()
        self._attested: dict[str, int] = self._wordnet.sense_counts
        for key, count in self._attested.items():
            lemma, _, sense = key.partition("%")
            self._counts[lemma.replace("_", " "), _PARTS_OF_SPEECH[sense[0]]] += count
        self._entry = cache(self._look_up)
        self._rank = cache(self._first_kind)
        self.base_verb = cache(self._base_verb)
        self.verb_lemma = cache(self._verb_lemma)

    def count(self, lemma: str, part: str) -> int:
        """How often WordNet's tagged corpus uses the lemma as a noun (n), verb (v), adjective (a) or adverb (r)."""
        return self._counts.get((lemma, part), 0)

    def noun(self, text: str) -> Noun | None:
        """The entry of a noun or fixed compound, in the singular or plural."""
        singular = self.singular(text) if text.endswith(("s", "men")) or text in self._irregular["noun"] else None
        return self._entry(text, singular) if singular or text in self.nouns else None

    def senses(self, text: str) -> tuple[str, list[tuple[Any, int]]]:
        """A noun's singular, and its common-noun synsets in order, each with how often the tagged corpus uses it."""
        singular = self.singular(text)
        lemma = text if singular is None or self._is_own_thing(self._senses(text)) else singular
        common = (sense for sense in self._senses(lemma) if sense.name().islower())
        return lemma, [(sense.synset(), self._attested.get(sense.key(), 0)) for sense in common]

    def lemmas(self, word: str) -> set[str]:
        """The nouns and verbs of which the word is a form."""
        return {lemma for part in "nv" if (lemma := self._wordnet.morphy(word, part))}

    def offensive_words(self) -> set[str]:
        """Words that have no sense but those that WordNet marks as slurs or obscenities."""
        usages = [self._wordnet.synset(name) for name in _OFFENSIVE_USAGES]
        marked = {synset for usage in usages for synset in usage.in_usage_domains()}
        names = {name.lower() for synset in marked for name in synset.lemma_names()}
        return {name.replace("_", " ") for name in names if marked.issuperset(self._wordnet.synsets(name))}

    def _base_verb(self, word: str) -> str | None:
        """The verb of which the word is the -ing or -s form."""
        if word.endswith("ing"):
            guesses = [*self._irregular["verb"].get(word, ()), word[:-3] + "e", word[:-3]]
        elif word.endswith("s") and word not in self._grammar["auxiliaries"]:
            guesses = [word[:-1], word[:-2], word[:-3] + "y"] if word.endswith("es") else [word[:-1]]
        else:
            return None
        verbs = [guess for guess in guesses if guess in self.verbs]
        if not verbs or word in self.verbs:
            return None
        if len(verbs) > 1:
            listed = self._lemminflect.getAllLemmas(word, "VERB").get("VERB", ())
            verbs = [verb for verb in verbs if verb in listed] or verbs
        return max(verbs, key=lambda verb: self.count(verb, "v"))

    def _verb_lemma(self, word: str) -> str | None:
        """The commonest verb of which the word is any form: "found" is a form of "find"."""
        verbs: list[str] = self._wordnet._morphy(word, "v")
        return max(verbs, key=lambda verb: self.count(verb, "v"), default=None)

    def singular(self, text: str) -> str | None:
        guesses = [*self._irregular["noun"].get(text, ())]
        if not text.endswith("ss"):
            guesses += [text.removesuffix(old) + new for old, new in _PLURAL_ENDINGS if text.endswith(old)]
        nouns = [guess for guess in guesses if guess in self.nouns and guess != text]
        if not nouns or text in self._grammar["singular"] or (text in self.nouns and text.endswith(("us", "is"))):
            return None
        return max(nouns, key=lambda noun: self.count(noun, "n"))

    def _look_up(self, text: str, singular: str | None) -> Noun:
        own = self._senses(text)
        senses = self._senses(singular) if singular and not self._is_own_thing(own) else own
        first = senses[0].synset()
        types = self._types(first)
        # WordNet orders only attested senses by frequency: its first "weasel" is a person, and its first "beaver" fur.
        unranked = senses[0].key() not in self._attested
        if unranked and "place" not in types:
            fields = (sense.synset().lexname() for sense in senses)
            if next((field for field in fields if field in _BODIES), None) == "noun.animal":
                types = (types & {"food"}) | {"animal"}
        thing_types = types
        if "abstract" in types:
            others = (self._types(s.synset()) for s in senses[1:3] if unranked or s.key() in self._attested)
            thing_types = next((other for other in others if other & _SOLID), types)
        number = self._number(text, first, plural=singular is not None, stuff="mass" in thing_types)
        names = frozenset(sense.synset().name() for sense in (*own, *senses))
        count = self.count(singular or text, "n")
        preposition = next((mark for mark in PREPOSITIONS if mark in thing_types), "in")
        return Noun(types - _MARKS, thing_types - _MARKS, number, names, first.lexname(), count, preposition)

    def _is_own_thing(self, senses: list[Any]) -> bool:
        """A plural means what its singular does, unless it names a made thing of its own, as "glasses" does."""
        return bool(senses) and senses[0].synset().lexname() == "noun.artifact" and senses[0].name().islower()

    def _senses(self, lemma: str) -> list[Any]:
        """WordNet's order, but with rare proper names after the common nouns."""
        senses = self._wordnet.lemmas(lemma.replace(" ", "_"), "n") if lemma in self.nouns else []
        return sorted(senses, key=lambda sense: not sense.name().islower() and sense.key() not in self._attested)

    def _number(self, text: str, sense: Any, plural: bool, stuff: bool) -> Number:
        word = text.partition(" of ")[0].rpartition(" ")[2]
        if sense.instance_hypernyms() and not plural:
            return "name"
        if word in self._grammar["mass"] or (word.endswith("ics") and text in self.nouns):
            return "mass"
        if word in self._grammar["singular"] or word in self._grammar["count"]:
            return "singular"
        if plural or word in self._grammar["plural"] or (word.endswith("s") and not word.endswith(("ss", "us", "is"))):
            return "plural"
        if stuff or (word.endswith("ing") and sense.lexname() == "noun.act"):
            # lemminflect lists a noun among its own plurals where it can go uncounted.
            plurals = self._lemminflect.getAllInflections(word, "NOUN").get("NNS", (word,))
            if word in plurals:
                return "mass"
        return "singular"

    def _types(self, synset: Any) -> frozenset[str]:
        rank = self._rank(synset)
        return self._kinds[rank][1] if rank < len(self._kinds) else frozenset()

    def _first_kind(self, synset: Any) -> int:
        above = (*synset.hypernyms(), *synset.instance_hypernyms())
        return min([self._ranks.get(synset.name(), len(self._kinds)), *map(self._rank, above)])

    def _exceptions(self, part: str) -> dict[str, tuple[str, ...]]:
        rows = ([word.replace("_", " ") for word in row] for row in self._rows(f"{part}.exc"))
        return {form: tuple(bases) for form, *bases in rows}

    def _rows(self, file: str) -> list[list[str]]:
        with self._wordnet.open(file) as stream:
            return [line.split() for line in stream.read().splitlines()]
