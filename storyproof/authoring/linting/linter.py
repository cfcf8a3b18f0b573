"""The worker's side of `lint`: the user's files, set against the shipped ones and what the product supplies."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

from axioms.own import apart_from_shipped, duplicate_axioms, said_by, stray_facts, vocabulary_in
from axioms.shipped import FOLDER, KEYWORDS, PARTS, Part, check_switches, files_of, setting_of, shipped, switched_off
from reasoner import annotations
from reasoner.errors import InputError, Position
from reasoner.finding import Finding
from reasoner.lint import names
from reasoner.lint.firing import Firing
from reasoner.lint.places import Places
from reasoner.lint.recovery import Recovery
from reasoner.lint.remarks import almost_annotations, foreign_comments, idle_phrases, misspelt_sorts
from reasoner.lint.slips import slips
from reasoner.lint.vocabulary import Vocabulary, signature_of, where
from reasoner.program import Program
from reasoner.properties import inputs_of, read_properties
from reasoner.syntax import Rule
from reasoner.text_file import read_text
from storyproof.authoring.linting.english import english_findings
from storyproof.authoring.linting.interface import READ, given_shapes
from storyproof.authoring.linting.lifetimes import lifetime_findings
from storyproof.authoring.linting.story_types import story_findings, tables
from storyproof.reading.class_names import class_findings

_PROPERTY = "Name a predicate that a rule derives or an input declares: as it is, this tests nothing."

_APART: tuple[tuple[Part, ...], ...] = (("extraction", "lookup"), ("plots", "scenes"))
"""These may set any aspect, and have many plain names, which would hide a slip in a file that is not about them."""


def lint_files(paths: Sequence[Path], verbnet: Path | None = None) -> list[Finding]:
    """Return the findings in the order of the files and of their lines. Call it in a worker."""
    for path in paths:
        if path.exists() and not (path.is_file() or path.is_dir()):
            raise InputError("this is not a plain file", "Save the rules in an .lp file.", Position(str(path)))
        read_text(path)
    linter = _Linter(paths or shipped_files(), None if paths else FOLDER.parent)
    found = [*linter.findings(verbnet), *linter.recovery.findings]
    errors = {finding.position for finding in found if finding.severity == "error"}
    found = [finding for finding in found if finding.severity == "error" or finding.position not in errors]
    kept = dict.fromkeys([*linter.own.warnings, *found])
    order = {str(path): index for index, path in enumerate(paths)}
    return sorted(
        kept,
        key=lambda f: (order.get(f.position.file, len(order)), f.position.file, f.position.line, f.position.column),
    )


def lint_task(_: object, task: tuple[Sequence[Path], Path | None]) -> list[Finding]:
    return lint_files(*task)


def load_part(_: object, part: Part) -> None:
    with suppress(InputError):  # Linting the file at fault reports it.
        _shipped(part, ())


def shipped_files() -> list[Path]:
    return files_of(*PARTS)


@lru_cache(len(PARTS))
def _shipped(part: Part, less: tuple[Path, ...]) -> Program:
    return shipped(files_of(part), Program(files=less))


@lru_cache(len(PARTS))
def _vocabulary(part: Part, rules: Program) -> Vocabulary:
    return vocabulary_in(rules, part)


class _Linter:
    """The checks of one set of files that are read together."""

    def __init__(self, paths: Sequence[Path], root: Path | None) -> None:
        self.recovery, self.places = Recovery(), Places(root or Path())
        own = self.recovery.read(self._load(paths, root), apart_from_shipped, "annotation")
        self.properties = self.recovery.read(own, read_properties, "annotation")
        ours = {path.resolve() for path in shipped_files()}
        standing_in = tuple(sorted(ours.intersection([*own.files, *(path.resolve() for path in paths)])))
        self.parts = {part: switched_off(_shipped(part, standing_in), own) for part in PARTS}
        self.background = sum(self.parts.values(), Program())
        self.conditions = [
            *self.properties.never,
            *self.properties.excluded,
            *(condition for example in self.properties.examples for condition in example.then),
        ]
        sound = {each.note for each in self.properties.inputs}
        notes = tuple(note for note in own.annotations if note.keyword != "input" or note in sound)
        self.own = own = replace(own, annotations=notes)
        self.vocabulary = vocabulary_in(own)
        self.vocabularies = {part: _vocabulary(part, rules) for part, rules in self.parts.items()}
        self.others = sum(self.vocabularies.values(), Vocabulary())
        self.known = (Vocabulary(self.vocabulary.known) + self.others).known
        files = {position.file for position in (*self.vocabulary.known.values(), *(r.position for r in own.rules))}
        files |= {note.position.file for note in own.annotations}
        self.files = sorted(files.union(str(path) for path in paths if root is None))
        self.ours = {name for name in files if (self.places.root / name).resolve() in ours}

    def _load(self, paths: Sequence[Path], root: Path | None) -> Program:
        """The shipped files are parsed already, unless one has a fault."""
        if root:
            with suppress(InputError):
                return self.recovery.adopt(shipped(paths))
        return self.recovery.load(paths, root, KEYWORDS)

    def findings(self, verbnet: Path | None) -> Iterator[Finding]:
        own, places = self.own, self.places
        yield from self._switches()
        yield from story_findings(own, self.recovery, self.parts["recipes"], self.parts["theories"], self.known, places)
        yield from self._undefined()
        yield from self._unread()
        yield from duplicate_axioms(own, places)
        yield from self._shared_names()
        yield from self._rules()
        yield from self._remarks()
        yield from lifetime_findings(own, places)
        rules = [*own.rules, *(rule for condition in self.conditions for rule in condition.rules)]
        yield from english_findings(own, rules, places, self.ours)
        yield from class_findings(own, self.properties, verbnet, places, self.ours)

    def _switches(self) -> Iterator[Finding]:
        for note in (note for note in self.own.annotations if note.keyword == "with"):
            try:
                setting_of(note)
            except InputError as error:
                yield Finding.of("annotation", error)
        self.recovery.read(self.own, check_switches, "annotation")

    def _undefined(self) -> Iterator[Finding]:
        properties = names.uses(rule for condition in self.conditions for rule in condition.rules)
        for used, remedy in ((names.uses(self.own.rules), ""), (properties, _PROPERTY)):
            for use in used:
                if use[0] not in self.known and not self.recovery.excuses(use[0]):
                    yield names.undefined(use, names.perhaps_meant(use[0], self.known), self.known, self.places, remedy)

    def _unread(self) -> Iterator[Finding]:
        tested = {signature: each.note.position for each in self.conditions for signature in sorted(each.reads)}
        read = (self.vocabulary + Vocabulary(read=tested | tables(self.own)) + self.others + Vocabulary(read=READ)).read
        stated = [(each.pattern.signature, each.note.position) for each in self.properties.inputs]
        stated += said_by(self.own).items()
        for example in self.properties.examples:
            stated += [(signature_of(fact), note.position) for note, facts in example.unless for fact in facts]
            unread = (fact for fact in example.given if signature_of(fact) not in read)
            stated += [(signature_of(fact), self._given_at(fact, example.note.position)) for fact in unread]
        yield from names.unread((use for use in stated if not self.recovery.excuses(use[0])), read, self.places)
        used = {*read, *(self.own.shown or ()), *filter(self.recovery.excuses, self.known)}
        yield from names.two_arities(self.vocabulary.defined, used, self.places, self.ours)
        # Where the rule's spelling is the undefined one, that is reported already.
        meant = (names.perhaps_meant(each, self.known) for each in self.vocabulary.read if each not in self.known)
        stray = stray_facts(self.own, used.union(filter(None, meant)), self.places)
        yield from (each for each in stray if each.position.file not in self.ours)

    def _remarks(self) -> Iterator[Finding]:
        places = self.places
        yield from almost_annotations(self.files, (*annotations.KEYWORDS, *KEYWORDS), places)
        yield from foreign_comments(self.own)
        shipped_sorts = {sort for each in inputs_of(self.background) for sort in each.pattern.sorts}
        sorts = misspelt_sorts(self.properties, shipped_sorts, places)
        yield from (each for each in sorts if each.position.file not in self.ours)
        phrases = tuple(each for each in self.own.phrases if not self.recovery.excuses(each.signature))
        known = (self.vocabulary + self.others).read | self.known
        yield from idle_phrases(replace(self.own, phrases=phrases), self.own + self.background, known, places)

    def _given_at(self, fact: str, first: Position) -> Position:
        """Find the `given` line that states a fact, since an example keeps the position of only its first."""
        name = signature_of(fact)[0].lstrip("-")
        lines = (note.position for note in self.own.annotations if note.keyword == "given")
        later = (at for at in lines if at.file == first.file and at.line >= first.line)
        return next((at for at in later if any(token.text == name for token in self.places.tokens(at))), first)

    def _shared_names(self) -> Iterator[Finding]:
        theirs = dict(names.namings(self.background.rules))
        for name, start in names.namings(self.own.rules):
            if name in theirs:
                message = f"a shipped axiom is also called {name} ({where(theirs[name])}), and both will apply"
                remedy = f"Rename yours, or to replace the shipped one, add the line: %! without {name}"
                error = self.places.error(self.places.above(start, "axiom", name), message, remedy)
                yield Finding.of("duplicate", error, "warning")

    def _firing_with(self) -> Program:
        """The shipped rules, less those apart that the files read nothing of."""
        known = {part: each.known for part, each in self.vocabularies.items()}
        usual = [part for part in PARTS if not any(part in group for group in _APART)]
        lacking = set(self.vocabulary.read).difference(self.vocabulary.known, *(known[part] for part in usual))
        used = (group for group in _APART if self.ours or any(lacking & known[part].keys() for part in group))
        parts = {*usual, *(part for group in used for part in group)}
        return sum((rules for part, rules in self.parts.items() if part in parts), Program())

    def _rules(self) -> Iterator[Finding]:
        own, places = self.own, self.places
        statements: dict[Position, list[Rule]] = defaultdict(list)
        for rule in own.rules:
            statements[rule.position].append(rule)
        undefined = {used for used in self.vocabulary.read if used not in self.known}
        # What is probably misspelt is reported once, and not again at each rule that waits for it.
        granted = {used for used in undefined if names.perhaps_meant(used, self.known)}
        granted |= set(filter(self.recovery.excuses, (*self.known, *undefined)))
        background = self._firing_with()
        given = given_shapes(own, self.properties, background, self.ours, granted)
        rules = own + background
        needed = rules.reach([*self.vocabulary.read, *(read for each in self.conditions for read in each.reads)])
        rules = replace(rules, rules=tuple(rule for rule in rules.rules if rule.defines & needed))
        firing = Firing(rules, [shape for shape in given if shape.signature in needed], undefined, places)
        for variants in statements.values():
            yield from slips(variants, places)
            yield from firing.findings(variants)
            yield from (finding for rule in variants for finding in firing.misspelt(rule, negated=True))
        for condition in self.conditions:
            yield from slips(condition.rules, places)
            yield from (finding for rule in condition.rules for finding in firing.misspelt(rule, negated=False))
