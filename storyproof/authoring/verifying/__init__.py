"""`verify`: property checks of axiom files."""
