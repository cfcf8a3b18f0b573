"""Put a data set's questions to a language model, or export them for a harness or for raters."""
