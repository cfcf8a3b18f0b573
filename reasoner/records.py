"""Records: how the solver reports which instances of a rule fired.

Beside `near(A,C) :- near(A,B), near(B,C).` the solver gets

    #show (_record,7,_field,A,_field,C,_field,B) : near(A,B), near(B,C).

so each answer set shows the bindings of the instances whose bodies it makes true. The two markers print as raw line
breaks, which no term of a user's can, so a model crosses into Python as one string and is split, not parsed.
"""

from collections.abc import Iterable

from reasoner.syntax import ANONYMOUS, LOCAL, Premise, Term, rewrite, spell

MARKERS = {"_record": "\n\n", "_field": "\n"}
Record = list[str]


def split(model: str) -> list[Record]:
    """The records in a printed tuple of shown terms, each led by its pattern's number."""
    inner = model[1:-1].removesuffix(",")[4:-1]
    return [record.split(",\n,") for record in inner.split("),(\n\n,")] if inner else []


def take_case(model: str) -> tuple[int, str]:
    """The number in record 0, which says whose answer set this is, and the model without that number."""
    before, opening, rest = model.partition("(\n\n,0,\n,")
    number, _, after = rest.partition(")")
    return int(number), f"{before}{opening}){after}"


class Fields:
    """The terms that one kind of record reports, and formats that spell atoms from their values."""

    def __init__(self, number: int, terms: Iterable[Term] = ()) -> None:
        self.number = number
        self.places = {term: place for place, term in enumerate(terms, 1)}

    def place(self, term: Term) -> int:
        return self.places.setdefault(term, len(self.places) + 1)

    def format(self, term: Term) -> str:
        """A `str.format` pattern over a record. Arithmetic is left to the solver, as a field of its own."""
        if term.kind == "constant" or term == ANONYMOUS:
            return _escaped(term.name)
        if term.kind == "function" or ANONYMOUS in term.walk():
            return term.spell([self.format(argument) for argument in term.arguments])
        return f"{{{self.place(term)}}}"

    def format_premise(self, premise: Premise) -> str:
        """The same for a comparison or aggregate as it is written, with the variables that have fields filled in."""

        def fill(term: Term) -> Term | None:
            if term.kind != "variable":
                return None
            return Term("constant", f"\0{self.places[term]}\0" if term in self.places else _as_written(term.name))

        pieces = spell(rewrite(premise, fill)).split("\0")
        return "".join(f"{{{piece}}}" if index % 2 else _escaped(piece) for index, piece in enumerate(pieces))

    def show(self, body: Iterable[str]) -> str:
        fields = "".join(f",_field,{term}" for term in self.places)
        return f"#show (_record,{self.number}{fields}) : {'; '.join(body) or '#true'}."


def _escaped(text: str) -> str:
    return text.replace("{", "{{").replace("}", "}}")


def _as_written(variable: str) -> str:
    name = variable.removeprefix(LOCAL)
    return "_" if name.startswith("_") else name
