"""Stencils: each shape of derivation is laid out and worded once.

The solver derives every story, and most of its derivations differ only in their labels. So the labels in what it
printed are replaced by blanks. The first time a shape is seen, the ordinary code makes a row of it, blanks and all;
after that the row is filled in. Labels that need escaping, that the rules themselves name, or that have the verb
"be" take the ordinary way.
"""

import re
from collections.abc import Callable, Sequence
from functools import lru_cache
from operator import itemgetter
from typing import Any, NamedTuple

import orjson

from axioms.story_type import Plot
from reasoner.facts import Fact
from reasoner.program import Program
from reasoner.solver import Solver
from reasoner.wording import Noun, sentence, third_person
from storyproof.datasets.generating.serialising import Origin, RowText, row
from storyproof.explaining.knowledge import Knowledge, decision_from, labels_in
from storyproof.explaining.quoting import quotable
from storyproof.explaining.steps import depth_of
from storyproof.reading.concept_grammar import Grammar

_PLAIN = re.compile(r"\w[\w '-]*")
_BLANK = re.compile("([xX])\ue000(\\d+)p?\ue001")
_BETWEEN = "\ue002"
# The values that fill a stencil: these for each label (itself is the first), then each fact's source, then the text.
_INDEFINITE, _DEFINITE, _PREPOSITION, _PHRASE, _PRESENT = 2, 4, 6, 8, 10
_NUMBER, _ARTICLE, _ACTION, _PER_LABEL = 12, 13, 14, 15
_TEXTS = RowText._fields.index("quotes")


class LabelledRow(NamedTuple):
    """The solver's answer, the depth of its proof, and a row that waits for its text."""

    answer: str
    depth: int
    finish: Callable[[RowText], bytes]


def _blank(value: int, plural: bool = False) -> str:
    """Return the placeholder for value number `value`.

    It starts with a letter, which becomes a capital where it starts a sentence. That form is the next value.
    """
    return f"x\ue000{value}{'p' if plural else ''}\ue001"


def _number(blank: str) -> int:
    return int(blank[2:-1].removesuffix("p"))


def _blank_noun(blank: str) -> Noun:
    indefinite, definite, *rest = (
        _blank(_number(blank) + at) for at in (_INDEFINITE, _DEFINITE, _PREPOSITION, _PHRASE, _PRESENT)
    )
    return Noun(indefinite, definite, blank[-2] == "p", rest[0], rest[1], present=rest[2])


def _blank_grammar(blank: str) -> Grammar:
    return Grammar(blank, *(_blank(_number(blank) + at) for at in (_NUMBER, _ARTICLE, _PREPOSITION, _ACTION)))


class Stencils:
    """A cache of row layouts, one for each shape of derivation."""

    def __init__(self, knowledge: Knowledge, rules: Program, grammar: Callable[[str], Grammar]) -> None:
        self._solver = Solver(rules, lambda label: (_blank_noun if _BLANK.fullmatch(label) else knowledge.noun)(label))
        self._grammar = grammar
        self._named = "\n".join(labels_in(rules))
        self._forms = lru_cache(1 << 15)(self._read_forms)
        self._stencil = lru_cache(1 << 10)(self._cut)
        self._plots: dict[Origin, Plot] = {}

    def fill(
        self, origin: Origin, plot: Plot, labels: Sequence[str], facts: list[Fact], printed: str
    ) -> LabelledRow | None:
        """Make a story's row from the stencil for its derivation, or return None if no stencil can be used."""
        self._plots[origin] = plot
        atoms, sources, kinds = zip(*facts, strict=True) if facts else ((), (), ())
        shape = "\0".join([printed, *atoms, *[f'"{label}"' for label in labels]])
        values: list[bytes] = []
        for slot, label in enumerate(labels):
            if (forms := self._forms(label)) is None:
                return None
            shape = shape.replace(f'"{label}"', _quoted_blank(slot, forms[0]))
            values += forms[1]
        values += [orjson.dumps(source)[1:-1] for source in sources]
        answer, depth, template, pick = self._stencil(origin, shape, kinds)
        return LabelledRow(answer, depth, lambda told: template % pick(values + _escaped(told)))

    def _read_forms(self, label: str) -> tuple[bool, list[bytes]] | None:
        if not _PLAIN.fullmatch(label) or label in self._named or label.startswith("be "):
            return None
        grammar = self._grammar(label)
        noun, action = grammar.noun, grammar.action or label
        spoken = label, noun.indefinite, noun.definite, noun.preposition, action, third_person(action)
        words = [form for word in spoken for form in (word, sentence(word))]
        return noun.plural, [word.encode() for word in (*words, grammar.number, grammar.article, grammar.action)]

    def _cut(
        self, origin: Origin, shape: str, kinds: tuple[Any, ...]
    ) -> tuple[str, int, bytes, Callable[[list[bytes]], Any]]:
        plot = self._plots[origin]
        printed, *rest = shape.split("\0")
        labels = [quoted[1:-1] for quoted in rest[len(kinds) :]]
        first = len(labels) * _PER_LABEL
        sources = [fact.source for fact in plot.stated(labels)]  # These come first, and are the same in every row.
        sources += [_blank(first + at) for at in range(len(sources), len(kinds))]
        facts = list(map(Fact, rest, sources, kinds))
        slots = [
            (slot, label if slot in plot.characters else _blank_grammar(label))
            for slot, label in zip(plot.slots, labels, strict=True)
        ]
        decision = decision_from(self._solver, facts, self._solver.read(printed, facts))
        blanks = [_blank(first + len(facts) + at) for at in range(_TEXTS + quotable(plot))]
        told = RowText._make([*blanks[:_TEXTS], blanks[_TEXTS:]])
        line = row(origin, told, slots, facts, decision).decode().replace("%", "%%")
        order = [int(value) + (letter == "X") for letter, value in _BLANK.findall(line)]
        return decision.answer, depth_of(decision.proof), _BLANK.sub("%b", line).encode(), itemgetter(*order)


def _escaped(told: RowText) -> list[bytes]:
    """Return a row's texts and then its quotes, each as it stands inside a JSON string."""
    return orjson.dumps(_BETWEEN.join([*told[:-1], *told.quotes]))[1:-1].split(_BETWEEN.encode())


@lru_cache(1 << 8)
def _quoted_blank(slot: int, plural: bool) -> str:
    return f'"{_blank(slot * _PER_LABEL, plural)}"'
