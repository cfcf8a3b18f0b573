"""The `%!` comments of a rule file, parsed."""

import difflib
import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

import pyparsing as pp

from reasoner.errors import InputError, Position
from reasoner.leniency import complain, is_skipped
from reasoner.source import Source
from reasoner.syntax import Axiom, Signature
from reasoner.template import FORMS, Slot, Template

KEYWORDS = (
    "axiom",
    "also",
    "text",
    "assumed",
    "carried",
    "phrase",
    "input",
    "sort",
    "exclude",
    "weight",
    "never",
    "given",
    "then",
    "unless",
)
FOREIGN = "!"
"""The keyword given to a `%!` comment that is not meant for us, such as xclingo's or a banner."""
# The keywords that can be a file's only one. Those of story types and examples need another beside them.
_STANDING_ALONE = ("axiom", "text", "assumed", "phrase", "input", "sort", "exclude", "never", "without", "with", "verb")
_PROSE = re.compile(r"[A-Z]\w*(:.*|[^({]*)")

NAME = pp.Regex(r"_*[a-z][A-Za-z0-9_']*").set_name("a name")
VARIABLE = pp.Regex(r"_*[A-Z][A-Za-z0-9_']*").set_name("a variable")


def _template() -> pp.ParserElement:
    filled = pp.Opt(pp.Regex(rf"(an|{'|'.join(FORMS)})\b")("form")) + VARIABLE("variable")
    agreeing = VARIABLE("variable") + pp.Regex(r"[\w']+/[\w']+")("form")
    slot = pp.Literal("{").leave_whitespace() - (agreeing | filled).set_name("a variable") - "}"
    slot.set_parse_action(lambda found: Slot(str(found.variable), "a" if found.form == "an" else str(found.form)))
    words = pp.Regex(r"(?:[^{}]|\{\{|\}\})+").leave_whitespace()
    words.set_parse_action(lambda found: str(found[0]).replace("{{", "{").replace("}}", "}"))
    part = (words | slot).leave_whitespace(recursive=False).set_name("some text")
    return pp.OneOrMore(part).set_parse_action(lambda found: Template(tuple(found)))


def _arguments(argument: pp.ParserElement) -> pp.ParserElement:
    return pp.Group(pp.Opt(pp.Suppress("(") - pp.DelimitedList(argument) - pp.Suppress(")")))


TEMPLATE = _template()
_PREDICATE = pp.Combine(pp.Opt("-") + NAME)
_AXIOM = pp.Regex(r"\w[\w.'-]*").set_name("the axiom's name") + pp.Opt(
    pp.Suppress("(") - pp.Regex(r".*?(?P<number>\d+(?:\.\d+)+)?(?=\)$)").set_name("a citation and )") - pp.Suppress(")")
)
_PHRASE = (
    pp.Opt(pp.Regex(r"(not|to)\s+(?=[-\w])"), default="")
    + _PREDICATE
    + _arguments(VARIABLE)
    + pp.Regex(r":\s*").set_name("':'").suppress()
) + TEMPLATE


@dataclass(frozen=True)
class Annotation:
    """`position` is where `body` starts; `line` is the whole line, for messages.

    An `input` keeps its `pattern` once that is parsed.
    """

    keyword: str
    body: str
    position: Position
    line: str
    pattern: Any = field(default=None, init=False, compare=False, repr=False)

    def error(self, message: str, remedy: str = "", offset: int = 0) -> InputError:
        return InputError(message, remedy, replace(self.position, column=self.position.column + offset), self.line)

    def parse(self, grammar: pp.ParserElement, example: str) -> Any:
        try:
            return grammar.parse_with_tabs().parse_string(self.body, parse_all=True)
        except pp.ParseBaseException as error:
            message = f"in this `{self.keyword}` annotation: {error.msg[:1].lower()}{error.msg[1:]}"
            raise self.error(message, f"Write it like this: %! {self.keyword} {example}".rstrip(), error.loc) from None

    def template(self) -> Template:
        template: Template = self.parse(TEMPLATE, "{Agent} misses {the Thing}.")[0]
        text, bars, gist = self.body.partition("||")
        if not bars or self.keyword != "text" or not text:
            return template
        text_parts, gist_parts = (
            TEMPLATE.parse_string(each.strip())[0].parts if each.strip() else () for each in (text, gist)
        )
        return Template(text_parts, Template(gist_parts))

    def check_slots(self, template: Template, variables: Collection[str]) -> None:
        for slot in template.slots:
            if slot.variable not in variables:
                remedy = f"The variables here are: {', '.join(variables)}." if variables else "There are none here."
                if near := difflib.get_close_matches(slot.variable, variables, n=1, cutoff=0.75):
                    remedy = f"did you mean {near[0]}? {remedy}"
                message = f"the slot {slot.variable} is not one of the variables"
                written = re.search(rf"\{{\s*(?:[a-z']+\s+)?({slot.variable})(?![\w'])", self.body)
                complain("slot", self.error(message, remedy, written.start(1) if written else 0))


@dataclass(frozen=True)
class Phrase:
    """The English for a predicate or a function, with the `form` "not" for its absence, or "to" as an infinitive."""

    signature: Signature
    form: str
    variables: tuple[str, ...]
    template: Template
    position: Position = field(default=Position(""), compare=False)


def read_annotations(
    source: Source, comments: Sequence[tuple[Position, str]], extra: Collection[str]
) -> list[Annotation]:
    """One for each `%!` comment of a file. Another tool's has the keyword `FOREIGN`, and a near miss is an error."""
    known = [*KEYWORDS, *extra]
    split = [[*text.split(maxsplit=1), "", ""][:2] for _, text in comments]
    annotated = any(keyword in known for keyword, _ in split)
    found = []
    for (at, text), (keyword, body) in zip(comments, split, strict=True):
        position = source.place(at)
        line = source.excerpt(position)
        if keyword not in known:
            word = replace(position, column=position.column + text.find(keyword))
            if (meant := _meant(text.strip(), known, annotated)) is None:
                found.append(Annotation(FOREIGN, "", word, line))
                continue
            remedy = f"did you mean {meant}? If this is a plain comment, remove the !"
            complain("annotation", InputError(f"unknown annotation {keyword!r}", remedy, word, line))
            keyword = meant
        start = replace(position, column=position.column + len(text) - len(body))
        found.append(Annotation("" if is_skipped(position, keyword) else keyword, body.rstrip(), start, line))
    return found


def _meant(comment: str, known: Sequence[str], annotated: bool) -> str | None:
    """The keyword that a comment's first word misses. A file with no annotation gets the benefit of the doubt."""
    word = re.split(r"\W", comment.lower())[0]
    near = next(iter(difflib.get_close_matches(word, known, n=1, cutoff=0.75)), None)
    if near is None or annotated:
        return near
    close = sorted(word) == sorted(near) or difflib.SequenceMatcher(None, word, near).ratio() >= 0.8
    prose = _PROSE.fullmatch(comment) and near not in ("axiom", "text", "without")
    return near if close and near in _STANDING_ALONE and not prose else None


def read_axiom(annotation: Annotation) -> Axiom:
    found = annotation.parse(_AXIOM, "let_down (Gordon & Hobbs 49.67)")
    return Axiom(found[0], found[1] if len(found) > 1 else "", found.get("number") or "")


def read_phrase(annotation: Annotation) -> Phrase:
    form, name, variables, template = annotation.parse(_PHRASE, "has(Holder, Thing): {Holder} has {the Thing}")
    annotation.check_slots(template, list(variables))
    return Phrase((name, len(variables)), form.strip(), tuple(variables), template, annotation.position)


def check_bare(annotation: Annotation) -> None:
    annotation.parse(pp.Empty(), "")
