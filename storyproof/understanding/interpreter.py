"""Reads stories in free English, and has a worker solve them with the theories."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Self, TypeVar

from axioms.shipped import files_of, shipped
from kb import Graph
from reasoner.errors import InputError, LimitError
from reasoner.facts import Fact
from reasoner.proof import Step, joined
from reasoner.solver import Verdict
from reasoner.worker import Limits, Worker
from storyproof.checking.checker import Checker
from storyproof.checking.results import SentenceCheck
from storyproof.explaining.explanation import Annotated, Explanation
from storyproof.story import Story, Unreadable
from storyproof.understanding.answers import annotate_case, answer_cases, ask_case
from storyproof.understanding.choice import Choice, Ending
from storyproof.understanding.narrative import Analysis, Narrative, Narrator
from storyproof.understanding.questions import Asker
from storyproof.understanding.solving import Case, Solvers
from storyproof.understanding.weighing import Contest, Outcome, weigh

MAX_SENTENCES, MAX_ENDINGS = 500, 10
_TOGETHER = 6000  # Facts in one grounding.
_GROWTH = 300
Result = TypeVar("Result")


class Interpreter:
    def __init__(self, graph: Graph, axioms: Sequence[Path], verbnet: str | Path | None, limits: Limits) -> None:
        with ExitStack() as opened:
            self._checker = opened.enter_context(Checker(verbnet=verbnet, graph=graph, axioms=axioms, limits=limits))
            language = self._language = self._checker.language
            setup = partial(Solvers, language.verb_rules.needed_for([("effect", 2), ("undone", 2)]), language.own)
            self._worker = opened.enter_context(Worker(setup, limits, _GROWTH))
            rules = sum((shipped(files_of(part)) for part in ("world", "reading", "questions")), language.own)
            self._narrator = Narrator(language, rules)
            self._asker = Asker(language, self._narrator)
            self._opened = opened.pop_all()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._opened.close()

    def explain(self, stories: Sequence[Story], query: str = "") -> list[Explanation | Unreadable]:
        told = [_attempt(partial(self._with_question, query=query), story) for story in stories]
        analyses = self._narrator.analyse(s for story in told if isinstance(story, Story) for s in story.text)
        results: dict[int, Explanation | Unreadable] = {}
        by_topic: dict[str, list[tuple[int, Story, Case]]] = defaultdict(list)
        for index, story in enumerate(told):
            if isinstance(story, Unreadable):
                results[index] = story
                continue
            narrative = self._narrator.narrative([analyses[text] for text in story.text])
            if query:
                verdict = self._worker.run(ask_case, (query, self._case(narrative, wide=True)))
                results[index] = _explanation(replace(story, question=query), verdict)
            elif story.question:
                question = self._asker.read(story.question)
                narrative.facts += self._asker.facts(question, narrative)
                case = self._case(narrative, wide=question.form.topic == "motives")
                by_topic[question.form.topic].append((index, story, case))
            else:
                results[index] = self._annotated(story, narrative)
        for topic, waiting in by_topic.items():
            for group in _groups(waiting, lambda item: len(item[2].facts)):
                answers = self._worker.run(answer_cases, (topic, [case for _, _, case in group]))
                for (index, story, _), answer in zip(group, answers, strict=True):
                    notes = [f"These are equally well supported: {'; '.join(answer.rivals)}."] * bool(answer.rivals)
                    results[index] = replace(_explanation(story, answer.verdict), notes=tuple(notes))
        return [results[index] for index in range(len(stories))]

    def choose(self, stories: Sequence[Story]) -> list[Choice | Unreadable]:
        told = [_attempt(self._with_endings, story) for story in stories]
        readable = [story for story in told if isinstance(story, Story)]
        analyses = self._narrator.analyse(text for story in readable for text in (*story.text, *story.endings))
        read = [[[analyses[text] for text in part] for part in (story.text, story.endings)] for story in readable]
        checks = self._checker.check_endings(
            [([(s.text, s.parse) for s in story], [(s.text, s.parse) for s in endings]) for story, endings in read]
        )
        contests = [
            self._contest(story, endings, faults) for (story, endings), faults in zip(read, checks, strict=True)
        ]
        groups = _groups(contests, lambda contest: sum(len(case.facts) for case in contest.cases))
        outcomes = (outcome for group in groups for outcome in self._worker.run(weigh, group))
        return [_choice(story, next(outcomes)) if isinstance(story, Story) else story for story in told]

    def _split(self, story: Story) -> Story:
        if story.rules or not story.prose:
            raise InputError("this needs a story in English" if story.rules else "the story is empty")
        sentences = self._language.parser.sentences(story.text) if isinstance(story.text, str) else story.text
        if len(sentences) > MAX_SENTENCES:
            message = f"this story has {len(sentences):,} sentences, and the most that is explained is {MAX_SENTENCES}"
            raise LimitError(message, "Give the part that matters. `check` takes longer stories.")
        return replace(story, text=tuple(sentences))

    def _with_question(self, story: Story, query: str) -> Story:
        story = self._split(story)
        if not story.question and story.text[-1].rstrip().endswith("?"):
            story = replace(story, text=story.text[:-1], question=story.text[-1])
        if story.question and not query:
            self._asker.read(story.question)
        return story

    def _with_endings(self, story: Story) -> Story:
        if not 2 <= len(story.endings) <= MAX_ENDINGS or not all(ending.strip() for ending in story.endings):
            remedy = 'Give each with --ending, or as "endings" in a .jsonl file.'
            raise InputError(f"`choose` needs from 2 to {MAX_ENDINGS} endings, none of them empty", remedy)
        return self._split(story)

    def _case(self, story: Narrative, told: Narrative | None = None, wide: bool = False) -> Case:
        """If the story has an ending on trial, `told` is the story without it."""
        background, told = self._narrator.background(story, wide), told or story
        moments = [f"now({told.time})", *(f"closing({time})" for time in range(told.opened, told.time + 1))]
        facts = [*story.facts, *background, *(Fact(moment, "the story") for moment in moments)]
        return Case(facts, self._narrator.nouns(story, background))

    def _annotated(self, story: Story, narrative: Narrative) -> Explanation:
        notes = self._worker.run(annotate_case, self._case(narrative, wide=True))
        if isinstance(notes, Verdict):
            return _explanation(story, notes)
        sentences = tuple(Annotated(text, *notes.get(number, ((), ()))) for number, text in enumerate(story.text, 1))
        proof = joined(sentence.proof for sentence in sentences if sentence.proof)
        return Explanation(story.id, story.prose, "", "", proof, sentences=sentences)

    def _contest(self, told: list[Analysis], endings: list[Analysis], checks: list[SentenceCheck]) -> Contest:
        """Each ending's clauses are numbered after the last's, so that no atom means two things in one proof."""
        story = self._narrator.narrative(told)
        cases, faults, time = [], {}, story.time
        facts = [*story.tones, Fact(f"story_length({story.length})", "the story")]
        for number, (ending, check) in enumerate(zip(endings, checks, strict=True), 1):
            whole, source = replace(story.copy(), time=time, length=story.length + number - 1), f"ending {number}"
            self._narrator.read(whole, ending, source)
            whole.facts += [Fact(f"ending({number},{clause})", source) for clause in range(time + 1, whole.time + 1)]
            cases.append(self._case(whole, story))
            facts += [*whole.tones[len(story.tones) :], Fact(f"offered({number},{whole.length})", source)]
            time = whole.time
            if check.proof:
                fault = Step(
                    f"clashes({number},world,0)",
                    "rule",
                    f"Ending {number} can't happen. {check.cause}",
                    check.proof[-1].source,
                    (len(check.proof) - 1,),
                )
                own = f"sentence {story.length + 1}"
                faults[fault.atom] = (
                    *(s._replace(source=source) if s.source == own else s for s in check.proof),
                    fault,
                )
        return Contest(cases, facts, faults)


def _attempt(prepare: Callable[[Story], Story], story: Story) -> Story | Unreadable:
    try:
        return prepare(story)
    except InputError as error:
        return Unreadable(story.id, replace(error, position=story.position), in_batch=bool(story.row))


def _groups(items: Sequence[Result], size: Callable[[Result], int]) -> list[list[Result]]:
    """A grounding is set up once for its stories, but each answer set costs more the more there are."""
    groups: list[list[Result]] = []
    total = _TOGETHER
    for item in items:
        if (total := total + size(item)) > _TOGETHER:
            groups.append([])
            total = size(item)
        groups[-1].append(item)
    return groups


def _explanation(story: Story, verdict: Verdict) -> Explanation:
    return Explanation(
        story.id, story.prose, story.question, verdict.answer, verdict.proof, verdict.misses, verdict.consistent
    )


def _choice(story: Story, outcome: Outcome) -> Choice:
    def said(predicate: str, number: int) -> tuple[str, ...]:
        return tuple(dict.fromkeys(s.text for s in outcome.reasons if s.atom.startswith(f"{predicate}({number},")))

    endings = tuple(Ending(text, said("fits", at), said("clashes", at)) for at, text in enumerate(story.endings, 1))
    return Choice(story.id, story.prose, endings, outcome.choice, outcome.basis, outcome.proof)
