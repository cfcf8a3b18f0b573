"""VerbNet's XML files into a lexicon. NLTK's reader is not used, because it flattens "or" restrictions."""

import hashlib
import re
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from xml.etree.ElementTree import Element, ParseError, fromstring
from xml.parsers.expat import ErrorString

from reasoner.cache import remembered
from reasoner.errors import InputError, LimitError, Position, needing, reading
from verbnet.lexicon import UNRESTRICTED, Frame, Lexicon, Member, Part, Predicate, Restriction, VerbClass, role_name

_CODE = (Path(__file__), Path(__file__).with_name("lexicon.py"))
_FETCH = "Run `storyproof fetch language`."
_FOLDER = "Give a folder with the XML class files of VerbNet 3.3 or 3.4."
_RESTORE = "Restore the file from a copy of VerbNet 3.3 or 3.4."
# VerbNet writes "pick_up" but "turn-on". In "deep-fry" the hyphen belongs to the word.
_JOINED_PARTICLE = re.compile(r"_|-(?=(?:away|back|by|down|in|off|on|out|over|steady|through|up)(?:_|$))")
_SUBEVENT = re.compile(r"[eë]\d")
_CLASS_ID = re.compile(r"[A-Za-z][\w.-]*", re.ASCII)
_NAME = re.compile(r"(?!not$)[a-z]\w*", re.ASCII)  # Roles and types become clingo constants.


def load_lexicon(folder: Path | None = None) -> Lexicon:
    """The VerbNet in a folder of class files, or else NLTK's VerbNet 3.3."""
    place = folder or _installed()
    files = _files(place)
    if not files:
        raise InputError("there are no VerbNet class files here", _FOLDER if folder else _FETCH, Position(str(place)))
    digest = hashlib.sha256(b"\0".join(files.values())).hexdigest()
    return remembered(("lexicon", digest), _CODE, lambda: _lexicon(place, files, digest))


def _installed() -> Path:
    with needing("language", "reading VerbNet"):
        import nltk.data
    places = (Path(root) / "corpora" / name for root in nltk.data.path for name in ("verbnet3", "verbnet3.zip"))
    for place in places:
        if place.exists():
            return place
    raise InputError("VerbNet 3.3 (NLTK's verbnet3) is not installed", _FETCH)


def _files(place: Path) -> dict[str, bytes]:
    def wanted(name: str) -> bool:
        return name.endswith(".xml") and not Path(name).name.startswith(".")

    with reading(place):
        if place.suffix == ".zip" and place.is_file():
            try:
                with zipfile.ZipFile(place) as archive:
                    return {name: archive.read(name) for name in sorted(archive.namelist()) if wanted(name)}
            except zipfile.BadZipFile:
                raise InputError("this archive is damaged", _FETCH, Position(str(place))) from None
        if not place.is_dir():
            raise InputError("there is no such folder", _FOLDER, Position(str(place)))
        names = sorted(path.name for path in place.iterdir() if wanted(path.name))
    files = {}
    for name in names:
        with reading(place / name):
            files[name] = (place / name).read_bytes()
    return files


def _lexicon(place: Path, files: dict[str, bytes], digest: str) -> Lexicon:
    roots = {str(place / name): _parse(str(place / name), content) for name, content in files.items()}
    classes: dict[str, VerbClass] = {}
    for path, root in roots.items():
        file = _ClassFile(path)
        try:
            for found in file.classes(root, None):
                if classes.setdefault(found.id, found) is not found:
                    raise InputError(f"the class {found.id} is defined twice", "Remove one.", Position(path))
        except RecursionError:
            raise LimitError("this class file is nested too deeply", _RESTORE, Position(path)) from None
    return Lexicon(_version(place, list(roots.values())), digest, classes)


def _parse(path: str, content: bytes) -> Element:
    try:
        root = fromstring(content)
    except ParseError as error:
        line, column = error.position
        message = f"this is not well-formed XML: {ErrorString(error.code)}"
        raise InputError(message, _RESTORE, Position(path, line, column + 1)) from None
    except (LookupError, ValueError):
        raise InputError("this XML is in an encoding that can't be read", _RESTORE, Position(path)) from None
    if root.tag != "VNCLASS":
        raise InputError(f"this is not a VerbNet class: it starts with <{root.tag}>", _FOLDER, Position(path))
    return root


def _version(place: Path, roots: list[Element]) -> str:
    """The files don't state their version, so it is told from how they write events."""
    if any(_SUBEVENT.match(argument.get("value", "")) for root in roots for argument in root.iter("ARG")):
        return "3.4"
    grouped = any("grouping" in member.attrib for root in roots for member in root.iter("MEMBER"))
    if grouped and any(predicate.get("value") == "path_rel" for root in roots for predicate in root.iter("PRED")):
        return "3.3"
    version = "3.2 or older" if grouped else "2.1 or older"
    raise InputError(f"this looks like VerbNet {version}, which is not supported", _FOLDER, Position(str(place)))


@dataclass(frozen=True)
class _ClassFile:
    path: str

    def classes(self, node: Element, parent: VerbClass | None) -> Iterator[VerbClass]:
        name = node.get("ID", "").strip()
        if not _CLASS_ID.fullmatch(name):
            raise self._error(f"{name!r} is not a class ID")
        roles = dict(parent.roles) if parent else {}
        for role in node.iterfind("THEMROLES/THEMROLE"):
            key, restriction = self._name(role.get("type", "")), self._restriction(role.find("SELRESTRS"))
            roles[key] = roles.get(key, restriction) if restriction == UNRESTRICTED else restriction
        if not roles:
            raise self._error(f"the class {name} has no roles (THEMROLES)")
        own = (self._frame(f"{name}:{index}", frame) for index, frame in enumerate(node.iterfind("FRAMES/FRAME")))
        frames = (*(parent.frames if parent else ()), *own)
        if node.find(".//FRAME") is None and not frames:
            raise self._error(f"the class {name} has no frames (FRAMES)")
        members = tuple(map(self._member, node.iterfind("MEMBERS/MEMBER")))
        found = VerbClass(name, parent.top if parent else name, members, roles, frames)
        yield found
        for child in node.iterfind("*/VNSUBCLASS"):
            yield from self.classes(child, found)

    def _member(self, node: Element) -> Member:
        verb = _JOINED_PARTICLE.sub(" ", node.get("name", "").strip().lower())
        if not verb:
            raise self._error("a member has no name")
        return Member(verb, tuple(key.lstrip("?") for key in node.get("wn", "").split()))

    def _frame(self, name: str, node: Element) -> Frame:
        parts = tuple(map(self._part, node.iterfind("SYNTAX/*")))
        semantics = tuple(map(_predicate, node.iterfind("SEMANTICS/PRED")))
        if not parts or node.find("SEMANTICS") is None:
            raise self._error(f"the frame {name} has no {'SEMANTICS' if parts else 'SYNTAX'}")
        description = next((found.get("primary", "") for found in node.iterfind("DESCRIPTION")), "")
        example = node.findtext("EXAMPLES/EXAMPLE", "")
        return Frame(name, " ".join(description.split()), " ".join(example.split()), parts, semantics)

    def _part(self, node: Element) -> Part:
        tag, value = "NP" if node.tag == "VP" else node.tag, node.get("value", "").strip()
        if value and tag not in ("PREP", "LEX"):
            value = self._name(value)
        syntax = next((child for child in node if child.tag.startswith("SYNRESTR")), None)
        return Part(tag, value, self._restriction(syntax), self._restriction(node.find("SELRESTRS")))

    def _restriction(self, node: Element | None) -> Restriction:
        if node is None:
            return UNRESTRICTED
        if "type" in node.attrib:
            return Restriction("not" if node.get("Value", "").strip() == "-" else "is", self._name(node.attrib["type"]))
        parts = tuple(part for part in map(self._restriction, node) if part != UNRESTRICTED)
        if len(parts) < 2:
            return parts[0] if parts else UNRESTRICTED
        return Restriction("or" if node.get("logic", "").strip() == "or" else "and", parts=parts)

    def _name(self, written: str) -> str:
        if not _NAME.fullmatch(name := role_name(written)):
            raise self._error(f"{written!r} is not the name of a role or a type")
        return name

    def _error(self, message: str) -> InputError:
        return InputError(message, _RESTORE, Position(self.path))


def _predicate(node: Element) -> Predicate:
    arguments = tuple((found.get("type", "").strip(), found.get("value", "").strip()) for found in node.iter("ARG"))
    return Predicate(node.get("value", "").strip(), node.get("bool", "").strip() == "!", arguments)
