"""A bible: who is in a story, what is so from its start, and the rules of its world."""
