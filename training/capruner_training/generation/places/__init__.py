"""Made-up places to train on, from a table top to a yard."""
