"""Common Logic (CLIF) into annotated ASP: `forms`, then `sentences`, `clauses`, `rules` and `compiling`."""
