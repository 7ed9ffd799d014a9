"""`simulate` beside the NumPy that a user would write instead, and its memory.

Every case runs once a turn, so that a busy moment falls on all alike, and its best turn counts.
Exits 1 if a target is missed.
"""

import argparse
import subprocess
import sys
import time
from collections.abc import Callable
from functools import partial

import numpy as np

from crownanchor import simulate
from crownanchor.games import GAMES

COINS, THROWS = 100, 1000
STALL = {
    "seats": 2,
    "preset": "fairground",
    "coins": COINS,
    "options": {"rounds": THROWS, "bank-coins": 1_000_000},
}
TIMES_THE_BASELINE, TIMES_ON_TWO_THREADS = 8, 1.5
MOST_MEMORY_GROWTH = 1.1


def numpy_baseline(dice_axis: int, games: int = 20_000) -> float:
    """One player against a bank, in many games at once. Games drop out as they go broke."""
    source, gains = np.random.default_rng(1), np.array([-1, 1, 2, 3])
    purses, throws = np.full(games, COINS), 0
    for _ in range(THROWS):
        dice = source.integers(1, 7, (len(purses), 3) if dice_axis else (3, len(purses)))
        throws += len(purses)
        purses += gains[(dice == 1).sum(axis=dice_axis)]
        purses = purses[purses > 0]
    return throws


def simulated(games: int, threads: int = 1, **setup: object) -> float:
    return games * simulate(games=games, seed=1, threads=threads, **setup).mean_throws


def throws_a_second(case: Callable[[], float]) -> float:
    began = time.perf_counter()
    throws = case()
    return throws / (time.perf_counter() - began)


def peak_megabytes(games: int) -> float:
    program = (
        f"import crownanchor, psutil; peak = []; crownanchor.simulate('goose', 4, {games},"
        " progress=lambda _: peak.append(psutil.Process().memory_info().rss));"
        " print(max(*peak, psutil.Process().memory_info().rss))"
    )
    return int(subprocess.check_output([sys.executable, "-c", program])) / 1e6


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--turns", type=int, default=7)
    cases = {
        "NumPy baseline": partial(numpy_baseline, 1),
        "NumPy, a row for each die": partial(numpy_baseline, 0),
        "the same job, 1 thread": partial(simulated, 200_000, **STALL),
        "the same job, 2 threads": partial(simulated, 400_000, 2, **STALL),
    }
    for game in GAMES:
        length = simulate(game, 4, 1000, seed=1).mean_throws
        cases[f"{game}, 4 seats"] = partial(simulated, int(3e7 / length), game=game, seats=4)
    simulated(1, **STALL)  # Compiling is not timed.

    best = dict.fromkeys(cases, 0.0)
    for _ in range(parser.parse_args().turns):
        best = {name: max(best[name], throws_a_second(case)) for name, case in cases.items()}
    baseline, _, one_thread, two_threads, *games = best.values()
    for name, rate in best.items():
        print(f"{name:28}{rate / 1e6:7.1f} million throws a second {rate / baseline:6.1f} x")
    print(f"Two threads: {two_threads / one_thread:.2f} x one.")
    few, many = peak_megabytes(1_000_000), peak_megabytes(20_000_000)
    print(f"Memory: {few:.0f} MB for 1 million games, {many:.0f} MB for 20 million.")
    targets = (
        one_thread >= TIMES_THE_BASELINE * baseline,
        two_threads >= TIMES_ON_TWO_THREADS * one_thread,
        min(games) >= baseline,
        many <= MOST_MEMORY_GROWTH * few,
    )
    return 0 if all(targets) else 1


if __name__ == "__main__":
    sys.exit(main())
