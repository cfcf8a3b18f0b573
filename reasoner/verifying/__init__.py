"""Checks of a program over all the small sets of facts that it may be given."""
