import gzip

import pytest

from kb import open_graph


@pytest.fixture
def write(tmp_path):
    """Writes a file, gzipped if its name says so."""

    def write(name, text):
        path = tmp_path / name
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(gzip.compress(text.encode()) if name.endswith(".gz") else text.encode())
        return path

    return write


@pytest.fixture
def graph_of(write):
    return lambda text, name="graph.csv", **options: open_graph([write(name, text)], **options)


@pytest.fixture(scope="session")
def statements():
    def statements(graph):
        return {(e.head, e.relation, e.tail) for relation in graph.summary().edges for e in graph.edges(relation)}

    return statements
