"""Rows of the table in `docs/benchmarks.md`."""

HEADING = "| What | Ours | Peer or baseline |\n|---|---|---|"


def figure(what: str, ours: str, peer: str = "") -> None:
    print(f"| {what} | {ours} | {peer} |", flush=True)
