"""The checker: each verb of a sentence is solved as one event, against the state that the last one left."""

from collections.abc import Generator, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import Any, Self, TypeVar

from kb import Graph, open_graph
from reasoner.answer_set import AnswerSet
from reasoner.errors import InputError
from reasoner.facts import Fact, atom, quote
from reasoner.locking import Lock
from reasoner.solver import Solver
from reasoner.worker import Limits, Worker
from storyproof.checking.results import FilledFrame, Fluent, SentenceCheck, StoryCheck
from storyproof.checking.rules import ground, load_rules
from storyproof.checking.things import Things
from storyproof.checking.world import Solved, World, causes, whole_proof
from storyproof.reading.discourse import Discourse, Entity
from storyproof.reading.events import Event
from storyproof.reading.language import FOREIGN, Language
from storyproof.reading.words import words
from storyproof.texts.batching import Batcher, inconsistent, only
from storyproof.texts.story import Given, Story, StoryId, Unreadable, as_stories, one_story

_TOGETHER = 200
_STATING = ("be", "have")
Result = TypeVar("Result")
Parsed = tuple[str, Any]
Solving = Generator[list[Fact], AnswerSet, Result]
"""Work that hands out an event's facts and waits for their answer set, so that many stories can share a grounding."""


@dataclass(frozen=True)
class State:
    """A story so far. `parse` and `events` are the last sentence's.

    Reading a sentence makes a new state out of this one's parts, so read it after a `copy` to keep this one.
    """

    discourse: Discourse
    world: World
    entities: dict[str, Entity]
    length: int = 0
    parse: Any = None
    events: list[Event] = field(default_factory=list)

    def copy(self) -> "State":
        return replace(self, discourse=self.discourse.copy(), world=self.world.copy(), entities=dict(self.entities))


class Checker:
    """Holds the parser, the lexicon, the rules and a solver process. Use one for many stories, from any thread."""

    def __init__(
        self,
        *,
        verbnet: str | Path | None = None,
        graph: Graph | None = None,
        axioms: Sequence[str | Path] = (),
        limits: Limits | None = None,
    ) -> None:
        self.lock = Lock()
        self._worker: Worker[object] = Worker(tuple, limits or Limits())
        try:
            rules, own = self._worker.run(load_rules, [Path(path) for path in axioms])
            self.language = Language(verbnet, graph or open_graph(), own)
        except BaseException:
            self.close()
            raise
        rules += self.language.verb_rules
        self._things = Things(self.language.nouns, self.language.graph, rules)
        self._solver = Solver(rules, self._things.noun)
        self._inertia = next((rule for rule in rules.rules if rule.axiom and rule.axiom.name == "inertia"), None)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._worker.close()

    def start(self, *texts: Given) -> "Draft":
        """A story to add sentences to, with these already in it."""
        draft = Draft(self, self._beginning())
        for text in texts:
            draft.accept(text)
        return draft

    def check(self, story: Given, *, state: bool = False) -> StoryCheck:
        """One story: its text, a `Path` to it, or its sentences, which are not split again."""
        return only(self.check_all([one_story(story)], state=state))

    def check_all(self, stories: Iterable[Given], *, state: bool = False) -> Iterator[StoryCheck | Unreadable]:
        """Many stories, in order. With `state`, each sentence also has the world after it."""

        def check_group(group: list[Story]) -> list[StoryCheck | Unreadable]:
            readable = [story for story in group if story.prose]
            works = [
                self._story(story.id, scenes, state)
                for story, scenes in zip(readable, self._parsed(readable), strict=True)
            ]
            checked = iter(self._together(works))
            return [next(checked) if story.prose else _empty(story) for story in group]

        return Batcher(check_group, _TOGETHER, bool(self.language.own.rules), self.lock).results(as_stories(stories))

    def check_endings(self, stories: Sequence[tuple[Sequence[Parsed], Sequence[Parsed]]]) -> list[list[SentenceCheck]]:
        """For each story and its endings, all parsed already, how each ending would fare as the next sentence."""
        return self._together([self._endings(*story) for story in stories])

    def _endings(self, sentences: Sequence[Parsed], endings: Sequence[Parsed]) -> Solving[list[SentenceCheck]]:
        state, checks = self._beginning(), []
        for text, parse in sentences:
            _, state = yield from self._sentence(state, text, parse)
        for text, parse in endings:
            check, _ = yield from self._sentence(state.copy(), text, parse, proposed=True)
            checks.append(check)
        return checks

    def _parsed(self, stories: Sequence[Story]) -> list[list[list[Parsed]]]:
        """The sentences of each story, by scene."""
        split = [self.language.parser.scenes(s.text) if isinstance(s.text, str) else [list(s.text)] for s in stories]
        parses = self.language.parse(text for scenes in split for scene in scenes for text in scene)
        return [[[(text, next(parses)) for text in scene] for scene in scenes] for scenes in split]

    def _beginning(self) -> State:
        return State(self.language.discourse(), World(), {})

    def _together(self, works: Sequence[Solving[Result]]) -> list[Result]:
        results: dict[int, Result] = {}
        answers: dict[int, Any] = dict.fromkeys(range(len(works)))
        while answers:
            cases = {}
            for index, answer_set in answers.items():
                try:
                    cases[index] = works[index].send(answer_set)
                except StopIteration as done:
                    results[index] = done.value
            printed = self._solver.printed(list(cases.values()), partial(self._worker.run, ground)) if cases else []
            if None in printed:
                raise inconsistent()
            answers = {
                index: self._solver.read(text or "", cases[index]) for index, text in zip(cases, printed, strict=True)
            }
        return [results[index] for index in range(len(works))]

    def _story(self, story_id: StoryId, scenes: list[list[Parsed]], with_state: bool) -> Solving[StoryCheck]:
        checks, _ = yield from self._scenes(self._beginning(), scenes, with_state=with_state)
        return StoryCheck(story_id, checks)

    def _scenes(
        self, state: State, scenes: list[list[Parsed]], proposed: bool = False, with_state: bool = False
    ) -> Solving[tuple[tuple[SentenceCheck, ...], State]]:
        checks = []
        foreign = self.language.is_foreign(parse for scene in scenes for _, parse in scene)
        for number, scene in enumerate(scenes):
            state.world.period += bool(number)
            for text, parse in scene:
                check, state = yield from self._sentence(state, text, parse, proposed)
                if foreign:
                    check = SentenceCheck(text, "unchecked", cause=FOREIGN)
                checks.append(replace(check, state=self._fluents(state)) if with_state else check)
        return tuple(checks), state

    def _sentence(
        self, before: State, text: str, parse: Any, proposed: bool = False
    ) -> Solving[tuple[SentenceCheck, State]]:
        world = before.world
        before.discourse.advance()
        state = State(before.discourse, world, before.entities, before.length + 1, parse)
        cause = self.language.unreadable(text, parse)
        if self.language.grammar.lets_time_pass(parse):
            world.period += 1
        frames, faults = [], []
        for clause in self.language.clauses(parse):
            event = self.language.events.event(clause, state.discourse, lambda name: _is_gone(world, name))
            frames.append(_filled(event))
            state.events.append(event)
            if clause.status == "unreal" and not clause.errand:
                continue
            solved = yield from self._event(event, state, proposed)
            faults += [(solved, fault) for fault in sorted(solved.answer_set.derived) if fault.startswith("violation(")]
            known = bool(event.match or clause.verb in _STATING or self.language.ruled & {clause.verb, clause.phrasal})
            known = known or any(derived.startswith("act(") for derived in solved.answer_set.derived)
            if clause.status == "happened" and not known:
                cause = cause or f'VerbNet has no frame for "{clause.verb}"'
        if faults:
            return self._contradicted(text, tuple(frames), faults, before.length), state
        return SentenceCheck(text, "unchecked" if cause else "consistent", tuple(frames), cause=cause), state

    def _event(self, event: Event, state: State, proposed: bool) -> Solving[Solved]:
        world, things = state.world, self._things
        world.time += 1
        told = [Fact(fact, f"sentence {state.length}") for fact in self.language.events.atoms(event, world.time)]
        tools = things.implied_tools(event, state.discourse)
        told += [Fact(atom("tool_for", tool.name, event.clause.verb), source) for tool, source in tools]
        entities = [*(seen.entity for seen in state.discourse.recent), *event.entities]
        state.entities.update({quote(entity.name): entity for entity in entities})
        devices = [entity.owner for entity in event.entities if entity.noun in words("parts of devices")]
        names = [*(entity.name for entity in event.entities), *(tool.name for tool, _ in tools), *filter(None, devices)]
        near, carried = world.around(map(quote, names), state.length - 1, lasting=self._inertia is not None)
        standing = [*world.ages(carried.values(), state.length - 1), *[f"proposed({world.time})"] * proposed]
        told += [Fact(fact, "the story") for fact in standing]
        told += [fact for name in near if name in state.entities for fact in things.facts(state.entities[name])]
        told += [Fact(fact, f"sentence {setting.origin.sentence + 1}") for fact, setting in carried.items()]
        solved = Solved((yield told), carried, state.length - 1, world.time)
        world.update(solved)
        return solved

    def _contradicted(
        self, text: str, frames: tuple[FilledFrame, ...], faults: list[tuple[Solved, str]], own: int
    ) -> SentenceCheck:
        """The proof is of the first event's fault that has the most recent cause."""
        traced = [([at for at in causes(*fault) if at != own], fault) for fault in faults]
        traced.sort(key=lambda item: (item[1][0].time, -max(item[0][:1], default=-1)))
        proof = whole_proof(*traced[0][1], self._inertia)
        conflicts = tuple(dict.fromkeys(at for sentences, _ in traced for at in sentences))
        return SentenceCheck(text, "contradicted", frames, conflicts, proof, proof[-1].text)

    def _fluents(self, state: State) -> tuple[Fluent, ...]:
        wording, world = self._solver.wording.statement, state.world
        return tuple(
            Fluent(
                s.fluent,
                s.value,
                wording(f"{world.tense(s, state.length - 1)}({s.fluent},{s.value},0)"),
                s.origin.sentence,
            )
            for s in world
        )


class Draft:
    """A story that is being written.

    Text is split into sentences. Of several, the result is that of the first that is contradicted, or else unchecked.
    """

    def __init__(self, checker: Checker, state: State, sentences: tuple[SentenceCheck, ...] = ()) -> None:
        self._checker = checker
        self._state = state
        self.sentences = sentences

    @property
    def parse(self) -> Any:
        """spaCy's, of the last sentence."""
        return self._state.parse

    @property
    def events(self) -> list[Event]:
        """Those of the last sentence."""
        return self._state.events

    @property
    def state(self) -> tuple[Fluent, ...]:
        with self._checker.lock:
            return self._checker._fluents(self._state)

    def test(self, *candidates: Given) -> list[SentenceCheck]:
        """How each would fare as the story's next text. The story doesn't change."""
        return [_worst(checks) for checks, _ in self._read(candidates, proposed=True)]

    def branches(self, *candidates: Given) -> list["Draft"]:
        """For each, a new draft that goes on with it. This one doesn't change."""
        with self._checker.lock:
            read = self._read(candidates, proposed=True)
            return [Draft(self._checker, state, self.sentences + checks) for checks, state in read]

    def accept(self, text: Given) -> SentenceCheck:
        """Add it to the story, whatever its verdict."""
        with self._checker.lock:
            [(checks, self._state)] = self._read([text], proposed=False)
            self.sentences += checks
        return _worst(checks)

    def _read(self, texts: Sequence[Given], proposed: bool) -> list[tuple[tuple[SentenceCheck, ...], State]]:
        checker, stories = self._checker, list(map(one_story, texts))
        with checker.lock:
            parsed = checker._parsed([story if story.prose else Story(("",)) for story in stories])
            return checker._together([checker._scenes(self._state.copy(), scenes, proposed) for scenes in parsed])


def _worst(checks: Sequence[SentenceCheck]) -> SentenceCheck:
    return min(checks, key=lambda check: ("contradicted", "unchecked", "consistent").index(check.verdict))


def _empty(story: Story) -> Unreadable:
    error = InputError("`check` needs a story in English, and there is none", position=story.position)
    return Unreadable(story.id, error, in_batch=bool(story.row))


def _is_gone(world: World, name: str) -> bool:
    return any(setting.value in ("dead", "used_up") for setting in world.settings.get(quote(name), {}).values())


def _filled(event: Event) -> FilledFrame:
    clause, match = event.clause, event.match
    fillers = (
        match.roles
        if match
        else {argument.slot: argument for argument in clause.arguments if argument.slot != "oblique"}
    )
    roles = {
        role.title().replace("Co_", "Co-"): ", ".join(r.entity.name for r in event.parts.get(argument, ()))
        or argument.marker
        for role, argument in fillers.items()
        if argument.slot != "clause"
    }
    status = "figurative" if match and match.figurative and clause.status == "happened" else clause.status
    return FilledFrame(clause.phrasal, match.verb_class.id if match else "", roles, status)
