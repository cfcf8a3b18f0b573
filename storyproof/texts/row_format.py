"""The version of the format of a data set's rows, which `generate` writes and `explain` reads as stories."""

FORMAT = 1
PLOT_FORMAT = 2
