"""This package loads language models, and has them propose sentences."""
