"""Rules and facts in, answer sets and proofs out. It knows nothing of stories, and only it imports clingo.

Import from its modules: `loading` reads files, `solver` answers, `worker` sets limits.
"""
