"""Notes on the slips in a query or in a story's facts that would otherwise pass for an honest answer."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property

from axioms.own import GRAPH, borrowed_names, stray_facts, undefined_names, vocabulary_in
from reasoner.errors import Position
from reasoner.facts import Fact
from reasoner.lint.names import perhaps_meant, surely_meant
from reasoner.lint.remarks import foreign_comments
from reasoner.lint.vocabulary import signature_of, spelt, where
from reasoner.loading import read_atom
from reasoner.program import Program
from reasoner.solver import Verdict
from reasoner.spelling import plain
from reasoner.syntax import Signature, Term, variables
from reasoner.wording import split_term


class QuerySlips:
    """`rules` are all that a query could have meant, the user's `own` among them."""

    def __init__(self, rules: Program, own: Program) -> None:
        self._rules, self._own = rules, own

    def notes(self, query: str, facts: Sequence[Fact], verdict: Verdict) -> tuple[str, ...]:
        """Why this query might be answered no whatever happens in the story, or yes of someone else."""
        asked = read_atom(query, "the query")
        if verdict.answer != "no" and not variables([asked]):
            return ()
        atoms = [fact.atom for fact in (*facts, *self._own.facts)]
        notes = (*self._predicate(asked.signature, atoms), *self._names(asked, atoms)) if verdict.answer == "no" else ()
        return *notes, *self._variables(asked, atoms)

    def _variables(self, asked: Term, atoms: Sequence[str]) -> Iterator[str]:
        for variable in (each.name for each in variables([asked]) if len(each.name) > 1):
            spellings = (f'"{variable}"', variable.lower())
            named = set(_leaves(a for a in atoms if a.startswith(self._read) and any(s in a for s in spellings)))
            if meant := next((each for each in spellings if each in named), None):
                yield f"{variable} is a variable, as it starts with a capital. For the name, write {meant}."

    def _predicate(self, asked: Signature, atoms: Sequence[str]) -> Iterator[str]:
        stated = (signature_of(atom) for atom in atoms if atom.startswith(asked[0]))
        if asked in self._derived or asked in stated or asked in self._known:
            return
        meant = perhaps_meant(asked, vocabulary_in(self._own).known) or surely_meant(asked, self._known)
        advice = [f"Did you mean {spelt(meant)}?"] if meant else []
        advice += [] if self._own.rules else ["If a file of yours defines it, give that with --axioms."]
        yield " ".join([f"Nothing defines {spelt(asked)}, so it can only be answered no.", *advice])

    def _names(self, asked: Term, atoms: Sequence[str]) -> Iterator[str]:
        words = {word for name in _leaves([str(asked)]) for word in re.findall(r"[^\W\d_]+", name.lower())[:1]}
        names = dict.fromkeys(_leaves(atom for atom in atoms if any(word in atom.lower() for word in words)))
        spellings = {plain(name): name for name in reversed(names) if any(map(str.isalpha, name))}

        def respelt(term: Term) -> Term | None:
            meant = (
                None
                if term.kind == "variable" or term.arguments or term.name in names
                else spellings.get(plain(term.name))
            )
            return Term("constant", meant) if meant and term.name not in self._constants else None

        if (meant := asked.rewrite_arguments(respelt)) != asked:
            yield f"The story spells these names otherwise, and quotes and capitals count. Did you mean {meant}?"

    @cached_property
    def _read(self) -> tuple[str, ...]:
        """How the facts start that name a story's people and things."""
        return "entity(", *{fact.atom.partition("(")[0] for fact in self._own.facts}

    @cached_property
    def _derived(self) -> set[Signature]:
        return {signature for rule in self._rules.rules for signature in rule.defines}

    @cached_property
    def _known(self) -> dict[Signature, Position]:
        return vocabulary_in(self._rules).known | dict.fromkeys(GRAPH, Position("the graph"))

    @cached_property
    def _constants(self) -> set[str]:
        """Those that a rule can derive without the story: the emotion sad is no slip for the word "sad"."""
        heads = (term for rule in self._rules.rules for head in rule.heads for term in head.terms)
        named = {part.name for term in heads for part in term.walk() if not part.arguments}
        return {name for name in named.union(_leaves(fact.atom for fact in self._rules.facts)) if name[:1] != '"'}


def fact_notes(own: Program, goal: Signature) -> tuple[str, ...]:
    """What a story of facts and its axioms have that does nothing: comments for other tools, and likely slips."""
    undefined = (finding for finding, _ in undefined_names(own))
    notes = [(each.position, each.message) for each in foreign_comments(own)]
    notes += [(each.position, f"{each.message}; {each.remedy}") for each in (*undefined, *stray_facts(own, [goal]))]
    notes += [
        (at, f"your files don't define {spelt(used)}, so it is taken to be the shipped theories' predicate")
        for used, at in borrowed_names(own)
    ]
    return tuple(f"{where(position)}: warning: {text}" for position, text in notes)


def _leaves(atoms: Iterable[str]) -> Iterator[str]:
    """The constants, strings and numbers in their arguments."""
    for atom in atoms:
        for argument in split_term(atom)[1]:
            yield from _leaves([argument]) if split_term(argument)[1] else [argument]
