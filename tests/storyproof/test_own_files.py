"""What a user does with a file of their own, and no Python. The stories here are model-written."""

import json
import os

import pytest
from typer.testing import CliRunner

from axioms.library import Library
from axioms.own import load_own
from storyproof import Checker, Explainer, InputError, Story, explain, explain_all, generate
from storyproof.checking.verb_rules import verb_rules
from storyproof.commands import app
from storyproof.reading.words import words
from verbnet.compiling import compile_rules
from verbnet.loading import load_lexicon
from verbnet.own_verbs import with_own_verbs

PRIDE = """\
%! axiom pride
%! text {Agent} is proud.
proud(Agent) :- won(Agent), tried(Agent).
"""
LOST = """\
%! story lost
%! sentence I lost {a Item} and searched {the Place}.
%! says searched(Item, Place)
%! question Was that sensible?
answer(yes) :- searched(Item, Place), at_location(Item, Place).
answer(no) :- searched(Item, Place), not at_location(Item, Place).
%! stage path(Item, Place): things in places
path(Item, Place) :- at_location(Item, Place), concept_type(Place, "place").
%! concept Item
%! swap Place
%! avoid at_location(Item, Place)
"""
# A question alone, with the same stage as LOST and a rule that would answer any story.
PARTS = """\
%! story parts
%! question Is {a Part} part of {a Whole}?
%! says about(Part, Whole)
answer(yes) :- about(Part, Whole), part_of(Part, Whole).
answer(no) :- not answer(yes).
%! stage path(Part, Whole): parts
path(Part, Whole) :- part_of(Part, Whole).
through(Whole, (Part, Copy)) :- part_of(Part, Whole), Copy = 1..50.
%! concept Whole
%! swap Part
"""
MILK = "I went to the kitchen. There was a fridge but it had no milk. Am I disappointed?"
WORLD = """\
%! verb zorch murder-42.1
%! verb bump off murder-42.1
%! verb tickle murder-42.1
%! verb glorp give-13.1-1
%! verb snarfle eat-39.1
%! verb zonk die-42.4
sets(life(X), dead, T) :- verb("frabe", T), object(X, T).
deadly("wug").
sets(life(X), dead, T) :- verb(Verb, T), deadly(Verb), object(X, T).
:- verb("whistle", T), subject("Ida", T).
%! axiom quiet
%! text But nobody may shout.
violation(loud) :- verb("shout", T).
killer(X) :- verb(("murdered"; "kil"; "zorched"), T), subject(X, T).
"""


def edit(path, old, new):
    """Leaves the size and the times as they were."""
    before = path.stat()
    assert len(old) == len(new) and old in path.read_text()
    path.write_text(path.read_text().replace(old, new))
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))


def run(*words, status=0):
    done = CliRunner().invoke(app, list(map(str, words)), catch_exceptions=False)
    assert done.exit_code == status, done.stderr
    return done


def rows_in(folder):
    return [json.loads(line) for path in sorted(folder.glob("*.jsonl")) for line in path.read_text().splitlines()]


def test_a_theory_is_added_and_edited(write):
    own, story = write("my.lp", PRIDE), write("story.lp", "won(ida). tried(ida). tired(bo).")
    found = explain(story, query="proud(ida)", axioms=[own])
    assert (found.answer, found.proof[-1].source, found.axioms) == ("yes", f"{own}:3", ["pride"])
    edit(own, "tried", "tired")
    assert explain(story, query="proud(ida)", axioms=[own]).answer == "no"


@pytest.mark.parametrize(
    ("facts", "query", "note"),
    [
        ("won(ida). treid(ida).", "proud(ida)", "story.lp:1: warning: no rule reads treid/1; did you mean tried/1"),
        ("won(ida). tried(ida, 1).", "proud(ida)", "no rule reads tried/2; did you mean tried/1 (my.lp:4)?"),
        ("won(ida).", "prod(ida)", "Nothing defines prod/1, so it can only be answered no. Did you mean proud/1?"),
        ("won(ida).", "proud(ida, 1)", "Did you mean proud/1?"),
        ("won(ida). tried(ida).", 'proud("Ida")', "Did you mean proud(ida)?"),
        ("won(ida). sleepy(ida).", "proud(ida)", ""),
        ("won(ida).", "tried(ida)", ""),
        ("won(ida).", "proud(bo)", ""),
    ],
)
def test_a_slip_in_the_facts_or_the_query_is_noted(write, facts, query, note):
    own = write("my.lp", f"%! input tried(agent)\n{PRIDE}")
    found = explain(write("story.lp", facts), query=query, axioms=[own])
    assert (found.answer, [note in each for each in found.notes]) == ("no", [True] * bool(note))


@pytest.mark.parametrize("story", ["won(ida).", MILK])
def test_a_query_whose_axioms_were_forgotten_is_noted(write, story):
    [note] = explain(story if story == MILK else write("story.lp", story), query="smug(ida)").notes
    assert note.startswith("Nothing defines smug/1") and note.endswith("give that with --axioms.")


def test_a_query_on_english_is_told_how_the_story_spells_its_names(write):
    own = write("my.lp", 'owes(B, X) :- verb("lend", T), dative(B, T), object(X, T).')
    with Explainer(axioms=[own]) as explainer:
        asked = ["owes(bo, pen)", 'owes("Bo", "pen")', 'owe("Bo", "pen")', 'owes("Ida", "pen")']
        bare, right, misspelt, wrong = (explainer.explain("Ida lent Bo a pen.", query=query) for query in asked)
    assert (bare.answer, right.answer, right.notes, wrong.answer, wrong.notes) == ("no", "yes", (), "no", ())
    assert bare.notes[0].endswith('Did you mean owes("Bo","pen")?')
    assert misspelt.notes[0].endswith("Did you mean owes/2?")


def test_an_axiom_is_switched_off_and_on(write):
    own = write("my.lp", "%! without 49.67\n")
    assert explain(MILK, axioms=[own]).answer == "unknown"
    edit(own, "49.67", "28.38")
    assert explain(MILK, axioms=[own]).answer == "yes"


def test_from_a_file_to_a_data_set_and_back_with_the_commands(write, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    own, out = write("my.lp", PRIDE + LOST), tmp_path / "out"
    options = ["--axioms", "my.lp", "--type", "lost", "--limit", 20, "--jobs", 1]
    assert "Wrote 20 rows" in run("generate", "--out", out, *options).stdout
    train = [json.loads(line) for line in (out / "train.jsonl").read_text().splitlines()]
    printed = run("explain", out / "train.jsonl", "--axioms", "my.lp", "--format", "json").stdout
    assert [json.loads(line)["proof"] for line in printed.splitlines()] == [row["proof"] for row in train]
    refused = run("explain", out / "train.jsonl", "--id", train[0]["id"], status=2).stderr
    assert "this row has the story type lost, which is not loaded" in refused and "--axioms my.lp" in refused

    edit(own, 'concept_type(Place, "place")', 'Place = ("kitchen";"garden")')
    run("generate", "--out", out, *options)
    assert {row["concepts"][1]["label"] for row in rows_in(out)} == {"kitchen", "garden"}


@pytest.mark.parametrize("texts", [[LOST + PARTS], [LOST, PARTS]], ids=["one file", "two files"])
def test_types_keep_their_rules_to_themselves(write, texts):
    files = [write(f"{number}.lp", text) for number, text in enumerate(texts)]
    both, alone = Library(files), {"lost": Library([write("a.lp", LOST)]), "parts": Library([write("b.lp", PARTS)])}
    for name in both.story_types:
        for program in (Library.answering, Library.searching):
            found, wanted = (program(library, name).rules for library in (both, alone.get(name) or Library()))
            assert [rule.written for rule in found] == [rule.written for rule in wanted]


def test_two_types_and_a_shipped_one_make_one_data_set(write, tmp_path):
    own = [write("my.lp", LOST + PARTS)]
    data_set = generate(tmp_path / "out", types=["lost", "parts", "alternatives"], limit=30, jobs=1, axioms=own)
    rows = rows_in(data_set.folder)
    assert (len(rows), data_set.warnings) == (30, ())
    found = explain_all([Story(row["story"], row["question"]) for row in rows], axioms=own)
    assert [result.answer for result in found] == [row["answer"] for row in rows]


def test_rules_above_a_type_serve_all_types_unless_they_would_meet(write):
    above = 'at_location("kiwi", "fridge").\nanswer(no) :- searched(_, "moon").\nlocated("moon").\n'
    library = Library([write("my.lp", above + LOST)])
    assert [fact.atom for fact in library.own_for("alternatives").facts] == ['at_location("kiwi","fridge")']
    assert not library.own_for("alternatives").rules
    assert (len(library.own_for("lost").facts), len(library.own_for("lost").rules)) == (2, 4)


def test_a_type_with_a_shipped_name_takes_its_place(write, tmp_path):
    own = [write("my.lp", LOST.replace("story lost", "story alternatives"))]
    [row, _] = rows_in(generate(tmp_path / "out", types=["alternatives"], limit=2, jobs=1, axioms=own).folder)
    assert row["story"].startswith("I lost")
    with pytest.raises(InputError, match=r"proved with rules that are not loaded\n.*--axioms .*my\.lp"):
        explain(Story(row["story"], row["question"], row=row))
    with pytest.raises(InputError, match=r"b\.lp:1:10: error: the story type alternatives is also declared at .*my"):
        Library([*own, write("b.lp", own[0].read_text())])


def test_a_loose_template_leaves_other_types_their_stories(write):
    loose = LOST.replace("I lost {a Item} and searched {the Place}", "I went to {the Place}. There was {a Item}")
    own = [write("my.lp", loose.replace("Was that sensible?", "Am I disappointed?"))]
    stories = [Story(MILK), Story("I went to the office. There was a pen. Am I disappointed?")]
    sources = [found.proof[-1].source for found in explain_all(stories, axioms=own)]
    assert sources[0].startswith("axioms/published/unmet") and sources[1] == f"{own[0]}:5"


@pytest.mark.parametrize(
    ("old", "new", "told"),
    [
        ("answer(no) :-", "% ", ['should be answered no, and is answered unknown: "I lost', "No rule of this type"]),
        (
            "searched(Item, Place), at_",
            "searched(Place, Item), at_",
            ["should be answered yes", "my.lp:5, which needs"],
        ),
        ("Place), at_location(Item, Place).", "Place).", ["answered unknown", "answer(yes) follows by", "%! avoid"]),
        ('"place"', "place", ['nothing is left at the stage "things in places"', "Concepts are strings"]),
        ('concept_type(Place, "place")', 'Place = "kitchen"', ["stories have no negative", "Swap a slot"]),
        ("Place), at_location(", "Place), path(_, _), about(", ["Nothing defines about/2 here"]),
        ('concept_type(Place, "place")', "through(Place, _)", ["through/2", "belongs to the story type parts"]),
    ],
)
def test_a_type_that_gives_no_rows_is_told_why(write, tmp_path, old, new, told):
    own = write("my.lp", LOST.replace(old, new) + PARTS)
    with pytest.raises(InputError) as caught:
        generate(tmp_path / "out", types=["lost", "parts"], limit=8, jobs=1, axioms=[own])
    assert str(caught.value).startswith(f"{own}:1: error: the story type lost gives no rows: ")
    assert [words for words in told if words not in str(caught.value)] == []
    assert not rows_in(tmp_path / "out")


def test_a_type_that_loses_some_rows_is_told_why(write, tmp_path):
    own = write("my.lp", LOST.replace("not at_location(Item, Place).", 'not at_location(Item, Place), Place < "k".'))
    data_set = generate(tmp_path / "out", types=["lost"], limit=60, jobs=1, axioms=[own])
    *_, dropped, proved = data_set.funnels["lost"]
    assert dropped.stage == "pairs dropped: the no is answered unknown"
    assert proved.count + 2 * dropped.count == 60
    [warning] = data_set.warnings
    assert warning.startswith(f"{own}:1: warning: the story type lost gives fewer rows") and '"I lost ' in warning


@pytest.fixture(scope="module")
def world(tmp_path_factory):
    path = tmp_path_factory.mktemp("world") / "world.lp"
    path.write_text(WORLD + LOST)
    with Checker(axioms=[path]) as checker:
        yield checker, path


@pytest.mark.parametrize(
    "sentence",
    [
        *("Rex zorched Bo.", "The thief zorches Bo.", "Bo was zorched.", "Rex came in and zorched Bo.", "Bo zonks."),
        *("Rex bumped off Bo.", "Rex bumped Bo off.", "Rex bumps off Bo.", "Rex tickled Bo."),
        *("Rex frabed Bo.", "Rex frabes Bo.", "Rex wugged Bo."),
    ],
)
def test_an_own_verb_has_its_effect(world, sentence):
    story = world[0].check([sentence, "Bo sang."])
    assert [check.verdict for check in story.sentences] == ["consistent", "contradicted"]


@pytest.mark.parametrize("sentence", ["Rex did not zorch Bo.", "Rex wanted to zorch Bo.", "Rex bumped Bo."])
def test_a_near_miss_of_an_own_verb(world, sentence):
    assert [check.verdict for check in world[0].check([sentence, "Bo sang."]).sentences] == ["consistent"] * 2


@pytest.mark.parametrize("sentence", ["Rex murdered Bo.", "Rex killed Bo.", "Rex zorched Bo."])
def test_a_rule_that_names_an_inflected_or_misspelt_verb_leaves_the_real_one_alone(world, sentence):
    assert world[0].check([sentence, "Bo sang."]).verdict == "contradicted"


def test_an_own_verb_is_read_like_its_class(world):
    check = world[0].check
    assert check("Ida glorped Bo the pen. Ida wrote a note with the pen.").verdict == "contradicted"
    assert check("Ida snarfled an apple. She gave Bo the apple.").verdict == "contradicted"
    assert check("Rex blarged Bo.").sentences[0].verdict == "unchecked"
    [draft] = world[0].start().branches("Rex zorches Bo.")
    assert [(frame.verb, frame.verb_class) for frame in draft.sentences[0].frames] == [("zorch", "murder-42.1")]


def test_a_world_rule_is_cited_by_file_and_line(world):
    checker, path = world
    last = [check.proof[-1] for check in checker.check("Ida whistled. Rex shouted.").sentences]
    assert [(step.source, step.axiom) for step in last] == [(f"{path}:10", ""), (f"{path}:13", "quiet")]
    assert checker.check("Rex whistled.").verdict == "consistent"


def test_an_edit_to_a_world_file_takes_effect(world):
    path = world[1]
    edit(path, "zorch murder-42.1", "zorch admire-31.2")
    edit(path, '"shout"', '"laugh"')
    edit(path, "verb snarfle eat-39.1", "without murder-42.1  ")
    with Checker(axioms=[path]) as checker:
        story = checker.check("Rex zorched Bo. Rex murdered Bo. Bo shouted. Bo laughed.")
    assert [check.verdict for check in story.sentences] == ["consistent"] * 3 + ["contradicted"]
    assert "% Frame admire-31.2:0" in run("verb", "zorch", "--axioms", path).stdout


def test_a_class_is_switched_off_with_its_subclasses(write):
    own, lexicon = write("my.lp", "%! without murder-42.1\n"), load_lexicon()
    before, after = (compile_rules(each).axioms for each in (lexicon, with_own_verbs(lexicon, load_own([own]), ())))
    assert {axiom.name for axiom in {*before} - {*after}} == {"murder-42.1", "murder-42.1-1"}
    assert "murder-42.1 is switched off" in verb_rules("murder", axioms=[own])


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("verb zorch murder-42.2", r"2:15: error: VerbNet 3.3 has no class 'murder-42.2'.*did you mean murder-42.1\?"),
        ("verb zorch mruder-42.1", r"did you mean murder-42.1\?"),
        ("verb zorch kill", "did you mean .*murder-42.1-1"),
        ("without murder-42", r"2:12: .*did you mean murder-42.1\?"),
        ("verb zorch", "takes a verb of one word or two"),
        ("verb zorch under murder-42.1", "2:15: error: 'under' is not a particle"),
    ],
)
def test_a_mistake_in_a_verb_is_located(write, line, message):
    with pytest.raises(InputError, match=f"(?s){message}"):
        with_own_verbs(load_lexicon(), load_own([write("my.lp", f"\n%! {line}\n")]), words("particles"))
