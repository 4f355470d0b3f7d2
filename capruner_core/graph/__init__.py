"""Which nodes and edges the reasoner is given, and what it is told of them."""
