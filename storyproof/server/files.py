"""A request's texts as files, for the loaders. A request chooses no name or folder, and can reach no other file."""

import re
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import mkdtemp

from reasoner.loading import is_clif
from reasoner.source import Source, scan
from reasoner.text_file import read_text


class Scratch:
    """A private temporary folder."""

    def __init__(self) -> None:
        self._root = Path(mkdtemp(prefix="storyproof-serve-")).resolve()
        self._folders = re.compile(rf"{re.escape(str(self._root))}/\w+/")

    def close(self) -> None:
        shutil.rmtree(self._root, ignore_errors=True)

    @contextmanager
    def file(self, name: str, text: str) -> Iterator[Path]:
        """A file of rules or facts, in a folder of its own."""
        path = Path(mkdtemp(dir=self._root), name)
        try:
            path.write_text(text, encoding="utf-8")
            _refuse_includes(path)
            yield path
        finally:
            shutil.rmtree(path.parent, ignore_errors=True)

    def unnamed(self, text: str) -> str:
        """The text with each of these files called by its name alone."""
        return self._folders.sub("", text)


def _refuse_includes(path: Path) -> None:
    """The file is read as its loader will read it. Common Logic has no way to include one."""
    source = Source(str(path), read_text(path))
    if not is_clif(path) and "#include" in source.text and (includes := scan(source).includes):
        raise source.error(includes[0][0], "the server reads no file that a request names", "Paste the rules in.")
