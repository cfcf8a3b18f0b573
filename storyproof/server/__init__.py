"""`serve`: the workbench's page, and the JSON API behind it."""
