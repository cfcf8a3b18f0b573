"""A plot as English, from the wordings of its events."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from axioms.plot_words import PlotWords
from reasoner.atoms import Atom
from reasoner.wording import Noun, sentence
from storyproof.datasets.plots.plot import Plot
from storyproof.datasets.plots.sentences import CLOSE_LEADS, LEADS, Sentences, ends_in_slot, is_simple, roles_named
from storyproof.datasets.plots.style import Style, freshest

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


@dataclass(frozen=True)
class Prose:
    """`sentence_of` and `times` have, for each event, the index of its sentence and the time that it is told with."""

    sentences: Sequence[str]
    sentence_of: Sequence[int]
    times: Sequence[str]
    question: str


@dataclass
class Teller:
    """Tells a plot from its opening to its question. `noun` gives the articles and pronouns of each label."""

    words: PlotWords
    noun: Callable[[str], Noun]

    def tell(self, plot: Plot, style: Style) -> Prose:
        times = [style.times.get(at, "") for at in range(len(plot.events))]
        leads = CLOSE_LEADS if plot.question.name == "flawed" else LEADS
        told = Sentences(self.noun, [self._opening(plot, style.opening)], leads)
        sentence_of, used = [], Counter[int]()
        for event, draw, time in zip(plot.events, style.draws, times, strict=True):
            wordings = self.words["event", _signature(event.told)]
            timely = [each for each in wordings if is_simple(each) or ends_in_slot(each)] if time else []
            told.add(event, freshest(timely or wordings, used, draw[0]), draw, time)
            sentence_of.append(len(told.texts) - 1)
        if style.ending:
            term, last = style.ending
            told.texts.append(self._plain("ending", term, last))
        return Prose([f"{sentence(text)}." for text in told.texts], sentence_of, times, self._question(plot))

    def _opening(self, plot: Plot, draw: float) -> str:
        clauses = []
        for room in dict.fromkeys(plot.opening.values()):
            *most, last = (person for person, place in plot.opening.items() if place == room)
            people = f"{', '.join(most)} and {last} were" if most else f"{last} was"
            clauses.append(f"{people} {self.noun(room).preposition} {self.noun(room).definite}")
        openings = _OPENINGS if not plot.occasion else _OCCASIONS if len(plot.events) < _LONG else _HECTIC
        opening = freshest(openings, Counter(), draw)
        main = opening.format(clauses[0], plot.occasion and self.noun(plot.occasion).definite)
        return ", while ".join([main, *clauses[1:]])

    def _question(self, plot: Plot) -> str:
        if plot.question.name == "flawed":
            return "Does the story contradict itself?"
        if plot.supposed is None:
            return self._plain("ask", plot.question)
        event = plot.events[plot.supposed]
        wording = self.words["event if", _signature(event.term)][0]
        said = set(roles_named(wording, event.term).values())
        again = any(
            each.alters == event.alters and said <= {*each.term.arguments} for each in plot.events[: plot.supposed]
        )
        supposed = self._plain("event if", event.term) + " the last time" * again
        return f"If {supposed}, {self._plain('ask if', plot.question)}"

    def _plain(self, keyword: str, term: Atom, draw: float = 0) -> str:
        wording = freshest(self.words[keyword, _signature(term)], Counter(), draw)
        return Sentences(self.noun).filled(wording, term, plain=True)


def _signature(term: Atom) -> tuple[str, int]:
    return term.name, len(term.arguments)
