"""A served model puts a plot in its own words. A retelling is read back, and kept only if the answers stand."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import orjson

from kb import Graph
from reasoner.errors import InputError
from storyproof.explaining import Explainer
from storyproof.models.client import THINKING_TOKENS, Request

_INSTRUCTIONS = (
    "Retell the user's story in plain, natural English. Keep every event, in the same order, with the same names, "
    "things, places and times. Add no event, and mend nothing that seems wrong. Reply with the story alone."
)
Row = dict[str, Any]


@contextmanager
def reteller(
    model: str | None, api: str | None, flawed: bool, graph: Graph, axioms: Sequence[Path]
) -> Iterator[Callable[[bytes], bytes]]:
    """A function from rows, as lines of JSON, to the same with their `retelling`."""
    from storyproof.checking.checker import Checker
    from storyproof.models.server import Server

    if not (model and api):
        raise InputError("a retelling needs a model and its address", "Give both --retell MODEL and --api URL.")
    server = Server(model, api)
    with (Checker if flawed else Explainer)(graph=graph, axioms=axioms) as reader:

        def stands(row: Row, text: str) -> bool:
            try:
                if isinstance(reader, Checker):
                    return bool(len(reader.check(text).findings) == (row["answer"] == "yes"))
                found = reader.explain(text, row["question"])
            except InputError:
                return False
            return bool(found.consistent and found.answer == row["answer"])

        def retell(lines: bytes) -> bytes:
            rows = list(map(orjson.loads, lines.splitlines()))
            texts = [" ".join(reply.text.split()) * (not reply.failure) for reply in server.ask(list(map(_ask, rows)))]
            for at in range(0, len(rows), 2):  # Any text at all leaves an answer open, but then its twin's must stand.
                pair = list(zip(rows[at : at + 2], texts[at : at + 2], strict=True))
                if all(text and stands(row, text) for row, text in pair):
                    for row, text in pair:
                        row["retelling"] = text
            return b"".join(orjson.dumps(row, option=orjson.OPT_APPEND_NEWLINE) for row in rows)

        yield retell


def _ask(row: Row) -> Request:
    return Request(
        [{"role": "system", "content": _INSTRUCTIONS}, {"role": "user", "content": row["story"]}],
        THINKING_TOKENS + len(row["story"]) // 2,
        sampling={"temperature": 0},
    )
