"""A report's charts, drawn by Matplotlib."""

import io
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, cast

import matplotlib as mpl
import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from crownanchor.analysis.reports.report import Chart, Report, quantile
from crownanchor.art import inks

# Inches. At this width the lettering can still be read on a narrow phone.
_WIDTH, _HEIGHT = 4.2, 2.8
_MOST_STEPS = 80
_MOST_LABELS = 12
_ROUND = (1, 2, 5, 10)


class Colours(NamedTuple):
    text: str
    bars: str
    band: str


LIGHT = Colours(inks.BLACK.colour, inks.RED.colour, inks.LEAF.colour)
DARK = Colours(inks.CLOTH.colour, inks.GOLD.colour, inks.SKY.colour)


def chart_svg(chart: Chart, colours: Colours) -> bytes:
    """One chart with no background, for a page."""
    return _drawn([("", chart)], "", colours, "svg", transparent=True)


def report_picture(report: Report, kind: str) -> bytes:
    """All the report's charts, side by side, as `png`, `svg` or `pdf`."""
    charts = [(section.heading, section.chart) for section in report.sections if section.chart]
    return _drawn(charts, report.title, LIGHT, kind, transparent=False)


def _drawn(
    charts: Sequence[tuple[str, Chart]], title: str, colours: Colours, kind: str, transparent: bool
) -> bytes:
    inked = ("text.color", "axes.labelcolor", "axes.edgecolor", "xtick.color", "ytick.color")
    style: dict[Any, object] = {
        "axes.spines.top": False,
        "axes.spines.right": False,
        "axes.titlesize": 10,
    }
    style.update(dict.fromkeys(inked, colours.text))
    with mpl.rc_context(style):
        size = (_WIDTH * len(charts), _HEIGHT + 0.6 * bool(title))
        figure = Figure(size, layout="constrained")
        if title:
            figure.suptitle(title)
        for place, (heading, chart) in enumerate(charts, 1):
            axes = figure.add_subplot(1, len(charts), place, title=heading)
            _draw(axes, chart, colours)
        picture = io.BytesIO()
        figure.savefig(picture, format=kind, dpi=200, transparent=transparent)
    return picture.getvalue()


def _draw(axes: Axes, chart: Chart, colours: Colours) -> None:
    if isinstance(next(iter(chart.heights)), str):
        _bars(axes, cast(Mapping[str, float], chart.heights), chart, colours)
    else:
        _along_a_scale(axes, cast(Mapping[int, float], chart.heights), chart, colours)
    axes.set_xlabel(chart.across)
    axes.set_ylabel(chart.up)
    axes.set_ylim(bottom=0)
    if chart.are_chances:
        axes.yaxis.set_major_formatter(lambda chance, _: f"{100 * chance:.3g}%")
    else:
        axes.yaxis.set_major_locator(MaxNLocator(6, steps=_ROUND, integer=True))


def _bars(axes: Axes, heights: Mapping[str, float], chart: Chart, colours: Colours) -> None:
    places, sizes = np.arange(len(heights)), np.array(list(heights.values()))
    axes.bar(places, sizes, 0.7, color=colours.bars, zorder=2)
    every = -(-len(heights) // _MOST_LABELS)
    axes.set_xticks(places[::every], list(heights)[::every], fontsize=9)
    if chart.intervals:
        reach = abs(np.transpose(chart.intervals) - sizes)
        axes.errorbar(places, sizes, reach, fmt="none", color=colours.text, capsize=3, zorder=3)
    if chart.band:
        axes.axhspan(*chart.band, color=colours.band, alpha=0.45, lw=0)


def _along_a_scale(
    axes: Axes, heights: Mapping[int, float], chart: Chart, colours: Colours
) -> None:
    if chart.is_curve:
        axes.plot(list(heights), list(heights.values()), color=colours.bars, lw=2)
    else:
        whole = sum(heights.values())
        low, high = (quantile(heights, share * whole) for share in (0.0005, 0.998))
        width = (high - low) // _MOST_STEPS + 1
        edges = np.arange(low, high + width + 1, width) - 0.5
        sums, _ = np.histogram(list(heights), edges, weights=list(heights.values()))
        axes.stairs(sums / width, edges, fill=True, color=colours.bars)
    if chart.mark:
        place, label = chart.mark
        axes.axvline(place, color=colours.text, ls="--", lw=1)
        above = axes.get_xaxis_transform()
        axes.text(place, 1.02, label, transform=above, ha="center", va="bottom", fontsize=9)
        axes.set_title(axes.get_title(), pad=16)
    axes.xaxis.set_major_locator(MaxNLocator(6, steps=_ROUND, integer=True, min_n_ticks=1))
    axes.xaxis.set_major_formatter("{x:,.0f}")
