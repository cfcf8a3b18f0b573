"""What a model may tell of: the aspects and inputs that the rules declare, as a prompt's lines and as a parser."""

import re
from collections.abc import Container, Iterable, Iterator, Mapping
from contextlib import suppress
from functools import cached_property
from itertools import zip_longest

from axioms.declared import Declared, declared_aspects, declared_inputs
from reasoner.atoms import Atom, Value, read_value
from reasoner.program import Program
from reasoner.properties import read_properties
from reasoner.sorts import Pattern
from storyproof.reading.extraction.schema import Input, Named

_ENTITIES = ("someone", "thing")
_TIMES = ("now", "time")
_AMOUNT = re.compile(r"(\d{1,9})(?:\s*(?:-|\u2013|to)\s*(\d{1,9})|(\+))?")
_SUM = re.compile(r"([0-9]{1,4}) (times|over|plus|minus) ([0-9]{1,4})")


class Unfit(ValueError):
    """Something in a reply is not what the declarations allow."""


class Vocabulary:
    """`ids` are the entities of the story. Text only ever becomes a string, a number or a declared constant."""

    def __init__(self, shipped: Program, own: Program) -> None:
        self.aspects = declared_aspects(shipped, own)
        self.inputs = declared_inputs(own)
        self._sorts = {name: sort.pattern for name, sort in read_properties(own).sorts.items() if name not in _TIMES}

    @cached_property
    def aspect_lines(self) -> str:
        return "\n".join(self._line(each, self.places(name)) for name, each in self.aspects.items())

    @cached_property
    def input_lines(self) -> str:
        return "\n".join(f"  {self._line(each)}" for each in self.inputs.values())

    def aspect(self, named: Named, ids: Container[str]) -> Atom:
        given = self.places(named.aspect)
        texts = {"of": named.of, "key": named.key}
        return Atom(named.aspect, tuple(self.parsed(given[place], texts[place], ids) for place in given))

    def places(self, name: str) -> Mapping[str, Pattern]:
        """The arguments of an aspect, as `of` and `key`. One that is about nobody has just a key."""
        if name not in self.aspects:
            raise Unfit
        parts = self.aspects[name].term.parts
        keyed_only = len(parts) == 1 and parts[0].name not in _ENTITIES
        return dict(zip(["key"] if keyed_only else ["of", "key"], parts, strict=False))

    def apart(self, aspect: Value) -> Named | None:
        """The reverse of `aspect`, for a term that is one of the declared."""
        if not isinstance(aspect, Atom) or aspect.name not in self.aspects:
            return None
        places = self.places(aspect.name)
        if len(places) != len(aspect.arguments) or any(getattr(each, "arguments", ()) for each in aspect.arguments):
            return None
        return Named(aspect=aspect.name, **dict(zip(places, map(str, aspect.arguments), strict=True)))

    def value(self, name: str, text: str, ids: Container[str]) -> Value:
        if not text or name not in self.aspects:
            raise Unfit
        values = self.aspects[name].values
        if values.sorts != ["amount"]:
            return self.parsed(values, text, ids)
        found = _SUM.fullmatch(text)
        return Atom.of(found[2], int(found[1]), int(found[3])) if found else amount(text)

    def fact(self, given: Input, ids: Container[str], time: int) -> Atom:
        """The model gives every argument but the time, which is its clause's."""
        parts = self.inputs[given.input].term.parts if given.input in self.inputs else None
        if parts is None or sum(part.name not in _TIMES for part in parts) != len(given.arguments):
            raise Unfit
        texts = iter(given.arguments)
        return Atom(given.input, tuple(time if p.name in _TIMES else self.parsed(p, next(texts), ids) for p in parts))

    def parsed(self, pattern: Pattern, text: str, ids: Container[str]) -> Value:
        pattern = self._expanded(pattern)
        if pattern.kind == "either":
            for part in pattern.parts:
                with suppress(Unfit):
                    return self.parsed(part, text, ids)
        elif pattern.kind == "value":
            if _plain(text) == _plain(pattern.name.strip('"')):
                return read_value(pattern.name, 0)[0]
        elif pattern.kind == "function":
            name, _, rest = text.partition(" ")
            texts = [each.strip() for each in rest.split(",", len(pattern.parts) - 1)]
            if name.lower() == pattern.name and len(texts) == len(pattern.parts):
                return Atom(
                    pattern.name, tuple(self.parsed(*each, ids) for each in zip(pattern.parts, texts, strict=True))
                )
        elif text in ids or pattern.name not in _ENTITIES:
            return int(text) if re.fullmatch(r"[0-9]{1,9}", text) and pattern.name != "words" else text
        raise Unfit

    def _expanded(self, pattern: Pattern) -> Pattern:
        return self._sorts.get(pattern.name, pattern) if pattern.kind == "sort" else pattern

    def _line(self, declared: Declared, labels: Iterable[str] = ()) -> str:
        choices = (" | ".join(self._choices(part)) for part in declared.term.parts if part.name not in _TIMES)
        parts = [f"{label}={each}".lstrip("=") for each, label in zip_longest(choices, labels, fillvalue="")]
        term = declared.term.name + f"({', '.join(parts)})" * bool(parts)
        values = " | ".join(self._choices(declared.values))
        return f"- {term}{f': {values}' * bool(values)}. {declared.meaning}".rstrip()

    def _choices(self, pattern: Pattern) -> Iterator[str]:
        pattern = self._expanded(pattern)
        if pattern.kind == "either":
            yield from (choice for part in pattern.parts for choice in self._choices(part))
        elif pattern.kind == "function":
            yield f"{pattern.name} {', '.join('/'.join(self._choices(part)) for part in pattern.parts)}"
        else:
            yield f"<{pattern.name}>" if pattern.kind == "sort" else pattern.name.strip('"')


def amount(text: str) -> Atom:
    if not (found := _AMOUNT.fullmatch(text.replace(",", ""))):
        raise Unfit
    low, high, more = found.groups()
    if high and int(high) != int(low):
        return Atom.of("between", int(low), int(high))
    return Atom.of("at_least" if more else "exactly", int(low))


def _plain(text: str) -> str:
    return text.casefold().replace("_", " ")
