"""`write`: a language model proposes each next sentence, and the solver accepts or refuses it."""
