"""The game in a terminal: what is typed, and what is drawn."""
