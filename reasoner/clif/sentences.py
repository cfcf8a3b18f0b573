"""Forms as sentences of logic, with their names spelt for ASP and their variables named apart."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from reasoner.clif.forms import Form
from reasoner.clif.names import Names, capitalised, plain
from reasoner.errors import InputError
from reasoner.facts import quote
from reasoner.source import Source
from reasoner.syntax import Term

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

    A test is an atom whose name is its relation.
    """

    kind: str
    form: Form
    parts: tuple["Sentence", ...] = ()
    terms: tuple[Term, ...] = ()

    def walk(self) -> Iterator["Sentence"]:
        yield self
        for part in self.parts:
            yield from part.walk()


class SentenceReader:
    """Reads one sentence. `declared` has the name that each ASP variable was declared by."""

    def __init__(self, source: Source, names: Names) -> None:
        self._source = source
        self._names = names
        self._spelt: dict[Form, str] = {}
        self.declared: dict[str, Form] = {}

    def sentence(self, form: Form, scope: Scope) -> Sentence:
        operator, parts = form.operator, form.parts[1:]
        if not operator:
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
        if operator in _RELATIONS and (len(parts) == 2 or not operator.isalpha()):
            return self._test(form, scope)
        atom = self._applied(form, scope, "predicate")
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
            name = entry.parts[0] if len(entry.parts) == 2 else entry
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
            inner[plain(name.text)] = bound[-1]
            if name is not entry:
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
        name = form.parts[0]
        if plain(name.text) in scope:
            remedy = f"Write one sentence for each {role}, or make it an argument: (holds {name.text} x)."
            raise self._error(name, f"the {role} {name.text} is quantified, which has no translation", remedy)
        spelt = self._names.spell(name, "predicate" if role == "predicate" else "term")
        if role == "function":
            self._spelt[name] = spelt
        return Term("function", spelt, tuple(self._term(part, scope) for part in form.parts[1:]))

    def _term(self, form: Form, scope: Scope) -> Term:
        if form.operator in COMMENTS:
            return self._term(self._commented(form), scope)
        if form.kind == "list":
            if form.operator in ("", "=", *_CONNECTIVES, *QUANTIFIERS):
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
        self._spelt[form] = spelt
        return Term("constant", spelt)

    def _error(self, form: Form, message: str, remedy: str) -> InputError:
        return self._source.error(form.position, message, remedy)
