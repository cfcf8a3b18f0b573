"""KGTK edge files, of which CSKG is one."""

from collections.abc import Iterator
from contextlib import closing
from functools import lru_cache

from kb.labels import is_foreign
from kb.readers.graph_file import NOT_ENGLISH, UNUSED_RELATION, GraphFile, Row
from kb.readers.kgtk_labels import Labeller
from kb.readers.kgtk_values import best_label, values
from kb.relations import relation_named
from kb.wordlists import word_lists

_ALIASES = (
    ("node1", "from", "subject"),
    ("relation", "predicate", "relationship", "label"),
    ("node2", "to", "object"),
)


def is_header(line: str) -> bool:
    """A header of aliases that has capitals or type columns is that of a plain table."""
    names = _names(line)
    if any(set(aliases).isdisjoint(names) for aliases in _ALIASES):
        return False
    typed = any(name.endswith(("type", "types")) for name in names)
    return {"node1", "node2"} <= set(names) or (not typed and any(name in line for name in _ALIASES[0]))


def read(file: GraphFile, header: str) -> Iterator[Row]:
    """Rows that carry their own labels come first. The others wait for the end, as a label may follow its use."""
    names = _names(header)
    width = len(names)
    core = [next(names.index(name) for name in aliases if name in names) for aliases in _ALIASES]
    node1, relation_at, node2 = core
    # A column that the file lacks is read from the empty field that is put after each row.
    label1, label_at, label2, id_at, source_at = (
        next((names.index(name) for name in aliases if name in names), -1)
        for aliases in (*([f"{name};label" for name in each] for each in _ALIASES), ["id"], ["source"])
    )
    drops, stem = file.drops, file.stem
    with file.open(newline="\r" if header.endswith("\r") else "\n") as text, closing(Labeller(file)) as labeller:
        lines = enumerate(text, 1)
        if not any(is_header(line) for _, line in lines):
            raise file.error("the header is not on a line of its own", "Save the file with LF or CRLF line ends.")
        for number, line in lines:
            if line[0] == "#":
                continue
            fields = line.rstrip("\r\n").split("\t")
            if len(fields) != width:
                if line.isspace():
                    continue
                # The CSKG release has a few rows with a stray tab in their last column, which isn't read.
                if len(fields) <= max(core) or any(fields[width + (width - 1 not in (*core, label1, label2)) :]):
                    message = f"this row has {len(fields)} fields, and the header has {width}"
                    raise file.error(message, "Mend or delete the row. Tabs separate the fields.", number, line)
                fields += [""] * (width - len(fields))
            fields.append("")
            name, head, tail = fields[relation_at], fields[node1], fields[node2]
            if not (name and head and tail):
                if not line.isspace():
                    drops["blank"] += 1
            elif (relation := relation_named(name)) and not relation.head_role:
                drops[UNUSED_RELATION] += 1
            elif (source := _trusted_source(fields[source_at])) is None:
                drops["source"] += 1
            else:
                edge_id, source = fields[id_at] or f"{file.name}:{number}", source or stem
                if not (first := fields[label1]).isalpha():  # Most labels are one word, and calls are dear here.
                    first = best_label(head, first)
                if not (second := fields[label2]).isalpha():
                    second = best_label(tail, second)
                if not (relation and first and second) or "|" in head or "|" in tail:
                    if relation or not is_header(line):  # Files that were joined repeat their header.
                        labeller.add(
                            (edge_id, source, head, fields[label1], name, fields[label_at], tail, fields[label2])
                        )
                elif head[:6] == tail[:6] == "/c/en/" or not (is_foreign(head) or is_foreign(tail)):
                    yield edge_id, first, name, second, source
                else:
                    drops[NOT_ENGLISH] += 1
        yield from labeller.rows()


def _names(header: str) -> list[str]:
    return [name.strip() for name in header.lower().split("\t")]


@lru_cache(1 << 12)
def _trusted_source(cell: str) -> str | None:
    sources = [value.text for value in values(cell)]
    return None if sources and word_lists("sources.txt")["dropped"].issuperset(sources) else "|".join(sources)
