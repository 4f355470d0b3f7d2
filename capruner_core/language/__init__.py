"""Read a sentence, and match its words to objects."""
