"""Which files of a folder are a manuscript's, and in what order."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from reasoner.errors import InputError, Position, reading
from reasoner.text_file import suffix_of
from storyproof.texts.lines import NUMBER_WORDS, listed

_BACKUP = re.compile(r"^(?:[.~]|__MACOSX$|Backup of )|[~#]$|\.(?:bak|backup|orig|tmp)\d*(?:\.|$)|\.old$", re.I)
_COPY = re.compile(r"^copy of |(?: -)? copy(?: \(?\d+\)?)?$| \([^()]*copy[^()]*\)$|[-_ ](?:backup|bak|old)$")
_ROMAN = re.compile(r"(?=.)(c{0,3})(xc|xl|l?x{0,3})(ix|iv|v?i{0,3})")
_DIGITS = {"i": 1, "v": 5, "x": 10, "l": 50, "c": 100}
_NAME_THEM = "Move it out of the folder, or name the files that you want."


def chapters(paths: Iterable[Path], besides: Iterable[Path] = ()) -> list[Path]:
    """Return the files that these files and folders stand for, each once, in natural order."""
    seen = {path.resolve() for path in besides}
    found: list[Path] = []
    for path in paths:
        if path.is_dir():
            _refuse_data_set(path)
            if not (files := list(_walk(path, seen))):
                remedy = f"A manuscript's files end in {', '.join(sorted(listed('suffixes of a manuscript')))}."
                raise InputError("this is a folder with no manuscript in it", remedy, Position(str(path)))
            found += files
        else:
            found.append(path)
    distinct = {path.resolve(): path for path in reversed(found)}
    return sorted(distinct.values(), key=lambda path: [*map(_order, path.absolute().parent.parts), _order(_stem(path))])


def _refuse_data_set(folder: Path) -> None:
    if any(folder.glob("train.jsonl*")) or ((folder / "manifest.json").exists() and any(folder.glob("*.jsonl*"))):
        remedy = f"Name a file. For a data set, that is a split, such as {folder / 'train.jsonl'}."
        raise InputError("this is a folder", remedy, Position(str(folder)))


def _walk(folder: Path, seen: set[Path]) -> Iterator[Path]:
    with reading(folder):
        entries = sorted(entry for entry in folder.iterdir() if not _BACKUP.search(entry.name))
    seen.add(folder.resolve())
    stems = {_stem(entry) for entry in entries}
    entries = [
        entry
        for entry in entries
        if _stem(entry) not in listed("names of what is no chapter")
        and _COPY.sub("", _stem(entry)) not in stems - {_stem(entry)}
    ]
    readable: dict[str, Path] = {}
    for entry in entries:
        if entry.resolve() in seen:
            continue
        if entry.is_dir():
            yield from _walk(entry, seen)
        elif suffix_of(entry) in listed("suffixes of a manuscript") or (not _suffix(entry) and _is_numbered(entry)):
            if (twin := readable.setdefault(_stem(entry), entry)) != entry:
                raise InputError(f"this may be the same chapter as {twin.name}", _NAME_THEM, Position(str(entry)))
            yield entry
    for entry in entries:
        if _suffix(entry) == ".epub" and len(readable) > 1 and entry in readable.values() and not _is_numbered(entry):
            raise InputError("this may be the whole book again", _NAME_THEM, Position(str(entry)))
        if _may_be_chapter(entry) and _stem(entry) not in readable:
            remedy = f"Save it as .docx, .md or .txt. If it is no chapter: {_NAME_THEM.lower()}"
            raise InputError(f"this may be a chapter, and {_suffix(entry)} can't be read", remedy, Position(str(entry)))


def _may_be_chapter(path: Path) -> bool:
    """A file that is usually an export or a report may be one only if it is numbered."""
    suffix = _suffix(path)
    return suffix in listed("suffixes of other documents") or (
        suffix in (".pdf", ".html", ".htm") and _is_numbered(path)
    )


def _suffix(path: Path) -> str:
    """The end of "1. The Storm" or of "chapter 1.5" is no suffix."""
    return suffix if re.fullmatch(r"\.[a-z]\w*", suffix := suffix_of(path)) else ""


def _stem(path: Path) -> str:
    return path.name.lower().removesuffix(".gz").removesuffix(_suffix(path))


def _is_numbered(path: Path) -> bool:
    rank, words = _order(_stem(path))
    return bool(rank) or any(not word for word, _ in words)


def _order(name: str) -> tuple[int, list[tuple[str, int]]]:
    """Numbers count by their value, also in words or as Roman numerals. A prologue is first, and an epilogue last."""
    words = re.findall(r"\d+|[^\W\d_]+", name.lower())
    key: list[tuple[str, int]] = []
    for before, word in zip(["", *words], words, strict=False):
        if word.isdecimal():
            key.append(("", int(word)))
        elif value := NUMBER_WORDS.get(word):
            key.append(("", value + (key.pop()[1] if NUMBER_WORDS.get(before, 0) >= 20 else 0)))
        elif _ROMAN.fullmatch(word) and (before in listed("divisions of a book") or set(name.lower()) <= set("ivx")):
            values = [_DIGITS[letter] for letter in word]
            key.append(("", sum(-v if v < after else v for v, after in zip(values, [*values[1:], 0], strict=True))))
        else:
            key.append((word, 0))
    first = words[0] if words else ""
    return (first in listed("after the chapters")) - (first in listed("before the chapters")), key
