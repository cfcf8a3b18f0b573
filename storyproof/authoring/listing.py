"""The loaded axioms, each with its gloss and its place."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from axioms.declaration import read_story_types
from axioms.own import load_own
from axioms.shipped import PARTS, TYPE_PARTS, files_of, shipped, switched_off
from reasoner.paths import Paths, as_paths
from reasoner.program import Program
from reasoner.syntax import Axiom, Rule
from reasoner.template import Slot
from reasoner.wording import count_noun, sentence
from reasoner.worker import Limits, Worker

_CONNECTIVE = re.compile(r"^(?:So|But|And|Then),? ")


@dataclass(frozen=True)
class AxiomEntry:
    """One axiom in a listing.

    `part` is the folder in `axioms/`, or own. A user's rule without an `axiom` has no `name`.

    `gloss` words the first rule, and `cases` the others that read differently.
    """

    name: str
    number: str
    citation: str
    gloss: str
    cases: tuple[str, ...]
    part: str
    file: str
    line: int
    off: bool = False


def list_axioms(axioms: Paths = (), *, word: str = "", limits: Limits | None = None) -> list[AxiomEntry]:
    """List the shipped axioms, then those of the files in `axioms`.

    A `word` keeps only those that have it in their name, number, gloss or file.
    """
    if axioms:
        with Worker[object](tuple, limits or Limits()) as worker:
            entries = worker.run(_entries, as_paths(axioms))
    else:
        entries = _entries(None, [])
    return [
        entry
        for entry in entries
        if word.lower() in "\n".join([entry.name, entry.citation, entry.gloss, *entry.cases, entry.file]).lower()
    ]


def _entries(_: object, own_files: Sequence[Path]) -> list[AxiomEntry]:
    own = load_own(own_files)
    replaced = _type_names(own)
    entries: list[AxiomEntry] = []
    for part in PARTS:
        files = [path for path in files_of(part) if path.resolve() not in own.files]
        for paths in [[path] for path in files] if part in TYPE_PARTS else [files]:
            rules = shipped(paths)
            on = [] if _type_names(rules) & replaced else switched_off(rules, own).axioms
            entries += _of(rules, part, on)
    return [*entries, *_of(own, "own", own.axioms)]


def _type_names(rules: Program) -> set[str]:
    return {story_type.name for story_type in read_story_types(rules.annotations)}


def _of(program: Program, part: str, on: Sequence[Axiom]) -> Iterator[AxiomEntry]:
    groups: dict[tuple[str, Axiom | int], list[Rule]] = {}
    for rule in program.rules:
        if rule.axiom or (part == "own" and rule.kind != "show"):
            groups.setdefault((rule.position.file, rule.axiom or rule.position.line), []).append(rule)
    for rules in groups.values():
        axiom, at = rules[0].axiom or Axiom(""), rules[0].position
        gloss, *cases = dict.fromkeys(map(_gloss, [rule for rule in rules if rule.text] or rules))
        off = bool(axiom.name) and axiom not in on
        yield AxiomEntry(axiom.name, axiom.number, axiom.citation, gloss, tuple(cases), part, at.file, at.line, off)


def _gloss(rule: Rule) -> str:
    if rule.text is None:
        return rule.written
    text = "".join(part if isinstance(part, str) else _slot(part) for part in rule.text.parts)
    claim = _CONNECTIVE.sub("", text)
    faulty = rule.kind == "constraint" or any(name == "violation" for name, _ in rule.defines)
    return f"Contradicted: {claim}" if faulty else sentence(claim)


def _slot(slot: Slot) -> str:
    """Word a slot for a gloss. It keeps its variable's name, whose capital marks it as a slot."""
    name = slot.variable
    if "/" in slot.form:
        return slot.form.partition("/")[0]
    if slot.form == "not":
        return f"{name} does not hold"
    if slot.form in ("at", "to"):
        return f"to {name}" if slot.form == "to" else f"in {_slot(Slot(name, 'the'))}"
    if slot.form not in ("a", "the") or len(name) == 1 or name.startswith("Some"):
        return name
    return count_noun(name).indefinite if slot.form == "a" else count_noun(name).definite
