"""Forks a story's timeline for each of its endings, and has the reasons for and against them weighed."""

from collections.abc import Sequence
from dataclasses import replace

from reasoner.atoms import Atom, parse_atom, spelt
from reasoner.errors import InputError
from reasoner.facts import Fact
from reasoner.proof import Proof, joined
from storyproof.explaining.choice import Choice, Ending
from storyproof.explaining.followed import Followed, follow_all, readable, within_limits
from storyproof.explaining.weighing import decide, reasons_in
from storyproof.reading.sentence import arguments
from storyproof.texts.batching import attempt, replacing
from storyproof.texts.story import Story, Unreadable
from storyproof.timeline.follower import Follower, Split
from storyproof.timeline.jobs import groups
from storyproof.timeline.recall import Recalled

MAX_ENDINGS = 10


def choose(follower: Follower, stories: Sequence[Story]) -> list[Choice | Unreadable]:
    prepared = [attempt(lambda story: (story, _split(follower, story)), story) for story in stories]
    told = follow_all(follower, [each for each in prepared if not isinstance(each, Unreadable)])
    ready = readable(prepared, told)
    told = [each for each in ready if not isinstance(each, Unreadable)]
    forks = [(story, number) for story in told for number in range(1, len(story.story.endings) + 1)]
    endings = _follow_endings(follower, forks)
    cases = [_case(ended, number) for ended, (_, number) in zip(endings, forks, strict=True)]
    solved = (
        found
        for group in groups(cases, lambda recalled: len(recalled.case.facts))
        for found in follower.worker.run(reasons_in, [recalled.case for recalled in group])
    )
    tried = iter(
        [(e, {a: e.whole(c, p) for a, p in next(solved).items()}) for e, c in zip(endings, cases, strict=True)]
    )
    by_story = [[next(tried) for _ in story.story.endings] for story in told]
    decisions = follower.worker.run(decide, [_weights(story, own) for story, own in zip(told, by_story, strict=True)])
    return replacing(ready, map(_choice, told, by_story, decisions))


def _split(follower: Follower, story: Story) -> Split:
    if not 2 <= len(story.endings) <= MAX_ENDINGS or not all(ending.strip() for ending in story.endings):
        remedy = 'Give each with --ending, or as "endings" in a .jsonl file.'
        raise InputError(f"`choose` needs from 2 to {MAX_ENDINGS} endings, none of them empty", remedy)
    return within_limits(follower.split(story), story.endings)


def _follow_endings(follower: Follower, forks: Sequence[tuple[Followed, int]]) -> list[Followed]:
    """Each story with its ending of that number. The outcomes are the ending's alone."""
    scenes = follower.language.parser.scenes
    begun = [story.so_far.fork() for story, _ in forks]
    parts = follower.parts([scenes(story.story.endings[number - 1]) or [[""]] for story, number in forks], begun)
    works = [
        follower.follow(so_far, own, keep=True, source=f"ending {number}")
        for so_far, own, (_, number) in zip(begun, parts, forks, strict=True)
    ]
    ended = zip(forks, begun, follower.world.together(works), strict=True)
    return [Followed(follower, story.story, so_far, outcomes) for (story, _), so_far, outcomes in ended]


def _case(ended: Followed, number: int) -> Recalled:
    history, own = ended.history, ended.sentences
    things = [name for sentence in own for name in sentence.names if name in ended.so_far.timeline.things]
    recalled = ended.recall(things, proper=len(history.entries) - len(own) - 1)
    marks = [Fact(f"ending({number},{time})", sentence.source) for sentence in own for time in sentence.clauses]
    return replace(recalled, case=replace(recalled.case, facts=[*recalled.case.facts, *marks]))


def _weights(story: Followed, endings: Sequence[tuple[Followed, dict[str, Proof]]]) -> list[Fact]:
    """The reasons, and the tones of the words. Each ending's count as one sentence after the story's last."""
    length = story.sentences[-1].number
    facts = [fact for s in story.sentences for fact in s.facts(atom for atom in s.notes if atom.name == "word_tone")]
    facts.append(Fact(f"story_length({length})", "the story"))
    for number, (ended, reasons) in enumerate(endings, 1):
        for sentence in ended.sentences:
            tones = (atom.arguments[:2] for atom in sentence.notes if atom.name == "word_tone")
            facts += sentence.facts(Atom.of("word_tone", *tone, length + number) for tone in tones)
        facts += [Fact(spelt(Atom.of("offered", number, length + number)), f"ending {number}")]
        facts += (Fact(atom, "the timeline") for atom in reasons)
    return facts


def _choice(story: Followed, endings: Sequence[tuple[Followed, dict[str, Proof]]], decision: Proof) -> Choice:
    listed = []
    for text, (ended, reasons) in zip(story.story.endings, endings, strict=True):
        faults = (story.follower.contradiction(ended.so_far, o.sentence, o.faults) for o in ended.outcomes if o.faults)
        cause = "".join(f" {fault.cause}" for fault in faults)
        said = {atom: proof[-1].text + cause * atom.endswith(",world,0)") for atom, proof in reasons.items()}
        fits, clashes = ({text: 1 for a, text in said.items() if a.startswith(name)} for name in ("fits", "clashes"))
        listed.append(Ending(text, tuple(fits), tuple(clashes)))
    proof = joined([decision], {atom: proof for _, reasons in endings for atom, proof in reasons.items()})
    number, basis = parse_atom(decision[-1].atom).arguments
    if against := story.undermining(proof):
        number, proof = Atom("none"), against
    unread = [
        f"Ending {at} was not read, so none is chosen: {cause}."
        for at, (ended, _) in enumerate(endings, 1)
        for sentence in ended.sentences
        for cause in arguments(sentence.notes, "unchecked") * bool(sentence.reader and not sentence.clauses)
    ]
    notes = (*story.notes, *unread)
    undecided = Choice(story.story.id, story.prose, tuple(listed), None, None, proof, story.contradictions, notes)
    if unread or not isinstance(number, int):
        return undecided
    return replace(undecided, choice=number - 1, basis="events" if basis == Atom("events") else "mood")
