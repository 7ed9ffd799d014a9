"""The pages of figures: odds, float, simulation and the dice check."""

from crownanchor.web.odds_pages.forms import routes

__all__ = ["routes"]
