"""The report that suits an answer of `odds`."""

from typing import cast

from crownanchor.analysis.odds import BankingOdds
from crownanchor.analysis.reports.banking import banking_report
from crownanchor.analysis.reports.report import Report
from crownanchor.analysis.reports.seats import seats_report
from crownanchor.analysis.seat_odds import SeatOdds
from crownanchor.engine.rules import AnyRules
from crownanchor.games.banking import BankingRules


def odds_report(rules: AnyRules, result: BankingOdds | SeatOdds) -> Report:
    if isinstance(result, BankingOdds):
        return banking_report(cast(BankingRules, rules), result)
    return seats_report(rules, result)
