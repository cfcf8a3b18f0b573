"""The text of a shipped rule, for the source that a step cites."""

from itertools import takewhile

from axioms.shipped import FOLDER, PARTS, files_of
from verbnet.compiling import class_text
from verbnet.lexicon import Lexicon


def rule_text(source: str, lexicon: Lexicon) -> str:
    """The statement that starts on that line with the comments above it, or "". The name is looked up, never opened."""
    name, _, line = source.rpartition(":")
    shipped = {path.relative_to(FOLDER.parent).as_posix(): path for path in files_of(*PARTS)}
    verb_class = lexicon.classes.get(name.removeprefix("VerbNet "))
    text = shipped[name].read_text(encoding="utf-8") if name in shipped else verb_class and class_text(verb_class)
    lines = (text or "").splitlines()
    if line not in map(str, range(1, len(lines) + 1)):
        return ""
    start = int(line) - 1
    comments = len(list(takewhile(lambda each: each.startswith("%"), reversed(lines[:start]))))
    indented = len(list(takewhile(lambda each: each.startswith(" "), lines[start + 1 :])))
    return "\n".join(lines[start - comments : start + 1 + indented])
