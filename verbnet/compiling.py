"""A lexicon as rules: each frame's preconditions and effects, and each class's selectional restrictions.

VerbNet's frame "Agent murders Patient", with `alive(start(E), Patient)` and `!alive(result(E), Patient)`, becomes

    precondition(alive(Patient), T) :- frame("murder-42.1:0", T), role(patient, Patient, T).
    undone(alive(Patient), T) :- frame("murder-42.1:0", T), role(patient, Patient, T).
"""

import difflib
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import chain, product
from pathlib import Path

from reasoner.cache import code_of, remembered
from reasoner.errors import InputError, Position
from reasoner.facts import quote
from reasoner.loading import load_text
from reasoner.program import Program
from reasoner.syntax import Axiom, Literal, Rule, Term
from reasoner.template import Template
from verbnet.lexicon import Lexicon, Restriction, VerbClass
from verbnet.semantics import conditions_of
from verbnet.table import TABLE, Condition, table

_CODE = [Path(__file__).with_name(f"{name}.py") for name in ("compiling", "lexicon", "loading", "semantics", "table")]
_HEADER = """\
% Rules compiled from VerbNet {version}. Proofs count lines from the "% VerbNet" line of each class.
% They read frame/2, class/2, role/3, kind/2 and not_kind/2,
% and define precondition/2, effect/2, undone/2 and misfit/4.
#defined frame/2. #defined class/2. #defined role/3. #defined kind/2. #defined not_kind/2.
"""


@dataclass(frozen=True, slots=True)
class _Shape:
    """A rule less its first premise, and its words less the class's name. Many classes share each shape."""

    head: str
    premises: str
    words: str

    def rule(self, selector: str, key: str) -> str:
        return f"{self.head} :- {selector}({quote(key)}, T), {self.premises}."


@dataclass(frozen=True, slots=True)
class _Instance:
    """A shape, for the events of one `frame` or one `class`."""

    shape: _Shape
    selector: str
    key: str


def rules_text(lexicon: Lexicon, verb: str | None = None) -> str:
    """The rules of a verb's classes and of those that they inherit from, or all the rules, as an axiom file."""
    classes = lexicon.classes.values() if verb is None else _lineage(lexicon, verb)
    texts = (f"% VerbNet {c.id} is switched off.\n" if c.id in lexicon.off else class_text(c) for c in classes)
    return "\n".join([_HEADER.format(version=lexicon.version), *texts])


def class_text(verb_class: VerbClass) -> str:
    """A class's rules. A proof cites them by their line in this."""
    return "".join(text for text, _ in _passages(verb_class))


def compile_rules(lexicon: Lexicon) -> Program:
    """What loading `rules_text(lexicon)` would give, but with each rule's position in the text of its class."""
    rules = remembered(("verbnet rules", lexicon.digest), [*_CODE, TABLE, *code_of("reasoner")], lambda: _all(lexicon))
    # A class has rules for its roles only if it has members, and a user's verb may be its first.
    peopled = {c.id: c for classes in lexicon.own.values() for c in classes if not lexicon.classes[c.id].members}
    if not peopled and not lexicon.off:
        return rules
    kept = [rule for rule in rules.rules if rule.axiom and rule.axiom.name not in peopled]
    kept += _all(replace(lexicon, classes=peopled)).rules
    return Program(tuple(rule for rule in kept if rule.axiom and rule.axiom.name not in lexicon.off))


def _all(lexicon: Lexicon) -> Program:
    """Parsing thousands of rules is slow, so each shape is parsed once. Sharing its terms keeps the cache small."""
    placed = []
    for verb_class in lexicon.classes.values():
        line = 0
        for text, instance in _passages(verb_class):
            line += text.count("\n")
            if instance:
                placed.append((verb_class.id, line, instance))
    shapes = list(dict.fromkeys(instance.shape for _, _, instance in placed))
    text = "".join(f"%! text , {shape.words}\n{shape.rule('frame', '')}\n" for shape in shapes)
    parsed = dict(zip(shapes, load_text(text, "VerbNet").rules, strict=True))
    axioms = {name: Axiom(name) for name in lexicon.classes}
    selectors: dict[tuple[str, str], Literal] = {}
    rules: list[Rule] = []
    for name, line, instance in placed:
        model, selector, key = parsed[instance.shape], instance.selector, instance.key
        atom = Term("function", selector, (Term("constant", quote(key)), Term("variable", "T")))
        opening, *rest = model.text.parts if model.text else ("",)
        rules.append(
            Rule(
                "normal",
                model.heads,
                (selectors.setdefault((selector, key), Literal("", atom)), *model.body[1:]),
                Position(f"VerbNet {name}", line, 1),
                instance.shape.rule(selector, key),
                axioms[name],
                Template((f"By VerbNet's {name}{opening}", *rest)),
            )
        )
    return Program(tuple(rules))


def _lineage(lexicon: Lexicon, verb: str) -> list[VerbClass]:
    verb = " ".join(verb.lower().replace("_", " ").split())
    own = lexicon.own.get(verb) or lexicon.classes_of(verb)
    if not own:
        near = difflib.get_close_matches(verb, [*lexicon.own, *lexicon.verbs], n=1)
        remedy = f"did you mean {near[0]}?" if near else "Give a verb's base form, such as give."
        raise InputError(f"VerbNet {lexicon.version} has no verb {verb!r}", remedy)
    names = {found.id for found in own} | {frame.id.rpartition(":")[0] for found in own for frame in found.frames}
    joined = {found.id: found for found in own}
    return [joined.get(name, found) for name, found in lexicon.classes.items() if name in names]


def _passages(verb_class: VerbClass) -> Iterator[tuple[str, _Instance | None]]:
    """A class's text in pieces of whole lines. A piece that comes with an instance ends in its rule."""
    name = verb_class.id

    def passage(instance: _Instance) -> tuple[str, _Instance]:
        rule = instance.shape.rule(instance.selector, instance.key)
        return f"%! axiom {name}\n%! text By VerbNet's {name}, {instance.shape.words}\n{rule}\n", instance

    yield f"% VerbNet {name}\n", None
    for frame in verb_class.frames:
        if frame.id.rpartition(":")[0] == name:
            yield f"\n% Frame {frame.id}, {frame.description}: {frame.example}\n", None
            for condition in conditions_of(frame, verb_class.roles):
                yield passage(_Instance(_condition_shape(condition), "frame", frame.id))
    misfits = [shape for role, wanted in verb_class.roles.items() for shape in _misfit_shapes(role, wanted)]
    if misfits and verb_class.members:
        yield "\n% What may fill its roles\n", None
        for shape in dict.fromkeys(misfits):
            yield passage(_Instance(shape, "class", name))


def _variable(role: str) -> str:
    return role.title().replace("_", "")


def _condition_shape(condition: Condition) -> _Shape:
    variables = [_variable(role) for role in condition.roles]
    wording = table().wordings[condition.kind, condition.fluent]
    return _Shape(
        f"{condition.kind}({condition.fluent}({', '.join(variables)}), T)",
        ", ".join(f"role({role}, {_variable(role)}, T)" for role in condition.roles),
        re.sub(r"\b[XY]\b", lambda slot: variables["XY".index(slot[0])], wording),
    )


def _misfit_shapes(role: str, restriction: Restriction) -> Iterator[_Shape]:
    filler = _variable(role)
    for broken in _breaches(restriction):
        asked = next((leaf.type for leaf in broken if leaf.logic == "is"), f"non({broken[0].type})")
        known = (f"{'not_kind' if leaf.logic == 'is' else 'kind'}({leaf.type}, {filler})" for leaf in broken)
        wanted = " or ".join(("not " if leaf.logic == "not" else "") + table().type_words(leaf.type) for leaf in broken)
        yield _Shape(
            f"misfit({role}, {asked}, {filler}, T)",
            ", ".join([f"role({role}, {filler}, T)", *known]),
            f"the {role.replace('co_', 'co-').replace('_', ' ')} must be {wanted}, "
            f"which does not fit {{the {filler}}}.",
        )


def _breaches(restriction: Restriction) -> list[tuple[Restriction, ...]]:
    """Each way to break a restriction, as the leaves that must all be known to fail."""
    if restriction.logic in ("is", "not"):
        return [(restriction,)]
    each = [_breaches(part) for part in restriction.parts]
    if restriction.logic == "and":
        return list(chain.from_iterable(each))
    return [tuple(chain.from_iterable(choice)) for choice in product(*each) if choice]
