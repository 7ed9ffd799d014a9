"""The small woodcuts on the boards, each on a square of 100 units."""
