"""The model reader: a language model turns passages and questions into facts, each of which is checked first."""
