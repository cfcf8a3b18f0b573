"""Stories in free English: their facts, their questions, and the rules that answer them."""
