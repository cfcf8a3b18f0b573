"""A plot as English, from the wordings of its events."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import accumulate
from random import Random
from typing import TypeVar

from axioms.plot_words import PlotWords
from reasoner.annotations import Phrase
from reasoner.atoms import Atom
from reasoner.template import PRONOUNS, Slot
from reasoner.wording import Noun, sentence
from storyproof.datasets.plots.plot import Event, Plot

_OPENINGS = (
    *("One rainy Saturday, ", "It was a busy Saturday at home, and ", "It was spring-cleaning day, and "),
    *("On the first day of the holidays, ", "It was a day for odd jobs, and ", "One Sunday, "),
)
_OCCASIONS = (
    *("There was a lot to do before {}, and ", "On the day before {}, ", "It was the day of {}, and "),
    "With {} only a few days away, ",
)
_GOING_ON = ("", "Then ", "After that, ")
_TURNING = ("", "", "Then ", "Soon afterwards, ", "A moment later, ", "Before long, ")
_JOINED, _LONGEST_JOINED = {"and": 0.85, "then": 0.4}, 14
_TIMED, _EARLIEST, _GAPS = 4, 8 * 60, (15, 30, 30, 45, 60)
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

    @classmethod
    def drawn(cls, plots: Sequence[Plot], chance: Random) -> "Style":
        """Times go on the events that answer the question, and on the last few others of their sort."""
        random, timed = chance.random, set[int]()
        for plot in plots:
            dated = [at for at, event in enumerate(plot.events) if "dated" in event.marks]
            timed.update(dated[-_TIMED:], [at for at in dated if "restarts" in plot.events[at].marks][-1:])
        gaps = [chance.choice(_GAPS) for _ in timed]
        minutes = accumulate(gaps, initial=_EARLIEST + 30 * chance.randrange(12))
        draws = [(random(), random(), random()) for _ in plots[0].events]
        return cls(random(), draws, dict(zip(sorted(timed), map(_clock, minutes), strict=False)))


@dataclass
class Teller:
    words: PlotWords
    noun: Callable[[str], Noun]

    def tell(self, plot: Plot, style: Style) -> Prose:
        times = [style.times.get(at, "") * ("dated" in event.marks) for at, event in enumerate(plot.events)]
        page = _Page(self.noun, [self._opening(plot, style.opening)], [])
        sentence_of, latest = [], dict[str, Phrase]()
        for event, draw, time in zip(plot.events, style.draws, times, strict=True):
            wordings = self.words["event", _signature(event.told)]
            leading = [each for each in wordings if isinstance(each.template.parts[0], Slot)] if time else []
            others = [each for each in leading or wordings if each is not latest.get(event.told.name)]
            latest[event.told.name] = wording = _one(others or leading or wordings, draw[0])
            page.add(event, wording, draw, time)
            sentence_of.append(len(page.sentences) - 1)
        return Prose([f"{sentence(text)}." for text in page.sentences], sentence_of, times, self._question(plot))

    def _opening(self, plot: Plot, draw: float) -> str:
        clauses = []
        for room in dict.fromkeys(plot.opening.values()):
            *most, last = (person for person, place in plot.opening.items() if place == room)
            people = f"{', '.join(most)} and {last} were" if most else f"{last} was"
            clauses.append(f"{people} {self.noun(room).preposition} {self.noun(room).definite}")
        occasion = plot.occasion and plot.question.name != "why_came"  # That would be a reason for anyone to come.
        opening = (
            _one(_OCCASIONS, draw).format(self.noun(plot.occasion).definite) if occasion else _one(_OPENINGS, draw)
        )
        return opening + (", while " if opening.endswith("and ") else ", and ").join(clauses)

    def _question(self, plot: Plot) -> str:
        if plot.question.name == "flawed":
            return "Does the story contradict itself?"
        if plot.supposed is None:
            return self._plain("ask", plot.question)
        return f"If {self._plain('event if', plot.events[plot.supposed].term)}, {self._plain('ask if', plot.question)}"

    def _plain(self, keyword: str, term: Atom) -> str:
        return _Page(self.noun, [], []).filled(self.words[keyword, _signature(term)][0], term, plain=True)


@dataclass
class _Page:
    """The sentences so far. `earlier` and `current` are the people of the sentence before and of this one."""

    noun: Callable[[str], Noun]
    sentences: list[str]
    current: list[str]
    earlier: list[str] = field(default_factory=list)
    named_here: set[str] = field(default_factory=set)
    last_clause: Sequence[object] = ()
    subject: str = ""
    topic: str = ""
    lead: str = ""
    may_join: bool = False

    def add(self, event: Event, wording: Phrase, draw: Draw, time: str) -> None:
        term, parts, link = event.told, wording.template.parts, event.joined_by
        subject, plain = str(term.arguments[0]), isinstance(parts[0], Slot)
        simple = plain and not any(isinstance(part, str) and "," in part for part in parts)
        same = subject == self.subject
        joins = self.may_join and simple and not time and len(self.sentences[-1].split()) <= _LONGEST_JOINED
        if joins and link in ("so", "but"):
            self.sentences[-1] += f", {link} {self.filled(wording, term)}"
        elif joins and same and link in ("and", "then") and draw[1] < _JOINED[link]:
            self.sentences[-1] += f" and{self.filled(wording, term, skipped=1)}"
        else:
            joins, self.earlier, self.current, self.named_here = False, self.current, [], set()
            self.topic *= same
            words = self.filled(wording, term)
            if time:
                words = f"{time}, {words if plain else words[0].lower() + words[1:]}"
            elif plain and self.subject and link == "then":
                lead = _one(_GOING_ON if same else _TURNING, draw[2])
                words = lead * (lead != self.lead) + words
                self.lead = lead or self.lead
            self.sentences.append(words)
        things = [str(label) for name, label in zip(wording.variables, term.arguments, strict=True) if name == "Thing"]
        self.subject, self.topic, self.may_join = subject, "".join(things), simple and not joins
        self.may_join &= "aside" not in event.marks
        self.last_clause = term.arguments

    def filled(self, wording: Phrase, term: Atom, skipped: int = 0, plain: bool = False) -> str:
        labels = dict(zip(wording.variables, map(str, term.arguments), strict=True))
        people = [label for label in labels.values() if self.noun(label).pronouns]
        pieces = []
        for part in wording.template.parts[skipped:]:
            if isinstance(part, str):
                pieces.append(part)
            elif (label := labels[part.variable]) in people and "/" not in part.form:
                pieces.append(label if plain else self._person(label, part.form, people))
            else:
                pieces.append(self._thing(label, part.form, pieces[-1:]))
        return "".join(pieces)

    def _person(self, name: str, form: str, people: Sequence[str]) -> str:
        """A pronoun stands only where no one else of the sentence, or of the one before, could be meant."""
        pronouns = self.noun(name).pronouns
        near = self.current if name in self.named_here or form == "his" else [*self.earlier, *self.current]
        rivals = near if form == "his" else [*near, *people]
        at_hand = form == "his" or (name in near and name in (*self.last_clause, *self.named_here))
        alone = at_hand and all(other == name or self.noun(other).pronouns != pronouns for other in rivals)
        self.current.append(name)
        if alone:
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
        forms = {"the": noun.definite, "a": noun.indefinite, "at": f"{noun.preposition} {noun.definite}"}
        return f"to {noun.action or label}" if form == "to" else forms.get(form, label)


def _signature(term: Atom) -> tuple[str, int]:
    return term.name, len(term.arguments)


def _one(options: Sequence[Option], draw: float) -> Option:
    return options[int(draw * len(options))]


def _clock(minutes: int) -> str:
    hour, minute = divmod(minutes, 60)
    return f"at {(hour - 1) % 12 + 1}:{minute:02} {'am' if hour < 12 else 'pm'}"
