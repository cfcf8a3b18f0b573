"""Which rules could fire on some facts. Setting up a rule costs clingo more than most of its instances do.

An atom is known by two keys: its predicate's name, and that with the outermost name of one argument, such as
`holds(at`. The argument is the first for which some premise has a constant. A rule is selected when each of its plain
premises has a key of a fact or of a selected rule's head. Where only some predicates are wanted, the same keys tell
which of those rules, and which facts, bear on them.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache

from reasoner.source import STRING
from reasoner.syntax import Literal, Rule, Term, simple_parts

_KEY = re.compile(rf"^[^(\n]+(?:\((?:{STRING}|[^(),\n]*))?", re.MULTILINE)


@dataclass(frozen=True)
class Relevance:
    """`rules` has each rule that bears on the goals, and whether a proof of one could cite it."""

    rules: dict[int, bool]
    names: set[str]

    def reads(self, atom: str) -> bool:
        return atom.partition("(")[0] in self.names


def _is_named(term: Term) -> bool:
    return term.kind in ("constant", "function") and term.name != "()"


class Selection:
    def __init__(self, rules: Sequence[Rule]) -> None:
        self._rules = rules
        premises = [[p.atom for p in rule.body if isinstance(p, Literal) and not p.sign] for rule in rules]
        self._places: dict[str, int] = {}
        for atom in (atom for atoms in premises for atom in atoms):
            if (place := next((at for at, term in enumerate(atom.arguments) if _is_named(term)), None)) is not None:
                self._places[atom.name] = min(place, self._places.get(atom.name, place))
        self._needs = [set(map(self._key, atoms)) for atoms in premises]
        popularity = Counter(key for needs in self._needs for key in needs)
        self._by_name: dict[str, list[str]] = defaultdict(list)
        for key in popularity:
            self._by_name[key.partition("(")[0]].append(key)
        # A rule such as `act(A) :- verb_of(A)` gives just those keys of its head that its premise has.
        self._passing = {at: pair for at, rule in enumerate(rules) if (pair := self._passes(rule, premises[at]))}
        while new := {
            f"{premise}({key.partition('(')[2]}"
            for premise, head in self._passing.values()
            for key in self._by_name[head]
            if "(" in key
        }.difference(*self._by_name.values()):
            for key in sorted(new):
                self._by_name[key.partition("(")[0]].append(key)
        self._needed = frozenset(key for keys in self._by_name.values() for key in keys)
        self._watching: dict[str, list[int]] = defaultdict(list)  # Each rule waits for its rarest premise first.
        for index, needs in enumerate(self._needs):
            self._watching[min(needs, key=popularity.__getitem__, default="")].append(index)
        self._selected = lru_cache(1024)(self._select)
        self._gives = lru_cache(None)(self._read_gives)
        self._links = lru_cache(None)(self._read_links)

    def usable(self, atoms: Iterable[str]) -> list[int]:
        """The indices of the rules, in order. A fact is read only as far as its first argument."""
        keys = set(_KEY.findall("\n".join(atoms)))
        names = {key.partition("(")[0] for key in keys}
        unread = (key for name in names if self._places.get(name) for key in self._by_name[name])
        return self._selected(self._needed.intersection([*keys, *names, *unread]))

    def relevant(self, atoms: Iterable[str], goals: Iterable[str]) -> Relevance:
        """The usable rules that bear on the predicates with these names, or on which answer sets there are."""
        defining: dict[str, list[int]] = defaultdict(list)
        waiting = [(goal, True) for goal in goals]
        rules: dict[int, bool] = {}
        for index in self.usable(atoms):
            heads, premises = self._links(index)
            for key in heads:
                defining[key].append(index)
            if not heads:
                rules[index] = False
                waiting += [(key, False) for key, _ in premises]
        reached: dict[str, bool] = {}
        for key, cited in waiting:
            if key not in reached or cited > reached[key]:
                reached[key] = cited
                name, bracket, _ = key.partition("(")
                for index in (*defining.get(key, ()), *(defining.get(f"{name}(", ()) if bracket else ())):
                    if index not in rules or cited > rules[index]:
                        rules[index] = cited
                        waiting += [(used, cited and plain) for used, plain in self._links(index)[1]]
        return Relevance(dict(sorted(rules.items())), {key.partition("(")[0] for key in reached})

    def _key(self, atom: Term) -> str:
        place = self._places.get(atom.name, 0)
        named = place < len(atom.arguments) and _is_named(atom.arguments[place])
        return f"{atom.name}({atom.arguments[place].name}" if named else atom.name

    def _passes(self, rule: Rule, premises: Sequence[Term]) -> tuple[str, str] | None:
        """The names of a premise and of the head, where one variable is the key of both."""
        if rule.kind != "normal":
            return None
        head = rule.heads[0].terms[0]
        key = head.arguments[self._places.get(head.name, 0) :][:1]
        same = (atom for atom in premises if atom.arguments[self._places.get(atom.name, 0) :][:1] == key)
        found = next(same, None) if key and key[0].kind == "variable" else None
        return (found.name, head.name) if found else None

    def _heads(self, index: int) -> list[tuple[str, str]]:
        rule = self._rules[index]
        return [(head.terms[0].name, self._key(head.terms[0])) for head in rule.heads] if rule.defines else []

    def _select(self, given: frozenset[str]) -> list[int]:
        known = {"", *given}
        fresh, selected = list(known), []
        delayed: dict[str, list[int]] = defaultdict(list)
        passed: dict[str, list[str]] = defaultdict(list)
        while fresh:
            key = fresh.pop()
            name, bracket, argument = key.partition("(")
            given_too = {f"{head}({argument}" for head in passed[name]} if bracket else set()
            for index in (*self._watching.get(key, ()), *delayed.pop(key, ())):
                if missing := self._needs[index] - known:
                    delayed[missing.pop()].append(index)
                else:
                    selected.append(index)
                    given_too |= self._gives(index)
                    if index in self._passing:
                        premise, head = self._passing[index]
                        passed[premise].append(head)
                        given_too.update(head + k.removeprefix(premise) for k in self._by_name[premise] if k in known)
            fresh += given_too - known
            known |= given_too
        return sorted(selected)

    def _read_gives(self, index: int) -> set[str]:
        if index in self._passing:
            return {self._passing[index][1]}
        return {
            given for name, key in self._heads(index) for given in (self._by_name[name] if key == name else (name, key))
        }

    def _read_links(self, index: int) -> tuple[set[str], list[tuple[str, bool]]]:
        """The keys that a rule answers to, with `name(` for any, and those that it reads, with whether unnegated."""
        rule = self._rules[index]
        heads = {each for name, key in self._heads(index) for each in (name, f"{name}(" if key == name else key)}
        parts = [part for premise in rule.body for part in simple_parts(premise)]
        parts += [part for head in rule.heads for part in head.condition]
        return heads, [(self._key(part.atom), not part.sign) for part in parts if isinstance(part, Literal)]
