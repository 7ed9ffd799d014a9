"""Symbols and boards as vector drawings, for screen and paper alike."""
