"""VerbNet's classes, members and frames as plain values."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal


@dataclass(frozen=True)
class Restriction:
    """`is` and `not` are leaves with a type. An `and` of no parts restricts nothing."""

    logic: Literal["and", "or", "is", "not"]
    type: str = ""
    parts: tuple["Restriction", ...] = ()


UNRESTRICTED = Restriction("and")


@dataclass(frozen=True)
class Part:
    """One place in a frame's syntax: an NP, VERB, PREP, ADJ, ADV or LEX.

    `value` is a role in lower snake case, such as "co_agent", or for PREP and LEX the words as they are written.
    """

    tag: str
    value: str = ""
    syntax: Restriction = UNRESTRICTED
    selection: Restriction = UNRESTRICTED


@dataclass(frozen=True)
class Predicate:
    """Each argument is a type and a value, such as ("ThemRole", "?Initial_Location")."""

    name: str
    negated: bool
    arguments: tuple[tuple[str, str], ...]


@dataclass(frozen=True)
class Frame:
    """`id` is the class that declares the frame and its index there, such as "give-13.1:0"."""

    id: str
    description: str
    example: str
    parts: tuple[Part, ...]
    semantics: tuple[Predicate, ...]


@dataclass(frozen=True)
class Member:
    """A verb such as "pick up", and its WordNet sense keys such as "give%2:40:00"."""

    verb: str
    senses: tuple[str, ...] = ()


@dataclass(frozen=True)
class VerbClass:
    """`roles` and `frames` include those that are inherited, the top class's frames first."""

    id: str
    top: str
    members: tuple[Member, ...]
    roles: Mapping[str, Restriction]
    frames: tuple[Frame, ...]


@dataclass(frozen=True)
class Lexicon:
    """`digest` changes with the content of the class files. A class comes before its subclasses.

    A user may give verbs classes of their `own`, which `classes_of` doesn't tell, and switch classes' rules `off`.
    """

    version: str
    digest: str
    classes: Mapping[str, VerbClass]
    own: Mapping[str, tuple[VerbClass, ...]] = field(default_factory=dict)
    off: frozenset[str] = frozenset()

    def classes_of(self, verb: str) -> tuple[VerbClass, ...]:
        return self._by_verb.get(verb, ())

    @property
    def verbs(self) -> list[str]:
        return sorted(self._by_verb)

    @cached_property
    def _by_verb(self) -> dict[str, tuple[VerbClass, ...]]:
        found: dict[str, tuple[VerbClass, ...]] = {}
        for verb_class in self.classes.values():
            for verb in {member.verb for member in verb_class.members}:
                found[verb] = (*found.get(verb, ()), verb_class)
        return found


def role_name(written: str) -> str:
    """VerbNet's "?Co-Agent " is co_agent."""
    return written.strip().lstrip("?").strip().lower().replace("-", "_").replace(" ", "_")
