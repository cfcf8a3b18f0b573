"""What decides a data set's bytes, besides the graph and the rules."""

import re
from dataclasses import dataclass

from reasoner.errors import InputError

RECIPES = ("default", "published", "plots")
FORMS = ("question", "affirmative")


@dataclass(frozen=True)
class Options:
    """The options of `generate` that decide the rows. `depth` is the least and the greatest depth of a proof."""

    recipe: str
    types: tuple[str, ...]
    limit: int | None
    seed: int
    form: str
    depth: tuple[int, int] | None

    def __post_init__(self) -> None:
        for what, value, known in (("recipe", self.recipe, RECIPES), ("form", self.form, FORMS)):
            if value not in known:
                raise InputError(f"there is no {what} {value!r}", f"The {what}s are: {', '.join(known)}.")
        if self.limit is not None and self.limit < 2:
            raise InputError("the limit must be at least 2", "Rows come in pairs.")

    def allows(self, depth: int) -> bool:
        return self.depth is None or self.depth[0] <= depth <= self.depth[1]


def read_depth(depth: int | str | None) -> tuple[int, int] | None:
    if depth is None:
        return None
    if not (found := re.fullmatch(r"(\d{1,6})(?:-(\d{1,6}))?", str(depth).strip())):
        raise InputError(f"{depth!r} is not a depth", "Give a number such as 5, or a range such as 5-7.")
    least, greatest = sorted(int(end or found[1]) for end in found.groups())
    return least, greatest
