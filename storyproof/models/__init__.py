"""This package loads language models or reaches served ones, and has them propose sentences."""
