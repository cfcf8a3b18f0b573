"""Wherever the API takes several files, it takes one as well."""

from pathlib import Path

import pytest

import storyproof

EXAMPLES = Path(__file__).parents[2] / "examples"


@pytest.mark.parametrize("form", [str, Path])
def test_a_path_stands_for_a_list_of_one(form, write):
    picnic, graph = form(EXAMPLES / "picnic.lp"), form(write("my.csv", "milk,AtLocation,fridge\n"))
    assert storyproof.read_manuscript(form(EXAMPLES / "cellar.txt")).id == "cellar"
    assert storyproof.open_graph(graph).index == storyproof.open_graph([graph]).index != storyproof.open_graph().index
    assert (
        storyproof.explain(write("facts.lp", "wants(bo,jam)."), query="let_down(ida,jam)", axioms=picnic).answer
        == "yes"
    )
    assert [report.failures for report in storyproof.verify(picnic, size=2, samples=1)] == [()]


def test_one_type_of_one_axiom_file_is_generated(tmp_path):
    made = storyproof.generate(tmp_path, types="lending", axioms=EXAMPLES / "lending.lp", limit=4, jobs=1)
    assert storyproof.answer_sheet(made.folder, tmp_path / "sheet.csv", per_type=2).items == 2
