"""Common Logic as the ASP that it is loaded as."""

from pathlib import Path

from reasoner.errors import InputError, Position
from reasoner.worker import Limits, Worker


def translate(path: str | Path) -> str:
    """Return the annotated ASP for a `.clif` file. A file that can't be loaded as axioms is refused here too."""
    with Worker(object, Limits()) as worker:
        return worker.run(_translated, Path(path))


def _translated(_: object, path: Path) -> str:
    from axioms.own import load_own
    from reasoner.loading import is_clif, read_source

    if not is_clif(path):
        raise InputError(
            "only Common Logic is translated", "Give a file whose name ends in .clif.", Position(str(path))
        )
    load_own([path])
    return read_source(path, str(path), {}).text
