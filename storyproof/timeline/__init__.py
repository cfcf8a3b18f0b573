"""The reading becomes states, each with the proof that set it."""
