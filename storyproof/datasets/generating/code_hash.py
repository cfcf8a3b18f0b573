"""A run depends on the product's own code and rules, which are hashed here."""

import hashlib

from axioms.shipped import FOLDER
from reasoner.cache import code_of


def code_hash() -> str:
    """Hash the code and the shipped rules, so that a run doesn't resume from the shards of another version."""
    files = [*code_of("axioms", "kb", "reasoner", "storyproof"), *sorted(FOLDER.rglob("*.lp"))]
    return hashlib.sha256(b"".join(path.read_bytes() for path in files)).hexdigest()
