"""Findings as a SARIF 2.1.0 log, which editors and CI services show beside the text."""

import os
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import PurePath
from urllib.parse import quote

import orjson

from storyproof.checking.results import Citation, StoryCheck, StoryFinding
from storyproof.rendering.control_characters import escaped, spelt_out
from storyproof.texts.story import Unreadable

Json = dict[str, object]
_SCHEMA = "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"


def to_sarif(*results: StoryCheck | Unreadable) -> str:
    """One log for all the stories. Paths are relative to the working folder. Ignored findings are only counted."""
    stories = [each for each in results if isinstance(each, StoryCheck)]
    findings = [(story, finding) for story in stories for finding in story.findings]
    rules = sorted({finding.rule for _, finding in findings})
    notifications = list(_notifications(results))
    run = {
        "tool": {"driver": {"name": "storyproof", "rules": list(map(_rule, rules))}},
        "invocations": [
            {
                "executionSuccessful": all(each["level"] != "error" for each in notifications),
                "toolExecutionNotifications": notifications,
            }
        ],
        "results": list(_results(findings, rules)),
        "properties": {
            "sentences": sum(len(story.sentences) for story in stories),
            "unchecked": sum(story.count("unchecked") for story in stories),
            "ignored": sum(len(story.ignored) for story in stories),
        },
    }
    log = {"$schema": _SCHEMA, "version": "2.1.0", "runs": [run]}
    return escaped(orjson.dumps(log, option=orjson.OPT_INDENT_2).decode())


def _rule(name: str) -> Json:
    said = f"The story goes against the rule “{name.replace('_', ' ')}”."
    return {"id": name, "shortDescription": _message(said), "defaultConfiguration": {"level": "warning"}}


def _results(findings: Sequence[tuple[StoryCheck, StoryFinding]], rules: list[str]) -> Iterator[Json]:
    """Findings whose rule and words are the same have one id, so a fingerprint also counts those."""
    seen = Counter[str]()
    for story, finding in findings:
        seen[finding.id] += 1
        message = _escaped(finding.reason)
        message += "".join(f" It conflicts with [{_escaped(each.place)}](1)." for each in finding.earlier[:1])
        yield {
            "ruleId": finding.rule,
            "ruleIndex": rules.index(finding.rule),
            "level": "warning",
            "message": {"text": f"{message} Its id is {finding.id}."},
            "locations": [_location(finding.sentence)],
            "relatedLocations": [{"id": number, **_location(each)} for number, each in enumerate(finding.earlier, 1)],
            "partialFingerprints": {"storyproofFinding/v1": f"{finding.id}:{seen[finding.id]}"},
            "properties": {"id": finding.id, "story": story.id},
        }


def _notifications(results: Sequence[StoryCheck | Unreadable]) -> Iterator[Json]:
    for result in results:
        if isinstance(result, Unreadable):
            yield {"level": "error", "message": _message(str(result.error))}
        elif result.verdict == "unchecked":
            yield {"level": "error", "message": _message(f"Nothing in {result.id} could be checked.")}
    unread = (s for r in results if isinstance(r, StoryCheck) for s in r.bible if s.verdict == "unchecked")
    for cause, cited in dict.fromkeys((s.cause, Citation(s.text, s.file, s.line, None)) for s in unread):
        yield {"level": "warning", "message": _message(f"In the bible, {cause}."), "locations": [_location(cited)]}


def _location(sentence: Citation) -> Json:
    message = _message(" ".join(sentence.text.split()))
    if not sentence.file:
        return {"logicalLocations": [{"name": sentence.place}], "message": message}
    uri = quote(os.fsencode(PurePath(os.path.relpath(sentence.file)).as_posix()))
    region = {"region": {"startLine": sentence.line}} if sentence.line else {}
    return {"physicalLocation": {"artifactLocation": {"uri": uri}, **region}, "message": message}


def _message(text: str) -> Json:
    return {"text": _escaped(text)}


def _escaped(text: str) -> str:
    """In a SARIF message, square brackets make a link and braces a placeholder."""
    return re.sub(r"[\[\]\\]", r"\\\g<0>", spelt_out(text)).replace("{", "{{").replace("}", "}}")
