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
    from reasoner.clif.compiling import compile_clif
    from reasoner.lint.vocabulary import spelt
    from reasoner.loading import is_clif
    from reasoner.losses import UNSOUND
    from reasoner.source import Source
    from reasoner.text_file import read_text

    if not is_clif(path):
        raise InputError(
            "only Common Logic is translated", "Give a file whose name ends in .clif.", Position(str(path))
        )
    own = load_own([path])
    unsound = {finding.position for finding in own.warnings if finding.lint == UNSOUND}
    text = compile_clif(Source(str(path), read_text(path)), {}).without_defaults(unsound)
    return text + "".join(f"%! own {spelt(signature)}\n" for signature, _ in own.renamed)
