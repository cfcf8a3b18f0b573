"""The paragraphs of a Word document, as it would read with its tracked changes accepted."""

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from xml.etree.ElementTree import Element

from storyproof.texts.archive import damaged, open_archive
from storyproof.texts.passage import Line

_LEFT_OUT = ("del", "moveFrom", "drawing", "pict", "object", "AlternateContent", "pPr", "rPr", "rt")
_CHARACTERS = {"tab": " ", "ptab": " ", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_UNSEEN = ("rPr/vanish", "rPr/strike", "rPr/dstrike")
_HEADING = re.compile(r"heading ?([1-9])|title|subtitle|chapter(?: (?:title|heading|number))?")
_NO_STORY = re.compile(r"toc.*|caption|author|date|(?:foot|end)note text|annotation text|source code")


class _Styles:
    def __init__(self, styles: Element) -> None:
        self._styles = {style.get("styleId", ""): style for style in styles.iter("style")}
        self.lineage = cache(self._lineage)

    def _lineage(self, style_id: str) -> list[Element]:
        """Return a style, and those that it is based on."""
        found: list[Element] = []
        while (style := self._styles.get(style_id)) is not None and style not in found and len(found) < 20:
            found.append(style)
            style_id = _value([style], "basedOn") or ""
        return found

    def of(self, element: Element, path: str) -> list[Element]:
        """Return what sets an element's properties: itself first, and then its styles."""
        return [element, *self.lineage(_value([element], path) or "")]


def docx_paragraphs(path: Path) -> list[Line]:
    """Return each paragraph with its number, in which empty ones count too."""
    with open_archive(path) as archive:
        links = (link for link in archive.xml("_rels/.rels") if link.get("Type", "").endswith("/officeDocument"))
        main = next((link.get("Target", "").lstrip("/") for link in links), "word/document.xml")
        if (body := archive.xml(main).find("body")) is None:
            raise damaged(path, "it is no Word document")
        if body.find(".//altChunk") is not None:
            raise damaged(path, "its text is in another format, which Word converts when it saves the file")
        styles = _Styles(archive.xml("word/styles.xml") if "word/styles.xml" in archive.names else Element("styles"))
        return list(_lines(body, styles))


def _lines(body: Element, styles: _Styles) -> Iterator[Line]:
    held, start = "", 0
    for number, paragraph in enumerate(_paragraphs(body), 1):
        own = styles.of(paragraph, "pPr/pStyle")
        name = (_value(own[1:2], "name") or _value([paragraph], "pPr/pStyle") or "").lower()
        if _NO_STORY.fullmatch(name):
            continue
        start = start if held else number
        held += "".join(_texts(paragraph, styles, own[1:]))
        if paragraph.find("pPr/rPr/del") is None:  # With its mark deleted, it runs on into the next.
            named, outline = _HEADING.fullmatch(name), _value(own, "pPr/outlineLvl") or ""
            level = int(named[1] or 1) if named else int(outline) + 1 if re.fullmatch("[0-8]", outline) else 0
            yield Line(held, start, level)
            held = ""
    yield Line(held, start)


def _paragraphs(parent: Element) -> Iterator[Element]:
    for child in parent:
        yield from [child] if child.tag == "p" else _paragraphs(child)


def _texts(parent: Element, styles: _Styles, inherited: list[Element]) -> Iterator[str]:
    for child in parent:
        if child.tag == "t":
            yield (child.text or "").replace("\n", " ")
        elif child.tag in _CHARACTERS:
            yield _CHARACTERS[child.tag]
        elif child.tag == "r":
            own = [*styles.of(child, "rPr/rStyle"), *inherited]
            if all(_value(own, path) in (None, "0", "false", "off") for path in _UNSEEN):
                yield from _texts(child, styles, inherited)
        elif child.tag not in _LEFT_OUT:
            yield from _texts(child, styles, inherited)


def _value(elements: list[Element], path: str) -> str | None:
    """Return a property's value in the first of these that sets it."""
    for element in elements:
        found: Element | None = element
        for tag in path.split("/"):  # A single tag is found much faster than a path.
            found = None if found is None else found.find(tag)
        if found is not None:
            return found.get("val", "")
    return None
