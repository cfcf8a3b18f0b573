"""Files as people save them give the clean file's result, or a message that names the cause."""

import gzip
import json
import socket
import textwrap
from contextlib import suppress
from pathlib import Path

import pytest

from kb.readers import GraphFile, read_rows
from reasoner.loading import load
from reasoner.text_file import MAX_LINE, open_text, read_text
from storyproof import InputError, LimitError, Story, read_stories
from storyproof.datasets.sheets.blank import _inert
from storyproof.reading.parser import Parser
from storyproof.texts.documents import MAX_STORY

TEXT = "Zo\u00eb\u2019s caf\u00e9\nis shut.\n"
SENTENCES = ["Ida put the lantern in the chest for Tom.", "She locked the well-worn chest.", "Tom lit the lantern."]
PROSE = " ".join(SENTENCES)
RECORDS = [{"story": "Ida ran.", "question": "Why?", "meta": [{"n": 1}]}, {"story": "Tom sat.", "question": "Who?"}]
LINES = [json.dumps(record) for record in RECORDS]


@pytest.fixture
def save(tmp_path):
    def file(content, name="story.txt"):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return tmp_path / name

    return file


@pytest.fixture(scope="module")
def parser():
    return Parser({"Ida", "Tom"})


def batch(path):
    return [(s.id, s.text, s.question) if isinstance(s, Story) else str(s.error) for s in read_stories(path)]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-32", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_encodings_and_line_ends(save, encoding, line_end):
    content = TEXT.replace("\n", line_end).encode(encoding)
    assert read_text(save(content)) == read_text(save(gzip.compress(content))) == TEXT


def test_an_empty_file_draws_no_warning(save, caplog):
    assert (read_text(save(b"")), read_text(save(b"\xef\xbb\xbf")), caplog.text) == ("", "", "")


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.odt", b"PK\x03\x04\x14\0", "a zip archive"),
        ("a.pdf", b"%PDF-1.7\n", "a PDF"),
        ("a.txt", rb"{\rtf1\ansi Ida ran.}", "RTF"),
        ("a.txt", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "NUL bytes"),
        ("a.txt", "Ida ran to the caf\u00e8.".encode("mac-roman"), "the byte 0x8f"),
        ("a.txt", "<!DOCTYPE html><p>Ida ran.", "HTML"),
        ("a.csv", "id,story\n1,Ida ran.", "this is a table"),
    ],
)
def test_what_is_no_plain_text(save, name, content, cause):
    with pytest.raises(InputError, match=cause):
        batch(save(content, name))


def test_our_own_files_are_utf8(save):
    with pytest.raises(InputError, match=r"not UTF-8 text: it has the byte 0xeb\n.*changed or damaged"):
        read_text(save(TEXT.encode("cp1252")), strict=True)


@pytest.mark.parametrize("copies", [1, 20_000])
def test_a_stray_byte_garbles_nothing_else(save, copies):
    with open_text(save(TEXT.encode() * copies + TEXT.encode("cp1252") + TEXT.encode())) as file:
        assert file.read() == TEXT * (copies + 2)


def test_limits(save):
    with pytest.raises(InputError, match="NUL bytes"):
        batch(Path("/dev/zero"))
    endless = gzip.compress(f"{LINES[0]}\n".encode()) + gzip.compress(b"a" * (MAX_LINE // 8)) * 256
    with pytest.raises(LimitError, match=r"gz:2: error: this line is longer than 32 MB"):
        batch(save(endless, "a.jsonl.gz"))
    long = "a" * (MAX_STORY + 1)
    with pytest.raises(LimitError, match="more than 5,000,000 characters"):
        batch(save(long))
    refused, done = batch(save(f'{{"story": "{long}"}}\n{LINES[1]}', "a.jsonl"))
    assert ":1: error: this story has more than" in refused
    assert done == (2, "Tom sat.", "Who?")
    assert len(next(read_stories(save(f"{PROSE} " * 12_000))).prose.split()) > 200_000


@pytest.mark.parametrize(
    "text",
    [
        *(
            f"{title}{gap}{PROSE}"
            for title in ("The Chest", "THE CHEST", "# The chest", "Chapter 1", "The lost lantern", "**A Light**")
            for gap in ("\n", "\n\n")
        ),
        f"Who Lit the Lantern?\nby Ann Lee\n\nChapter One: A chest\n{PROSE}\n\nThe End",
        f"The Chest\n=========\n{SENTENCES[0]}\n* * *\n{SENTENCES[1]}\n\nThe Next Day\n\n{SENTENCES[2]}",
        *(textwrap.fill(PROSE, width) for width in (20, 36, 62)),
        PROSE.replace("lantern", "lan-\ntern").replace("well-", "well-\n"),
        PROSE.replace("lantern", "lan\xadtern").replace("chest", "ch\u200best").replace(" the", "\xa0the"),
        "\n".join(f"{number}. {sentence}" for number, sentence in enumerate(SENTENCES, 1)),
    ],
)
def test_layout_changes_no_sentence(parser, text):
    assert parser.sentences(text) == SENTENCES


@pytest.mark.parametrize(
    "text",
    [
        "Ida took the key\n|Tom left\n|She locked the door",
        "ida took the key\n|the door opened",
        "Tom died\n|Ida buried him in the garden. |She wept.",
        "Help!\n|Ida ran.",
        '"Tell me why you asked if\nIda ate well? Did\nshe?"',
        "Mr. Lee met Dr. J. K. Ray at 9 a.m. on Monday. |Sgt. Fox left the U.S. |He wept.",
        "At 9 a.m. Tom left. |Ida woke up at 10 a.m. |Tom was gone\u2026 |She ate pears, figs, etc. and slept.",
        "\u201cRun!\u201d Tom shouted. |\u201cI can\u2019t. It hurts,\u201d she said. |\u201cGo!\u201d |Tom left.",
        "\u2018I can\u2019t. It hurts,\u2019 she said. |The dogs' bowls fell. |Ida got 'em.",
        'Tom bought a 12" pizza. |Bo was 6\'2". |"Yum," he said. |"I ate a 12" pie. It was big," said Ida.',
        '"Run, said Tom. |Tom fell. |"Oh," said Bo. |Stop," said Ida. |"Room 12" he said. |Bo left.',
        "'Run, said Tom. |Tom fell. |'He said \"no\". He left,' said Bo.",
        '"Run. Tom fell. Bo left.\n\n|"Go," he said.',
        'Ida ate the apple.|She saw map.txt!|she left.|"No!" said Mr.Lee.|I ran in 1999.|Tom sat.',
    ],
)
def test_where_sentences_end(parser, text):
    assert parser.sentences(text.replace("|", "")) == [" ".join(sentence.split()) for sentence in text.split("|")]


def test_each_part_of_a_long_speech_is_speech(parser):
    *parts, after = parser.sentences(f'"{"Tom died. Tom sang. " * 150}The end." Ida left.')
    assert after == "Ida left."
    assert len(parts) > 4
    assert all(part.startswith('"') and len(part) < 600 for part in parts)


@pytest.mark.parametrize(
    "path", ["drafts/chapter 1", "my drafts\\chapter one", "chapter 1.text", "my story.txt.gz", "~/a b", "story"]
)
def test_a_mistyped_path_is_no_story(path):
    with pytest.raises(InputError, match="no such file"):
        batch(path)


@pytest.mark.parametrize("text", ["Ida ate 1/2 of it", "Ida and/or Bo left.", "Ida ran. She saw map.png", "Ida ran"])
def test_text_is_no_path(text):
    assert batch(text) == [("story", text, "")]


def test_the_parser_sees_plain_characters(parser):
    [parse] = parser.parse(["\u2018I didn\u2019t \ufb01nd the lan\xadtern\u2026\u2019 he\xa0said."])
    assert parse.text == '"I didn\'t find the lantern..." he said.'


@pytest.mark.parametrize("title", ["# Baking\n", "The Oven\n\n", "A day of baking\n"])
def test_a_template_under_a_title(explainer, save, title):
    saved = f"{title}There is an ov\xaden in the\nkitchen.\nCan it bake the\xa0bread?".replace("\n", "\r\n")
    clean = explainer.explain("There is an oven in the kitchen. Can it bake the bread?")
    assert explainer.explain(save(saved.encode("utf-16"))) == clean


@pytest.mark.parametrize(
    "text",
    [
        json.dumps(RECORDS),
        *(json.dumps(RECORDS, indent=indent) for indent in (2, "\t")),
        "[" + ",\n ".join(LINES) + ",]",
        "[\n" + ",\n".join(LINES) + "\n]\n",
        ",\n".join(LINES) + ",\n\n",
        "\n\ufeff".join(LINES),
        "\n".join(LINES).replace('"story"', '"Story"').replace('"question"', '"QUESTION "'),
    ],
)
@pytest.mark.parametrize("name", ["a.json", "a.txt"])
def test_forms_of_a_batch(save, text, name):
    assert batch(save(text, name)) == [(1, "Ida ran.", "Why?"), (2, "Tom sat.", "Who?")]


@pytest.mark.parametrize(
    ("record", "cause"),
    [
        ('{"story": "A.", "qestion": "Why?"}', 'has "qestion" and no "question"'),
        ('{"text": "A."}', 'has no "story". Its keys are: "text"'),
        ('{"story": "A.", "story": "B."}', '"story" twice'),
        ('{"story": "A.", "Story": "B."}', '"story" twice'),
        ('{"story": "A.",}', "at column"),
        ("{\u201cstory\u201d: 1}", "enclosed in double quotes at column 2"),
        ('{"story": ', "expecting value"),
        ('{"story": "\\ud800"}', "half of a Unicode character"),
        ('"Ida ran."', "not a JSON object"),
    ],
)
def test_a_bad_record_has_its_line_and_the_rest_are_read(save, record, cause):
    first, bad, last = batch(save("\n".join([LINES[0], record, LINES[1]]), "a.jsonl"))
    assert (first[0], last[0]) == (1, 3)
    assert "a.jsonl:2: error" in bad
    assert cause in bad


def test_faults_in_an_array(save):
    pretty = json.dumps(RECORDS, indent=2)
    bad, last = batch(save(pretty.replace('"Why?"', "Why?"), "a.json"))
    assert "a.json:4: error: this line is not JSON" in bad
    assert last == (2, "Tom sat.", "Who?")
    assert "never closed" in batch(save(pretty.removesuffix("]"), "a.json"))[-1]


def test_other_keys_are_the_users_own(save):
    record = {"story": "Ida ran.", "ending": "So.", "question_id": "q1", "section": "a", "title": "Who ran?"}
    assert batch(save(json.dumps(record), "a.jsonl")) == [(1, "Ida ran.", "")]


def test_a_table_from_a_spreadsheet(save):
    path = save("Places;;\r\n;;\r\nObject;Subject;Predicate\r\nstreet;caf\u00e9;IsA\r\n".encode("cp1252"), "a.csv")
    assert [row[1:4] for row in read_rows(GraphFile(path, "a.csv"))] == [("caf\u00e9", "IsA", "street")]


def test_an_axiom_file_and_its_include(save):
    included = save('p("caf\u00e9").\r\n'.encode("cp1252"), "b.lp")
    assert included in load([save('#include "b.lp".\r\n'.encode("utf-16"), "a.lp")]).files


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.jsonld", '{"@context": "URL", "@id": "jam"}'),
        ("a.jsonld", '{"@context": [{"@version": 1.1, "@import": "URL"}], "@id": "jam"}'),
        ("a.jsonld", '{"@context": {"p": {"@id": "urn:p", "@context": "URL"}}, "@id": "jam", "p": {"@id": "b"}}'),
        ("a.rdf", '<!DOCTYPE r SYSTEM "URL"><r/>'),
        ("a.rdf", '<!DOCTYPE r [<!ENTITY e SYSTEM "URL">]><r>&e;</r>'),
        ("a.rdf", '<r xmlns="urn:r" xmlns:x="http://www.w3.org/2001/XInclude"><x:include href="URL"/></r>'),
        ("a.ttl", "<URL> <http://www.w3.org/2002/07/owl#imports> <URL> ."),
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_reading_rdf_fetches_nothing(save, name, text, encoding):
    with socket.create_server(("127.0.0.1", 0)) as server:
        path = save(text.replace("URL", f"http://127.0.0.1:{server.getsockname()[1]}/a").encode(encoding), name)
        socket.setdefaulttimeout(1)
        try:
            with suppress(InputError):
                list(read_rows(GraphFile(path, name)))
        finally:
            socket.setdefaulttimeout(None)
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()


@pytest.mark.parametrize("encoding", ["UTF-16", "windows-1252"])
def test_xml_that_declares_its_encoding(save, encoding):
    text = (
        f'<?xml version="1.0" encoding="{encoding}"?>'
        '<r:RDF xmlns:r="http://www.w3.org/1999/02/22-rdf-syntax-ns#" xmlns="urn:x:">'
        '<r:Description r:about="urn:x:jam"><AtLocation>caf\u00e9</AtLocation></r:Description></r:RDF>'
    )
    [row] = read_rows(GraphFile(save(text.encode(encoding), "a.rdf"), "a.rdf"))
    assert row[1:4] == ("jam", "AtLocation", "caf\u00e9")


@pytest.mark.parametrize("cell", ["=1+1", "+1", "-1", "@A1", "\t=1", "\r\n=1", "\xa0=1"])
def test_a_formula_is_text_in_a_sheet(cell):
    assert _inert(cell) == f"'{cell.strip()}"
