"""The file of dismissed findings: an id a line, with any comment after it."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from reasoner.errors import InputError, Position
from reasoner.staging import staged_file
from reasoner.text_file import read_text
from storyproof.checking.findings import ID_LENGTH
from storyproof.checking.results import StoryCheck, StoryFinding
from storyproof.texts.typography import visible

FORMAT = 1
_HEADER = f"# Findings that `storyproof check --ignore` keeps quiet. Delete a line to see it again.\nversion {FORMAT}\n"
_VERSION = re.compile(r"version\W+(\S+)", re.IGNORECASE)
# An id may be pasted with its brackets and its rule, or stand in a list.
_ID = re.compile(rf"[\s,;*•\"'`-]*(?:\[(?:[^\s\]]+ )?)?([0-9a-f]{{{ID_LENGTH}}})\b[\]\"'`]*", re.IGNORECASE)
_EXCERPT = 100


class Dismissal(NamedTuple):
    id: str
    position: Position


@dataclass(frozen=True)
class IgnoreFile:
    """The entries of a file. An id is `in` it if its finding has been dismissed."""

    entries: tuple[Dismissal, ...] = ()

    def __iter__(self) -> Iterator[str]:
        return (entry.id for entry in self.entries)

    def unmatched(self, *results: StoryCheck) -> list[Dismissal]:
        """The entries that dismiss no finding of these results."""
        found = {each.id for result in results for each in (*result.findings, *result.ignored)}
        return [entry for entry in self.entries if entry.id not in found]


def read_ignore_file(path: str | Path) -> IgnoreFile:
    return IgnoreFile(tuple(_entries(read_text(Path(path)), str(path))))


def add_to_ignore_file(path: str | Path, findings: Iterable[StoryFinding]) -> int:
    """Add the findings that the file lacks, each with a comment, and say how many those were. All else in it stays."""
    path = Path(path)
    text = read_text(path) if path.exists() else ""
    listed = {entry.id for entry in _entries(text, str(path))}
    new = {each.id: f"{each.id}  # {_comment(each)}\n" for each in findings if each.id not in listed}
    if new or not path.exists():
        with staged_file(path, lambda old: read_text(old) == text) as file:
            kept = text.rstrip("\n") + "\n" if text.strip() else _HEADER
            file.write_text(kept + "".join(new.values()), encoding="utf-8", errors="replace")
    return len(new)


def _comment(finding: StoryFinding) -> str:
    said = " / ".join(each.text[:_EXCERPT] for each in (finding.sentence, *finding.earlier[:1]))
    return "".join(filter(str.isprintable, " ".join(f"{finding.sentence.place}, {finding.rule}: {said}".split())))


def _entries(text: str, name: str) -> Iterator[Dismissal]:
    for number, line in enumerate(text.split("\n"), 1):
        position, said = Position(name, number), visible(line).partition("#")[0].strip()
        if version := _VERSION.fullmatch(said):
            if version[1] != str(FORMAT):
                remedy = f"This version of storyproof reads version {FORMAT}. Upgrade it."
                raise InputError(f"this ignore file is of version {version[1]}", remedy, position)
            continue
        at = 0
        while found := _ID.match(said, at):
            yield Dismissal(found[1].lower(), position)
            at = found.end()
        if said and not at:
            remedy = f"An id is the {ID_LENGTH} digits and letters in brackets after a finding. Start a comment with #."
            raise InputError("this line doesn't start with the id of a finding", remedy, position, line)
