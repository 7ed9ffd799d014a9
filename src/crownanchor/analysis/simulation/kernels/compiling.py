"""How kernels are compiled."""

import zlib
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import TypeVar, cast

import numba
import numpy as np

F = TypeVar("F", bound=Callable[..., object])

# Inside a kernel these only say which kind of machine word an int is.
signed = cast(Callable[[int], int], np.int64)
unsigned = cast(Callable[[int], int], np.uint64)


def kernel(function: F) -> F:
    """Compile once and keep the result: beside the source, or else in the user's cache."""
    # Numba notices changes to a kernel's own file only, and names what it keeps after the function.
    function.__qualname__ += f"_{_checksum_of_sources():08x}"
    try:
        return cast(F, numba.njit(function, nogil=True, cache=True, error_model="numpy"))
    except RuntimeError:
        # Numba found no folder that it may write to.
        return cast(F, numba.njit(function, nogil=True, error_model="numpy"))


@cache
def _checksum_of_sources() -> int:
    sources = sorted(Path(__file__).parents[1].rglob("*.py"))
    return zlib.crc32(b"".join(source.read_bytes() for source in sources))


def inlined(function: F) -> F:
    """A part of a kernel, compiled into it."""
    return cast(F, numba.njit(function, inline="always"))
