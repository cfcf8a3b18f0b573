"""The knowledge, as .lp files, and the reading of the story types that they declare."""
