"""Markdown to the lines of its prose. Plain text is read by those of its rules that can mean nothing else there."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import pairwise

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from mdit_py_plugins.footnote import footnote_plugin

from storyproof.texts.passage import Line

_GAP, _STAR = "\ufdd0", "\ufdd1"  # Unicode keeps these for a program's own use: something left out, and emphasis.
_FRONT_MATTER = re.compile(
    r"\A\s*(?:---|\+\+\+) *\n(?: *(?:#.*)?\n)*+[\w\"' -]+[:=].*\n(?:.*\n){0,500}?(?:---|\.\.\.|\+\+\+) *$", re.MULTILINE
)
_COMMENT = re.compile(r"<!--.*?(?:-->|(?P<unclosed>\Z))|(?<!\S)%%(?![~%])(?:(?!\n%%~).){1,5000}?%%(?!~)", re.DOTALL)
_NOVELWRITER = re.compile(
    r"^(?<!\d\n)%.*|^@(?:tag|pov|focus|char|plot|time|location|object|entity|custom|story|mention) *:.*"
    r"|\[footnote:\w+\]|(?<=[a-z.,;!?\"'\u2019\u201d])\[\d{1,3}\](?![(\[:])",
    re.MULTILINE,
)
_WIKI_LINK = re.compile(r"(!?)\[\[(?:[^\[\]|\n]*\|)?([^\[\]|\n]+)\]\]")
_LOOSE_HEADING = re.compile(r"^(#{1,6})(?:!|(?=[A-Z]))", re.MULTILINE)
_FENCE = re.compile(r" *(`{3,}|~{3,}) *([^`~]*)")
_MARKS = re.compile(r"[*_~\[<`\\&]")
_TAG = re.compile(r"<(/?)(\w+)")
_FORMATTING = ("b", "br", "em", "i", "strong", "u")
_LAYOUT = ("a", "center", "div", "font", "hr", "img", "ins", "mark", "p", "span")  # In plain text, these are text.
_STRUCK = ("del", "s", "strike", "sup")
_LONG_TEXT = 1000  # Characters.


def prose_lines(source: Sequence[Line], markdown: bool) -> list[Line]:
    """Return the lines without their markup. `markdown` says that the file is known to be in Markdown."""
    kept = _without_notes(source)
    parser, references = _parser(markdown), dict[str, object]()
    tokens = parser.parse("\n".join(_with_sound_fences([text for text, _ in kept])), references)
    lines: list[Line] = []
    aside = 0
    for opener, token in pairwise([Token("", "", 0), *tokens]):
        aside += token.nesting * token.type.startswith(("footnote_reference", "table"))
        if aside or not token.map or token.type not in ("hr", "inline"):
            continue
        first = token.map[0]
        texts = _inline(token.content, markdown, references) if token.content else {0: "***"}
        underlined_prose = opener.markup in ("-", "=") and (len(texts) > 1 or token.content[-1:] in '."\u201d')
        level = int(opener.tag[1]) if opener.type == "heading_open" and not underlined_prose else 0
        for at, text in texts.items():
            written, number = kept[first + at]
            if line := _line(text, number, level, written[:1].isspace()):
                lines.append(line)
        lines += [Line("***" * (opener.type == "heading_open" and not level)), Line()]
    return lines


def unmarked(text: str) -> str:
    """Return a sentence without the markup that plain text may have."""
    return " ".join(_inline(text, False, {}).values()).replace(_STAR, "") if _MARKS.search(text) else text


def paragraph_lines(text: str, number: int, heading: int) -> list[Line]:
    """Return the lines of a paragraph that was typed in another format, and an empty one."""
    text = text.replace("\n", " ") if heading else text
    found = (_line(each, number, heading) for each in _inline(text, False, {}).values())
    return [*filter(None, found), Line()]


def _line(text: str, number: int, heading: int, indented: bool = False) -> Line | None:
    plain, starred = (" ".join(text.replace(_STAR, star).split()) for star in ("", "*"))
    return Line(plain, number, heading, indented, starred) if plain else None


@cache
def _parser(markdown: bool) -> MarkdownIt:
    """Writers indent their paragraphs, so an indented block is not taken for code."""
    parser = MarkdownIt("commonmark").enable("strikethrough").disable(["code", "html_block", "autolink"])
    parser.use(footnote_plugin, move_to_end=False, always_match_refs=True)
    parser.core.ruler.disable(["inline", "text_join"])
    parser.inline.ruler.before("text", "line", _mark_line)
    if markdown:
        parser.enable("table")
    else:
        parser.disable(["list", "lheading", "reference", "backticks", "escape", "entity"])
    parser.inline.parse("*a*", parser, {"source": None}, parser.parse("a"))  # Rules are compiled on first use.
    return parser


def _without_notes(source: Sequence[Line]) -> list[tuple[str, int]]:
    """Take out what is not CommonMark's to parse. A line that was all a note goes, and so ends no paragraph."""
    text = "\n".join(line.text for line in source)
    for note in (_FRONT_MATTER, _COMMENT, _NOVELWRITER):
        text = note.sub(lambda found: found[0] if found.lastgroup else _blanked(found[0]), text)
    text = _LOOSE_HEADING.sub(r"\1 ", _WIKI_LINK.sub(lambda link: _GAP if link[1] else link[2], text))
    lines = ((_closed_up(each), _GAP in each, line) for each, line in zip(text.split("\n"), source, strict=False))
    return [(rest, line.number) for rest, noted, line in lines if rest.strip() or not noted]


def _blanked(note: str) -> str:
    return _GAP + f"\n{_GAP}" * note.count("\n")


def _closed_up(text: str) -> str:
    if _GAP not in text:
        return text
    first, *others = text.split(_GAP)
    parts = [first]
    for part in filter(None, others):
        if part[0] in ".,;:!? ":
            parts[-1] = parts[-1].rstrip(" ")
        parts.append(part if parts[-1] else part.lstrip(" "))
    return "".join(parts)


def _with_sound_fences(lines: list[str]) -> list[str]:
    """A row of tildes is an ornament, and so is a fence that is never closed or that holds the whole text."""
    filled = [at for at, line in enumerate(lines) if line.strip()]
    opened, marks = None, ""
    for at in filled:
        if not (fence := _FENCE.fullmatch(lines[at])):
            continue
        if opened is None and fence[1][0] == "~" and not fence[2]:
            lines[at] = "***"
        elif opened is None:
            opened, marks = at, fence[1]
        elif fence[1].startswith(marks) and not fence[2]:
            if (opened, at) == (filled[0], filled[-1]):
                lines[opened] = lines[at] = ""
            opened = None
    if opened is not None:
        lines[opened:] = ["***" if _FENCE.fullmatch(line) else line for line in lines[opened:]]
    return lines


def _mark_line(state: StateInline, silent: bool) -> bool:
    """A rule that matches nothing. It adds a token where a line starts, since inline tokens have no positions.

    It also cuts long text short, which the parser would build in quadratic time.
    """
    env = state.env
    if not silent and state.src is env["source"]:
        line = bisect_left(env["line_ends"], state.pos)
        if line != env["line"] or len(state.pending) > _LONG_TEXT:
            env["line"] = state.push("line", "", 0).meta["line"] = line
    return False


def _inline(source: str, markdown: bool, references: dict[str, object]) -> dict[int, str]:
    """Return the text of each line of a paragraph, by its index."""
    if not _MARKS.search(source):
        return dict(enumerate(source.split("\n")))
    parser, ends = _parser(markdown), [end.start() for end in re.finditer("\n", source)]
    tokens = parser.inline.parse(source, parser, references | {"source": source, "line_ends": ends, "line": 0}, [])
    lines: dict[int, list[str]] = {}
    for line, text in _texts(tokens, markdown):
        lines.setdefault(line, []).append(text)
    return {line: _closed_up("".join(texts)) for line, texts in lines.items()}


def _texts(tokens: Sequence[Token], markdown: bool) -> Iterator[tuple[int, str]]:
    """In plain text, asterisks that open inside a word or a sum are no emphasis. An unknown tag is text anywhere."""
    line, struck, last = 0, 0, ""
    literal: list[bool] = []
    closed = {token.content.lower() for token in tokens if token.type == "html_inline"}
    for token in tokens:
        text = token.content
        if token.type == "line":
            line = token.meta["line"]
        elif token.type in ("s_open", "s_close"):
            struck, text = struck + token.nesting, _GAP
        elif token.tag in ("em", "strong"):
            literal += [not markdown and last.isalnum()] * (token.nesting > 0)
            is_text = literal[-1] if token.nesting > 0 else literal.pop()
            text = token.markup if is_text else _STAR * (token.tag == "em")
        elif token.type == "html_inline" and (tag := _TAG.match(text.lower())):
            if tag[2] in _STRUCK and f"</{tag[2]}>" in closed:
                struck, text = max(0, struck + (-1 if tag[1] else 1)), _GAP
            elif tag[2] in _FORMATTING or (markdown and tag[2] in _LAYOUT):
                text = " " * (tag[2] in ("br", "p", "div"))
        elif token.type in ("image", "footnote_ref") or (
            token.type == "code_inline" and text.endswith((".", ";", ")"))
        ):
            text = _GAP
        last = " " if token.tag == "br" else text[-1:] or last
        yield line, _GAP if struck else text.replace("\n", " ")
