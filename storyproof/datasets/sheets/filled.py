"""Reads one rater's votes from a filled sheet. Columns are found by their headings, and rows by their codes."""

import csv
import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from unicodedata import normalize

from reasoner.errors import InputError, Position
from reasoner.text_file import open_text, suffix_of
from storyproof.datasets.scoring import judge
from storyproof.datasets.sheets.forms import ITEM, RaterQuestion, SheetForm
from storyproof.datasets.sheets.key import Item, Key

Votes = dict[tuple[str, str], str]
"""By the item's code and the question's name."""

DELIMITERS = ",;\t"
_WORKBOOKS = (".xlsx", ".xls", ".ods", ".numbers")
_APOSTROPHES = str.maketrans("", "", "'`\u00b4\u2018\u2019\u02bc")


def read_votes(path: Path, key: Key) -> Votes:
    if suffix_of(path) in _WORKBOOKS:
        raise InputError("this is a workbook", 'Save it as "CSV UTF-8".', Position(str(path)))
    with open_text(path) as text:
        lines = list(text)
    delimiter, header_line, columns = _header(path, lines, key.form)
    codes_by_story: dict[str, set[str]] = {}
    for code, item in key.items.items():
        codes_by_story.setdefault(letters_of(item.shown[0]), set()).add(code)
    votes: Votes = {}
    for position, row in csv_rows(path, lines, delimiter):
        cells = {title: row[place].strip() if place < len(row) else "" for title, place in columns.items()}
        code = letters_of(cells[ITEM])
        filled = [question for question in key.form.questions if cells[question.title]]
        if not filled or code == ITEM or (code not in key.items and position.line < header_line):
            continue
        if code not in key.items:
            fault = f"the key has no item {cells[ITEM]!r}" if code else "this row is filled in, but has no item"
            raise InputError(fault, "Give the key that was written with this sheet, or mend the cell.", position)
        if code not in codes_by_story.get(letters_of(cells.get(key.form.shown[0], "")), {code}):
            remedy = "Some columns were sorted without the others. Undo that, or copy the votes to a fresh sheet."
            raise InputError(f"item {code} stands beside another item's story", remedy, position)
        for question in filled:
            vote = _vote(question, cells[question.title], key.items[code], code, position)
            if votes.setdefault((code, question.name), vote) != vote:
                remedy = "Keep one of its rows. Each rater needs a file of their own."
                raise InputError(f'item {code} has two different votes under "{question.title}"', remedy, position)
    return votes


def _vote(question: RaterQuestion, cell: str, item: Item, code: str, position: Position) -> str:
    spelling = " ".join(normalize("NFKC", cell.translate(_APOSTROPHES)).casefold().split()).rstrip(".!")
    if spelling not in question.spellings and question.is_open:
        story, asked, *_ = item.shown
        return judge(cell, asked, item.expected[question.name], item.options, story).said or f'"{spelling}"'
    if spelling not in question.spellings:
        remedy = f"Write {' or '.join(question.choices)}, or leave it empty."
        raise InputError(f'{cell!r} can\'t be read, under "{question.title}" for item {code}', remedy, position)
    return question.spellings[spelling]


def _header(path: Path, lines: Sequence[str], form: SheetForm) -> tuple[str, int, Mapping[str, int]]:
    """Find the delimiter, the header's line and each column's place. A title or a sort may have moved the header."""
    needed = [ITEM, *(question.title for question in form.questions)]
    for number, line in enumerate(lines, 1):
        for delimiter in DELIMITERS:
            cells = next(csv.reader([line[:10_000]], delimiter=delimiter, skipinitialspace=True), [])
            titles = [letters_of(normalize("NFKC", cell).partition("(")[0]) for cell in cells]
            if sum(letters_of(title) in titles for title in needed) < 2:
                continue
            for title in needed:
                if (count := titles.count(letters_of(title))) != 1:
                    remedy = "Keep the empty sheet's headings, once each. Each rater needs a file of their own."
                    fault = f'this header has {count or "no"} columns called "{title}"'
                    raise InputError(fault, remedy, Position(str(path), number))
            known = (title for title in (*needed, form.shown[0]) if letters_of(title) in titles)
            return delimiter, number, {title: titles.index(letters_of(title)) for title in known}
    remedy = f"This key is for a sheet with the columns: {', '.join(needed)}."
    raise InputError("no line of this file is the sheet's header", remedy, Position(str(path)))


def csv_rows(path: Path, lines: Sequence[str], delimiter: str) -> Iterator[tuple[Position, list[str]]]:
    rows = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True)
    position = Position(str(path), 1)
    try:
        for row in rows:
            yield position, row
            position = Position(str(path), rows.line_num + 1)
    except csv.Error as error:
        remedy = "Put the whole field in quotes, and double each quote inside it."
        raise InputError(f"this row's quotes are broken ({error})", remedy, position) from None


def letters_of(text: str) -> str:
    return re.sub(r"[\W_]", "", normalize("NFKC", text).casefold())
