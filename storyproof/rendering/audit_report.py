"""An audit, as text for a terminal and as JSON."""

from collections.abc import Iterator, Mapping
from dataclasses import asdict

from storyproof.datasets.auditing.results import BASELINES, CHECKS, Audit, Balance
from storyproof.datasets.rows import SPLITS
from storyproof.rendering.figures import UNCHECKED, percent, table
from storyproof.rendering.json import fields_json
from storyproof.rendering.text import counted, printable

_CONCEPTS, _FINDINGS = 3, 5


def audit_text(audit: Audit) -> str:
    types = audit.types.items()
    sizes = (
        [name, f"{each.rows:,}", percent(each.share), f"{each.stories:,}", *map(_balance, each.balance.values())]
        for name, each in types
    )
    scores = ([name, *(percent(each.baselines[baseline]) for baseline in BASELINES)] for name, each in types)
    checks = ([CHECKS[check], UNCHECKED if count is None else f"{count:,}"] for check, count in audit.checks.items())
    verdict = "No findings" if audit.passed else counted(len(audit.findings), "finding")
    parts = [
        table(["Type", "rows", "share", "distinct", *(f"{split} yes/no" for split in SPLITS)], sizes),
        "\n".join(_concepts(audit)),
        table(["Baselines on test (chance: 50%)", *BASELINES.values()], scores),
        table(["Checks", "found"], checks),
        "\n".join(_findings(audit)),
        f"{verdict} in {counted(audit.rows, 'row')}, of which {audit.stories:,} are distinct stories.",
    ]
    return printable("\n\n".join(filter(None, parts)))


def audit_json(audit: Audit) -> str:
    types = {
        name: asdict(each) | {"balance": _marked(each.balance), "baselines": _marked(each.baselines)}
        for name, each in audit.types.items()
    }
    findings = [
        {"check": found.check, "message": found.message, "file": found.position.file, "line": found.position.line}
        for found in audit.findings
    ]
    return fields_json(audit, types=types, checks=_marked(audit.checks), findings=findings, passed=audit.passed)


def _marked(figures: Mapping[str, object]) -> dict[str, object]:
    return {name: UNCHECKED if figure is None else figure for name, figure in figures.items()}


def _balance(balance: Balance | None) -> str:
    return f"{balance.yes:,}/{balance.no:,}" if balance else UNCHECKED


def _concepts(audit: Audit) -> Iterator[str]:
    yield "Most frequent concepts, with their share of the type's rows"
    width = max((len(slot) for each in audit.types.values() for slot in each.concepts), default=0)
    for name, each in audit.types.items():
        yield name
        for slot, frequent in each.concepts.items():
            yield f"  {slot:{width}}  {', '.join(f'{one.label} {percent(one.share)}' for one in frequent[:_CONCEPTS])}"


def _findings(audit: Audit) -> Iterator[str]:
    for check in CHECKS:
        found = [defect for defect in audit.findings if defect.check == check]
        yield from (f"{defect.position}: {check}: {defect.message}" for defect in found[:_FINDINGS])
        if len(found) > _FINDINGS:
            yield f"  and {len(found) - _FINDINGS:,} more, which --format json lists"
