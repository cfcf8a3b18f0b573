"""Reads labels as noun phrases and verb phrases."""

from collections.abc import Mapping
from dataclasses import replace

from kb.edge import NOUN_TYPES, PREPOSITIONS, TYPES, Concept, Number
from kb.labels import ARTICLES, article, other_numbers, without_articles, without_leading_article
from kb.lexicon import Lexicon, Noun
from kb.relations import EVENT, INFLECTED, NOUN, QUALITY, THING, VERB
from kb.wordlists import word_lists

_NOTHING: frozenset[str] = frozenset()
_NUMBERS: tuple[Number, ...] = ("name", "plural", "mass")


def declared_concept(label: str, declared: Mapping[str, frozenset[str]]) -> Concept:
    """A concept as a table's type columns describe it."""
    words = declared[label]
    number: Number = next((mark for mark in _NUMBERS if mark in words), "singular")
    split = _declared_split(label, declared) if "action" in words else None
    preposition = next((mark for mark in PREPOSITIONS if mark in words), "in")
    return _concept(label, words & TYPES, number, "negative" in words, _NOTHING, split, preposition, declared=True)


def _declared_split(action: str, declared: Mapping[str, frozenset[str]]) -> tuple[str, str] | None:
    """Its verb and its object, in either number. An implied object has marks but no type."""
    verb, _, rest = action.partition(" ")
    for noun in (rest, *other_numbers(rest)):
        if noun in declared and (declared[noun] & NOUN_TYPES or not declared[noun] & TYPES):
            return verb, noun
    return None


def implied_object(action: str) -> tuple[str, frozenset[str]] | None:
    """What follows the verb of a typed action, if that is a plain phrase, and marks that word it as it was written."""
    grammar = word_lists("grammar.txt")
    verb, *rest = action.split(" ")
    closed = (grammar[name] for name in ("prepositions", "pronouns", "determiners", "joiners", "adverbs"))
    if not rest or verb in (*grammar["linking"], "get", "keep") or not ARTICLES.union(*closed).isdisjoint(rest):
        return None
    return " ".join(rest), frozenset({"plural" if _ends_as_plural(rest[-1]) else "mass"})


def _ends_as_plural(label: str) -> bool:
    return label.endswith("s") and not label.endswith(("ss", "us", "is"))


def _concept(
    label: str,
    types: frozenset[str],
    number: Number,
    negative: bool,
    senses: frozenset[str],
    split: tuple[str, str] | None,
    preposition: str,
    declared: bool = False,
) -> Concept:
    indefinite = article(label) if number == "singular" else ""
    return Concept(label, types, number, indefinite, negative, senses, split, preposition, declared)


class Phrases:
    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._grammar = grammar = word_lists("grammar.txt")
        self._breaks = grammar["prepositions"] | grammar["joiners"] | grammar["auxiliaries"]
        self._openers = grammar["prepositions"] - lexicon.adjectives  # "at hotel" is no noun, but "back door" is
        self._function_words = self._breaks | grammar["pronouns"] | grammar["determiners"]

    def noun_label(self, text: str) -> str:
        return text if text in self._lexicon.nouns else without_leading_article(text)

    def verb_label(self, text: str) -> tuple[str, bool]:
        """The label in a position that takes a verb phrase, and whether its spelling shows it to be one."""
        words = text.split(" ")
        if words[0] in ARTICLES:
            return self.noun_label(text), False
        infinitive = words[0] == "to" and len(words) > 1 and words[1] in self._lexicon.verbs
        if infinitive:
            del words[0]
        base = self._lexicon.base_verb(words[0])
        if base and self._is_inflected(text, words, base):
            words[0] = base
            for place in range(1, len(words)):
                if words[place - 1] in ("and", "or") and words[place].endswith("ing"):
                    words[place] = self._lexicon.base_verb(words[place]) or words[place]
            return without_articles(" ".join(words)), True
        if words[0] in self._lexicon.verbs:
            return without_articles(" ".join(words)), infinitive or (len(words) > 2 and words[1] in ARTICLES)
        return text, False

    def concept(self, label: str, roles: int) -> Concept:
        """What the label is, given the roles that it plays in the graph."""
        lexicon = self._lexicon
        words = label.split(" ")
        whole = lexicon.noun(label)
        action = bool(roles & (VERB | EVENT)) and self._is_action(words, whole, roles)
        quality = self._is_property(label, whole, roles)
        types, preposition = _NOTHING, "in"
        number: Number = "singular"
        if roles & (THING | NOUN) or not (action or quality or roles == QUALITY):
            if not whole and len(words) > 1 and not roles & THING and self._is_gerund(words[0]):
                types, number = frozenset({"abstract"}), "mass"
            elif noun := whole or self._head_noun(words):
                types = noun.thing_types if roles & THING else noun.types
                number = "singular" if noun.number == "name" and not whole else noun.number
                preposition = noun.preposition
            elif _ends_as_plural(label):
                number = "plural"
        if action:
            types |= {"action"}
        if quality:
            types |= {"property"}
        split = (words[0], " ".join(words[1:])) if action and self._has_object(words) else None
        senses = whole.senses if whole else _NOTHING
        return _concept(label, types, number, self._is_negative(words), senses, split, preposition)

    def completed(self, concept: Concept, declared: Mapping[str, frozenset[str]]) -> Concept:
        """A declared concept with WordNet's senses, and split where the table left its object untyped."""
        verb, _, rest = concept.label.partition(" ")
        if "action" in concept.types and rest not in declared and self._has_object(concept.label.split(" ")):
            concept = replace(concept, split=(verb, rest))
        noun = self._lexicon.noun(concept.label)
        return replace(concept, senses=noun.senses) if noun else concept

    def _is_gerund(self, word: str) -> bool:
        return word.endswith("ing") and self._lexicon.base_verb(word) is not None

    def _is_inflected(self, text: str, words: list[str], base: str) -> bool:
        """Tells "digging holes" and "holds water" from "dining room", "evening" and "books"."""
        lexicon = self._lexicon
        if len(words) > 1 and words[1] in ARTICLES:
            return True
        first, whole = lexicon.noun(words[0]), lexicon.noun(text)
        if not words[0].endswith("ing"):
            if len(words) == 1 or words[1] in self._breaks:
                return first is None
            return first is None or (whole is None and lexicon.count(base, "v") > first.count)
        if len(words) == 1:
            return first is None or first.field == "noun.act" or lexicon.count(base, "v") >= first.count
        if words[1] == "of":
            return first is None or lexicon.count(base, "v") > 50 * (first.count + 1)
        if whole and whole.field == "noun.artifact" and whole.number != "plural":
            return False
        return first is None or first.count <= 4 * (lexicon.count(base, "v") + 1)

    def _is_action(self, words: list[str], whole: Noun | None, roles: int) -> bool:
        lexicon = self._lexicon
        first = words[0]
        if first not in lexicon.verbs or first in self._grammar["auxiliaries"]:
            return False
        as_verb = lexicon.count(first, "v")
        otherwise = lexicon.count(first, "n") + lexicon.count(first, "a") + lexicon.count(first, "r")
        if len(words) == 1 and whole and roles & THING:  # WordNet has the verbs "people" and "kitten"
            return as_verb > 0 and 10 * as_verb >= otherwise
        if roles & INFLECTED:
            return True
        if len(words) > 1 and (words[1] == "of" or words[1] in self._grammar["auxiliaries"]):
            return as_verb > otherwise
        if len(words) > 2 and words[1] == "to" and words[2] in lexicon.verbs and not roles & VERB:  # "place to eat"
            return as_verb > otherwise
        if roles & VERB:
            return as_verb > 0 or otherwise < 20
        if len(words) == 1:
            return 2 * as_verb >= otherwise and (as_verb > 0 or whole is None)
        if words[1] in self._function_words:
            return 10 * as_verb >= otherwise
        if whole:
            return as_verb > 2 * otherwise
        if 2 * as_verb >= otherwise:
            return True
        # What is mostly a noun is a verb before a thing ("water lawn"), but not before an act ("water storage").
        noun = self._head_noun(words[1:])
        concrete = noun is not None and "abstract" not in noun.types
        return concrete and as_verb > 0 and lexicon.count(first, "a") <= as_verb and 30 * as_verb >= otherwise

    def _is_property(self, label: str, whole: Noun | None, roles: int) -> bool:
        if label not in self._lexicon.adjectives:
            return bool(roles & QUALITY) and whole is None
        return bool(roles & QUALITY) or whole is None or self._lexicon.count(label, "a") > whole.count

    def _has_object(self, words: list[str]) -> bool:
        """Whether all that follows the verb is one plain noun phrase."""
        lexicon = self._lexicon
        verb, *rest = words
        if not rest or verb in self._grammar["linking"] or rest[-1] in self._grammar["adverbs"]:
            return False
        if rest.count("of") == 1 and 0 < rest.index("of") < len(rest) - 1:
            if lexicon.noun(rest[rest.index("of") - 1]) is None:  # "get rid of weeds"
                return False
            rest.remove("of")
        if rest[0] == "other" and len(rest) > 1:
            del rest[0]
        if len(rest) > 3 or not self._function_words.isdisjoint(rest):
            return False
        last = rest[-1]
        noun = lexicon.noun(last)
        if noun is None or max(lexicon.count(last, "a"), lexicon.count(last, "r")) > noun.count:
            return False
        if last in lexicon.adjectives and noun.count == 0 and "abstract" in noun.types:
            return False
        if self._is_gerund(last) and "abstract" in noun.thing_types:
            return False
        if len(rest) == 1 or lexicon.noun(" ".join(rest)):
            return True
        # "help people learn" and "give dogs bath" hold a clause or two objects.
        modifiers = [lexicon.noun(word) for word in words[1:-1]] if "of" not in words else []
        return lexicon.count(last, "v") <= 4 * (noun.count + 1) and not any(
            modifier and modifier.number == "plural" for modifier in modifiers
        )

    def _head_noun(self, words: list[str]) -> Noun | None:
        """The longest noun that ends the phrase before its first preposition: "box" in "big box of nails"."""
        end = len(words)
        if not self._breaks.isdisjoint(words):
            end = next((place for place in range(1, end - 1) if words[place] in self._breaks), end)
        if words[end - 1] in self._grammar["pronouns"] or words[0] in self._openers:
            return None
        pair = self._lexicon.noun(f"{words[end - 2]} {words[end - 1]}") if end > 1 else None
        return pair or self._lexicon.noun(words[end - 1])

    def _is_negative(self, words: list[str]) -> bool:
        valences = self._lexicon.valences
        if valences.keys().isdisjoint(words):
            return False
        total, sign = 0.0, 1
        for word in words:
            if word in self._grammar["negators"]:
                sign = -1
            else:
                total += sign * valences.get(word, 0.0)
        return total < 0
