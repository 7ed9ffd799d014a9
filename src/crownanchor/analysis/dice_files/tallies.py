"""A tally of face and count, down the page or across it."""

from collections.abc import Sequence

from crownanchor.analysis.dice_files.cells import (
    COUNT_WORDS,
    DIE_WORDS,
    FACE_WORDS,
    ORDER_WORDS,
    OTHER_WORDS,
    TOTAL_WORDS,
    count_at,
    die_name,
    face_at,
    face_in,
    is_symbol,
    is_total,
    number_in,
    words_in,
)
from crownanchor.analysis.dice_files.headings import Grid
from crownanchor.analysis.dice_files.rows import Reading, Row
from crownanchor.engine.dice import PIPS
from crownanchor.engine.words import listed, quoted


def read_tally(grid: Grid, reading: Reading) -> bool:
    """Whether the grid is a tally. If so, its counts are added to the reading."""
    return _read_across(grid, reading) or _read_down(grid, reading)


def _read_across(grid: Grid, reading: Reading) -> bool:
    is_headed = _lists_the_faces(grid.header)
    heading, *rows = [grid.header, *grid.body] if is_headed else grid.body
    if not rows or not _lists_the_faces(heading):
        return False
    columns = {face: column for column, cell in enumerate(heading.cells) if (face := face_in(cell))}
    below = [row.cell(column) for row in rows for column in columns.values()]
    are_faces = [bool(face_in(cell)) for cell in below]
    is_labelled = any(words_in(cell) & FACE_WORDS for cell in heading.cells)
    if any(map(is_symbol, below)):
        return False
    if not is_labelled and not is_symbol(heading.cell(columns[1])):
        # Six dice can fall 1 to 6 as well, so only the rows beneath can tell.
        if list(columns) != list(PIPS) or (len(rows) > 1 and sum(are_faces) > 0.8 * len(below)):
            return False
        if all(are_faces):
            raise heading.error(
                "this could be a throw of six dice, or the faces of a tally. For a tally, begin the"
                " row with Face and the next with Count; for throws, add a header Die 1, Die 2..."
            )
    for row in rows:
        label = " ".join(cell for cell in row.cells[: min(columns.values())] if cell)
        if len(row.cells) > len(heading.cells):
            raise row.error(f"{quoted(row.cells[-1])} stands under no face. Move or delete it.")
        if reading.dice and words_in(label) & (OTHER_WORDS - {"group", "team", "table", "class"}):
            reading.leave_out([row], f"it is {quoted(label)}, not a die")
            continue
        name = die_name(label, len(reading.dice) + 1)
        reading.dice.append((name, [count_at(row, columns[face]) for face in PIPS]))
    reading.notes.append(f"Read as a tally, with the faces in row {heading.number}.")
    return True


def _lists_the_faces(row: Row) -> bool:
    return sorted(filter(None, map(face_in, row.cells))) == list(PIPS)


def _read_down(grid: Grid, reading: Reading) -> bool:
    totals = [row for row in grid.body if is_total(row.filled[0])]
    grid = Grid(grid.header, [row for row in grid.body if not is_total(row.filled[0])])
    faces = _face_column(grid) if grid.body else None
    if faces is None:
        return False
    row_of: dict[int, Row] = {}
    for row in grid.body:
        face = face_at(row, row.cell(faces))
        if face in row_of:
            raise row.error(
                f"the tally has {quoted(row.cell(faces))} already, in row {row_of[face].number}."
                " Give each face one row, and each die a column of counts."
            )
        row_of[face] = row
    for place, column in enumerate(_count_columns(grid, faces, reading), 1):
        counts = [count_at(row_of[face], column) if face in row_of else 0 for face in PIPS]
        for row in totals:
            if number_in(row.cell(column)) not in (None, sum(counts)):
                raise row.error(
                    f"the total is {quoted(row.cell(column))}, but the counts above it make"
                    f" {sum(counts):,}. Mend one or the other."
                )
        reading.dice.append((die_name(grid.header.cell(column), place), counts))
    reading.leave_out(totals, "a total")
    reading.notes.append("Read as a tally of face and count.")
    if missing := [face for face in PIPS if face not in row_of]:
        reading.notes.append(
            f"The tally has no row for {listed(missing, 'or')}, which counts as 0."
        )
    return True


def _face_column(grid: Grid) -> int | None:
    """The column that lists the faces, if this is a tally."""
    columns = [column for column in grid.columns if grid.filled(column)]
    if len(columns) < 2:
        return None
    counts = [column for column in columns if grid.words(column) & COUNT_WORDS]
    named = [column for column in columns if grid.words(column) & FACE_WORDS]
    others = [
        column
        for column in [*named, *columns]
        if column not in counts
        and 2 * sum(map(bool, map(face_in, grid.filled(column)))) > len(grid.body)
    ]
    if not others:
        return None
    if counts and (len(columns) == 2 or len(grid.body) <= len(PIPS) + 1):
        return others[0]
    if len(grid.body) > len(PIPS):
        return None
    return next((column for column in others if _has_counts_beside(grid, column, columns)), None)


def _has_counts_beside(grid: Grid, faces: int, columns: Sequence[int]) -> bool:
    cells, words = grid.filled(faces), grid.words(faces)
    beside = [column for column in columns if column != faces]
    if len(set(map(face_in, cells))) < len(cells):
        return False
    if any(is_symbol(cell) for column in beside for cell in grid.filled(column)):
        return False
    if any(grid.words(column) & FACE_WORDS for column in beside):
        return False
    if words & FACE_WORDS:
        return len(cells) == len(PIPS)
    if words & DIE_WORDS and any(grid.words(column) & DIE_WORDS for column in beside):
        return False
    numbers = [[number_in(cell) for cell in grid.filled(column)] for column in beside]
    if any(map(is_symbol, cells)):
        # Symbols beside 1, 2, 3... are numbered throws.
        return any(any(each) and each != list(range(1, len(cells) + 1)) for each in numbers)
    too_large = sum(
        number is not None and number not in PIPS for each in numbers for number in each
    )
    # Under Throw or Roll, one count that is no face may be just a slip among six throws.
    is_in_order = list(map(face_in, cells)) == list(PIPS) and not words & ORDER_WORDS
    return len(cells) == len(PIPS) and too_large >= (len(beside) if is_in_order else len(PIPS) - 1)


def _count_columns(grid: Grid, faces: int, reading: Reading) -> list[int]:
    beside = [column for column in grid.columns if column != faces and grid.filled(column)]

    def is_derived(column: int) -> bool:
        heading = grid.header.cell(column)
        return "%" in heading or bool(words_in(heading) & {"expected", "relative", "percent"})

    numeric = [
        column
        for column in beside
        if not is_derived(column)
        # A column of strokes, or of the faces' other names, holds no counts.
        and any(number_in(cell) is not None for cell in grid.filled(column))
        and list(map(face_in, grid.filled(column))) != list(map(face_in, grid.filled(faces)))
    ]
    chosen = (
        [column for column in numeric if grid.words(column) & DIE_WORDS]
        or [column for column in numeric if grid.words(column) & (COUNT_WORDS - {"tally"})]
        or [column for column in numeric if not grid.words(column) & TOTAL_WORDS]
        or numeric
        or beside[:1]
    )
    if len(chosen) > 2 and not grid.header.cells and _last_is_their_sum(grid, chosen):
        chosen.pop()
    for column in beside:
        if column not in chosen:
            grid.leave_out(reading, column, "not the counts of a die")
    return chosen


def _last_is_their_sum(grid: Grid, columns: Sequence[int]) -> bool:
    *parts, last = columns
    return all(
        sum(count_at(row, part) for part in parts) == count_at(row, last) for row in grid.body
    )
