"""Results as JSON, one object a line."""

from __future__ import annotations

import os
from collections.abc import Iterable
from dataclasses import asdict, fields
from typing import TYPE_CHECKING, Any

import orjson

from kb import Concept, Edge
from reasoner.atoms import Atom
from storyproof.datasets.rows import proof_json
from storyproof.reading.sentence import FORMAT, Reading
from storyproof.rendering.control_characters import escaped

if TYPE_CHECKING:
    from reasoner.abduction import Hypothesis
    from reasoner.query import Match
    from reasoner.verifying.results import Trial
    from storyproof.authoring.verifying.report import Report
    from storyproof.checking.results import FilledFrame, SentenceCheck, StoryCheck, StoryFinding
    from storyproof.datasets.generating.data_set import DataSet
    from storyproof.datasets.probing.results import Probed
    from storyproof.explaining.choice import Choice
    from storyproof.explaining.explanation import Annotated, Explanation, Model
    from storyproof.explaining.overview import Overview
    from storyproof.texts.story import Unreadable
    from storyproof.timeline.results import Contradiction
    from storyproof.writing.results import Continuation, Rejected


def explanation_json(explanation: Explanation) -> str:
    return _line(
        id=explanation.id,
        story=explanation.story,
        question=explanation.question,
        answer=explanation.answer,
        options=explanation.options,
        explanation=explanation.paragraph,
        axioms=explanation.axioms,
        proof=proof_json(explanation.proof),
        why_not=[asdict(miss) for miss in explanation.why_not],
        consistent=explanation.consistent,
        contradictions=list(map(_proved, explanation.contradictions)),
        missing_edges=explanation.missing_edges,
        unknown_concepts=[{"concept": label, "near": near} for label, near in explanation.unknown_concepts.items()],
        notes=explanation.notes,
        query=explanation.query,
        answers=list(map(_proved, explanation.answers)),
        models=list(map(_proved, explanation.models)),
        assumptions=list(map(_proved, explanation.assumptions)),
        **({"sentences": list(map(_annotated, explanation.sentences))} if explanation.sentences else {}),
    )


def _proved(found: Match | Model | Hypothesis | Contradiction) -> dict[str, object]:
    return vars(found) | {"proof": proof_json(found.proof)}


def _annotated(sentence: Annotated) -> dict[str, object]:
    conclusions = [step.text for step in sentence.conclusions]
    proof = proof_json(sentence.proof)
    return {"text": sentence.text, "conclusions": conclusions, "axioms": sentence.axioms, "proof": proof}


def overview_json(overview: Overview) -> str:
    sentences = [
        sentence_values(each.check)
        | {"facts": list(map(_fact, each.reading.atoms)), "beliefs": each.beliefs}
        | {"conclusions": [{"atom": step.atom, "text": step.text, "source": step.source} for step in each.conclusions]}
        for each in overview.sentences
    ]
    return _line(verdict=overview.check.verdict, sentences=sentences, notes=overview.notes)


def choice_json(choice: Choice) -> str:
    return fields_json(
        choice,
        axioms=choice.axioms,
        proof=proof_json(choice.proof),
        consistent=choice.consistent,
        contradictions=list(map(_proved, choice.contradictions)),
    )


def reading_json(reading: Reading) -> str:
    sentences = [
        {"number": sentence.number, "text": sentence.text, "facts": list(map(_fact, sentence.atoms))}
        for sentence in reading.sentences
    ]
    return _line(id=reading.id, format=FORMAT, reader=reading.reader, sentences=sentences)


def _fact(atom: Atom) -> dict[str, object]:
    values = [str(each) if isinstance(each, Atom) else each for each in atom.arguments]
    return {"atom": str(atom), "predicate": atom.name, "arguments": values}


def check_json(story: StoryCheck) -> str:
    counts = {verdict: story.count(verdict) for verdict in ("consistent", "contradicted", "unchecked")}
    return _line(
        id=story.id,
        verdict=story.verdict,
        counts=counts | ({"ignored": story.count("ignored")} if story.ignored else {}),
        findings=list(map(_finding, story.findings)),
        sentences=list(map(sentence_values, story.sentences)),
        **({"bible": list(map(sentence_values, story.bible))} if story.bible else {}),
    )


def _finding(finding: StoryFinding) -> dict[str, object]:
    return {name: value for name, value in vars(finding).items() if name != "proof"}


def sentence_values(sentence: SentenceCheck) -> dict[str, object]:
    return {
        "text": sentence.text,
        "file": sentence.file,
        "line": sentence.line,
        "chapter": sentence.chapter,
        "verdict": sentence.verdict,
        "conflicts_with": sentence.conflicts_with,
        "cause": sentence.cause,
        "frames": _frames(sentence.frames),
        "proof": proof_json(sentence.proof),
        **({} if sentence.state is None else {"state": sentence.state}),
    }


def _frames(frames: Iterable[FilledFrame]) -> list[dict[str, object]]:
    return [{"verb": f.verb, "class": f.verb_class, "roles": f.roles, "status": f.status} for f in frames]


def continuation_json(story: Continuation) -> str:
    sentences = [
        {"text": sentence.text, "frames": _frames(sentence.frames), "rejected": list(map(_refusal, sentence.rejected))}
        for sentence in story.sentences
    ]
    return fields_json(story, sentences=sentences, rejected=list(map(_refusal, story.rejected)), story=story.story)


def _refusal(refusal: Rejected) -> dict[str, object]:
    return {"text": refusal.text, "reason": refusal.reason, "cause": refusal.cause, "proof": proof_json(refusal.proof)}


def probed_json(probed: Probed) -> str:
    """The count of tokens is left out, so that a rerun from the cache prints the same."""
    keys = {name: value for name, value in vars(probed).items() if name != "usage"}
    return _line(**keys | {"by_depth": {str(depth): score for depth, score in probed.by_depth.items()}})


def report_json(report: Report, story_names: Iterable[str]) -> str:
    failures = [
        asdict(failure) | {"proof": proof_json(failure.proof), "story": report.story_file(failure, name)}
        for failure, name in zip(report.failures, story_names, strict=True)
    ]
    searched = {name: value for name, value in vars(report.searched).items() if name != "failures"}
    trials = None if report.trials is None else list(map(_trial_json, report.trials))
    survivors = None if report.trials is None else list(map(_trial_json, report.survivors))
    return fields_json(
        report, searched=searched, failures=failures, trials=trials, survivors=survivors, passed=not failures
    )


def _trial_json(trial: Trial) -> dict[str, object]:
    return asdict(trial.mutant) | {name: value for name, value in vars(trial).items() if name != "mutant"}


def unreadable_json(record: Unreadable) -> str:
    return _line(id=record.id, error=record.error.message)


def data_set_json(data_set: DataSet) -> str:
    folder, dropped = str(data_set.folder), data_set.dropped_edges
    return _line(folder=folder, rows=data_set.rows, funnel=data_set.funnels, dropped_edges=dropped)


def fields_json(result: Any, **replaced: object) -> str:
    """Render a dataclass as a JSON object whose keys are its fields."""
    return _line(**{field.name: getattr(result, field.name) for field in fields(result)} | replaced)


def concept_json(concept: Concept, edges: Iterable[Edge]) -> str:
    sets = {"types": sorted(concept.types), "senses": sorted(concept.senses)}
    return _line(**asdict(concept) | sets, edges=list(edges))


def _line(**keys: object) -> str:
    return escaped(orjson.dumps(keys, default=os.fspath).decode())
