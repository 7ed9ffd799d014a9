"""Rows from a spreadsheet."""

import io
import re
import zipfile
import zlib

from python_calamine import CalamineError, CalamineWorkbook

from crownanchor.analysis.dice_files.rows import Row, check_cells, filled_rows
from crownanchor.engine.errors import InputError

_ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_LARGEST_UNPACKED = 200_000_000
_FILLED_CELL = re.compile(rb"""\br=["']([A-Z]{1,3})([0-9]{1,9})["'][^<>]*(?<!/)><(?!/)""")


def is_workbook(content: bytes) -> bool:
    return content.startswith((_ZIP, _OLD_EXCEL))


def sheets(content: bytes) -> dict[str, list[Row]]:
    """The sheets that hold anything, by name."""
    try:
        if content.startswith(_ZIP):
            _check_size(zipfile.ZipFile(io.BytesIO(content)))
        book = CalamineWorkbook.from_filelike(io.BytesIO(content))
        grids = {
            name: book.get_sheet_by_name(name).to_python(skip_empty_area=False)
            for name in book.sheet_names
        }
    except (CalamineError, zipfile.BadZipFile, zlib.error, EOFError, RuntimeError):
        raise InputError(
            "it is damaged, locked or not a spreadsheet. Save it again as xlsx or CSV."
        ) from None
    return {
        name: rows
        for name, grid in grids.items()
        if (rows := filled_rows(enumerate((map(_text, cells) for cells in grid), 1)))
    }


def _text(value: object) -> str:
    return str(int(value) if isinstance(value, float) and value.is_integer() else value)


def _check_size(archive: zipfile.ZipFile) -> None:
    """Calamine makes room for the whole rectangle, so one stray far cell would exhaust memory."""
    if sum(member.file_size for member in archive.infolist()) > _LARGEST_UNPACKED:
        raise InputError(f"it unpacks to over {_LARGEST_UNPACKED // 10**6} MB. Save it as CSV.")
    for name in archive.namelist():
        if "worksheets/" in name and (cells := _FILLED_CELL.findall(archive.read(name))):
            letters = max({column for column, _ in cells}, key=lambda each: (len(each), each))
            width = sum((code - 64) * 26**place for place, code in enumerate(reversed(letters)))
            check_cells(width * max(int(row) for _, row in cells))
