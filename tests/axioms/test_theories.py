"""The theories' examples are in their own files: each axiom must be needed by one."""

from dataclasses import replace

import pytest

from axioms.library import Library
from reasoner.loading import load_text
from reasoner.properties import read_properties
from reasoner.solver import Solver
from reasoner.verifying.examples import failed_examples

THEORIES = Library().theories
EXAMPLES = read_properties(THEORIES).examples
TABLE_1 = "7.1 14.8 15.6 15.9 15.10 18.9 22.1 22.2 26.1 26.8 26.9 28.21 28.22 28.37 28.38 49.67"


@pytest.mark.parametrize("axiom", [axiom.name for axiom in THEORIES.axioms])
def test_without_an_axiom_an_example_with_near_misses_fails(axiom):
    """The examples of its own file are tried first."""
    files = {rule.position.file for rule in THEORIES.rules if rule.axiom and rule.axiom.name == axiom}
    strict = [example for example in EXAMPLES if example.needed]
    own = [example for example in strict if example.note.position.file in files]
    assert any(_some_fail(THEORIES.without(axiom), examples) for examples in (own, strict))


def _some_fail(program, examples):
    """As given, without their near misses, and under only the rules that bear on their conclusions."""
    reads = {used for example in examples for then in example.then for used in then.reads}
    plain = [replace(example, needed=(), unless=()) for example in examples]
    return any(failed_examples(program.needed_for(reads), plain, proofs=False))


def test_with_every_axiom_that_check_finds_nothing():
    for file in {example.note.position.file for example in EXAMPLES}:
        assert not _some_fail(THEORIES, [example for example in EXAMPLES if example.note.position.file == file])


def test_no_two_axioms_claim_one_number():
    numbers = [axiom.number for axiom in THEORIES.axioms if axiom.number]
    assert len(numbers) == len(set(numbers))


def test_the_examples_hold_and_table_1_is_whole():
    assert list(failed_examples(THEORIES, EXAMPLES)) == []
    assert {axiom.number for axiom in THEORIES.axioms} >= set(TABLE_1.split())


def test_an_unwanted_event_that_stays_away_achieves_a_goal():
    story = load_text('goal(ida,non(at("wasp","jam")),0). -holds(at("wasp","jam"),1).')
    verdict = Solver(THEORIES + story).ask('achieved(ida,non(at("wasp","jam")),0,1)')
    assert verdict.proof[-1].text == "As ida wanted, there is no wasp in the jam."
