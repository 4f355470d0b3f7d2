"""`capruner mcp`: the map as a set of tools for an LLM agent."""
