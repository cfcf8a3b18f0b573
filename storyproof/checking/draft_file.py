"""A draft as JSON. The file has its bible and its text, from which the rules derive all else again."""

import hashlib
import json
from dataclasses import asdict, dataclass, fields
from pathlib import Path
from typing import Any

from reasoner.errors import InputError, LimitError, Position
from reasoner.staging import staged_file
from reasoner.text_file import MAX_WHOLE, read_text
from storyproof.checking.bible.entries import Bible, Entry
from storyproof.reading.saved import saved_sentences
from storyproof.reading.sentence import Reading, Sentence
from storyproof.texts.passage import Placed
from storyproof.texts.place import Place
from storyproof.texts.story import Story
from storyproof.timeline.follower import Split

FORMAT = 1
_MARK = "storyproof_draft"
_RESTORE = "Restore it from a copy, or start a new draft with the story's text."


@dataclass(frozen=True)
class Addition:
    """A text as it was split. One that was `proposed` came in as a candidate, by `Draft.branches`."""

    split: Split
    proposed: bool


@dataclass(frozen=True)
class SavedDraft:
    bible: Bible
    additions: tuple[Addition, ...] = ()


def write_draft(draft: SavedDraft, path: Path) -> None:
    content = {"bible": list(map(asdict, draft.bible.entries)), "additions": list(map(_addition, draft.additions))}
    text = json.dumps({_MARK: FORMAT, "sha256": _digest(content), **content}, indent=1) + "\n"
    if len(text) > MAX_WHOLE:
        raise LimitError(f"a saved draft has at most {MAX_WHOLE >> 20} MB", "Keep a draft for each part of the story.")
    with staged_file(path, _is_draft) as file:
        file.write_text(text, encoding="ascii")


def read_draft(path: Path) -> SavedDraft:
    """The hash is of the content, so the JSON may be laid out anew."""
    position = Position(str(path))
    try:
        found = json.loads(text := read_text(path, strict=True))
    except (ValueError, RecursionError) as error:
        if _MARK not in text:
            raise _no_draft(position) from None
        position = Position(str(path), getattr(error, "lineno", 0))
        raise InputError("this draft is damaged or cut short: it is not JSON", _RESTORE, position) from None
    if not isinstance(found, dict) or _MARK not in found:
        raise _no_draft(position)
    if isinstance(found[_MARK], int) and found[_MARK] != FORMAT:
        remedy = f"This version of storyproof reads format {FORMAT}. A newer one may read it."
        raise InputError(f"this draft is of format {found[_MARK]}", remedy, position)
    damaged = InputError("this draft has been damaged or edited since it was saved", _RESTORE, position)
    content = {key: found.get(key) for key in ("bible", "additions")}
    if found[_MARK] != FORMAT or found.get("sha256") != _digest(content):
        raise damaged
    try:
        bible = Bible(tuple(Entry(**each) for each in found["bible"]))
        return SavedDraft(bible, tuple(Addition(_split(each), each["proposed"]) for each in found["additions"]))
    except (TypeError, KeyError):
        raise damaged from None


def _no_draft(position: Position) -> InputError:
    return InputError(
        "this is not a saved draft", "`Draft.save` writes one. For a story's text, use `start`.", position
    )


def _is_draft(path: Path) -> bool:
    try:
        return bool(read_draft(path))
    except InputError:
        return False


def _digest(content: object) -> str:
    return hashlib.sha256(json.dumps(content, sort_keys=True).encode()).hexdigest()


def _addition(addition: Addition) -> dict[str, object]:
    if read := tuple(each for each in addition.split if isinstance(each, Sentence)):
        return {"proposed": addition.proposed, "reading": str(Reading("story", read))}
    scenes = [list(map(_sentence, scene)) for scene in addition.split if not isinstance(scene, Sentence)]
    return {"proposed": addition.proposed, "scenes": scenes}


def _sentence(text: str) -> dict[str, object]:
    place = text.place if isinstance(text, Placed) else Place()
    return {"text": str(text), **{name: value for name, value in asdict(place).items() if value}}


def _split(addition: dict[str, Any]) -> Split:
    if "reading" in addition:
        return saved_sentences(Story(reading=addition["reading"]))
    return [list(map(_placed, scene)) for scene in addition["scenes"]]


def _placed(sentence: dict[str, Any]) -> str:
    return Placed.at(sentence["text"], Place(**{f.name: sentence[f.name] for f in fields(Place) if f.name in sentence}))
