"""A closer look at the rules that `selection` has chosen, with a set of keys for every argument of every predicate.

    gives(A, T) :- subject(A, T), verb_of(Act, T), Act = giving.

This is kept only if `verb_of` may have `giving` as its first key, and a second key in common with `subject`. Only those
keys pass to the second argument of `gives`. Keys share bits by their hash, so a set may hold too much.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple
from zlib import crc32

from reasoner.syntax import ANONYMOUS, Comparison, Literal, Rule, Signature, Term
from reasoner.wording import split_term

ANY = -1
_BITS = 1021


class _Slot(NamedTuple):
    """A variable or a constant of a rule: the keys that it may have, and the columns that it is read from and put in.

    A column is one argument of one predicate. A predicate that no rule derives also has columns for each first key, so
    the `T` of `verb_of(giving, T)` has only the times of giving.
    """

    keys: int
    sources: list[int]
    targets: list[int]


class Narrowing:
    def __init__(self, rules: Sequence[Rule]) -> None:
        self._rules = rules
        self._derived = {signature for rule in rules for signature in rule.defines}
        self._columns: dict[tuple[Signature, int, int], int] = defaultdict(count().__next__)
        self._slots = cache(self._read_slots)
        self._stated = lru_cache(1 << 13)(self._read_stated)

    def usable(self, indices: Sequence[int], atoms: Iterable[str]) -> set[int]:
        """Those of the rules that could fire. It is quickest if each comes after those that derive its premises."""
        known: dict[int, int] = defaultdict(int)
        for atom in atoms:
            for column, keys in self._stated(atom):
                known[column] |= keys
        rules = list(map(self._slots, indices))
        usable: set[int] = set()
        waiting: dict[int, list[int]] = defaultdict(list)  # The rules to look at again when a column grows.
        due = list(range(len(rules)))
        queued = set(due)
        while due:
            queued.remove(at := heappop(due))
            given = []
            for keys, sources, targets in rules[at]:
                for column in sources:
                    keys &= known[column]
                if not keys:
                    for column in sources:
                        waiting[column].append(at)
                    break
                if targets:
                    given.append((keys, sources, targets))
            else:
                usable.add(indices[at])
                for _, sources, _ in given:
                    for column in sources:
                        waiting[column].append(at)
                for keys, _, targets in given:
                    for column in targets:
                        if (more := known[column] | keys) != known[column]:
                            known[column] = more
                            for reader in waiting.pop(column, ()):
                                if reader not in queued:
                                    queued.add(reader)
                                    heappush(due, reader)
        return usable

    def _read_stated(self, atom: str) -> list[tuple[int, int]]:
        name, arguments = split_term(atom)
        keys = [_bit(term if term[0] == '"' else term.partition("(")[0]) for term in arguments] or [ANY]
        signature = name, len(arguments)
        firsts = [ANY] if signature in self._derived else [ANY, keys[0]]
        return [(self._columns[signature, first, place], key) for first in firsts for place, key in enumerate(keys)]

    def _read_slots(self, index: int) -> list[_Slot]:
        """Constants come first, as they rule out the most."""
        rule = self._rules[index]
        fixed = {variable: _keys(value) for variable, value in _equated(rule)}
        slots: dict[object, _Slot] = {}
        premises = [(each.atom, False) for each in rule.body if isinstance(each, Literal) and not each.sign]
        for atom, is_head in (*premises, *((head.terms[0], True) for head in rule.heads if rule.defines)):
            terms = atom.arguments or [ANONYMOUS]
            first = ANY if atom.signature in self._derived else fixed.get(terms[0]) or _keys(terms[0])
            for place, term in enumerate(terms):
                name = term if term.kind == "variable" and term != ANONYMOUS else len(slots)
                slot = slots.setdefault(name, _Slot(fixed.get(term) or _keys(term), [], []))
                (slot.targets if is_head else slot.sources).append(self._columns[atom.signature, first, place])
        return sorted(slots.values(), key=lambda slot: slot.keys == ANY)


def is_named(term: Term) -> bool:
    return term.kind in ("constant", "function") and term.name != "()"


def _equated(rule: Rule) -> Iterator[tuple[Term, Term]]:
    """The variables that a rule's equations give a value, as `X = a` and `(X, Y) = (a, b)` do."""
    for premise in rule.body:
        if isinstance(premise, Comparison) and premise.test.name == "{} = {}":
            left, right = premise.test.arguments
            alike = left.kind == right.kind == "function"
            pairs = zip(left.arguments, right.arguments, strict=False) if alike else [(left, right)]
            yield from (pair for pair in pairs if pair[0].kind == "variable" and pair[0] != ANONYMOUS)


def _keys(term: Term) -> int:
    return _bit(term.name) if is_named(term) else ANY


def _bit(key: str) -> int:
    return 1 << crc32(key.encode(errors="replace")) % _BITS
