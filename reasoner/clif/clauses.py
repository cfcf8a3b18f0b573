"""A sentence as clauses: where all of the premises hold, so does one of the conclusions. Every `not` is classical."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from hashlib import sha256

from reasoner.clif.sentences import QUANTIFIERS, Sentence
from reasoner.errors import InputError, LimitError
from reasoner.source import Source
from reasoner.syntax import Term, variables

MAX_RULES = 256
_MAX_STEPS = 200 * MAX_RULES  # Nested `iff`s double the work even where they give no rules.


@dataclass(frozen=True)
class Claim:
    """That an atom, a test or an `etc` is true, or is false."""

    sentence: Sentence
    true: bool

    @property
    def atom(self) -> Term:
        return self.sentence.terms[0]

    def __invert__(self) -> "Claim":
        return Claim(self.sentence, not self.true)

    def __str__(self) -> str:
        return f"{'' if self.true else '-'}{self.atom}"


@dataclass(frozen=True)
class Witness:
    """What an `exists` says there is. `of` is its Skolem function, applied to the variables that it depends on."""

    variable: Term
    of: Term


@dataclass(frozen=True)
class Clause:
    """`converse` marks the direction of an `iff` that starts from what it defines. With a `fault`, it is no rule."""

    premises: tuple[Claim, ...] = ()
    conclusions: tuple[Claim, ...] = ()
    witnesses: tuple[Witness, ...] = ()
    in_iff: bool = False
    converse: bool = False
    fault: InputError | None = field(default=None, compare=False)

    def __or__(self, other: "Clause") -> "Clause":
        return Clause(
            self.premises + other.premises,
            self.conclusions + other.conclusions,
            self.witnesses + other.witnesses,
            self.in_iff or other.in_iff,
            self.converse or other.converse,
            self.fault or other.fault,
        )


class Clauses:
    """Skolem functions are named by a hash of `written`, so no two different sentences share one, in any files."""

    def __init__(self, source: Source, whole: Sentence, written: str) -> None:
        self._source = source
        self._whole = whole
        self._written = written
        self._steps = 0

    def all(self) -> list[Clause]:
        return self._concluding(self._whole, True, Clause())

    def check_size(self, count: int) -> None:
        if count > MAX_RULES or self._steps > _MAX_STEPS:
            at = self._whole.form.position
            remedy = "Give its `or`s and inner `iff`s predicates of their own."
            raise LimitError(f"this sentence expands past {MAX_RULES} rules", remedy, at, self._source.excerpt(at))

    def _concluding(self, sentence: Sentence, true: bool, within: Clause) -> list[Clause]:
        """`within` carries the witnesses in scope, and the direction of the `iff` around."""
        self._steps += 1
        kind, parts = sentence.kind, sentence.parts
        if kind == "not":
            return self._concluding(parts[0], not true, within)
        if kind in QUANTIFIERS:
            inner = self._naming(sentence, within) if true == (kind == "exists") else within
            return self._concluding(parts[0], true, inner)
        if kind == "iff":
            left, right = sentence.sides
            right = right if true else Sentence("not", right.form, (right,))
            there, back = (Sentence("if", sentence.form, sides) for sides in ((right, left), (left, right)))
            inner = replace(within, in_iff=True)
            ways = (there, inner), (back, replace(inner, converse=True))
            return self._each(self._concluding(way, True, context) for way, context in ways)
        if kind == "if" and true:
            return self._crossed([self._given(parts[0], True, within), self._concluding(parts[1], True, within)])
        if kind in ("and", "or", "if"):
            found = (self._concluding(part, sign, within) for part, sign in _signed(sentence, true))
            return self._each(found) if true == (kind == "and") else self._crossed(found)
        if kind == "etc" and true and within.in_iff:
            return []
        if kind == "etc" and (true or sentence.terms[0].name == "etc"):
            return self._misplaced(sentence, within)
        return [replace(within, conclusions=(Claim(sentence, true),), fault=sentence.fault)]

    def _given(self, sentence: Sentence, true: bool, within: Clause) -> list[Clause]:
        """The ways for a premise to hold."""
        self._steps += 1
        kind, parts = sentence.kind, sentence.parts
        if kind == "not":
            return self._given(parts[0], not true, within)
        if kind in QUANTIFIERS:
            if true != (kind == "exists"):
                what = "`forall`" if true else "a negated `exists`"
                message = f"{what} in a premise has no sound translation: the known things may not be all"
                remedy = "State it as a predicate of its own, or make it a default with (etc)."
                return [replace(within, fault=self._source.error(sentence.form.position, message, remedy))]
            return self._given(parts[0], true, within)
        if kind == "iff":
            return self._each(
                self._crossed([self._given(parts[0], sign, within), self._given(parts[1], sign == true, within)])
                for sign in (True, False)
            )
        if kind in ("and", "or", "if"):
            found = (self._given(part, sign, within) for part, sign in _signed(sentence, true))
            return self._crossed(found) if true == (kind == "and") else self._each(found)
        if kind == "etc" and not true:
            return self._misplaced(sentence, within)
        return [replace(within, premises=(Claim(sentence, true),), fault=sentence.fault)]

    def _naming(self, sentence: Sentence, within: Clause) -> Clause:
        inside = list(sentence.walk())
        bound = {term for part in inside if part.kind in QUANTIFIERS for term in part.terms}
        outer = {witness.variable: witness.of.arguments for witness in within.witnesses}
        free = [term for term in variables(term for part in inside for term in part.terms) if term not in bound]
        key = sha256(f"{self._steps} {self._written}".encode()).hexdigest()[:8]
        of = Term("function", f"s{key}", tuple(variables(each for term in free for each in outer.get(term, [term]))))
        return replace(within, witnesses=(*within.witnesses, *(Witness(term, of) for term in sentence.terms)))

    def _each(self, groups: Iterable[list[Clause]]) -> list[Clause]:
        found: list[Clause] = []
        for group in groups:
            found += group
            self.check_size(len(found))
        return found

    def _crossed(self, groups: Iterable[list[Clause]]) -> list[Clause]:
        found = [Clause()]
        for group in groups:
            self.check_size(len(found) * len(group))
            found = [clause | other for clause in found for other in group]
        return found

    def _misplaced(self, etc: Sentence, within: Clause) -> list[Clause]:
        """In an `iff`, it may be in its place for the other direction."""
        remedy = "Write (if (and PREMISE (etc)) CONCLUSION). For an exception, conclude the axiom's ab_ predicate."
        fault = self._source.error(etc.form.position, "`etc` can only be a premise, without `not`", remedy)
        if not within.in_iff:
            raise fault
        return [replace(within, fault=fault)]


def _signed(sentence: Sentence, true: bool) -> list[tuple[Sentence, bool]]:
    """`(if a b)` is `(or (not a) b)`."""
    return [(part, true != (sentence.kind == "if" and at == 0)) for at, part in enumerate(sentence.parts)]
