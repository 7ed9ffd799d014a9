"""Each seat's chance, and the length of a game."""

from math import comb, sqrt
from statistics import NormalDist

from crownanchor.analysis.odds_chart import odds_chart
from crownanchor.analysis.reports.report import (
    Chart,
    Report,
    Section,
    Table,
    distribution,
    grouped,
    percent,
    quantile,
)
from crownanchor.analysis.seat_odds import SeatOdds, Simulation
from crownanchor.analysis.simulation.simulate import LONGEST_GAME
from crownanchor.engine.rules import AnyRules
from crownanchor.engine.words import counted, listed
from crownanchor.games.banking import BankingRules


def seats_report(rules: AnyRules, result: SeatOdds) -> Report:
    sections = [_wins(rules, result), _lengths(result)]
    if result.totals:
        sections.append(_totals(result))
    return Report(f"{rules.title}: {len(result.wins)} seats", _conclusion(rules, result), sections)


def _conclusion(rules: AnyRules, result: SeatOdds) -> str:
    seats = range(len(result.wins))
    best, worst = (pick(seats, key=result.wins.__getitem__) for pick in (max, min))
    most, least = result.wins[best], result.wins[worst]
    who = (
        f"Seat {best + 1} wins most often ({percent(most)}, against {percent(least)} for seat"
        f" {worst + 1})"
    )
    if isinstance(result, Simulation) and not _has_clear_lead(result):
        who = f"In {counted(result.games, 'game')}, no seat wins clearly more often than another"
    elif isinstance(rules, BankingRules) and rules.bank_is_fixed:
        who = f"The bank ends furthest ahead in {percent(result.wins[0])} of games"
    draws = f", {percent(result.draw)} of games are drawn" if result.draw else ""
    return f"{who}{draws}, and a game takes {result.mean_throws:,.1f} throws on average."


def _has_clear_lead(result: Simulation) -> bool:
    """Of many equal seats two will lie far apart, so the 5% is shared among all the pairs."""
    most, least = max(result.wins), min(result.wins)
    deviations = NormalDist().inv_cdf(1 - 0.025 / comb(len(result.wins), 2))
    return most - least > deviations * sqrt((most + least) / result.games)


def _wins(rules: AnyRules, result: SeatOdds) -> Section:
    names = [str(seat + 1) for seat in range(len(result.wins))]
    columns = {"Seat": names, "Wins": list(map(percent, result.wins))}
    remarks = [f"Seat 1 {'banks' if rules.has_bank else 'throws'} first."]
    intervals: tuple[tuple[float, float], ...] = ()
    if isinstance(result, Simulation):
        intervals = result.intervals
        columns["95% interval"] = [f"{low:.2%} to {high:.2%}" for low, high in intervals]
        columns["Mean purse"] = [f"{purse:,.2f}" for purse in result.mean_purses]
        remarks = [f"{remarks[0]} A shared win is split.", *_simulated(rules, result)]
    if result.draw:
        remarks.insert(1, f"Draws: {percent(result.draw)}.")
    described = listed(f"seat {n}, {wins}" for n, wins in zip(names, columns["Wins"], strict=True))
    heights = dict(zip(names, result.wins, strict=True))
    return Section(
        "Who wins",
        result.method,
        Table(list(columns), list(zip(*columns.values(), strict=True))),
        remarks,
        Chart(f"Wins by seat: {described}.", "Seat", "Wins", heights, intervals=intervals),
    )


def _simulated(rules: AnyRules, result: Simulation) -> list[str]:
    remarks = []
    if result.mean_gain is not None and isinstance(rules, BankingRules):
        remarks.append(
            f"A coin staked gained {result.mean_gain:+.2%} on average. From a bank that can always"
            f" pay, the exact figure is {float(odds_chart(rules).mean):+.2%}."
        )
    if result.unfinished:
        remarks.append(
            f"{percent(result.unfinished)} of the games had not ended after {LONGEST_GAME:,}"
            " throws. They were stopped there, and count as neither won nor drawn."
        )
    bots = "bots who stake one coin on a random spot" if rules.has_bank else "bots"
    return [*remarks, f"{counted(result.games, 'game')} between {bots}, with seed {result.seed}."]


def _lengths(result: SeatOdds) -> Section:
    half, most = (quantile(result.lengths, share) for share in (0.5, 0.95))
    summary = f"Half the games are over within {counted(half, 'throw')}, and 95% within {most:,}."
    return Section(
        "How long a game takes",
        result.method,
        distribution("Throws", grouped(result.lengths, 10)),
        [summary],
        Chart(
            summary, "Throws", "Chance", result.lengths, mark=(round(result.mean_throws), "mean")
        ),
    )


def _totals(result: SeatOdds) -> Section:
    rows = [(str(total), str(chance), percent(chance)) for total, chance in result.totals.items()]
    shares = list(map(float, result.totals.values()))
    return Section("Each total", "exact", Table(("Total", "Fraction", "Chance"), rows, shares))
