"""Audit a data set: its balance, duplicates, leaks and labels, and how far its words alone give the answers away."""
