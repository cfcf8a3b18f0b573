"""Several files, or a folder of them, as one story."""

from collections.abc import Iterable
from pathlib import Path

from reasoner.errors import InputError, Position
from reasoner.paths import Paths, as_paths
from reasoner.text_file import suffix_of
from storyproof.texts.documents import read_documents
from storyproof.texts.folders import chapters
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
