"""Time the moves of a page's controls, at full speed and on a slowed processor."""

import statistics
from collections.abc import Callable, Mapping
from pathlib import Path

from playwright.sync_api import Locator
from report import print_table, verdict

# How many times slower the processor runs, and the milliseconds that a move may then take.
TARGETS = {1: 16, 4: 50}
_SLOWEST_NAMED = 3
_MOVES = Path(__file__).with_suffix(".js").read_text(encoding="utf-8")


def slow_move(root: Locator, throttle: int, moves: int) -> float:
    """The 95th percentile in milliseconds, over at least so many moves of all its controls."""
    session = root.page.context.new_cdp_session(root.page)
    session.send("Emulation.setCPUThrottlingRate", {"rate": throttle})
    times: list[float] = root.evaluate(_MOVES, moves)
    session.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    session.detach()
    return statistics.quantiles(times, n=20, method="inclusive")[-1]


def _summary(throttle: int, times: Mapping[str, float]) -> list[str]:
    target, slowest = TARGETS[throttle], sorted(times, key=times.__getitem__, reverse=True)
    within = sum(time <= target for time in times.values())
    return [
        f"{throttle}×",
        f"{target} ms",
        f"{within} of {len(times)}",
        f"{statistics.median(times.values()):.1f} ms",
        ", ".join(f"{name} {times[name]:.1f} ms" for name in slowest[:_SLOWEST_NAMED]),
        verdict(within == len(times)),
    ]


def print_summaries(what: str, time_all: Callable[[int], Mapping[str, float]]) -> None:
    print_table(
        f"{what}: control change to updated chart, 95th percentile",
        ("CPU throttle", "Target", "Within it", "Median", "Slowest", "Result"),
        (_summary(throttle, time_all(throttle)) for throttle in TARGETS),
    )
