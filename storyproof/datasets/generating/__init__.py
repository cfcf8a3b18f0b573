"""This package generates labelled, proved and balanced data sets from a graph."""
