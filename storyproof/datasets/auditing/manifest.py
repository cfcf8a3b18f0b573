"""A data set's manifest is read, and its promises are checked against the files."""

import hashlib
import json
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from reasoner.errors import InputError, Position, reading
from reasoner.text_file import read_text
from storyproof.datasets.auditing.results import Defect
from storyproof.datasets.rows import AGAIN, SPLITS, split_file


@dataclass(frozen=True)
class Manifest:
    """The parts of a manifest that an audit checks.

    `axioms` are the names of the user's files that `generate` was given.
    """

    path: Path
    hashes: Mapping[Path, str]
    axioms: tuple[str, ...]

    def mismatches(self) -> Iterator[Defect]:
        for file, stated in self.hashes.items():
            with reading(file), file.open("rb") as stream:
                found = hashlib.file_digest(stream, "sha256").hexdigest()
            if found != stated:
                message = f"its SHA-256 is {found[:12]}..., and the manifest's is {stated[:12]}..."
                yield Defect("hash_mismatch", message, Position(str(file)))


def read_manifest(folder: Path) -> Manifest:
    files, path = [split_file(folder, split) for split in SPLITS], folder / "manifest.json"
    if not path.exists():
        remedy = "Give the folder that `storyproof generate --out DIR` wrote."
        raise InputError("this folder has no manifest.json", remedy, Position(str(folder)))
    try:
        record = json.loads(read_text(path, strict=True))
        hashes = {file: str(record["sha256"][file.name]) for file in files}
        return Manifest(path, hashes, tuple(str(entry["file"]) for entry in record["axioms"]))
    except json.JSONDecodeError as error:
        raise InputError(f"this is not JSON: {error.msg.lower()}", AGAIN, Position(str(path), error.lineno)) from None
    except (KeyError, TypeError):
        message = 'this manifest lacks its "axioms", or the "sha256" of a split'
        raise InputError(message, AGAIN, Position(str(path))) from None
