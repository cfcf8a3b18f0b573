"""A split as Parquet, converted a block at a time."""

import hashlib
from pathlib import Path
from typing import Any

import pyarrow
import pyarrow.json
import pyarrow.parquet

from storyproof.datasets.generating.columns import Column

_BLOCK = 16 << 20


def convert(split: Path, columns: Column) -> tuple[str, str]:
    """Write the split as Parquet beside its JSONL file, and return the new file's name and SHA-256."""
    target, schema = split.with_suffix(".parquet"), pyarrow.schema(_type(columns))
    options = pyarrow.json.ParseOptions(explicit_schema=schema)
    with pyarrow.parquet.ParquetWriter(target, schema, compression="zstd") as writer, split.open("rb") as lines:
        while block := lines.readlines(_BLOCK):
            writer.write_table(pyarrow.json.read_json(pyarrow.BufferReader(b"".join(block)), parse_options=options))
    with target.open("rb") as written:
        return target.name, hashlib.file_digest(written, "sha256").hexdigest()


def _type(column: Column) -> Any:
    if isinstance(column, str):
        return pyarrow.type_for_alias(column)
    if isinstance(column, list):
        return pyarrow.list_(_type(column[0]))
    return pyarrow.struct({name: _type(each) for name, each in column.items()})
