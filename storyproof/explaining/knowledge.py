"""What a worker process holds: the rules, the graph, and a solver for each story type."""

import re
from collections.abc import Callable, Sequence
from functools import cached_property
from pathlib import Path

from axioms.library import ANSWER, Library
from axioms.story_type import Plot
from kb import Graph
from kb.neighbourhood import GraphFacts, Neighbourhood
from reasoner.answer_set import AnswerSet, ProofBuilder
from reasoner.facts import Fact, unquote
from reasoner.program import Program
from reasoner.proof import Miss
from reasoner.solver import Solver, Verdict
from reasoner.source import STRING
from reasoner.why_not import why_not
from reasoner.wording import UNSHOWN, Noun
from storyproof.reading.concept_grammar import grammar_of
from storyproof.reading.plot_template import PlotTemplate


class Knowledge:
    def __init__(self, graph: Graph, axioms: Sequence[Path] | Library) -> None:
        self.graph = graph
        self.edges = GraphFacts(graph)
        self.library = axioms if isinstance(axioms, Library) else Library(axioms)
        types = self.library.story_types
        self.plot_templates = [PlotTemplate(key, plot) for key, each in types.items() for plot in each.plots]
        self._judges: dict[str, Judge] = {}

    def judge(self, key: str) -> "Judge":
        if key not in self._judges:
            self._judges[key] = Judge(self.library.answering(key), self.edges, self.noun)
        return self._judges[key]

    def noun(self, label: str) -> Noun:
        return grammar_of(label, self.graph).noun

    @cached_property
    def own_labels(self) -> list[str]:
        """Concepts that the user's rules name are known, even where the graph lacks them."""
        return labels_in(self.library.own)


class Judge:
    """States a story of one type as facts, for the solver to answer its question."""

    def __init__(self, rules: Program, edges: GraphFacts, noun: Callable[[str], Noun]) -> None:
        self.solver = Solver(rules, noun)
        self.neighbourhood = Neighbourhood(edges, rules.signatures)

    def facts(self, plot: Plot, labels: Sequence[str]) -> list[Fact]:
        return plot.stated(labels) + self.neighbourhood.among(dict.fromkeys(labels))


def decide(solver: Solver, cases: Sequence[Sequence[Fact]]) -> list[Verdict]:
    """Each case's answer is what `answer/1` holds of in every answer set."""
    return [
        decision_from(solver, facts, found) for facts, found in zip(cases, solver.first_of_each(cases), strict=True)
    ]


def decision_from(solver: Solver, facts: Sequence[Fact], answer_set: AnswerSet | None) -> Verdict:
    if answer_set is None:
        return Verdict("unknown", solver.contradiction(facts), consistent=False)
    answers = answer_set.arguments(ANSWER[0])
    if not solver.program.deterministic:
        answers = [answer for answer in answers if solver.ask(f"answer({answer})", facts).answer == "yes"]
    if not answers:
        verdict = solver.ask("answer(yes)", facts)
        return Verdict("unknown", verdict.proof, verdict.misses)
    builder = ProofBuilder(answer_set)
    for answer in answers:
        builder.prove(f"answer({answer})")
    if len(answers) > 1 and ("unknown" in answers or {"yes", "no"} <= set(answers)):
        answers = ["unknown"]
    words = [unquote(answer) if answer[0] == '"' else answer for answer in answers]
    verdict = Verdict(", ".join(words), tuple(builder.steps))
    return _with_why_not(verdict, answer_set) if answers == ["no"] else verdict


def _with_why_not(verdict: Verdict, answer_set: AnswerSet) -> Verdict:
    """Where a user's rule rests on an atom that is false, and no phrase says why, name what its nearest rule needs."""
    steps, misses = list(verdict.proof), list[Miss]()
    for at, step in enumerate(steps):
        if step.kind == "absent" and not step.source.startswith("axioms/") and step.text.startswith(UNSHOWN):
            proof, found = why_not(answer_set, step.atom)
            steps[at] = step._replace(text=proof[-1].text)
            misses += found
    return Verdict(verdict.answer, tuple(steps), tuple(misses))


def labels_in(program: Program) -> list[str]:
    texts = (*(fact.atom for fact in program.facts), *(rule.written for rule in program.rules))
    return list(dict.fromkeys(unquote(string) for text in texts for string in re.findall(STRING, text)))
