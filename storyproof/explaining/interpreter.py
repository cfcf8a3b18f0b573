"""Puts a question, a query or nothing to the timeline of a story in free English, or of a saved reading."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property, partial

from reasoner.errors import InputError
from reasoner.facts import quote, unquote
from reasoner.loading import read_atom
from reasoner.proof import joined
from reasoner.query import is_open
from reasoner.solver import Verdict
from reasoner.source import STRING
from reasoner.wording import sentence as capitalised
from reasoner.wording import split_term
from storyproof.explaining.answers import annotate_case, answer_case, consult_case
from storyproof.explaining.consulting import Consulted
from storyproof.explaining.explanation import Annotated, Explanation, Request
from storyproof.explaining.followed import Followed, follow_all, readable, within_limits
from storyproof.explaining.inquiry import DOUBTED, Finding, Inquiring, fork, inquire, together
from storyproof.explaining.naming import Aliases, unworded
from storyproof.explaining.pronouns import PRONOUNS, genders_in
from storyproof.explaining.quoting import quotes_for
from storyproof.explaining.supposed import SOURCE, atom_in
from storyproof.reading.extraction.tasks import Inquiry
from storyproof.reading.own_questions import has_verb, own_questions, phrasings
from storyproof.reading.own_wordings import Statement, wordings_in
from storyproof.reading.questions import questions_in
from storyproof.reading.sentence import Sentence
from storyproof.reading.words import words
from storyproof.texts.batching import attempt, faulted, replacing
from storyproof.texts.story import Story, Unreadable
from storyproof.timeline.follower import Follower, Split
from storyproof.timeline.recall import RECALL, Recalled


class Interpreter:
    """`suppositions` are sentences or atoms. Each story is forked for them before it is asked."""

    def __init__(self, follower: Follower, request: Request, suppositions: Sequence[str] = ()) -> None:
        self._follower, self._request, self._suppositions = follower, request, suppositions
        self._query = request.query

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

    def _explained(self, story: Followed) -> Inquiring[Explanation | Unreadable]:
        request, question = self._request, story.story.question
        if question and not self._query:
            return (yield from self._answered(story, question))
        branch = (yield from fork(story, self._suppositions)).story
        if request == Request():
            return self._annotated(branch)
        return _with(story, "", self._consulted(branch, request))

    def _answered(self, story: Followed, question: str) -> Inquiring[Explanation | Unreadable]:
        """The user's wording comes first. What their rules don't derive, the story may yet tell in so many words."""
        request = self._request
        own = yield from self._in_own_words(story, question)
        if isinstance(own, Explanation) and (own.answers or own.answer == "unknown" or request.hypotheses):
            return own
        if request.hypotheses:
            return faulted(story.story, own if isinstance(own, InputError) else unworded(question, self._wordings))
        found = _explanation(story, question, (yield from inquire(story, self._suppositions)))
        if isinstance(own, Explanation):
            if found.answer in ("unknown", "no", own.answer):
                return own
            found = replace(
                found, notes=(*found.notes, f"Your rules don't derive {own.query}. This answer is the story's.")
            )
        elif own and found.answer == "unknown":
            found = replace(found, notes=(*found.notes, f"{capitalised(own.message)}. {own.remedy}".strip()))
        if request.models:
            found = self._consulted((yield from fork(story, self._suppositions)).story, request).added_to(found)
        return found

    def _in_own_words(self, story: Followed, written: str) -> Inquiring[Explanation | InputError | None]:
        """None if the question fits no wording in the user's files, or asks the reason for what a clause tells."""
        question, *others = questions_in(written, {})
        if (
            others
            or not self._wordings
            or not any(any(own_questions(text, self._wordings, True)) for text in phrasings(question))
        ):
            return None
        supposed = (*self._suppositions, *filter(None, [question.supposed]))
        branch = (yield from fork(story, supposed)).story
        recalled = branch.recall((), wide=True, whole=True)
        found = self._follower.worker.run(answer_case, (written, self._request, recalled.case, _aliases(branch)))
        if isinstance(found, InputError):
            return found
        verbs = (unquote(split_term(s.atom)[1][0]) for s in found.verdict.proof if s.atom.startswith('verb("'))
        if found.question and found.question.why and any(has_verb(written, verb) for verb in verbs):
            return None
        return replace(_with(story, written, _grounded(branch, recalled, found)), supposed=supposed)

    @cached_property
    def _wordings(self) -> dict[Statement, str]:
        return wordings_in(self._follower.rules.own, ())

    def _consulted(self, story: Followed, request: Request) -> Consulted:
        query = request.query
        names, times = list(map(unquote, re.findall(STRING, query))), list(map(int, re.findall(r"\b\d{1,9}\b", query)))
        whole = not query or bool(request.hypotheses) or is_open(read_atom(query, "the query"))
        recalled = story.recall(names, times=times, wide=True, whole=whole)
        return _grounded(story, recalled, self._follower.worker.run(consult_case, (request, recalled.case)))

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


def _aliases(story: Followed) -> Aliases:
    """What the story calls its people and things. "He" and "she" mean someone only if nobody else fits."""
    mentions = (atom.arguments for each in story.sentences for atom in each.atoms if atom.name == "refers")
    found = [(str(text), str(name)) for name, text, *_ in mentions if str(text).lower() not in words("pronouns")]
    genders = genders_in(story.sentences)
    for gender, pronouns in PRONOUNS.items():
        if len(fitting := [name for name in genders if genders[name] == gender]) == 1:
            found += [(pronoun, fitting[0]) for pronoun in pronouns]
    return [(text, quote(name)) for text, name in dict.fromkeys(found)]


def _grounded(story: Followed, recalled: Recalled, found: Consulted) -> Consulted:
    """With its proofs taken back to the sentences, and less each match that rests on a contradiction."""
    found = found.with_proofs(partial(story.whole, recalled))
    verdict = found.verdict
    if verdict.answer == "unknown" or found.query.startswith(("violation(", "faulty(")):
        return found
    if not (against := story.undermining(verdict.proof)):
        return found
    if sound := [match for match in verdict.matches if not story.undermining(match.proof)]:
        note = "A match that rests on a contradiction is left out."
        return replace(found, verdict=Verdict.of(sound), notes=(*found.notes, note))
    return replace(found, verdict=Verdict("unknown", against), notes=(*found.notes, DOUBTED), hypotheses=())


def _with(story: Followed, question: str, found: Consulted) -> Explanation:
    explanation = _explanation(story, question, Finding(found.verdict))
    return found.added_to(explanation)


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
