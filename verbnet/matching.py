"""How far a clause's arguments are from a frame's syntax, as a weighted edit distance.

Only the shape of the clause counts here, not its nouns, so that one result serves many clauses.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Literal, NamedTuple

from reasoner.word_lists import read_lists
from verbnet.lexicon import UNRESTRICTED, Frame, Part, Restriction, VerbClass

_FORMS = ("to", "ing", "bare", "that", "wh", "quote")
_IMPLIED = ("state", "machine", "comestible", "time", "no animate", "no vehicle")
_LINKS = ("at", "as", "of", "like", "to", "be", "to be")  # words that a frame writes before a role, like a preposition
# What it costs to leave out a place of the frame, and an argument of the clause.
_MISSING = {"subject": 0.5, "object": 2.0, "oblique": 1.5, "clause": 2.0, "attribute": 2.0}
_EXTRA = {
    "subject": 2.0,
    "dative": 2.0,
    "object": 3.0,
    "oblique": 1.0,
    "clause": 1.5,
    "attribute": 2.0,
    "time": 0.0,
    "bound": 2.0,
}
_ADDED = 0.3  # an oblique that fills a role of the class which the frame leaves out
_NEAR = 1.2  # an argument in a place that is made for a similar one
_OTHER_PREPOSITION = 0.7  # one that goes with the role, but that the frame doesn't list
_NAMED_PREPOSITION = -0.8  # a frame that names the very word is better evidence than one that gives a type
_MISSING_PLACE = 0.7  # where something happens often goes unsaid
_NO_COMPLEMENT = 0.8
_MISSING_WORD = 1.0
_INVERTED = 2.0
_GROUND = Restriction("is", "ground")  # what someone can leave, enter or pass
_NO_PLACE = Restriction("not", "ground")


class Phrase(NamedTuple):
    """An argument without its nouns. An oblique that tells when has the slot "time"."""

    slot: str
    marker: str
    bound: bool = False  # the preposition belongs to the verb, as in "look for"

    @property
    def extra(self) -> float:
        return _EXTRA["bound" if self.bound else self.slot]


class Shape(NamedTuple):
    """`words` are the clause's particle and adverbs, as far as a frame could ask for them."""

    phrases: tuple[Phrase, ...]
    passive: bool
    words: frozenset[str]


@dataclass(frozen=True, slots=True)
class Alignment:
    """`filled` pairs a role with the index of its argument."""

    cost: float
    frame: Frame
    filled: tuple[tuple[str, int], ...]
    restrictions: tuple[tuple[Restriction, int], ...]


@dataclass(frozen=True, slots=True)
class _Place:
    kind: Literal["subject", "object", "oblique", "clause", "attribute"]
    role: str
    markers: frozenset[str] = frozenset()
    typed: bool = False  # the frame gives a type of preposition, not the word
    optional: bool = False
    indirect: bool = False
    selection: Restriction = UNRESTRICTED


@dataclass(frozen=True, slots=True)
class _Pattern:
    frame: Frame
    places: tuple[_Place, ...]
    words: tuple[str, ...]
    cost: float


@cache
def listed(name: str) -> frozenset[str]:
    """A list of `data/frames.txt`, or nothing where it has none of that name."""
    return read_lists(Path(__file__).parent / "data" / "frames.txt").get(name, frozenset())


def name_of(verb_class: VerbClass) -> str:
    """The name without the number, which differs between versions of VerbNet."""
    return verb_class.top.partition("-")[0]


class Matcher:
    """Aligns clauses with the frames of one class."""

    def __init__(self, verb_class: VerbClass, top: VerbClass) -> None:
        self._roles = dict(verb_class.roles)
        for role, general in top.roles.items():  # In 3.3 the subclass of "put" has an abstract theme, meaning "also".
            if general not in (UNRESTRICTED, self._roles[role]):
                self._roles[role] = Restriction("or", parts=(general, self._roles[role]))
        if "trajectory" in self._roles:  # A path has two ends, even where the class names neither.
            self._roles = {"initial_location": UNRESTRICTED, "destination": UNRESTRICTED} | self._roles
        for kind in _IMPLIED:
            for role in self._roles:
                if listed(f"takes {kind}") & {role, f"{name_of(verb_class)} {role}"}:
                    self._roles[role] = Restriction("not" if kind.startswith("no ") else "is", kind.removeprefix("no "))
        patterns: dict[object, _Pattern] = {}
        for pattern in map(_pattern, verb_class.frames):
            patterns.setdefault((pattern.places, pattern.words, pattern.cost), pattern)
        self._patterns = tuple(patterns.values())
        self.alignments = cache(self._alignments)

    def _alignments(self, shape: Shape) -> list[Alignment]:
        """Each frame's best alignment, the nearest first."""
        return sorted((self._align(pattern, shape) for pattern in self._patterns), key=lambda found: found.cost)

    def _align(self, pattern: _Pattern, shape: Shape) -> Alignment:
        cost, pairs = _assign(pattern.places, shape)
        cost += pattern.cost + sum(_MISSING_WORD for word in pattern.words if word not in shape.words)
        if len(pattern.places) > 1 and all(place.kind == "subject" for place, _ in pairs):
            cost += _NO_COMPLEMENT
        filled = {place.role: index for place, index in reversed(pairs)}
        restrictions = [(place.selection, index) for place, index in pairs]
        used = {index for _, index in pairs}
        for index, phrase in enumerate(shape.phrases):
            if index not in used and phrase.slot == "oblique":
                free = (role for role in self._roles if role not in filled and phrase.marker in _goes_with(role))
                if role := min(free, key=_precedence, default=""):
                    filled[role] = index
                    cost += _ADDED - phrase.extra
        for role, index in filled.items():
            restriction = self._roles.get(role, UNRESTRICTED)
            # Classes with a dative make the destination animate, but one can still toss a thing into a bin.
            if (role, shape.phrases[index].slot) != ("destination", "oblique") or "animate" not in _types(restriction):
                restrictions.append((restriction, index))
        return Alignment(
            cost,
            pattern.frame,
            tuple(sorted(filled.items(), key=lambda pair: pair[1])),
            tuple(pair for pair in restrictions if pair[0] != UNRESTRICTED),
        )


def _assign(places: tuple[_Place, ...], shape: Shape) -> tuple[float, tuple[tuple[_Place, int], ...]]:
    """The cheapest pairing, in any order, as English moves its phrases about freely."""
    states: dict[int, tuple[float, tuple[tuple[_Place, int], ...]]] = {
        0: (sum(phrase.extra for phrase in shape.phrases), ())
    }
    for place in places:
        free = place.optional or (place.kind == "subject" and shape.passive)
        missing = 0 if free else _MISSING_PLACE if place.typed else _MISSING[place.kind]
        options = [
            (cost - phrase.extra, index)
            for index, phrase in enumerate(shape.phrases)
            if (cost := _substitution(place, phrase)) is not None
        ]
        before, states = states, {used: (cost + missing, pairs) for used, (cost, pairs) in states.items()}
        for used, (cost, pairs) in before.items():
            for change, index in sorted(options)[:3]:
                after = used | 1 << index
                if after != used and (after not in states or cost + change < states[after][0]):
                    states[after] = (cost + change, (*pairs, (place, index)))
    return min(states.values(), key=lambda state: state[0])


def _substitution(place: _Place, phrase: Phrase) -> float | None:
    """None where the phrase can't stand in that place at all."""
    match place.kind, phrase.slot:
        case ("subject", "subject") | ("attribute", "attribute"):
            return 0
        case "object", "object":
            return _NEAR if place.indirect else 0
        case "object", "dative":
            return 0 if place.indirect else _NEAR
        case "object", "clause":
            return None if place.indirect else _NEAR + 0.5
        case "object", "attribute":
            return None if phrase.marker else _NEAR
        case "attribute", "object":
            return 0.9
        case ("attribute", "clause") | ("clause", "attribute"):
            return _NEAR + 0.5
        case "clause", "object":
            return _NEAR + 0.5
        case "clause", "clause":
            return 0 if phrase.marker in place.markers else 0.7
        case "oblique", "time":
            return 0 if phrase.marker in place.markers and place.role not in listed("roles of places") else None
        case "oblique", "dative":
            return 0.5 if place.role in ("recipient", "beneficiary") else None
        case "oblique", "attribute":
            return _NEAR if place.role in listed("roles of attributes") else None
        case "oblique", "oblique":
            usual = _goes_with(place.role)
            if phrase.marker not in place.markers:
                return _OTHER_PREPOSITION if phrase.marker in usual else None
            if not place.typed and place.role != "trajectory":
                return _NAMED_PREPOSITION
            if not usual or phrase.marker in usual:
                return 0
            opposed = (phrase.marker in _prepositions("src")) != ("from" in usual)
            return None if opposed else _OTHER_PREPOSITION
    return None


def _pattern(frame: Frame) -> _Pattern:
    verb = next((index for index, part in enumerate(frame.parts) if part.tag == "VERB"), 0)
    before, after = frame.parts[:verb], frame.parts[verb + 1 :]
    plain = bool(before) and before[0].tag == "NP"
    subject = [_Place("subject", before[0].value, selection=before[0].selection)] if plain else []
    places = list(_places(after if plain else (*before, *after)))
    nouns = [index for index, place in enumerate(places) if place.kind == "object"]
    if len(nouns) > 1:
        places[nouns[0]] = replace(places[nouns[0]], indirect=True)
    if nouns and not plain:  # "There appeared a ship": the ship is the subject in all but position.
        places[nouns[0]] = replace(places[nouns[0]], kind="subject")
    if len(nouns) == 1 and plain and _is_ground(before[0].value, places[nouns[0]].role):
        places[nouns[0]] = replace(places[nouns[0]], selection=_GROUND)
    needed = [
        part.value if part.tag == "LEX" else "ADV"
        for part in after
        if part.tag == "ADV" or (part.tag == "LEX" and part.value not in _LINKS)
    ]
    cost = 0 if plain and len(before) == 1 else _INVERTED
    return _Pattern(frame, (*subject, *places), tuple(needed), cost)


def _is_ground(subject: str, role: str) -> bool:
    """Whether an object is where the subject moves, as in "left the room" and not in "filled the cup"."""
    return role == "trajectory" or (subject == "theme" and role in ("initial_location", "source", "destination"))


def _places(parts: tuple[Part, ...]) -> Iterator[_Place]:
    lead: Part | None = None
    for part in parts:
        if part.tag == "PREP" or (part.tag == "LEX" and part.value in _LINKS):
            lead = part
        elif part.tag == "ADJ":
            yield _Place("attribute", part.value or "result")
        elif part.tag == "NP":
            yield _place(part, lead)
            lead = None


def _place(noun: Part, lead: Part | None) -> _Place:
    marks = set(_types(noun.syntax))
    forms = frozenset(form for form in _FORMS if marks & listed(f"clause {form}"))
    attribute = noun.value in listed("roles of attributes")
    if "small_clause" in marks and attribute:
        return _Place("attribute", noun.value)
    if forms:
        return _Place("clause", noun.value, forms)
    if "adv_loc" in marks:
        return _Place("oblique", noun.value, frozenset(["to"]), typed=True, selection=noun.selection)
    if lead is None:
        return _Place("attribute" if attribute else "object", noun.value, selection=noun.selection)
    written = frozenset(word.lstrip("?").replace("_", " ") for word in lead.value.replace("|", " ").split())
    markers = written | _prepositions("src") if "from" in written else written or _allowed(lead.selection)
    selection = _NO_PLACE if noun.value == "result" and noun.selection == UNRESTRICTED else noun.selection
    return _Place("oblique", noun.value, markers, not written, lead.value.startswith("?"), selection=selection)


def _types(restriction: Restriction) -> Iterator[str]:
    if restriction.logic == "is":
        yield restriction.type
    for part in restriction.parts:
        yield from _types(part)


def _allowed(restriction: Restriction) -> frozenset[str]:
    anything = _prepositions("spatial")
    if restriction.logic == "is":
        return _prepositions(restriction.type) or anything
    if restriction.logic == "not":
        return anything - _prepositions(restriction.type)
    parts = map(_allowed, restriction.parts)
    return frozenset[str]().union(*parts) if restriction.logic == "or" else anything.intersection(*parts)


def _precedence(role: str) -> tuple[bool, int]:
    """Where several roles could take a preposition: places and people first, then the role with the fewest."""
    return role not in listed("roles of places"), len(_goes_with(role))


def _goes_with(role: str) -> frozenset[str]:
    return _prepositions(f"role {role}")


@cache
def _prepositions(name: str) -> frozenset[str]:
    entries = listed(name)
    return frozenset[str]().union(*(_prepositions(entry[1:]) if entry[0] == "+" else [entry] for entry in entries))
