"""The outline style: each line that can be seen, once, for a pen, a needle or a laser to follow."""

from collections.abc import Iterable

import shapely
from shapely.geometry.base import BaseGeometry

from crownanchor.art.drawing import Shape
from crownanchor.art.paths import Path
from crownanchor.printing.regions import (
    TOLERANCE,
    inside_of,
    left_showing,
    lines_of,
    path_of,
    stroke_of,
)

_NOTHING = shapely.Polygon()


def visible_lines(shapes: Iterable[Shape], broad: float) -> Path:
    """A stroke gives its centre line, unless it is `broad`: then, like a fill, its edges."""
    lines: list[BaseGeometry] = []
    covers: list[BaseGeometry] = []
    solids: list[BaseGeometry] = []
    for shape in shapes:
        area, ink = (inside_of(shape.path), shape.fill) if shape.fill else (_NOTHING, shape.stroke)
        if not shape.fill and shape.stroke_width >= broad:
            area = stroke_of(shape.path, shape.stroke_width)
            if any(solid.covers(area) for solid in solids):
                continue
        elif shape.stroke and shape.stroke.plate:
            lines.append(lines_of(shape.path))
            covers.append(_with_edge(area))
            continue
        if ink and ink.plate and not area.is_empty:
            lines.append(area.boundary)
            covers.append(_with_edge(area))
            solids.append(area)
        elif not area.is_empty:
            # A tint has an edge of its own only where it lies on ink, as pale lettering does.
            beneath = shapely.union_all([solid for solid in solids if solid.intersects(area)])
            lines.append(area.boundary.intersection(beneath))
            covers.append(area.buffer(-TOLERANCE))
    showing = shapely.union_all(list(left_showing(lines, covers)), grid_size=TOLERANCE / 10)
    return path_of(shapely.line_merge(showing))


def _with_edge(area: BaseGeometry) -> BaseGeometry:
    """A little more than the area, so that a line along its edge is not drawn a second time."""
    return area.buffer(TOLERANCE, quad_segs=1)
