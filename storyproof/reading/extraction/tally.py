"""A count of what a model has given."""

from dataclasses import dataclass


@dataclass
class Tally:
    """How many facts a model has given, and how many of them were `dropped`."""

    facts: int = 0
    dropped: int = 0
