"""From a sentence to the objects that it means."""
