import gzip
import json

import pytest

import storyproof
from kb.language import load_genders, load_wordnet
from storyproof import InputError, Unreadable
from storyproof.reading.nouns import Nouns
from storyproof.reading.parser import Parser
from storyproof.writing.preparing.corpus import read_corpus
from storyproof.writing.preparing.entity_list import read_entity_list
from storyproof.writing.preparing.generalising import Generaliser


@pytest.fixture(scope="module")
def generalise():
    genders = load_genders()
    parser, nouns = Parser(genders), Nouns(load_wordnet())

    def run(text, listed=None):
        return " ".join(Generaliser(parser, nouns, genders, listed or {}).generalise(parser.sentences(text)).sentences)

    return run


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("As Talia flees, she is seized by one of the rogues.", "As PERSON0 flees, one of the rogues seizes PERSON0."),
        ("Ida was being chased by two wolves.", "Two wolves chased PERSON0."),
        ("The gates have been opened by Oscar.", "PERSON0 has opened the gates."),
        ("The letter wasn't read by them.", "They didn't read the letter."),
        ("The ship will be destroyed by the Martians.", "The MISC0s will destroy the ship."),
        ("Ida and Oscar were running and shouting.", "PERSON0 and PERSON1 ran and shouted."),
        ("Oscar is not sleeping.", "PERSON0 does not sleep."),
        ("Oscar has been waiting on Mars for years.", "PERSON0 has waited on LOCATION0 for years."),
        ("Ida is going to sing.", "PERSON0 is going to sing."),
        ("The door was locked.", "The door was locked."),
        ("Ida is a pilot. Oscar greets her.", "PERSON0 greets PERSON1."),
        ("Agent Dana Scully arrives. Scully opens her bag.", "PERSON0 arrives. PERSON0 opens PERSON0's bag."),
        ("Mr. Lee arrives. Mrs. Lee leaves.", "PERSON0 arrives. PERSON1 leaves."),
        ("Captain Orr arrives. The captain draws a gun.", "PERSON0 arrives. PERSON0 draws a gun."),
        ("Oscar meets Victor. Victor lets him go.", "PERSON0 meets PERSON1. PERSON1 lets PERSON0 go."),
        ("On Monday Ida visits the Embassy.", "On Monday PERSON0 visits the Embassy."),
    ],
)
def test_a_story_is_generalised(generalise, text, expected):
    assert generalise(text) == expected


def test_a_list_decides_the_kind_of_a_name_but_makes_no_name_of_a_common_word(generalise):
    listed = {"babylon 5": "LOCATION", "takashima": "PERSON", "open": "OBJECT", "zorn": "VESSEL"}
    assert generalise("Takashima declares Babylon 5 open. Zorn leaves.", listed) == (
        "PERSON0 declares LOCATION0 open. VESSEL0 leaves."
    )


def test_the_thesis_entity_list_is_read_with_its_mistyped_tags(data):
    listed = read_entity_list(data / "plots/scifi-entities.txt.gz")
    assert len(listed.kinds) > 20_000
    assert listed.kinds["antarian ambassador"] == "PERSON"
    assert set(listed.passed_over) == {"O", "DATE", "DURATION", "NUMBER", "TIME", "ORDINAL", "PERCENT", "MONEY", "SET"}


def test_a_line_that_is_no_entity_is_located(write):
    with pytest.raises(InputError, match=r"names.txt:2: error: this is not a name and its tag"):
        read_entity_list(write("names.txt", "Mars;LOCATION\nVenus\n"))


def row(story, line, sentence):
    return f"{story}|||{line}|||['a']|||['b']|||{sentence}|||x|||{{}}\n"


@pytest.mark.parametrize(
    ("name", "text", "unit"),
    [
        ("a.txt", "Ida sings. Bo runs.\n<EOS>\nRex\nwaits.\n<EOS>\n", "file"),
        ("a.txt", row(7, 1, "Bo runs.") + row(7, 0, "Ida sings.") * 2 + row(8, 0, "Rex waits."), "file"),
        ("a.txt", "Ida sings.\nBo runs.\n\n\nRex waits.", "paragraph"),
        ("a.txt", "Ida sings. Bo runs.\n\nRex waits.", "line"),
        ("a.jsonl", '{"story": ["Ida sings.", "Bo runs."]}\n{"story": "Rex waits."}\n', "file"),
    ],
)
@pytest.mark.parametrize("packed", [False, True])
def test_each_format_gives_the_same_stories(tmp_path, name, text, unit, packed):
    saved = ("\ufeff" + text.replace("\n", "\r\n")).encode()
    (tmp_path / (name + ".gz" * packed)).write_bytes(gzip.compress(saved) if packed else saved)
    assert [story.prose for story in read_corpus([tmp_path], unit)] == ["Ida sings. Bo runs.", "Rex waits."]


def test_a_bad_line_of_the_sci_fi_format_is_located_and_the_rest_are_read(write):
    bad, good = read_corpus([write("a.txt", "\nMy corpus\n" + row(1, 0, "Ida sings."))], "file")
    assert isinstance(bad, Unreadable)
    assert (bad.error.position.line, good.prose) == (2, "Ida sings.")


def test_the_command_reports_each_step_and_numbers_labels_by_story(cli, write, tmp_path):
    stories = [
        {"id": "a", "story": "Ida is a pilot. Oscar is waving. She was seen by Oscar.", "group": 3},
        {"id": "b", "story": "Victor leaves."},
        {"id": "c", "story": "It is late."},
        {"id": "d"},
    ]
    source, out = write("in.jsonl", "\n".join(map(json.dumps, stories))), tmp_path / "new" / "out.jsonl"
    done = cli("prepare", source, "--out", out, "--format", "json", status=2)
    assert "in.jsonl:4" in done.stderr
    counts = json.loads(done.stdout)["counts"]
    steps = (
        "stories",
        "stories kept",
        "sentences",
        "only be",
        "sentences kept",
        "mentions",
        "progressives",
        "passives",
    )
    assert [counts[step] for step in steps] == [3, 2, 5, 2, 3, 1, 1, 1]
    first, second = map(json.loads, out.read_text().splitlines())
    assert (first["text"], first["group"]) == ("START PERSON0 waves. PERSON0 saw PERSON1.", "3")
    assert (second["text"], second["names"]) == ("START PERSON0 leaves.", {"PERSON0": "Victor"})


def test_the_source_is_never_written_over(write):
    source = write("stories.jsonl", '{"story": "Ida sings."}\n')
    with pytest.raises(InputError, match="in the way"):
        storyproof.prepare([source], source)
    assert source.read_text() == '{"story": "Ida sings."}\n'
