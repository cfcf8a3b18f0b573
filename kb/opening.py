"""From the paths that a user names to a graph."""

import hashlib
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

from kb.cache import cached_index, content_hash
from kb.exclusion import read_exclusions
from kb.graph import Graph
from kb.relations import relations
from reasoner.errors import InputError, Position, reading
from reasoner.paths import Paths, as_paths

_PACKAGE = Path(__file__).parent
STARTER = _PACKAGE / "starter.tsv"

# All that decides what an index holds. Its hash serves as the format's version, so no change leaves a stale index.
_INDEXER = (
    "data/*.txt",
    "readers/*.py",
    "../reasoner/text_file.py",
    *(f"{name}.py" for name in ("edge", "events", "index", "labels", "lexicon")),
    *(f"{name}.py" for name in ("offensive", "phrases", "relations", "vocabulary")),
)


def open_graph(paths: Paths = (), exclude: Paths = (), progress: Callable[[str], None] | None = None) -> Graph:
    """The graph in these files, merged, or else the starter graph. Only the first opening reads the rows."""
    report = progress or (lambda _: None)
    files = _named(as_paths(paths) or [STARTER])
    content = hashlib.sha256(ascii([(name, _hash(path)) for name, path in files.items()]).encode()).hexdigest()
    indexer = b"".join(path.read_bytes() for pattern in _INDEXER for path in sorted(_PACKAGE.glob(pattern)))

    def build(target: Path) -> None:
        from kb.index import build_index
        from kb.readers import GraphFile

        if paths:
            report(f"Indexing {', '.join(files)}. This is done once.")
        build_index([GraphFile(path, name) for name, path in files.items()], target, report)

    graph = Graph(cached_index(hashlib.sha256(content.encode() + indexer).hexdigest(), build), content)
    if exclude:
        graph = Graph(graph.index, content, read_exclusions(as_paths(exclude), graph))
    for name, rows in list(graph.summary().unknown_relations.items())[:5]:
        report(_unknown_relation(name, rows))
    return graph


def _named(paths: Sequence[Path]) -> Mapping[str, Path]:
    """Each file once, under the name that its edge ids use. The second "a.csv" is "a.csv(2)"."""
    uses: Counter[str] = Counter()
    files = {}
    for path in {path.resolve(): path for path in paths}.values():
        uses[path.name] += 1
        files[path.name if uses[path.name] == 1 else f"{path.name}({uses[path.name]})"] = path
    return files


def _hash(path: Path) -> str:
    with reading(path):
        if path.is_fifo() or path.is_char_device() or path.is_socket():
            raise InputError("a graph can't be read from a pipe or device", "Save it to a file.", Position(str(path)))
        return content_hash(path)


def _unknown_relation(name: str, rows: int) -> str:
    from rapidfuzz import fuzz, process

    known = sorted({relation.name for relation in relations().values()})
    match = process.extractOne(name.lower(), known, scorer=fuzz.ratio, score_cutoff=75)
    hint = f" Did you mean {match[0]}?" if match else ""
    return f"warning: left out {rows:,} {'row' if rows == 1 else 'rows'} with the unknown relation {name!r}.{hint}"
