"""The chart of an audit shows each type's rows, its baselines, and its most frequent concept."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import matplotlib
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter

from reasoner.seal import SEAL
from reasoner.staging import staged_file
from storyproof.datasets.auditing.results import BASELINES, Audit, TypeAudit

_STYLE: Any = {
    "text.parse_math": False,
    "svg.hashsalt": "storyproof",
    "axes.spines.top": False,
    "axes.spines.right": False,
}


def draw(audit: Audit, file: Path) -> None:
    types = list(audit.types.values())
    with matplotlib.rc_context(_STYLE):
        figure = Figure(figsize=(13, 1.8 + 0.19 * len(audit.baselines) * len(types)), layout="constrained")
        sizes, scores, concepts = figure.subplots(1, 3, sharey=True)
        _sizes(sizes, types)
        _baselines(scores, types, audit.baselines)
        _concepts(concepts, types)
        sizes.set_yticks(range(len(types)), list(audit.types))
        sizes.set_ylim(len(types) - 0.5, -0.5)
        figure.legend(loc="outside lower center", ncols=6, frameon=False)
        figure.suptitle(f"{audit.rows:,} rows, {audit.stories:,} distinct stories")
        with staged_file(file, SEAL.is_intact) as partial:
            with partial.open("wb") as stream:
                figure.savefig(stream, format=file.suffix[1:], dpi=120, metadata={"Date": None})
                stream.write(f"<!-- {SEAL.blank} -->\n".encode())  # Readers of PNG stop before it.
            SEAL.fill(partial)


def _sizes(axes: Axes, types: Sequence[TypeAudit]) -> None:
    yes = [sum(balance.yes for balance in each.balance.values() if balance) for each in types]
    rest = [each.rows - count for each, count in zip(types, yes, strict=True)]
    closed = all(yes)
    axes.barh(range(len(types)), yes, 0.6, color="#444444", label="yes" if any(yes) else None)
    bars = axes.barh(range(len(types)), rest, 0.6, left=yes, color="#bbbbbb", label="no" if closed else None)
    axes.bar_label(bars, [f"{each.share:.0%}" for each in types], padding=3)
    axes.set(title="Rows", xlim=(0, 1.15 * max(each.rows for each in types)))
    axes.xaxis.set_major_locator(MaxNLocator(5, integer=True))


def _baselines(axes: Axes, types: Sequence[TypeAudit], names: Sequence[str]) -> None:
    height = 0.8 / len(names)
    for at, name in enumerate(names):
        found = [each.baselines.get(name) for each in types]
        shares = [accuracy or 0 for accuracy in found]
        places = [place - 0.4 + height * (at + 0.5) for place in range(len(types))]
        ends = [each.intervals.get(name) or (0, 0) for each in types]
        errors = [[abs(end[side] - share) for end, share in zip(ends, shares, strict=True)] for side in (0, 1)]
        style = {"xerr": errors, "error_kw": {"linewidth": 0.6}, "color": f"C{at}", "label": BASELINES[name]}
        bars = axes.barh(places, shares, 0.92 * height, **style)  # type: ignore[arg-type]
        labels = ["unchecked" if accuracy is None else f"{accuracy:.0%}" for accuracy in found]
        axes.bar_label(bars, labels, padding=3, fontsize=8, bbox={"color": "white", "pad": 0})
    if "commonest" not in names:
        axes.axvline(0.5, color="black", linestyle=":", linewidth=1, label="chance")
    axes.set(title="Baselines' accuracy on test, with 95% intervals", xlim=(0, 1.15))
    axes.xaxis.set_major_formatter(PercentFormatter(1))


def _concepts(axes: Axes, types: Sequence[TypeAudit]) -> None:
    firsts = ([(top[0].share, f"{top[0].label} ({slot})") for slot, top in each.concepts.items()] for each in types)
    shares, labels = zip(*(max(first, default=(0, "")) for first in firsts), strict=True)
    axes.bar_label(axes.barh(range(len(types)), shares, 0.6, color="C4"), labels, padding=3)
    axes.set(title="Most frequent concept's share of rows", xlim=(0, min(1, 1.7 * max(shares)) or 1))
    axes.xaxis.set_major_locator(MaxNLocator(5))
    axes.xaxis.set_major_formatter(PercentFormatter(1))
