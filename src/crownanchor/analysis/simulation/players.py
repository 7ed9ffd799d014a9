"""Who plays the games: a kernel where Numba is installed, or else the rules engine."""

from functools import cache

from crownanchor.analysis.simulation.by_engine import engine_player
from crownanchor.analysis.simulation.tally import Player
from crownanchor.engine.rules import AnyRules, AnyState
from crownanchor.games.banking import BankingRules
from crownanchor.games.gluckshaus import Gluckshaus
from crownanchor.games.goose import Goose

SLOW_HINT = "For simulations thousands of times as fast, install Numba: pip install numba"


@cache
def has_kernels() -> bool:
    try:
        import numba
    except (ImportError, OSError):
        return False
    return not getattr(numba.config, "DISABLE_JIT", False)


def fastest_player(rules: AnyRules, opening: AnyState) -> Player:
    if has_kernels():
        from crownanchor.analysis.simulation.kernels import banking, gluckshaus, goose

        match rules:
            case BankingRules():
                return banking.banking_player(rules, opening)
            case Gluckshaus():
                return gluckshaus.gluckshaus_player(rules, opening)
            case Goose():
                return goose.goose_player(rules, opening)
    return engine_player(rules, opening)
