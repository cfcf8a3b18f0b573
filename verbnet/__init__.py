"""VerbNet as rules, and English sentences as its frames."""
