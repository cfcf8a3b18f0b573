"""What a run depends on in the product itself."""

import hashlib

from axioms.shipped import FOLDER
from reasoner.cache import code_of


def code_hash() -> str:
    """Of the code and the shipped rules. Shards made with another are not mixed with ours."""
    files = [*code_of("axioms", "kb", "reasoner", "storyproof"), *sorted(FOLDER.rglob("*.lp"))]
    return hashlib.sha256(b"".join(path.read_bytes() for path in files)).hexdigest()
