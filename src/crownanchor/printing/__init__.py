"""The true-size print kit."""
