"""Clauses as ASP rules, with their defaults, comparisons and witnesses."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from reasoner.clif.clauses import Claim, Clause, Witness
from reasoner.clif.forms import Form
from reasoner.clif.names import WITNESS, letters
from reasoner.clif.sentences import LARGEST
from reasoner.errors import InputError
from reasoner.source import Source
from reasoner.syntax import Term, variables

MAX_GENERATIONS = 3
_OPPOSITE = {"=": "!=", "!=": "=", "<": ">=", ">=": "<", ">": "<=", "<=": ">"}


@dataclass(frozen=True)
class Written:
    """One rule. `optional` are the signatures that it reads though nothing need define them."""

    code: str
    variables: frozenset[str]
    optional: tuple[str, ...]
    converse: bool
    has_witness: bool


@dataclass(frozen=True)
class Lost:
    """A rule that can't be written. `head` is what it would conclude, unless it would only forbid."""

    fault: InputError
    head: Term | None
    in_iff: bool


class RuleWriter:
    """Writes the rules of one sentence. `axiom` is its name, if it has one."""

    def __init__(self, source: Source, clauses: list[Clause], declared: Mapping[str, Form], axiom: str) -> None:
        self._source = source
        self._clauses = clauses
        self._declared = declared
        self._axiom = re.sub(r"[^\w']", "_", letters(axiom), flags=re.ASCII)

    def rules(self) -> Iterator[Written | Lost]:
        """Of several conclusions, each follows where the others are known to be false. With only tests, none may."""
        for clause in self._clauses:
            heads = [claim for claim in clause.conclusions if claim.sentence.kind != "test"]
            fault = clause.fault or (self._false_identity(clause) if clause.conclusions and not heads else None)
            for head in heads or (None,):
                others = (~claim for claim in clause.conclusions if str(claim) != str(head))
                rule = fault or self._rule(clause, head, list(others))
                yield rule if isinstance(rule, Written) else Lost(rule, _signed(head) if head else None, clause.in_iff)

    def _rule(self, clause: Clause, head: Claim | None, denied: list[Claim]) -> Written | InputError:
        defaults = [claim for claim in clause.premises if claim.sentence.kind == "etc"]
        body = [*(claim for claim in clause.premises if claim.sentence.kind != "etc"), *denied]
        used = variables(claim.atom for claim in (*clause.premises, *clause.conclusions))
        witnesses = [witness for witness in dict.fromkeys(clause.witnesses) if witness.variable in used]
        bound = _bound(body, witnesses)
        for variable in (*variables(witness.of for witness in witnesses), *used):
            if variable not in bound:
                name = self._declared[variable.name]
                remedy = f"Say what it ranges over, as in (if (thing {name.text}) ...)."
                return self._source.error(name.position, f"no premise binds the variable {name.text}", remedy)
        absent = [exception for etc in defaults for exception in self._exceptions(etc, clause, head, bound)]
        if defaults and head:
            absent.append(_signed(~head))
        parts = [part for claim in body for part in _premises(claim)]
        parts += [
            *(part for witness in witnesses for part in _naming(witness, witnesses)),
            *(f"not {a}" for a in absent),
        ]
        premises = ", ".join(dict.fromkeys(parts))
        code = f"{head or ''} :- {premises or '#true'}.".lstrip() if premises or not head else f"{head}."
        read = [claim for claim in denied if claim.sentence.kind != "test"]
        optional = [*absent, *map(_signed, read)]
        signatures = tuple(f"{atom.name}/{len(atom.arguments)}" for atom in optional)
        return Written(code, frozenset(term.name for term in bound), signatures, clause.converse, bool(witnesses))

    def _exceptions(self, etc: Claim, clause: Clause, head: Claim | None, bound: set[Term]) -> Iterator[Term]:
        """The named exception, and for a numbered `etc` its own denial, which is how the book blocks a default."""
        siblings = [other for other in self._clauses if etc in other.premises]
        concluded = [claim for other in siblings for claim in other.conclusions]
        unnamed = {witness.variable for other in siblings for witness in other.witnesses}
        arguments = tuple(term for term in variables(c.atom for c in concluded) if term in bound - unnamed)
        after = next((claim for claim in (*concluded, *clause.premises) if claim.sentence.kind == "atom"), etc)
        if head and not unnamed and not self._axiom:
            after, arguments = head, head.atom.arguments
        name = self._axiom or f"{'' if after.true else 'not_'}{after.atom.name}"
        yield Term("function", f"ab_{name}", etc.atom.arguments or arguments)
        if etc.atom.name != "etc":
            yield _negated(etc.atom)

    def _false_identity(self, clause: Clause) -> InputError | None:
        """Concluding `=` forbids two things. It can't make two names, or a witness and a name, stand for one.

        Two names that are said to be equal are refused, since other rules would go on taking them to differ.
        """
        claim, *others = clause.conclusions
        if not others and _relation(claim) == "=" and len(set(claim.atom.arguments)) == 2:
            used = variables([claim.atom])
            if not used or any(witness.variable in used for witness in clause.witnesses):
                message = "two different terms can't be made equal: each name stands for a thing of its own"
                remedy = "Write one of them in place of the other."
                fault = self._source.error(claim.sentence.form.position, message, remedy)
                if not used:
                    raise fault
                return fault
        return None


def _naming(witness: Witness, witnesses: list[Witness]) -> Iterator[str]:
    """A witness is one generation later than the latest that it depends on. Those of one `exists` share theirs."""
    generation = "1"
    if witness.of.arguments:
        generation = next(f"_Gen{other.variable}" for other in witnesses if other.of == witness.of)
        earlier = "".join(f"; _G+1 : {term} = {WITNESS}(_G,_,_)" for term in witness.of.arguments)
        yield from (f"{generation} = #max {{ 1{earlier} }}", f"{generation} <= {MAX_GENERATIONS}")
    name = witness.variable.name[0].lower() + witness.variable.name[1:]
    yield f"{witness.variable} = {WITNESS}({generation},{'c_not' if name == 'not' else name},{witness.of})"


def _negated(atom: Term) -> Term:
    return Term("function", f"-{atom.name}", atom.arguments)


def _signed(claim: Claim) -> Term:
    return claim.atom if claim.true else _negated(claim.atom)


def _relation(test: Claim) -> str:
    return test.atom.name if test.true else _OPPOSITE[test.atom.name]


def _premises(claim: Claim) -> Iterator[str]:
    if claim.sentence.kind != "test":
        yield str(claim)
        return
    relation, sides = _relation(claim), claim.atom.arguments
    yield f"{sides[0]} {relation} {sides[1]}"
    if relation[0] in "<>" and (greater := sides[relation[0] == "<"]).kind == "variable":
        yield f"{greater} <= {LARGEST}"  # clingo orders all terms, with the numbers first.
    if relation == "!=":  # A witness may be anything, so it isn't known to differ.
        for variable in variables(sides):
            yield f"not {WITNESS}(0,0,0) < {variable} < {WITNESS}({MAX_GENERATIONS + 1},0,0)"


def _bound(body: list[Claim], witnesses: list[Witness]) -> set[Term]:
    bound = set(variables(claim.atom for claim in body if claim.sentence.kind != "test"))
    equal = [claim.atom.arguments for claim in body if claim.sentence.kind == "test" and _relation(claim) == "="]
    links = [*equal, *(sides[::-1] for sides in equal), *((witness.of, witness.variable) for witness in witnesses)]
    gives = [(set(variables([known])), set(variables([other]))) for known, other in links]
    while new := {variable for needed, given in gives if needed <= bound for variable in given} - bound:
        bound |= new
    return bound
