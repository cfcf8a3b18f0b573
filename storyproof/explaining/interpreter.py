"""Puts a question, a query or nothing to the timeline of a story in free English, or of a saved reading."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from reasoner.errors import InputError
from reasoner.facts import unquote
from reasoner.proof import joined
from reasoner.solver import Verdict
from reasoner.source import STRING
from storyproof.explaining.answers import annotate_case, ask_case
from storyproof.explaining.explanation import Annotated, Explanation
from storyproof.explaining.followed import Followed, follow_all, readable, within_limits
from storyproof.explaining.inquiry import DOUBTED, Finding, Inquiring, fork, inquire, together
from storyproof.explaining.pronouns import genders_in
from storyproof.explaining.quoting import quotes_for
from storyproof.explaining.supposed import SOURCE, atom_in
from storyproof.reading.extraction.tasks import Inquiry
from storyproof.reading.questions import questions_in
from storyproof.reading.sentence import Sentence
from storyproof.texts.batching import attempt, faulted, replacing
from storyproof.texts.story import Story, Unreadable
from storyproof.timeline.follower import Follower, Split
from storyproof.timeline.recall import RECALL


class Interpreter:
    """`suppositions` are sentences or atoms. Each story is forked for them before it is asked."""

    def __init__(self, follower: Follower, query: str = "", suppositions: Sequence[str] = ()) -> None:
        self._follower, self._query, self._suppositions = follower, query, suppositions

    def explain(self, stories: Sequence[Story]) -> list[Explanation | Unreadable]:
        prepared = [attempt(self._with_question, story) for story in stories]
        followed = follow_all(self._follower, [each for each in prepared if not isinstance(each, Unreadable)])
        ready = self._with_askers(readable(prepared, followed))
        works = [self._explained(story) for story in ready if not isinstance(story, Unreadable)]
        return replacing(ready, together(self._follower, works))

    def _with_askers(self, stories: list[Followed | Unreadable]) -> list[Followed | Unreadable]:
        """A model reads all the questions and suppositions in one round."""
        if not (extractor := self._follower.extractor):
            return stories
        followed = [each for each in stories if not isinstance(each, Unreadable)]
        askers = zip(followed, extractor.askers(list(map(self._inquiry, followed)), SOURCE), strict=True)
        return replacing(
            stories,
            (
                faulted(each.story, asker) if isinstance(asker, InputError) else replace(each, model_asker=asker)
                for each, asker in askers
            ),
        )

    def _inquiry(self, story: Followed) -> Inquiry:
        questions = questions_in(story.story.question, {}) if story.story.question and not self._query else []
        texts = (*self._suppositions, *(question.supposed for question in questions))
        aspects = [interval.aspect for interval in story.so_far.timeline.intervals()]
        return Inquiry(story.sentences, questions, [text for text in texts if text and not atom_in(text)], aspects)

    def _with_question(self, story: Story) -> tuple[Story, Split]:
        """A story's last sentence may be its question."""
        split = within_limits(self._follower.split(story), self._suppositions)
        *before, last = split
        text = last.text if isinstance(last, Sentence) else last[-1]
        if not story.question and text.rstrip().endswith("?"):
            story, split = replace(story, question=text), before if isinstance(last, Sentence) else [*before, last[:-1]]
        if story.question and not self._query:
            questions_in(story.question, {})
        return story, split if any(split) else [[""]]

    def _explained(self, story: Followed) -> Inquiring[Explanation]:
        if story.story.question and not self._query:
            return _explanation(story, story.story.question, (yield from inquire(story, self._suppositions)))
        branch = (yield from fork(story, self._suppositions)).story
        return _explanation(story, self._query, self._queried(branch)) if self._query else self._annotated(branch)

    def _queried(self, story: Followed) -> Finding:
        query = self._query
        names, times = list(map(unquote, re.findall(STRING, query))), list(map(int, re.findall(r"\b\d{1,9}\b", query)))
        recalled = story.recall(names, times=times, wide=True)
        verdict, slips = self._follower.worker.run(ask_case, (query, recalled.case))
        verdict = replace(verdict, proof=story.whole(recalled, verdict.proof))
        about_faults = query.startswith(("violation(", "faulty("))
        if verdict.answer != "unknown" and not about_faults and (against := story.undermining(verdict.proof)):
            return Finding(Verdict("unknown", against), notes=(*slips, DOUBTED))
        return Finding(verdict, notes=slips)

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
                return _explanation(story, "", Finding(replace(found, proof=story.whole(recalled, found.proof))))
            cited = defaultdict(list)
            for proof in (story.whole(recalled, proof) for proof in found):
                numbers = (int(number[1]) for step in proof if (number := re.match(r"sentence (\d+)", step.source)))
                if not story.undermining(proof):
                    cited[max(numbers, default=sentences[0].number)].append(proof)
            annotated += [
                Annotated.of(each.text, cited.pop(each.number, [])) for each in sentences[start : start + size]
            ]
        proof = joined(sentence.proof for sentence in annotated if sentence.proof)
        return replace(_explanation(story, "", Finding(Verdict("", ()))), proof=proof, sentences=tuple(annotated))


def _explanation(story: Followed, question: str, found: Finding) -> Explanation:
    verdict = found.verdict
    return Explanation(
        story.story.id,
        story.prose,
        question,
        verdict.answer,
        verdict.proof,
        verdict.misses,
        verdict.consistent and not story.contradictions,
        notes=(*story.notes, *found.notes),
        contradictions=story.contradictions,
        quotes=quotes_for(verdict.proof, story.sentences),
        genders=genders_in(story.sentences),
        options=found.options,
        supposed=found.supposed,
    )
