"""A hash that a file carries inside itself, so that an edit shows wherever the file is moved."""

import hashlib
import mmap
import re
from dataclasses import dataclass
from pathlib import Path

import orjson

from reasoner.staging import Ours

_DIGITS = 16


@dataclass(frozen=True)
class Seal:
    """Write `blank` in a file, as often as its format needs, and then `fill` it. `template` has {} for the hash."""

    template: str

    @property
    def blank(self) -> str:
        return self.template.format("0" * _DIGITS)

    def fill(self, path: Path) -> None:
        """Put the hash of the rest of the file into each blank."""
        with path.open("r+b") as file, mmap.mmap(file.fileno(), 0) as content:
            places, filled = self._scan(content)
            for place in places:
                content[place] = filled

    def is_intact(self, path: Path, unsealed: Ours = lambda _: False) -> bool:
        """Whether the file is as it was when sealed. `unsealed` decides for a file that has no seal."""
        with path.open("rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as content:
            places, filled = self._scan(content)
            return all(content[place] == filled for place in places) if places else unsealed(path)

    def _scan(self, content: mmap.mmap) -> tuple[list[slice], bytes]:
        """Where the seals are, and what each should be."""
        pattern = f"[0-9a-f]{{{_DIGITS}}}".join(map(re.escape, self.template.split("{}")))
        places = [slice(*found.span()) for found in re.finditer(pattern.encode(), content)]
        digest, start = hashlib.sha256(), 0
        with memoryview(content) as view:
            for place in places:
                digest.update(view[start : place.start])
                start = place.stop
            digest.update(view[start:])
        return places, self.template.format(digest.hexdigest()[:_DIGITS]).encode()


SEAL = Seal("storyproof-seal-{}")


def rows_have_keys(path: Path, *keys: str) -> bool:
    """Whether each line is a JSON object with just these keys, in order. That marks a JSONL format without a seal."""
    with path.open("rb") as lines:
        try:
            return all(isinstance(row, dict) and tuple(row) == keys for row in map(orjson.loads, lines))
        except orjson.JSONDecodeError:
            return False
