"""Plain tables of head, relation and tail, as people type them and spreadsheets save them."""

import csv
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice

from kb.edge import MARKS, TYPES
from kb.labels import is_foreign, tidy, uri_label
from kb.readers.graph_file import NOT_ENGLISH, GraphFile, Row
from kb.relations import relation_named
from kb.wordlists import word_lists

_DELIMITERS = "\t,;"
_STATEMENT = ("head", "relation", "tail")
LINES_SEARCHED = 50  # for a header
_QUOTED = re.compile(r'"((?:[^"]|"")*)"')


@dataclass(frozen=True, slots=True)
class _Layout:
    delimiter: str
    first_line: int
    columns: dict[str, int]
    header: list[str]


def read(file: GraphFile) -> Iterator[Row]:
    layout = _layout(file)
    if "head_type" in layout.columns or "tail_type" in layout.columns:
        _declare_types(file, layout)
    stem = file.stem
    for number, record in _records(file, layout):
        head, tail = record["head"], record["tail"]
        if record["relation"] == "label" and "node1" in layout.header:
            remedy = "Save it as KGTK does: with tabs between the fields, and no quotes added."
            raise file.error("this is a KGTK label edge, in a file that was saved as CSV", remedy, number)
        if is_foreign(head) or is_foreign(tail):
            file.drops[NOT_ENGLISH] += 1
        else:
            edge_id = record.get("id") or f"{file.name}:{number}"
            yield edge_id, _label(head), record["relation"], _label(tail), record.get("source") or stem


def _label(cell: str) -> str:
    return uri_label(cell) if cell.startswith("/c/") else cell


def _declare_types(file: GraphFile, layout: _Layout) -> None:
    for number, record in _records(file, layout):
        for end in ("head", "tail"):
            words = frozenset(record.get(f"{end}_type", "").lower().replace(",", " ").split())
            if unknown := words - TYPES - MARKS:
                remedy = f"Use any of: {', '.join([*sorted(TYPES), *sorted(MARKS)])}."
                raise file.error(f"{min(unknown)!r} is not a type", remedy, number)
            if words:
                label = tidy(_label(record[end]))
                file.declared[label] = words.union(file.declared.get(label, ()))


def _records(file: GraphFile, layout: _Layout) -> Iterator[tuple[int, dict[str, str]]]:
    width = len(layout.header) or 3
    with file.open() as text:
        for number, cells in _cells(file, text, layout.delimiter, layout.first_line):
            if cells == layout.header:
                continue
            excerpt = layout.delimiter.join(cells)
            if any(cells[width:]):
                remedy = "Quote a label that holds the separator, or name every column in a header."
                raise file.error(f"this row has {len(cells)} fields, not {width}", remedy, number, excerpt)
            cells += [""] * (width - len(cells))
            record = {name: cells[place] for name, place in layout.columns.items()}
            if missing := [name for name in _STATEMENT if not record[name]]:
                separator = "tabs" if layout.delimiter == "\t" else repr(layout.delimiter)
                remedy = f"Give a head, a relation and a tail, separated by {separator}, or start the line with #."
                raise file.error(f"this row has no {' or '.join(missing)}", remedy, number, excerpt)
            yield number, record


def _cells(file: GraphFile, lines: Iterable[str], delimiter: str, start: int) -> Iterator[tuple[int, list[str]]]:
    """The rows from line `start` on, but for comments and empty rows."""
    wanted = ("" if number < start or line.startswith("#") else line for number, line in enumerate(lines, 1))
    if delimiter == "\t":  # here a quote is text, unless it wraps a whole cell
        for number, line in enumerate(wanted, 1):
            if line.strip() and any(cells := [_unquoted(cell.strip()) for cell in line.split("\t")]):
                yield number, cells
        return
    rows = csv.reader(map(str.lstrip, wanted), delimiter=delimiter, skipinitialspace=True, strict=True)
    number = 1
    try:
        for row in rows:
            if any(cells := [cell.strip() for cell in row]):
                yield number, cells
            number = rows.line_num + 1
    except csv.Error as error:
        remedy = 'Put the whole field in quotes, and double each quote inside it: "a ""big"" box".'
        raise file.error(f"this row's quotes are broken ({error})", remedy, number) from None


def _unquoted(cell: str) -> str:
    quoted = cell[:1] == '"' and _QUOTED.fullmatch(cell)
    return quoted[1].replace('""', '"').strip() if quoted else cell


def _layout(file: GraphFile) -> _Layout:
    """Finds the header, or else the first row with a relation in the middle. Shorter lines above it are titles."""
    with file.open() as text:
        filled = ((number, line) for number, line in enumerate(text, 1) if line.strip() and line[0] != "#")
        lines = list(islice(filled, LINES_SEARCHED))
    if not lines:
        raise file.error(
            "this file is empty", "Give rows of head, relation and tail, such as `milk,AtLocation,fridge`."
        )
    for number, line in lines:
        for delimiter in _DELIMITERS:
            cells = _split(line, delimiter)
            if len(cells) > 2 and relation_named(cells[1]):
                first = next(above for above, text in lines if _is_row(_split(text, delimiter)))
                return _Layout(delimiter, first, {name: place for place, name in enumerate(_STATEMENT)}, [])
            if columns := _columns(file, cells, number):
                return _Layout(delimiter, number + 1, columns, cells)
    raise file.error(
        "this is not a graph: no header names a head, a relation and a tail, and no row has a relation in the middle",
        "Start with the header `head,relation,tail`. RDF needs its usual suffix, such as .ttl.",
        *lines[0],
    )


def _split(line: str, delimiter: str) -> list[str]:
    return [cell.strip() for cell in next(csv.reader([line[:10_000]], delimiter=delimiter, skipinitialspace=True))]


def _is_row(cells: list[str]) -> bool:
    """Whether a line is meant as a statement, if perhaps a broken one."""
    return sum(map(bool, cells)) > 2 or any(relation_named(cell) for cell in cells)


def _columns(file: GraphFile, cells: list[str], line: int) -> dict[str, int] | None:
    names = [re.sub(r"[\W_]", "", cell.lower()) for cell in cells]
    places = {
        column: [place for place, name in enumerate(names) if name == column]
        or [place for place, name in enumerate(names) if name in spellings]
        for column, spellings in word_lists("columns.txt").items()
    }
    if not places["head"]:  # as in source, relation, target
        places["head"], places["source"] = places["source"], []
    if not all(places[column] for column in _STATEMENT):
        return None
    if repeated := [column for column in _STATEMENT if len(places[column]) > 1]:
        raise file.error(f"two columns could be the {repeated[0]}", f"Name just one of them `{repeated[0]}`.", line)
    return {column: found[0] for column, found in places.items() if found}
