"""Mistakes that one rule shows by itself."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

import clingo

from reasoner.finding import Finding
from reasoner.lint.places import Places, arguments, is_clif
from reasoner.spelling import near_variable
from reasoner.syntax import ANONYMOUS, COMPARISONS, Comparison, Literal, Premise, Rule, Term, spell

_VARIABLE = re.compile(r"[A-Z][\w']*")


def slips(variants: Sequence[Rule], places: Places) -> Iterator[Finding]:
    """`variants` are the rules that one statement stands for."""
    if is_clif(variants[0].position):
        return
    tokens = list(places.tokens(variants[0].position))
    texts = [token.text for token in tokens]
    for at, text in enumerate(texts):
        if text == "not" and "not" not in (*texts[max(0, at - 1) : at], *texts[at + 1 : at + 2]):
            name = at + 1 + (texts[at + 1 : at + 2] == ["-"])
            if arguments(tokens[name + 1 :])[1]:
                message = "a pool under `not` holds when any one of its atoms is absent, which is nearly always"
                remedy = f"To rule out all of them, write `not {''.join(texts[at + 1 : name + 1])}(...)` for each."
                yield Finding.of("pool", places.error(tokens[name].position, message, remedy), "warning")
    counts = Counter(filter(_VARIABLE.fullmatch, texts))
    neck = texts.index(":-") if ":-" in texts else -1
    for text, position in tokens:
        # Of two that each occur once, the later is blamed. One that is only in the head is reported as unsafe.
        others = (name for name, n in counts.most_common() if n > 1 or neck < texts.index(name) < texts.index(text))
        if counts[text] == 1 and (near := near_variable(text, others)):
            error = places.error(position, f"the variable {text} occurs just once", f"did you mean {near}?")
            yield Finding.of("variable", error, "warning")


def impossibility(rule: Rule) -> tuple[str, list[str]] | None:
    """Why no facts could make the body true, and the names that lead to the premise at fault."""
    needed = [part.atom for part in rule.body if isinstance(part, Literal) and part.sign != "not "]
    for part in rule.body:
        if isinstance(part, Literal) and part.sign == "not ":
            if clash := next((atom for atom in needed if _covers(part.atom, atom)), None):
                return f"it needs both {clash} and {spell(part)}", ["not", part.atom.name]
        elif isinstance(part, Literal):
            opposite = Term("function", part.atom.name[1:], part.atom.arguments)
            if part.atom.name[0] == "-" and opposite in needed and _is_definite(opposite):
                return f"it needs both {opposite} and {part.atom}", ["-", opposite.name]
        elif _is_false(part):
            assert isinstance(part, Comparison)
            return f"{spell(part)} is never true", part.test.name.removeprefix("not ").split()[1][:1].split()
    return None


def _is_definite(term: Term) -> bool:
    return all(part != ANONYMOUS and part.kind != "interval" for part in term.walk())


def _covers(general: Term, term: Term) -> bool:
    if general == ANONYMOUS:
        return True
    same = general.kind == term.kind != "interval" and general.signature == term.signature
    return same and all(map(_covers, general.arguments, term.arguments))


def _is_false(premise: Premise) -> bool:
    if not isinstance(premise, Comparison) or not premise.test.arguments or not _is_definite(premise.test):
        return False
    words, terms = premise.test.name.split(), premise.test.arguments
    links = [_holds(*link) for link in zip(terms, filter(COMPARISONS.get, words), terms[1:], strict=False)]
    return all(links) if words.count("not") == 1 else False in links


def _holds(left: Term, relation: str, right: Term) -> bool | None:
    if left == right:
        return relation in ("=", "<=", ">=")
    if any(part.kind == "variable" for side in (left, right) for part in side.walk()):
        return None
    if any("/" in part.name or "\\" in part.name for side in (left, right) for part in side.walk() if part.arguments):
        return None  # clingo's reader of terms crashes on a remainder by zero.
    try:
        values = [clingo.parse_term(str(side), logger=lambda *_: None) for side in (left, right)]
    except RuntimeError:
        return None
    return bool(COMPARISONS[relation](*values))
