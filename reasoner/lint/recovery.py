"""Loading that goes on after a fault, so that one run reports all that it can."""

import re
from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

from reasoner.annotations import Annotation
from reasoner.errors import InputError, LimitError, Position
from reasoner.finding import Finding
from reasoner.leniency import Leniency, lenient
from reasoner.lint.places import is_annotation, text_of
from reasoner.loading import load
from reasoner.program import Program
from reasoner.source import ON_A_RULE
from reasoner.syntax import Signature

MAX_FAULTS = 50
Result = TypeVar("Result")
_NAME = re.compile(r"[a-z][\w']*")


class Recovery:
    def __init__(self) -> None:
        self._excused: set[str] = set()
        self._leniency = Leniency()

    @property
    def findings(self) -> list[Finding]:
        return list(dict.fromkeys(self._leniency.findings))

    def excuses(self, signature: Signature) -> bool:
        """Whether its name is in something that had to be left out, and so may be defined or read there."""
        return signature[0].lstrip("-") in self._excused

    def load(self, paths: Sequence[Path], root: Path | None, keywords: Collection[str]) -> Program:
        """An annotation at fault is left out. After any other fault, its whole file is."""
        kept, leniency = list(paths), self._leniency
        while True:
            try:
                with lenient(leniency):
                    return load(kept, root=root, keywords=keywords)
            except LimitError:
                raise
            except InputError as error:
                at = error.position or Position("")
                line, faulty = (at.file, at.line), ((root or Path()) / at.file).resolve()
                annotated = line in leniency.keywords and is_annotation(error.excerpt[: at.column])
                if annotated and line not in leniency.skipped and len(leniency.skipped) < MAX_FAULTS:
                    self._skip(error, at, "annotation")
                    continue
                leniency.findings.append(Finding.of("annotation" if annotated else "syntax", error))
                # If it isn't one of those given, it is included, by any of them.
                dropped = [path for path in kept if path.resolve() == faulty]
                dropped = dropped or [path for path in kept if "#include" in text_of(path)] or kept
                self._excused.update(name for path in (faulty, *dropped) for name in _NAME.findall(text_of(path)))
                kept = [path for path in kept if path not in dropped]

    def adopt(self, program: Program) -> Program:
        """Go on with a program that was loaded elsewhere without a fault."""
        self._leniency.keywords |= {(n.position.file, n.position.line): n.keyword for n in program.annotations}
        return program

    def read(
        self, program: Program, reader: Callable[[Program], Result], lint: str, vital: Collection[str] = ()
    ) -> Result:
        """What `reader` makes of the annotations that it finds no fault in. It gives up at a `vital` one."""
        notes: list[Annotation] = list(program.annotations)
        while True:
            try:
                return reader(replace(program, annotations=tuple(notes)))
            except LimitError:
                raise
            except InputError as error:
                at = error.position or Position("")
                self._skip(error, at, lint)
                faulty = [note for note in notes if (note.position.file, note.position.line) == (at.file, at.line)]
                if faulty and faulty[0].keyword not in vital and len(self._leniency.skipped) < MAX_FAULTS:
                    notes.remove(faulty[0])
                else:
                    self._excused.update(name for note in notes for name in _NAME.findall(note.body))
                    notes = []

    def _skip(self, error: InputError, at: Position, lint: str) -> None:
        """A fault is passed over if its line already has one, or if it asks for an annotation that was left out."""
        leniency, line = self._leniency, (at.file, at.line)
        missed = {leniency.keywords.get(each) for each in leniency.skipped if each[0] == at.file}
        asked = set(re.findall(r"%! (\w+)", error.remedy)) - {leniency.keywords.get(line)}
        if not asked & missed and all((f.position.file, f.position.line) != line for f in leniency.findings):
            leniency.findings.append(Finding.of(lint, error))
        leniency.skipped.add(line)
        if leniency.keywords.get(line) not in (*ON_A_RULE, "phrase"):
            self._excused.update(_NAME.findall(error.excerpt))
