"""Rows of format 2: each pair is plotted, told and proved from its own seed."""

import hashlib
from collections.abc import Iterable, Sequence
from functools import lru_cache, partial
from random import Random
from typing import Any, NamedTuple

import orjson

from reasoner.atoms import spelt
from reasoner.errors import InputError
from reasoner.facts import Fact
from reasoner.proof import Proof, axioms_in
from reasoner.wording import split_term
from storyproof.datasets.generating.tables import listed_by
from storyproof.datasets.plots.briefs import FLAWED, Brief, Briefs
from storyproof.datasets.plots.dials import Dials, Order
from storyproof.datasets.plots.plot import Plot
from storyproof.datasets.plots.plotter import plot_pair
from storyproof.datasets.plots.prose import Prose, Teller
from storyproof.datasets.plots.proving import Proved, Prover
from storyproof.datasets.plots.rules import OF_THE_GRAPH
from storyproof.datasets.plots.scenes import SceneSolver
from storyproof.datasets.plots.setting import Props
from storyproof.datasets.plots.style import Style
from storyproof.datasets.rows import proof_json
from storyproof.explaining.knowledge import Knowledge
from storyproof.explaining.paragraph import paragraph
from storyproof.explaining.quoting import cited_sentences
from storyproof.explaining.steps import depth_of
from storyproof.texts.layout import NUMBERS
from storyproof.texts.row_format import PLOT_FORMAT

Row = dict[str, Any]
_TABLES = [("prop_for", 3), ("storage_in", 2), ("chore_at", 2), ("is_room", 1), *OF_THE_GRAPH]
_ATTEMPTS = 8


class Draft(NamedTuple):
    brief: Brief
    plot: Plot
    prose: Prose
    facts: list[Fact]
    fingerprint: str


def kinds_for(knowledge: Knowledge, asked: tuple[Dials, Sequence[str], bool]) -> tuple[str, ...]:
    """The kinds of question that these dials, types and flaws allow."""
    dials, types, flawed = asked
    if flawed and types:
        raise InputError("a flawed story has no --type of question", "Leave one of them out.")
    return tuple(author(knowledge).briefs.kinds(dials, [FLAWED] if flawed else types))


def lines_for(knowledge: Knowledge, task: tuple[Order, range]) -> list[tuple[str, bytes]]:
    """The rows of these pairs: each one's id, and its line of JSON."""
    rows = (row for pair in author(knowledge).pairs(*task) for row in pair)
    return [(row["id"], orjson.dumps(row, option=orjson.OPT_APPEND_NEWLINE)) for row in rows]


@lru_cache(1)
def author(knowledge: Knowledge) -> "Author":
    return Author(knowledge)


class Author:
    def __init__(self, knowledge: Knowledge) -> None:
        self._prover = Prover(knowledge)
        rules = self._prover.rules
        self._props = Props({name: rows for (name, _), rows in listed_by(knowledge, rules.traits, _TABLES).items()})
        self.briefs = Briefs(rules)
        self._scenes = lru_cache(48)(partial(SceneSolver, rules, self._props))
        self._teller = Teller(rules.words, self._prover.noun)

    def pairs(self, order: Order, numbers: Sequence[int]) -> list[tuple[Row, Row]]:
        """A pair whose proofs don't give what was plotted, as under a user's rules they may not, is plotted again."""
        found: dict[int, tuple[Row, Row]] = {}
        for attempt in range(_ATTEMPTS):
            drafts = {n: pair for n in numbers if n not in found and (pair := self._draft(order, n, attempt))}
            proved = iter(self._prover.prove([draft.facts for pair in drafts.values() for draft in pair]))
            for number, pair in drafts.items():
                first, second = (self._row(draft, next(proved)) for draft in pair)
                told = len(set(first["conflict"])) != 1  # An error needs two sentences to name.
                meant = pair[0].brief.open or second["answer"] != "unknown"  # Else a proof has failed, and no more.
                alike = first["question"] == second["question"]
                if told and meant and alike and first["answer"] not in (second["answer"], "unknown", "no"):
                    first["pair"] = second["pair"] = min(first["id"], second["id"])
                    found[number] = (first, second) if first["id"] < second["id"] else (second, first)
            if len(found) == len(numbers):
                return [found[number] for number in numbers]
        kind = next(order.kinds[n % len(order.kinds)] for n in numbers if n not in found)
        remedy = "Give more --steps or --characters, or fewer --hops. Rules of your own may also forbid such a plot."
        raise InputError(f"no plot was found for a question of the type {kind} with these dials", remedy)

    def _draft(self, order: Order, number: int, attempt: int) -> list[Draft]:
        chance = Random(f"{order.seed} {number} {attempt}")
        brief = self.briefs.draw(order.kinds[number % len(order.kinds)], order.dials, chance)
        plots = plot_pair(brief, self._scenes(brief.dials.characters, brief.question.term), self._props, chance)
        named = {_fingerprint(plot): plot for plot in plots or ()}
        if len(named) < 2:
            return []
        style = Style.drawn(list(named.values()), chance)
        told = ((name, plot, self._teller.tell(plot, style)) for name, plot in named.items())
        return [Draft(brief, plot, prose, self._prover.facts(plot, prose), name) for name, plot, prose in told]

    def _row(self, draft: Draft, proved: Proved) -> Row:
        (brief, plot, prose, facts, fingerprint), (answer, proof) = draft, proved
        named = dict.fromkeys(label for event in plot.events for label in event.term.strings())
        concepts = [label for label in {**dict.fromkeys(plot.opening.values()), **named} if label not in plot.opening]
        quotes = {number: text[:-1] for number, text in enumerate(prose.sentences, 1)}
        conflict, rule = _flaw(prose, proof) if brief.kind == FLAWED and answer == "yes" else ([], "")
        return {
            "id": f"{brief.kind}-{fingerprint}",
            "type": brief.kind,
            "concept": plot.concept,
            "story": " ".join(prose.sentences),
            "question": prose.question,
            "answer": answer,
            "options": self._options(draft, named),
            "ending": "",
            "support": [number - 1 for number in cited_sentences(proof)],
            "conflict": conflict,
            "rule": rule,
            "axioms": axioms_in(proof),
            "facts": [f"{fact.atom}." for fact in facts],
            "explanation": paragraph(proof, quotes),
            "proof": proof_json(proof),
            "depth": depth_of(proof),
            "dials": vars(brief.dials),
            "pair": "",
            "recipe": "plots",
            "plot": fingerprint,
            "events": [spelt(event.term) for event in plot.events],
            "concepts": [{"slot": plot.sorts[label], **self._prover.grammar(label)._asdict()} for label in concepts],
            "characters": list(plot.opening),
            "retelling": "",
            "format": PLOT_FORMAT,
        }

    def _options(self, draft: Draft, named: Iterable[str]) -> list[str]:
        """The story's answers of the question's sort, in the order in which it names them."""
        plot, question = draft.plot, draft.brief.question
        sort, noun = question.choices, self._prover.noun
        labels = [label for label in dict.fromkeys([*plot.opening, *named]) if plot.sorts[label] == sort]
        of_the_sort = {
            "goal": [f"to {noun(label).action or label}" for label in labels],
            "time": list(filter(None, draft.prose.times)),
            "number": list(NUMBERS[: len(plot.opening) + 1]),
        }
        return [*of_the_sort.get(sort, labels), *question.other_choices]


def _fingerprint(plot: Plot) -> str:
    """Other names and wordings don't make another plot."""
    people = dict.fromkeys(x for event in plot.events for x in event.term.arguments if x in plot.opening)
    numbers = {person: number for number, person in enumerate(people)}
    events = [(name, [numbers.get(x, x) for x in arguments]) for name, arguments in (e.term for e in plot.events)]
    return hashlib.blake2b(ascii(events).encode(), digest_size=8).hexdigest()


def _flaw(prose: Prose, proof: Proof) -> tuple[list[int], str]:
    """The sentence that set the value and the one that defies it, and the axiom by which the second needs another."""
    clash = next(step for step in proof if step.atom.startswith("violation("))
    demand, held = (proof[at] for at in clash.premises)
    *_, since, now = split_term(proof[held.premises[0]].atom)[1]
    return [prose.sentence_of[int(time) - 1] for time in (since, now)], demand.axiom
