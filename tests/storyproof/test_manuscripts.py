"""Manuscripts as they are kept, and the place of each sentence in them."""

import json
import re
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

from storyproof import InputError, Story
from storyproof.texts.archive import MAX_TAGS, MAX_UNPACKED
from storyproof.texts.manuscript import read_manuscript
from storyproof.texts.place import Place
from storyproof.texts.quotation import plain
from storyproof.texts.story import one_story


@pytest.fixture
def book(tmp_path, monkeypatch):
    """Saves files in the folder `book`, and returns it."""
    monkeypatch.chdir(tmp_path)

    def save(files):
        for name, content in files.items():
            (path := Path("book", name)).parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content.encode() if isinstance(content, str) else content)
        return Path("book")

    return save


@pytest.fixture
def scenes(checker):
    return lambda given: checker.follower.split(one_story(given))


@pytest.fixture
def sentences(scenes):
    return lambda given: [sentence for scene in scenes(given) for sentence in scene]


def test_a_folder_is_one_story(checker, book):
    folder = book({"ch10.txt": "Chapter 10\n\nIda wept. Tom\nsang.", "ch2.md": "# The fall\n\nIt rained.\n\nTom died."})
    found = checker.check(folder).sentences
    assert [(s.file, s.line, s.chapter, s.verdict) for s in found] == [
        ("book/ch2.md", 3, "The fall", "consistent"),
        ("book/ch2.md", 5, "The fall", "consistent"),
        ("book/ch10.txt", 3, "Chapter 10", "consistent"),
        ("book/ch10.txt", 3, "Chapter 10", "contradicted"),
    ]
    assert checker.check(read_manuscript(sorted(folder.iterdir()))).sentences == found


@pytest.mark.parametrize(
    "names",
    [
        ["prologue.md", "Chapter 2.md", "chapter_2b.md", "chapter-10.txt", "epilogue.md"],
        ["chapter two.md", "chapter nine.md", "chapter twenty.md", "chapter twenty-one.md"],
        ["Part IV/1.md", "Part V/2", "Part V/10.md", "Part IX/1. The Storm.md"],
    ],
)
def test_natural_order_and_a_scene_for_each_file(scenes, book, names):
    found = scenes(book(dict.fromkeys(names, "Ida ran.")))
    assert [(s.place.file, s.place.paragraph) for [s] in found] == [(f"book/{n}", i) for i, n in enumerate(names, 1)]


def test_what_a_folder_has_besides_chapters(book):
    others = [
        ".1.md",
        "~$1.docx",
        "1.md~",
        "1.md.bak",
        "1 - Copy.md",
        "1.pdf",
        "a.html",
        "README.md",
        "notes/a.md",
        "map.png",
    ]
    folder = book({"1.md": "Ida ran.", "cast.md": "Bo is nine."} | dict.fromkeys(others, "Tom died."))
    assert read_manuscript([folder], besides=[folder / "cast.md"]).prose == "Ida ran."


@pytest.mark.parametrize(
    ("names", "cause"),
    [
        (["1.md", "2.odt"], r"2\.odt: error: this may be a chapter"),
        (["1.md", "1.txt"], r"the same chapter as 1\.md"),
        (["1.md", "ch2.pdf"], "may be a chapter"),
        (["1.md", "book.epub"], "the whole book again"),
        (["map.png"], "no manuscript in it"),
        (["README.md", "manifest.json", "train.jsonl"], "For a data set, that is a split"),
    ],
)
def test_a_folder_that_is_refused(book, names, cause):
    with pytest.raises(InputError, match=cause):
        one_story(book(dict.fromkeys(names, "Ida ran.")))


@pytest.mark.parametrize(
    ("text", "places"),
    [
        (
            "Ida lit the old brass lan-\ntern. Bo sat down by the\nfire and slept until noon.\nIda left.\n\nBo woke.",
            "1.1 2.1 4.1 6.2",
        ),
        ('"Run," said Ida. She ran.\r\n"Why?"\r\nBo sat.', "1.1 1.1 2.2 3.3"),
        ("  Ida ran to the far\nside of the old barn.\n  Bo sat down by the\nwell.\n\f\nIda sat.", "1.1 3.2 6.3"),
    ],
)
def test_lines_and_paragraphs(sentences, text, places):
    assert [f"{s.place.line}.{s.place.paragraph}" for s in sentences(text)] == places.split()


def test_a_story_of_a_batch_is_on_the_line_of_its_record(sentences, book):
    path = book({"a.jsonl": '\n{"story": "Ida ran.\\n\\nBo sat."}'}) / "a.jsonl"
    assert [s.place for s in sentences(path)] == [Place(str(path), 2, paragraph=n) for n in (1, 2)]


@pytest.mark.parametrize(
    "text",
    [
        "---\ntitle: Tom\nsummary: Bo died.\n\ntags: [a]\n---\nTom died. Tom sang.",
        '+++\ntitle = "Bo died."\n+++\n\nTom died. Tom sang.',
        "Tom died. <!-- Bo died.\n\nOr not. --> Tom sang.",
        "<!-- Bo died. --> Tom\n<!-- or Bo -->\ndied. %%Cut this.%% Tom sang <!-- badly -->.",
        "Tom died. ~~Bo died.~~ Tom sang ~~and\nwept~~.",
        "%%~name: Bo\n%%~kind: NOVEL\n##! One\n@pov: Bo\n%Synopsis: Bo died.\n\nTom died.\n% Bo died.\nTom sang.",
        "Tom died.[^1] Tom sang.",
        "Tom died.[^a] Tom^[Or Bo.] sang.[2]\n\n[^a]: Bo died.\n\n    Bo sang.",
        "[Tom](tom.md) died. ![Bo died.](bo.png) [[people/tom|Tom]] sang.",
        "**Tom** _died._ <i>Tom</i> <del>never</del> ***sang***.",
        "Tom died.\n\n```python\nprint('Bo died.')\n```\n\n> Tom sang.",
        "```\nTom died. Tom sang.\n```",
        "Tom died.\n~~~\n\n\tTom sang.\n---\n\n~~~\n",
        "1 Tom died.\n2 Tom sang.",
        "Bo died.\n*** START OF THE PROJECT GUTENBERG EBOOK TOM ***\nProduced by Bo. Bo\nwas paid.\n\nTOM\n\n"
        "CONTENTS\n\n  I. In which Bo has\n     a fall.\n II. Bo sings.\n\nCHAPTER I.\nA FALL\n\nTom died.\n\n"
        "[Illustration: Bo fell.\n\nBo sang.]\n\nTom sang.\n\nFinis\n\n"
        "*** END OF THE PROJECT GUTENBERG EBOOK ***\nBo died.",
        "Tom died. Tom sang.\n\n# About the author\n\nBo died.\n\n## Early life\n\nBo sang.",
    ],
)
def test_markup_reads_as_without_it(sentences, book, text):
    folder = book({"a.md": text, "a.txt": text})
    for given in (text, folder / "a.md", folder / "a.txt"):
        assert sentences(given) == ["Tom died.", "Tom sang."]


@pytest.mark.parametrize(
    "text",
    ["Tom got 2*3*4 of my_old_pens.", "Tom typed <img src=a> at C:\\_new.", "Tom wrote <!--a and left.", "[Tom]: gone"],
)
def test_what_is_no_markup_in_plain_text(sentences, text):
    assert " ".join(sentences(text)) == text


def test_places_in_markdown(sentences, book):
    text = (
        "---\na: b\n---\nThe *fall*\n===\n\nTom saw [the\nsea](a\n'b') and<!--\n--> sat. Bo\nsang.\n\n"
        "## Later\n\n- Ida ran&hellip;\n\n| Bo |\n|---|\n| Bo died. |\n\nBo sat.\nHe slept."
    )
    assert [(s, s.place.line, s.place.chapter, s.place.paragraph) for s in sentences(book({"a.md": text}))] == [
        ("Tom saw the sea and sat.", 7, "The fall", 1),
        ("Bo sang.", 10, "The fall", 1),
        ("Ida ran\u2026", 15, "Later", 2),
        ("Bo sat.", 21, "Later", 3),
        ("He slept.", 22, "Later", 3),
    ]


@pytest.mark.parametrize(
    ("text", "read_as"),
    [
        ("—I am cold —said Tom—. |Go home.", '"I am cold," said Tom. "Go home."'),
        (
            "―Who is there? asked Mr. Lee.\n|―Well, he said he was dead.",
            '"Who is there?" asked Mr. Lee. "Well, he said he was dead."',
        ),
        ("— Hello — Tom said. |— Bye.", '"Hello," Tom said. "Bye."'),
        ("—If you go—said Tom—I go.", '"If you go," said Tom, "I go."'),
        ("—I saw him—the man—at noon.", '"I saw him—the man—at noon."'),
        ("—Hello. |—Tom opened the door—. |Come in.", '"Hello." Tom opened the door. "Come in."'),
        ("Bo sat. |—Why? —laughed Tom. |He left.", 'Bo sat. "Why?" laughed Tom. He left.'),
        ("—Yes\n|—No", '"Yes." "No."'),
        ("—It is our —Ida shut the gate— secret.", '"It is our secret." Ida shut the gate.'),
        ("“It is our—” she smiled “—secret.”", '"It is our secret." She smiled.'),
        ("Ida ran to the old barn\n—her barn—and hid.", "Ida ran to the old barn —her barn—and hid."),
    ],
)
def test_dialogue_by_dashes(sentences, text, read_as):
    found = sentences(text.replace("|", ""))
    assert found == [" ".join(part.split()) for part in text.split("|")]
    assert " ".join(plain(sentence.read_as) for sentence in found) == read_as


def test_speech_is_no_fact_and_what_interrupts_it_is(checker):
    stories = [
        "—Tom died.\n\nTom sang.",
        "―Tom died, said Ida.\n\nTom sang.",
        "Ida: Tom died. Did you hear?\nNarrator: Tom sang.",
        "Osric murdered Marta. “It will be our”—Marta opened the gate—“little secret.”",
        "Ida: *Tom dies.* Oh!\nBo: *Tom sings.*",
    ]
    found = list(checker.check_all(stories))
    assert [each.verdict for each in found] == ["consistent"] * 3 + ["contradicted"] * 2
    assert found[1].sentences[0].text == "―Tom died, said Ida."


def told(sentences):
    return [(s.place.line, s.place.speaker, plain(s.read_as)) for s in sentences]


def test_a_chat_log(sentences):
    log = (
        'Marta: *I eat the apple.* "Good!" It is ripe.\nBo: I *do* like pears *waves*\n\n*I shut\nthe door.*\n'
        '[12:01] **Old Tom:** "Go," I say, and leave.\n\nThe rain fell.'
    )
    assert told(sentences(log)) == [
        (1, "Marta", "I eat the apple."),
        (1, "Marta", '"Good!"'),
        (1, "Marta", '"It is ripe."'),
        (2, "Bo", '"I do like pears."'),
        (2, "Bo", "Bo waves."),
        (4, "Bo", "I shut the door."),
        (6, "Old Tom", '"Go," I say, and leave.'),
        (8, "", "The rain fell."),
    ]


@pytest.mark.parametrize("text", ["Ida: She is nine.\nBo: He is ten.", "Note: I am here!", 'He turned to\nTom: "Go."'])
def test_labels_that_make_no_log(sentences, text):
    assert {s.place.speaker for s in sentences(text)} == {""}


def test_a_chat_from_sillytavern(sentences, book):
    records = [
        {"user_name": "Bo", "character_name": "Marta", "chat_metadata": {}},
        {"name": "Marta", "is_user": False, "mes": "*I eat the apple.*\n\nGood!", "swipes": ["*I die.*"]},
        {"name": "System", "is_system": True, "mes": "Bo died."},
        {"name": "Bo", "is_user": True, "mes": "Chapter 1"},
    ]
    path = book({"chat.jsonl": "\n".join(map(json.dumps, records))}) / "chat.jsonl"
    assert told(sentences(path)) == [
        (2, "Marta", "I eat the apple."),
        (2, "Marta", '"Good!"'),
        (4, "Bo", '"Chapter 1."'),
    ]


def zipped(parts):
    with ZipFile(content := BytesIO(), "w", ZIP_DEFLATED, compresslevel=1) as archive:
        for name, text in parts.items():
            archive.writestr(name, text)
    return content.getvalue()


def docx(body, prolog=""):
    """In `body`, `{text}` is a run, and every tag and attribute is Word's."""

    def part(root, inside):
        inside = re.sub(r"\{(.*?)\}", r"<r><t>\1</t></r>", inside)
        inside = re.sub(r"(</?| (?=\w+=))", r"\1w:", inside)
        return f'<w:{root} xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main">{inside}</w:{root}>'

    styles = (
        '<style styleId="Titre1"><name val="heading 1"/></style><style styleId="TM1"><name val="toc 1"/></style>'
        '<style styleId="Aside"><rPr><vanish/></rPr></style><style styleId="Mine"><basedOn val="Aside"/></style>'
    )
    return zipped(
        {
            "_rels/.rels": '<Relationships><Relationship Type="a/officeDocument" Target="word/d.xml"/></Relationships>',
            "word/d.xml": prolog + part("document", f"<body>{body}</body>"),
            "word/styles.xml": part("styles", styles),
            **{f"word/{name}.xml": part(name, "<p>{Bo died.}</p>") for name in ("comments", "footnotes", "header1")},
        }
    )


def epub(one="<p>Tom died.</p>", two="<p>Tom sang.</p>", locked="font.otf"):
    names = ["cover", "front", "toc1", "z%20one", "a", "extra"]
    items = "".join(
        f'<item id="{name}" href="{name}.xhtml" media-type="application/xhtml+xml" '
        f'properties="{"nav" * (name == "toc1")}"/>'
        for name in sorted(names)
    )
    spine = "".join(f'<itemref idref="{name}" linear="{"no" if name == "extra" else "yes"}"/>' for name in names)
    guide = '<guide><reference type="title-page" href="front.xhtml"/></guide>'
    page = (
        '<html xmlns="http://www.w3.org/1999/xhtml" xmlns:epub="http://www.idpf.org/2007/ops">'
        "<head><title>Bo died.</title></head><body>{}</body></html>"
    )
    bodies = dict.fromkeys(["cover", "front", "toc1", "extra"], "<p>Bo died.</p>") | {"a": two, "z one": one}
    return zipped(
        {
            "META-INF/container.xml": '<container><rootfile full-path="OPS/book.opf"/></container>',
            "META-INF/encryption.xml": f'<encryption><CipherReference URI="OPS/{locked}"/></encryption>',
            "OPS/book.opf": f"<package><manifest>{items}</manifest><spine>{spine}</spine>{guide}</package>",
            **{f"OPS/{name}.xhtml": page.format(body) for name, body in bodies.items()},
        }
    )


def test_a_word_document(sentences, book):
    body = (
        '<p><pPr><pStyle val="TM1"/></pPr>{Bo died.}</p><p><pPr><pStyle val="Titre1"/></pPr>{A fall}</p><p/>'
        "<p>{To}{m }<del><r><delText>never </delText></r></del><ins>{died.}</ins><moveFrom>{ Bo died.}</moveFrom>"
        '<r><footnoteReference id="1"/></r><r><rPr><vanish/></rPr><t> Bo died.</t></r>'
        '<r><rPr><rStyle val="Mine"/></rPr><t> Bo died.</t></r><r><pict><p>{Bo died.}</p></pict></r></p>'
        "<p><pPr><rPr><del/></rPr></pPr><hyperlink>{Tom}</hyperlink></p>"
        '<p><r><rPr><vanish val="0"/></rPr><tab/><instrText>PAGE</instrText><t>sang.</t></r></p>'
        "<tbl><tr><tc><p>{Ida wept.}</p></tc></tr></tbl>"
    )
    found = sentences(book({"a.docx": docx(body)}) / "a.docx")
    assert [(s, s.place.line) for s in found] == [("Tom died.", 4), ("Tom sang.", 5), ("Ida wept.", 7)]
    assert {(s.place.file, s.place.chapter) for s in found} == {("book/a.docx", "A fall")}


def test_an_e_book(scenes, book):
    one = (
        '<h1>A <i>fall</i></h1><p>Tom&nbsp;<em>di</em>ed.<a epub:type="noteref" href="#n">1</a></p>'
        '<aside epub:type="footnote"><p>Bo died.</p></aside><hr/><div>Ida\nwept.<sup><a href="#m">2</a></sup></div>'
    )
    found = scenes(book({"a.epub": epub(one)}) / "a.epub")
    assert [(s, s.place.line, s.place.chapter) for [s] in found] == [
        ("Tom died.", 2, "A fall"),
        ("Ida wept.", 4, "A fall"),
        ("Tom sang.", 5, "A fall"),
    ]


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.docx", lambda: docx("<p>{Tom died.}</p>")[:-40], "damaged: it is cut short"),
        ("a.docx", lambda: b"", "damaged: it is cut short"),
        ("a.docx", lambda: b"\xd0\xcf\x11\xe0" + bytes(600), "encrypted, or in Word's old format"),
        ("a.docx", lambda: epub(), "it has no _rels"),
        ("a.docx", lambda: docx("<p>{Tom died.}"), "is not XML"),
        ("a.docx", lambda: docx("<p>{&a;}</p>", '<!DOCTYPE d [<!ENTITY a "Tom died.">]>'), "declares XML entities"),
        ("a.docx", lambda: docx("<sdt>" * 5000 + "</sdt>" * 5000), "nested too deeply"),
        ("a.epub", lambda: epub(" " * MAX_UNPACKED), "unpacks to more than 64 MB"),
        ("a.epub", lambda: epub("<b/>" * MAX_TAGS), "more than 3,000,000 tags"),
        ("a.epub", lambda: epub("a" * 5_000_001), "more than 5,000,000 characters"),
        ("a.epub", lambda: epub(locked="a.xhtml"), "encrypted"),
    ],
)
def test_an_archive_that_is_refused(book, name, content, cause):
    with pytest.raises(InputError, match=f"{name}: error: .*{cause}"):
        one_story(book({name: content()}) / name)


def test_the_other_jobs_take_a_manuscript(explainer, book):
    folder = book({"1.docx": docx("<p>{Ida went to the hall.}</p>"), "2.epub": epub("<p>Ida won the race.</p>", "")})
    assert explainer.explain(folder / "1.docx", "Where is Ida?").answer == "hall"
    assert explainer.choose(folder, "Ida was sad.", "Ida was happy.").choice == 1


def test_a_saved_reading_keeps_its_places(checker, book):
    folder = book({"1.md": '# The "fall"\n\nIda: *Tom dies.* Oh!\nBo: *Tom sings.*'})
    reading = checker.read(folder)
    saved = Story(reading=str(reading), id="book")
    assert [s.place for s in checker.read(saved).sentences] == [s.place for s in reading.sentences]
    assert reading.sentences[2].place == Place("book/1.md", 4, 'The "fall"', 2, "Bo")
    assert checker.check(saved) == checker.check(folder)
    with pytest.raises(InputError, match="not a sentence's place"):
        checker.check(Story(reading='sentence(1,"Ida ran."). sentence_place(1,"a.md").'))
