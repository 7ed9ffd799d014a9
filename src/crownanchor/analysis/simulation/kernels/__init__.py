"""Second copies of the rules, compiled by Numba. Tests hold each to the engine."""
