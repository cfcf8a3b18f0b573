"""Generate a labelled, proved and balanced data set from a graph."""

from storyproof.generating.data_set import RECIPES, DataSet, generate

__all__ = ["RECIPES", "DataSet", "generate"]
