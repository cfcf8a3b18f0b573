"""A drafted bible as YAML that `--bible` reads back. Where each line came from, and what is left out, are comments."""

import json
import re
from collections.abc import Iterator, Sequence

from storyproof.checking.bible.drafting import DraftedBible, DraftedLine
from storyproof.checking.bible.wording import FORMAT, MARK
from storyproof.rendering.control_characters import escaped, spelt_out

_PLAIN = re.compile(r"(?!(?i:null|true|false|yes|no|on|off)$)[^\W\d_][\w .,'-]*(?<! )")


def to_yaml(drafted: DraftedBible) -> str:
    lines = ["# Drafted by storyproof. All that is not a comment holds from the story's start.", f"{MARK}: {FORMAT}"]
    lines += ["", "characters:"] * bool(drafted.characters)
    for each in drafted.characters:
        hidden = "# " * bool(each.name.left_out)
        own = (*_list("aliases", each.aliases), *_list("facts", each.facts))
        lines += [f"  {_item(each.name, 'name: ')}", *(f"  {hidden}  {line}" for line in own)]
    lines += ["", *_list("facts", drafted.facts)] * bool(drafted.facts)
    return "\n".join(lines)


def _list(key: str, items: Sequence[DraftedLine]) -> Iterator[str]:
    if items:
        yield "# " * all(item.left_out for item in items) + f"{key}:"
        yield from (f"  {_item(item)}" for item in items)


def _item(line: DraftedLine, key: str = "") -> str:
    text = line.text if _PLAIN.fullmatch(line.text) else escaped(json.dumps(line.text, ensure_ascii=False))
    comment = spelt_out(" ".join(", ".join(filter(None, [line.source.place, line.left_out])).split()))
    return f"{'# ' * bool(line.left_out)}- {key}{text}  # {comment}"
