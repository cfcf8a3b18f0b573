"""A CLIF file as annotated ASP that remembers where each of its lines came from."""

import re
from collections import deque
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace

from reasoner.clif.clauses import Clauses
from reasoner.clif.forms import TEXTS, Form, read_forms
from reasoner.clif.names import WITNESS, Names, Spellings, capitalised, plain
from reasoner.clif.rules import Lost, RuleWriter, Written
from reasoner.clif.sentences import COMMENTS, SentenceReader
from reasoner.clif.unquantified import unquantified
from reasoner.errors import Position
from reasoner.finding import Finding
from reasoner.source import ON_A_RULE, Source
from reasoner.syntax import Signature

_SLOT = re.compile(r"\{\{|\{\s*(?:(?:an?|the|not)\s+(?=[^\s{}/]+\s*\}))?(?P<name>[^\s{}]+)(?=[^{}]*\})")
_DEFAULT = re.compile(r"(?![%#]).*(?::-|,) not ab_.*\.")
_Placed = tuple[Written, Position, Mapping[str, Form]]


@dataclass(frozen=True)
class Compiled(Source):
    """`text` is the ASP. Positions, excerpts and the wording of rules are those of the `original`."""

    original: Source
    origins: list[Position]
    sentences: Mapping[Position, str]

    def place(self, position: Position) -> Position:
        return self.origins[min(position.line, len(self.origins)) - 1]

    def excerpt(self, position: Position) -> str:
        return self.original.excerpt(position)

    def from_clingo(self, line: int, column: int) -> Position:
        return self.place(Position(self.name, line))

    def between(self, begin: Position, end: Position) -> str:
        return self.sentences[begin]

    def without_defaults(self, sentences: Collection[Position]) -> str:
        """The text, in which the defaults of these sentences can't fire."""
        return "".join(
            f"{line[:-1]}, #false.  % Left out: what blocks it may follow from a part that is left out.\n"
            if at in sentences and _DEFAULT.fullmatch(line)
            else f"{line}\n"
            for line, at in zip(self.lines, self.origins, strict=False)
        )


def compile_clif(source: Source, taken: Spellings) -> Compiled:
    """`taken` has the names of the program's other CLIF files, and gains this one's."""
    return _Compiler(source, Names(source, taken)).compiled()


class _Compiler:
    def __init__(self, source: Source, names: Names) -> None:
        self._source = source
        self._names = names
        self._lines: list[tuple[str, Position]] = []
        self._closing: dict[str, Position] = {}
        self._sentences: dict[Position, str] = {}
        self._above: list[Form] = []
        self._readers: list[SentenceReader] = []
        self._definitions: dict[Signature, Position] = {}
        self._losses: list[Finding] = []
        self._lost: dict[Signature, Position] = {}
        self._axiom = ""
        self._unwritten: Form | None = None  # The latest `axiom`, until a rule bears it.
        self._reached = 0

    def compiled(self) -> Compiled:
        forms, remarks = read_forms(self._source)
        waiting = deque(remarks)
        for form in _unwrapped(forms):
            while waiting and waiting[0].position.line <= form.end.line:
                self._remark(waiting.popleft(), form)
            self._space(form)
            if form.kind == "comment":
                self._comment(form.text, form.position)
            else:
                self._sentence(form)
        for remark in waiting:
            self._remark(remark, None)
        lines = self._lines + [(f"%!{note.text}", note.position) for note in self._above]
        if self._closing:
            lines += [("", lines[-1][1]), *self._closing.items()]
        text = "".join(f"{line}\n" for line, _ in lines)
        return Compiled(
            self._source.name,
            text,
            self._source,
            [at for _, at in lines],
            self._sentences,
            definitions=tuple(self._definitions.items()),
            warnings=(*self._losses, *unquantified(self._source, self._readers)),
            lost=tuple(self._lost.items()),
        )

    def _space(self, form: Form) -> None:
        if self._lines and form.position.line > self._reached + 1:
            self._lines.append(("", form.position))
        self._reached = max(self._reached, form.end.line)

    def _comment(self, text: str, at: Position) -> None:
        self._lines += [(f"% {line.strip()}".rstrip(), at) for line in text.replace("\0", " ").strip().split("\n")]

    def _remark(self, remark: Form, following: Form | None) -> None:
        self._space(remark)
        if remark.kind == "comment":
            self._comment(remark.text[2:-2] if remark.text[:2] == "/*" else remark.text.lstrip(";/"), remark.position)
            return
        start = remark.text.index("!") + 1
        at = replace(remark.position, column=remark.position.column + start)
        note = replace(remark, text=remark.text[start:].rstrip(), position=at)
        if _keyword(note) not in ON_A_RULE:
            self._lines.append((f"%!{note.text}", at))
        elif following and following.kind != "comment" and following.position.line <= at.line:
            message = f"this `{_keyword(note)}` is inside a sentence, or beside one"
            raise self._source.error(at, message, "Put it on a line above its sentence.")
        else:
            self._above.append(note)

    def _sentence(self, form: Form) -> None:
        above, self._above = self._above, []
        for note in above:
            if _keyword(note) == "axiom":
                self._axiom = re.split(r"[\s(]", note.text.strip().removeprefix("axiom").strip())[0]
                self._unwritten = note
        named = any(_keyword(note) in ("axiom", "also") for note in above)
        earlier = len(self._losses)
        rules = [rule for part in _conjuncts(form) for rule in self._rules(part, self._axiom if named else "")]
        whole = len(self._losses) == earlier
        if above and not rules and whole:
            raise self._source.error(form.position, "this sentence gives no rule to annotate", "Remove it.")
        texts = {note: self._texts(note, rules, whole) for note in above if _keyword(note) == "text"}
        for index, (rule, at, _) in enumerate(rules):
            for note in above:
                text = texts[note][index] if note in texts else note.text
                if _keyword(note) in ("axiom", "also") and self._unwritten:
                    self._lines.append((f"%!{self._unwritten.text}", self._unwritten.position))
                    self._unwritten = None
                elif text:
                    again = index and _keyword(note) == "axiom"
                    self._lines.append(("%! also" if again else f"%!{text}", note.position))
            self._lines.append((rule.code, at))
            for signature in rule.optional:
                self._closing.setdefault(f"#defined {signature}.", at)
            if rule.has_witness:
                self._closing.setdefault(f"%! phrase {WITNESS}(Generation, Name, Of): some {{Name}}", at)

    def _rules(self, form: Form, axiom: str) -> list[_Placed]:
        reader = SentenceReader(self._source, self._names)
        sentence = reader.sentence(form, {})
        written = self._sentences[form.position] = reader.written(form)
        clauses = Clauses(self._source, sentence, written)
        self._readers.append(reader)
        for atom in sentence.definitions():
            self._definitions.setdefault(atom.terms[0].signature, atom.form.parts[0].position)
        rules: dict[str, Written] = {}
        lost: dict[tuple[Position, str], list[Lost]] = {}
        for count, rule in enumerate(RuleWriter(self._source, clauses.all(), reader.declared, axiom).rules(), 1):
            clauses.check_size(count)
            if isinstance(rule, Lost):
                lost.setdefault((rule.fault.position or form.position, rule.fault.message), []).append(rule)
            else:
                rules.setdefault(rule.code, rule)
        for (at, _), group in lost.items():
            self._lose(group, at, everything=not rules)
        return [(rule, form.position, reader.declared) for rule in rules.values()]

    def _lose(self, rules: list[Lost], at: Position, everything: bool) -> None:
        """Note the rules of one sentence that one fault costs."""
        heads = [rule.head for rule in rules if rule.head]
        self._lost = {head.signature: at for head in heads} | self._lost
        names = " and ".join(dict.fromkeys(head.name for head in heads if head.name.lstrip("-")))
        does = f"concludes {names or 'a quantified predicate'}" if heads else "forbids"
        what = f"the part of this {'`iff`' if rules[0].in_iff else 'sentence'} that {does}"
        message = f"{'this sentence' if everything else what} is left out: {rules[0].fault.message}"
        self._losses.append(Finding.of("loss", self._source.error(at, message, rules[0].fault.remedy), "warning"))
        self._comment(f"Line {at.line}: {message}.", at)

    def _texts(self, note: Form, rules: list[_Placed], whole: bool) -> list[str]:
        """The `text` for each rule, or "" where it doesn't fit: the rule lacks a slot's variable, or is a converse.

        Unless the sentence is translated `whole`, the rule that it fits may be one that is left out.
        """
        slots = [slot for slot in _SLOT.finditer(note.text) if slot["name"]]
        texts, lacking = [], []
        for rule, _, declared in rules:
            here = [(name.text, spelt) for spelt, name in reversed([*declared.items()]) if spelt in rule.variables]
            known = {capitalised(name): spelt for name, spelt in here} | {plain(name): spelt for name, spelt in here}
            missing = [slot for slot in slots if plain(slot["name"]) not in known]
            text = "" if missing or (rule.converse and not (whole and rules[0][0].converse)) else note.text
            for slot in reversed(slots if text else []):
                text = text[: slot.start("name")] + known[plain(slot["name"])] + text[slot.end("name") :]
            texts.append(text)
            lacking += [(slot, [name for name, _ in reversed(here)]) for slot in missing[:1]]
        if whole and not any(texts):
            slot, names = lacking[0]
            remedy = f"The variables here are: {', '.join(names)}." if names else "There are none here."
            at = replace(note.position, column=note.position.column + slot.start("name"))
            raise self._source.error(at, f"the slot {slot['name']} is not one of the variables", remedy)
        return texts


def _keyword(note: Form) -> str:
    return [*note.text.split(maxsplit=1), ""][0]


def _unwrapped(forms: Iterable[Form]) -> Iterator[Form]:
    """The sentences inside `cl-text` and `cl-comment`, and the latter's words as a comment."""
    for form in forms:
        parts = form.parts[1:]
        if form.operator in TEXTS:
            yield from _unwrapped(parts[1:] if parts and parts[0].kind != "list" else parts)
        elif form.operator in COMMENTS and parts and parts[0].kind == "string":
            yield replace(parts[0], kind="comment", text=parts[0].string)
            yield from _unwrapped(parts[1:])
        else:
            yield form


def _conjuncts(form: Form) -> Iterator[Form]:
    """Each part of an outermost `and` is cited by its own line."""
    if form.operator == "and":
        for part in form.parts[1:]:
            yield from _conjuncts(part)
    else:
        yield form
