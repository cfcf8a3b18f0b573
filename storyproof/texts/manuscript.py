"""Several files, or a folder of them, as one story.

To put other text before a story, such as a bible in plain English, use `prefaced`:

    bible = read_manuscript([Path("bible.md")])
    story = prefaced(read_manuscript(paths, besides=[Path("bible.md")]), bible.passages, chapter="Bible")

Passages can also be made one by one, as `Passage("Ida is nine.", Place("bible.yaml", 4))`. Their sentences are read
first and keep their own files and lines, and the story opens a new scene after them.
"""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from reasoner.errors import InputError, Position
from reasoner.paths import Paths, as_paths
from reasoner.text_file import suffix_of
from storyproof.texts.documents import read_documents
from storyproof.texts.folders import chapters
from storyproof.texts.passage import Passage
from storyproof.texts.story import NO_PROSE, Story, name_of, one_story


def read_manuscript(paths: Paths, besides: Iterable[Path] = ()) -> Story:
    """Read files and folders, in natural order, as one story. A folder's files that are in `besides` are left out."""
    given = as_paths(paths)
    if not given:
        raise InputError("a manuscript needs at least one file")
    first, *others = files = chapters(given, besides)
    if not others and first in given:
        return one_story(first)
    if odd := next((file for file in files if suffix_of(file) in NO_PROSE), None):
        raise InputError("this is no chapter of a manuscript", "Give it by itself.", Position(str(odd)))
    whole = given[0] if len(given) == 1 else first.parent
    return Story(read_documents(files), id=name_of(whole), position=Position(str(whole)))


def prefaced(story: Story, passages: Iterable[Passage], chapter: str = "") -> Story:
    """Return the story with these passages before it. `chapter` marks their places, instead of their own headings."""
    marked = (_in_chapter(passage, chapter) if chapter else passage for passage in passages)
    return replace(story, preface=(*marked, *story.preface))


def _in_chapter(passage: Passage, chapter: str) -> Passage:
    wraps = tuple((offset, replace(place, chapter=chapter)) for offset, place in passage.wraps)
    return replace(passage, place=replace(passage.place, chapter=chapter), wraps=wraps)
