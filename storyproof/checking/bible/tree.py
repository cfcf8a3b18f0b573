"""YAML, TOML and Python's own containers as one kind of tree, whose every value is text and knows its line."""

import re
import tomllib
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import count

import yaml

from reasoner.errors import InputError, LimitError, Position

MAX_VALUES, MAX_DEPTH = 20_000, 12
_TOML_TOKEN = re.compile(r'''#[^\n]*|"""(?s:.*?)"""|\'\'\'(?s:.*?)\'\'\'|"(?:\\.|[^"\\\n])*"|'[^'\n]*'|[\w-]+''')
_YAML_REMEDY = "Indent with spaces. Put a value in double quotes if it has a colon, or starts with a mark."


@dataclass(frozen=True)
class Node:
    """A value is its `text`, a list has `items`, and a mapping has `pairs`."""

    line: int
    text: str = ""
    items: tuple["Node", ...] = ()
    pairs: tuple[tuple["Node", "Node"], ...] = ()


def yaml_tree(text: str, file: str) -> Node:
    """No value is converted, so `no` stays a word and `010` stays as it is. Several documents are a list."""
    values = count()

    def tree(node: yaml.Node, depth: int) -> Node:
        line = node.start_mark.line + 1
        _within_limits(next(values), depth, Position(file, line))
        if isinstance(node, yaml.MappingNode):
            pairs = [(tree(key, depth + 1), tree(value, depth + 1)) for key, value in node.value]
            return Node(line, pairs=_merged(pairs))
        if isinstance(node, yaml.SequenceNode):
            return Node(line, items=tuple(tree(item, depth + 1) for item in node.value))
        if getattr(node, "style", None) in ("|", ">"):  # A block starts on the next line, and keeps its lines here.
            return Node(line + 1, text[node.start_mark.index : node.end_mark.index].partition("\n")[2])
        return Node(line, "" if node.tag.endswith(":null") else node.value)

    try:
        documents = tuple(tree(document, 0) for document in yaml.compose_all(text, yaml.SafeLoader))
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark or error.context_mark
        position = Position(file, mark.line + 1, mark.column + 1) if mark else Position(file)
        excerpt = "".join(text.split("\n")[position.line - 1 : position.line])
        raise InputError(f"this is not YAML: {error.problem}", _YAML_REMEDY, position, excerpt) from None
    except yaml.reader.ReaderError as error:
        position = Position(file, text.count("\n", 0, error.position) + 1)
        raise InputError(
            f"this is not YAML: it has the character {error.character:#06x}", "Remove it.", position
        ) from None
    except RecursionError:
        raise _too_deep(Position(file)) from None
    return documents[0] if len(documents) == 1 else Node(1, items=documents)


def toml_tree(text: str, file: str) -> Node:
    """tomllib tells no lines, so each key and value is looked up among the file's tokens."""
    try:
        data = tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        said, where = str(error).partition(" (at ")[0], re.search(r"\(at line (\d+)", str(error))
        position = Position(file, int(where[1]) if where else 0)
        excerpt = "".join(text.split("\n")[position.line - 1 : position.line])
        remedy = "Give each key once. Put text, and a name that has a space, in straight double quotes."
        raise InputError(f"this is not TOML: {said[:1].lower()}{said[1:]}", remedy, position, excerpt) from None
    except RecursionError:
        raise _too_deep(Position(file)) from None
    lines: dict[str, list[int]] = defaultdict(list)
    at, line = 0, 1
    for token in _TOML_TOKEN.finditer(text):
        at, line = token.start(), line + text.count("\n", at, token.start())
        said = next(iter(tomllib.loads(f"v = {token[0]}").values())) if token[0][0] in "\"'" else token[0]
        lines[said].append(line + (token[0][3:4] == "\n"))
    return data_tree(data, file, lines)


def data_tree(data: object, file: str = "", lines: Mapping[str, list[int]] | None = None) -> Node:
    """`lines` has the lines on which each text stands. Each is used once."""
    values = count()

    def tree(value: object, after: int, depth: int) -> Node:
        _within_limits(next(values), depth, Position(file, after) if file else None)
        if isinstance(value, Mapping):
            keys = ((tree(key, after, depth + 1), each) for key, each in value.items())
            pairs = tuple((key, tree(each, key.line, depth + 1)) for key, each in keys)
            return Node(pairs[0][0].line if pairs else after, pairs=pairs)
        if isinstance(value, list | tuple):
            return Node(after, items=tuple(listed(value, after, depth + 1)))
        text = "" if value is None else str(value).lower() if isinstance(value, bool) else str(value)
        unused = (lines or {}).get(text, [])
        if line := next((line for line in unused if line >= after), 0):
            unused.remove(line)
        return Node(line or after, text)

    def listed(items: list[object] | tuple[object, ...], after: int, depth: int) -> Iterator[Node]:
        for item in items:
            yield (node := tree(item, after, depth))
            after = node.line

    return tree(data, 0, 0)


def _merged(pairs: list[tuple[Node, Node]]) -> tuple[tuple[Node, Node], ...]:
    """YAML's `<<` brings in the pairs of other mappings, where the key is not given anew."""
    own = [(key, value) for key, value in pairs if key.text != "<<"]
    for other in (each for key, value in pairs if key.text == "<<" for each in value.items or [value]):
        own += [pair for pair in other.pairs if pair[0].text not in {key.text for key, _ in own}]
    return tuple(own)


def _within_limits(values: int, depth: int, position: Position | None) -> None:
    if values > MAX_VALUES:
        raise LimitError(f"a bible has at most {MAX_VALUES:,} keys and values", "Keep what the story needs.", position)
    if depth > MAX_DEPTH:
        raise _too_deep(position)


def _too_deep(position: Position | None) -> LimitError:
    return LimitError(f"a bible is nested at most {MAX_DEPTH} deep", "Flatten it.", position)
