"""The web tables and pages."""
