"""This package generalises and simplifies a corpus of stories for training."""
