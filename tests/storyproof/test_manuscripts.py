"""Manuscripts as they are kept, and the place of each sentence in them."""

from pathlib import Path

import pytest

from storyproof import Checker, InputError, Story
from storyproof.texts.manuscript import prefaced, read_manuscript
from storyproof.texts.passage import Passage
from storyproof.texts.place import Place
from storyproof.texts.story import one_story


@pytest.fixture(scope="module")
def checker():
    with Checker() as opened:
        yield opened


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
    others = [".1.md", "~$1.docx", "1.md~", "1.md.bak", "1 - Copy.md", "1.pdf", "README.md", "notes/a.md", "map.png"]
    folder = book({"1.md": "Ida ran.", "cast.md": "Bo is nine."} | dict.fromkeys(others, "Tom died."))
    assert read_manuscript([folder], besides=[folder / "cast.md"]).prose == "Ida ran."


@pytest.mark.parametrize(
    ("names", "cause"),
    [
        (["1.md", "2.odt"], r"2\.odt: error: this may be a chapter"),
        (["1.md", "1.txt"], r"the same chapter as 1\.md"),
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


@pytest.mark.parametrize("text", ["Tom sang.", ("Tom sang.",)])
def test_passages_before_a_story(checker, scenes, text):
    story = prefaced(Story(text), [Passage("Tom died.", Place("cast.yaml", 4))], chapter="Bible")
    first, last = checker.check(story).sentences
    assert (first.file, first.line, first.chapter, last.verdict) == ("cast.yaml", 4, "Bible", "contradicted")
    assert scenes(story) == [["Tom died."], ["Tom sang."]]
