"""Forms as sentences of logic, with their names spelt for ASP and their variables named apart."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace

from reasoner.clif.forms import Form
from reasoner.clif.names import Names, UntranslatableError, capitalised, is_sequence_marker, plain
from reasoner.errors import InputError
from reasoner.facts import quote
from reasoner.source import Source
from reasoner.syntax import ANONYMOUS, Term

COMMENTS = ("cl-comment", "cl:comment")
QUANTIFIERS = ("forall", "exists")
_CONNECTIVES = {"and": None, "or": None, "not": 1, "if": 2, "iff": 2}
_SHAPES = {"not": "(not SENTENCE)", "if": "(if PREMISE CONCLUSION)", "iff": "(iff SENTENCE SENTENCE)"}
_FOREIGN = {"implies": "if", "=>": "if", "->": "if", "<=>": "iff", "<->": "iff", "exist": "exists", "all": "forall"}
_RELATIONS = {"equal": "=", "nequal": "!=", "/=": "!=", "lt": "<", "leq": "<=", "gt": ">", "geq": ">="}
_RELATIONS |= {relation: relation for relation in _RELATIONS.values()}
_ETC = re.compile(r"etc(?:[\d_-].*)?")
_NUMBER = re.compile(r"[-+]?(?:\d+(?:[./]\d*)?|\.\d+)(?:[eE][-+]?\d+)?", re.ASCII)
LARGEST = 2**31 - 1
Scope = Mapping[str, Term]


@dataclass(frozen=True)
class Sentence:
    """`kind` is a connective, a quantifier, `atom`, `etc` or `test`. `terms` are the atom, or the bound variables.

    A test is an atom whose name is its relation. An atom with a `fault` has no translation, and only its signature is
    known. A quantified predicate has no name.
    """

    kind: str
    form: Form
    parts: tuple["Sentence", ...] = ()
    terms: tuple[Term, ...] = ()
    fault: InputError | None = field(default=None, compare=False)

    def walk(self) -> Iterator["Sentence"]:
        yield self
        for part in self.parts:
            yield from part.walk()

    @property
    def sides(self) -> tuple["Sentence", "Sentence"]:
        """Those of an `iff`, starting with the one that it defines."""
        left, right = self.parts
        return (right, left) if left.parts and not right.parts else (left, right)

    def definitions(self) -> Iterator["Sentence"]:
        """The atoms of variables alone that an `iff` defines, perhaps under a condition."""
        if self.kind == "iff":
            atom = self.sides[0]
            if atom.kind == "atom" and not atom.fault and all(a.kind == "variable" for a in atom.terms[0].arguments):
                yield atom
        elif self.kind in ("forall", "if", "and"):
            for part in self.parts[self.kind == "if" :]:
                yield from part.definitions()


class SentenceReader:
    """Reads one sentence. `declared` has the name that each ASP variable was declared by.

    `constants` are the arguments that nothing quantifies. A sentence `is_rule` if it has `forall`, `if` or `iff`.
    """

    def __init__(self, source: Source, names: Names) -> None:
        self._source = source
        self._names = names
        self._spelt: dict[Form, str] = {}
        self.declared: dict[str, Form] = {}
        self.constants: list[Form] = []
        self.is_rule = False

    def sentence(self, form: Form, scope: Scope) -> Sentence:
        operator, parts = form.operator, form.parts[1:]
        self.is_rule |= operator in ("forall", "if", "iff")
        if not form.parts or form.parts[0].as_name.kind != "name":
            remedy = "Write (predicate argument ...), or (predicate) alone. A comment starts with ;"
            raise self._error(form, "a sentence is expected here, with a name first in its brackets", remedy)
        if operator in COMMENTS:
            return self.sentence(self._commented(form), scope)
        if operator in QUANTIFIERS:
            return self._quantified(form, scope)
        if operator in _CONNECTIVES:
            if _CONNECTIVES[operator] not in (None, len(parts)):
                remedy = f"Write {_SHAPES[operator]}, with `and` to join sentences, and check the brackets."
                raise self._error(form, f"this `{operator}` has {len(parts)} part{'s' * (len(parts) != 1)}", remedy)
            return Sentence(operator, form, tuple(self.sentence(part, scope) for part in parts))
        if operator.startswith(("cl-", "cl:")):
            remedy = "Write plain sentences, and give each further file with --axioms or an .lp file's #include."
            raise self._error(form, f"{operator} has no translation here", remedy)
        meant = _FOREIGN.get(operator, operator.lower())
        if meant in (*_CONNECTIVES, *QUANTIFIERS) and parts and all(part.kind == "list" for part in parts):
            raise self._error(form.parts[0], f"{operator} is not a word of Common Logic", f"Write `{meant}`.")
        is_test = operator in _RELATIONS and (len(parts) == 2 or not operator.isalpha())
        try:
            if is_test:
                return self._test(form, scope)
            atom = self._applied(form, scope, "predicate")
        except UntranslatableError as fault:
            name = form.parts[0].as_name
            nameless = is_test or plain(name.text) in scope or is_sequence_marker(name)
            atom = Term("function", "" if nameless else self._names.spell(name, "predicate"), (ANONYMOUS,) * len(parts))
            return Sentence("test" if is_test else "atom", form, terms=(atom,), fault=fault)
        return Sentence("etc" if _ETC.fullmatch(operator) else "atom", form, terms=(atom,))

    def written(self, form: Form) -> str:
        """On one line. Constants and strings are as in ASP, since callers look for them in a rule's text."""
        if form.operator in COMMENTS:
            return self.written(form.parts[-1])
        if form.kind == "list":
            return f"({' '.join(map(self.written, form.parts))})"
        return self._spelt.get(form) or plain(form.text)

    def _commented(self, form: Form) -> Form:
        if len(form.parts) != 3 or form.parts[1].kind != "string":
            raise self._error(form, "this comment is not about one sentence", "Write (cl-comment 'TEXT' SENTENCE).")
        return form.parts[2]

    def _quantified(self, form: Form, scope: Scope) -> Sentence:
        kind = form.operator
        if len(form.parts) != 3 or form.parts[1].kind != "list":
            remedy = f"Write ({kind} (x y) SENTENCE), and check the brackets."
            raise self._error(form, f"`{kind}` takes a list of variables and one sentence", remedy)
        inner, bound, guards = dict(scope), [], []
        for entry in form.parts[1].parts:
            name = (entry.parts[0] if len(entry.parts) == 2 else entry).as_name
            if is_sequence_marker(name):
                continue
            if name.kind != "name":
                raise self._error(entry, "a variable is expected here", "Write x, or (x person) for one of a kind.")
            self._names.check(name)
            spelt = capitalised(name.text)
            if spelt in self.declared:
                spelt += f"_{len(self.declared)}"
            while spelt in self.declared:
                spelt += "'"
            self.declared[spelt] = name
            bound.append(Term("variable", spelt))
            inner[plain(name.text)] = inner[plain((entry.parts or [entry])[0].text)] = bound[-1]
            if entry.parts:
                guards.append(self.sentence(replace(entry, parts=entry.parts[::-1]), inner))
        body = self.sentence(form.parts[2], inner)
        if guards:
            body = Sentence("if" if kind == "forall" else "and", form, (Sentence("and", form, tuple(guards)), body))
        return Sentence(kind, form, (body,), tuple(bound))

    def _test(self, form: Form, scope: Scope) -> Sentence:
        relation, sides = _RELATIONS[form.operator], tuple(self._term(part, scope) for part in form.parts[1:])
        if len(sides) != 2:
            raise self._error(form, f"`{form.operator}` compares two terms", f"Write ({form.operator} x y).")
        for part, side in zip(form.parts[1:], sides, strict=True):
            if relation not in ("=", "!=") and side.kind != "variable" and not _NUMBER.fullmatch(side.name):
                message = f"`{form.operator}` compares whole numbers, and this is not one"
                raise self._error(part, message, "Give an order of your own another name.")
        return Sentence("test", form, terms=(Term("function", relation, sides),))

    def _applied(self, form: Form, scope: Scope, role: str) -> Term:
        name = form.parts[0].as_name
        if plain(name.text) in scope:
            remedy = f"Write one sentence for each {role}, or make it an argument: (holds {name.text} x)."
            message = f"the {role} {name.text} is quantified, which has no translation"
            raise UntranslatableError(message, remedy, name.position)
        spelt = self._names.spell(name, "predicate" if role == "predicate" else "term")
        if role == "function":
            self._spelt[form.parts[0]] = spelt
        return Term("function", spelt, tuple(self._term(part, scope) for part in form.parts[1:]))

    def _term(self, form: Form, scope: Scope) -> Term:
        if form.operator in COMMENTS:
            return self._term(self._commented(form), scope)
        if form.kind == "list":
            named = form.parts and form.parts[0].as_name.kind == "name"
            if not named or form.operator in ("=", *_CONNECTIVES, *QUANTIFIERS):
                remedy = "Check the brackets. To speak of a sentence, name its eventuality: (not' e1 e2)."
                raise self._error(form, "a term is expected here", remedy)
            return self._applied(form, scope, "function")
        if plain(form.text) in scope:
            return scope[plain(form.text)]
        if form.kind == "string":
            if "\n" in form.text:  # A lost quote would otherwise pair with the next prime.
                raise self._error(form, "this string is not closed on its line", "End it with the same quote.")
            spelt = quote(form.string)
        elif _NUMBER.fullmatch(form.text):
            if not re.fullmatch(r"[-+]?\d{1,10}", form.text) or abs(int(form.text)) > LARGEST:
                message = f"numbers must be whole, and at most {LARGEST:,} in size"
                raise self._error(form, message, "Use another unit, or put it in 'quotes'.")
            spelt = str(int(form.text))
        else:
            spelt = self._names.spell(form, "term")
            self.constants.append(form)
        self._spelt[form] = spelt
        return Term("constant", spelt)

    def _error(self, form: Form, message: str, remedy: str) -> InputError:
        return self._source.error(form.position, message, remedy)
