"""Which files in a data set's folder an earlier run wrote, and whether they have been edited since."""

import hashlib
import json
from pathlib import Path

from reasoner.seal import SEAL
from storyproof.datasets.generating.card import CARD_SEAL
from storyproof.datasets.splits import SHARES
from storyproof.texts.row_format import FORMAT, PLOT_FORMAT

CARD, MANIFEST = "README.md", "manifest.json"


def is_ours(path: Path) -> bool:
    """Tell whether an earlier run wrote this file, and nobody has edited it.

    The card and the manifest carry their own hashes, and the manifest has those of the splits.
    """
    if path.name == CARD:
        return CARD_SEAL.is_intact(path)
    if path.name == MANIFEST:
        return SEAL.is_intact(path, lambda manifest: bool(_hashes(manifest)))
    with path.open("rb") as file:
        stated = _hashes(path.with_name(MANIFEST)).get(path.name)
        return stated is not None and stated == hashlib.file_digest(file, "sha256").hexdigest()


def listed_parquet(folder: Path) -> list[Path]:
    """Return the Parquet files of the data set that is in the folder."""
    return [folder / name for split in SHARES if (name := f"{split}.parquet") in _hashes(folder / MANIFEST)]


def _hashes(manifest: Path) -> dict[str, str]:
    """Return the hashes by file name, or none if this is not a manifest of storyproof's."""
    try:
        record = json.loads(manifest.read_bytes()) if manifest.is_file() else {}
        return (
            dict(record["sha256"])
            if record["format"] in (FORMAT, PLOT_FORMAT) and "storyproof" in record["versions"]
            else {}
        )
    except (ValueError, LookupError, TypeError, RecursionError):
        return {}
