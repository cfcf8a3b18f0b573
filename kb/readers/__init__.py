"""One reader for each form of graph file. A reader gives rows as they are written, and cleans nothing."""

from collections.abc import Iterator

from kb.readers import conceptnet, cskg, rdf, table
from kb.readers.graph_file import GraphFile, Row

__all__ = ["GraphFile", "Row", "read_rows"]


def read_rows(file: GraphFile) -> Iterator[Row]:
    """RDF is known by the file's suffix, and the other forms by its first line."""
    if file.suffix in rdf.FORMATS:
        return rdf.read(file)
    with file.open() as lines:
        first = next((line for line in lines if line.strip() and not line.startswith("#")), "")
    if cskg.is_header(first):
        return cskg.read(file)
    if first.startswith("/a/["):
        return conceptnet.read(file)
    return table.read(file)
