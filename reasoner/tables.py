"""Whole predicates of a deterministic program, without proofs: for searches over a graph."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from reasoner.encoding import Encoding
from reasoner.errors import InputError
from reasoner.grounding import Grounding
from reasoner.program import Program
from reasoner.records import Fields
from reasoner.syntax import Signature, Term


@dataclass(frozen=True)
class Tables:
    """Rows are tuples of terms as clingo prints them, in sorted order."""

    rows: dict[Signature, list[tuple[str, ...]]]
    counts: dict[Signature, int]


def tabulate(
    program: Program, atoms: Iterable[str], listed: Sequence[Signature], counted: Sequence[Signature] = ()
) -> Tables:
    read = {name for name, _ in (*program.signatures, *listed, *counted)}
    given = [atom for atom in (*atoms, *(fact.atom for fact in program.facts)) if atom.partition("(")[0] in read]
    lines = [Encoding(program, "bare").with_facts(given)]
    for number, (name, arity) in enumerate([*listed, *counted]):
        columns = tuple(Term("variable", f"X{place}") for place in range(arity))
        atom = Term("function", name, columns)
        if number < len(listed):
            lines.append(Fields(number, columns).show([str(atom)]))
        else:
            count = f"Count = #count {{ {','.join(map(str, columns))} : {atom} }}"
            lines.append(Fields(number, [Term("variable", "Count")]).show([count]))
    records = Grounding("\n".join(lines)).first()
    if records is None:
        raise InputError("the rules have no answer set on this graph", "Check the constraints in your axiom files.")
    found: list[list[tuple[str, ...]]] = [[] for _ in (*listed, *counted)]
    for record in records:
        found[int(record[0])].append(tuple(record[1:]))
    return Tables(
        {signature: sorted(rows) for signature, rows in zip(listed, found, strict=False)},
        {signature: int(rows[0][0]) for signature, rows in zip(counted, found[len(listed) :], strict=True)},
    )
