"""Sentences and graphs as the arrays that the network takes, for training and serving alike."""
