"""The paragraphs of an EPUB's story, in the order of its spine."""

import posixpath
import re
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import unquote
from xml.etree.ElementTree import Element

from storyproof.texts.archive import Archive, damaged, encrypted, open_archive
from storyproof.texts.lines import listed
from storyproof.texts.passage import Line

_ENCRYPTION = "META-INF/encryption.xml"
_LEFT_OUT = ("head", "nav", "script", "style", "svg", "del", "s", "strike", "rt", "figcaption")
_BLOCKS = ("p", "div", "li", "dd", "dt", "blockquote", "pre", "section", "article", "aside", "header", "tr", "body")
_HEADING = re.compile(r"h([1-6])")
_HIDDEN = re.compile(r"display: *none")


def epub_paragraphs(path: Path) -> list[Line]:
    """Return each paragraph with its number, counted through the book. Each document of the spine opens a scene."""
    lines: list[Line] = []
    number = 0
    with open_archive(path) as archive:
        for name in _spine(archive, path):
            for text, level in _paragraphs(archive.xml(name)):
                number += 1
                lines.append(Line(text, number, level))
            lines.append(Line("***"))
    return lines


def _spine(archive: Archive, path: Path) -> list[str]:
    if (root := archive.xml("META-INF/container.xml").find(".//rootfile")) is None:
        raise damaged(path, "it names no package")
    package = archive.xml(place := root.get("full-path", ""))

    def name(element: Element) -> str:
        return posixpath.normpath(posixpath.join(posixpath.dirname(place), unquote(element.get("href", ""))))

    items = {item.get("id"): item for item in package.iter("item")}
    aside = {name(reference) for reference in package.iter("reference") if _is_no_story(reference.get("type", ""))}
    names = []
    for entry in package.iter("itemref"):
        if (item := items.get(entry.get("idref"))) is None:
            raise damaged(path, f'its spine lists "{entry.get("idref")}", which it doesn\'t have')
        labels = f"{item.get('properties', '')} {Path(name(item)).stem}"
        if entry.get("linear") != "no" and "html" in item.get("media-type", "html") and not _is_no_story(labels):
            names.append(name(item))
    locked = archive.xml(_ENCRYPTION).iter("CipherReference") if _ENCRYPTION in archive.names else ()
    if {unquote(reference.get("URI", "")) for reference in locked} & {*names}:  # Fonts may be, in any book.
        raise encrypted(path)
    return [each for each in dict.fromkeys(names) if each not in aside]


def _paragraphs(root: Element) -> Iterator[tuple[str, int]]:
    held: list[str] = []
    for part in _parts(root, 0):
        if isinstance(part, str):
            held.append(part)
            continue
        if text := "".join(held).strip():
            yield text, part
        held = []


def _parts(element: Element, level: int) -> Iterator[str | int]:
    """Yield text, and wherever a paragraph ends, its level as a heading."""
    if _is_left_out(element):
        return
    heading = _HEADING.fullmatch(element.tag)
    own = int(heading[1]) if heading else level
    block = bool(heading) or element.tag in (*_BLOCKS, "hr")
    yield from [level] * block
    yield {"br": "\n", "hr": "***", "td": " "}.get(element.tag, "") + (element.text or "").replace("\n", " ")
    for child in element:
        yield from _parts(child, own)
        yield (child.tail or "").replace("\n", " ")
    yield from [own] * block


def _is_left_out(element: Element) -> bool:
    hidden = "hidden" in element.attrib or _HIDDEN.search(element.get("style", ""))
    mark = element.tag in ("sup", "a") and {"sup", "a"} <= {each.tag for each in element.iter()}
    code = element.tag == "pre" and element.find("code") is not None
    labels = " ".join(element.get(name, "") for name in ("type", "role", "class"))
    return bool(element.tag in _LEFT_OUT or hidden or mark or code or _is_no_story(labels))


def _is_no_story(labels: str) -> bool:
    words = (re.sub(r"^doc-|[-_]", "", label) for label in labels.lower().split())
    return not listed("parts of an e-book that are no story").isdisjoint(words)
