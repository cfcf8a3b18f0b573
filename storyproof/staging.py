"""Output that replaces earlier output only once it is complete."""

from reasoner.staging import PARTIAL, move_in, staged

__all__ = ["PARTIAL", "move_in", "staged"]
