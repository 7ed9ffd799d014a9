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
    title_of,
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
    conclusion = _conclusion(rules, result)
    if isinstance(rules, BankingRules) and isinstance(result, Simulation):
        summary, gain = _gain(rules, result)
        # At a stall, what a coin gains says more than who ends ahead.
        sections.insert(0 if rules.bank_is_fixed else 1, gain)
        conclusion = summary if rules.bank_is_fixed else conclusion
    return Report(f"{title_of(rules)}: {len(result.wins)} seats", conclusion, sections)


def _gain(rules: BankingRules, result: Simulation) -> tuple[str, Section]:
    gain, margin, exact = result.mean_gain or 0, result.gain_margin or 0, odds_chart(rules).mean
    shown = f"{float(exact):+.2%}" if exact else "0%"
    agrees = abs(gain - float(exact)) <= margin + 1e-12
    summary = (
        f"In {counted(result.games, 'game')} a coin staked gained {gain:+.2%}, give or take"
        f" {margin:.2%}, which {'agrees with' if agrees else 'differs from'} the exact {shown}."
    )
    rows = [
        ("simulated", f"{gain:+.2%}", f"{gain - margin:+.2%} to {gain + margin:+.2%}"),
        ("exact", shown, ""),
    ]
    remark = "More games narrow the interval."
    if not agrees:
        remark = "One run in 20 misses by chance."
        if gain < exact:
            remark += " And a banker who runs short pays less than the exact figure supposes."
    table = Table(("Figure", "Gain", "95% interval"), rows)
    return summary, Section("What a coin gains", result.method, table, [remark])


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
    draws = f", {percent(result.draw)} of games are drawn" if result.draw else ""
    return f"{who}{draws}, and a game takes {result.mean_throws:,.1f} throws on average."


def _has_clear_lead(result: Simulation) -> bool:
    """Of many equal seats two will lie far apart, so the 5% is shared among all the pairs."""
    most, least = max(result.wins), min(result.wins)
    deviations = NormalDist().inv_cdf(1 - 0.025 / comb(len(result.wins), 2))
    return most - least > deviations * sqrt((most + least) / result.games)


def _wins(rules: AnyRules, result: SeatOdds) -> Section:
    names = [str(seat + 1) for seat in range(len(result.wins))]
    remarks = [f"Seat 1 {'banks' if rules.has_bank else 'throws'} first."]
    if rules.bank_is_fixed:
        names[0] = "bank"
        remarks = [
            "Whoever ends furthest ahead wins. Even a fair game need not be won equally often,"
            " as many small losses may pay for a few large gains."
        ]
    columns = {"Seat": names, "Wins": list(map(percent, result.wins))}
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
    if half == most:
        summary = f"At least 95% of the games are over within {counted(most, 'throw')}."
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
