"""What every kind of file is turned into, and what is read from it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from crownanchor.engine.errors import InputError
from crownanchor.engine.words import listed

MOST_CELLS = 2_000_000


class Row(NamedTuple):
    number: int
    """As the file's own editor counts it."""
    cells: tuple[str, ...]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    def error(self, cause: str) -> InputError:
        return InputError(f"row {self.number}: {cause}")


@dataclass
class Reading:
    dice: list[tuple[str, list[int]]] = field(default_factory=list)
    """Each die's name, with its count of each face."""
    notes: list[str] = field(default_factory=list)
    """How the file was understood, and all that was not counted."""

    def pooled(self) -> list[int]:
        return [sum(each) for each in zip(*(counts for _, counts in self.dice), strict=True)]

    def pool(self, why: str) -> None:
        self.dice = [("All dice", self.pooled())]
        self.notes.append(why)

    def leave_out(self, rows: Sequence[Row], why: str) -> None:
        if rows:
            self.notes.append(f"Not counted: {rows_in_words(rows)} ({why}).")


def rows_in_words(rows: Sequence[Row]) -> str:
    numbers: list[object] = [row.number for row in rows[:5]]
    more = [f"{len(rows) - 5:,} more"] if len(rows) > 5 else []
    return f"{'row' if len(rows) == 1 else 'rows'} {listed(numbers + more)}"


def filled_rows(numbered: Iterable[tuple[int, Iterable[str]]]) -> list[Row]:
    """The rows that hold anything, without the spaces and invisible marks around their cells."""
    rows, size = [], 0
    for number, texts in numbered:
        cells = [text.strip().strip("\ufeff\u200b\u200e\u200f\x1a").strip() for text in texts]
        check_cells(size := size + max(len(cells), 1))
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            rows.append(Row(number, tuple(cells)))
    return rows


def check_cells(count: int) -> None:
    if count > MOST_CELLS:
        raise InputError(f"it has over {MOST_CELLS:,} cells. Give a tally of face and count.")
