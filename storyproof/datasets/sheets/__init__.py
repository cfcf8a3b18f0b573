"""Blind sheets for raters: written with a key apart, read back as spreadsheets save them, and scored by majority."""
