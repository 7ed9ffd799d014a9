"""The typeface: STIX, which Matplotlib ships, and which has the metrics of Times."""

from functools import cache
from importlib.util import find_spec
from pathlib import Path as FilePath
from typing import Any

from fontTools import ttLib
from fontTools.pens.basePen import BasePen
from reportlab.lib.utils import simpleSplit
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from crownanchor.art.drawing import Mark, Shape, Text
from crownanchor.art.paths import CLOSE, Path, Point, Segment, flipped, mapped, turned

_SHARE_BEFORE_ANCHOR = {"start": 0, "middle": 0.5, "end": 1}


def _font_file(bold: bool) -> FilePath:
    # Importing Matplotlib would take longer than making the kit.
    matplotlib = find_spec("matplotlib")
    assert matplotlib is not None
    assert matplotlib.origin is not None
    name = "STIXGeneralBol.ttf" if bold else "STIXGeneral.ttf"
    return FilePath(matplotlib.origin).parent / "mpl-data" / "fonts" / "ttf" / name


@cache
def font_name(bold: bool) -> str:
    """The name under which ReportLab knows the font."""
    name = f"crownanchor-{'bold' if bold else 'regular'}"
    pdfmetrics.registerFont(TTFont(name, _font_file(bold)))
    return name


def width_of(words: str, size: float, bold: bool = False) -> float:
    return float(pdfmetrics.stringWidth(words, font_name(bold), size))


def wrapped(words: str, size: float, width: float, bold: bool = False) -> list[str]:
    return list(simpleSplit(words, font_name(bold), size, width))


def start_of(text: Text) -> float:
    """Where the first letter begins, along the baseline from the anchor."""
    return -width_of(text.string, text.size, text.bold) * _SHARE_BEFORE_ANCHOR[text.anchor]


def as_shapes(mark: Mark) -> list[Shape]:
    """Lettering becomes one shape a letter, since neighbours that touch must not cancel out."""
    if isinstance(mark, Shape):
        return [mark]
    shapes = []
    x = start_of(mark)
    for letter in mark.string:
        outline = turned(_glyph(letter, mark.bold), x, 0, scale=mark.size)
        outline = flipped(outline, 0) if mark.mirrored else outline
        if outline:
            shapes.append(Shape(turned(outline, mark.x, mark.y, angle=mark.angle), mark.ink))
        x += width_of(letter, mark.size, mark.bold)
    return shapes


class _PathPen(BasePen):  # type: ignore[misc]
    path: Path = ()

    def _moveTo(self, point: Point) -> None:  # noqa: N802
        self.path += (Segment("M", (point,)),)

    def _lineTo(self, point: Point) -> None:  # noqa: N802
        self.path += (Segment("L", (point,)),)

    def _curveToOne(self, *points: Point) -> None:  # noqa: N802
        self.path += (Segment("C", points),)

    def _closePath(self) -> None:  # noqa: N802
        self.path += CLOSE


@cache
def _font(bold: bool) -> Any:
    return ttLib.TTFont(_font_file(bold))


@cache
def _glyph(letter: str, bold: bool) -> Path:
    font = _font(bold)
    glyphs, em = font.getGlyphSet(), font["head"].unitsPerEm
    pen = _PathPen(glyphs)
    glyphs[font.getBestCmap()[ord(letter)]].draw(pen)
    return mapped(pen.path, lambda point: (point[0] / em, -point[1] / em))
