"""A user's own verbs: those that `%! verb` puts in a class."""

import difflib
import re
from collections import Counter
from collections.abc import Collection
from dataclasses import replace

from reasoner.annotations import Annotation
from reasoner.program import Program
from verbnet.lexicon import Lexicon, Member, VerbClass

_FORM = "Write it like this: %! verb bump off murder-42.1"
_CLASS = re.compile(r"[A-Za-z][\w-]*-\d[\w.-]*")


def with_own_verbs(lexicon: Lexicon, own: Program, particles: Collection[str]) -> Lexicon:
    """With each `%! verb` in just the classes that the user gives it, and each `%! without CLASS` switched off."""
    verbs: dict[str, tuple[VerbClass, ...]] = {}
    off: set[str] = set()
    for note in own.annotations:
        if note.keyword == "verb":
            verb, name = _read(note, particles)
            named = _class(lexicon, note, name)
            # Some classes, such as eat-39.1, only head their subclasses.
            classes = [named] if named.frames else [found for found in _with_subclasses(lexicon, named) if found.frames]
            verbs[verb] = (*verbs.get(verb, ()), *(_joined(lexicon, found, verb) for found in classes))
        elif note.keyword == "without" and _CLASS.fullmatch(note.body):
            off.update(found.id for found in _with_subclasses(lexicon, _class(lexicon, note, note.body)))
    return replace(lexicon, own=verbs, off=frozenset(off)) if verbs or off else lexicon


def _read(note: Annotation, particles: Collection[str]) -> tuple[str, str]:
    *parts, name = note.body.removesuffix(".").split() or [""]
    if not 1 <= len(parts) <= 2 or not parts[0].isalpha():
        raise note.error("`verb` takes a verb of one word or two, then a VerbNet class", _FORM)
    if parts[1:] and parts[1].lower() not in particles:
        remedy = f"The particles are: {', '.join(sorted(particles))}."
        raise note.error(f"{parts[1]!r} is not a particle", remedy, note.body.find(parts[1], len(parts[0])))
    return " ".join(parts).lower(), name


def _class(lexicon: Lexicon, note: Annotation, name: str) -> VerbClass:
    if name not in lexicon.classes:
        word = name.partition("-")[0].lower()
        namesakes = [c.id for c in lexicon.classes.values() if c.id == c.top and c.id.startswith(f"{word}-")]
        near = difflib.get_close_matches(name, namesakes, n=3, cutoff=0) or [c.id for c in lexicon.classes_of(word)][:3]
        near = near or difflib.get_close_matches(name, list(lexicon.classes), n=1)
        remedy = f"did you mean {' or '.join(near)}?" if near else "`storyproof verb WORD` shows a like verb's classes."
        raise note.error(f"VerbNet {lexicon.version} has no class {name!r}", remedy, note.body.rfind(name))
    return lexicon.classes[name]


def _with_subclasses(lexicon: Lexicon, named: VerbClass) -> list[VerbClass]:
    return [found for found in lexicon.classes.values() if f"{found.id}-".startswith(f"{named.id}-")]


def _joined(lexicon: Lexicon, verb_class: VerbClass, verb: str) -> VerbClass:
    """The class with this as its one member. A new member borrows a sense in the class's usual field of WordNet."""
    member = next((member for member in verb_class.members if member.verb == verb), None)
    if member is None:
        family = (found for found in lexicon.classes.values() if found.top == verb_class.top)
        keys = [key for found in family for other in found.members for key in other.senses]
        usual = Counter(key.partition("%")[2][:4] for key in keys).most_common(1)
        member = Member(verb, tuple(f"{verb}%{field}" for field, _ in usual))
    return replace(verb_class, members=(member,))
