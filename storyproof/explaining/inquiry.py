"""The solves that one question takes: to fork the story, to rewind it, and to try each option of an either-or."""

from collections import defaultdict
from collections.abc import Generator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, TypeVar

from reasoner.atoms import Atom, spelt
from reasoner.facts import Fact
from reasoner.proof import Proof, joined
from reasoner.solver import Verdict
from storyproof.explaining.answers import Answer, answer_cases
from storyproof.explaining.followed import Followed, follow_all
from storyproof.explaining.supposed import SOURCE, atom_in, not_a_statement
from storyproof.reading.asking import Asked
from storyproof.reading.questions import Question
from storyproof.reading.sentence import Sentence, arguments
from storyproof.timeline.follower import Follower
from storyproof.timeline.forking import rewound, stating, supposing
from storyproof.timeline.jobs import Case, groups

_DOUBTS = 3
DOUBTED = "What the rules found rests on a contradiction, so it is not given. The proof is of that contradiction."


@dataclass(frozen=True)
class Finding:
    """An answer with its whole proof, the `options` that the story leaves open, and what else there is to say."""

    verdict: Verdict
    options: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()
    supposed: tuple[str, ...] = ()


Result = TypeVar("Result")
Inquiring = Generator[tuple[str, Case], Answer, Result]
"""Work that hands out a job and a case and waits for the answer, so that many questions can share a grounding."""


@dataclass(frozen=True)
class Branch:
    """A story or a fork of one. `given` has the facts that say how it was forked, with their proofs.

    `reasons` has the proofs of the facts of its clauses that the fork has reversed.
    """

    story: Followed
    given: Mapping[Atom, Proof] = field(default_factory=dict)
    reasons: Mapping[str, Proof] = field(default_factory=dict)


def together(follower: Follower, inquiries: Sequence[Inquiring[Result]]) -> list[Result]:
    """Run all the inquiries. Cases of one job and one kind of question are solved in groups."""
    findings: dict[int, Result] = {}
    answers: dict[int, Any] = dict.fromkeys(range(len(inquiries)))
    while answers:
        waiting: dict[str, list[tuple[int, Case]]] = defaultdict(list)
        for index, answer in answers.items():
            try:
                job, case = inquiries[index].send(answer)
                waiting[job].append((index, case))
            except StopIteration as done:
                findings[index] = done.value
        answers = {}
        for job, cases in waiting.items():
            for group in groups(cases, lambda item: len(item[1].facts)):
                found = follower.worker.run(answer_cases, (job, [case for _, case in group]))
                answers |= {index: answer for (index, _), answer in zip(group, found, strict=True)}
    return [findings[index] for index in range(len(inquiries))]


def inquire(story: Followed, suppositions: Sequence[str]) -> Inquiring[Finding]:
    """The answers to all the questions of one sentence, or the first finding that is unknown."""
    found: list[Finding] = []
    forked = yield from fork(story, suppositions)
    for question in (questions := story.asker.questions(story.story.question)):
        branch = forked
        if question.supposed:
            unread = replace(forked, given={Atom.of("unread", question.supposed): ()})
            branch = (yield from _supposing(forked, question.supposed)) or unread
        supposed = (*suppositions, *filter(None, [question.supposed]))
        found.append(replace((yield from _one(branch, question)), supposed=supposed))
        if len(questions) == 1 or found[-1].verdict.answer == "unknown":
            return found[-1]
    return Finding(
        Verdict("; ".join(each.verdict.answer for each in found), joined(each.verdict.proof for each in found))
    )


def _one(branch: Branch, question: Question) -> Inquiring[Finding]:
    """The answer to a question. Each option of an either-or is asked alone, and the rules weigh what they get."""
    found: dict[Atom, Finding] = {}
    for place, asked in enumerate(branch.story.asker.asked(question), 1):
        finding = yield from _timed(branch, asked)
        if not asked.option:
            return finding
        found[Atom.of("option_gets", finding.verdict.answer, asked.option, place)] = finding
    facts = [Fact(spelt(atom), "the question") for atom in (*found, Atom.of("option_count", len(found)))]
    verdict = (yield "options", Case(facts, {})).verdict
    if verdict.answer == "unknown":
        return next((each for each in found.values() if each.verdict.answer == "unknown"), Finding(verdict))
    origins = {spelt(atom): each.verdict.proof for atom, each in found.items()}
    return Finding(replace(verdict, proof=joined([verdict.proof], origins)))


def fork(story: Followed, suppositions: Sequence[str]) -> Inquiring[Branch]:
    """The story with each supposition in turn. One that can't be read is refused."""
    branch = Branch(story)
    for text in suppositions:
        if atom := atom_in(text):
            branch = replace(branch, story=_followed(story, stating(branch.story.sentences, atom, SOURCE)))
        elif changed := (yield from _supposing(branch, text)):
            branch = changed
        else:
            raise not_a_statement(text)
    return branch


def _supposing(branch: Branch, text: str) -> Inquiring[Branch | None]:
    """The fork for a sentence, if it has a verb. The rules say which clause, if any, it takes the place of."""
    if not (read := branch.story.asker.supposed(text, SOURCE)):
        return None
    sentence, asked = read
    _, proofs = yield from _solved(branch, asked)
    displaced, undone, realised = (arguments(proofs, name) for name in ("displaces", "undoes", "realises"))
    changed = supposing(branch.story.sentences, sentence, next(iter(displaced), None), undone, realised)
    earlier = (
        Atom.of(atom.name, changed.numbers.get(time, 0))
        for atom in branch.given
        for time in arguments([atom], atom.name)
    )
    reasons = {
        spelt(Atom.of("told", Atom(status), changed.numbers[time])): proofs[Atom.of("undoes", time)]
        for time in undone
        for status in ("happened", "negated")
    }
    return Branch(_followed(branch.story, changed.sentences), dict.fromkeys([*earlier, *changed.facts], ()), reasons)


def _timed(branch: Branch, asked: Asked) -> Inquiring[Finding]:
    """A question about another time is asked of the story as far as that."""
    if asked.trial and (proof := _refuting(branch.story, asked.trial)):
        branch = replace(branch, given={**branch.given, Atom("impossible"): proof})
    answer, forks = yield from _solved(branch, asked)
    for atom, proof in forks.items():
        if atom.name == "rewinds" and isinstance(last := atom.arguments[0], int):
            earlier = _followed(branch.story, rewound(branch.story.sentences, last))
            given = {**branch.given, Atom.of("rewound", last): proof}
            then, _ = yield from _solved(replace(branch, story=earlier, given=given), asked)
            answer = answer if then.verdict.answer == "unknown" else then
    return answer


def _solved(branch: Branch, question: Asked) -> Inquiring[tuple[Finding, dict[Atom, Proof]]]:
    story, asked = branch.story, question.atoms
    why = Atom("why") in arguments(asked, "hole")
    recalled = story.recall([name for atom in asked for name in atom.strings()], [*asked, *branch.given], wide=why)
    either = any(fact.atom.startswith("option(") for fact in recalled.case.facts)
    answer = yield "lookup" if question.reader else "open" if why or either else "question", recalled.case
    verdict = replace(answer.verdict, proof=story.whole(recalled, answer.verdict.proof))
    options = tuple(option for option in answer.options if option != "unknown")
    notes = [f"These are equally well supported: {'; '.join(options)}."] * (len(options) > 1 and why)
    notes += [f"The story leaves it open: {' or '.join(options)}."] * (len(options) > 1 and not why)
    if verdict.answer != "unknown" and any(step.atom.startswith("chosen(") for step in verdict.proof):
        notes.append("Each of the other options gives the same answer.")
    if verdict.answer != "unknown" and _rests_on_sequel(branch, verdict.proof):
        notes.append("What the story tells after the change is taken to happen still.")
    notes += [f"Sentence {n} may change the answer, and no rule says how." for n in answer.unfollowed[:_DOUBTS]]
    if answer.unhonoured and not answer.unfollowed:
        notes.append(f"""Nothing that fits the rest was found for: {", ".join(f'"{w}"' for w in answer.unhonoured)}.""")
    forked = any(atom.name in ("forked", "impossible") for atom in branch.given)
    if verdict.answer != "unknown" and not forked and (against := story.undermining(verdict.proof)):
        verdict, notes = Verdict("unknown", against), [DOUBTED]
    origins = {**branch.reasons, **{spelt(atom): proof for atom, proof in branch.given.items() if proof}}
    verdict = replace(verdict, proof=joined([verdict.proof], origins))
    forks = {atom: story.whole(recalled, proof) for atom, proof in answer.forks.items()}
    return Finding(verdict, options, tuple(notes)), forks


def _rests_on_sequel(branch: Branch, proof: Proof) -> bool:
    """Whether a proof cites a sentence that comes after the fork and is not changed by it."""
    if not (changed := set(arguments(branch.given, "forked"))):
        return False
    kept = (each for each in branch.story.sentences if changed.isdisjoint(each.clauses))
    later = {each.source for each in kept if min(each.clauses, default=0) > min(changed)}
    return any(step.source.partition(",")[0] in later for step in proof)


def _refuting(story: Followed, trial: Sentence) -> Proof:
    """The proof that a sentence can't come next, if it can't."""
    follower, so_far = story.follower, story.so_far.fork()
    [[outcome]] = follower.world.together([follower.follow(so_far, [trial])])
    return follower.contradiction(so_far, trial, outcome.faults).proof if outcome.faults else ()


def _followed(story: Followed, sentences: Sequence[Sentence]) -> Followed:
    return replace(follow_all(story.follower, [(story.story, sentences)])[0], model_asker=story.model_asker)
