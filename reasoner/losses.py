"""What must go with the parts of a theory that have no translation.

To leave out a rule only loses conclusions, unless another rule reads what it concludes through `not`. That rule would
then fire where the theory says it shouldn't, so it is left out too.
"""

from collections.abc import Mapping
from dataclasses import replace

from reasoner.errors import Position
from reasoner.finding import Finding
from reasoner.program import Program
from reasoner.source import Source
from reasoner.syntax import Rule

UNSOUND = "unsound"
"""The lint of a rule that is left out for this reason."""


def without_unsound(program: Program, sources: Mapping[str, Source]) -> Program:
    """Less the rules that rest on the absence of something that the `lost` parts could conclude, however indirectly."""
    if not program.lost:
        return program
    doubtful = {name: at for (name, _), at in reversed(program.lost)}
    unsound: dict[Position, tuple[str, Position]] = {}
    size = 0
    while size < (size := len(doubtful) + len(unsound)):
        for rule in program.rules:
            for (name, _), plain in rule.uses():
                # A quantified predicate has no name, and may be any of its sign.
                cause = doubtful.get(name) or doubtful.get("-" * name.startswith("-"))
                if cause and not plain:
                    unsound.setdefault(rule.position, (name, cause))
                if not plain and rule.position in unsound:
                    cause = unsound[rule.position][1]
                if cause:
                    doubtful |= {head: cause for head, _ in rule.defines if head not in doubtful}
    dropped = {rule for rule in program.rules if rule.position in unsound and _reads_absence(rule)}
    lost = ((head, rule.position) for rule in program.rules if rule in dropped for head in sorted(rule.defines))
    return replace(
        program,
        rules=tuple(rule for rule in program.rules if rule not in dropped),
        lost=(*program.lost, *lost),
        warnings=(*program.warnings, *(_finding(sources[at.file], at, *why) for at, why in unsound.items())),
    )


def _reads_absence(rule: Rule) -> bool:
    return not all(plain for _, plain in rule.uses())


def _finding(source: Source, at: Position, name: str, cause: Position) -> Finding:
    where = replace(cause, column=0)
    message = f"this default is left out: {name} would block it, and may follow from what is left out at {where}"
    return Finding.of(UNSOUND, source.error(at, message, "Mend that first."), "warning")
