"""The geometry of a square spiral of nine by nine cells, wound inwards from the bottom left."""

import math
from collections.abc import Iterator
from itertools import pairwise

from crownanchor.art.paths import Path, Point, between, polygon, polyline, rounded

Cell = tuple[int, int]

CELL = 110
_CELLS_ACROSS = 9
_MARGIN = 8
SIDE = _CELLS_ACROSS * CELL + 2 * _MARGIN
_RADIUS = 54
_HEADINGS = ((1, 0), (0, -1), (-1, 0), (0, 1))
_LAPS = 3


def grid_point(column: float, row: float) -> Point:
    return _MARGIN + column * CELL, _MARGIN + row * CELL


def _track() -> Iterator[Cell]:
    last = _CELLS_ACROSS - 1
    column, row = 0, last
    yield column, row
    runs = [last, *(length for length in range(last, 0, -1) for _ in range(2))]
    for turn, length in enumerate(runs[: 4 * _LAPS]):
        across, down = _HEADINGS[turn % 4]
        for _ in range(length):
            column, row = column + across, row + down
            yield column, row


def _wall_corners() -> list[Point]:
    corners = [(0, _CELLS_ACROSS)]
    for near in range(_LAPS + 1):
        far = _CELLS_ACROSS - near
        corners += [(far, far), (far, near), (near, near), (near, far - 1)]
    return [grid_point(*corner) for corner in corners]


TRACK = tuple(_track())
CENTRE_DOOR = (TRACK[-1][0] + 1, TRACK[-1][1])
_WALL_CORNERS = _wall_corners()


def _bends() -> Iterator[tuple[Point, Point]]:
    """Each corner of the wall, with the centre of the arc that rounds it off."""
    for x, y in _WALL_CORNERS[1:-1]:
        inwards = [math.copysign(_RADIUS, SIDE / 2 - along) for along in (x, y)]
        yield (x, y), (x + inwards[0], y + inwards[1])


_BENDS = dict(_bends())


def wall() -> Path:
    return rounded(_WALL_CORNERS, _RADIUS)


def heading(cell: Cell) -> float:
    """The way through a cell, in degrees clockwise from rightwards. It is diagonal in a bend."""
    index = TRACK.index(cell)
    before = TRACK[max(index - 1, 0)]
    after = TRACK[index + 1] if cell != TRACK[-1] else CENTRE_DOOR
    return math.degrees(math.atan2(after[1] - before[1], after[0] - before[0]))


def divider(before: Cell, after: Cell) -> Path:
    """The line between two neighbouring cells, reaching from wall to wall."""
    shared = sorted(set(_corners(before, before)) & set(_corners(after, after)))
    return polyline(map(_on_wall, shared))


def floor(first: Cell, last: Cell) -> Path:
    """The ground of a block of cells, following the wall where it bends."""
    corners = _corners(first, last)
    points: list[Point] = []
    for start, end in pairwise([*corners, corners[0]]):
        cells = round(math.dist(start, end) / CELL)
        stops = [between(start, end, i / cells) for i in range(cells + 1)]
        for edge in pairwise((round(x), round(y)) for x, y in stops):
            points += _along(*edge)
    return polygon(points)


def _along(start: Point, end: Point) -> list[Point]:
    """One side of a cell, without its end. The wall hides the facets in a bend."""
    shares = [0.0]
    if _is_wall(start, end):
        bend = [_RADIUS / CELL * third / 3 for third in (1, 2, 3)]
        shares += bend if start in _BENDS else []
        shares += [1 - share for share in reversed(bend)] if end in _BENDS else []
    return [_on_wall(between(start, end, share)) for share in shares]


def mouth() -> Path:
    """The line across the open, outer end of the spiral."""
    column, row = TRACK[0]
    return divider((column - 1, row), (column, row))


def nudge(cell: Cell) -> Point:
    """Which way a cell's contents should move to clear a bend: -1, 0 or 1 on each axis."""
    for apex in _corners(cell, cell):
        centre = _BENDS.get(apex)
        if centre and math.dist(centre, grid_point(cell[0] + 0.5, cell[1] + 0.5)) < CELL / 2:
            return math.copysign(1, centre[0] - apex[0]), math.copysign(1, centre[1] - apex[1])
    return 0, 0


def bounds(first: Cell, last: Cell) -> tuple[float, float, float, float]:
    """The x, y, width and height of the block with these cells at opposite corners."""
    (left, top), _, (right, bottom), _ = _corners(first, last)
    return left, top, right - left, bottom - top


def _corners(first: Cell, last: Cell) -> list[Point]:
    (left, right), (top, bottom) = (sorted(ends) for ends in zip(first, last, strict=True))
    cells = [(left, top), (right + 1, top), (right + 1, bottom + 1), (left, bottom + 1)]
    return [grid_point(*cell) for cell in cells]


def _is_wall(start: Point, end: Point) -> bool:
    middle = between(start, end, 0.5)
    return any(
        math.isclose(math.dist(a, middle) + math.dist(middle, b), math.dist(a, b))
        for a, b in pairwise(_WALL_CORNERS)
    )


def _on_wall(point: Point) -> Point:
    """Where a point of the grid lies once the wall's corners are rounded off."""
    for apex, centre in _BENDS.items():
        if math.dist(point, apex) < _RADIUS:
            return between(centre, point, _RADIUS / math.dist(centre, point))
    return point
