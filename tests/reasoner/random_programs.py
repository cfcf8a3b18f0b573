"""Random programs over a few predicates and values, so that their rules often meet, and plain clingo's answers.

Each statement stands on a line of its own, and is drawn from a seed of its own, so a failure shrinks to the few
statements that matter.
"""

from dataclasses import dataclass
from random import Random

import clingo
from hypothesis import strategies as st

PREAMBLE = "#const two = 2.\nd(1..3)."
PREDICATES = (("p", 1), ("a", 0), ("q", 1), ("e", 2), ("b", 0), ("r", 2), ("c", 0))
RELATIONS = ("<", "<=", "=", "!=", ">=", ">")
ODD_VALUES = ("two", "k", "-1", "0", "-k", "f(1)", "(1,2)", "(1,)", "()", '"x y"', r'"),(\"\\"', '"{0}_é"', "#sup")


@dataclass
class Writer:
    """Writes safe statements whose grounding ends.

    The dialect `stratified` has at most one answer set. `nested` is `full`, with an aggregate in most bodies.
    """

    random: Random
    dialect: str = "full"
    predicates: tuple[tuple[str, int], ...] = PREDICATES
    level: int = len(PREDICATES)

    def chance(self, probability: float) -> bool:
        return self.random.random() < probability

    def pick(self, *options: str) -> str:
        return self.random.choice(options)

    def value(self) -> str:
        return self.pick(*ODD_VALUES) if self.chance(0.1) else self.pick("1", "1", "2", "2", "3")

    def term(self, bound: list[str]) -> str:
        """A term that binds nothing."""
        if self.chance(0.08):
            return self.pick("1..2", "2..3", "(1;2)", "(2;3)", "3..2", f"1..{self.pick('two', *bound)}")
        if not bound or self.chance(0.25):
            return self.value()
        variable = self.pick(*bound)
        if self.chance(0.12):
            return self.pick("({}+1)\\3", "|{}-2|\\3", "-{}", "2/{}", "{}&1").format(variable)
        return variable

    def pattern(self, bound: list[str], names: str) -> str:
        """An argument of a positive premise, which adds to `bound`."""
        if self.chance(0.25):
            return self.term(bound)
        if self.chance(0.15):
            return self.pick("_", "_", "_", "f(_)", "(_,2)")
        variable = self.pick(*names)
        bound.append(variable)
        return self.pick("f({})", "({},2)", "-{}").format(variable) if self.chance(0.05) else variable

    def atom(self, argument, lower: bool = False, predicate: tuple[str, int] | None = None) -> str:
        allowed = self.predicates[: self.level + (not lower)] if self.dialect == "stratified" else self.predicates
        name, arity = predicate or self.random.choice([*allowed, ("d", 1)])
        sign = "-" if name != "d" and self.chance(0.07) else ""
        return sign + (f"{name}({','.join(argument() for _ in range(arity))})" if arity else name)

    def head(self, bound: list[str]) -> str:
        predicate = PREDICATES[self.level] if self.dialect == "stratified" else self.random.choice(self.predicates)
        return self.atom(lambda: self.term(bound), predicate=predicate)

    def ground_atom(self) -> str:
        return str(clingo.parse_term(self.atom(self.value).replace("two", "2")))

    def test(self, bound: list[str]) -> str:
        """A premise that binds nothing."""
        if self.chance(0.25):
            chain = f" < {self.term(bound)}" if self.chance(0.1) else ""
            sign = "not " if self.chance(0.1) else ""
            return f"{sign}{self.term(bound)} {self.pick(*RELATIONS)} {self.term(bound)}{chain}"
        sign = "not not " if self.chance(0.12) else "not "
        return sign + self.atom(lambda: self.pick("_", "_", "f(_)") if self.chance(0.15) else self.term(bound), True)

    def conjunction(self, bound: list[str], names: str, lower: bool = False) -> list[str]:
        parts = []
        for _ in range(self.random.choice([0, 1, 1, 1, 2, 2])):
            parts.append(self.atom(lambda: self.pattern(bound, names), lower))
        if self.chance(0.08):
            name = self.pick(*names)
            parts.append(self.pick(f"{name} = {self.term(bound)}", f"d({name}+1)", f"d(2*{name})", f"0 < {name} < 3"))
            bound.append(name)
        parts += [self.test(bound) for _ in range(self.random.choice([0, 0, 0, 1, 1, 2]))]
        self.random.shuffle(parts)
        return parts

    def element(self, bound: list[str], lead) -> str:
        inner = list(bound)
        condition = ", ".join(self.conjunction(inner, "UV", lower=True))
        return f"{lead(inner)} : {condition}" if condition else lead(inner)

    def conditional(self, bound: list[str], lead) -> str:
        """The reasoner refuses a pool beside the condition's own variables."""

        def unpooled(inner: list[str]) -> str:
            literal = lead(inner)
            return literal.replace(";", "..") if {*literal} & {*"UV"} else literal

        return self.element(bound, unpooled)

    def elements(self, bound: list[str], lead) -> str:
        return "; ".join(self.element(bound, lead) for _ in range(self.random.choice([1, 1, 2, 3])))

    def literal(self, bound: list[str]) -> str:
        return self.test(bound) if self.chance(0.25) else self.atom(lambda: self.term(bound), lower=True)

    def weighted(self, bound: list[str]) -> str:
        return ",".join(self.term(bound) for _ in range(self.random.choice([1, 1, 2])))

    def function(self) -> str:
        return self.pick("#count", "#count", "#sum", "#sum+", "#min", "#max")

    def bounded(self, braces: str, bound: list[str], often: float) -> str:
        def limit() -> str:
            return self.term(bound) if self.chance(0.2) else self.pick("0", "1", "1", "2")

        left = f"{limit()} {self.pick('', '', *RELATIONS)} " if self.chance(often) else ""
        right = f" {self.pick('', '', *RELATIONS)} {limit()}" if self.chance(often) else ""
        return left + braces + right

    def nested(self, bound: list[str]) -> str:
        """A conditional premise or an aggregate."""
        if self.chance(0.25):
            return self.conditional(bound, self.literal)
        if self.chance(0.3):
            braces = f"{{ {self.elements(bound, self.literal)} }}"
        else:
            braces = f"{self.function()} {{ {self.elements(bound, self.weighted)} }}"
        if "N" not in bound and self.chance(0.2):
            bound.append("N")
            return f"N = {braces}; N < 5; N > -3"
        return self.pick("", "", "", "", "not ", "not not ") + self.bounded(braces, bound, 0.55)

    def choice(self, bound: list[str], function: str, lead) -> str:
        """Steers clear of two places where clingo 5.8 departs from its language.

        It loses answer sets where a bound is met through a recursive condition, as in `2 { a; b : a }`. And a local
        variable of a lone element without bounds captures its namesake in the body's aggregates.
        """
        if self.chance(0.6):
            options = self.elements(bound, lead)
            return f"{function} {{ {options if '; ' in options else options.replace('U', 'S').replace('V', 'T')} }}"
        options = [
            ", ".join([f"{lead([*bound, 'U'])} : d(U)", *([self.test([*bound, "U"])] if self.chance(0.4) else [])])
            for _ in range(self.random.choice([1, 2]))
        ]
        braces = f"{function} {{ {'; '.join(options)} }}"
        written = self.bounded(braces, bound, 0.6)
        return written.replace("U", "S") if written == braces else written

    def statement(self) -> str:
        self.level = self.random.randrange(len(self.predicates))
        if self.chance(0.25):
            return f"{self.head([])}."
        bound: list[str] = []
        premises = self.conjunction(bound, "XXYZ") if self.dialect != "nested" or self.chance(0.4) else []
        while len(premises) < 4 and self.chance(0.25 if premises or self.dialect != "nested" else 0.9):
            premises.append(self.nested(bound))
        body = "; ".join(premises) or "#true"
        kinds = {"stratified": ["rule"] * 12 + ["constraint", "show"]}
        every = ["rule"] * 12 + ["choice"] * 5 + ["disjunction"] * 2 + ["constraint", "weighed", "show", "cost"]
        match self.pick(*kinds.get(self.dialect, every)):
            case "rule":
                return f"{self.head(bound)} :- {body}."
            case "constraint":
                return f"{self.test(bound) if self.chance(0.3) else ''} :- {body}."
            case "choice":
                return f"{self.choice(bound, '', self.head)} :- {body}."
            case "weighed":
                weighed = self.choice(bound, self.function(), lambda at: f"{self.weighted(at)} : {self.head(at)}")
                return f"{weighed} :- {body}."
            case "disjunction":
                second = self.conditional(bound, self.head) if self.chance(0.3) else self.head(bound)
                third = f"; {self.pick(self.head(bound), self.test(bound))}" if self.chance(0.25) else ""
                first = self.conditional(bound, self.head) if self.chance(0.3) else self.head(bound)
                return f"{first}; {second}{third} :- {body}."
            case "cost":
                return f":~ {body}. [{self.term(bound)}@{self.pick('0', '1')},{self.term(bound)}]"
        name, arity = self.random.choice(self.predicates)
        return self.pick(
            "#show.", f"#show {name}/{arity}.", f"#show -{name}/{arity}.", f"#show {self.term(bound)} : {body}."
        )


@st.composite
def problems(draw, dialects=("full", "nested")):
    """A program, and some ground atoms over its predicates."""
    dialect, predicates = draw(st.sampled_from(dialects)), PREDICATES[: draw(st.integers(2, len(PREDICATES)))]
    writers = st.randoms(use_true_random=True).map(lambda random: Writer(random, dialect, predicates))
    lines = draw(st.lists(writers.map(Writer.statement), min_size=4, max_size=12))
    return "\n".join([PREAMBLE, *lines]), draw(st.lists(writers.map(Writer.ground_atom), min_size=6, max_size=6))


def plain_clingo(text: str, most: int = 200) -> list[tuple[frozenset[str], frozenset[str]]] | None:
    """The atoms and shown terms of each optimal answer set. None if clingo refuses the text, or there are too many."""
    control = clingo.Control(["--models=0", "--opt-mode=enum"], logger=lambda *_: None)
    try:
        control.add(text)
        control.ground([("base", [])])
    except RuntimeError:
        return None
    found = []
    with control.solve(yield_=True) as models:
        for model in models:
            if len(found) == most:
                return None
            sets = (frozenset(map(str, symbols)) for symbols in (model.symbols(atoms=True), model.symbols(shown=True)))
            found.append((model.cost, tuple(sets)))
    least = min((cost for cost, _ in found), default=None)
    return [sets for cost, sets in found if cost == least]
