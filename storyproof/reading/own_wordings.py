"""The statements that a user's files give for their predicates, and the other ways to put each of them."""

import re
from collections import defaultdict
from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import combinations, pairwise

from reasoner.lint.vocabulary import signature_of
from reasoner.program import Program
from reasoner.properties import inputs_of
from reasoner.syntax import ANONYMOUS, Rule, Signature, Term, variables
from reasoner.template import Slot
from storyproof.reading.words import words
from storyproof.texts.typography import straight

PREPOSITION = "<preposition>"
"""Stands for the preposition that `{at Place}` takes from its value."""
ARTICLES = ("a", "an", "the")
_TOKEN = re.compile(r"'s\b|-?\w+(?:-\w+|'(?!s\b)\w+)*")
_CLAUSE_BREAK = re.compile(r"[,;:.!?(] ?| (?:because|since|so|as|but|who|which|after|although)\b")
_CONTRACTIONS = ((r"\bcan(?:no|')t\b", "can not"), (r"\bwon't\b", "will not"), (r"n't\b", " not"))
_MOST_OPTIONAL = 4


@dataclass(frozen=True)
class Gap:
    """A variable's place in a statement. In "{A} owes {B} {C}", B has the `role` "recipient" and C "theme".

    `{to Deed}` has the role "action".
    """

    variable: str
    role: str = ""


Tokens = tuple[str | Gap, ...]


@dataclass(frozen=True)
class Statement:
    """The `tokens` say that the atom holds. They have no article, and where they were `negative`, no "not"."""

    atom: Term
    tokens: Tokens
    negative: bool = False


def tokens_in(text: str) -> list[str]:
    text = re.sub(r"(?i)\b(who|what|where)'s\b", r"\1 is", straight(text))
    for pattern, replacement in _CONTRACTIONS:
        text = re.sub(pattern, replacement, text, flags=re.IGNORECASE)
    return _TOKEN.findall(text.replace("_", " "))


def is_preposition(token: str | Gap) -> bool:
    return token == PREPOSITION or token in words("prepositions that open a question") | words("prepositions of place")


def is_auxiliary(token: str | Gap) -> bool:
    return token != "'s" and token in words("auxiliaries") | words("forms of be")


def wordings_in(own: Program, shipped: Container[Signature]) -> dict[Statement, str]:
    """Each way to state a predicate of the user's, with the template that it comes from.

    Without a phrase, a predicate has what the texts of all its rules say, unless the `shipped` rules know it too.
    """
    predicates = {*own.signatures, *(each.pattern.signature for each in inputs_of(own))}
    predicates |= {signature_of(fact.atom) for fact in own.facts}
    phrases = [phrase for phrase in own.phrases if not phrase.form and phrase.signature in predicates]
    found: dict[Statement, str] = {}
    for phrase in phrases:
        atom = Term("function", phrase.signature[0], tuple(Term("variable", name) for name in phrase.variables))
        found |= dict.fromkeys(_statements(atom, phrase.template.parts), _spelt(phrase.template.parts))
    phrased = {phrase.signature for phrase in phrases}
    alike: dict[Term, list[Rule]] = defaultdict(list)
    for rule in own.rules:
        if rule.text and len(rule.defines) == 1 and not any(s in shipped or s in phrased for s in rule.defines):
            alike[_renamed(_head(rule), [f"V{at}" for at in range(len(variables([_head(rule)])))])].append(rule)
    for rules in alike.values():
        atom, names = _head(rules[0]), [variable.name for variable in variables([_head(rules[0])])]
        claims = [_claim(rule, names) for rule in rules]
        first, *others = (list(_statements(atom, claim)) for claim in claims)
        found |= {each: _spelt(claims[0]) for each in first if all(each in other for other in others)}
    return found


def _head(rule: Rule) -> Term:
    return rule.heads[0].terms[0].rewrite(lambda part: ANONYMOUS if part.kind in ("operation", "interval") else None)


def _renamed(atom: Term, names: Sequence[str]) -> Term:
    return atom.rewrite(dict(zip(variables([atom]), (Term("variable", name) for name in names), strict=True)).get)


def _claim(rule: Rule, names: Sequence[str]) -> list[str | Slot]:
    """The clause of a rule's text that states its head, with these names for the head's variables.

    Of several clauses, it is the first that has a word of the predicate's name.
    """
    assert rule.text
    renaming = dict(zip((variable.name for variable in variables([_head(rule)])), names, strict=True))
    clauses: list[list[str | Slot]] = [[]]
    for part in rule.text.parts:
        if isinstance(part, Slot):
            clauses[-1].append(replace(part, variable=renaming.get(part.variable, f"{part.variable}'")))
        else:
            first, *rest = _CLAUSE_BREAK.split(part if clauses[-1] else re.sub(r"^(?:So|Then|Now) ", "", part))
            clauses[-1].append(first)
            clauses += [[each] for each in rest]
    clauses = [clause for clause in clauses if any(isinstance(part, Slot) or part.strip() for part in clause)]
    stems = tuple(word.removesuffix("s")[:4] for word in tokens_in(_head(rule).name.strip("-")) if len(word) > 2)
    naming = (c for c in clauses if any(isinstance(token, str) and token.startswith(stems) for token in _tokens(c)))
    return clauses[0] if len(clauses) == 1 else next(naming, [])


def _spelt(parts: Sequence[str | Slot]) -> str:
    def shown(slot: Slot) -> str:
        return slot.form if "/" in slot.form else "{" + f"{slot.form} {slot.variable}".strip(" '") + "}"

    return "".join(part if isinstance(part, str) else shown(part) for part in parts).strip()


def _tokens(parts: Sequence[str | Slot]) -> list[str | Gap]:
    found: list[str | Gap] = []
    for part in parts:
        if isinstance(part, str) or "/" in part.form:
            found += tokens_in((part if isinstance(part, str) else part.form.partition("/")[0]).lower())
        else:
            before = {"at": [PREPOSITION], "to": ["to"], "not": ["not"], "doesn't": ["not"]}.get(part.form, [])
            found += [*before, Gap(part.variable, "action" * (part.form == "to")), *["'s"] * (part.form == "his")]
    return [token for token in found if token not in ARTICLES]


def _statements(atom: Term, parts: Sequence[str | Slot]) -> Iterator[Statement]:
    """The fullest first. One that has a variable which the atom lacks could not be checked, and is left out."""
    tokens = _tokens(parts)
    if negative := "not" in tokens:
        tokens.remove("not")
    for at in range(2, len(tokens)):
        match tokens[at : at + 3]:
            case [Gap() as first, Gap() as second, *_]:
                tokens[at : at + 2] = Gap(first.variable, "recipient"), Gap(second.variable, "theme")
            case [Gap(role="") as first, "to", Gap(role="action")]:
                tokens[at] = Gap(first.variable, "recipient")
    names = {variable.name for variable in variables([atom])}
    for each in (short for t in _tenses(tuple(tokens)) for voice in _voices(t) for short in _shortened(voice)):
        fixed = [token for token in each if isinstance(token, str)]
        telling = not all(is_auxiliary(token) or is_preposition(token) for token in fixed)
        whole = len(fixed) > 0 and len(each) == len(tokens)
        if (telling or whole) and all(token.variable in names for token in each if isinstance(token, Gap)):
            yield Statement(atom, each, negative)


def _tenses(tokens: Tokens) -> Iterator[Tokens]:
    """As it is, and without the "has" of "has lied" or the "does" of "does not lie"."""
    yield tokens
    match tokens:
        case (subject, "has" | "have" | "had" | "do" | "does" | "did", str(verb), *rest) if verb != "to":
            yield subject, verb, *rest


def _datives(tokens: Tokens) -> Iterator[Tokens]:
    """As it is, and with its recipient after "to", or the reverse."""
    yield tokens
    match tokens:
        case (subject, str(verb), Gap(role="recipient") as recipient, *rest) if rest[:1] != ["to"]:
            end = next((at for at, token in enumerate(rest) if is_preposition(token)), len(rest))
            yield subject, verb, *rest[:end], "to", recipient, *rest[end:]
        case (subject, str(verb), Gap() as theme, "to", Gap(role="") as recipient, *rest):
            yield subject, verb, Gap(recipient.variable, "recipient"), Gap(theme.variable, "theme"), *rest


def _voices(tokens: Tokens) -> Iterator[Tokens]:
    """Each dative, in the active and in the passive."""
    for active in _datives(tokens):
        yield active
        match active:
            case (Gap() as subject, str(verb), Gap() as patient, *rest) if not is_auxiliary(verb) and "'s" not in rest:
                yield patient, "be", verb, *rest, "by", subject


def _shortened(tokens: Tokens) -> Iterator[Tokens]:
    """With and without each part that may go unsaid: "for {Thing}", a recipient or a theme, and a number's unit."""
    parts = []
    starts = [at for at, token in enumerate(tokens) if is_preposition(token)]
    for start, end in pairwise([*starts, len(tokens)]):
        if start > 1 and end - start <= 3 and any(isinstance(token, Gap) for token in tokens[start:end]):
            parts.append(range(start, end))
    for at, token in enumerate(tokens):
        last = tokens[at + 1] if at > 1 and at + 2 in (*starts, len(tokens)) else None
        unit = isinstance(token, Gap) and isinstance(last, str) and last.endswith("s")
        parts += [range(at + 1, at + 2)] * unit
        if (
            isinstance(token, Gap)
            and token.role in ("recipient", "theme")
            and at > 1
            and not is_preposition(tokens[at - 1])
        ):
            parts.append(range(at, at + 1 + unit))
    parts = parts[-_MOST_OPTIONAL:]
    for count in range(len(parts) + 1):
        for dropped in combinations(parts, count):
            yield tuple(token for at, token in enumerate(tokens) if not any(at in part for part in dropped))
