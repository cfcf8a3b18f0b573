"""Data sets are generated, audited, probed and scored."""
