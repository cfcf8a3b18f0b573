"""Sentences become the reading: the facts that the rules are told."""
