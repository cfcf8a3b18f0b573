"""Reads stories in free English, and has a worker solve them with the theories."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from contextlib import ExitStack
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Self, TypeVar

from axioms.shipped import files_of, shipped
from kb import Graph
from kb.language import load_valences
from reasoner.errors import InputError, LimitError
from reasoner.proof import joined
from reasoner.solver import Verdict
from reasoner.worker import Limits, Worker
from storyproof.checking.checker import Checker
from storyproof.checking.things import Things
from storyproof.explaining.answers import annotate_case, answer_cases, ask_case
from storyproof.explaining.choice import Choice
from storyproof.explaining.explanation import Annotated, Explanation
from storyproof.explaining.solving import Case, Solvers
from storyproof.explaining.weighing import weigh
from storyproof.reading.glossary import Glossary
from storyproof.reading.parser import MAX_SENTENCE
from storyproof.reading.questions import Asker
from storyproof.texts.story import Story, Unreadable
from storyproof.understanding.background import Background
from storyproof.understanding.contest import choice_of, contest_of
from storyproof.understanding.narrative import Analysis, Narrative, Narrator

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
            things = Things(language.nouns, graph, rules)
            glossary = Glossary(language.nouns, load_valences())
            self._narrator = Narrator(language, glossary, things.mentioned)
            self._background = Background(language, glossary, things)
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
                verdict, slips = self._worker.run(ask_case, (query, self._background.case(narrative, wide=True)))
                results[index] = replace(_explanation(replace(story, question=query), verdict), notes=slips)
            elif story.question:
                question = self._asker.read(story.question)
                narrative.facts += self._asker.facts(question, narrative)
                case = self._background.case(narrative, wide=question.form.topic == "motives")
                by_topic[question.form.topic].append((index, story, case))
            else:
                results[index] = self._annotated(story, narrative)
        for topic, waiting in by_topic.items():
            for group in _groups(waiting, lambda item: len(item[2].facts)):
                answers = self._worker.run(answer_cases, (topic, [case for _, _, case in group]))
                for (index, story, _), answer in zip(group, answers, strict=True):
                    notes = [f"These are equally well supported: {'; '.join(answer.rivals)}."] * bool(answer.rivals)
                    results[index] = replace(_explanation(story, answer.verdict), notes=tuple(notes))
        return [_noting_gaps(results[index], story, analyses) for index, story in enumerate(told)]

    def choose(self, stories: Sequence[Story]) -> list[Choice | Unreadable]:
        told = [_attempt(self._with_endings, story) for story in stories]
        readable = [story for story in told if isinstance(story, Story)]
        analyses = self._narrator.analyse(text for story in readable for text in (*story.text, *story.endings))
        read = [[[analyses[text] for text in part] for part in (story.text, story.endings)] for story in readable]
        checks = self._checker.check_endings(
            [([(s.text, s.parse) for s in story], [(s.text, s.parse) for s in endings]) for story, endings in read]
        )
        contests = [
            contest_of(self._narrator, self._background, story, list(zip(endings, verdicts, strict=True)))
            for (story, endings), verdicts in zip(read, checks, strict=True)
        ]
        groups = _groups(contests, lambda contest: sum(len(case.facts) for case in contest.cases))
        outcomes = (outcome for group in groups for outcome in self._worker.run(weigh, group))
        return [choice_of(story, next(outcomes)) if isinstance(story, Story) else story for story in told]

    def _split(self, story: Story) -> Story:
        if story.rules or not story.prose:
            raise InputError("this needs a story in English" if story.rules else "the story is empty")
        sentences = self._language.parser.sentences(story.text) if isinstance(story.text, str) else story.text
        if len(sentences) > MAX_SENTENCES:
            message = f"this story has {len(sentences):,} sentences, and the most that is explained is {MAX_SENTENCES}"
            raise LimitError(message, "Give the part that matters. `check` takes longer stories.")
        if long := next((text for text in (*sentences, *story.endings) if len(text) > MAX_SENTENCE), None):
            raise LimitError(f"a sentence has at most {MAX_SENTENCE:,} characters, and this has more: {long[:60]}...")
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

    def _annotated(self, story: Story, narrative: Narrative) -> Explanation:
        notes = self._worker.run(annotate_case, self._background.case(narrative, wide=True))
        if isinstance(notes, Verdict):
            return _explanation(story, notes)
        sentences = tuple(Annotated(text, *notes.get(number, ((), ()))) for number, text in enumerate(story.text, 1))
        proof = joined(sentence.proof for sentence in sentences if sentence.proof)
        return Explanation(story.id, story.prose, "", "", proof, sentences=sentences)


def _attempt(prepare: Callable[[Story], Story], story: Story) -> Story | Unreadable:
    try:
        return prepare(story)
    except InputError as error:
        return Unreadable(story.id, replace(error, position=story.position), in_batch=bool(story.row))


def _noting_gaps(
    result: Explanation | Unreadable, story: Story | Unreadable, analyses: Mapping[str, Analysis]
) -> Explanation | Unreadable:
    if isinstance(result, Unreadable) or isinstance(story, Unreadable):
        return result
    unread = (number for number, text in enumerate(story.text, 1) if not analyses[text].spans)
    notes = (f"The parser found no verb in sentence {number}, so it was not read." for number in unread)
    return replace(result, notes=(*result.notes, *notes))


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
