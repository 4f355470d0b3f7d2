"""The network in torch: on a GPU, or in a chosen precision."""
