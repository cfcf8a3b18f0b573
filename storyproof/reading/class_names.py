"""The VerbNet classes, frames, families and roles that rules name, set against the lexicon."""

import re
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from axioms.own import vocabulary_in
from reasoner.annotations import Annotation
from reasoner.errors import InputError, Position
from reasoner.facts import quote, unquote
from reasoner.finding import Finding
from reasoner.lint.places import Places
from reasoner.lint.shapes import shape_of
from reasoner.lint.vocabulary import position_of
from reasoner.program import Program
from reasoner.properties import Properties
from reasoner.spelling import is_typo, nearest, plain
from reasoner.syntax import Comparison, Literal, Rule, Term, simple_parts
from verbnet.lexicon import Lexicon
from verbnet.loading import load_lexicon

_NAMING = {("class", 2), ("frame", 2), ("family", 2), ("role", 3)}
_NUMBERED = re.compile(r"([A-Za-z_-]+?)[-_ ]?(\d[\d._:-]*)")


@dataclass(frozen=True)
class _Mention:
    """`written` is as in the file, with any quotes. It isn't `sure` if the user's files define the predicate."""

    kind: str
    written: str
    position: Position
    quoted: bool  # Whether it should be.
    sure: bool = True


def check_classes(own: Program, lexicon: Lexicon) -> None:
    """Refuse rules that name a class, frame, family or role that VerbNet lacks: they would silently never fire."""
    places = Places()
    for note in _verbs(own, malformed=True):
        raise _malformed(note)
    for finding in _unknown(_mentions(own, Properties(), places, ()), lexicon, places):
        raise finding.error


def class_findings(
    own: Program, properties: Properties, verbnet: Path | None, places: Places, ours: Collection[str]
) -> Iterator[Finding]:
    """The installed lexicon is read only if a class is named. `ours` are the names of the shipped files."""
    yield from (Finding.of("annotation", _malformed(note)) for note in _verbs(own, malformed=True))
    mentions = list(_mentions(own, properties, places, ours))
    if not (mentions or verbnet):
        return
    try:
        lexicon = load_lexicon(verbnet)
    except InputError as error:
        if verbnet:
            raise
        if first := next((mention for mention in mentions if mention.sure), None):
            message = f"VerbNet's classes and roles were left unchecked: {error.message}"
            yield Finding.of("unchecked", places.error(first.position, message, error.remedy), "warning")
    else:
        yield from _unknown(mentions, lexicon, places)


def _verbs(own: Program, malformed: bool) -> list[Annotation]:
    return [note for note in own.annotations if note.keyword == "verb" and (len(note.body.split()) < 2) == malformed]


def _malformed(note: Annotation) -> InputError:
    return note.error("`verb` takes a word and its VerbNet class", "Write it like this: %! verb zap murder-42.1")


def _mentions(own: Program, properties: Properties, places: Places, ours: Collection[str]) -> Iterator[_Mention]:
    for note in _verbs(own, malformed=False):
        name = note.body.split()[-1]
        at = replace(note.position, column=note.position.column + len(note.body) - len(name))
        yield _Mention("class", name, at, quoted=False)
    conditions = [*properties.never, *properties.excluded, *(c for each in properties.examples for c in each.then)]
    rules = (*own.rules, *(rule for condition in conditions for rule in condition.rules))
    atoms = [(atom, rule.position) for rule in rules for atom in _atoms(rule)]
    facts = [(fact.atom, position_of(fact)) for fact in own.facts]
    for each in properties.examples:
        facts += [(fact, each.note.position) for fact in each.given]
        facts += [(fact, note.position) for note, unless in each.unless for fact in unless]
    openings = tuple(f"{name}(" for name, _ in _NAMING)
    atoms += [(shape_of(fact), start) for fact, start in facts if fact.startswith(openings)]
    atoms = [(atom, start) for atom, start in atoms if atom.signature in _NAMING]
    users = {signature for signature, at in vocabulary_in(own).known.items() if at.file not in ours} if atoms else ()
    for atom, start in dict.fromkeys(atoms):
        term = atom.arguments[0]
        if any(part.kind == "variable" for part in term.walk()):
            continue
        written = re.sub(r"[()]", "", str(term)) if term.kind == "operation" else str(term)
        numbered = atom.name != "role" and bool(_NUMBERED.fullmatch(written.strip('"'))) and "-" in written
        if (sure := numbered or atom.signature not in users) or atom.name in ("role", "family"):
            at = places.find(start, atom.name, written if term.kind != "operation" else written.partition("-")[0])
            yield _Mention(atom.name, written, at, atom.name != "role", sure)


def _atoms(rule: Rule) -> Iterator[Term]:
    """`class(C, T), C = "x"` counts as `class("x", T)`."""
    parts = [part for premise in rule.body for part in simple_parts(premise)]
    tests = [part.test for part in parts if isinstance(part, Comparison) and part.test.name in ("{} = {}", "{} != {}")]
    for atom in (part.atom for part in parts if isinstance(part, Literal) and part.atom.signature in _NAMING):
        yield atom
        for left, right in (test.arguments[::way] for test in tests for way in (1, -1)):
            if left == atom.arguments[0] and left.kind == "variable":
                yield atom._replace(arguments=(right, *atom.arguments[1:]))


def _unknown(mentions: Iterable[_Mention], lexicon: Lexicon, places: Places) -> Iterator[Finding]:
    classes = lexicon.classes.values()
    names = {
        "class": list(lexicon.classes),
        "frame": list(dict.fromkeys(frame.id for each in classes for frame in each.frames)),
        "family": list(dict.fromkeys(each.top.partition("-")[0] for each in classes)),
        "role": sorted({role for each in classes for role in each.roles}),
    }
    for mention in mentions:
        kind, quoted = mention.kind, mention.written.startswith('"') and mention.written.endswith('"')
        name = unquote(mention.written) if quoted else mention.written
        if name in names[kind] and quoted == mention.quoted:
            continue
        near = _near(name, kind, names[kind])
        if not mention.sure and not (near and is_typo(name, near)):
            continue
        message = f"VerbNet {lexicon.version} has no {kind} {mention.written}"
        if name in names[kind]:
            message = f"the {kind} {name} must be written {'in' if mention.quoted else 'without'} quotes here"
        remedy = "`storyproof verb WORD` prints a verb's classes, frames and roles."
        word = name.partition("-")[0]
        classes_of = () if kind == "role" else lexicon.classes_of(word)
        if classes_of and not (near or "").startswith(word):
            remedy = f"The classes of that verb are: {', '.join(each.id for each in classes_of)}."
        elif near:
            remedy = f"did you mean {quote(near) if mention.quoted else near}?"
        elif kind == "role":
            remedy = f"The roles are: {', '.join(names[kind])}."
        yield Finding.of("verbnet", places.error(mention.position, message, remedy))


def _near(name: str, kind: str, known: list[str]) -> str | None:
    """Numbers change between versions, so the word counts for more."""
    if same := [other for other in known if plain(other) == plain(name)]:
        return name if name in same else same[0]
    numbered = _NUMBERED.fullmatch(name)
    word, number = (numbered[1].lower(), numbered[2]) if numbered else (name.lower(), "")
    if kind == "role":
        return nearest(name, known)
    words = list(dict.fromkeys(other.partition("-")[0] for other in known))
    by_number = [other.partition("-")[0] for other in known if number and other.partition("-")[2] == number]
    stem = word if word in words else nearest(word, by_number) or nearest(word, words)
    related = [other for other in known if other.partition("-")[0] == (stem or next(iter(by_number), None))]
    return max(related, key=lambda other: (_shared(other.partition("-")[2], number), -len(other)), default=None)


def _shared(number: str, other: str) -> int:
    """How many of their leading parts two class numbers have in common."""
    pairs = list(zip(re.findall(r"\d+", number), re.findall(r"\d+", other), strict=False))
    return next((at for at, (one, two) in enumerate(pairs) if one != two), len(pairs))
