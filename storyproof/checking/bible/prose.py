"""A bible in plain English or Markdown. A heading that is a name says whom the lines under it are about."""

import re
from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from markdown_it import MarkdownIt
from mdit_py_plugins.front_matter import front_matter_plugin

from storyproof.checking.bible.entries import Entry
from storyproof.checking.bible.tree import Node, yaml_tree
from storyproof.checking.bible.wording import Wording, is_name, meaning_of, section_of

_MARKDOWN = MarkdownIt("commonmark").enable(["table", "strikethrough"]).disable("code").use(front_matter_plugin)
_LABELLED = re.compile(r"([^:]{1,60}?)\s*(?::(?:\s+|$)|\s[-\u2013\u2014]+\s|\u2014)(.*)", re.DOTALL)
_BRACKETED = re.compile(r"(.+?)\s*\((.+)\)")


class Block(NamedTuple):
    """A heading's `level` counts from 1, and that of other text is 0. A table's row is a `record`."""

    kind: Literal["heading", "text", "record"]
    node: Node
    level: int = 0


def markdown_blocks(text: str, file: str) -> Iterator[Block]:
    """Comments and struck text are notes, and are left out. Front matter and fenced YAML are read as YAML."""
    tokens = _MARKDOWN.parse(text)
    header: list[Node] = []
    row: list[Node] = []
    for before, token in zip([tokens[0], *tokens], tokens, strict=False) if tokens else ():
        line = token.map[0] + 1 if token.map else 0
        if token.type == "front_matter" or (token.type == "fence" and token.info.strip() in ("yaml", "yml")):
            yield Block("record", yaml_tree("\n" * line + token.content, file))
        elif token.type in ("fence", "html_block"):
            shown = re.sub(
                r"<!--.*?(?:-->|$)|<[^<>]*>", lambda tag: "\n" * tag[0].count("\n"), token.content, flags=re.S
            )
            yield Block("text", Node(line + (token.type == "fence"), shown))
        elif token.type == "table_open":
            header = []
        elif token.type == "tr_close":
            if len(header) == 2 and meaning_of(row[0].text):
                yield Block("text", Node(row[0].line, f"{row[0].text}: {row[1].text}"))
            elif header:
                cells = zip([Node(0, "name"), *header[1:]], row, strict=True)
                pairs = tuple(
                    (Node(cell.line, key.text), cell) for key, cell in cells if cell.text.strip("-\u2013\u2014 ")
                )
                yield Block("record", Node(row[0].line, pairs=pairs))
            header, row = header or row, []
        elif token.type == "inline":
            struck, shown = False, ""
            for child in token.children or ():
                struck = child.type == "s_open" or (struck and child.type != "s_close")
                own = child.content if child.type in ("text", "code_inline") and not struck else ""
                shown += "\n" if child.type.endswith("break") else own
            if before.type in ("th_open", "td_open"):
                row.append(Node(line, shown))
            elif before.type == "heading_open" and not (
                before.markup in "-=" and ("\n" in shown or shown.endswith("."))
            ):
                yield Block("heading", Node(line, shown), int(before.tag[1]))
            else:
                yield Block("text", Node(line, shown))


def prose_entries(blocks: Iterable[Block], wording: Wording) -> Iterator[Entry]:
    subject, level = "", 0
    for kind, node, own_level in blocks:
        if kind == "record":
            yield from wording.bible(node)
            continue
        for heading, label, rest in [(True, node.text, Node(node.line))] if kind == "heading" else _lines(node):
            name, aside = found.groups() if (found := _BRACKETED.fullmatch(label.strip())) else (label.strip(), "")
            if subject and meaning_of(name) and (rest.text or not section_of(name) or own_level > level):
                yield from wording.trait(subject, Node(rest.line, name), rest) if rest.text else ()
            elif meaning_of(name) == "name" or is_name(name):
                subject = rest.text.strip() if meaning_of(name) == "name" else name.title() if name.isupper() else name
                level = own_level or 7
                yield from () if heading or not subject else wording.character(Node(rest.line, subject), Node(0))
                alias = re.sub(r"^(?:aka|a\.k\.a\.|also called|also known as|or) ", "", aside).strip('"\u201c\u201d')
                if all(map(is_name, alias.split(", "))):
                    yield from wording.trait(subject, Node(rest.line, "aliases"), Node(rest.line, alias))
                else:
                    yield from wording.sentences(Node(rest.line, aside), subject)
                if meaning_of(name) != "name":
                    yield from wording.sentences(rest, subject)
            elif heading or section_of(name):
                subject = ""
                yield from wording.bible(Node(rest.line, pairs=((Node(rest.line, name), rest),))) if rest.text else ()
            elif name and subject and rest.text:
                yield from wording.trait(subject, Node(rest.line, name), rest)
            else:
                yield from wording.sentences(Node(rest.line, f"{label}: {rest.text}" if label else rest.text), subject)


def _lines(node: Node) -> Iterator[tuple[bool, str, Node]]:
    """Whether each line is a heading, the label that it opens with, and the rest with the plain lines that follow."""
    found: list[tuple[bool, str, Node]] = []
    for number, line in enumerate(map(str.strip, node.text.split("\n")), node.line):
        labelled = _LABELLED.fullmatch(line)
        label = _BRACKETED.sub(r"\1", labelled[1] if labelled else line)
        if labelled and (is_name(label) or len(label.split()) <= 2 or section_of(label) or meaning_of(label)):
            found.append((not labelled[2], labelled[1], Node(number, labelled[2])))
        elif section_of(line) or (
            is_name(label) and line[-1] not in ".!?" and not (found and len(found[-1][2].text) > 50)
        ):
            found.append((True, line, Node(number)))
        elif found and (not found[-1][1] or len(found[-1][2].text) > 50):
            _, label, rest = found.pop()
            found.append((False, label, Node(rest.line, f"{rest.text}\n{line}")))
        else:
            found.append((False, "", Node(number, line)))
    yield from found
