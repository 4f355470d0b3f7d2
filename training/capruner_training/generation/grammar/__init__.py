"""The language that the parser learns from: sentences whose parses are exact."""
