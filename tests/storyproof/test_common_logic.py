"""Common Logic as a user meets it: losses are told, a file's own names stand apart, and slips are named."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

import storyproof
from axioms.own import load_own
from reasoner.errors import InputError
from storyproof import InputWarning
from storyproof.authoring.linting.linter import lint_files

ROOT = Path(__file__).parents[2]
SETS = ROOT / "examples" / "sets.clif"
PARENT = "(forall (x) (iff (proud x) (exists (y) (and (child y x) (forall (z) (if (test z) (passes y z)))))))\n"
# The shipped theories have a `threat/3` too.
THREAT = "(forall (e g a) (iff (threat e g a) (looms e g a)))\n(looms Storm Picnic Ida)\n"

pytestmark = pytest.mark.filterwarnings("ignore::storyproof.InputWarning")


@pytest.fixture(scope="module")
def explainer():
    with storyproof.Explainer() as made:
        yield made


def lints(*paths):
    return [(each.severity, each.lint, each.position.line) for each in lint_files(paths)]


def test_the_sound_direction_is_kept_and_lint_lists_every_loss(explainer, write):
    losses = "".join(f"(forall (x) (iff (p{n} x) (forall (y) (if (test y) (passes x y)))))\n" for n in range(4))
    facts = "(proud Ida) (test Maths) (child Bo Rex) (passes Bo Maths)\n"
    path = write("a.clif", f"{PARENT}{losses}{facts}(forall (x y) (if (child y x) (parent x)))")
    assert lints(path) == [("warning", "loss", line) for line in range(1, 6)]
    with pytest.warns(InputWarning) as told:
        assert explainer.explain(path, query="parent(ida)").answer == "yes"
    assert [str(each.message).count("is left out") for each in told] == [1, 1, 1, 0]
    assert f"2 more of the kind `loss`, in {path}" in str(told[-1].message)
    # Bo has passed every test that is known, which need not be every test.
    assert explainer.explain(path, query="proud(rex)").answer == "no"


@pytest.mark.parametrize(
    "words",
    [
        ("explain", SETS, "--query", "member(tom,pets)", "--format", "json"),
        ("explain", "--axioms", SETS),
        ("check", "Ida sang.", "--axioms", "top.lp"),
    ],
    ids=["story", "axioms", "included"],
)
def test_a_command_tells_of_a_loss_once(cli, write, tmp_path, words):
    write("top.lp", f'#include "{SETS}".')
    done = cli(*words, cwd=tmp_path, env={"PYTHONWARNINGS": "ignore"})
    assert done.stderr.count("sets.clif:8:8: warning: the part of this `iff` that concludes subset is left out") == 1
    assert "json" not in words or json.loads(done.stdout)["answer"] == "yes"


def test_a_translation_keeps_what_loading_decides(explainer, write):
    lost = "(forall (x) (iff (ab_flies x) (and (bird x) (forall (w) (if (wing w x) (broken w))))))"
    path = write("a.clif", f"{THREAT}{lost} (bird Rob)\n(forall (x) (if (and (bird x) (etc)) (flies x)))")
    printed = write("a.lp", storyproof.translate(path))
    assert "% Line 3: the part of this `iff` that concludes ab_flies is left out" in printed.read_text()
    assert explainer.explain(printed, query="flies(rob)").answer == "no"
    assert load_own([printed]).renamed == load_own([path]).renamed != ()


def test_a_shipped_name_with_other_arguments_is_the_file_s_own(explainer, write):
    rule = ";! axiom trust\n(forall (a p) (if (believe a p) (trust a p)))\n"
    stated = write("stated.clif", f"{rule}(believe Ida Rain)")
    assert explainer.explain(stated, query="trust(ida,rain)").answer == "yes"
    assert lints(stated) == []
    with pytest.warns(InputWarning, match="nothing defines believe/2, which is another predicate than believe/3"):
        assert load_own([write("read.clif", rule)]).rules
    assert lints(write("read.clif", rule)) == [("warning", "arity", 2)]


@pytest.mark.parametrize(
    ("claim", "mixed"), [("iff (threat a e t) (fears a e t)", "no"), ("if (fears a e t) (threat a e t)", "yes")]
)
def test_a_definition_neither_feeds_the_shipped_rules_nor_is_fed_by_them(explainer, write, claim, mixed):
    path = write("a.clif", f"(forall (a e t) ({claim})) (fears Ida Storm 1) (endangers Wolf Bo) (holds Wolf 1)")
    own, shipped = ["threat(ida,storm,1)", "detects(bo,wolf,1)"], ["detects(ida,storm,1)", "threat(bo,wolf,1)"]
    answers = [explainer.explain(path, query=query).answer for query in (*own, *shipped, "fears(bo,wolf,1)")]
    assert answers == ["yes", "yes", mixed, mixed, "no"]


def test_a_user_s_files_and_annotations_share_what_stands_apart(write):
    clif = write("a.clif", f"{THREAT};! phrase threat(E, G, A): {{E}} threatens {{A}}")
    rules = write(
        "b.lp",
        """%! input threat({flood, fire}, goal, agent)
%! given threat(fire,home,bo)
%! then worried(bo), not -threat(fire,home,bo)
threat(wasp,lunch,rex). noted(threat(a,b,c)). -threat(sun,lunch,rex).
worried(A) :- threat(_,_,A), #count { E : threat(E,_,A) } = 1, looms(E,G,A) : threat(E,G,A).""",
    )
    own = load_own([clif, rules])
    assert {each for each in own.signatures if "threat" in each[0]} == {("own_threat", 3)}
    atoms = {"own_threat(wasp,lunch,rex)", "-own_threat(sun,lunch,rex)", "noted(threat(a,b,c))"}
    assert atoms < {fact.atom for fact in own.facts}
    assert [each.signature for each in own.phrases] == [("own_threat", 3)]
    assert [note.body.count("own_threat(") for note in own.annotations] == [1, 1, 1]
    assert lints(clif, rules) == [("warning", "apart", 1)]


@pytest.mark.parametrize(
    ("text", "names", "found"),
    [
        (f";! own threat/3\n{THREAT}", ["own_threat"], []),
        (";! own threat/3, unheard/1\n(threat a b c)", ["own_threat"], []),
        (f"(forall (x) (if (p x) (own_threat x))) (p a)\n{THREAT}", ["own_own_threat"], [("warning", "apart", 2)]),
        ("(threat a b c)", [], []),
        ("(forall (x) (iff (threat x Picnic Ida) (storm x)))", [], []),
        ("(forall (x) (iff (violation x) (wrong x)))", [], []),
    ],
)
def test_what_stands_apart(write, text, names, found):
    path = write("a.clif", text)
    assert [name for _, name in load_own([path]).renamed] == names
    assert lints(path) == found


def test_a_malformed_own_is_an_error(write):
    assert lints(write("a.clif", ";! own threat\n(p a)")) == [("error", "annotation", 1)]


def test_a_name_that_nothing_quantifies_is_named(explainer, write):
    path = write("a.clif", '("bird" Tweety)\n(if (bird x) (flies x))')
    with pytest.warns(InputWarning, match=r"a.clif:2:11: warning: nothing quantifies x(?s:.*)\(forall \(x\)"):
        assert explainer.explain(path, query="flies(tweety)").answer == "no"
        assert explainer.explain(path, query="bird(tweety)").answer == "yes"
    assert ("warning", "unquantified", 2) in lints(path)


@pytest.mark.parametrize("name", ["a.lisp", "a.kif", "a.lp"])
def test_common_logic_under_another_suffix_is_named(explainer, write, name):
    path = write(name, "; Birds.\n(forall (x) (if (bird x) (flies x)))")
    for job in (lambda: load_own([path]), lambda: explainer.explain(path, query="flies(a)")):
        with pytest.raises(InputError, match=r"looks like Common Logic(?s:.*)Rename it to a\.clif"):
            job()


def test_the_benchmark_counts_formulas_and_chapters(write, tmp_path):
    write("6.clif", f"{PARENT}(forall (x) (thing x)) (p a)")
    write("7.clif", "(p 0.5)")
    command = [sys.executable, ROOT / "benchmarks/common_logic.py", tmp_path]
    printed = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    assert "Of 4 formulas, each alone | 25% whole, 25% in part, 25% left out, 25% refused" in printed
    assert "Of 2 chapters, those that load | 1 |" in printed
