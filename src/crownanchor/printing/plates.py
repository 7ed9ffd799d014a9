"""The two-colour style: one shape for each ink, with real holes wherever it is painted over."""

from collections.abc import Iterable, Iterator

import shapely
from shapely.geometry.base import BaseGeometry

from crownanchor.art.drawing import Shape
from crownanchor.art.inks import Ink
from crownanchor.printing.regions import inside_of, left_showing, path_of, stroke_of


def plates(shapes: Iterable[Shape], inks: Iterable[Ink]) -> list[Shape]:
    coats = [coat for shape in shapes for coat in _coats(shape)]
    separated = []
    for ink in inks:
        own = [area if each.plate == ink.plate else shapely.Polygon() for area, each in coats]
        others = [shapely.Polygon() if each.plate == ink.plate else area for area, each in coats]
        if path := path_of(shapely.union_all(list(left_showing(own, others)))):
            separated.append(Shape(path, ink))
    return separated


def _coats(shape: Shape) -> Iterator[tuple[BaseGeometry, Ink]]:
    if shape.fill:
        yield inside_of(shape.path), shape.fill
    if shape.stroke:
        yield stroke_of(shape.path, shape.stroke_width), shape.stroke
