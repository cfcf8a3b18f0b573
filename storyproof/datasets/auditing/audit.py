"""`audit` reads the files once, feeds the solver on all cores, and keeps what the other checks need."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from itertools import islice
from pathlib import Path
from statistics import fmean

from kb import open_graph
from reasoner.errors import InputError, Position, needing
from reasoner.paths import Paths, as_paths
from reasoner.seal import SEAL
from reasoner.staging import check_replaceable
from reasoner.text_file import open_text
from reasoner.worker import Limits, Pool
from storyproof.datasets.auditing.baselines import Marks, baselines
from storyproof.datasets.auditing.manifest import read_manifest
from storyproof.datasets.auditing.relabelling import solve_again
from storyproof.datasets.auditing.results import CHECKS, Audit, Commonest, Defect, FrequentConcept, Tested, TypeAudit
from storyproof.datasets.auditing.structure import HashedRow, balance_of, entry_for, structural_defects
from storyproof.datasets.intervals import wilson
from storyproof.datasets.rows import AGAIN, SPLITS, Row, rows_with_facts, split_file
from storyproof.datasets.sampling import by_dial, commonest_answer, grouped
from storyproof.explaining.knowledge import Knowledge

_BATCH = 100
_MOST_FREQUENT = 5


def audit(
    folder: str | Path,
    *,
    axioms: Paths = (),
    seed: int = 0,
    plot: str | Path | None = None,
    jobs: int | None = None,
    limits: Limits | None = None,
    progress: Callable[[int, int], None] | None = None,
) -> Audit:
    """Check the data set in `folder`. `plot` is a .png or .svg file to draw, and `progress` is told the rows solved."""
    folder = Path(folder)
    manifest = read_manifest(folder)
    if manifest.axioms and not axioms:
        remedy = f"Give the files that `generate` was given: {' '.join(f'--axioms {file}' for file in manifest.axioms)}"
        raise InputError(
            "this data set was proved with rules that are not loaded", remedy, Position(str(manifest.path))
        )
    draw = _drawer(Path(plot)) if plot else None
    defects = list(manifest.mismatches())
    with Pool(partial(Knowledge, open_graph(), as_paths(axioms)), limits or Limits(), jobs) as pool:
        entries, unsound = _read_and_solve(folder, pool, progress or (lambda done, planned: None))
    defects += [*unsound, *structural_defects(entries)]
    types = grouped(entries, lambda entry: entry.row.type)
    counts = Counter(defect.check for defect in defects)
    rows = [entry.row for entry in entries]
    can_leak = len({row.split for row in rows}) > 1
    apply = {"duplicate_plot": any(row.is_plot for row in rows), "concept_leak": not all(row.is_plot for row in rows)}
    marks: dict[str, dict[Row, float]] = {}
    audits = {}
    for name in sorted(types):
        of_type = baselines([entry.row for entry in types[name]], seed)
        audits[name] = _type_audit(types[name], len(entries), of_type)
        for baseline, found in of_type.items():
            marks.setdefault(baseline, {}).update(found)
    result = Audit(
        folder,
        len(entries),
        len({entry.story for entry in entries}),
        audits,
        {c: counts[c] if can_leak or not c.endswith("_leak") else None for c in CHECKS if apply.get(c, True)},
        tuple(sorted(defects, key=lambda defect: list(CHECKS).index(defect.check))),
        _commonest(rows),
        {dial: {band: _tested(some, marks) for band, some in bands.items()} for dial, bands in by_dial(rows).items()},
    )
    if draw:
        draw(result)
    return result


def _drawer(file: Path) -> Callable[[Audit], None]:
    """Return a function that draws the chart. A bad file name or a missing extra fails here, before the audit."""
    if file.suffix.lower() not in (".png", ".svg"):
        raise InputError("a plot is PNG or SVG", "Give a name that ends in .png or .svg.", Position(str(file)))
    with needing("audit", "a plot"):
        from storyproof.datasets.auditing.chart import draw
    check_replaceable([file], SEAL.is_intact)
    file.parent.mkdir(parents=True, exist_ok=True)
    return partial(draw, file=file)


def _read_and_solve(
    folder: Path, pool: Pool[Knowledge], progress: Callable[[int, int], None]
) -> tuple[list[HashedRow], list[Defect]]:
    planned = sum(_rows_in(split_file(folder, split)) for split in SPLITS)
    if not planned:
        raise InputError("this data set has no rows", AGAIN, Position(str(folder)))
    entries: list[HashedRow] = []

    def batches() -> Iterator[list[tuple[Row, list[str]]]]:
        cases = (case for split in SPLITS for case in rows_with_facts(folder, split))
        while batch := list(islice(cases, _BATCH)):
            entries.extend(entry_for(row, facts) for row, facts in batch)
            yield batch

    defects = []
    for done, found in enumerate(pool.map(solve_again, batches()), 1):
        defects += found
        progress(min(done * _BATCH, planned), planned)
    return entries, defects


def _rows_in(file: Path) -> int:
    with open_text(file, strict=True) as lines:
        return sum(not line.isspace() for line in lines)


def _type_audit(entries: Sequence[HashedRow], total: int, marks: Mapping[str, Marks]) -> TypeAudit:
    rows = [entry.row for entry in entries]
    splits = grouped(rows, lambda row: row.split)
    concepts: dict[str, list[FrequentConcept]] = {slot: [] for row in rows for slot, _ in row.concepts}
    for (slot, label), count in Counter(concept for row in rows for concept in row.concepts).most_common():
        concepts[slot].append(FrequentConcept(label, count, count / len(rows)))
    return TypeAudit(
        **vars(_tested(rows, marks)),
        share=len(rows) / total,
        stories=len({entry.story for entry in entries}),
        splits={split: len(splits.get(split, ())) for split in SPLITS},
        balance={split: balance_of(splits[split]) if split in splits else None for split in SPLITS},
        concepts={slot: tuple(frequent[:_MOST_FREQUENT]) for slot, frequent in concepts.items()},
    )


def _tested(rows: Sequence[Row], marks: Mapping[str, Marks]) -> Tested:
    test = [row for row in rows if row.split == "test"]
    scored = {name: [found[row] for row in test if row in found] for name, found in marks.items()}
    return Tested(
        rows=len(rows),
        commonest=_commonest(rows),
        tested=len(test),
        baselines={name: fmean(scores) if scores else None for name, scores in scored.items()},
        intervals={name: wilson(fmean(scores), len(scores)) if scores else None for name, scores in scored.items()},
    )


def _commonest(rows: Sequence[Row]) -> Commonest:
    answer, count = commonest_answer(rows)
    return Commonest(answer, count / len(rows))
