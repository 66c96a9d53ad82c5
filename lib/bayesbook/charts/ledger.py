"""The accounts of a set of bets."""

from collections.abc import Mapping, Sequence

import numpy as np

from bayesbook.charts.axis import Axis
from bayesbook.charts.palette import GUIDE, INK, Style
from bayesbook.charts.plot import Plot
from bayesbook.inference.dutch_book import ticket_gains
from bayesbook.inference.symbolic import Real
from bayesbook.text import choose, fixed, signed

_ROW, _BARS, _LABELS = 22, 64, 134
# Bars keep one scale up to this size, so that a shrinking loss is seen to shrink.
_FULL_BAR = 0.3


def ledger(
    tickets: Mapping[str, Sequence[float]],
    prices: Real,
    held: Real,
    *,
    outcomes: Sequence[str],
    title: str = "",
) -> Plot:
    """What each trade gains in each outcome, over the net result and a bar for any loss.

    `tickets` gives each one's payout by outcome; `held` is 1 for a purchase and −1 for a sale.
    """
    gains = ticket_gains(list(tickets.values()), prices, held)
    net: Real = sum(gains)
    # Heights count pixels up from the line that the bars hang on.
    top = _ROW * (len(gains) + 2)
    x, y = Axis("", 0, len(outcomes), ticks=()), Axis("", -_BARS, top, ticks=())
    plot = Plot(x, y, height=top + _BARS, title=title, left=_LABELS)
    columns = np.arange(len(outcomes)) + 0.5
    rows = top - _ROW * (np.arange(len(gains) + 2) + 0.5)

    trades = [
        f"{choose(number > 0, 'Buy', 'Sell')} {name} at {fixed(price)}"
        for name, price, number in zip(tickets, prices, held, strict=True)
    ]
    margin = (2 - _LABELS, 0)
    plot.text(columns, rows[0], list(outcomes), GUIDE)
    plot.text(0, rows[1:-1], trades, align="left", shift=margin)
    cells = [signed(gain) for row in gains for gain in row]
    plot.text(np.tile(columns, len(gains)), np.repeat(rows[1:-1], len(outcomes)), cells)
    plot.text(0, rows[-1], "Net result", align="left", shift=margin, bold=True)
    plot.text(columns, rows[-1], [signed(total) for total in net], bold=True)
    for name, row in zip([*trades, "Net result"], [*gains, net], strict=True):
        plot.record("cell", series=name, label=list(outcomes), value=row)

    depth = _BARS * net / np.maximum(np.max(-net), _FULL_BAR)
    plot.bars(columns - 0.3, 0, columns + 0.3, np.minimum(depth, 0), Style("rose"))
    plot.rules(0, [top - _ROW, _ROW], x.high, [top - _ROW, _ROW], Style("rule", width=1))
    plot.rules(0, 0, x.high, 0, INK)
    plot.text(0, -_ROW / 2, "Loss", GUIDE, align="left", shift=margin)
    return plot
