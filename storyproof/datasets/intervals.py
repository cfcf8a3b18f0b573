"""How far a share that was measured on some rows may be from the true one."""

from math import sqrt

Interval = tuple[float, float]
_Z = 1.959964


def wilson(share: float, rows: int) -> Interval:
    """Return Wilson's 95% score interval."""
    pull = _Z**2 / rows
    middle, half = share + pull / 2, sqrt(pull * share * (1 - share) + pull**2 / 4)
    return round(max(0, middle - half) / (1 + pull), 6), round((middle + half) / (1 + pull), 6)
