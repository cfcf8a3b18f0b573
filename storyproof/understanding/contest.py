"""A story and its endings, made ready for weighing, and the outcome as a `Choice`."""

from collections.abc import Iterator, Sequence

from reasoner.facts import Fact, atom
from reasoner.proof import Proof, Step
from storyproof.checking.results import SentenceCheck
from storyproof.explaining.choice import Choice, Ending
from storyproof.explaining.weighing import Contest, Outcome
from storyproof.texts.story import Story
from storyproof.understanding.background import Background
from storyproof.understanding.narrative import Analysis, Narrator


def contest_of(
    narrator: Narrator,
    background: Background,
    told: Sequence[Analysis],
    endings: Sequence[tuple[Analysis, SentenceCheck]],
) -> Contest:
    """Each ending comes with `check`'s verdict on it."""
    story = narrator.narrative(told)
    facts = [fact for at, sentence in enumerate(told, 1) for fact in _tones(sentence, at, f"sentence {at}")]
    facts.append(Fact(atom("story_length", len(told)), "the story"))
    cases, faults = [], {}
    for number, (ending, check) in enumerate(endings, 1):
        whole, source = story.copy(), f"ending {number}"
        narrator.read(whole, ending, source)
        whole.facts += [Fact(atom("ending", number, time), source) for time in range(whole.opened, whole.time + 1)]
        cases.append(background.case(whole, story))
        facts += [
            *_tones(ending, len(told) + number, source),
            Fact(atom("offered", number, len(told) + number), source),
        ]
        if check.proof:
            proof = _fault(check, number, f"sentence {whole.length}")
            faults[proof[-1].atom] = proof
    return Contest(cases, facts, faults)


def choice_of(story: Story, outcome: Outcome) -> Choice:
    def said(predicate: str, number: int) -> tuple[str, ...]:
        return tuple(dict.fromkeys(s.text for s in outcome.reasons if s.atom.startswith(f"{predicate}({number},")))

    endings = tuple(Ending(text, said("fits", at), said("clashes", at)) for at, text in enumerate(story.endings, 1))
    return Choice(story.id, story.prose, endings, outcome.choice, outcome.basis, outcome.proof)


def _tones(sentence: Analysis, number: int, source: str) -> Iterator[Fact]:
    return (Fact(atom("word_tone", *tone, number), f"{source}, VADER") for tone in sentence.tones)


def _fault(check: SentenceCheck, number: int, own: str) -> Proof:
    """`check`'s proof, with its violation handed on as a clash. `check` took the ending for the sentence `own`."""
    steps = [step._replace(source=f"ending {number}") if step.source == own else step for step in check.proof]
    text = f"Ending {number} can't happen. {check.cause}"
    return (*steps, Step(f"clashes({number},world,0)", "rule", text, steps[-1].source, (len(steps) - 1,)))
