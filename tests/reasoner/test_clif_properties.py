"""Any text is loaded or refused at a place, and whatever is derived follows in classical logic."""

from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from reasoner.errors import InputError
from reasoner.loading import load
from reasoner.solver import Solver

THINGS = ("a", "b")
ATOMS = ["r", "s", *(f"{name}({thing})" for name in "pq" for thing in THINGS)]
WORDS = [
    *"((()))xY1_?-*é='\"",
    *["forall", "exists", "if", "iff", "and", "or", "not", "etc", "etc1", "nequal", "lt", "(x)", "(p", "p'", "'a'"],
    *["cl-text", "cl-comment", "/*", "*/", ";", "\n", "\n;! text {x}\n", "\n;! axiom a\n", "\n;! also\n", ";!", "%*"],
]


@pytest.fixture(scope="module")
def loaded(tmp_path_factory):
    path = tmp_path_factory.mktemp("clif") / "a.clif"

    def load_clif(text):
        path.write_text(text, encoding="utf-8")
        return load([path], root=path.parent)

    return load_clif


def formulas(*more, quantifiers=("forall",)):
    term = st.sampled_from([*THINGS, "x", "x"])
    atoms = st.tuples(st.sampled_from("pq"), term) | st.sampled_from([("r",), ("s",), ("=", "x", "a"), *more])
    return st.recursive(
        atoms,
        lambda inner: (
            st.tuples(st.just("not"), inner)
            | st.tuples(st.sampled_from(["and", "or", "if", "iff"]), inner, inner)
            | st.tuples(st.sampled_from(quantifiers), st.just(("x",)), inner)
        ),
        max_leaves=6,
    ).map(lambda formula: ("forall", ("x",), formula))


def clif(formula):
    return formula if isinstance(formula, str) else f"({' '.join(map(clif, formula))})"


def true(formula, world, x=None):
    kind, *parts = formula
    if kind in ("forall", "exists"):
        return (all if kind == "forall" else any)(true(parts[1], world, thing) for thing in THINGS)
    if kind in ("not", "and", "or", "if", "iff"):
        values = [true(part, world, x) for part in parts]
        first, last = values[0], values[-1]
        return {"not": not first, "and": all(values), "or": any(values), "if": first <= last, "iff": first == last}[
            kind
        ]
    terms = [x if part == "x" else part for part in parts]
    return terms[0] == terms[1] if kind == "=" else world[f"{kind}({terms[0]})" if terms else kind]


def check_loaded_or_located(loaded, text):
    try:
        program = loaded(text)
    except InputError as error:
        lines = text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n").split("\n")
        assert error.position.file == "a.clif"
        assert error.excerpt == lines[error.position.line - 1]
        assert 1 <= error.position.column <= len(error.excerpt) + 1
        assert "unsafe" not in error.message and "syntax error" not in error.message
    else:
        assert all(rule.position.file == "a.clif" for rule in program.rules)
        assert Solver(program).ask("r").answer in ("yes", "no", "unknown")


@settings(max_examples=100)
@given(st.text() | st.text().map("(p {})".format) | st.lists(st.sampled_from(WORDS)).map(" ".join))
def test_any_text_is_loaded_or_refused_at_a_place(loaded, text):
    check_loaded_or_located(loaded, text)


@settings(max_examples=100)
@given(formulas(("etc",), ("etc1", "x"), ("nequal", "x", "b"), ("lt", "x", "1"), quantifiers=("forall", "exists")))
def test_any_sentence_is_loaded_or_refused_at_a_place(loaded, formula):
    check_loaded_or_located(loaded, f"(p a) (not (q a))\n;! axiom any\n{clif(formula)}")


@settings(max_examples=200)
@given(formulas(quantifiers=("forall", "exists")), st.dictionaries(st.sampled_from(ATOMS), st.booleans(), max_size=4))
def test_what_is_derived_is_true_in_every_classical_model(loaded, formula, facts):
    """Also where parts of the formula are left out."""
    stated = {"(" + atom.replace("(", " ").rstrip(")") + ")": value for atom, value in facts.items()}
    try:
        program = loaded(clif(formula) + "".join(fact if value else f"(not {fact})" for fact, value in stated.items()))
    except InputError:
        return
    worlds = (dict(zip(ATOMS, values, strict=True)) for values in product((False, True), repeat=len(ATOMS)))
    classical = [world for world in worlds if facts.items() <= world.items() and true(formula, world)]
    derived = next(Solver(program).answer_sets(), None)
    assert derived is not None or not classical
    for world in classical:
        named = (atom for atom in derived.atoms if "_some" not in atom)  # A negated `forall` gives a witness.
        assert all(world[atom.removeprefix("-")] != atom.startswith("-") for atom in named)
