"""Chat logs: which lines are messages, and whose."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from storyproof.texts.lines import HEADING, ORNAMENT, is_finished, listed
from storyproof.texts.passage import Line

_TIME = r"[\[(][\d:/., -]{4,25}(?:[AaPp][Mm])?[\])] ?"
_LABEL = re.compile(
    rf"(?:{_TIME})?\*?([^\W\d_][\w.'\u2019-]{{0,30}}(?: [A-Z][\w.'\u2019-]*){{0,2}})\*?(?: {_TIME})?:\*?(?: |$)"
)
_MARKED = re.compile(r"^[*\"\u201c]|\*[^*]+ [^*]+\*")
_CHATTY = re.compile(r"\b(?:I|[Ii]'m|[Mm][ey]|[Ww]e|[Yy]our?)\b|[?!]")


def with_speakers(lines: Sequence[Line]) -> Sequence[Line]:
    """If these lines are a log, take each message's label off, and give its lines their speaker.

    A paragraph with no label goes on with the last message if it reads like one, and is otherwise narration.
    """
    labels = dict(_labels(lines))
    if any(line.speaker for line in lines) or not _is_log(lines, labels):
        return lines
    spoken: list[Line] = []
    speaker = ""
    for at, line in enumerate(lines):
        if label := labels.get(at):
            speaker = "" if label[1].lower() in listed("labels of narration") else label[1]
            message = line.starred[label.end() :]
            spoken.append(Line())
            line = replace(line, text=message.replace("*", ""), starred=message)
        elif line.text and _ends_message(line, after_gap=not lines[at - 1].text):
            speaker = ""
        spoken.append(said_by(speaker, line))
    return spoken


def said_by(speaker: str, line: Line) -> Line:
    """A message keeps its asterisks, which mark its actions."""
    return replace(line, text=line.starred, heading=0, speaker=speaker) if speaker and line.text else line


def _ends_message(line: Line, after_gap: bool) -> bool:
    heading = line.heading or ORNAMENT.fullmatch(line.text) or HEADING.fullmatch(line.text)
    return bool(heading) or (after_gap and not _is_chat(line.starred))


def _labels(lines: Sequence[Line]) -> Iterator[tuple[int, re.Match[str]]]:
    """Yield the labels that stand where a message could start."""
    may_start = True
    for at, line in enumerate(lines):
        label = _LABEL.match(line.starred) if may_start and not line.heading else None
        if label and label[1].lower() not in listed("labels of no speaker") and not HEADING.fullmatch(line.text):
            yield at, label
        may_start = bool(label) or not line.text or is_finished(line.text) or line.starred.endswith("*")


def _is_log(lines: Sequence[Line], labels: dict[int, re.Match[str]]) -> bool:
    """Labels must be frequent, and what follows them must read like talk: a list of characters has labels too."""
    messages = [label.string[label.end() :] or _next_text(lines, at) for at, label in labels.items()]
    paragraphs = sum(bool(line.text) and (not at or not lines[at - 1].text) for at, line in enumerate(lines))
    if len(messages) * 6 < paragraphs:
        return False
    if len(messages) == 1:
        return bool(_MARKED.search(messages[0]))
    return 0 < len(messages) <= 4 * sum(map(_is_chat, messages))


def _next_text(lines: Sequence[Line], at: int) -> str:
    return "".join(line.starred for line in lines[at + 1 : at + 2])


def _is_chat(message: str) -> bool:
    return bool(_MARKED.search(message) or _CHATTY.search(message))
