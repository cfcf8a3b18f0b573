"""What each of a story's people believes after each sentence, by the rules of views that answer questions."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from reasoner.atoms import Atom, parse_atom, read_value, spelt
from reasoner.facts import Fact
from reasoner.wording import Wording, sentence
from storyproof.explaining.followed import Followed
from storyproof.timeline.jobs import Case, Solvers

_READ = ("takes(", "view_lapses(", "shifts(", "agent(")


@dataclass(frozen=True, slots=True)
class Belief:
    """In the mind of `agent`, an aspect such as `holder("pen")` has this value.

    It `differs` if the last value that the story gave the aspect is another.
    """

    agent: str
    aspect: str
    value: str
    text: str
    differs: bool


def beliefs_in(story: Followed) -> list[tuple[Belief, ...]]:
    """The story must have its states. Everyone is asked at once about each aspect in those, except where people are."""
    things, entries = story.so_far.timeline.things, story.history.entries
    people = [name for name, atoms in things.items() if Atom.of("kind", Atom("animate"), name) in atoms]
    aspects = {read_value(each.fluent, 0)[0] for outcome in story.outcomes for each in outcome.state or ()}
    placed = {each for each in aspects if isinstance(each, Atom) and (each.name, len(each.arguments)) == ("place", 1)}
    aspects -= placed
    aspects |= {Atom("holder", each.arguments) for each in placed if each.arguments[0] not in people}
    if not (people and aspects):
        return [()] * len(entries)
    asked = [Atom.of("view_asked", Atom.of("view", Atom("real"), name)) for name in people]
    asked += (Atom.of("aspect_asked", aspect) for aspect in aspects)
    case = story.history.recall(range(len(entries))).case
    case = replace(case, facts=[*case.facts, *(Fact(atom, "the question") for atom in sorted(map(spelt, asked)))])
    ends = [max(sentence.clauses, default=0) for sentence in story.sentences]
    return story.follower.worker.run(_solved, (case, [max(ends[: at + 1]) for at in range(len(ends))]))


def _solved(solvers: Solvers, task: tuple[Case, Sequence[int]]) -> list[tuple[Belief, ...]]:
    """The beliefs at each of these times. Where the rules leave a choice open, they are those of one answer set."""
    case, times = task
    solver = solvers.worded_for("beliefs", case)
    found = next(solver.answer_sets(case.facts), None)
    atoms = [parse_atom(atom) for atom in sorted(found.atoms if found else ()) if atom.startswith(_READ)]
    return [tuple(_held(atoms, time, solver.wording)) for time in times]


def _held(atoms: Sequence[Atom], time: int, wording: Wording) -> Iterator[Belief]:
    def so_far(name: str, arity: int) -> list[tuple[Any, ...]]:
        rows: list[tuple[Any, ...]] = [a.arguments for a in atoms if (a.name, len(a.arguments)) == (name, arity)]
        return sorted((row for row in rows if isinstance(row[-1], int) and row[-1] <= time), key=lambda row: row[-1])

    actual = {aspect: value for aspect, value, _ in so_far("shifts", 3)}
    lapsed = {row[:3] for row in so_far("view_lapses", 4)}
    latest = {(view, aspect): (value, since) for view, aspect, value, since in so_far("takes", 4)}
    for (view, aspect), (value, since) in latest.items():
        if (view, aspect, since) in lapsed or value == Atom("nowhere"):
            continue
        agent, claim = view.arguments[1], Atom.of("is_so", aspect, value)
        if getattr(aspect, "name", "") == "holder":
            claim = Atom.of("kept_with" if Atom.of("agent", value) in atoms else "lies_at", *aspect.arguments, value)
        text = sentence(f"{wording.words(spelt(Atom.of('first_mind', agent)))} {wording.words(spelt(claim))}.")
        yield Belief(str(agent), spelt(aspect), spelt(value), text, actual.get(aspect, value) != value)
