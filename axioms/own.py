"""A user's own rule files, with all their annotations checked."""

from collections.abc import Sequence
from pathlib import Path

from axioms.shipped import KEYWORDS, check_switches
from reasoner.loading import load
from reasoner.program import Program
from reasoner.properties import read_properties


def load_own(paths: Sequence[Path]) -> Program:
    own = load(paths, keywords=KEYWORDS)
    read_properties(own)
    check_switches(own)
    return own
