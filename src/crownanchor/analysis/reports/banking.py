"""The odds chart of a banking game, and what becomes of a purse."""

from fractions import Fraction
from math import sqrt

from crownanchor.analysis.odds import BankingOdds
from crownanchor.analysis.odds_chart import OddsChart, odds_chart
from crownanchor.analysis.purse import Session
from crownanchor.analysis.reports.report import (
    Chart,
    Report,
    Section,
    Table,
    distribution,
    grouped,
    percent,
    signed,
    title_of,
)
from crownanchor.engine.dice import every_throw
from crownanchor.engine.words import counted, listed
from crownanchor.games.banking import BankingRules
from crownanchor.games.crown_and_anchor import CrownAndAnchor


def banking_report(rules: BankingRules, result: BankingOdds) -> Report:
    sections = [_one_coin(odds_chart(rules), _why_it_looks_fairer(rules))]
    if result.fair_pays:
        tables = " or ".join(result.fair_pays)
        remark = f"The winnings would exactly equal the losses if the matches paid {tables}."
        sections.append(Section("A fair game", "exact", remarks=[remark]))
    if result.session:
        sections.append(_session(result.session))
    return Report(f"{title_of(rules)}: the odds", _conclusion(result.mean), sections)


def _conclusion(mean: Fraction) -> str:
    if not mean:
        return "The game is exactly fair: in the long run neither player nor bank gains."
    verb, side = ("gains", "player") if mean > 0 else ("loses", "bank")
    return (
        f"The game favours the {side}: in the long run a player {verb}"
        f" {float(abs(mean)) * 100:,.2f} of every 100 coins staked."
    )


def _why_it_looks_fairer(rules: BankingRules) -> list[str]:
    if not isinstance(rules, CrownAndAnchor) or (dice := len(rules.pays)) == 1:
        return []
    showing = sum(ways for faces, ways in every_throw(dice) if 1 in faces)
    return [
        f"{dice} dice seem to give a symbol {dice} chances in 6. But they sometimes show it more"
        f" than once, so it appears on only {showing:,} of the {6**dice:,} throws."
    ]


def _one_coin(chart: OddsChart, remarks: list[str]) -> Section:
    total, mean = chart.total_ways, chart.mean

    def share(coins: int) -> str:
        return f"{signed(coins)}/{total}" if coins else "0"

    won = sum(row.gain * row.ways for row in chart.rows if row.gain > 0)
    lost = -sum(row.gain * row.ways for row in chart.rows if row.gain < 0)
    rows = [
        (r.outcome, f"{r.ways:,}", percent(r.chance), signed(r.gain), share(r.gain * r.ways))
        for r in chart.rows
    ]
    rows.append(("all", f"{total:,}", "100%", "", share(won - lost)))
    difference = f"{abs(won - lost):,} {'up' if won > lost else 'down'}" if mean else "level"
    return Section(
        "One coin on one throw",
        "exact",
        Table(("Throw", "Ways", "Chance", "Gain", "Contribution"), rows),
        [
            *remarks,
            f"Stake a coin on each of the {total:,} equally likely throws, and you win {won:,} and"
            f" lose {lost:,}. That leaves you {difference}, so a coin's mean gain is"
            f" {signed(mean)}.",
            f"House edge: {float(-mean):.2%}.",
            f"Spread: a standard deviation of {sqrt(chart.variance):.3f} coins a throw"
            f" (variance {chart.variance}).",
        ],
        Chart(
            "The chance of each gain: "
            + listed(f"{signed(g)}, {percent(n / total)}" for g, n in chart.ways_by_gain.items()),
            "Gain on one coin",
            "Chance",
            {signed(gain): ways / total for gain, ways in chart.ways_by_gain.items()},
        ),
    )


def _session(session: Session) -> Section:
    left = {purse: chance for purse, chance in session.purses.items() if purse}
    runs = {range(1): session.broke}
    if left:
        standing = sum(left.values())
        shares = grouped({purse: chance / standing for purse, chance in left.items()}, 10)
        runs |= {run: share * standing for run, share in shares.items()}
    return Section(
        f"A purse of {session.coins:,} after {counted(session.throws, 'throw')}",
        session.method,
        distribution("Purse", runs),
        [
            "The player stakes one coin a throw, and stops if the purse is empty.",
            f"Ahead: {percent(session.ahead)}. Broke: {percent(session.broke)}."
            f" Mean purse: {session.mean_purse:,.2f} coins.",
        ],
        Chart(
            f"The chance of each final purse. The mean is {session.mean_purse:,.1f} coins.",
            f"Final purse (not shown: broke, {percent(session.broke)})" if left else "Final purse",
            "Chance",
            left or session.purses,
            mark=(session.coins, "start"),
        ),
    )
