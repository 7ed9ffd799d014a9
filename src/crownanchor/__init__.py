"""Four traditional dice games, played for token coins."""
