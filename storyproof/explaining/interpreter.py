"""Puts a question to the timeline of a story in free English, or of a saved reading."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from reasoner.facts import unquote
from reasoner.proof import joined
from reasoner.solver import Verdict
from reasoner.source import STRING
from storyproof.explaining.answers import annotate_case, answer_cases, ask_case
from storyproof.explaining.explanation import Annotated, Explanation
from storyproof.explaining.followed import Followed, follow_all, within_limits
from storyproof.explaining.pronouns import genders_in
from storyproof.explaining.quoting import quotes_for
from storyproof.reading.questions import Asker
from storyproof.reading.sentence import Sentence
from storyproof.texts.batching import attempt
from storyproof.texts.story import Story, Unreadable
from storyproof.timeline.follower import Follower, Split
from storyproof.timeline.jobs import groups
from storyproof.timeline.recall import RECALL, Recalled

DOUBTED = "What the rules found rests on a contradiction, so it is not given. The proof is of that contradiction."


class Interpreter:
    def __init__(self, follower: Follower) -> None:
        self._follower = follower
        self._asker = Asker(follower.language, follower.reader)

    def explain(self, stories: Sequence[Story], query: str = "") -> list[Explanation | Unreadable]:
        prepared = [attempt(partial(self._with_question, query=query), story) for story in stories]
        followed = iter(follow_all(self._follower, [each for each in prepared if not isinstance(each, Unreadable)]))
        results: dict[int, Explanation | Unreadable] = {}
        by_topic: dict[str, list[tuple[int, Followed, Recalled]]] = defaultdict(list)
        for index, each in enumerate(prepared):
            if isinstance(each, Unreadable):
                results[index] = each
                continue
            story = next(followed)
            if query:
                results[index] = self._queried(story, query)
            elif story.story.question:
                question = self._asker.read(story.story.question)
                asked = self._asker.atoms(question, story.sentences)
                names = [name for atom in asked for name in atom.strings()]
                topic = question.form.topic
                by_topic[topic].append((index, story, story.recall(names, asked, wide=topic == "motives")))
            else:
                results[index] = self._annotated(story)
        for job, waiting in by_topic.items():
            for group in groups(waiting, lambda item: len(item[2].case.facts)):
                answers = self._follower.worker.run(answer_cases, (job, [recalled.case for _, _, recalled in group]))
                for (index, story, recalled), answer in zip(group, answers, strict=True):
                    notes = [f"These are equally well supported: {'; '.join(answer.rivals)}."] * bool(answer.rivals)
                    results[index] = _explanation(story, story.story.question, recalled, answer.verdict, notes)
        return [results[index] for index in range(len(stories))]

    def _with_question(self, story: Story, query: str) -> tuple[Story, Split]:
        """A story's last sentence may be its question."""
        split = within_limits(self._follower.split(story))
        *before, last = split
        text = last.text if isinstance(last, Sentence) else last[-1]
        if not story.question and text.rstrip().endswith("?"):
            story, split = replace(story, question=text), before if isinstance(last, Sentence) else [*before, last[:-1]]
        if story.question and not query:
            self._asker.read(story.question)
        return story, split if any(split) else [[""]]

    def _queried(self, story: Followed, query: str) -> Explanation:
        names, times = list(map(unquote, re.findall(STRING, query))), list(map(int, re.findall(r"\b\d{1,9}\b", query)))
        recalled = story.recall(names, times=times, wide=True)
        verdict, slips = self._follower.worker.run(ask_case, (query, recalled.case))
        return _explanation(story, query, recalled, verdict, slips)

    def _annotated(self, story: Followed) -> Explanation:
        """A long story is annotated a stretch at a time, each after the stretch before it."""
        sentences = story.sentences
        size = len(sentences) if self._follower.rules.wide or len(sentences) <= 2 * RECALL else RECALL // 2
        annotated = []
        for start in range(0, len(sentences), size):
            chosen = range(max(0, start - size), min(len(sentences), start + size))
            recalled = story.history.recall(chosen, wide=True)
            found = self._follower.worker.run(annotate_case, recalled.case)
            if isinstance(found, Verdict):
                return _explanation(story, "", recalled, found)
            cited = defaultdict(list)
            for proof in (story.whole(recalled, proof) for proof in found):
                numbers = (int(number[1]) for step in proof if (number := re.match(r"sentence (\d+)", step.source)))
                if not story.undermining(proof):
                    cited[max(numbers, default=sentences[0].number)].append(proof)
            annotated += [Annotated.of(each.text, cited[each.number]) for each in sentences[start : start + size]]
        proof = joined(sentence.proof for sentence in annotated if sentence.proof)
        return replace(_explanation(story, "", recalled, Verdict("", ())), proof=proof, sentences=tuple(annotated))


def _explanation(
    story: Followed, question: str, recalled: Recalled, verdict: Verdict, notes: Sequence[str] = ()
) -> Explanation:
    answer, proof, misses = verdict.answer, story.whole(recalled, verdict.proof), verdict.misses
    about_faults = question.startswith(("violation(", "faulty("))
    if answer != "unknown" and not about_faults and (against := story.undermining(proof)):
        answer, proof, misses, notes = "unknown", against, (), [*notes, DOUBTED]
    consistent = verdict.consistent and not story.contradictions
    return Explanation(
        story.story.id,
        story.prose,
        question,
        answer,
        proof,
        misses,
        consistent,
        notes=(*story.notes, *notes),
        contradictions=story.contradictions,
        quotes=quotes_for(proof, story.sentences),
        genders=genders_in(story.sentences),
    )
