"""Which rules could fire on some facts. Setting up a rule costs clingo more than most of its instances do.

An atom is known by two keys: its predicate's name, and that with the outermost name of its first argument, such as
`holds(at`. A rule is selected when each of its plain premises has a key of a fact or of a selected rule's head.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache

from reasoner.source import STRING
from reasoner.syntax import Literal, Rule, Term

_KEY = re.compile(rf"^[^(\n]+(?:\((?:{STRING}|[^(),\n]*))?", re.MULTILINE)


def _key(atom: Term) -> str:
    first = atom.arguments[0] if atom.arguments else None
    return (
        f"{atom.name}({first.name}"
        if first and first.kind in ("constant", "function") and first.name != "()"
        else atom.name
    )


class Selection:
    def __init__(self, rules: Sequence[Rule]) -> None:
        self._rules = rules
        self._needs = [
            {_key(part.atom) for part in rule.body if isinstance(part, Literal) and not part.sign} for rule in rules
        ]
        popularity = Counter(key for needs in self._needs for key in needs)
        self._by_name: dict[str, list[str]] = defaultdict(list)
        for key in popularity:
            self._by_name[key.partition("(")[0]].append(key)
        self._needed = frozenset(popularity)
        self._watching: dict[str, list[int]] = defaultdict(list)  # Each rule waits for its rarest premise first.
        for index, needs in enumerate(self._needs):
            self._watching[min(needs, key=popularity.__getitem__, default="")].append(index)
        self._selected = lru_cache(1024)(self._select)
        self._gives = lru_cache(None)(self._read_gives)

    def usable(self, atoms: Iterable[str]) -> list[int]:
        """The indices of the rules, in order."""
        keys = set(_KEY.findall("\n".join(atoms)))
        return self._selected(self._needed.intersection([*keys, *(key.partition("(")[0] for key in keys)]))

    def _select(self, given: frozenset[str]) -> list[int]:
        known = {"", *given}
        fresh, selected = list(known), []
        delayed: dict[str, list[int]] = defaultdict(list)
        while fresh:
            key = fresh.pop()
            for index in (*self._watching.get(key, ()), *delayed.pop(key, ())):
                if missing := self._needs[index] - known:
                    delayed[missing.pop()].append(index)
                else:
                    selected.append(index)
                    fresh += self._gives(index) - known
                    known |= self._gives(index)
        return sorted(selected)

    def _read_gives(self, index: int) -> set[str]:
        rule = self._rules[index]
        atoms = [head.terms[0] for head in rule.heads] if rule.defines else []
        return {key for a in atoms for key in (self._by_name[a.name] if _key(a) == a.name else (a.name, _key(a)))}
