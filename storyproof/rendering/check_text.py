"""What `check` finds, as text for a terminal. Sentences are numbered from 1."""

from collections.abc import Iterable, Iterator, Mapping

from storyproof.checking.results import Citation, FilledFrame, SentenceCheck, StoryCheck, StoryFinding
from storyproof.explaining.abridging import abridged
from storyproof.rendering.text import counted, printable, proof_tree

_MARKS = {"consistent": "ok", "contradicted": "NO", "unchecked": "??", "ignored": "--"}
_SCREENFUL = 10  # Sentences.
_STATUS = {
    "happened": "",
    "negated": "negated",
    "failed": "failed",
    "unreal": "has not happened",
    "figurative": "not literal",
}


def check_text(story: StoryCheck, frames: bool = True, only_flags: bool = False, full: bool = False) -> str:
    """Each sentence with its verdict. The findings follow with their places, if there is a file or a bible."""
    width = len(str(len(story.sentences)))
    lines = [] if story.id == "story" else [f"{story.id}"]
    numbered = dict(enumerate(story.sentences, 1))
    flagged = {number: sentence for number, sentence in numbered.items() if sentence.verdict == "contradicted"}
    for number, sentence in (flagged if only_flags else numbered).items():
        lines.append(f"{number:>{width}} {_MARKS[sentence.verdict]}  {_one_line(sentence.text)}")
        lines += (" " * (width + 7) + line for line in _details(sentence, frames, full))
    if story.bible or any(finding.sentence.file for finding in story.findings):
        lines += (line for finding in story.findings for line in ("", *_finding(finding)))
    lines += ["", _summary(story)]
    if flagged and len(numbered) > _SCREENFUL:
        lines.append(f"See {', '.join(map(str, flagged))}.")
    return printable("\n".join(lines).lstrip("\n"))


def findings_text(story: StoryCheck, proofs: bool = False, full: bool = False) -> str:
    """Only the findings. Each starts with a line that editors can jump from."""
    lines = []
    for finding in story.findings:
        lines += [*_finding(finding), *(f"    {line}" for line in (_tree(finding, full) if proofs else ())), ""]
    return printable("\n".join([*lines, f"{story.id}: " * (story.id != "story") + _summary(story)]))


def unread_text(sentence: SentenceCheck) -> str:
    """A warning about a sentence of a bible that has no effect."""
    place = Citation(sentence.text, sentence.file, sentence.line, None).place
    return f"{place}: warning: {sentence.cause}\n  {_one_line(sentence.text)}"


def tally_text(verdicts: Mapping[str, int], unchecked_sentences: int) -> str:
    stories = f"{verdicts['consistent']:,} consistent and {verdicts['contradicted']:,} contradicted stories"
    stories += f", and {verdicts['unchecked']:,} unchecked" * bool(verdicts["unchecked"])
    return f"{stories}; {counted(unchecked_sentences, 'sentence')} unchecked."


def _summary(story: StoryCheck) -> str:
    counts = f"{story.count('contradicted'):,} contradicted, {story.count('unchecked'):,} unchecked"
    summary = f"{story.verdict.capitalize()}: of {counted(len(story.sentences), 'sentence')}, {counts}."
    if own := sum(sentence.verdict == "contradicted" for sentence in story.bible):
        summary += f" The bible contradicts itself in {counted(own, 'place')}."
    return summary + f" {counted(len(story.ignored), 'finding')} ignored." * bool(story.ignored)


def _finding(finding: StoryFinding) -> Iterator[str]:
    yield f"{finding.sentence.place}: {finding.reason} [{finding.rule} {finding.id}]"
    cited = (finding.sentence, *finding.earlier[:1])
    width = max(len(each.place) for each in cited) + 1
    yield from (f"    {each.place + ':':<{width}} {_one_line(each.text)}" for each in cited)


def _tree(finding: StoryFinding, full: bool) -> Iterable[str]:
    """Unless `full`, it has only the steps that decide."""
    return proof_tree(finding.proof if full else abridged(finding.proof))


def _one_line(text: str) -> str:
    return " ".join(text.split())


def _details(sentence: SentenceCheck, frames: bool, full: bool) -> Iterator[str]:
    if frames:
        yield from map(_frame, sentence.frames)
    if sentence.verdict == "unchecked":
        yield f"Unchecked: {sentence.cause}."
    if finding := sentence.finding:
        if sentence.verdict == "ignored":
            yield f"Ignored: {finding.reason} [{finding.rule} {finding.id}]"
        else:
            for each in finding.earlier[:3]:
                yield f"Conflicts with {each.place if each.index is None else each.index + 1}: {_one_line(each.text)}"
            yield from _tree(finding, full)
    if sentence.state is not None:
        yield from (f"= {fluent.text}" for fluent in sentence.state)


def _frame(frame: FilledFrame) -> str:
    notes = ", ".join(filter(None, [frame.verb_class or frame.reader or "no frame", _STATUS[frame.status]]))
    return f"{frame.verb} ({notes}) {'; '.join(f'{role}: {filler}' for role, filler in frame.roles.items())}".rstrip()
