"""The worker's side of `explain`: stories become facts, and the solver's verdicts become explanations."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from axioms.library import ANSWER, PUBLISHED
from axioms.own import load_own
from axioms.shipped import files_in, setting_of, shipped
from kb.neighbourhood import Neighbourhood
from reasoner.errors import InputError, Position
from reasoner.facts import Fact, atom
from reasoner.loading import read_atom
from reasoner.program import Program
from reasoner.solver import Solver, Verdict
from reasoner.wording import Noun, split_term
from storyproof.explaining.consulting import Consultant
from storyproof.explaining.explanation import Batch, Explanation, Request
from storyproof.explaining.knowledge import Knowledge, decide, labels_in
from storyproof.explaining.quoting import plot_quotes, quotable
from storyproof.explaining.row import row_graph
from storyproof.explaining.slips import fact_notes
from storyproof.explaining.supposed import atom_in, facts_in
from storyproof.explaining.templates import Reading, match, resolve, untitled
from storyproof.reading.concept_grammar import character
from storyproof.texts.story import Story, Unreadable

_SAMPLE = f"{PUBLISHED}unmet_expectations"
_SUGGESTED = 12


def answer_batch(knowledge: Knowledge, batch: Batch) -> list[Explanation | Unreadable | Story]:
    """A story in English that fits no template is handed back."""
    results: dict[int, Explanation | Unreadable | Story] = {}
    by_type: dict[str, list[tuple[int, Story, Reading, list[Fact]]]] = defaultdict(list)
    nouns: dict[str, Noun] = {}
    quotes: dict[int, dict[int, str]] = {}
    request = batch.request

    def noun(label: str) -> Noun:
        return nouns.get(label) or knowledge.noun(label)

    for index, story in enumerate(batch.stories):
        templates = batch.templates and bool(request.query or not request.hypotheses)
        templates, story = templates or story is None, story or _sample(knowledge)
        if isinstance(story, Unreadable):
            results[index] = story
            continue
        try:
            story = untitled(knowledge, story)
            if story.reading:
                results[index] = story
            elif story.rules:
                results[index] = _explain_rules(knowledge, story, request, facts_in(batch.suppositions))
            elif not (templates and all(map(atom_in, batch.suppositions))) or not (matched := match(knowledge, story)):
                results[index] = story
            else:
                telling, typed = matched
                if row := batch.rows_bring_edges and row_graph(story, telling.plot, typed.slots):
                    reading, facts = Reading(row.labels), row.facts
                    nouns |= row.nouns
                else:
                    reading = resolve(knowledge, telling.plot, typed.slots)
                    facts = knowledge.judge(telling.key).facts(telling.plot, reading.labels)
                    if knowledge.library.needs_graph(telling.key):
                        facts += [Fact(atom("unfamiliar", label), "the graph") for label in reading.unknown]
                cast = (
                    label
                    for slot, label in zip(telling.plot.slots, reading.labels, strict=True)
                    if slot in telling.plot.characters
                )
                nouns |= {name: character(name).noun for name in cast}
                if typed.claim:
                    note = f"The ending is not taken as a fact. It claims that the answer is {typed.claim}."
                    reading = replace(reading, notes=(*reading.notes, note))
                quotes[index] = dict(enumerate(plot_quotes(story.prose, quotable(telling.plot)), 1))
                by_type[telling.key].append((index, story, reading, facts + facts_in(batch.suppositions)))
        except InputError as error:
            error.position = error.position or story.position
            results[index] = Unreadable(story.id, error, in_batch=bool(story.row))
    for name, cases in by_type.items():
        if request.query:
            rules = knowledge.library.background() + knowledge.library.own_for(name)
            edges = Neighbourhood(knowledge.edges, rules.signatures)
            consultant = Consultant(Solver(rules, noun), knowledge.library.own)
            for index, story, reading, facts in cases:
                extra = [] if story.row.get("facts") and batch.rows_bring_edges else edges.among(reading.labels)
                found = consultant.consult(request, facts + extra)
                results[index] = found.added_to(_explanation(story, reading, found.verdict, quotes[index]))
            continue
        solver = knowledge.judge(name).solver
        if nouns:
            solver = Solver(solver.program, noun)
        decisions = decide(solver, [case[3] for case in cases])
        for (index, story, reading, facts), decision in zip(cases, decisions, strict=True):
            results[index] = explanation = _explanation(story, reading, decision, quotes[index])
            if request != Request():
                results[index] = Consultant(solver, knowledge.library.own).consult(request, facts).added_to(explanation)
    return [results[index] for index in range(len(batch.stories))]


def _sample(knowledge: Knowledge) -> Story:
    types = knowledge.library.story_types
    return Story((types.get(_SAMPLE) or types[_SAMPLE.removeprefix(PUBLISHED)]).example, id="sample")


def _explain_rules(knowledge: Knowledge, story: Story, request: Request, supposed: Sequence[Fact]) -> Explanation:
    """The story's own rules get whole relations of the graph. The shipped ones get the edges among its concepts."""
    assert story.rules
    query = request.query
    own = load_own([story.rules, *knowledge.library.own_files], story=story.rules)
    goal = read_atom(query, "the query").signature if query else ANSWER
    defined = {signature for rule in own.rules for signature in rule.defines}
    defined |= {(name, len(terms)) for name, terms in (split_term(fact.atom) for fact in own.facts)}
    background = knowledge.library.background() + _asked_for(own)
    own = replace(own, facts=(*own.facts, *supposed))
    rules = background.needed_for([goal, *own.signatures]) + own
    facts = list(Neighbourhood(knowledge.edges, {goal, *own.signatures} - defined).everything())
    facts += Neighbourhood(knowledge.edges, rules.signatures - defined).among(dict.fromkeys(labels_in(own)))
    solver = Solver(rules, knowledge.noun)
    notes = fact_notes(own, goal)
    consultant = Consultant(solver, own, background + own)
    if query or story.question:
        found = consultant.consult(request, facts) if query else consultant.answer(story.question, request, facts)
        return found.added_to(_explanation(story, Reading([], notes=notes), found.verdict))
    listed = consultant.consult(request, facts)
    if ANSWER not in defined and ("asked", 1) not in defined and (first := next(solver.answer_sets(facts), None)):
        if request.models:
            return listed.added_to(_explanation(story, Reading([], notes=notes), listed.verdict))
        shown = [held for held in first.shown if held in first.atoms and _is_own(held, defined)][:_SUGGESTED]
        remedy = f"Name an atom with --query, such as: {' '.join(shown)}" if shown else "Name an atom with --query."
        raise InputError("this story asks nothing", remedy, Position(str(story.rules)))
    return listed.added_to(_explanation(story, Reading([], notes=notes), decide(solver, [facts])[0]))


def _asked_for(own: Program) -> Program:
    """The other shipped rules that a story names, as in `with world`."""
    files = [path for note in own.annotations if note.keyword == "with" for path in files_in(setting_of(note))]
    return (
        shipped([path for path in dict.fromkeys(files) if path not in files_in("theories")], own)
        if files
        else Program()
    )


def _is_own(held: str, defined: set[tuple[str, int]]) -> bool:
    name, terms = split_term(held)
    return (name, len(terms)) in defined


def _explanation(
    story: Story, reading: Reading, decision: Verdict, quotes: dict[int, str] | None = None
) -> Explanation:
    return Explanation(
        story.id,
        story.prose or str(story.rules),
        story.question,
        decision.answer,
        decision.proof,
        decision.misses,
        decision.consistent,
        reading.unknown,
        reading.notes,
        quotes=quotes or {},
    )
