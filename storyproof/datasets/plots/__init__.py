"""Plots as answer sets: the solver chooses the events, and then proves the answer to a question about them."""
