"""Rules and facts in, answer sets and proofs out. It knows nothing of stories."""
