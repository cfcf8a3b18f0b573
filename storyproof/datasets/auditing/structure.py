"""The checks that compare rows with each other: balance, pairs, duplicates and leaks."""

import hashlib
import re
from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Sequence
from typing import NamedTuple

from reasoner.errors import Position
from reasoner.facts import quote
from reasoner.source import STRING
from storyproof.datasets.auditing.results import Balance, Defect
from storyproof.datasets.rows import Row
from storyproof.datasets.sampling import grouped, is_whole, pairs_in

_STRING = re.compile(STRING)
_NAME = re.compile(r"\b[A-Z]\w*")


class HashedRow(NamedTuple):
    """A row, with digests of its text and of its facts."""

    row: Row
    text: bytes
    story: bytes


def entry_for(row: Row, facts: Sequence[str]) -> HashedRow:
    """Digest a row's text and facts.

    Two rows tell one story if they have the same facts once their characters are numbered as they appear.
    A plot's facts are only some of its story, so its events and its question stand for them.
    """
    names, numbers = set(map(quote, row.characters)), dict[str, str]()

    def numbered(string: re.Match[str]) -> str:
        return numbers.setdefault(string[0], f"#{len(numbers)}") if string[0] in names else string[0]

    if row.is_plot:
        facts = [f"{row.events}\n{_NAME.sub(lambda name: quote(name[0]), row.question)}"]
    anonymous = {_STRING.sub(numbered, fact) for fact in facts} if names else set(facts)
    return HashedRow(row, _digest(" ".join(row.text.casefold().split())), _digest("\n".join(sorted(anonymous))))


def balance_of(rows: Sequence[Row]) -> Balance:
    answers = Counter(row.answer for row in rows)
    return Balance(answers["yes"], answers["no"])


def structural_defects(entries: Sequence[HashedRow]) -> Iterator[Defect]:
    rows = [entry.row for entry in entries]
    for (name, _), group in grouped(rows, lambda row: (row.type, row.split)).items():
        if group[0].is_yes_or_no and (balance := balance_of(group)).yes != balance.no:
            message = f"{name} has {balance.yes:,} yes and {balance.no:,} no"
            yield Defect("imbalance", message, Position(group[0].position.file))
    for pair in pairs_in(rows):
        if fault := _fault_of(pair):
            yield Defect("broken_pair", f"the pair {pair[0].pair} has {fault}", pair[0].position)
    yield from _duplicates(entries)
    yield from _leaks(entries)


def _fault_of(pair: Sequence[Row]) -> str:
    if is_whole(list(pair)):
        return "two different questions" if pair[0].is_plot and pair[0].question != pair[1].question else ""
    if pair[0].is_yes_or_no:
        return f"{balance_of(pair).yes} yes and {balance_of(pair).no} no"
    return f'the answer "{pair[0].answer}" twice' if len(pair) == 2 else f"{len(pair):,} row{'s' * (len(pair) > 1)}"


def _duplicates(entries: Sequence[HashedRow]) -> Iterator[Defect]:
    for row, first in _repeats(entries, lambda entry: entry.row.id):
        yield Defect("duplicate_id", f"the id {row.id} is also that of {first.position}", row.position)
    copies = set()
    for row, first in _repeats(entries, lambda entry: entry.text):
        copies.add(row.position)
        yield Defect("duplicate_text", f"this row has the text of {first.position}", row.position)
    for row, first in _repeats(entries, lambda entry: entry.story):
        if row.position not in copies:
            yield Defect("duplicate_story", f"this row has the facts of {first.position}, names aside", row.position)
    for row, first in _repeats([entry for entry in entries if entry.row.is_plot], lambda entry: entry.row.plot):
        yield Defect("duplicate_plot", f"this row has the plot of {first.position}", row.position)


def _leaks(entries: Sequence[HashedRow]) -> Iterator[Defect]:
    for row, first in _crossings([e for e in entries if not e.row.is_plot], lambda entry: entry.row.concept):
        yield Defect("concept_leak", f'the concept "{row.concept}" is also that of {first.position}', row.position)
    for row, first in _crossings(entries, lambda entry: (entry.row.recipe, entry.row.pair)):
        yield Defect("pair_leak", f"the pair {row.pair} also has {first.position}", row.position)
    told = [*_crossings(entries, lambda entry: entry.text), *_crossings(entries, lambda entry: entry.story)]
    for row, first in dict(told).items():
        yield Defect("story_leak", f"this story is also at {first.position}", row.position)


def _repeats(entries: Sequence[HashedRow], value: Callable[[HashedRow], Hashable]) -> Iterator[tuple[Row, Row]]:
    """Yield each row that has an earlier row's value, with the first that had it."""
    firsts: dict[Hashable, Row] = {}
    for entry in entries:
        if (first := firsts.setdefault(value(entry), entry.row)) is not entry.row:
            yield entry.row, first


def _crossings(entries: Sequence[HashedRow], value: Callable[[HashedRow], Hashable]) -> Iterator[tuple[Row, Row]]:
    """For each value that occurs in two splits, yield its first row in the second split and its first row of all."""
    reported = set()
    for row, first in _repeats(entries, value):
        if row.split != first.split and first.position not in reported:
            reported.add(first.position)
            yield row, first


def _digest(text: str) -> bytes:
    return hashlib.blake2b(text.encode(), digest_size=16).digest()
