"""How hard the plots are."""

import re
from dataclasses import dataclass, fields, replace

from reasoner.errors import InputError

Range = tuple[int, int]
Dial = int | str | Range | None
"""A number, or the least and the most: `(5, 20)` or "5-20"."""
LIMITS = {"steps": (5, 200), "characters": (2, 8), "belief_order": (0, 4), "distractors": (0, 100), "hops": (1, 40)}


@dataclass(frozen=True)
class Dials:
    """Each pair of rows draws its own value of each dial from the range."""

    steps: Range = (8, 20)
    characters: Range = (3, 4)
    belief_order: Range = (0, 2)
    distractors: Range = (0, 0)
    hops: Range = (1, 3)

    @classmethod
    def of(cls, **given: Dial) -> "Dials":
        return cls(**{name: _range(name, value) for name, value in given.items() if value is not None})

    def split_at(self, text: str) -> tuple["Dials", "Dials"]:
        """For "steps=30", the dials with fewer steps than that, and those with the rest."""
        name, _, number = text.strip().replace("-", "_").partition("=")
        if name not in LIMITS or not re.fullmatch(r"\d{1,6}", number):
            names = ", ".join(each.name for each in fields(self))
            raise InputError(f"{text!r} doesn't say where to split", f"Write it like steps=30. The dials are: {names}.")
        (least, most), at = getattr(self, name), int(number)
        if not least < at <= most:
            remedy = f"Give {_option(name)} a range that has {at - 1} and {at} in it."
            raise InputError(f"{name} is from {least} to {most}, so {text} leaves a split empty", remedy)
        return replace(self, **{name: (least, at - 1)}), replace(self, **{name: (at, most)})


def _range(name: str, value: int | str | Range) -> Range:
    text = "-".join(map(str, value)) if isinstance(value, tuple | list) else str(value).strip()
    low, high = LIMITS[name]
    found = re.fullmatch(r"(\d{1,6})(?:-(\d{1,6}))?", text)
    least, most = sorted(int(end or found[1]) for end in found.groups()) if found else (-1, -1)
    if least < low or most > high:
        remedy = f"Give a number from {low} to {high}, or a range such as {low}-{low + 2}."
        raise InputError(f"{_option(name)} can't be {text!r}", remedy)
    return least, most


def _option(name: str) -> str:
    return f"--{name.replace('_', '-')}"


@dataclass(frozen=True)
class Order:
    """What decides a pair of rows, besides its number. The pairs take the `kinds` of question in turn."""

    seed: int
    dials: Dials
    kinds: tuple[str, ...]

    @property
    def pairs_at_once(self) -> int:
        """So many make a task that takes about a second."""
        return max(2, min(40, 800 // (self.dials.steps[1] + self.dials.distractors[1])))
