"""Stencils: each shape of derivation is laid out and worded once.

The solver derives every story, and most of its derivations differ only in their labels. So the labels in what it
printed are replaced by blanks. The first time a shape is seen, the ordinary code makes a row of it, blanks and all;
after that the row is filled in. Labels that need escaping, or that the rules themselves name, take the ordinary way.
"""

import re
from collections.abc import Callable, Sequence
from functools import lru_cache
from operator import itemgetter
from typing import Any

import orjson

from reasoner.facts import Fact
from reasoner.wording import Noun, sentence
from storyproof.generating.row import Grammar, row
from storyproof.knowledge import Judge, Knowledge, decision_from, labels_in, noun_of

Row = Callable[[str, str], bytes]
"""A row that waits for its id and its pair's."""

_PLAIN = re.compile(r"\w[\w '-]*")
_BLANK = re.compile("([xX])\ue000(\\d+)p?\ue001")
# The values that fill a stencil: eight for each label (itself is the first), then each fact's source, then the two ids.
_INDEFINITE, _DEFINITE, _NUMBER, _ARTICLE, _PER_LABEL = 2, 4, 6, 7, 8


def _blank(value: int, plural: bool = False) -> str:
    """It starts with a letter, so a capital shows where a sentence starts with it. That form is the next value."""
    return f"x\ue000{value}{'p' if plural else ''}\ue001"


def _blank_noun(blank: str) -> Noun:
    at = int(blank[2:-1].removesuffix("p"))
    return Noun(_blank(at + _INDEFINITE), _blank(at + _DEFINITE), blank[-2] == "p")


class Stencils:
    def __init__(self, knowledge: Knowledge, judge: Judge, grammar: Callable[[str], Grammar]) -> None:
        def noun(label: str) -> Noun:
            return _blank_noun(label) if _BLANK.fullmatch(label) else knowledge.noun(label)

        self._judge = Judge(judge.story_type, judge.solver.program, knowledge.edges, noun)
        self._grammar = grammar
        self._named = "\n".join(labels_in(judge.solver.program))
        self._forms = lru_cache(1 << 15)(self._read_forms)
        self._stencil = lru_cache(1 << 10)(self._cut)
        self._blanks = [
            [f'"{_blank(slot * _PER_LABEL, plural)}"' for plural in (False, True)]
            for slot in range(len(judge.story_type.slots))
        ]

    def fill(self, labels: Sequence[str], facts: list[Fact], printed: str) -> tuple[str, Row] | None:
        """The solver's answer and its row, or None where no stencil can be used."""
        atoms, sources, kinds = zip(*facts, strict=True) if facts else ((), (), ())
        shape = "\0".join([printed, *atoms, *[f'"{label}"' for label in labels]])
        values: list[bytes] = []
        for label, blanks in zip(labels, self._blanks, strict=True):
            if (forms := self._forms(label)) is None:
                return None
            shape = shape.replace(f'"{label}"', blanks[forms[0]])
            values += forms[1]
        values += [orjson.dumps(source)[1:-1] for source in sources]
        answer, template, pick = self._stencil(shape, kinds)
        return answer, lambda row_id, pair: template % pick([*values, row_id.encode(), pair.encode()])

    def _read_forms(self, label: str) -> tuple[bool, list[bytes]] | None:
        if not _PLAIN.fullmatch(label) or label in self._named:
            return None
        grammar = self._grammar(label)
        noun = noun_of(*grammar)
        words = [form for word in (label, noun.indefinite, noun.definite) for form in (word, sentence(word))]
        return noun.plural, [word.encode() for word in (*words, grammar.number, grammar.article)]

    def _cut(self, shape: str, kinds: tuple[Any, ...]) -> tuple[str, bytes, Callable[[list[bytes]], Any]]:
        printed, *rest = shape.split("\0")
        labels = [quoted[1:-1] for quoted in rest[len(kinds) :]]
        first = len(labels) * _PER_LABEL
        facts = [Fact(rest[at], _blank(first + at), kind) for at, kind in enumerate(kinds)]
        concepts = [
            Grammar(label, _blank(slot * _PER_LABEL + _NUMBER), _blank(slot * _PER_LABEL + _ARTICLE))
            for slot, label in enumerate(labels)
        ]
        solver = self._judge.solver
        decision = decision_from(solver, facts, solver.read(printed, facts))
        ids = _blank(first + len(facts)), _blank(first + len(facts) + 1)
        line = row(self._judge, *ids, concepts, facts, decision).decode().replace("%", "%%")
        order = [int(value) + (letter == "X") for letter, value in _BLANK.findall(line)]
        return decision.answer, _BLANK.sub("%b", line).encode(), itemgetter(*order)
