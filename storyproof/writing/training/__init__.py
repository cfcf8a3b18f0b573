"""`train`: fine-tunes a causal model on a prepared corpus."""
