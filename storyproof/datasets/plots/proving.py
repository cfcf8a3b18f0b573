"""The answer to a plot's question and its proof, from the timeline and the theories that `explain` uses."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from kb.neighbourhood import Neighbourhood
from reasoner.answer_set import AnswerSet, ProofBuilder
from reasoner.atoms import Atom, spelt
from reasoner.facts import Fact
from reasoner.proof import Proof
from reasoner.solver import Solver
from reasoner.wording import Noun
from storyproof.datasets.plots.plot import Plot
from storyproof.datasets.plots.prose import Prose
from storyproof.datasets.plots.rules import PlotRules
from storyproof.explaining.knowledge import Knowledge
from storyproof.explaining.ranking import ranked, worded
from storyproof.reading.concept_grammar import Grammar, grammar_of
from storyproof.reading.first_names import first_names

_BATCH = 20
_FLAWED = "posed(flawed)"


class Proved(NamedTuple):
    answer: str
    proof: Proof


class Prover:
    def __init__(self, knowledge: Knowledge) -> None:
        self._graph, self.rules = knowledge.graph, PlotRules(knowledge.library)
        self._edges = Neighbourhood(knowledge.edges, [("used_for", 2), ("capable_of", 2), ("at_location", 2)])
        self.grammar = lru_cache(1 << 14)(self._grammar)
        self.noun = lru_cache(1 << 14)(self._noun)
        self._solver = cache(lambda flaws: Solver(self.rules.proving(flaws), self._named, ["answer"]))

    def facts(self, plot: Plot, prose: Prose) -> list[Fact]:
        """The events that bear on the answer, so that the time to prove it doesn't grow with the story."""
        times, starts = _bearing(plot)
        found = [Fact(spelt(Atom.of("posed", plot.question)), "the question")]
        for person, room in plot.opening.items():
            stated = [Atom.of("agent", person), Atom.of("introduced", person, 0)]
            stated += [Atom.of("holds", Atom.of("at", person, room), 0)] * (person in starts)
            found += [Fact(spelt(atom), "sentence 1") for atom in stated]
        for at in sorted(times if plot.supposed is None else {*times, plot.supposed}):
            term, number = plot.events[at].term, prose.sentence_of[at] + 1
            stated = [Atom.of("supposed_away" if at == plot.supposed else "plotted", term, at + 1)]
            stated += [Atom.of("time_told", prose.times[at], at + 1)] * bool(prose.times[at])
            if plot.question.name == "flawed":
                sorts = ((plot.sorts[label], label) for label in term.strings())
                stated += [Atom.of(sort, label) for sort, label in sorts if sort in ("prop", "box")]
                stated.append(Atom.of("in_sentence", number, at + 1))
            found += [Fact(spelt(atom), f"sentence {number}") for atom in stated]
        if any(plot.sorts[label] == "goal" for at in times for label in plot.events[at].term.strings()):
            named = dict.fromkeys(label for at in times for label in plot.events[at].term.strings())
            found += sorted(
                self._edges.among([*named, *(label for label, sort in plot.sorts.items() if sort == "prop")])
            )
        return list({fact.atom: fact for fact in reversed(found)}.values())[::-1]

    def prove(self, cases: Sequence[Sequence[Fact]]) -> list[Proved]:
        return [Proved(self._words(found), _proof(found)) for found in self._solved(cases)]

    def answers(self, cases: Sequence[Sequence[Fact]]) -> list[str]:
        return list(map(self._words, self._solved(cases)))

    def _solved(self, cases: Sequence[Sequence[Fact]]) -> Iterator[AnswerSet | None]:
        flaws = [any(fact.atom == _FLAWED for fact in facts) for facts in cases]
        found: dict[int, AnswerSet | None] = {}
        for flawed in set(flaws):
            own = [at for at, each in enumerate(flaws) if each == flawed]
            for batch in (own[start : start + _BATCH] for start in range(0, len(own), _BATCH)):
                found |= zip(batch, self._solver(flawed).first_of_each([cases[at] for at in batch]), strict=True)
        return (found[at] for at in range(len(cases)))

    def _words(self, found: AnswerSet | None) -> str:
        return ", ".join(worded(found.reading.wording, ranked(found))) if found is not None else "unknown"

    def _grammar(self, label: str) -> Grammar:
        """One peels "some potatoes", where the graph has just "peel potatoes"."""
        grammar, concept = grammar_of(label, self._graph), self._graph.concept(label)
        if concept and concept.split and not grammar.action and label == " ".join(concept.split):
            return grammar._replace(action=" some ".join(concept.split))
        return grammar

    def _named(self, label: str) -> Noun:
        """A step of a proof stands alone, so it has no pronouns."""
        return self.grammar(label).noun

    def _noun(self, label: str) -> Noun:
        return self.grammar(label).noun._replace(pronouns=first_names().get(label, ()))


def _bearing(plot: Plot) -> tuple[set[int], set[str]]:
    """The events since the answer was last settled, with those that they rest on, and whose first place matters."""
    events = plot.events
    bearing = [at for at, event in enumerate(events) if "bears" in event.marks]
    restarts = [at for at in bearing if "restarts" in events[at].marks]
    times = {at for at in bearing if at >= max(restarts, default=0)}
    asked = [(at, aspect) for at in times for aspect in events[at].consults]
    starts = set()
    for at, aspect in (*asked, *((len(events), aspect) for aspect in plot.consults)):
        changes = (then for then in reversed(range(at)) if aspect in events[then].alters and then != plot.supposed)
        if (last := next(changes, None)) is None:
            starts.add(aspect[1])
        else:
            times.add(last)
    return times, starts


def _proof(found: AnswerSet | None) -> Proof:
    if found is None:
        return ()
    builder = ProofBuilder(found)
    for answer in ranked(found):
        builder.prove(f"answer({answer})")
    return tuple(builder.steps)
