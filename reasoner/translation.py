"""clingo's syntax trees, turned into the few kinds of rule that proofs are made of."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from clingo import SymbolType, ast
from clingo.ast import AST, ASTType

from reasoner.errors import InputError, Position
from reasoner.source import Source
from reasoner.syntax import (
    ANONYMOUS,
    LOCAL,
    MIRRORED,
    Aggregate,
    Comparison,
    Conditional,
    Element,
    Literal,
    Namer,
    Premise,
    Rule,
    Sign,
    Simple,
    Term,
    any_offered,
    outer_terms,
    rewrite,
    variables,
)

_SIGNS: dict[int, Sign] = {ast.Sign.NoSign: "", ast.Sign.Negation: "not ", ast.Sign.DoubleNegation: "not not "}
_RELATIONS = dict(enumerate((">", "<", "<=", ">=", "!=", "=")))
_BINARY = dict(enumerate(("^", "?", "&", "+", "-", "*", "/", "\\", "**")))
_UNARY = dict(enumerate(("-({})", "~({})", "|{}|")))
_FUNCTIONS = dict(enumerate(("#count", "#sum", "#sum+", "#min", "#max")))
_FALSE = Comparison(Term("operation", "#false"))


class Translator:
    """Translates the statements of one file. `constants` holds every `#const` of the program."""

    def __init__(self, source: Source, constants: Mapping[str, AST]) -> None:
        self._source = source
        self._constants = constants
        self._expanding: list[str] = []
        prefix = "V'"  # These variables are seen in proofs, so their names are short, and unlike any in the file.
        while prefix in source.text:
            prefix += "'"
        self._namer = Namer(prefix)

    def start(self, node: AST) -> Position:
        begin = node.location.begin
        return self._source.from_clingo(begin.line, begin.column)

    def refusal(self, node: AST, what: str) -> InputError:
        return self._source.error(self.start(node), f"{what} can't be explained", "Write it with ordinary rules.")

    def rules(self, statement: AST) -> Iterator[Rule]:
        start, end = self.start(statement), statement.location.end
        written = self._source.between(start, self._source.from_clingo(end.line, end.column))
        variants = statement.unpool() if ";" in written else [statement]
        for variant in variants:
            body = tuple(self._premise(premise) for premise in variant.body)
            if len(variants) > 1:
                self._check_pools(statement, body)
            rule = Rule("normal", (), body, start, written)
            if variant.ast_type == ASTType.Minimize:
                terms = tuple(map(self.term, (variant.weight, variant.priority, *variant.terms)))
                yield replace(rule, kind="cost", heads=(Element(terms, ()),))
            elif variant.ast_type == ASTType.ShowTerm:
                yield replace(rule, kind="show", heads=(Element((self.term(variant.term),), ()),))
            else:
                yield from self._with_head(replace(rule, body=_mark_locals(body)), variant.head)

    def _check_pools(self, statement: AST, body: tuple[Premise, ...]) -> None:
        """In `p(X;X+1) : d(X)` each X may take another option, so no list of whole rules means the same."""
        disjunctive = statement.ast_type == ASTType.Rule and statement.head.ast_type == ASTType.Disjunction
        for node in (*statement.body, *(statement.head.elements if disjunctive else ())):
            if node.ast_type == ASTType.ConditionalLiteral and len(options := node.literal.unpool()) > 1:
                used = variables(outer_terms(map(self._simple, options)))
                if not set(used).issubset(variables(outer_terms(body))):
                    message = "a pool beside a condition's own variable can't be explained"
                    raise self._source.error(
                        self.start(node), message, "Define a predicate for the pool, and use that."
                    )

    def _with_head(self, rule: Rule, head: AST) -> Iterator[Rule]:
        kind = head.ast_type
        if kind in (ASTType.Literal, ASTType.Disjunction):
            options = [(head, ())] if kind == ASTType.Literal else [(e.literal, e.condition) for e in head.elements]
            heads, body = [], list(rule.body)
            for node, condition in options:
                literal = self._simple(node)
                if isinstance(literal, Literal) and not literal.sign:
                    heads.append(Element((literal.atom,), tuple(map(self._simple, condition))))
                elif condition:
                    raise self.refusal(node, "a negated head with a condition")
                elif literal != _FALSE:
                    body.append(_opposite(literal))
            rule = replace(rule, heads=tuple(heads), body=tuple(body))
            if kind == ASTType.Disjunction and heads:
                rule = replace(rule, kind="disjunction")
            yield rule if heads else replace(rule, kind="constraint")
            if heads and all(each.condition for each in heads):  # With no condition met, the head is false.
                yield replace(rule, kind="constraint", heads=(), body=_mark_locals((*body, any_offered(heads, "not "))))
        elif kind in (ASTType.Aggregate, ASTType.HeadAggregate):
            bounds = self._aggregate("not ", head)
            for element, counted in zip(head.elements, bounds.elements, strict=True):
                option = element if kind == ASTType.Aggregate else element.condition
                literal = self._simple(option.literal)
                if isinstance(literal, Literal) and not literal.sign:
                    terms = list(counted.terms) if kind == ASTType.HeadAggregate else []
                    if terms and bounds.function in ("#sum", "#sum+") and not terms[0].name.isdecimal():
                        terms[0] = Term("operation", "|{}|", (terms[0],))
                    valued = self._having_values([*terms, *(term for _, term in bounds.guards)])
                    body = [*rule.body, *map(self._simple, option.condition), *valued]
                    yield replace(rule, kind="choice", heads=(Element((literal.atom,), ()),), body=tuple(body))
            if bounds.guards:
                yield replace(rule, kind="constraint", body=_mark_locals((*rule.body, bounds)))
        else:
            raise self.refusal(head, "a theory atom")

    def _having_values(self, terms: list[Term]) -> Iterator[Comparison]:
        """clingo offers no choice whose bound, weight or tuple has no value, as `1/0` and `3..2` have none."""
        for term in terms:
            if any(part.kind in ("operation", "interval") for part in term.walk()):
                yield Comparison(Term("operation", "{} != {}", (Term("function", "", (term,)), Term("constant", "0"))))

    def _premise(self, node: AST) -> Premise:
        if node.ast_type == ASTType.ConditionalLiteral:
            return Conditional(self._simple(node.literal), tuple(map(self._simple, node.condition)))
        if node.atom.ast_type in (ASTType.Aggregate, ASTType.BodyAggregate):
            aggregate = self._aggregate(_SIGNS[node.sign], node.atom)
            # Without bounds it always holds, and clingo doesn't even check that it is safe.
            return aggregate if aggregate.guards else Comparison(Term("operation", f"{aggregate.sign}#true"))
        return self._simple(node)

    def _simple(self, node: AST) -> Simple:
        sign, inner = _SIGNS[node.sign], node.atom
        kind = inner.ast_type
        if kind == ASTType.SymbolicAtom:
            return Literal(sign, self.atom(inner.symbol))
        if kind == ASTType.BooleanConstant:
            return Comparison(Term("operation", sign + ("#true" if inner.value else "#false")))
        if kind != ASTType.Comparison:
            raise self.refusal(node, "a theory atom")
        guards = list(inner.guards)
        test = "{}" + "".join(f" {_RELATIONS[guard.comparison]} {{}}" for guard in guards)
        return Comparison(Term("operation", sign + test, (self.term(inner.term), *(self.term(g.term) for g in guards))))

    def _aggregate(self, sign: Sign, node: AST) -> Aggregate:
        guards = []
        if left := node.left_guard:
            guards.append((MIRRORED[_RELATIONS[left.comparison]], self.term(left.term)))
        if right := node.right_guard:
            guards.append((_RELATIONS[right.comparison], self.term(right.term)))
        if node.ast_type == ASTType.Aggregate:
            return Aggregate(sign, "#count", tuple(map(self._counted, node.elements)), tuple(guards))
        elements = []
        for element in node.elements:
            condition = element.condition
            parts = [condition.literal, *condition.condition] if node.ast_type == ASTType.HeadAggregate else condition
            elements.append(Element(tuple(map(self.term, element.terms)), tuple(map(self._simple, parts))))
        return Aggregate(sign, _FUNCTIONS[node.function], tuple(elements), tuple(guards))

    def _counted(self, node: AST) -> Element:
        """`{ p(X) : q(X) }` counts its literals: it is `#count { p(X) : p(X), q(X) }`."""
        *ranges, literal = self._namer.parts([self._simple(node.literal)])
        terms: tuple[Term, ...]
        if isinstance(literal, Literal):
            atom = literal.atom.rewrite(lambda part: Term("constant", '"_"') if part == ANONYMOUS else None)
            terms = (atom, Term("constant", str(len(literal.sign)))) if literal.sign else (atom,)
        else:
            literal = Comparison(self._namer.term(literal.test, ranges))
            terms = (Term("constant", f'"{self._namer.fresh()}"'), *variables([literal.test]))
        return Element(terms, (literal, *ranges, *map(self._simple, node.condition)))

    def atom(self, node: AST) -> Term:
        if node.ast_type == ASTType.UnaryOperation:
            inner = self.atom(node.argument)
            return inner._replace(name=inner.name[1:] if inner.name.startswith("-") else f"-{inner.name}")
        return Term("function", node.name, tuple(map(self.term, node.arguments)))

    def term(self, node: AST) -> Term:
        kind = node.ast_type
        if kind == ASTType.Variable:
            return Term("variable", node.name)
        if kind == ASTType.SymbolicTerm:
            symbol = node.symbol
            return self._named(str(symbol)) if symbol.type == SymbolType.Function else Term("constant", str(symbol))
        if kind == ASTType.Function:
            if node.external:
                message = f"@{node.name} is refused: rule files never run code"
                raise self._source.error(self.start(node), message, "Write the function's results as facts.")
            arguments = tuple(map(self.term, node.arguments))
            return Term("function", node.name, arguments) if arguments else self._named(node.name or "()")
        if kind == ASTType.UnaryOperation:
            return Term("operation", _UNARY[node.operator_type], (self.term(node.argument),))
        sides = self.term(node.left), self.term(node.right)
        if kind == ASTType.Interval:
            return Term("interval", "({}..{})", sides)
        return Term("operation", f"({{}}{_BINARY[node.operator_type]}{{}})", sides)

    def _named(self, name: str) -> Term:
        if name not in self._constants:
            return Term("constant", name)
        if name in self._expanding:
            raise InputError(f"#const {name} is defined by itself", "Give it a value.", Position(self._source.name))
        self._expanding.append(name)
        value = self.term(self._constants[name])
        self._expanding.pop()
        return value


def _opposite(part: Simple) -> Simple:
    if isinstance(part, Literal):
        return Literal("not not " if part.sign == "not " else "not ", part.atom)
    test = part.test.name.removeprefix("not not ")
    return Comparison(part.test._replace(name=test[4:] if test.startswith("not ") else f"not {test}"))


def _mark_locals(body: tuple[Premise, ...]) -> tuple[Premise, ...]:
    shared = {*variables(outer_terms(body)), ANONYMOUS}

    def mark(term: Term) -> Term | None:
        local = term.kind == "variable" and term not in shared and not term.name.startswith(LOCAL)
        return Term("variable", LOCAL + term.name) if local else None

    return tuple(
        rewrite(premise, mark) if isinstance(premise, Aggregate | Conditional) else premise for premise in body
    )
