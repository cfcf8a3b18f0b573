"""A proof checker that shares nothing with the reasoner: it reads the rule files with plain clingo.

Each rule becomes a query for its own instances, with atoms written as tuples:

    calm(P) :- person(P), not afraid(P).

    instance((P,), (holds(("person",P,)), absent(("afraid",P,)),)) :- head(("calm",P,)), cited(holds(("person",P,))).

A step is sound when the query, given only the step's atom and premises, finds an instance that needs exactly those
premises. Aggregates are judged in an answer set, because only that can tell whether anything else counts.
Where an aggregate feeds on its own rule, its closing step may excuse the members that depend on that rule.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import count
from pathlib import Path

import clingo
from clingo import ast
from clingo.ast import AggregateFunction, ASTType, ComparisonOperator, Sign

FALSE = "#false"
ANY = "_any"
NEGATED = "_negated_"
RECURSIVE = ", but for what depends on this rule"
OPERATORS = {
    ComparisonOperator.Equal: "=",
    ComparisonOperator.NotEqual: "!=",
    ComparisonOperator.LessThan: "<",
    ComparisonOperator.LessEqual: "<=",
    ComparisonOperator.GreaterThan: ">",
    ComparisonOperator.GreaterEqual: ">=",
}
FUNCTIONS = {
    AggregateFunction.Count: "#count",
    AggregateFunction.Sum: "#sum",
    AggregateFunction.SumPlus: "#sum+",
    AggregateFunction.Min: "#min",
    AggregateFunction.Max: "#max",
}
SIGNS = {Sign.NoSign: "", Sign.Negation: "not ", Sign.DoubleNegation: "not not "}
CLAIMS = {Sign.NoSign: "holds", Sign.Negation: "absent", Sign.DoubleNegation: "present"}
OPPOSITES = {Sign.NoSign: Sign.Negation, Sign.Negation: Sign.DoubleNegation, Sign.DoubleNegation: Sign.Negation}


def replay(
    proof: Sequence[Mapping], rule_files: Iterable[Path | str], facts: Iterable[str] = (), root: Path | str = "."
) -> None:
    """Raise AssertionError unless `proof` derives its last step from the rule files and the given facts.

    A source is `file:line`, with the file relative to `root`. A proof of `#false` must show that the program has no
    answer set, by steps that hold once its constraints are lifted.
    """
    _check_shape(proof)
    rules = _read(rule_files)
    given = frozenset(_symbol(fact.rstrip().removesuffix(".")) for fact in facts)
    _require(None not in given, "a given fact is not an atom")
    claims = [_claim(step) for step in proof]

    if proof[-1]["atom"] == FALSE:
        _require(not any(True for _ in rules.answer_sets(given, [])), "the program has an answer set")
        if len(proof) == 1 and not any(True for _ in rules.answer_sets(given, [], lifted=True)):
            return  # Nothing is stable even without the constraints, so there is no derivation to cite.
    answer_sets = rules.answer_sets(given, claims, lifted=proof[-1]["atom"] == FALSE)

    failure = "no answer set agrees with all the steps"
    for answer_set in answer_sets:
        for step, claim in zip(proof, claims, strict=True):
            premises = frozenset(claims[index] for index in step["premises"])
            if not _follows(step, claim, premises, rules, given, answer_set, Path(root)):
                cited = [proof[index]["atom"] for index in step["premises"]]
                failure = f"{step['kind']} {step['atom']} does not follow at {step['source']} from {cited}"
                break
        else:
            return
        _require(rules.has_aggregates, failure)
    raise AssertionError(failure)


def _require(condition: object, message: str) -> None:
    if not condition:
        raise AssertionError(message)


def _check_shape(proof: Sequence[Mapping]) -> None:
    _require(proof, "the proof is empty")
    seen = set()
    for index, step in enumerate(proof):
        atom, kind = step["atom"], step["kind"]
        _require(kind in ("rule", "fact", "edge", "absent", "assumed"), f"{atom} has the unknown kind {kind}")
        _require(all(0 <= premise < index for premise in step["premises"]), f"{atom} comes before its premise")
        _require(kind in ("rule", "assumed") or not step["premises"], f"{kind} {atom} has premises")
        _require(atom not in seen, f"{atom} stands twice")
        seen.add(atom)
    used = {premise for step in proof for premise in step["premises"]}
    for index, step in enumerate(proof[:-1]):
        _require(index in used, f"{step['atom']} is never used")


@dataclass(frozen=True)
class _Claim:
    """What a step says: that an atom `holds`, is `absent` or is `present`, that an aggregate is `closed`, `false`."""

    kind: str
    atom: clingo.Symbol | str

    def __str__(self) -> str:
        return f"{self.kind}({_tuple_of(self.atom)})"


def _claim(step: Mapping) -> _Claim:
    text = step["atom"]
    if step["kind"] != "absent":
        if text == FALSE:
            return _Claim("false", text)
        _require(_symbol(text) is not None, f"{text} is not an atom")
        return _Claim("holds", _symbol(text))
    pattern = re.sub(r"""("(?:\\.|[^"\\])*")|(?<![\w'])_(?![\w'])""", lambda found: found[1] or ANY, text)
    atom = _symbol(pattern.removeprefix("not "))
    if atom is None:
        return _Claim("closed", text)
    return _Claim("present" if text.startswith("not ") else "absent", atom)


@lru_cache(maxsize=100_000)
def _symbol(text: str) -> clingo.Symbol | None:
    try:
        symbol = clingo.parse_term(text, logger=_quiet)
    except (RuntimeError, UnicodeDecodeError):
        return None
    return symbol if symbol.type == clingo.SymbolType.Function and symbol.name else None


def _quiet(code: clingo.MessageCode, message: str) -> None:
    pass


def _tuple(items: Iterable[object]) -> str:
    return "(" + "".join(f"{item}," for item in items) + ")"


@lru_cache(maxsize=100_000)
def _tuple_of(atom: clingo.Symbol) -> str:
    return _tuple([f'"{"-" * atom.negative}{atom.name}"', *atom.arguments])


def _matches(pattern: clingo.Symbol, term: clingo.Symbol) -> bool:
    if pattern == term or pattern.match(ANY, 0):
        return True
    return (
        pattern.type == clingo.SymbolType.Function
        and term.match(pattern.name, len(pattern.arguments), pattern.positive)
        and all(map(_matches, pattern.arguments, term.arguments))
    )


class _Rules:
    """The statements of some files, and of the files that they include."""

    def __init__(self, paths: tuple[Path, ...]) -> None:
        self.paths = paths
        self.statements: list[ast.AST] = []
        if paths:
            ast.parse_files([str(path) for path in paths], self.statements.append, logger=_quiet)
        self.constants = "".join(str(each) for each in self.statements if each.ast_type == ASTType.Definition)
        self.at: dict[tuple[str, int], list[ast.AST]] = defaultdict(list)
        for statement in self.statements:
            if statement.ast_type == ASTType.Rule:
                begin = statement.location.begin
                self.at[begin.filename, begin.line].append(statement)
        self.files = {Path(name).resolve(): name for name, _ in self.at}
        self.contents = {path: path.read_bytes() for path in (*paths, *self.files)}
        self.has_aggregates = any(re.search(rb"[{;|]|:(?!-)", text) for text in self.contents.values())
        self._queries: dict[tuple[Path, str], list[_Query]] = {}

    def queries(self, root: Path, source: str) -> list["_Query"]:
        if (root, source) not in self._queries:
            name, _, line = source.rpartition(":")
            rules = self.at.get((self.files.get((root / name).resolve()), int(line) if line.isdigit() else 0), [])
            self._queries[root, source] = [
                query for rule in rules for each in rule.unpool() for query in _queries(each, self.constants)
            ]
        return self._queries[root, source]

    def dependants(self, atom: clingo.Symbol) -> frozenset[str]:
        """The names of the atom's predicate and of all that depend on it."""
        rules = [each for rules in self.at.values() for rule in rules for each in rule.unpool()]
        links = [(_Names().of(rule.head), _Names().of(rule)) for rule in rules]
        names = {"-" * atom.negative + atom.name}
        while new := {name for defined, used in links if used & names for name in defined} - names:
            names |= new
        return frozenset(names)

    def answer_sets(
        self, given: frozenset[clingo.Symbol], claims: Sequence[_Claim], lifted: bool = False
    ) -> Iterator[frozenset[clingo.Symbol]]:
        """Those that agree with the claims. `lifted` drops all that forbids: constraints, bounds and clashes."""
        control = clingo.Control(["--models=0", "--opt-mode=ignore"], logger=_quiet)
        hide = _hide_sign if lifted else lambda atom: atom
        with ast.ProgramBuilder(control) as builder:
            for statement in self.statements:
                for each in _lift(statement) if lifted else [statement]:
                    builder.add(each)
        control.add("base", [], "".join(f"{hide(fact)}." for fact in given))
        control.ground([("base", [])])
        with control.backend() as backend:
            for claim in claims:
                if claim.kind in CLAIMS.values():
                    literals = _literals(control, hide(claim.atom))
                    if claim.kind == "absent":
                        for literal in literals:
                            backend.add_rule([], [literal])
                    else:
                        backend.add_rule([], [-literal for literal in literals])
        with control.solve(yield_=True) as models:
            for model in models:
                atoms = model.symbols(atoms=True)
                yield frozenset(map(_restore_sign, atoms) if lifted else atoms)


def _literals(control: clingo.Control, pattern: clingo.Symbol) -> list[int]:
    if ANY in str(pattern):
        family = control.symbolic_atoms.by_signature(pattern.name, len(pattern.arguments), pattern.positive)
        atoms = [atom for atom in family if _matches(pattern, atom.symbol)]
    else:
        atoms = [control.symbolic_atoms[pattern]]
    return [atom.literal for atom in atoms if atom is not None and atom.literal]


_READ: dict[tuple[Path, ...], _Rules] = {}


def _read(rule_files: Iterable[Path | str]) -> _Rules:
    paths = tuple(Path(path).resolve() for path in rule_files)
    rules = _READ.get(paths)
    if rules is None or any(not path.exists() or path.read_bytes() != text for path, text in rules.contents.items()):
        rules = _READ[paths] = _Rules(paths)
    return rules


def _hide_sign(atom: clingo.Symbol) -> clingo.Symbol:
    return clingo.Function(NEGATED + atom.name, atom.arguments) if atom.negative else atom


def _restore_sign(atom: clingo.Symbol) -> clingo.Symbol:
    if atom.name.startswith(NEGATED):
        return clingo.Function(atom.name.removeprefix(NEGATED), atom.arguments, False)
    return atom


class _Names(ast.Transformer):
    def of(self, node: ast.AST) -> set[str]:
        self.names: set[str] = set()
        self(node)
        return self.names

    def visit_SymbolicAtom(self, atom: ast.AST) -> ast.AST:
        negative, function = _signed(atom.symbol)
        self.names.add("-" * negative + function.name)
        return atom


class _HideSigns(ast.Transformer):
    def visit_SymbolicAtom(self, atom: ast.AST) -> ast.AST:
        negative, function = _signed(atom.symbol)
        return atom.update(symbol=function.update(name=NEGATED * negative + function.name))


def _lift(statement: ast.AST) -> Iterator[ast.AST]:
    if statement.ast_type in (ASTType.Definition, ASTType.Program):
        yield statement
    elif statement.ast_type == ASTType.Rule:
        for rule in statement.unpool():
            head = rule.head
            if head.ast_type in (ASTType.Aggregate, ASTType.HeadAggregate):
                head = head.update(left_guard=None, right_guard=None)
            if head.ast_type == ASTType.Disjunction:
                rule = rule.update(body=[*rule.body, _any_offered(head, Sign.DoubleNegation)])
            if head.ast_type != ASTType.Literal or _is_atom(head):
                yield _HideSigns()(rule.update(head=head))


def _any_offered(disjunction: ast.AST, sign: Sign) -> ast.AST:
    """That some atom of a disjunction has its condition met. If none has, the rule is a constraint."""
    where = disjunction.location
    one = ast.SymbolicTerm(where, clingo.Number(1))
    elements = [ast.BodyAggregateElement([one], e.condition) for e in disjunction.elements if _is_atom(e.literal)]
    bound = ast.Guard(ComparisonOperator.GreaterEqual, one)
    return ast.Literal(where, sign, ast.BodyAggregate(where, None, AggregateFunction.Count, elements, bound))


def _signed(term: ast.AST) -> tuple[bool, ast.AST]:
    negative = False
    while term.ast_type == ASTType.UnaryOperation:
        negative, term = not negative, term.argument
    return negative, term


def _is_atom(literal: ast.AST) -> bool:
    return literal.sign == Sign.NoSign and literal.atom.ast_type == ASTType.SymbolicAtom


def _variables(*nodes: ast.AST | None) -> set[str]:
    text = re.sub(r'"(?:\\.|[^"\\])*"', "", " ".join(str(node) for node in nodes if node is not None))
    return set(re.findall(r"(?<![\w'])[_']*[A-Z][\w']*", text))


class _Conjunction(ast.Transformer):
    """Literals as conditions on the answer set (`true`), as conditions on the premises, and as the claims needed."""

    def __init__(self, fresh: Iterator[int], renamed: Iterable[str] = ()) -> None:
        self.fresh = fresh
        self.renamed = set(renamed)
        self.tests: list[str] = []
        self.true: list[str] = []
        self.needs: list[str] = []
        self.variables: set[str] = set()
        self._names_anonymous = True

    def visit_Interval(self, interval: ast.AST) -> ast.AST:
        variable = self._variable(interval)
        self.tests.append(f"{variable} = {interval.update(**self.visit_children(interval))}")
        return variable

    def visit_Variable(self, variable: ast.AST) -> ast.AST:
        if variable.name == "_":
            return self._variable(variable) if self._names_anonymous else variable
        name = "Head" * (variable.name in self.renamed) + variable.name
        self.variables.add(name)
        return variable.update(name=name)

    def _variable(self, node: ast.AST) -> ast.AST:
        name = f"Fresh{next(self.fresh)}"
        self.variables.add(name)
        return ast.Variable(node.location, name)

    def atom(self, literal: ast.AST) -> str:
        negative, function = _signed(literal.atom.symbol)
        self._names_anonymous = literal.sign == Sign.NoSign
        arguments = [self(argument) for argument in function.arguments]
        self._names_anonymous = True
        return _tuple([f'"{"-" * negative}{function.name}"', *arguments])

    def add(self, *literals: ast.AST) -> "_Conjunction":
        for literal in literals:
            if literal.atom.ast_type == ASTType.SymbolicAtom:
                atom = self.atom(literal)
                pattern = re.sub(r"""("(?:\\.|[^"\\])*")|(?<![\w'])_(?![\w'])""", lambda found: found[1] or ANY, atom)
                self.true.append(f"{SIGNS[literal.sign]}true({atom})")
                self.needs.append(f"{CLAIMS[literal.sign]}({pattern})")
            else:
                self.tests.append(str(self(literal)))
        return self

    def in_answer_set(self) -> str:
        return ", ".join(["#true", *self.tests, *self.true])

    def in_premises(self) -> str:
        return ", ".join(["#true", *self.tests, *(f"cited({need})" for need in self.needs)])


@dataclass(frozen=True)
class _Query:
    """A program that finds the instances of one head of one rule."""

    program: str
    kinds: tuple[str, ...]
    aggregates: int
    reads_answer_set: bool


def _queries(rule: ast.AST, constants: str) -> Iterator[_Query]:
    head, body = rule.head, list(rule.body)
    if head.ast_type == ASTType.Literal and _is_atom(head):
        yield _query(constants, head, [], body, ("rule", "assumed") if body else ("fact", "edge", "rule", "assumed"))
    elif head.ast_type == ASTType.Literal:
        yield _query(constants, None, [], [*body, head.update(sign=OPPOSITES[head.sign])], ("rule",))
    else:
        elements = [each.condition if head.ast_type == ASTType.HeadAggregate else each for each in head.elements]
        rivals = elements if head.ast_type == ASTType.Disjunction else []
        for element in elements:
            if _is_atom(element.literal):
                yield _query(constants, element.literal, element.condition, body, ("assumed",), rivals)
        if head.ast_type == ASTType.HeadAggregate:
            counted = [
                ast.BodyAggregateElement(each.terms, [each.condition.literal, *each.condition.condition])
                for each in head.elements
            ]
            head = ast.BodyAggregate(head.location, head.left_guard, head.function, counted, head.right_guard)
        if head.ast_type == ASTType.Disjunction:
            tests = [e.literal.update(sign=OPPOSITES[e.literal.sign]) for e in elements if not _is_atom(e.literal)]
            yield _query(constants, None, [], [*body, *tests, _any_offered(head, Sign.Negation)], ("rule",))
        else:
            yield _query(constants, None, [], [*body, ast.Literal(rule.location, Sign.Negation, head)], ("rule",))


def _is_aggregate(literal: ast.AST) -> bool:
    if literal.ast_type == ASTType.ConditionalLiteral:
        return True
    return literal.atom.ast_type in (ASTType.Aggregate, ASTType.BodyAggregate)


def _without_idle_aggregate(literal: ast.AST) -> ast.AST:
    """An aggregate without bounds is just true."""
    if literal.ast_type == ASTType.ConditionalLiteral or not _is_aggregate(literal):
        return literal
    return (
        literal if literal.atom.left_guard or literal.atom.right_guard else literal.update(atom=ast.BooleanConstant(1))
    )


def _query(
    constants: str,
    head: ast.AST | None,
    condition: Sequence[ast.AST],
    body: Sequence[ast.AST],
    kinds: tuple[str, ...],
    rivals: Sequence[ast.AST] = (),
) -> _Query:
    fresh = count()
    body = [_without_idle_aggregate(literal) for literal in body]
    aggregates = [literal for literal in body if _is_aggregate(literal)]
    plain = [literal for literal in body if not _is_aggregate(literal)]
    guards = [
        guard and guard.term
        for literal in aggregates
        if literal.ast_type == ASTType.Literal
        for guard in (literal.atom.left_guard, literal.atom.right_guard)
    ]
    outer = _Conjunction(fresh, _variables(head, *condition) - _variables(*plain, *guards))
    goal = f"head({outer.atom(head) if head else 'false'})"
    outer.add(*condition, *plain)

    tests, lines = [], []
    for number, literal in enumerate(aggregates):
        read = _conditional if literal.ast_type == ASTType.ConditionalLiteral else _aggregate
        tests += read(literal, number, outer, lines)
    for rival in rivals:
        if rival.literal.atom.ast_type == ASTType.SymbolicAtom:
            failed = _Conjunction(fresh).add(rival.literal.update(sign=OPPOSITES[rival.literal.sign]))
            offered = _Conjunction(fresh).add(*rival.condition)
            lines.append(f"rival(@, {failed.needs[0]}) :- @@, {failed.in_answer_set()}, {offered.in_answer_set()}.")

    binding = _tuple(sorted(outer.variables))
    positive = [f"cited({need})" for need in outer.needs if need.startswith("holds")]
    instance = f"instance({binding}, {_tuple(outer.needs)}) :- {'; '.join([goal, *positive, *outer.tests, *tests])}."
    # Outside strings, @ stands for the binding and @@ for an instance with it.
    marks = {"@": binding, "@@": f"instance({binding}, _)"}
    rest = re.sub(r'"(?:\\.|[^"\\])*"|@@?', lambda found: marks.get(found[0], found[0]), "\n".join(lines))
    return _Query(f"{constants}\n{instance}\n{rest}", kinds, len(aggregates), bool(lines))


def _conditional(literal: ast.AST, number: int, outer: _Conjunction, lines: list[str]) -> list[str]:
    """Each way to meet the condition is `counted`, and has an `element` where the literal holds too."""
    inner = _Conjunction(outer.fresh).add(*literal.condition)
    key = _tuple(sorted(inner.variables))
    lines.append(f"counted(@, {number}, {key}, {_tuple(inner.needs)}) :- @@, {inner.in_answer_set()}.")
    inner.add(literal.literal)
    lines.append(f"element(@, {number}, {key}, {_tuple(inner.needs)}) :- @@, {inner.in_answer_set()}.")
    return []


def _aggregate(literal: ast.AST, number: int, outer: _Conjunction, lines: list[str]) -> list[str]:
    """The aggregate as a test on the answer set. It is `reached` if the premises meet a bound that more can't undo."""
    atom = literal.atom
    is_set = atom.ast_type == ASTType.Aggregate
    function = "#count" if is_set else FUNCTIONS[AggregateFunction(atom.function)]
    elements = []
    for position, element in enumerate(atom.elements):
        inner = _Conjunction(outer.fresh)
        if not is_set:
            terms = [str(inner(term)) for term in element.terms]
        elif inner.add(element.literal).needs:
            terms = inner.needs[:1]
        else:
            terms = [str(position), *sorted(inner.variables)]
        elements.append((terms, inner.add(*element.condition)))
        key, holds = _tuple(terms), inner.in_answer_set()
        lines.append(f"counted(@, {number}, {key}, {_tuple(inner.needs)}) :- @@, {holds}.")
        lines.append(f"element(@, {number}, {key}, {_tuple(inner.needs)}) :- @@, {holds}.")

    left, right = (
        guard and (OPERATORS[ComparisonOperator(guard.comparison)], outer(guard.term))
        for guard in (atom.left_guard, atom.right_guard)
    )
    opening = f"{SIGNS[Sign(literal.sign)]}{f'{left[1]} {left[0]}' if left else ''} {function} {{"
    closing = f"}} {f'{right[0]} {right[1]}' if right else ''}"
    before, after = (">", "<") if function == "#min" else ("<", ">")
    if literal.sign == Sign.NoSign:
        alone = "; ".join(f"{','.join(terms)} : {inner.in_premises()}" for terms, inner in elements)
        lines.append(f"unmet(@, {number}) :- @@, not {opening} {alone} {closing}.")
        if (not left or before in left[0]) and (not right or after in right[0]):
            lines.append(f"reached(@, {number}) :- @@, {opening} {alone} {closing}.")
    whole = "; ".join(f"{','.join(terms)} : {inner.in_answer_set()}" for terms, inner in elements)
    return [f"{opening} {whole} {closing}"]


def _follows(
    step: Mapping,
    claim: _Claim,
    premises: frozenset[_Claim],
    rules: _Rules,
    given: frozenset[clingo.Symbol],
    answer_set: frozenset[clingo.Symbol],
    root: Path,
) -> bool:
    if step["kind"] == "absent":
        return True  # The answer set agrees with it, and the step that cites it checks an aggregate's closure.
    if step["kind"] != "rule" and not premises and claim.atom in given:
        return True
    if claim.kind == "false" and _is_clash(premises):
        return True
    excused = any(premise.kind == "closed" and premise.atom.endswith(RECURSIVE) for premise in premises)
    later = rules.dependants(claim.atom) if excused and claim.kind == "holds" else frozenset()
    return any(
        _is_instance(query, claim, premises, answer_set if query.reads_answer_set else frozenset(), later)
        for query in rules.queries(root, step["source"])
        if step["kind"] in query.kinds
    )


def _is_clash(premises: frozenset[_Claim]) -> bool:
    atoms = {str(premise.atom) for premise in premises if premise.kind == "holds"}
    return len(premises) == 2 and any(f"-{atom}" in atoms for atom in atoms)


@lru_cache(maxsize=20_000)
def _is_instance(
    query: _Query,
    claim: _Claim,
    premises: frozenset[_Claim],
    answer_set: frozenset[clingo.Symbol],
    later: frozenset[str],
) -> bool:
    """Members of an aggregate that need a `later` predicate may be left out: to cite them could make a cycle."""
    closures = sum(premise.kind == "closed" for premise in premises)
    cited = {clingo.parse_term(str(premise)) for premise in premises if premise.kind in CLAIMS.values()}
    control = clingo.Control(logger=_quiet)
    control.add("base", [], query.program)
    control.add("base", [], f"head({'false' if claim.kind == 'false' else _tuple_of(claim.atom)}).")
    control.add("base", [], "".join(f"cited({premise})." for premise in cited))
    control.add("base", [], "".join(f"true({_tuple_of(atom)})." for atom in answer_set))
    control.ground([("base", [])])

    def rows(name: str, arity: int, *start: object) -> list[Sequence[clingo.Symbol]]:
        found = (atom.symbol.arguments for atom in control.symbolic_atoms.by_signature(name, arity) if atom.is_fact)
        return [row[len(start) :] for row in found if tuple(row[: len(start)]) == start]

    def waits(need: clingo.Symbol) -> bool:
        return need.name == "holds" and need.arguments[0].arguments[0].string in later and need not in cited

    for binding, needs in rows("instance", 2):
        needed = set(needs.arguments)
        allowed = needed | {absence for (absence,) in rows("rival", 2, binding)}
        complete, met = 0, True
        for number in map(clingo.Number, range(query.aggregates)):
            used = [row for row in rows("element", 4, binding, number) if cited.issuperset(row[1].arguments)]
            allowed.update(need for _, each in used for need in each.arguments)
            keys = {key for key, _ in used}
            omitted = [needs for key, needs in rows("counted", 4, binding, number) if key not in keys]
            is_complete = not omitted or (
                all(any(map(waits, each.arguments)) for each in omitted) and not rows("unmet", 2, binding, number)
            )
            complete += is_complete
            met &= bool(rows("reached", 2, binding, number)) or (is_complete and closures > 0)
        if met and closures <= complete and needed <= cited <= allowed:
            return True
    return False
