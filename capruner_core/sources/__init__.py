"""Other programs' files and payloads, read as scenes."""
