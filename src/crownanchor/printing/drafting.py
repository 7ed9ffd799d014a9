"""The marks that explain a pattern: labels, cutting and folding lines, crosses and prose."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import accumulate

from crownanchor.art.drawing import Anchor, Drawing, Mark, Shape, Text
from crownanchor.art.inks import RED, Ink
from crownanchor.art.paths import Path, Point, between, circle, joined, mapped, polyline
from crownanchor.art.pen import line
from crownanchor.printing.lettering import width_of, wrapped

WHITE = Ink("white", "#ffffff")
HAIRLINE = 0.15
SMALL, BODY = 3.0, 4.0
_LEADING = 1.3

Cell = str | Drawing


def label(
    words: str, x: float, y: float, size: float = SMALL, anchor: Anchor = "middle", angle: float = 0
) -> Text:
    return Text(words, x, y, size, anchor, bold=False, angle=angle)


def hairline(path: Path) -> Shape:
    return line(path, HAIRLINE)


def dashes(start: Point, end: Point, pitch: float = 3, share: float = 0.6) -> Path:
    """Separate strokes, because cutters ignore a dash pattern. Both ends are drawn."""
    steps = max(1, round(math.dist(start, end) / pitch))
    span = steps + share
    return joined(
        polyline([between(start, end, step / span), between(start, end, (step + share) / span)])
        for step in range(steps + 1)
    )


def cross(x: float, y: float, radius: float) -> Path:
    arms = [[(x - radius, y), (x + radius, y)], [(x, y - radius), (x, y + radius)]]
    return joined(map(polyline, arms)) + circle(x, y, radius * 0.55)


def put(drawing: Drawing, left: float, top: float) -> tuple[Mark, ...]:
    """As `Drawing.at`, by the top left corner, and quicker for neither turning nor scaling."""

    def moved(mark: Mark) -> Mark:
        if isinstance(mark, Text):
            return replace(mark, x=mark.x + left, y=mark.y + top)
        return replace(mark, path=mapped(mark.path, lambda at: (at[0] + left, at[1] + top)))

    return tuple(map(moved, drawing.marks)) if left or top else drawing.marks


def captioned(drawing: Drawing, words: str) -> Drawing:
    width = max(drawing.width, width_of(words, SMALL))
    caption = label(words, width / 2, drawing.height + 3.6)
    marks = (*put(drawing, (width - drawing.width) / 2, 0), caption)
    return Drawing(width, drawing.height + 4.6, marks)


class Column:
    """Prose, tables and pictures, set one under another."""

    def __init__(self, width: float, size: float = BODY) -> None:
        self.width, self.size = width, size
        self.depth = 0.0
        self._marks: list[Mark] = []

    def drawing(self) -> Drawing:
        return Drawing(self.width, self.depth, tuple(self._marks))

    def heading(self, words: str, scale: float = 1.25, anchor: Anchor = "start") -> None:
        size = min(self.size * scale, self.width / width_of(words, 1, bold=True))
        self.depth += size * (1.5 if self._marks else 0.9)
        self._marks.append(Text(words, self._x(anchor), self.depth, size, anchor, RED))
        self.depth += size * 0.45

    def paragraph(self, words: str, anchor: Anchor = "start", bullet: str = "") -> None:
        indent = self.size * 1.7 if bullet else 0
        if bullet:
            baseline = self.depth + self.size
            self._marks.append(Text(bullet, indent - self.size / 2, baseline, self.size, "end"))
        for row in wrapped(words, self.size, self.width - indent):
            x = self._x(anchor) + indent
            self._marks.append(label(row, x, self.depth + self.size, self.size, anchor))
            self.depth += self.size * _LEADING
        self.depth += self.size * 0.3

    def numbered(self, paragraphs: Iterable[str]) -> None:
        for number, words in enumerate(paragraphs, 1):
            self.paragraph(words, bullet=f"{number}.")

    def picture(self, drawing: Drawing) -> None:
        self._marks += put(drawing, (self.width - drawing.width) / 2, self.depth + self.size / 2)
        self.depth += drawing.height + self.size

    def table(self, headings: Sequence[str], rows: Sequence[Sequence[Cell]]) -> None:
        """Each column gets the width that it needs, and an equal share of what is left."""
        needs = [
            max(self._width_of(cell) for cell in column)
            for column in zip(headings, *rows, strict=True)
        ]
        spare = (self.width - sum(needs)) / len(needs)
        lefts = list(accumulate((need + spare for need in needs[:-1]), initial=0.0))
        pitch = self.size * 1.6
        for row in (headings, *rows):
            middle = self.depth + pitch / 2
            for cell, left in zip(row, lefts, strict=True):
                if isinstance(cell, Drawing):
                    self._marks += cell.at(left + cell.width / 2, middle)
                else:
                    baseline = middle + self.size / 3
                    self._marks.append(
                        Text(cell, left, baseline, self.size, "start", bold=row is headings)
                    )
            self.depth += pitch
            self._marks.append(hairline(polyline([(0, self.depth), (self.width, self.depth)])))
        self.depth += self.size / 2

    def _x(self, anchor: Anchor) -> float:
        return self.width / 2 if anchor == "middle" else 0

    def _width_of(self, cell: Cell) -> float:
        return cell.width if isinstance(cell, Drawing) else width_of(cell, self.size, bold=True)
