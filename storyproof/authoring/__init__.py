"""The tools for people who write axiom files."""
