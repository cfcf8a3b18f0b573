"""A plot as English, from the wordings of its events."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import TypeVar

from axioms.plot_words import PlotWords
from reasoner.annotations import Phrase
from reasoner.atoms import Atom
from reasoner.template import PRONOUNS, Slot
from reasoner.wording import Noun, sentence
from storyproof.datasets.plots.plot import Event, Plot

_OPENINGS = (
    *("One rainy Saturday, {}", "On the first day of the holidays, {}", "One quiet Sunday, {}"),
    *("It was spring-cleaning day, and {}", "It was a day for odd jobs, and {}"),
)
_OCCASIONS = (
    *("There was a lot to do before {1}, and {0}", "On the day before {1}, {0}", "With {1} only a few days away, {0}"),
    *("{0}, getting ready for {1}", "{0}, preparing for {1}"),
)
_HECTIC = ("It was a hectic day, with {1} not far off, and {0}", "It was a day of muddles, shortly before {1}, and {0}")
_LONG = 18
"""A story of so many events is told as a hectic day."""
_NEXT = ("Soon afterwards, ", "A little later, ", "Before long, ", "After a while, ", "Later on, ")
_LEADS = {
    "then": (("Then ", "After that, ", ""), _NEXT),
    "next": (_NEXT, _NEXT),
    "later": (("A little later, ", "After a while, "), ("A few minutes later, ", "Before long, ", "Eventually, ")),
    "meanwhile": (("Then ", ""), ("Meanwhile, ", "In the meantime, ", "")),
}
"""What a sentence may begin with, by its link to the one before: where the subject stays, and where it changes."""
_CLOSE_LEADS = {"then": (("Then ", ""), ("Then ",)), "meanwhile": (("Then ", ""), ("Meanwhile, ", ""))}
"""Those of a story that is to be checked: once time has passed, someone may have undone what its error defies."""
_JOINED, _LONGEST_JOINED = {"and": 0.9, "then": 0.3}, 15
_LATELY = 6
_TIMED, _EVENTS_TO_A_TIME, _TIME_AFTER = 3, 40, 0.6
_TIMES = [
    f"at {time}"
    for time in ("ten o'clock", "half past ten", "eleven o'clock", "noon", "half past twelve", "two o'clock")
]
"""Every story has the same times, so that none is known for the answer just by being named."""
Draw = tuple[float, float, float]
Option = TypeVar("Option")


@dataclass(frozen=True)
class Prose:
    """`sentence_of` and `times` have, for each event, the index of its sentence and the time that it is told with."""

    sentences: Sequence[str]
    sentence_of: Sequence[int]
    times: Sequence[str]
    question: str


@dataclass(frozen=True)
class Style:
    """The choices of wording, which a plot shares with its twin so that their texts differ as little as they do."""

    opening: float
    draws: Sequence[Draw]
    times: Mapping[int, str]
    ending: tuple[Atom, float] | None

    @classmethod
    def drawn(cls, plots: Sequence[Plot], chance: Random) -> "Style":
        """Times go on the events that answer the question, and on others of their sort."""
        random, timed, others = chance.random, set[int](), set[int]()
        for plot in plots:
            others.update(dated := [at for at, event in enumerate(plot.events) if "dated" in event.marks])
            timed.update([at for at in dated if "restarts" in plot.events[at].marks][-1:])
        most = min(_TIMED + len(plots[0].events) // _EVENTS_TO_A_TIME, len(_TIMES), len(others))
        spare, last = chance.sample(sorted(others - timed), len(others - timed)), max(timed, default=0)
        if random() < _TIME_AFTER:
            spare.sort(key=lambda at: at < last)
        timed.update(spare[: most - len(timed)])
        draws = [(random(), random(), random()) for _ in plots[0].events]
        endings = frozenset.intersection(*(plot.endings for plot in plots))
        ending = (max(endings, key=lambda each: (each[0], str(each[1])))[1], random()) if endings else None
        return cls(random(), draws, dict(zip(sorted(timed), _TIMES, strict=False)), ending)


@dataclass
class Teller:
    words: PlotWords
    noun: Callable[[str], Noun]

    def tell(self, plot: Plot, style: Style) -> Prose:
        times = [style.times.get(at, "") for at in range(len(plot.events))]
        leads = _CLOSE_LEADS if plot.question.name == "flawed" else _LEADS
        page = _Page(self.noun, [self._opening(plot, style.opening)], [], leads)
        sentence_of, used = [], Counter[int]()
        for event, draw, time in zip(plot.events, style.draws, times, strict=True):
            wordings = self.words["event", _signature(event.told)]
            timely = [each for each in wordings if _is_simple(each) or _ends_in_slot(each)] if time else []
            page.add(event, _freshest(timely or wordings, used, draw[0]), draw, time)
            sentence_of.append(len(page.sentences) - 1)
        if style.ending:
            term, last = style.ending
            page.sentences.append(self._plain("ending", term, last))
        return Prose([f"{sentence(text)}." for text in page.sentences], sentence_of, times, self._question(plot))

    def _opening(self, plot: Plot, draw: float) -> str:
        clauses = []
        for room in dict.fromkeys(plot.opening.values()):
            *most, last = (person for person, place in plot.opening.items() if place == room)
            people = f"{', '.join(most)} and {last} were" if most else f"{last} was"
            clauses.append(f"{people} {self.noun(room).preposition} {self.noun(room).definite}")
        openings = _OPENINGS if not plot.occasion else _OCCASIONS if len(plot.events) < _LONG else _HECTIC
        opening = _freshest(openings, Counter(), draw)
        main = opening.format(clauses[0], plot.occasion and self.noun(plot.occasion).definite)
        return ", while ".join([main, *clauses[1:]])

    def _question(self, plot: Plot) -> str:
        if plot.question.name == "flawed":
            return "Does the story contradict itself?"
        if plot.supposed is None:
            return self._plain("ask", plot.question)
        event = plot.events[plot.supposed]
        wording = self.words["event if", _signature(event.term)][0]
        said = set(_said(wording, event.term).values())
        again = any(
            each.alters == event.alters and said <= {*each.term.arguments} for each in plot.events[: plot.supposed]
        )
        supposed = self._plain("event if", event.term) + " the last time" * again
        return f"If {supposed}, {self._plain('ask if', plot.question)}"

    def _plain(self, keyword: str, term: Atom, draw: float = 0) -> str:
        wording = _freshest(self.words[keyword, _signature(term)], Counter(), draw)
        return _Page(self.noun, [], []).filled(wording, term, plain=True)


@dataclass
class _Page:
    """The sentences so far. `earlier` and `current` are the people of the sentence before and of this one."""

    noun: Callable[[str], Noun]
    sentences: list[str]
    current: list[str]
    leads: Mapping[str, Sequence[Sequence[str]]] = field(default_factory=dict)
    earlier: list[str] = field(default_factory=list)
    named_here: set[str] = field(default_factory=set)
    last_clause: Sequence[object] = ()
    subjects: list[str] = field(default_factory=list)
    """That of each clause so far."""
    topic: str = ""
    led: Counter[int] = field(default_factory=Counter)
    goals: dict[str, str] = field(default_factory=dict)
    """The action that first told of each. Any other goes on with it, and says "the" for "some"."""
    action: str = ""
    rival_thing: bool = False
    may_join: bool = False

    @property
    def subject(self) -> str:
        return self.subjects[-1] if self.subjects else ""

    def add(self, event: Event, wording: Phrase, draw: Draw, time: str) -> None:
        term, parts, link = event.told, wording.template.parts, event.joined_by
        subject, plain = str(term.arguments[0]), isinstance(parts[0], Slot)
        simple, same, self.action = _is_simple(wording), subject == self.subject, event.term.name
        joins = self.may_join and plain and not time and len(self.sentences[-1].split()) <= _LONGEST_JOINED
        if joins and (link == "so" or (link == "but" and simple)):
            self.sentences[-1] += f", {link} {self.filled(wording, term)}"
        elif joins and simple and same and draw[1] < _JOINED.get(link, 0):
            self.sentences[-1] += f" and{self.filled(wording, term, skipped=1)}"
        else:
            joins, self.earlier, self.current, self.named_here = False, self.current, [], set()
            self.topic *= same or not self.rival_thing
            words = self.filled(wording, term)
            if time and not simple and _ends_in_slot(wording):
                words = f"{words} {time}"
            elif time:
                words = f"{time}, {words if plain else words[0].lower() + words[1:]}"
            elif plain and self.subject and link in self.leads:
                words = _freshest(self.leads[link][not same], self.led, draw[2]) + words
            self.sentences.append(words)
        roles = _said(wording, term)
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


def _said(wording: Phrase, term: Atom) -> dict[str, str]:
    """The label of each role that the wording names."""
    named = {slot.variable for slot in wording.template.slots}
    return {role: str(label) for role, label in zip(wording.variables, term.arguments, strict=True) if role in named}


def _is_simple(wording: Phrase) -> bool:
    """Whether it is one clause that begins with its subject."""
    parts = wording.template.parts
    return isinstance(parts[0], Slot) and not any(isinstance(part, str) and "," in part for part in parts)


def _ends_in_slot(wording: Phrase) -> bool:
    return isinstance(wording.template.parts[-1], Slot)


def _signature(term: Atom) -> tuple[str, int]:
    return term.name, len(term.arguments)


def _freshest(options: Sequence[Option], used: Counter[int], draw: float) -> Option:
    """One of those that have been used least, which is then counted."""
    least = min(used[id(each)] for each in options)
    fresh = [each for each in options if used[id(each)] == least]
    chosen = fresh[int(draw * len(fresh))]
    used[id(chosen)] += 1
    return chosen
