"""Pay tables under which neither bank nor player gains in the long run."""

import heapq
from collections.abc import Iterator, Sequence
from dataclasses import replace

from crownanchor.analysis.odds_chart import odds_chart
from crownanchor.games.banking import LOSE
from crownanchor.games.crown_and_anchor import MOST_PAID, CrownAndAnchor

Pays = tuple[int, ...]


def fair_pay_tables(rules: CrownAndAnchor, count: int = 3) -> list[Pays]:
    """The fair tables nearest to the one in use, in which more matches always pay more."""
    # A table that pays the number of matches makes the chart list the ways of each.
    counting = replace(rules, pays=tuple(range(1, len(rules.pays) + 1)))
    no_match, *matches = (row.ways for row in odds_chart(counting).rows)

    def distance(pays: Pays) -> tuple[int, Pays]:
        return sum(abs(new - old) for new, old in zip(pays, rules.pays, strict=True)), pays

    return heapq.nsmallest(count, _tables_paying(no_match, matches, LOSE), key=distance)


def _tables_paying(coins: int, ways: Sequence[int], least: int) -> Iterator[Pays]:
    """Every rising table, from `least` up, that pays `coins` in all over these ways."""
    if not ways:
        yield ()
        return
    first, *rest = ways
    least = max(least, -((MOST_PAID * sum(rest) - coins) // first))
    for pay in range(least, min(coins // sum(ways), MOST_PAID) + 1):
        for others in _tables_paying(coins - pay * first, rest, pay + 1):
            yield (pay, *others)
