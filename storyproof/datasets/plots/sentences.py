"""Joins the wordings of a plot's events into sentences, with pronouns and with words that link them."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from reasoner.annotations import Phrase
from reasoner.atoms import Atom
from reasoner.template import PRONOUNS, Slot
from reasoner.wording import Noun
from storyproof.datasets.plots.plot import Event
from storyproof.datasets.plots.style import Draw, freshest

_NEXT = ("Soon afterwards, ", "A little later, ", "Before long, ", "After a while, ", "Later on, ")
LEADS = {
    "then": (("Then ", "After that, ", ""), _NEXT),
    "next": (_NEXT, _NEXT),
    "later": (("A little later, ", "After a while, "), ("A few minutes later, ", "Before long, ", "Eventually, ")),
    "meanwhile": (("Then ", ""), ("Meanwhile, ", "In the meantime, ", "")),
}
"""What a sentence may begin with, by its link to the one before: where the subject stays, and where it changes."""
CLOSE_LEADS = {"then": (("Then ", ""), ("Then ",)), "meanwhile": (("Then ", ""), ("Meanwhile, ", ""))}
"""Those of a story that is to be checked: once time has passed, someone may have undone what its error defies."""
_JOINED, _LONGEST_JOINED = {"and": 0.9, "then": 0.3}, 15
_LATELY = 6


@dataclass
class Sentences:
    """The sentences so far. `earlier` and `current` are the people of the sentence before and of this one."""

    noun: Callable[[str], Noun]
    texts: list[str] = field(default_factory=list)
    leads: Mapping[str, Sequence[Sequence[str]]] = field(default_factory=dict)
    current: list[str] = field(default_factory=list)
    earlier: list[str] = field(default_factory=list)
    named_here: set[str] = field(default_factory=set)
    last_clause: Sequence[object] = ()
    subjects: list[str] = field(default_factory=list)
    """The subject of each clause so far."""
    topic: str = ""
    led: Counter[int] = field(default_factory=Counter)
    goals: dict[str, str] = field(default_factory=dict)
    """For each goal, the action that first told of it. Another action with that goal says "the" for "some"."""
    action: str = ""
    rival_thing: bool = False
    may_join: bool = False

    @property
    def subject(self) -> str:
        return self.subjects[-1] if self.subjects else ""

    def add(self, event: Event, wording: Phrase, draw: Draw, time: str) -> None:
        term, parts, link = event.told, wording.template.parts, event.joined_by
        subject, plain = str(term.arguments[0]), isinstance(parts[0], Slot)
        simple, same, self.action = is_simple(wording), subject == self.subject, event.term.name
        joins = self.may_join and plain and not time and len(self.texts[-1].split()) <= _LONGEST_JOINED
        if joins and (link == "so" or (link == "but" and simple)):
            self.texts[-1] += f", {link} {self.filled(wording, term)}"
        elif joins and simple and same and draw[1] < _JOINED.get(link, 0):
            self.texts[-1] += f" and{self.filled(wording, term, skipped=1)}"
        else:
            joins, self.earlier, self.current, self.named_here = False, self.current, [], set()
            self.topic *= same or not self.rival_thing
            words = self.filled(wording, term)
            if time and not simple and ends_in_slot(wording):
                words = f"{words} {time}"
            elif time:
                words = f"{time}, {words if plain else words[0].lower() + words[1:]}"
            elif plain and self.subject and link in self.leads:
                words = freshest(self.leads[link][not same], self.led, draw[2]) + words
            self.texts.append(words)
        roles = roles_named(wording, term)
        self.topic, self.may_join = roles.get("Thing", ""), simple and not joins
        self.rival_thing = not roles.keys() <= {"Agent", "Other", "Thing"}
        embeds = any(isinstance(part, str) and {"that", "where"} & set(part.split()) for part in parts)
        self.may_join &= "aside" not in event.marks and not embeds
        self.last_clause = list(roles.values())
        self.subjects.append(subject)

    def filled(self, wording: Phrase, term: Atom, skipped: int = 0, plain: bool = False) -> str:
        labels = dict(zip(wording.variables, map(str, term.arguments), strict=True))
        people = [label for label in labels.values() if self.noun(label).pronouns]
        pieces = []
        parts = wording.template.parts[skipped:]
        for part, following in zip(parts, (*parts[1:], ""), strict=True):
            if isinstance(part, str):
                pieces.append(part)
            elif (label := labels[part.variable]) in people and "/" not in part.form:
                pieces.append(label if plain else self._person(label, part.form, people, following))
            else:
                pieces.append(self._thing(label, part.form, pieces[-1:]))
        return "".join(pieces)

    def _person(self, name: str, form: str, people: Sequence[str], following: object) -> str:
        """A pronoun stands only where no one else of the sentence, or of the one before, could be meant."""
        pronouns = self.noun(name).pronouns
        near = self.current if name in self.named_here or form == "his" else [*self.earlier, *self.current]
        rivals = near if form == "his" or name == people[0] else [*near, *people]
        if name not in self.named_here and form != "his":  # Nor whoever the story has lately been about.
            lately = self.subjects[-_LATELY:]
            rivals = [*rivals, *(each for each in lately if lately.count(each) > (name == self.subject))]
        at_hand = name in near and (form == "his" or name in (*self.last_clause, *self.named_here))
        alone = at_hand and all(other == name or self.noun(other).pronouns != pronouns for other in rivals)
        self.current.append(name)
        if alone and not str(following).startswith(", who"):
            return pronouns[PRONOUNS.index(form) if form in PRONOUNS else 0]
        self.named_here.add(name)
        return f"{pronouns[2]} own" if form == "his" and name == people[0] else name + "'s" * (form == "his")

    def _thing(self, label: str, form: str, before: Sequence[str]) -> str:
        noun = self.noun(label)
        if "/" in form:
            return form.split("/")[noun.plural]
        if form == "the" and label == self.topic:
            as_subject = "".join(before).endswith((" that ", " where "))
            return ("they" if as_subject else "them") if noun.plural else "it"
        forms = {
            "the": noun.definite,
            "a": f"some {label}" if noun.plural else noun.indefinite,
            "at": f"{noun.preposition} {noun.definite}",
        }
        if form != "to":
            return forms.get(form, label)
        words, known = f"to {noun.action or label}", self.goals.setdefault(label, self.action) != self.action
        return words.replace(" some ", " the ") if known else words


def roles_named(wording: Phrase, term: Atom) -> dict[str, str]:
    """The label of each role that the wording names."""
    named = {slot.variable for slot in wording.template.slots}
    return {role: str(label) for role, label in zip(wording.variables, term.arguments, strict=True) if role in named}


def is_simple(wording: Phrase) -> bool:
    """Whether it is one clause that begins with its subject."""
    parts = wording.template.parts
    return isinstance(parts[0], Slot) and not any(isinstance(part, str) and "," in part for part in parts)


def ends_in_slot(wording: Phrase) -> bool:
    return isinstance(wording.template.parts[-1], Slot)
