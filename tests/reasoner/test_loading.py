"""Rule files, their annotations, and the messages for faults in them."""

import pytest

from reasoner.errors import InputError, LimitError
from reasoner.facts import Fact
from reasoner.loading import load, load_text
from reasoner.solver import Solver
from reasoner.wording import Noun


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(text.encode())


def sources(program, query):
    return [step.source for step in Solver(program).ask(query).proof]


def texts(rules, query, facts=(), **options):
    verdict = Solver(load_text(rules), **options).ask(query, [Fact(fact, "1") for fact in facts])
    return [step.text for step in verdict.proof]


def refusal(rules):
    with pytest.raises(InputError) as caught:
        load_text(rules, "my.lp")
    return str(caught.value)


def test_includes_are_found_beside_the_file_that_names_them(tmp_path):
    files = {
        "main.lp": '#include "sub/middle.lp". c :- b.',
        "sub/middle.lp": '#include\n  "../base é.lp".\nb :- a(limit).',
        "base é.lp": "#const limit = 2.\na(2).",
    }
    write(tmp_path, files)
    assert sources(load([tmp_path / "main.lp"], root=tmp_path), "c") == ["base é.lp:2", "sub/middle.lp:3", "main.lp:1"]


def test_files_that_include_each_other_are_read_once(tmp_path):
    write(tmp_path, {"a.lp": '#include "b.lp".\na :- b.', "b.lp": '#include "a.lp". #include "b.lp".\nb.'})
    program = load([tmp_path / "a.lp", tmp_path / "b.lp"], root=tmp_path)
    assert (len(program.rules), len(program.facts), sources(program, "a")) == (1, 1, ["b.lp:2", "a.lp:2"])


def test_an_include_may_lie_outside_the_root(tmp_path):
    write(tmp_path, {"root/a.lp": f'#include "{tmp_path.as_posix()}/b.lp".', "b.lp": "b."})
    assert sources(load([tmp_path / "root/a.lp"], root=tmp_path / "root"), "b") == ["../b.lp:1"]


def test_a_missing_include_is_located(tmp_path):
    write(tmp_path, {"a.lp": '% #include "commented.lp".\n#include "gone.lp".'})
    with pytest.raises(InputError, match=r"^a\.lp:2:1: error: there is no file gone\.lp to include"):
        load([tmp_path / "a.lp"], root=tmp_path)


def test_a_missing_or_undecodable_file_is_bad_input(tmp_path):
    (tmp_path / "old.lp").write_bytes(b"p(a).\0")
    with pytest.raises(InputError, match=r"old\.lp:1:6: error: this has NUL bytes"):
        load([tmp_path / "old.lp"])
    with pytest.raises(InputError, match=r"gone\.lp: error: no such file"):
        load([tmp_path / "gone.lp"])


def test_a_byte_order_mark_and_crlf_change_nothing(tmp_path):
    rules = "a.\n%! text So it is.\nb :-\n  a.\n"
    windows = "\ufeff" + rules.replace("\n", "\r\n")
    write(tmp_path, {"rules": windows})
    assert load([tmp_path / "rules"], root=tmp_path) == load_text(windows) == load_text(rules)


def test_a_bare_rule_is_shown_as_written_without_its_comments():
    rules = 'p("é%"). q :- % why\n  p("é%") %* a %* nested *% note *%. r.'
    assert texts(rules, "q")[-1] == 'q follows from: q :- p("é%") .'


def test_an_unsafe_variable_gets_its_place_and_a_hint():
    assert refusal("a.\nperson(Ida).") == (
        "my.lp:2:8: error: the variable Ida is unsafe: nothing gives it a value\n"
        "  person(Ida).\n"
        "         ^ A name that starts with a capital is a variable: write `ida` for a constant,"
        " or bind Ida in a premise without `not`."
    )


FAULTS = [
    ("calm(P) :- not afraid(P).", "1:6: error: the variable P is unsafe", "starts with a capital"),
    ('p("éé", X).', "1:9: error: the variable X is unsafe", "bind X"),
    ("a :- b\nc.", "2:1: error: syntax error", "full stop"),
    ("a :- b\n\n", "1:7: error: syntax error", "full stop"),
    ('p("open).', "1:3: error: syntax error", "Close each string"),
    ("p(café).", "1:6: error: the character 'é' can only stand in a string", "straight quotes"),
    ("a. %* open", "1:4: error: this comment is never closed", "*%"),
    ("mood(ida,@pick(1)).", "1:10: error: @pick is refused", "as facts"),
    ("a :- #count { X : p(@f(X)) }.", "1:21: error: @f is refused", "as facts"),
    ("a.\n#script (python)\nprint(1)\n#end.", "2:1: error: #script is refused", "as facts"),
    ("#include <incmode>.", "1:1: error: only files can be included", '"file.lp"'),
    ('#include "a.lp".', "1:1: error: only a file can include another", ".lp file"),
    ("#program step(t).", "1:1: error: this #program statement can't be explained", "ordinary rules"),
    ("a :- &sum { 1 }.", "1:6: error: a theory atom can't be explained", "ordinary rules"),
    ("a :- p(X;X+2) : d(X).", "1:6: error: a pool beside a condition's own variable", "Define a predicate"),
    ("a; p(X;X+2) : d(X).", "1:4: error: a pool beside a condition's own variable", "Define a predicate"),
    ("#const n = 1.\n#const n = 2.", "2:1: error: #const n is defined twice", "Remove one"),
    ("#const n = n+1.", " error: #const n is defined by itself", "Give it a value"),
    ("a :- _pick(1).", "1:6: error: the name _pick is kept", "Rename it"),
    ("%! axoim sad\na.", "1:4: error: unknown annotation 'axoim'", "did you mean axiom?"),
    ("%! axiom\na.", "error: in this `axiom` annotation: expected the axiom's name", "%! axiom let_down"),
    ("%! axiom sad (Book\na.", "error: in this `axiom` annotation: expected a citation", "%! axiom let_down"),
    ("%! also\na.", "error: `also` adds a rule to an axiom above it", "%! axiom NAME"),
    ("%! assumed yes\na.", "1:12: error: in this `assumed` annotation", "like this: %! assumed"),
    ("%! text A.\n%! text B.\na.", "2:9: error: a second `text` for one rule", "Remove one"),
    ("a.\n%! text A.", "2:9: error: no rule follows this `text`", "above its rule"),
    ("a. %! text A.\nb.", "1:12: error: this `text` is inside a rule, or beside one", "above its rule"),
    ("a :-\n%! assumed\n  b.\nc.", "error: this `assumed` is inside a rule, or beside one", "above its rule"),
    ("%! text {who} ran.\nran(P) :- p(P).", "1:10: error: in this `text` annotation: expected a variable", "{Agent}"),
    ("%! text {Q} ran.\nran(P) :- p(P).", "1:10: error: the slot Q is not one of the variables", "are: P."),
    ("%! text {X}!\na :- #count { X : p(X) } > 1.", "error: the slot X is not one of the variables", "none here"),
    ("%! text {X}!\np(X) : d(X); q.", "error: the slot X is not one of the variables", "none here"),
    ("%! phrase has(A): {B} has", "1:20: error: the slot B is not one of the variables", "are: A."),
]


@pytest.mark.parametrize(("rules", "message", "remedy"), FAULTS)
def test_a_fault_gets_a_place_a_message_and_a_remedy(rules, message, remedy):
    first, *_, last = refusal(rules).split("\n")
    assert first.startswith("my.lp:")
    assert message in first
    assert remedy in last


def test_a_refused_script_does_not_run(tmp_path):
    mark = tmp_path / "ran"
    write(tmp_path, {"a.lp": '#include "b.lp".', "b.lp": f"#script (python)\nopen({str(mark)!r}, 'w')\n#end."})
    with pytest.raises(InputError, match=r"b\.lp:1:1: error: #script is refused"):
        load([tmp_path / "a.lp"])
    assert not mark.exists()


def test_refused_words_are_fine_in_strings_comments_and_longer_names():
    rules = 'p("#script @f _pick %! no"). % #script\n%* %! nor\n *% my_pick(_picked).'
    assert [fact.atom for fact in load_text(rules).facts] == ['p("#script @f _pick %! no")', "my_pick(_picked)"]


@pytest.mark.parametrize("term", ["f(" * 200 + "1" + ")" * 200, "1+" * 3000 + "1"], ids=["brackets", "operators"])
def test_a_term_nested_too_deeply_is_a_limit(term):
    with pytest.raises(LimitError, match=r"^rules:1:\d+: error: .* nested"):
        load_text(f"p({term}).")


def test_the_deepest_term_allowed_is_proved():
    term = "f(" * 99 + "{}" + ")" * 99
    assert sources(load_text(f"q(1).\np({term.format('X')}) :- q(X)."), f"p({term.format(1)})") == [
        "rules:1",
        "rules:2",
    ]


def test_other_keywords_are_left_to_the_caller(tmp_path):
    write(tmp_path, {"a.lp": "%! question Is it?\na."})
    (note,) = load([tmp_path / "a.lp"], keywords=["question"]).annotations
    assert (note.keyword, note.body, note.position.line) == ("question", "Is it?", 1)


WORDED = """
%! phrase wants(Agent, Thing): {Agent} wants {a Thing}
%! phrase not found(Agent, Thing): {Agent} found no {Thing}
%! axiom let_down (Gordon & Hobbs 49.67)
%! text {Agent} is 100% let down: {the Thing} {Thing is/are} {{gone}}.
let_down(Agent, Thing) :- wants(Agent, Thing), not found(Agent, Thing).
"""


def test_templates_and_phrases_word_each_step():
    assert texts(WORDED, 'let_down(ida,"egg")', ['wants(ida,"egg")']) == [
        "Ida wants an egg.",
        "Ida found no egg.",
        "Ida is 100% let down: the egg is {gone}.",
    ]


def test_the_caller_s_grammar_gives_articles_and_number():
    worded = texts(WORDED, 'let_down(ida,"oats")', ['wants(ida,"oats")'], noun=lambda n: Noun(n, f"the {n}", True))
    assert (worded[0], worded[2]) == ("Ida wants oats.", "Ida is 100% let down: the oats are {gone}.")


def test_phrases_word_nested_terms_and_their_denial():
    rules = """%! phrase in(Thing, Place): {Thing} is in {Place}
    %! text {Agent} expected that {State}, but {not State}.
    surprised(Agent) :- expects(Agent, State)."""
    assert texts(rules, "surprised(ida)", ["expects(ida,in(tea,tin_box))"])[-1] == (
        "Ida expected that tea is in tin box, but it is not so that tea is in tin box."
    )


def test_a_choice_s_text_is_for_what_is_chosen():
    rules = "d(1).\n%! text Take {X}.\n1 { p(X) : d(X) }."
    assert texts(rules, "p(1)")[-1] == "Take 1."
    assert texts(rules.replace("1 {", "2 {"), "p(1)")[-1] == "This is forbidden by: 2 { p(X) : d(X) }."
