"""Why a story type gave fewer rows than it had candidates, or none."""

import difflib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from axioms.own_types import signature_of
from kb.neighbourhood import edge_predicates
from reasoner.errors import InputError
from reasoner.facts import Fact
from reasoner.lint.vocabulary import spelt
from reasoner.program import Program
from reasoner.solver import Solver
from reasoner.syntax import Signature
from storyproof.datasets.generating.data_set import Count
from storyproof.datasets.generating.shard import DroppedStory
from storyproof.explaining.knowledge import Knowledge, decide
from storyproof.reading.plot_template import PlotTemplate

_SUPPLIED = {("concept_type", 2), ("negative_word", 1), ("unfamiliar", 1), ("likeness", 4), ("shares_sense", 2)}
_SHOWN = 3


@dataclass(frozen=True)
class Shortfall:
    """A story type that gave too few rows. `kept` is the number that it gave."""

    key: str
    funnel: Sequence[Count]
    dropped: Sequence[DroppedStory]
    kept: int


def diagnose(knowledge: Knowledge, shortfall: Shortfall) -> InputError:
    name, dropped = shortfall.key, shortfall.dropped
    library = knowledge.library
    *stages, paired = shortfall.funnel
    if dropped:
        tried = len(dropped) + shortfall.kept // 2
        what = f"{len(dropped):,} of its {tried:,} pairs are dropped, as they aren't answered one yes and one no"
        lines = [*_example(knowledge, name, dropped[0]), *_undefined(knowledge, name, library.answering(name))]
    elif not stages[-1].count:
        empty = next(stage for stage in stages if not stage.count)
        what = f'nothing is left at the stage "{empty.stage}"'
        lines = [*_undefined(knowledge, name, library.searching(name), searching=True)]
        lines = lines or ['Concepts are strings, such as "milk". `storyproof kb` shows what the graph has.']
    elif not library.story_types[name].plots[0].swap:
        what = f"no pair could be drawn for its {stages[-1].count:,} stories"
        lines = [
            *_undefined(knowledge, name, library.searching(name), searching=True),
            "Each `draw` needs a row that agrees with the slots filled so far, and that no `avoid` table refuses.",
        ]
    else:
        what = f"{stages[-1].count - paired.count:,} of its {stages[-1].count:,} stories have no negative"
        lines = [
            f"A negative takes its {library.story_types[name].plots[0].swap} from another story, and must be in "
            "neither the last stage nor an `avoid` table. Swap a slot that has more values."
        ]
    note = library.own_types.notes.get(name)
    message = f"the story type {name} gives {'fewer rows than it could' if shortfall.kept else 'no rows'}: {what}"
    return InputError(message, "\n  ".join(lines), replace(note.position, column=0) if note else None)


def _example(knowledge: Knowledge, name: str, dropped: DroppedStory) -> Iterator[str]:
    judge = knowledge.judge(name)
    plot = knowledge.library.story_types[name].plots[dropped.plot]
    facts, solver, wanted = judge.facts(plot, dropped.labels), judge.solver, dropped.wanted
    story = " ".join(
        filter(None, PlotTemplate(name, plot).writer(solver.wording)(dropped.labels, [0] * len(plot.sentences)))
    )
    yield f'This should be answered {wanted}, and is answered {dropped.answer}: "{story}"'
    yield f"Its facts, with just the edges among its own concepts: {' '.join(f'{fact.atom}.' for fact in facts)}"
    [verdict] = decide(solver, [facts])
    if not verdict.consistent:
        yield f"It has no answer set. {verdict.proof[-1].text} ({verdict.proof[-1].source})"
        return
    for step in verdict.proof:
        if step.atom.startswith("answer(") and step.kind != "absent":
            yield f"{step.atom} follows by {step.source}."
            if (step.atom, wanted) == ("answer(yes)", "no"):
                yield "If that is right, keep such negatives out with a line %! avoid ..."
    yield from _misses(solver, f"answer({wanted})", facts)


def _misses(solver: Solver, goal: str, facts: Sequence[Fact]) -> Iterator[str]:
    verdict = solver.ask(goal, facts)
    if verdict.answer == "unknown":
        yield f"{goal} holds in only some of its answer sets."
    elif verdict.answer == "no" and not verdict.misses:
        yield f"No rule of this type derives {goal}. Write one below its `story` line."
    for miss in verdict.misses[:_SHOWN]:
        yield f"{miss.atom} doesn't follow by {miss.source}, which needs {miss.failed or 'to be chosen'}."


def _undefined(knowledge: Knowledge, name: str, rules: Program, searching: bool = False) -> Iterator[str]:
    """Yield what the user's rules read, and neither the graph, the sentences nor a rule of this type supplies."""
    library = knowledge.library
    story_type, own = library.story_types[name], library.own
    stages = [stage.table.signature for stage in story_type.stages] if searching else []
    sentences = [sentence for plot in story_type.plots for sentence in plot.sentences]
    stated = library.sensed if searching else [atom.signature for sentence in sentences for atom in sentence.says]
    known = {*_SUPPLIED, *edge_predicates(), *stated, *(signature for signature, _ in _definitions(rules))}
    needed = set(rules.needed_for(stages).rules if searching else rules.rules)
    read = [used for rule in own.rules if rule in needed and rule.defines for used, _ in rule.uses()]
    for missing in dict.fromkeys(signature for signature in (*stages, *read) if signature not in known):
        source = next((source for signature, source in _definitions(own) if signature == missing), "")
        near = difflib.get_close_matches(spelt(missing), sorted(map(spelt, known)), n=1, cutoff=0.75)
        if source and (owners := library.own_types.owners(source, {missing})):
            yield (
                f"{spelt(missing)} ({source}) belongs to the story type {owners[0]}. "
                "To share it, move it to a file without a story type, or above the first `story` line."
            )
        else:
            yield f"Nothing defines {spelt(missing)} here.{f' Did you mean {near[0]}?' if near else ''}"


def _definitions(rules: Program) -> Iterator[tuple[Signature, str]]:
    yield from ((signature, rule.source) for rule in rules.rules for signature in rule.defines)
    yield from ((signature_of(fact.atom), fact.source) for fact in rules.facts)
