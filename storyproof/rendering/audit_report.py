"""An audit, as text for a terminal and as JSON."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict

from storyproof.datasets.auditing.results import BASELINES, CHECKS, Audit, Commonest, Tested, TypeAudit
from storyproof.datasets.rows import SPLITS
from storyproof.rendering.figures import UNCHECKED, percent, table, within
from storyproof.rendering.json import fields_json
from storyproof.rendering.text import counted, printable

_CONCEPTS, _FINDINGS = 3, 5


def audit_text(audit: Audit) -> str:
    types = audit.types.items()
    sizes = (
        [name, f"{each.rows:,}", percent(each.share), f"{each.stories:,}", *split_sizes(each)] for name, each in types
    )
    splits = SPLITS if audit.dials else [f"{split} yes/no" for split in SPLITS]
    answers = [[name, *_commonest(each.commonest)] for name, each in types] + [["all", *_commonest(audit.commonest)]]
    checks = ([CHECKS[check], UNCHECKED if count is None else f"{count:,}"] for check, count in audit.checks.items())
    verdict = "No findings" if audit.passed else counted(len(audit.findings), "finding")
    parts = [
        table(["Type", "rows", "share", "distinct", *splits], sizes),
        "\n".join(_concepts(audit)),
        table(["Type", "commonest answer", "share"], answers) if audit.dials else "",
        f"Baselines on test, with 95% intervals{'' if audit.dials else ' (chance: 50%)'}",
        _baselines("Type", audit.types, audit.baselines),
        *(_baselines(dial, bands, audit.baselines) for dial, bands in audit.dials.items()),
        table(["Checks", "found"], checks),
        "\n".join(_findings(audit)),
        f"{verdict} in {counted(audit.rows, 'row')}, of which {audit.stories:,} are distinct stories.",
    ]
    return printable("\n\n".join(filter(None, parts)))


def audit_json(audit: Audit) -> str:
    types = {name: _tested(each) | {"balance": _marked(each.balance)} for name, each in audit.types.items()}
    dials = {dial: {band: _tested(each) for band, each in bands.items()} for dial, bands in audit.dials.items()}
    findings = [
        {"check": found.check, "message": found.message, "file": found.position.file, "line": found.position.line}
        for found in audit.findings
    ]
    checks = _marked(audit.checks)
    return fields_json(audit, types=types, dials=dials, checks=checks, findings=findings, passed=audit.passed)


def split_sizes(audit: TypeAudit) -> Iterator[str]:
    """Word each split's rows, as yes/no where those are the answers."""
    for split, balance in audit.balance.items():
        if balance and balance.yes + balance.no == audit.splits[split]:
            yield f"{balance.yes:,}/{balance.no:,}"
        else:
            yield f"{audit.splits[split]:,}" if balance else UNCHECKED


def _tested(tested: Tested) -> dict[str, object]:
    return asdict(tested) | {"baselines": _marked(tested.baselines), "intervals": _marked(tested.intervals)}


def _marked(figures: Mapping[str, object]) -> dict[str, object]:
    return {name: UNCHECKED if figure is None else figure for name, figure in figures.items()}


def _commonest(commonest: Commonest) -> list[str]:
    return [commonest.answer, percent(commonest.share)]


def _baselines(title: str, groups: Mapping[str, Tested], names: Sequence[str]) -> str:
    lines = (
        [group, f"{each.rows:,}", f"{each.tested:,}"]
        + [within(each.baselines.get(name), each.intervals.get(name)) for name in names]
        for group, each in groups.items()
    )
    return table([title, "rows", "test", *(BASELINES[name] for name in names)], lines)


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
