"""A question about a user's predicate, read as a query by the wording that the user's files give."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import takewhile

from reasoner.syntax import Term
from storyproof.reading.own_wordings import (
    ARTICLES,
    PREPOSITION,
    Gap,
    Statement,
    Tokens,
    is_auxiliary,
    is_preposition,
    tokens_in,
)
from storyproof.reading.questions import Question
from storyproof.reading.words import words

_DO = "<do>"
_HELPERS = ("do", "does", "did", "has", "have", "had", "would")
_MOST_WORDS = 8  # In one gap.
_ANY = re.compile(r"(?:some|any)(?:one|body|thing|where)")
_ASKING = re.compile(r"(who)m?|(what|which|whose|where|when|how much|how many)|(?:which|what) (\w+)")
_PLAIN_NOUNS = {"person": "who", "people": "who", "one": "what", "thing": "what", "things": "what"}
_ENDINGS = ((r"ie[sd]$", "y"), (r"e[sd]$", ""), (r"(?<=e)d$|(?<!s)s$", ""), (r"(.)\1ed$", r"\1"))
Bases = Callable[[str], frozenset[str]]


@dataclass(frozen=True)
class OwnQuestion:
    """`named` has the words that stand for a variable of the atom, and `asked` the question word for one.

    It is `denied` if it has a "not" that the wording lacks, as in "Why doesn't Bo resent Ida?".
    """

    atom: Term
    named: tuple[tuple[str, str], ...]
    asked: tuple[tuple[str, str], ...]
    why: bool
    denied: bool


def phrasings(question: Question) -> list[str]:
    """As it was typed, less any supposition, and in its plain form, if that has lost no word that matters."""
    plain = [] if question.cues or question.options else [question.text]
    return plain if question.supposed else list(dict.fromkeys([question.written, *plain]))


def own_questions(text: str, statements: Iterable[Statement], irregular: bool) -> Iterator[OwnQuestion]:
    """Every way to read the question, the likeliest first. Whether the story has what it names is not yet known.

    To know `irregular` verbs takes a dictionary, which is slow to load.
    """
    tokens = tokens_in(re.sub(r"(?i)[?,] *(?:and )?why(?: not)?\W*$", "", text))
    lower = [token.lower() for token in tokens]
    if negative := "not" in lower:
        del tokens[lower.index("not")]
    if why := lower[:1] == ["why"]:
        del tokens[0]
    fitting = [statement for statement in statements if negative or not statement.negative]
    fitting.sort(key=lambda statement: statement.negative != negative)
    bases = _all_bases if irregular else _regular_bases
    said = frozenset().union(*map(bases, lower))
    for statement in fitting:
        if _verb_is_said(statement.tokens, said, bases):
            for form, fronted in _forms(statement.tokens):
                for filled in _fillings(form, tokens, bases):
                    question = _question(statement, filled, why, negative and not statement.negative)
                    if question and (not fronted or fronted.variable in dict(question.asked)):
                        yield question


def has_verb(text: str, verb: str) -> bool:
    """Whether the text has some form of the verb."""
    return any(verb in _all_bases(token) for token in tokens_in(text.lower()))


def _verb_is_said(tokens: Tokens, said: frozenset[str], bases: Bases) -> bool:
    """A quick test: every form has each of a statement's words that come before its first preposition."""
    opening = takewhile(lambda token: not is_preposition(token), tokens)
    return all(isinstance(token, Gap) or token == "'s" or bases(token) & said for token in opening)


def says_the_same(first: str, second: str) -> bool:
    """Whether two phrases differ only in case, articles and regular endings."""
    one, other = ([token for token in tokens_in(text.lower()) if token not in ARTICLES] for text in (first, second))
    return 0 < len(one) == len(other) and all(map(_is_form_of, one, other))


def _forms(tokens: Tokens) -> Iterator[tuple[Tokens, Gap | None]]:
    """The orders that a question can have, each with the gap that it moves to the front."""
    yield from ((form, None) for form in (*_inverted(tokens), tokens, (tokens[0], _DO, *tokens[1:])))
    for at, gap in enumerate(tokens):
        if at and isinstance(gap, Gap):
            starts = [at, *(start for start in (at - 1, at - 2) if start > 0 and is_preposition(tokens[start]))]
            spans = [(start, end, tokens[start:end]) for start in starts for end in range(at + 1, at + 4)]
            spans += [(start, at + 1, (Gap(gap.variable, "adverb"),)) for start in starts[1:]]
            spans += [(start, at + 1, (tokens[start], gap, tokens[at - 1])) for start in starts if start == at - 2]
            if tokens[at - 1] == "to":  # "What did Ida promise Bo?", with or without "to do".
                deed = Gap(gap.variable, "action")
                for left in ((), ("to", "do")):
                    rest = (*tokens[: at - 1], *left, *tokens[at + 1 :])
                    yield from (((deed, *form), deed) for form in _inverted(rest))
            for start, end, front in spans:
                if sum(isinstance(token, Gap) for token in front) == 1 and end <= len(tokens):
                    moved = next(token for token in front if isinstance(token, Gap))
                    yield from (((*front, *form), moved) for form in _inverted(tokens[:start] + tokens[end:]))


def _inverted(tokens: Tokens) -> Iterator[Tokens]:
    yield _DO, *tokens
    if at := next((at for at, token in enumerate(tokens) if is_auxiliary(token)), 0):
        yield tokens[at], *tokens[:at], *tokens[at + 1 :]


def _fillings(form: Tokens, tokens: Sequence[str], bases: Bases) -> Iterator[list[tuple[Gap, str]]]:
    """The words for each gap, in every way that the tokens fit the form."""
    if not form or not tokens:
        yield from [[]] * (not form and not tokens)
        return
    part, word = form[0], tokens[0].lower()
    if isinstance(part, Gap):
        for size in range(1, min(len(tokens), _MOST_WORDS) + 1):
            for rest in _fillings(form[1:], tokens[size:], bases):
                yield [(part, " ".join(tokens[:size]).replace(" 's", "'s")), *rest]
    elif _is(part, word, bases):
        yield from _fillings(form[1:], tokens[1:], bases)
    elif part == "'s":  # "Whose" and "her" have none.
        yield from _fillings(form[1:], tokens, bases)
    elif word in ARTICLES:
        yield from _fillings(form, tokens[1:], bases)


def _is(part: str, word: str, bases: Bases) -> bool:
    if part == _DO:
        return word in _HELPERS
    return is_preposition(word) if part == PREPOSITION else bool(bases(part) & bases(word))


def _question(statement: Statement, filled: Sequence[tuple[Gap, str]], why: bool, denied: bool) -> OwnQuestion | None:
    """None where no query asks that: who doesn't do something, or why who does."""
    asked = {gap.variable: word for gap, text in filled if (word := _asking(gap, text))}
    named = [(gap.variable, text) for gap, text in filled if not (_asking(gap, text) or _ANY.fullmatch(text.lower()))]
    stray = any(words("question words").intersection(text.lower().split()) for _, text in named)
    if stray or (why and asked) or (denied and len(named) < len(filled)):
        return None
    return OwnQuestion(statement.atom, tuple(named), tuple(asked.items()), why, denied)


def _asking(gap: Gap, text: str) -> str:
    """The question word that these words come to, if it can ask for this gap."""
    if not (found := _ASKING.fullmatch(text.lower())):
        return ""
    noun = found[3]
    word = found[1] or found[2] or _PLAIN_NOUNS.get(noun) or "which" * says_the_same(noun, gap.variable)
    unfit = {"recipient": ("what", "how much", "how many"), "theme": ("who",), "action": ("who",)}.get(gap.role, ())
    return "" if word in unfit or (gap.role == "adverb") != (word in ("where", "when")) else word


def _is_form_of(word: str, other: str) -> bool:
    return bool(_regular_bases(word) & _regular_bases(other))


@cache
def _regular_bases(word: str) -> frozenset[str]:
    """What the word might be an inflection of."""
    if word in words("forms of be") - {"'s"}:
        return frozenset(["be"])
    if word in ("has", "had"):
        return frozenset(["have"])
    stripped = (re.sub(ending, base, word) for ending, base in _ENDINGS)
    return frozenset([word, *(base for base in stripped if len(base) > 1)])


@cache
def _all_bases(word: str) -> frozenset[str]:
    """Irregular verbs are known where the `language` extra is installed. "Is lying" is kept apart from "is lied to"."""
    try:
        from lemminflect import getAllLemmas
    except ImportError:
        return _regular_bases(word)
    return _regular_bases(word).union(() if word.endswith("ing") else getAllLemmas(word, "VERB").get("VERB", ()))
