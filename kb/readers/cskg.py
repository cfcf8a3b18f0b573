"""CSKG, as released and as KGTK writes it."""

import re
from collections.abc import Iterator
from functools import cache

from kb.labels import is_foreign, uri_label
from kb.readers.graph_file import NOT_ENGLISH, UNUSED_RELATION, GraphFile, Row
from kb.relations import relation_named
from kb.wordlists import word_lists

_KGTK_VALUE = re.compile(r"(?:\\.|[^|\\])+")
_KGTK_STRING = re.compile(r"""(?:"(.*)"|'(.*)'@([\w-]+))""")
_KGTK_ESCAPE = re.compile(r"\\(.)")


def is_header(line: str) -> bool:
    names = set(_names(line))
    return {"node1", "node2"} <= names and not names.isdisjoint({"relation", "label"})


def read(file: GraphFile) -> Iterator[Row]:
    with file.open(newline="\n") as text:
        lines = enumerate(text, 1)
        names = _names(next((line for _, line in lines if is_header(line)), ""))
        if not names:
            raise file.error("the header is not on a line of its own", "Save the file with LF or CRLF line ends.")
        width, kgtk = len(names), "relation" not in names
        node1, node2, relation_at = map(names.index, ("node1", "node2", "label" if kgtk else "relation"))
        # A column that the file lacks is read from the empty field that is put after each row.
        id_at, label1, label2, source_at = (
            names.index(name) if name in names else -1 for name in ("id", "node1;label", "node2;label", "source")
        )
        least = max(node1, node2, relation_at, label1, label2) + 1
        is_unused, source_of = cache(_is_unused), cache(_trusted_source)
        drops, stem = file.drops, file.stem
        for number, line in lines:
            fields = line.rstrip("\r\n").split("\t")
            if len(fields) != width:
                if not line.strip() or line.startswith("#"):
                    continue
                if not least <= len(fields) <= width + 1:  # the release has a few rows with a stray tab
                    message = f"this row has {len(fields)} fields, and the header has {width}"
                    raise file.error(message, "Mend or delete the row. Tabs separate the fields.", number, line)
                fields += [""] * (width - len(fields))
            fields.append("")
            relation, head, tail = fields[relation_at], fields[node1], fields[node2]
            if not (relation and head and tail):
                if line.strip():
                    raise file.error("this row lacks a node or its relation", "Mend or delete the row.", number, line)
            elif is_unused(relation):
                drops[UNUSED_RELATION] += 1
            elif (source := source_of(fields[source_at])) is None:
                drops["source"] += 1
            elif not (head[:6] == tail[:6] == "/c/en/") and (is_foreign(head) or is_foreign(tail)):
                drops[NOT_ENGLISH] += 1
            else:
                quoted = kgtk or fields[source_at][:1] == '"'
                head = _label(head, fields[label1], quoted) if label1 >= 0 else _node_label(head)
                tail = _label(tail, fields[label2], quoted) if label2 >= 0 else _node_label(tail)
                yield fields[id_at] or f"{file.name}:{number}", head, relation, tail, source or stem


def _names(header: str) -> list[str]:
    return [name.strip() for name in header.lower().split("\t")]


def _is_unused(name: str) -> bool:
    relation = relation_named(name)
    return relation is not None and not relation.kept


def _trusted_source(field: str) -> str | None:
    sources = _kgtk_values(field)
    return None if sources and word_lists("sources.txt")["dropped"].issuperset(sources) else "|".join(sources)


def _label(node: str, field: str, quoted: bool) -> str:
    """Of several labels, the one that the node is named for: the first is not the canonical one."""
    if not quoted and "|" not in field:
        return field
    labels = _kgtk_values(field) if quoted else [label for label in field.split("|") if label]
    if len(labels) < 2:
        return "".join(labels)
    named = _node_label(node).lower()
    return next((label for label in labels if label.lower() == named), labels[0])


def _node_label(node: str) -> str:
    if node.startswith("/c/"):
        return uri_label(node)
    if node.startswith("wn:"):
        node = node[3:].rsplit(".", 2)[0]
    return "".join(_kgtk_values(node)[:1]).replace("_", " ")


def _kgtk_values(field: str) -> list[str]:
    """The English texts in a list such as `"a \\"b\\""|'c'@en|d`."""
    if "|" not in field and "\\" not in field and field[:1] == '"' == field[-1:]:
        return [field[1:-1]]
    values = []
    for value in _KGTK_VALUE.findall(field):
        if string := _KGTK_STRING.fullmatch(value):
            if string[3] and string[3].partition("-")[0] != "en":
                continue
            value = string[1] or string[2] or ""
        values.append(_KGTK_ESCAPE.sub(lambda escape: " " if escape[1] in "nrt" else escape[1], value))
    return values
