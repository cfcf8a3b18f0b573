"""The mistakes in a rule file that clingo is silent about."""
