"""A whole graph as a file of ASP facts."""

import re
from collections.abc import Callable, Collection
from itertools import zip_longest
from pathlib import Path

from kb.facts import export
from kb.graph import Graph
from reasoner.errors import InputError
from reasoner.seal import SEAL
from reasoner.staging import check_replaceable, is_stream, staged_file

_EDGE = re.compile(r'\w+\(".*"\)\. % ')


def export_graph(graph: Callable[[], Graph], out: Path, inputs: Collection[Path]) -> None:
    """Write the facts to `out`. Opening a graph can take minutes, so `graph` is called only when it is needed."""

    def has_just_the_facts(path: Path) -> bool:
        with path.open(encoding="utf-8", errors="replace") as lines:
            if not _EDGE.match(lines.readline()):
                return False
            lines.seek(0)
            return all(line == f"{fact}\n" for line, fact in zip_longest(lines, export(graph())))

    def is_ours(path: Path) -> bool:
        return SEAL.is_intact(path, has_just_the_facts)

    if out.suffix != ".lp" and not is_stream(out):
        raise InputError(f"facts go in an .lp file, and {out} is not one", "Name it like graph.lp.")
    check_replaceable([out], is_ours, inputs)
    facts = export(graph())
    with staged_file(out, is_ours) as partial:
        with partial.open("w", encoding="utf-8") as file:
            file.write(f"% {SEAL.blank}\n")
            file.writelines(f"{line}\n" for line in facts)
        SEAL.fill(partial)
