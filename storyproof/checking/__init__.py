"""Tell, sentence by sentence, whether a story can follow from what came before."""
