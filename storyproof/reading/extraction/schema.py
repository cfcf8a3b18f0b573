"""The shapes of a model's replies. None has a place for a verdict or an answer, and other fields are never read."""

from collections.abc import Iterable, Mapping
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, StringConstraints

from reasoner.atoms import Atom

Words = Annotated[str, StringConstraints(strip_whitespace=True, max_length=200)]
Quote = Annotated[str, StringConstraints(min_length=1, max_length=2000)]
Several = Annotated[list[Words], Field(max_length=20)]
Number = Annotated[int, Field(ge=0, le=9999)]
HOLE = "?"
ROLES = {role: Atom(role) for role in ("subject", "object", "dative", "attribute", "amount")}
ROLES |= {role: Atom.of("via", role) for role in ("in", "to", "from", "with", "for", "about")}
ROLES |= {"when": Atom("time"), "how": Atom("manner")}
NAMES = {role: name for name, role in ROLES.items()}


class Shape(BaseModel):
    model_config = ConfigDict(frozen=True, coerce_numbers_to_str=True)


class Entity(Shape):
    id: Annotated[Words, StringConstraints(min_length=1, max_length=80)]
    kind: Literal["person", "animal", "place", "thing"]
    plural: bool = False
    unidentified: bool = False
    also: Several = []
    quote: Quote


class Named(Shape):
    """An aspect of something, without its value."""

    aspect: Words
    of: Words = ""
    key: Words = ""


class Mentioned(Named):
    lasting: bool = False
    quote: Quote


class State(Named):
    mode: Literal["makes", "says", "needs", "claims", "adds", "removes"]
    value: Words
    quote: Quote


class Input(Shape):
    """A fact that a user's rules declare."""

    input: Words
    arguments: Several = []
    quote: Quote


class Parts(Shape):
    subject: Several = []
    object: Several = []
    dative: Several = []
    attribute: Several = []
    in_: Several = Field([], alias="in")
    to: Several = []
    from_: Several = Field([], alias="from")
    with_: Several = Field([], alias="with")
    for_: Several = Field([], alias="for")
    about: Several = []
    when: Several = []
    how: Several = []
    amount: Several = []

    @property
    def parts(self) -> list[tuple[Atom, str]]:
        given = self.model_dump(by_alias=True)
        return [(role, words) for name, role in ROLES.items() for words in given[name] if words]


class Clause(Parts):
    id: Number
    sentence: Number
    quote: Quote
    verb: Annotated[Words, StringConstraints(min_length=1, to_lower=True)]
    also: Several = []
    status: Literal["happened", "negated", "intended"] = "happened"
    view: Literal["narration", "speech", "belief", "dream", "tale", "supposition"] = "narration"
    believer: Words = ""
    turn: Number = 0
    earlier: bool = False
    hours: Words = ""
    because: Annotated[list[Number], Field(max_length=20)] = []
    why: Words = ""
    if_: Number | None = Field(None, alias="if")
    missed_by: Several = []
    states: list[State] = []
    facts: list[Input] = []


class Passage(Shape):
    entities: list[Entity]
    clauses: list[Clause]


class Survey(Shape):
    entities: list[Entity]
    aspects: list[Mentioned]


class Event(Parts):
    verbs: Several = []


class Form(Event):
    aspect: Words = ""
    of: Words = ""
    key: Words = ""
    value: Words = ""
    status: Literal["happened", "negated", "intended"] = "happened"
    ask: Literal["why", "result", "order"] | None = None
    minds: Several = []
    before: Event | None = None
    after: Event | None = None
    during: Event | None = None
    end: Literal["first", "last"] | None = None
    options: Annotated[list[Event], Field(max_length=10)] = []


class Question(Shape):
    forms: list[Form]


_FIRST = ("id", "sentence", "mode", "quote", "verb", "verbs", "aspect")
_UNSAID = ("title", "description", "default", "minLength", "maxLength", "maxItems", "minimum", "maximum")


def json_schema(shape: type[Shape], aspects: Iterable[str], inputs: Iterable[str]) -> dict[str, Any]:
    """With the declared names as the only ones. Bounds are left out, since servers compile them to huge grammars."""
    names = {"aspect": list(aspects), "input": list(inputs)}

    def fields(properties: Mapping[str, Any]) -> dict[str, Any]:
        """A server that keeps to a schema also keeps to its order."""
        kept = (name for name in properties if name != "facts" or names["input"])
        return {
            name: {"type": "string", "enum": names[name]} if name in names else plain(properties[name])
            for name in sorted(kept, key=lambda name: _FIRST.index(name) if name in _FIRST else len(_FIRST))
        }

    def plain(node: Any) -> Any:
        if isinstance(node, list):
            return list(map(plain, node))
        if not isinstance(node, dict):
            return node
        if "properties" in node:
            closed = {"properties": fields(node["properties"]), "additionalProperties": False}
            return plain({key: value for key, value in node.items() if key != "properties"}) | closed
        unsaid = (*_UNSAID, *["Input"] * (not names["input"]))
        return {key: plain(value) for key, value in node.items() if key not in unsaid}

    return dict(plain(shape.model_json_schema()))
