"""Which rules could fire on some facts. Setting up a rule costs clingo more than most of its instances do.

An atom is known by its predicate's name and a key: the outermost name of one argument, such as `at` for
`holds(at(X, Y), T)`. The argument is the first for which some premise has a constant, or else the first. A set of
keys is an integer with a bit for each. Keys that no rule names share a few bits, so a set may hold too much.

    violation(A) :- needs(A, V), before(A, W), V != W.

This is selected only if `needs` and `before` may have some key in common, and gives `violation` just those keys. Where
only some predicates are wanted, the same sets, followed backwards, tell which rules and which facts bear on them.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import NamedTuple
from zlib import crc32

from reasoner.narrowing import ANY, Narrowing, is_named
from reasoner.source import STRING
from reasoner.syntax import ANONYMOUS, Literal, Rule, Signature, Term, simple_parts

_KEYED = re.compile(rf"^([^(]+)(?:\(({STRING}|[^(),]*))?")
_SHARED_BITS = 127
_FEW_RULES = 30
_FACTS_A_RULE = 4
_Known = dict[str, int]


@dataclass(frozen=True)
class Relevance:
    """`rules` has each rule that bears on the goals, and whether a proof of one could cite it.

    `bound` has the keys that each rule's variables may take.
    """

    rules: dict[int, bool]
    bound: dict[int, list[int]]
    names: set[str]

    def reads(self, atom: str) -> bool:
        return atom.partition("(")[0] in self.names


class _Shape(NamedTuple):
    """A rule's atoms as names and keys. `joins` has, for each variable that is a key, the premises that bind it.

    In `heads` and `reads` the third item is the index of such a variable, or None. `reads` also says which are plain.
    """

    needs: list[tuple[str, int]]
    joins: list[list[str]]
    heads: list[tuple[str, int, int | None]]
    reads: list[tuple[str, int, int | None, bool]]


class Selection:
    def __init__(self, rules: Sequence[Rule]) -> None:
        self._rules = rules
        self._premises = [[p.atom for p in rule.body if isinstance(p, Literal) and not p.sign] for rule in rules]
        self._places: dict[str, int] = {}
        for atom in (atom for atoms in self._premises for atom in atoms):
            if (place := next((at for at, term in enumerate(atom.arguments) if is_named(term)), None)) is not None:
                self._places[atom.name] = min(place, self._places.get(atom.name, place))
        needs = [[(atom.name, self._key(atom)) for atom in atoms] for atoms in self._premises]
        popularity = Counter(need for each in needs for need in each)
        keys = dict.fromkeys(key for (_, key), _ in popularity.most_common() if key)
        self._numbers = {key: number for number, key in enumerate(keys, _SHARED_BITS)}
        # Each rule waits for its rarest premise first: for a name, or for a name and the number of a key.
        self._watching: dict[object, list[int]] = defaultdict(list)
        self._watched: _Known = defaultdict(int)
        for index, each in enumerate(needs):
            name, key = min(each, key=popularity.__getitem__, default=("", ""))
            self._watching[(name, self._numbers[key]) if key else name].append(index)
            self._watched[name] |= self._bit(key) if key else 0
        self._narrowing = Narrowing(rules)
        self._shape = cache(self._read_shape)
        self._stated = lru_cache(1 << 14)(self._read_stated)

    def usable(self, atoms: Iterable[str]) -> list[int]:
        """The indices of the rules, in order. A fact is read only as far as its first argument."""
        return sorted(self._firing(atoms))

    def relevant(self, atoms: Collection[str], goals: Collection[str]) -> Relevance:
        """The usable rules that bear on the predicates with these names, or on which answer sets there are.

        Narrowing them pays only where they are many, and the facts are not many more.
        """
        firing = self._firing(atoms)
        found = self._bearing(firing, goals)
        if len(found.rules) <= max(_FEW_RULES, len(atoms) / _FACTS_A_RULE):
            return found
        kept = self._narrowing.usable([index for index in firing if index in found.rules], filter(found.reads, atoms))
        return self._bearing({index: firing[index] for index in kept}, goals)

    def cited(self, found: Relevance, goals: Iterable[str], has_atoms: Callable[[Signature], bool]) -> list[int]:
        """The rules that a proof could still cite, once grounding has shown which predicates have any atoms."""

        def may_fire(index: int) -> bool:
            premises = (atom.signature for atom in self._premises[index])
            return any(map(has_atoms, self._rules[index].defines)) and all(map(has_atoms, premises))

        firing = {index: found.bound[index] for index, cited in found.rules.items() if cited and may_fire(index)}
        return [index for index, cited in self._bearing(firing, goals).rules.items() if cited]

    def _bearing(self, firing: dict[int, list[int]], goals: Iterable[str]) -> Relevance:
        defining: dict[str, list[tuple[int, int]]] = defaultdict(list)
        for index, bound in firing.items():
            for name, keys, variable in self._shape(index).heads or [("", ANY, None)]:
                defining[name].append((index, keys if variable is None else bound[variable]))
        rules: dict[int, bool] = {}
        names: set[str] = set()
        proved, unproved = [(goal, ANY) for goal in goals], [("", ANY)]
        for waiting in (proved, unproved):
            for name, keys in waiting:
                names.add(name)
                for index, given in defining.get(name, ()):
                    if given & keys and index not in rules:
                        rules[index], bound = waiting is proved, firing[index]
                        for used, read, variable, plain in self._shape(index).reads:
                            later = waiting if plain else unproved
                            later.append((used, read if variable is None else bound[variable]))
        return Relevance(dict(sorted(rules.items())), firing, names)

    def _firing(self, atoms: Iterable[str]) -> dict[int, list[int]]:
        """The usable rules, each with the keys that its variables may take."""
        fresh: _Known = defaultdict(int, {"": ANY})
        for name, keys in map(self._stated, atoms):
            fresh[name] |= keys
        known: _Known = defaultdict(int)
        firing: dict[int, list[int]] = {}
        delayed: dict[str, list[int]] = defaultdict(list)
        while fresh:
            due: list[int] = []
            for name, keys in fresh.items():
                if new := keys & ~(before := known[name]):
                    known[name] |= new
                    due += delayed.pop(name, ()) if before else (*self._watching.get(name, ()), *delayed.pop(name, ()))
                    for number in _numbers_in(new & self._watched.get(name, 0)):
                        due += self._watching[name, number]
            fresh = defaultdict(int)
            for index in set(due):
                needs, joins, heads, _ = self._shape(index)
                for name, keys in needs:
                    if not known[name] & keys:
                        delayed[name].append(index)
                        break
                else:
                    bound = [ANY] * len(joins)
                    for variable, names in enumerate(joins):
                        for name in names:
                            bound[variable] &= known[name]
                            delayed[name].append(index)
                    if all(bound):
                        firing[index] = bound
                        for name, keys, passed in heads:
                            fresh[name] |= keys if passed is None else bound[passed]
        return firing

    def _argument(self, atom: Term) -> Term:
        place = self._places.get(atom.name, 0)
        return atom.arguments[place] if place < len(atom.arguments) else ANONYMOUS

    def _key(self, atom: Term) -> str:
        return term.name if is_named(term := self._argument(atom)) else ""

    def _bit(self, key: str) -> int:
        return 1 << (self._numbers.get(key) or crc32(key.encode(errors="replace")) % _SHARED_BITS)

    def _read_stated(self, atom: str) -> tuple[str, int]:
        name, key = _KEYED.findall(atom)[0]
        return name, ANY if self._places.get(name) else self._bit(key)

    def _read_shape(self, index: int) -> _Shape:
        rule, premises = self._rules[index], self._premises[index]
        heads = [head.terms[0] for head in rule.heads] if rule.defines else []
        parts = [part for premise in rule.body for part in simple_parts(premise)]
        literals = [p for p in (*parts, *(p for head in rule.heads for p in head.condition)) if isinstance(p, Literal)]
        uses = Counter(map(self._argument, [*heads, *(part.atom for part in literals)]))
        joins: dict[Term, list[str]] = defaultdict(list)
        for atom in premises:
            if (term := self._argument(atom)).kind == "variable" and term != ANONYMOUS and uses[term] > 1:
                joins[term].append(atom.name)
        variables = {term: at for at, term in enumerate(joins)}

        def keys(atom: Term) -> int:
            return self._bit(key) if (key := self._key(atom)) else ANY

        return _Shape(
            [(atom.name, keys(atom)) for atom in premises],
            list(joins.values()),
            [(atom.name, keys(atom), variables.get(self._argument(atom))) for atom in heads],
            [(p.atom.name, keys(p.atom), variables.get(self._argument(p.atom)), not p.sign) for p in literals],
        )


def _numbers_in(keys: int) -> Iterator[int]:
    while keys:
        yield (number := keys.bit_length() - 1)
        keys ^= 1 << number
