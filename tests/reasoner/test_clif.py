"""Common Logic files: what each form derives, where proofs and errors point, and what is refused."""

import subprocess
import sys
from pathlib import Path

import clingo
import pytest

import storyproof
from reasoner.clif.compiling import compile_clif
from reasoner.errors import InputError, LimitError
from reasoner.loading import load, load_text
from reasoner.properties import read_properties
from reasoner.solver import Solver
from reasoner.source import Source
from storyproof.explaining.knowledge import labels_in

BIRDS = Path(__file__).parents[2] / "examples" / "birds.clif"
FLY = "(forall (x) (if (and (bird x) (etc)) (flies x)))"
PARENTS = "(forall (x) (if (person x) (exists (y) (and (person y) (parent y x)))))"


@pytest.fixture
def loaded(write, tmp_path):
    return lambda text, name="a.clif": load([write(name, text)], root=tmp_path)


def models(program):
    return sorted(sorted(found.atoms) for found in Solver(program).answer_sets())


def plain_clingo(text):
    control = clingo.Control(["0", "--warn=none"])
    control.add(text)
    control.ground()
    with control.solve(yield_=True) as found:
        return sorted(sorted(map(str, model.symbols(atoms=True))) for model in found)


@pytest.mark.parametrize(
    ("text", "holding", "lacking"),
    [
        ("(forall (x) (if (p x) (q x))) (p a) (r b)", "q(a)", "q(b)"),
        ("(forall (x) (forall (y) (if (p x) (if (q y) (r x y))))) (p a) (q b)", "r(a,b)", "r(b,a)"),
        ("(forall (x) (if (p x) (forall (y) (if (q y) (r x y))))) (p a) (q b)", "r(a,b)", "r(a,a)"),
        ("(forall ((x p)) (q x)) (p a) (r b)", "q(a)", "q(b)"),
        ("(forall (x) (iff (p x) (and (q x) (r x)))) (p a) (q b) (r b) (q c)", "q(a) r(a) p(b)", "p(c)"),
        ("(forall (x) (iff (p x) (or (q x) (r x)))) (q a) (p b) (not (q b)) (p c)", "p(a) r(b)", "r(a) q(c) r(c)"),
        ("(forall (x) (iff (p x) (and (q x) (etc)))) (p a) (q b)", "q(a) p(b)", ""),
        ("(forall (x) (if (not (p x)) (q x))) (not (p a)) (r b)", "-p(a) q(a)", "q(b)"),
        ("(if (not (and (p) (q))) (r)) (if (not (or (p) (q))) (s)) (not (p))", "r", "s"),
        ("(not (or (p) (q))) (not (not (r))) (not (and (r) (s)))", "-p -q r -s", ""),
        ("(if (if (p) (q)) (r)) (if (iff (p) (s)) (t)) (not (p)) (not (s))", "r t", "q"),
        ("(not (exists (x) (and (cat x) (dog x)))) (cat tom)", "-dog(tom)", ""),
        ("(forall (x) (if (exists (y) (has x y)) (rich x))) (has a b)", "rich(a)", "rich(b)"),
        ("(forall (x) (if (and (p x) (exists (x) (q x))) (r x))) (p a) (q b)", "r(a)", "r(b)"),
        ("(exists (x) (and (p x) (q x))) (forall (x) (if (and (p x) (q x)) (both)))", "both", ""),
        ("(exists (x) (p x)) (exists (x) (q x)) (forall (x) (if (and (p x) (q x)) (both)))", "", "both"),
        ("(forall (x y) (if (and (p x) (p y) (nequal x y)) (r x y))) (p a) (p b)", "r(a,b)", "r(a,a)"),
        ("(forall (x y) (if (and (p x) (p y) (not (= x y))) (two))) (p a) (exists (x) (p x))", "", "two"),
        ("(forall (x y) (if (and (p x) (equal y (f x))) (q y))) (p a)", "q(f(a))", ""),
        ("(forall (x) (if (and (p x) (gt x 17)) (q x))) (p 18) (p 17) (p old)", "q(18)", "q(17) q(old)"),
        ("(forall (x) (if (and (p x) (not (< 0 x))) (q x))) (p -1) (p 1) (p old)", "q(-1)", "q(1) q(old)"),
        (r"""(p 'it\'s;' "a//b" 007 (f (g a)))""", 'p("it\'s;","a//b",7,f(g(a)))', ""),
        ("(forall (e ?x) (if (give' e ?x) (Rexist e))) (give' E1 Ida)", "give'(e1,ida) rexist(e1)", ""),
        ("(goalOf Ida iced-tea) (arg* café) (Now now)", "goalOf(ida,iced_tea) arg_star(cafe) now(now)", ""),
        ("(p not _record _not_x _some 3d _ok)", "p(c_not,c__record,c__not_x,c__some,c_3d,_ok)", ""),
        ("(forall (x X) (if (p x X) (q X x))) (p a b) (r x)", "q(b,a) r(x)", ""),
        ("; (a)\n// (b)\n/* (c)\n*/ (cl-text http://x/y (cl-comment 'Why\n%* )' (d)) (cl:comment 'e'))", "d", "a b c"),
        ('("bird" Tweety) (forall ("x") (if (bird "x") ("can fly" x ("f" "a"))))', 'can_fly(tweety,f("a"))', ""),
        ("(forall (x y) (iff (p x) (q x y))) (q a b) (p c)", "p(a)", "q(c,b)"),
        ("(forall (x) (if (or (q x) (not (exists (y) (r x y)))) (p x))) (q a) (s b)", "p(a)", "p(b)"),
        ("(forall (x f) (if (p x) (and (q x) (f x)))) (p a)", "q(a)", "f(a)"),
        ("(if (cl:comment 'why' (p)) (q)) (p)", "q", ""),
        (f"{FLY} (bird a) (bird b) (not (flies b)) (bird c) (ab_flies c)", "flies(a)", "flies(b) flies(c) -flies(c)"),
        (f";! axiom fly\n{FLY} (bird a) (bird b) (ab_fly b)", "flies(a)", "flies(b)"),
        ("(forall (x y) (if (and (p x y) (etc_p y)) (q x))) (p a 1) (p b 2) (ab_q 2)", "q(a)", "q(b)"),
        ("(forall (x) (if (and (p x) (etc1 x)) (q x))) (p a) (p b) (not (etc1 b))", "q(a)", "q(b)"),
        ("(forall (x) (if (and (p x) (etc)) (not (q x)))) (p a) (p b) (q b) (p c) (ab_not_q c)", "-q(a)", "-q(c)"),
        (
            "(forall (x) (if (and (p x) (etc)) (exists (y) (has x y)))) (p a) (p b) (ab_has b)"
            "(forall (x y) (if (has x y) (rich x)))",
            "rich(a)",
            "rich(b)",
        ),
    ],
)
def test_a_form_derives_the_same_in_storyproof_and_in_clingo(loaded, text, holding, lacking):
    program = loaded(text)
    [atoms] = models(program)
    assert set(holding.split()) <= set(atoms)
    assert not set(lacking.split()) & set(atoms)
    assert program.deterministic
    asp = compile_clif(Source("a.clif", text), {}).text
    assert plain_clingo(asp) == models(load_text(asp)) == [atoms]


def test_a_concluded_comparison_forbids(loaded):
    one_mother = "(forall (x y z) (if (and (mother x z) (mother y z)) (= x y))) (mother a c)"
    assert models(loaded(f"{one_mother} (exists (x) (mother x c))"))
    assert not models(loaded(f"{one_mother} (mother b c)"))


def test_rival_defaults_leave_the_answer_open(loaded):
    program = loaded("(if (and (quaker) (etc)) (dove)) (if (and (republican) (etc)) (not (dove))) (quaker)(republican)")
    assert Solver(program).ask("dove").answer == "unknown"


def test_witnesses_stop_at_the_third_generation(loaded):
    [atoms] = models(loaded(f"{PARENTS} (person Ida)"))
    assert sorted(atom.count("_some") for atom in atoms if atom.startswith("person")) == [0, 1, 2, 3]


def test_files_share_constants_and_exceptions_but_no_witnesses(write, tmp_path):
    write("a.clif", f"(exists (x) (p x)) {FLY} (bird Tweety)")
    write("b.CLIF", "(exists (x) (q x))")
    main = write("main.lp", '#include "a.clif". #include "b.CLIF". both :- p(X), q(X). ab_flies(tweety).')
    solver = Solver(load([main], root=tmp_path))
    assert [solver.ask(query).answer for query in ("both", "flies(tweety)", "bird(tweety)")] == ["no", "no", "yes"]
    with pytest.raises(InputError, match=r"c.clif:1:4: error: tweety and Tweety \(a.clif:1:"):
        load([tmp_path / "a.clif", write("c.clif", "(p tweety)")], root=tmp_path)


def test_a_proof_cites_the_clif_lines(loaded):
    text = """; Birds.
; %! axiom birds_fly (Gordon & Hobbs 11.1)
;! text {x} flies, as {X} has {the wing-kind}.
(forall (x wing-kind)
  (if (and (or (bat x) (bird x)) (has x wing-kind) (etc)) (flies x)))
(forall (x)  ; Bare.
  (if (robin x) (bird x)))
(and (robin Rob)
     (has Rob 'wings'))"""
    proof = Solver(loaded(text)).ask("flies(rob)").proof
    assert [(step.source, step.text) for step in proof if step.kind != "absent"] == [
        ("a.clif:8", "robin(rob) is given."),
        ("a.clif:6", "bird(rob) follows from: (forall (x) (if (robin x) (bird x)))"),
        ("a.clif:9", 'has(rob,"wings") is given.'),
        ("a.clif:4", "Rob flies, as rob has the wings."),
    ]
    assert proof[-1].axiom == "11.1"


def test_a_sentence_is_one_axiom_and_its_text_words_what_it_defines(loaded):
    program = loaded(";! axiom both\n;! text {x} is both.\n(forall (x) (iff (and (q x) (r x)) (p x)))")
    assert [(rule.defines, bool(rule.text)) for rule in program.rules] == [
        ({("p", 1)}, True),
        ({("q", 1)}, False),
        ({("r", 1)}, False),
    ]
    assert program.without("both").rules == ()


def test_other_annotations_pass_through_with_their_places(loaded):
    program = loaded(
        f"{FLY}\n  ;! input bird(thing)\n; %! never flies(X), -flies(X)\n;! given bird(a)\n;! then flies(a)"
    )
    found = read_properties(program)
    assert [str(each.note.position) for each in (*found.inputs, *found.never, *found.examples)] == [
        "a.clif:2:12",
        "a.clif:3:12",
        "a.clif:4:10",
    ]


def test_a_rule_s_strings_are_known_concepts(loaded):
    assert labels_in(loaded("(forall (x) (if (cl-comment \"why\" (has x 'milk')) (fed x)))")) == ["milk"]


@pytest.mark.parametrize(
    ("text", "column", "reason"),
    [
        ("(if (p) (etc))", 9, "`etc` can only be a premise"),
        ("(if (not (etc)) (p))", 10, "`etc` can only be a premise"),
        ("(= a b)", 1, "can't be made equal"),
        ("(lt a 1)", 5, "compares whole numbers"),
        ("(p a-b a_b)", 8, "would both be a_b"),
        ("(p 0.5)", 4, "numbers must be whole"),
        ("(p 2147483648)", 4, "numbers must be whole"),
        ("(p (+ 1 2))", 5, "'+' can't stand in a name"),
        ("(p a, b)", 5, "',' can't stand in a name"),
        ("\x1b[1m(p)", 1, "colour codes"),
        ("(-p a)", 2, "Negate with (not ...)"),
        ("(p ?x)", 4, "nothing quantifies ?x"),
        ("(believes a (not (p)))", 13, "a term is expected"),
        ("(implies (p) (q))", 2, "Write `if`"),
        ("(IF (p) (q))", 2, "Write `if`"),
        ("(if (p) (q) (r))", 1, "has 3 parts"),
        ("(forall x (p x))", 1, "takes a list of variables"),
        ("(cl-imports other)", 1, "--axioms"),
        ("flies(a).", 1, "a sentence is expected"),
        ("(if (p) (q)", 1, "never closed"),
        ("(if (p) (q)))", 13, "starts on line 3 has one too many"),
        ("(p 'milk)", 4, "not closed on its line"),
        ('(p "milk)', 4, "never closed"),
        ("/* (p)", 1, "never closed"),
        ("\t;! axoim a", 5, "did you mean axiom?"),
        (";! text {y} flies.", 10, "the slot y is not one of the variables"),
        (";! also", 8, "there is none"),
        (";! phrase p(X) {X}", 16, "in this `phrase` annotation"),
        ("(p) ;! axiom a", 7, "beside one"),
        ("(not " * 5000, 321, "nested more than 64 deep"),
        ("(if (and " + "".join(f"(or (p{n}) (q{n}))" for n in range(40)) + ") (r))", 1, "past 256 rules"),
        ("(iff (p) " * 50 + "(q)" + ")" * 50, 1, "past 256 rules"),
        ("(iff (and) " * 50 + "(and)" + ")" * 50, 1, "past 256 rules"),
    ],
    ids=lambda value: str(value)[:40],
)
def test_a_refusal_shows_its_line(loaded, text, column, reason):
    with pytest.raises(InputError) as caught:
        loaded(f"(if (a) (and (b) (c) (d)))\n\n{text}\n(give' e)\n")
    error = caught.value
    assert (str(error.position), error.excerpt) == (f"a.clif:3:{column}", text)
    assert reason in str(error)
    assert error.remedy
    assert isinstance(error, LimitError) == ("deep" in reason or "past" in reason)


@pytest.mark.parametrize(
    ("text", "column", "message"),
    [
        ("(forall (x) (p x))", 10, "this sentence is left out: no premise binds the variable x"),
        ("(forall (x y) (iff (p x) (q x y)))", 12, "this `iff` that concludes q is left out: no premise binds"),
        ("(forall (x y) (if (and (p x) (nequal x y)) (q x)))", 12, "no premise binds the variable y"),
        ("(forall (x) (exists (y) (p x y)))", 10, "no premise binds the variable x"),
        ("(if (forall (x) (p x)) (q))", 5, "`forall` in a premise"),
        ("(if (or (r) (not (exists (x) (p x)))) (q))", 18, "sentence that concludes q is left out: a negated `exists`"),
        ("(forall (p x) (if (p x) (q x)))", 20, "the predicate p is quantified"),
        ("(forall (f x) (if (p x) (= x (f x))))", 31, "the function f is quantified"),
        ("(forall (...x) (p ...x))", 19, "sequence marker"),
        ("(iff (p) (exists (y) (and (q y) (= y a))))", 33, "this `iff` that forbids is left out: two different terms"),
        ("(iff (p) (not (and (q) (etc))))", 24, "`etc` can only be a premise"),
    ],
)
def test_a_loss_shows_its_line_and_the_rest_is_loaded(loaded, text, column, message):
    program = loaded(f"(if (a) (b))\n\n{text}\n(a)\n")
    [loss] = (each for each in program.warnings if each.lint == "loss")
    assert (str(loss.position), loss.excerpt) == (f"a.clif:3:{column}", text)
    assert message in loss.message and loss.remedy
    assert models(program) == [["a", "b"]]


@pytest.mark.parametrize(
    ("more", "flies"),
    [
        ("(forall (x) (if (forall (w) (broken w x)) (ab_flies x)))", False),
        ("(forall (x) (if (forall (w) (broken w x)) (lame x))) (forall (x) (if (lame x) (not (flies x))))", False),
        ("(forall (x) (not (flies x)))", False),
        ("(forall (x p) (if (lacks x p) (not (p x))))", False),
        ("(forall (x) (if (forall (w) (feather w x)) (bird x)))", True),
        ("(forall (x) (if (forall (w) (strong w x)) (flies x)))", True),
    ],
)
def test_a_default_goes_if_what_is_lost_could_block_it(loaded, more, flies):
    program = loaded(f"{FLY} (bird a)\n{more}")
    assert ("flies(a)" in models(program)[0]) == flies
    assert [each.position.line for each in program.warnings if each.lint == "unsound"] == [1] * (not flies)


def test_so_does_a_rule_of_another_file_and_what_its_loss_would_let_fire(write, tmp_path):
    write("a.clif", "(if (forall (x) (p x)) (q))")
    main = write("main.lp", '#include "a.clif".\nr :- not q.\ns :- not r.\nt :- not u.')
    assert models(load([main], root=tmp_path)) == [["t"]]


def test_the_annotations_of_what_is_lost_word_nothing_else(loaded):
    program = loaded(
        """;! axiom first
(if (a) (b))
;! axiom full
;! text {x} is full.
(forall (x) (full x))
;! also
;! text {x} is full.
(forall (x) (iff (full x) (forall (y) (if (seat y x) (taken y)))))"""
    )
    assert [(rule.axiom.name, rule.text) for rule in program.rules] == [("first", None), ("full", None)]


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("(if (bird x) (flies x))", "x"),
        ("(forall (x) (if (parent x y) (older x y)))", "y"),
        ("(if (bird thing) (flies thing))", "thing"),
        ("(forall (who) (if (p who) (q who))) (if (q who) (r))", "who"),
        ("(if (rich Ida) (happy Ida)) (forall (x) (if (has x milk) (likes x milk)))", ""),
        ("(if (p a) (q a)) (p a) (r x)", ""),
    ],
)
def test_a_constant_that_seems_meant_as_a_variable(loaded, text, names):
    assert [each.message.split()[2].rstrip(",") for each in loaded(text).warnings] == names.split()


def test_a_missing_bracket_in_a_text_is_reported_at_its_sentence(loaded):
    with pytest.raises(InputError, match=r"a.clif:3:3: .* never closed"):
        loaded("(cl-text birds\n  (p)\n  (if (p)\n    (q)\n  (r)\n)")


def test_the_deepest_nesting_allowed_is_solved(loaded):
    assert models(loaded("(p " + "(f " * 63 + "a" + ")" * 64 + "(not " * 62 + "(q)" + ")" * 62))[0][1] == "q"


def test_files_as_people_save_them(loaded):
    text = "\ufeff;! axiom a\u00a0(1.1)\r\n(forall (e)\r\n\t(if (go\u2019 e) (p e)))\r\n(go'\u00a0\u2018x\u2019) ; end"
    assert Solver(loaded(text, "A.CLIF")).ask('p("x")').proof[-1].source == "A.CLIF:2"
    assert models(loaded("")) == models(loaded("; Nothing.")) == [[]]


def test_the_example_as_a_story_and_translated(cli, write):
    printed = cli("translate", BIRDS).stdout
    assert "flies(X) :- bird(X), not ab_birds_fly(X), not -flies(X).\n" in printed
    assert "#defined ab_birds_fly/1.\n" in printed
    assert models(load([write("birds.lp", printed)])) == plain_clingo(printed) == models(load([BIRDS]))
    assert "birds.clif:9]" in cli("explain", BIRDS, "--query", "flies(robin)").stdout


def test_only_loadable_common_logic_is_translated(write):
    with pytest.raises(InputError, match="only Common Logic"):
        storyproof.translate(write("a.lp", "p."))
    with pytest.raises(InputError, match=r"a.clif:2:"):
        storyproof.translate(write("a.clif", "(p)\n;! never p(("))


def test_loading_asp_imports_no_common_logic():
    code = "import sys, reasoner.loading; sys.exit('reasoner.clif' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], cwd=BIRDS.parents[1]).returncode == 0
