"""ConceptNet's assertions dump: assertion, relation, start, end and JSON, between tabs, with no header."""

from collections.abc import Iterator

from kb.labels import uri_label
from kb.readers.graph_file import NOT_ENGLISH, UNUSED_RELATION, GraphFile, Row


def read(file: GraphFile) -> Iterator[Row]:
    with file.open(newline="\n") as lines:
        for number, line in enumerate(lines, 1):
            fields = line.split("\t")
            if len(fields) != 5:
                if not line.strip() or line.startswith("#"):
                    continue
                message = f"this row has {len(fields)} fields, and a ConceptNet assertion has 5"
                raise file.error(message, "Mend or delete the row. Tabs separate the fields.", number, line)
            assertion, relation, start, end, _ = fields
            if start.startswith("/c/en/") and end.startswith("/c/en/"):
                yield assertion, uri_label(start), relation, uri_label(end), "CN"
            else:
                file.drops[UNUSED_RELATION if relation == "/r/ExternalURL" else NOT_ENGLISH] += 1
