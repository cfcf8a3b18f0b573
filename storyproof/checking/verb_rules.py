"""What VerbNet, with a user's changes, says of one verb."""

from collections.abc import Sequence
from pathlib import Path

from axioms.own import load_own
from reasoner.program import Program
from reasoner.worker import Limits, Worker
from storyproof.reading.words import words
from verbnet.compiling import rules_text
from verbnet.loading import load_lexicon
from verbnet.own_verbs import with_own_verbs


def verb_rules(verb: str, verbnet: Path | None = None, axioms: Sequence[Path] = ()) -> str:
    """The rules of a verb's classes, as an axiom file."""
    lexicon = load_lexicon(verbnet)
    if axioms:
        with Worker[object](tuple, Limits()) as worker:
            lexicon = with_own_verbs(lexicon, worker.run(_load_own, axioms), words("particles"))
    return rules_text(lexicon, verb)


def _load_own(_: object, own_files: Sequence[Path]) -> Program:
    return load_own(own_files)
