"""The table in `data/predicates.txt`, which says what VerbNet's predicates mean for a story."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

TABLE = Path(__file__).parent / "data" / "predicates.txt"
_CALL = re.compile(r"(?:(\w+) +)?(\w+)(?:\((.*)\))?")


@dataclass(frozen=True, slots=True)
class Condition:
    """A `precondition`, an `effect` or what is `undone`: a fluent over roles, or in the table over its names."""

    kind: str
    fluent: str
    roles: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Row:
    """An argument is a capitalised name for a role, a constant, or `_`."""

    phases: frozenset[str]
    negated: bool
    arguments: tuple[str, ...]
    conditions: tuple[Condition, ...]


@dataclass(frozen=True)
class Table:
    """`wordings` are by kind and fluent, `rows` by predicate, and `corrections` by a class's name."""

    wordings: Mapping[tuple[str, str], str]
    types: Mapping[str, str]
    roles: Mapping[str, frozenset[str]]
    optional: frozenset[str]
    synonyms: tuple[frozenset[str], ...]
    rows: Mapping[str, Sequence[Row]]
    corrections: Mapping[str, Sequence[Condition]]
    ignored: frozenset[str]

    def type_words(self, name: str) -> str:
        return self.types.get(name, name.replace("_", " "))

    def admits(self, name: str, role: str) -> bool:
        roles = self.roles.get(name, {name.lower()})
        return role in roles or ("*" in roles and f"-{role}" not in roles)


@cache
def table() -> Table:
    sections = _sections(TABLE.read_text(encoding="utf-8"))
    rows: dict[str, list[Row]] = defaultdict(list)
    for when, pattern, follows in sections["predicates"]:
        sign, name, arguments = _call(pattern)
        phases = frozenset(when.replace("any", "before during after").split())
        rows[name].append(Row(phases, sign == "not", arguments, _conditions(follows)))
    corrections: dict[str, list[Condition]] = defaultdict(list)
    for names, follows in sections["classes"]:
        for name in names.split():
            corrections[name] += _conditions(follows)
    return Table(
        {_call(use)[:2]: words for use, words in sections["fluents"]},
        {cells[0]: cells[1] for cells in sections["types"]},
        {name: frozenset(roles.split()) for name, roles in sections["roles"]},
        frozenset(role for (roles,) in sections["optional"] for role in roles.split()),
        tuple(frozenset(roles.split()) for (roles,) in sections["synonyms"]),
        dict(rows),
        dict(corrections),
        frozenset(name for (names,) in sections["nothing"] for name in names.split()),
    )


def _sections(text: str) -> dict[str, list[list[str]]]:
    sections: dict[str, list[list[str]]] = {}
    for section in text.split("\n[")[1:]:
        name, _, body = section.partition("]")
        lines = (line for line in body.splitlines() if line.strip() and not line.startswith("#"))
        sections[name] = [[cell.strip() for cell in line.split("|")] for line in lines]
    return sections


def _conditions(text: str) -> tuple[Condition, ...]:
    return tuple(Condition(*_call(part)) for part in text.split(";"))


def _call(text: str) -> tuple[str, str, tuple[str, ...]]:
    """The word before a name, the name and its arguments, from text such as `effect has(Owner, Goods)`."""
    found = _CALL.fullmatch(text.strip())
    if found is None:
        raise ValueError(f"{TABLE}: can't read {text!r}")
    return found[1] or "", found[2], tuple((found[3] or "").replace(",", " ").split())
