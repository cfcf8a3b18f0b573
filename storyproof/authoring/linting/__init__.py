"""This package finds the mistakes in axiom files that clingo is silent about."""
