"""Lifetimes that the timeline doesn't know. It would take any of them for `until_changed`."""

from collections.abc import Iterator

from reasoner.finding import Finding
from reasoner.lint.places import Places
from reasoner.program import Program
from reasoner.spelling import nearest

LIFETIME = ("lifetime", 2)
_KNOWN = {"scene": 0, "overnight": 0, "sentences": 1, "until_changed": 0, "for_good": 0}


def lifetime_findings(own: Program, places: Places) -> Iterator[Finding]:
    """A file that reads `lifetime/2` itself may mean something else by it."""
    if any(used == LIFETIME for rule in own.rules for used, _ in rule.uses()):
        return
    for rule in (rule for rule in own.rules if rule.kind == "normal" and LIFETIME in rule.defines):
        span = rule.heads[0].terms[0].arguments[1]
        if span.kind != "variable" and span.signature not in _KNOWN.items():
            near = nearest(span.name, _KNOWN.keys() - {span.name})
            listed = "Write scene, overnight, sentences(N), until_changed or for_good."
            at = places.find(rule.position, "lifetime", span.name)
            error = places.error(at, f"there is no lifetime {span}", f"did you mean {near}?" if near else listed)
            yield Finding.of("lifetime", error, "warning")
