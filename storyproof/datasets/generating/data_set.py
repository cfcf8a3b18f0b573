"""What a run of `generate` gives back."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path


@dataclass(frozen=True, slots=True)
class Count:
    """One line of a funnel. `paper` is the figure of Ilievski et al. (2021), where they give one."""

    stage: str
    count: int
    paper: int | None = None


@dataclass(frozen=True)
class DataSet:
    """A generated data set.

    `rows` is by split, and `funnels` by story type.

    `warnings` say why a user's rules left a type with fewer rows than it could have. `dropped_edges` are those that the
    sense rules refused, by reason. `resumed` is how many rows an earlier run had left done.
    """

    folder: Path
    rows: Mapping[str, int]
    funnels: Mapping[str, tuple[Count, ...]]
    warnings: tuple[str, ...] = ()
    dropped_edges: Mapping[str, int] = field(default_factory=dict)
    resumed: int = 0
