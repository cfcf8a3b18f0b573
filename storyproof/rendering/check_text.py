"""What `check` finds, as text for a terminal. Sentences are numbered from 1."""

from collections.abc import Iterator, Mapping

from storyproof.checking.results import FilledFrame, SentenceCheck, StoryCheck
from storyproof.rendering.text import counted, printable, proof_tree

_MARKS = {"consistent": "ok", "contradicted": "NO", "unchecked": "??"}
_SCREENFUL = 10  # Sentences.
_STATUS = {
    "happened": "",
    "negated": "negated",
    "failed": "failed",
    "unreal": "has not happened",
    "figurative": "not literal",
}


def check_text(story: StoryCheck, frames: bool = True, only_flags: bool = False) -> str:
    width = len(str(len(story.sentences)))
    lines = [] if story.id == "story" else [f"{story.id}"]
    numbered = dict(enumerate(story.sentences, 1))
    flagged = {number: sentence for number, sentence in numbered.items() if sentence.verdict == "contradicted"}
    for number, sentence in (flagged if only_flags else numbered).items():
        lines.append(f"{number:>{width}} {_MARKS[sentence.verdict]}  {' '.join(sentence.text.split())}")
        lines += (" " * (width + 7) + line for line in _details(story, sentence, frames))
    counts = f"{story.count('contradicted')} contradicted, {story.count('unchecked')} unchecked"
    lines += ["", f"{story.verdict.capitalize()}: of {counted(len(story.sentences), 'sentence')}, {counts}."]
    if flagged and len(numbered) > _SCREENFUL:
        lines.append(f"See {', '.join(map(str, flagged))}.")
    return printable("\n".join(lines).lstrip("\n"))


def tally_text(verdicts: Mapping[str, int], unchecked_sentences: int) -> str:
    stories = f"{verdicts['consistent']:,} consistent and {verdicts['contradicted']:,} contradicted stories"
    stories += f", and {verdicts['unchecked']:,} unchecked" * bool(verdicts["unchecked"])
    return f"{stories}; {counted(unchecked_sentences, 'sentence')} unchecked."


def _details(story: StoryCheck, sentence: SentenceCheck, frames: bool) -> Iterator[str]:
    if frames:
        yield from map(_frame, sentence.frames)
    if sentence.verdict == "unchecked":
        yield f"Unchecked: {sentence.cause}."
    for earlier in sentence.conflicts_with[:3]:
        yield f"Conflicts with {earlier + 1}: {' '.join(story.sentences[earlier].text.split())}"
    yield from proof_tree(sentence.proof)
    if sentence.state is not None:
        yield from (f"= {fluent.text}" for fluent in sentence.state)


def _frame(frame: FilledFrame) -> str:
    notes = ", ".join(filter(None, [frame.verb_class or "no frame", _STATUS[frame.status]]))
    return f"{frame.verb} ({notes}) {'; '.join(f'{role}: {filler}' for role, filler in frame.roles.items())}".rstrip()
