"""Many games between bots, by the rules engine or by kernels that equal it."""
