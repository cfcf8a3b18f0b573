"""The shipped rule files, less what a user's own files switch off or stand in for."""

import difflib
import hashlib
import re
from collections.abc import Iterable
from dataclasses import replace
from functools import cache, reduce
from pathlib import Path
from typing import Literal, NamedTuple, get_args

from axioms import declaration, plot_words
from reasoner.annotations import Annotation
from reasoner.cache import code_of, remembered
from reasoner.loading import load
from reasoner.program import Program
from reasoner.properties import inputs_of

FOLDER = Path(__file__).parent
LEXICON = FOLDER / "lexicon"
KEYWORDS = (*declaration.KEYWORDS, *plot_words.KEYWORDS, "without", "own", "verb", "with", "aspect", "means")
Part = Literal[
    "theories",
    "stories",
    "published",
    "recipes",
    "sense",
    "timeline",
    "facts",
    "lexicon",
    "world",
    "continuity",
    "extraction",
    "lookup",
    "minds",
    "matching",
    "asking",
    "background",
    "views",
    "questions",
    "together",
    "writing",
    "plots",
    "scenes",
]
PARTS: tuple[Part, ...] = get_args(Part)
TYPE_PARTS: tuple[Part, ...] = ("stories", "published")
"""Each file of these is a story type, and is solved apart from the others."""
_PHYSICAL: tuple[Part, ...] = ("lexicon", "timeline", "world")
STEPWISE: tuple[Part, ...] = (*_PHYSICAL, "continuity", "extraction")
PLOT_WORLD = tuple(
    FOLDER / "world" / f"{name}.lp" for name in ("containment", "damage", "possession", "loss", "regaining")
)
"""The rules of the world that a plot keeps to, and that a flawed one breaks."""
SCENE_VIEWS = FOLDER / "views" / "views.lp"
PLOT_VIEWS = (SCENE_VIEWS, FOLDER / "views" / "beliefs.lp")
"""A scene only follows who sees what. The proof of its answer also needs the rules that answer a question of belief."""
_CASTING = tuple(FOLDER / "plots" / "scenes" / f"{name}.lp" for name in ("asking", "casting"))
"""The other files of a scene choose its events and reject most choices, so there a story need have no answer set."""


class Setting(NamedTuple):
    """Parts that are solved as one program. `verify` tries the inputs, examples and rules of those that are `tested`.

    The parts `beneath` are tested in another setting. It also tries the inputs of those that are `stated`. Where a
    program has only some files of a part, those are named by their paths.
    """

    tested: tuple[Part | Path, ...]
    beneath: tuple[Part | Path, ...] = ()
    stated: tuple[Part | Path, ...] = ()


SETTINGS = {
    "theories": Setting(("facts", "theories"), ("timeline",)),
    "world": Setting(_PHYSICAL, ("continuity", "extraction")),
    "continuity": Setting(("continuity",), ("timeline",)),
    "extraction": Setting(("extraction",), ("timeline", "continuity")),
    "lookup": Setting(("lookup",)),
    "reading": Setting(("minds",), _PHYSICAL),
    "matching": Setting(("matching",)),
    "asking": Setting(("asking",)),
    "background": Setting(("background",)),
    "views": Setting(("views",)),
    "questions": Setting(("questions",)),
    "writing": Setting(("writing",)),
    "sense": Setting(("sense",)),
    "together": Setting(("together",), (*_PHYSICAL, "minds", "theories", "questions"), stated=("minds",)),
    "recipes": Setting(("recipes",), stated=(FOLDER / "recipes" / "examples" / "published.lp",)),
    "plots": Setting(
        ("plots", *_CASTING, FOLDER / "plots" / "examples" / "inputs.lp"),
        ("timeline", "facts", "theories", *PLOT_WORLD, *PLOT_VIEWS),
    ),
}
"""A story of facts has the theories, and may ask for another setting with `with`."""
_NESTED = {"minds": LEXICON, "scenes": FOLDER / "plots"}
_NOTHING = Program()
_VERBNET_CLASS = re.compile(r"[A-Za-z][\w-]*-\d[\w.-]*")  # These are checked by the jobs that load VerbNet.


def files_of(*parts: Part | Path) -> list[Path]:
    return [path for part in parts for path in ([part] if isinstance(part, Path) else _files_of_part(part))]


def _files_of_part(part: Part) -> list[Path]:
    return sorted((_NESTED.get(part, FOLDER) / part).glob("*.lp"))


def examples_of(files: Iterable[Path]) -> list[Path]:
    """The files of further examples for these rule files. Only `verify` loads them."""
    return [beside for path in files if (beside := path.parent / "examples" / path.name).exists()]


def shipped(files: Iterable[Path], own: Program = _NOTHING) -> Program:
    """A shipped file that is also among the user's own is loaded only as that."""
    loaded = (_loaded(path, path.read_bytes()) for path in dict.fromkeys(files))
    rules = sum((each for each in loaded if each.files[0] not in own.files), _NOTHING)
    return switched_off(replace(rules, files=tuple(sorted(rules.files))), own)


@cache
def _loaded(path: Path, content: bytes) -> Program:
    """Jobs combine the files in many ways, so each is read alone, and can share no `#const` with another."""

    def read() -> Program:
        rules = load([path], root=FOLDER.parent, keywords=KEYWORDS)
        inputs_of(rules)  # Their patterns are slow to parse, and are stored with the annotations.
        return rules

    # A program holds its files' whole paths, and two installations may share a cache.
    return remembered((str(path), content, _reading_code()), [], read)


@cache
def _reading_code() -> str:
    return hashlib.sha256(b"".join(map(Path.read_bytes, [Path(__file__), *code_of("reasoner")]))).hexdigest()


def switched_off(rules: Program, own: Program) -> Program:
    """Less the axioms that `own` names in a `without`."""
    return reduce(Program.without, (note.body for note in own.annotations if note.keyword == "without"), rules)


def check_switches(own: Program) -> None:
    if notes := [n for n in own.annotations if n.keyword == "without" and not _VERBNET_CLASS.fullmatch(n.body)]:
        axioms = [axiom for part in PARTS for axiom in shipped(files_of(part)).axioms]
        known = [name for axiom in axioms for name in (axiom.name, axiom.number) if name]
        if unknown := next((note for note in notes if note.body not in known), None):
            near = difflib.get_close_matches(unknown.body, known, n=1)
            remedy = f"did you mean {near[0]}?" if near else "`storyproof axioms` lists them. Name one on each line."
            raise unknown.error(f"no shipped axiom has the name or number {unknown.body!r}", remedy)


def setting_of(note: Annotation) -> str:
    """The setting that a `with` names."""
    _, *others = SETTINGS
    if note.body not in others:
        raise note.error(f"there are no rules called {note.body!r}", f"Write %! with, and one of: {', '.join(others)}.")
    return note.body


def files_in(setting: str) -> list[Path]:
    return files_of(*SETTINGS[setting].beneath, *SETTINGS[setting].tested)
