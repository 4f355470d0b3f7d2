"""Answer questions about a scene, with the same pruned graph and the same Llama."""
