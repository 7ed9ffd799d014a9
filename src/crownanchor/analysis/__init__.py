"""Exact odds, solvers, simulation and the dice check."""
