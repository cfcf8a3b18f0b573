"""Reading VerbNet's files, and refusing what is not VerbNet 3.3 or 3.4."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import nltk.data
import pytest

from reasoner.errors import InputError
from verbnet.lexicon import Predicate, Restriction
from verbnet.loading import load_lexicon


@pytest.fixture(scope="module")
def lexicon():
    return load_lexicon()


@pytest.fixture(scope="module")
def murder():
    with nltk.data.find("corpora/verbnet3/murder-42.1.xml").open() as file:
        return file.read().decode()


def refusal(folder):
    with pytest.raises(InputError) as caught:
        load_lexicon(folder)
    return str(caught.value)


def test_the_default_is_all_of_3_3(lexicon):
    assert lexicon.version == "3.3"
    assert len({found.top for found in lexicon.classes.values()}) == 325
    assert len(lexicon.classes_of("take")) == 15
    assert lexicon.classes_of("glorp") == ()


def test_3_4_from_a_folder(data, tmp_path, lexicon):
    shutil.unpack_archive(data / "verbnet/verbnet3.4.tar.gz", tmp_path, filter="data")
    newer = load_lexicon(tmp_path / "verbnet3.4")
    assert (newer.version, len(newer.classes)) == ("3.4", 609)
    assert newer.digest != lexicon.digest


def test_a_subclass_inherits_frames_and_roles(lexicon):
    parent, child = lexicon.classes["give-13.1"], lexicon.classes["give-13.1-1"]
    assert child.top == "give-13.1"
    assert child.frames[: len(parent.frames)] == parent.frames
    assert child.frames[len(parent.frames)].id == "give-13.1-1:0"
    assert child.roles.keys() - parent.roles.keys() == {"asset"}
    assert "give%2:40:00" in next(member for member in child.members if member.verb == "give").senses


def test_restrictions_keep_or_nesting_and_negation(lexicon):
    place = Restriction("and", parts=(Restriction("is", "location"), Restriction("not", "region")))
    either = Restriction("or", parts=(Restriction("is", "animate"), place))
    assert lexicon.classes["slide-11.2"].roles["destination"] == either


def test_particles_are_separate_words_and_other_hyphens_stay(lexicon):
    assert all(map(lexicon.classes_of, ["pick up", "turn on", "deep-fry"]))


def test_predicates(lexicon):
    dead = Predicate("alive", True, (("Event", "result(E)"), ("ThemRole", "Patient")))
    assert dead in lexicon.classes["murder-42.1"].frames[0].semantics


def test_a_changed_file_is_read_again(tmp_path, write, murder):
    write("murder-42.1.xml", murder)
    assert load_lexicon(tmp_path).classes_of("assassinate")
    write("murder-42.1.xml", murder.replace('"assassinate"', '"glorp"'))
    assert load_lexicon(tmp_path).classes_of("glorp")


@pytest.mark.parametrize(
    ("pattern", "replacement", "message"),
    [
        ("<THEMROLES>.*?</THEMROLES>", "", r"murder-42.1.xml: error: the class murder-42.1 has no roles"),
        ("<FRAMES>.*?</FRAMES>", "", r"murder-42.1.xml: error: the class murder-42.1 has no frames"),
        ("<SEMANTICS>.*?</SEMANTICS>", "", r"murder-42.1.xml: error: the frame murder-42.1:0 has no SEMANTICS"),
        ("</VNCLASS>", "", r"murder-42.1.xml:\d+:\d+: error: this is not well-formed XML"),
        (".+", "<html/>", r"murder-42.1.xml: error: this is not a VerbNet class"),
        ('ID="murder-42.1-1"', 'ID="murder-42.1"', "the class murder-42.1 is defined twice"),
        ('ID="murder-42.1"', "", "'' is not a class ID"),
        ('type="Agent"', 'type="Agent)."', r"'Agent\)\.' is not the name of a role or a type"),
        (' grouping="[^"]*"', "", "this looks like VerbNet 2.1 or older"),
        ('"path_rel"', '"state"', "this looks like VerbNet 3.2 or older"),
    ],
)
def test_a_faulty_class_file(tmp_path, write, murder, pattern, replacement, message):
    write("murder-42.1.xml", re.sub(pattern, replacement, murder, flags=re.DOTALL))
    assert re.search(message, refusal(tmp_path))


def test_an_empty_or_missing_folder(tmp_path):
    assert refusal(tmp_path).startswith(f"{tmp_path}: error: there are no VerbNet class files here")
    assert refusal(tmp_path / "lost").startswith(f"{tmp_path / 'lost'}: error: there is no such folder")


def test_nltks_zip_or_nothing(tmp_path, write, murder):
    code = f"import nltk.data, verbnet.loading as r; nltk.data.path[:] = [{str(tmp_path)!r}]; print(r.load_lexicon())"

    def run():
        root = Path(__file__).parents[2]
        return subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, cwd=root)

    assert "Run `storyproof fetch language`." in run().stderr
    (tmp_path / "verbnet3").mkdir()
    write("verbnet3/murder-42.1.xml", murder)
    shutil.make_archive(tmp_path / "corpora/verbnet3", "zip", tmp_path, "verbnet3")
    assert "assassinate" in run().stdout
