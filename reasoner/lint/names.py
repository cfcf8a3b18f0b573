"""Predicates that are undefined, unread or at odds in their arity, and axioms that share a name."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from itertools import combinations

from reasoner.errors import Position
from reasoner.finding import Finding
from reasoner.lint.places import Places, is_clif
from reasoner.lint.vocabulary import spelt, where
from reasoner.spelling import is_typo, nearest
from reasoner.syntax import Rule, Signature

Known = Mapping[Signature, Position]
Use = tuple[Signature, Position]
"""A predicate, and the start of the rule or annotation that has it."""


def uses(rules: Iterable[Rule]) -> list[Use]:
    found = ((used, rule.position) for rule in rules for used, plain in rule.uses() if plain or not _is_etc(used, rule))
    return list(dict.fromkeys(found))


def _is_etc(used: Signature, rule: Rule) -> bool:
    """Common Logic's `(etc)` reads the rule's exceptions and its head's opposite. A default needs neither."""
    name, arity = used
    opposite = name[1:] if name.startswith("-") else f"-{name}"
    return is_clif(rule.position) and (name.startswith("ab_") or (opposite, arity) in rule.defines)


def surely_meant(signature: Signature, known: Known) -> Signature | None:
    """The predicate that an undefined one is a typo of, or is with another number of arguments."""
    name, arity = signature
    typos = (other for other in known if other[1] == arity and is_typo(name.lstrip("-"), other[0].lstrip("-")))
    return _namesake(signature, known) or next((other for other in typos if _same_sign(name, other[0])), None)


def perhaps_meant(signature: Signature, known: Known) -> Signature | None:
    if sure := surely_meant(signature, known):
        return sure
    others = sorted((each for each in known if _same_sign(signature[0], each[0])), key=lambda s: s[1] != signature[1])
    near = nearest(signature[0], (name for name, _ in others))
    return next((other for other in others if other[0] == near), None)


def undefined(use: Use, meant: Signature | None, known: Known, places: Places, otherwise: str = "") -> Finding:
    (name, arity), start = use
    lint, message = "undefined", f"nothing defines {spelt(use[0])}"
    sorts = f"({', '.join(['thing'] * arity)})" if arity else ""
    remedy = otherwise or f"Add a rule for it, or if a story supplies it, the line: {mark(start)} input {name}{sorts}"
    at = places.predicate(start, use[0])
    if meant and meant[0] == name and is_clif(start):  # In Common Logic, a name may take any number of arguments.
        message = f"{message}, which is another predicate than {spelt(meant)} ({where(known[meant])})"
        return Finding.of("arity", places.error(at, message, remedy), "warning")
    if meant and meant[0] == name:
        lint, message = "arity", f"{message}: {name} takes {meant[1]} argument{'s' * (meant[1] != 1)}, not {arity}"
    if meant:
        remedy = f"did you mean {spelt(meant)} ({where(known[meant])})?"
    return Finding.of(lint, places.error(at, message, remedy))


def unread(stated: Iterable[Use], read: Known, places: Places) -> Iterator[Finding]:
    for signature, start in stated:
        if signature not in read:
            meant = perhaps_meant(signature, read)
            remedy = f"did you mean {spelt(meant)} ({where(read[meant])})?" if meant else "Remove it, or use it."
            error = places.error(places.predicate(start, signature), f"no rule reads {spelt(signature)}", remedy)
            yield Finding.of("unread", error, "warning")


def two_arities(
    defined: Known, read: Collection[Signature], places: Places, apart: Collection[str]
) -> Iterator[Finding]:
    """Files in `apart` have nothing to do with each other."""
    by_name: dict[str, list[Signature]] = {}
    for signature in defined:
        by_name.setdefault(signature[0], []).append(signature)
    for pair in (pair for signatures in by_name.values() for pair in combinations(signatures, 2)):
        usual, odd = sorted(pair, key=lambda signature: signature not in read)
        files = {defined[usual].file, defined[odd].file}
        if len(files) == 2 and files.issubset(apart):
            continue
        message = f"{spelt(odd)} is another predicate than {spelt(usual)} ({where(defined[usual])})"
        message += "" if odd in read else ", and nothing reads it"
        remedy = "Give both the same number of arguments, or rename one."
        error = places.error(places.predicate(defined[odd], odd, head=True), message, remedy)
        yield Finding.of("arity", error, "warning" if odd in read else "error")


def namings(rules: Iterable[Rule]) -> list[tuple[str, Position]]:
    """Each `axiom` annotation's name, and its rule. The rules that `also` adds share the first one's very object."""
    first: dict[int, tuple[str, Position]] = {}
    for rule in rules:
        if rule.axiom:
            first.setdefault(id(rule.axiom), (rule.axiom.name, rule.position))
    return list(dict.fromkeys(first.values()))


def duplicates(named: Iterable[tuple[str, Position]], places: Places) -> Iterator[Finding]:
    first: dict[str, Position] = {}
    for name, start in named:
        if first.setdefault(name, start) != start:
            message = f"there is already an axiom {name} ({where(places.above(first[name], 'axiom', name))})"
            remedy = f"Rename one. For another case of the axiom above, write {mark(start)} also."
            yield Finding.of("duplicate", places.error(places.above(start, "axiom", name), message, remedy))


def mark(position: Position) -> str:
    """What opens an annotation in this file."""
    return ";!" if is_clif(position) else "%!"


def _namesake(signature: Signature, known: Known) -> Signature | None:
    return next((other for other in known if other[0] == signature[0]), None)


def _same_sign(name: str, other: str) -> bool:
    return name.startswith("-") == other.startswith("-")
