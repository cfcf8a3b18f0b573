"""One reader for each form of graph file. A reader gives rows as they are written, and cleans nothing."""

from collections.abc import Iterator
from itertools import islice

from kb.readers import conceptnet, kgtk, rdf, table
from kb.readers.graph_file import GraphFile, Row

__all__ = ["GraphFile", "Row", "read_rows"]


def read_rows(file: GraphFile) -> Iterator[Row]:
    """RDF is known by the file's suffix, and the other forms by its first lines."""
    if file.suffix in rdf.FORMATS:
        return rdf.read(file)
    with file.open(newline="") as text:
        lines = list(islice((line for line in text if line.strip() and line[0] != "#"), table.LINES_SEARCHED))
    if header := next(filter(kgtk.is_header, lines), None):
        return kgtk.read(file, header)
    if lines and lines[0].startswith("/a/["):
        return conceptnet.read(file)
    return table.read(file)
