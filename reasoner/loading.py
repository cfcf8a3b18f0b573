"""Rule files, annotated or plain, into a program."""

import os
import re
from collections import deque
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING

from clingo.ast import AST, ASTType

from reasoner import annotations as notes
from reasoner.annotations import Annotation
from reasoner.errors import InputError, LimitError, Position
from reasoner.facts import Fact
from reasoner.losses import without_unsound
from reasoner.parsing import check_safety, parse
from reasoner.program import Program
from reasoner.source import ON_A_RULE, Source, scan
from reasoner.syntax import Axiom, Element, Rule, Signature, Term, outer_terms, variables
from reasoner.text_file import read_text
from reasoner.translation import Translator

if TYPE_CHECKING:
    from reasoner.clif.names import Spellings

_COMMON_LOGIC = re.compile(r"""(?:\s|;.*|//.*|/\*(?s:.*?)\*/)*+\(\s*[A-Za-z"][^\s(),;]*[\s()]""")
_RULES = (ASTType.Rule, ASTType.Minimize, ASTType.ShowTerm)
_WITHOUT_EFFECT = (
    ASTType.Definition,
    ASTType.Defined,
    ASTType.Heuristic,
    ASTType.ProjectAtom,
    ASTType.ProjectSignature,
)


@dataclass(frozen=True)
class _File:
    source: Source
    code: str
    statements: list[AST]
    annotations: list[Annotation]
    lines: list[int]  # Of each annotation in `code`.


def load(paths: Iterable[Path], *, root: Path | None = None, keywords: Collection[str] = ()) -> Program:
    """Load rule files and what they include, each once.

    Proofs name a file by its path from `root`, or as it was given. Annotations in `keywords` are left to the caller.
    """
    files: list[_File] = []
    seen: set[Path] = set()
    spellings: Spellings = {}
    waiting = deque(paths)
    while waiting:
        path = waiting.popleft()
        if path.resolve() not in seen:
            seen.add(path.resolve())
            source = read_source(path, Path(os.path.relpath(path, root)).as_posix() if root else str(path), spellings)
            try:
                file, includes = _read(source, keywords)
            except InputError:
                if not is_clif(path) and _COMMON_LOGIC.match(source.text):
                    message = "this looks like Common Logic, which is only read from a .clif file"
                    raise InputError(message, f"Rename it to {path.stem}.clif.", Position(source.name)) from None
                raise
            files.append(file)
            for position, name in includes:
                found = next((place for place in (path.parent / name, Path(name)) if place.is_file()), None)
                if found is None:
                    raise source.error(position, f"there is no file {name} to include", "Give its path from this file.")
                waiting.append(found)
    program = replace(_assemble(files), files=tuple(sorted(seen)))
    return without_unsound(program, {file.source.name: file.source for file in files})


def is_clif(path: Path) -> bool:
    return path.suffix.lower() == ".clif"


def read_source(path: Path, name: str, spellings: "Spellings") -> Source:
    """A file as ASP, which Common Logic is compiled to."""
    source = Source(name, read_text(path))
    if not is_clif(path):
        return source
    from reasoner.clif.compiling import compile_clif

    return compile_clif(source, spellings)


def load_text(text: str, name: str = "rules") -> Program:
    """Load rules that are in no file, and so include none."""
    source = Source(name, text.removeprefix("\ufeff").replace("\r\n", "\n"))
    file, includes = _read(source, ())
    if includes:
        raise source.error(includes[0][0], "only a file can include another", "Save the rules in an .lp file.")
    return _assemble([file])


def read_atom(text: str, name: str) -> Term:
    """One atom, which may have variables. `name` says in messages where the text is from."""
    source = Source(name, text.strip().removesuffix(".") + ".")
    file, _ = _read(source, ())
    translator = Translator(source, {})
    rules = [rule for node in file.statements if node.ast_type == ASTType.Rule for rule in translator.rules(node)]
    if len(rules) != 1 or len(file.statements) != 1 or rules[0].kind != "normal" or rules[0].body:
        raise InputError(f"{text!r} is not one atom", "An atom looks like this: wants(ida,tea)", Position(name))
    return rules[0].heads[0].terms[0]


def _read(source: Source, keywords: Collection[str]) -> tuple[_File, list[tuple[Position, str]]]:
    scanned = scan(source)
    annotations = notes.read_annotations(source, scanned.annotations, keywords)
    lines = [at.line for at, _ in scanned.annotations]
    return _File(source, scanned.code, parse(source, scanned.code), annotations, lines), scanned.includes


def _assemble(files: list[_File]) -> Program:
    definitions: dict[str, AST] = {}
    for file in files:
        for node in file.statements:
            if node.ast_type == ASTType.Definition:
                earlier = definitions.get(node.name)
                if earlier is not None and earlier.is_default == node.is_default:
                    position = Translator(file.source, {}).start(node)
                    raise file.source.error(position, f"#const {node.name} is defined twice", "Remove one.")
                if earlier is None or earlier.is_default:
                    definitions[node.name] = node
    constants = {name: node.value for name, node in definitions.items()}
    program = sum((_Reader(file, Translator(file.source, constants)).program() for file in files), Program())
    values = ((name, Translator(files[0].source, constants).term(value)) for name, value in constants.items())
    return replace(program, constants=tuple(values))


@dataclass
class _Reader:
    """Goes through one file, giving each rule the annotations above it."""

    file: _File
    translator: Translator
    axiom: Axiom | None = None
    rules: list[Rule] = field(default_factory=list)
    facts: list[Fact] = field(default_factory=list)
    shown: set[Signature] | None = None

    def program(self) -> Program:
        placed = zip(self.file.lines, self.file.annotations, strict=True)
        waiting = deque((line, note) for line, note in placed if note.keyword in ON_A_RULE)
        for statement in self.file.statements:
            above = []
            while waiting and waiting[0][0] < statement.location.begin.line:
                above.append(waiting.popleft())
            if statement.ast_type in _RULES:
                if waiting and waiting[0][0] <= statement.location.end.line:
                    note = waiting[0][1]
                    message = f"this `{note.keyword}` is inside a rule, or beside one"
                    raise note.error(message, "Put it on a line above its rule.")
                try:
                    self._add(list(self.translator.rules(statement)), [note for _, note in above])
                except RecursionError:
                    at = self.translator.start(statement)
                    raise LimitError("a term is nested too deeply", "Name its parts with variables.", at) from None
            else:
                waiting.extendleft(reversed(above))
                self._directive(statement)
        if waiting:
            note = waiting[0][1]
            raise note.error(f"no rule follows this `{note.keyword}`", "Put it on a line above its rule.")
        source = self.file.source
        check_safety(source, self.file.code)
        return Program(
            tuple(self.rules),
            tuple(self.facts),
            tuple(notes.read_phrase(note) for note in self.file.annotations if note.keyword == "phrase"),
            None if self.shown is None else frozenset(self.shown),
            tuple(note for note in self.file.annotations if note.keyword not in (*ON_A_RULE, "phrase")),
            definitions=source.definitions,
            warnings=source.warnings,
            lost=source.lost,
        )

    def _directive(self, node: AST) -> None:
        kind = node.ast_type
        if kind == ASTType.ShowSignature:
            self.shown = self.shown or set()
            if node.name:
                self.shown.add((node.name if node.positive else f"-{node.name}", node.arity))
        elif kind == ASTType.Definition:
            self.translator.term(node.value)
        elif not (
            kind in _WITHOUT_EFFECT
            or (kind == ASTType.Program and node.name == "base" and not node.parameters)
            or (kind == ASTType.External and str(node.external_type) == "false")
        ):
            raise self.translator.refusal(node, f"this {str(node).split()[0]} statement")

    def _add(self, rules: list[Rule], above: list[Annotation]) -> None:
        given: dict[str, Annotation] = {}
        for note in above:
            if given.setdefault(note.keyword.replace("also", "axiom"), note) is not note:
                raise note.error(f"a second `{note.keyword}` for one rule", "Remove one, or add the missing rule.")
            if note.keyword in ("also", "assumed", "carried"):
                notes.check_bare(note)
        if named := given.get("axiom"):
            self.axiom = notes.read_axiom(named) if named.keyword == "axiom" else self.axiom
            if self.axiom is None:
                raise named.error("`also` adds a rule to an axiom above it, and there is none", "Write %! axiom NAME.")
        text = given["text"].template() if "text" in given else None
        for rule in rules:
            if not given and _is_plain_fact(rule):
                self.facts.append(Fact(str(rule.heads[0].terms[0]), rule.source))
                continue
            wording = text
            if text:
                if rule.kind == "constraint" and any(other.kind != "constraint" for other in rules):
                    wording = None  # The text is about what is chosen, not about the choice's bounds.
                else:
                    for head in rule.heads or [Element((), ())]:
                        known = variables([*head.terms[:1], *outer_terms((*rule.body, *head.condition))])
                        given["text"].check_slots(text, [variable.name for variable in known])
            axiom = self.axiom if named else None
            self.rules.append(
                replace(rule, axiom=axiom, text=wording, assumed="assumed" in given, carried="carried" in given)
            )


def _is_plain_fact(rule: Rule) -> bool:
    if rule.kind != "normal" or rule.body:
        return False
    return all(part.kind in ("constant", "function") for part in rule.heads[0].terms[0].walk())
