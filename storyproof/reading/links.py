"""How the clauses of a sentence hang together, and the words that belong to each."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Any, Literal

from storyproof.reading.status import is_negated
from storyproof.reading.tokens import Token
from storyproof.reading.words import words
from verbnet.clause import Clause

Link = Literal["", "complement", "purpose", "cause", "result", "contrast", "occasion"]
_APART = ("advcl", "conj", "parataxis")
_GLUE = ("punct", "cc", "mark", "intj")


@dataclass(frozen=True)
class Span:
    """A clause in its sentence. It is the `link` of the clause whose verb is at `governor`.

    `own` are its tokens, less those of other clauses. `words` has its complements too, and `action` is the same as
    an infinitive without subject or negation: "win the prize". It is `prospective` if it has a modal or no tense.
    """

    clause: Clause
    link: Link
    governor: int
    own: tuple[Token, ...]
    words: str
    action: str
    negative: bool
    prospective: bool


def spans_of(parse: Any, clauses: list[Clause]) -> list[Span]:
    heads = {clause.index for clause in clauses}
    own: dict[int, list[Token]] = {index: [] for index in heads}
    for token in parse:
        if (head := _clause_of(token, heads)) is not None:
            own[head].append(token)
    return [_span(clause, parse[clause.index], heads, own[clause.index]) for clause in clauses]


def _clause_of(token: Token, heads: Collection[int]) -> int | None:
    if token.dep_ == "cc":  # "but" belongs to the clause that it opens.
        token = next((later for later in token.head.rights if later.dep_ == "conj" and later.i > token.i), token)
    return next((above.i for above in (token, *token.ancestors) if above.i in heads), None)


def _span(clause: Clause, verb: Token, heads: Collection[int], own: list[Token]) -> Span:
    governor = next((above.i for above in verb.ancestors if above.i in heads), -1)
    modal = any(child.tag_ in ("MD", "TO") for child in verb.lefts) or verb.dep_ == "pcomp"
    stated = verb.head if verb.dep_ == "acomp" else verb
    kept = _phrase(stated, heads)
    action = [token for token in kept if token.i > verb.i and token.dep_ != "neg"]
    while stated.dep_ == "xcomp" and stated.head.i in heads and clause.status == "happened":  # "began to cry"
        kept = _phrase(stated := stated.head, heads)
    opening = f"be {verb.lower_}" if clause.passive else clause.verb
    subject = next((a for a in clause.arguments if a.slot == ("object" if clause.passive else "subject")), None)
    shared = verb.doc[subject.span[0] : subject.span[1] + 1] if subject else ()
    return Span(
        clause,
        _link(verb) if governor >= 0 else "",
        governor,
        tuple(own),
        text_of([*(token for token in shared if token.i < kept[0].i), *kept]),
        f"{opening} {text_of(action)}".strip(),
        is_negated(stated),
        modal or (verb.tag_ == "VBG" and not clause.ongoing),
    )


def _link(verb: Token) -> Link:
    dep, head = verb.dep_, verb.head
    marks = {child.lower_ for child in verb.lefts if child.dep_ in ("mark", "advmod")}
    infinitive = any(child.tag_ == "TO" for child in verb.lefts)
    if dep == "ccomp" and verb.i < head.i and any(child.lower_ == "so" for child in head.lefts):
        return "cause"
    if dep == "acl" and head.lower_ == "order":
        return "purpose"
    if marks & words("conjunctions of cause"):
        return "cause"
    if dep in ("xcomp", "ccomp", "csubj") or (dep in ("acl", "relcl") and (infinitive or "that" in marks)):
        return "complement"
    if dep == "pcomp":
        return "occasion" if head.lower_ in words("prepositions of the real") else "complement"
    if dep == "conj" and any(child.lower_ == "so" and child.i < verb.i for child in head.rights):
        marks.add("so")
    if "so" in marks:
        return "purpose" if any(child.tag_ == "MD" for child in verb.lefts) else "result"
    if dep == "advcl":
        if head.lemma_ in words("verbs of asking") and marks - {"after", "before", "while"}:
            return "complement"
        return "purpose" if infinitive else "occasion" if marks & {"when", "while", "after", "once"} else ""
    return "contrast" if dep == "conj" and any(child.lower_ == "but" for child in head.rights) else ""


def _phrase(verb: Token, heads: Collection[int]) -> list[Token]:
    """The verb and all that depends on it, less the clauses that only stand beside it."""
    found = [verb]
    for token in found:
        for child in token.children:
            beside = child.i in heads and (child.dep_ in _APART or (child.dep_ == "ccomp" and child.i < token.i))
            beside |= child.dep_ == "relcl" and verb.doc[child.left_edge.i - 1].text == ","
            opening = token == verb and child.i < verb.i and child.dep_ in ("advmod", "npadvmod", "prep")
            opening = opening and any(later.dep_.startswith("nsubj") for later in verb.lefts if later.i > child.i)
            glue = child.dep_ in _GLUE and (token.i in heads or child.is_punct) and child.tag_ != "HYPH"
            if not (beside or opening or (glue and (token == verb or child.dep_ != "mark"))):
                found.append(child)
    return sorted(found, key=lambda token: token.i)


def text_of(tokens: list[Token]) -> str:
    """As written, less the capital that only opens the sentence."""
    pieces = []
    for token, following in zip(tokens, [*tokens[1:], None], strict=False):
        plain = token.i == 0 and token.pos_ != "PROPN" and token.text != "I"
        joined = following is not None and following.i == token.i + 1 and not token.whitespace_
        pieces.append((token.lower_ if plain else token.text) + ("" if joined else " "))
    return "".join(pieces).strip()
