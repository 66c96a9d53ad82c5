"""The library's speed beside scipy.stats and pingouin, and how its costs grow with the job."""

import subprocess
import sys
import time
import tracemalloc
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np
import pingouin
from report import print_table, verdict
from scipy import stats

from bayesbook import (
    Beta,
    CountForecast,
    Mixture,
    Point,
    jury,
    log_bayes_factor,
    log_bayes_factors_along,
    points,
)

type Way = Callable[..., Any]

SEED = 1763
CASES = 200
ROUNDS = 7
# Shorter spells than this are lost in the clock's own noise.
SPELL = 0.01
MILLION = 1_000_000
FAIR = Point(0.5)


def best_times(jobs: Sequence[Callable[[], Any]], rounds: int = ROUNDS) -> list[float]:
    """Each job's least processor time. They take turns, so that a busy spell slows them alike."""

    def timed(job: Callable[[], Any], repeats: int) -> float:
        start = time.process_time()
        for _ in range(repeats):
            job()
        return (time.process_time() - start) / repeats

    repeats = [1 + int(SPELL / max(timed(job, 1), 1e-5)) for job in jobs]
    times = [list(map(timed, jobs, repeats, strict=True)) for _ in range(rounds)]
    return [min(column) for column in zip(*times, strict=True)]


def peak_bytes(job: Callable[[], Any]) -> int:
    tracemalloc.start()
    job()
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak


def duration(seconds: float) -> str:
    return f"{seconds * 1e6:.1f} µs" if seconds < 1e-3 else f"{seconds * 1e3:,.1f} ms"


def memory(size: int) -> str:
    return f"{size / 1e3:.1f} kB" if size < 1e6 else f"{size / 1e6:.1f} MB"


def flips(trials: int, chance: float = 0.4) -> Any:
    return (np.random.default_rng(SEED).random(trials) < chance).astype(int)


# Each way takes a prior's shapes a and b, the data, and a rival's chance or an interval's mass.


def our_factor(a: float, b: float, s: int, f: int, chance: float) -> Any:
    return log_bayes_factor(Beta(a, b), Point(chance), successes=s, failures=f)


def factor_from_masses(a: float, b: float, s: Any, f: Any, chance: float) -> Any:
    return stats.betabinom.logpmf(s, s + f, a, b) - stats.binom.logpmf(s, s + f, chance)


def factor_from_densities(a: float, b: float, s: int, f: int, chance: float) -> Any:
    """The Savage–Dickey ratio, which needs only one call."""
    prior, posterior = stats.beta.logpdf(chance, [a, a + s], [b, b + f])
    return prior - posterior


def pingouin_factor(a: float, b: float, s: int, f: int, chance: float) -> Any:
    return np.log(pingouin.bayesfactor_binom(s, s + f, chance, a, b))


def our_interval(a: float, b: float, s: int, f: int, mass: float) -> Any:
    return Beta(a, b).update(successes=s, failures=f).central_interval(mass)


def interval_from_quantiles(a: float, b: float, s: int, f: int, mass: float) -> Any:
    return stats.beta.ppf([(1 - mass) / 2, (1 + mass) / 2], a + s, b + f)


def scipy_interval(a: float, b: float, s: int, f: int, mass: float) -> Any:
    return stats.beta.interval(mass, a + s, b + f)


def our_path(a: float, b: float, outcomes: Any, chance: float) -> Any:
    return log_bayes_factors_along(Beta(a, b), Point(chance), outcomes)


def counts_along(outcomes: Any) -> tuple[Any, Any]:
    successes = np.cumulative_sum(outcomes, include_initial=True)
    return successes, np.arange(len(successes)) - successes


def path_from_masses(a: float, b: float, outcomes: Any, chance: float) -> Any:
    return factor_from_masses(a, b, *counts_along(outcomes), chance)


def path_from_densities(a: float, b: float, outcomes: Any, chance: float) -> Any:
    s, f = counts_along(outcomes)
    heights = stats.beta.logpdf(chance, a + s, b + f)
    return heights[0] - heights


def single_cases(most: int, last: tuple[float, float], *, numpy: bool = False) -> list[Any]:
    """Whole shapes and Python's numbers, or else fractional shapes and NumPy's numbers."""
    random = np.random.default_rng(SEED)
    shapes = random.uniform(0.5, 20, (2, CASES)) if numpy else random.integers(1, 20, (2, CASES))
    trials = random.integers(most // 100, most, CASES, endpoint=True)
    successes = random.binomial(trials, random.uniform(0.05, 0.95, CASES))
    columns = *shapes, successes, trials - successes, random.uniform(*last, CASES)
    return list(zip(*(column if numpy else column.tolist() for column in columns), strict=True))


@dataclass(frozen=True)
class Race:
    name: str
    target: int
    ours: Way
    rivals: dict[str, Way]
    cases: list[Any]

    def answers(self, way: Way) -> list[Any]:
        return [way(*case) for case in self.cases]

    def row(self) -> list[str]:
        expected = self.answers(self.ours)
        for rival in self.rivals.values():
            np.testing.assert_allclose(self.answers(rival), expected, rtol=1e-9, atol=1e-7)
        jobs = [partial(self.answers, way) for way in (self.ours, *self.rivals.values())]
        ours, *theirs = (total / len(self.cases) for total in best_times(jobs))
        (best, fastest), *others = sorted(zip(theirs, self.rivals, strict=True))
        return [
            self.name,
            duration(ours),
            f"{duration(best)} ({fastest})",
            "; ".join(f"{duration(seconds)} ({name})" for seconds, name in others),
            f"{best / ours:.1f}×",
            f"{self.target}×",
            verdict(best / ours >= self.target),
        ]


def races() -> Iterator[Race]:
    """pingouin has no interval for a chance and takes no arrays; large counts overflow it."""
    in_logs: dict[str, Way] = {
        "`betabinom.logpmf`": factor_from_masses,
        "`beta.logpdf`": factor_from_densities,
    }
    quantiles: dict[str, Way] = {
        "`beta.ppf`": interval_from_quantiles,
        "`beta.interval`": scipy_interval,
    }
    paths: dict[str, Way] = {
        "`betabinom.logpmf`": path_from_masses,
        "`beta.logpdf`": path_from_densities,
    }
    sizes = {
        "up to 100 trials": (100, False),
        "up to 10,000,000 trials": (10 * MILLION, False),
        "NumPy's numbers, fractional shapes": (10_000, True),
    }
    for label, (most, numpy) in sizes.items():
        rivals = in_logs | ({"pingouin": pingouin_factor} if most <= 100 else {})
        cases = single_cases(most, (0.2, 0.8), numpy=numpy)
        yield Race(f"One Bayes factor, {label}", 5, our_factor, rivals, cases)
    for label, (most, numpy) in sizes.items():
        cases = single_cases(most, (0.5, 0.99), numpy=numpy)
        yield Race(f"One interval, {label}", 5, our_interval, quantiles, cases)
    for label, case in {
        "flat prior": (1, 1, flips(MILLION, 0.501), 0.5),
        "fractional shapes, rare successes": (0.7, 12.3, flips(MILLION, 0.03) > 0, 0.05),
        "given as a list": (2, 2, flips(MILLION).tolist(), 0.5),
    }.items():
        yield Race(f"Along a million trials, {label}", 3, our_path, paths, [case])


def one_sided() -> Beta:
    return Beta(2, 2, lower=0.5)


def spike_and_humps(components: int = 3) -> Mixture:
    humps = (Beta.from_mean(place / components, worth=20) for place in range(1, components))
    return Mixture([FAIR, *humps])


def separate_humps(count: int) -> Mixture:
    means = ((place + 0.5) / count for place in range(count))
    return Mixture(Beta.from_mean(mean, worth=25 * count**2) for mean in means)


def counts(trials: int) -> dict[str, int]:
    return {"successes": 2 * trials // 5, "failures": 3 * trials // 5}


@dataclass(frozen=True)
class Growth:
    """A job of some size, and the factor by which its work must grow at ten times that size."""

    name: str
    size: int
    needed: int
    job: Way
    prepare: Way = int

    def row(self) -> list[str]:
        jobs = [partial(self.job, self.prepare(size)) for size in (self.size, 10 * self.size)]
        times, peaks = best_times(jobs, rounds=3), [peak_bytes(job) for job in jobs]
        return [
            self.name.format(f"{self.size:,}"),
            *map(duration, times),
            f"{times[1] / times[0]:.1f}×",
            *map(memory, peaks),
            f"{peaks[1] / peaks[0]:.1f}×",
            f"{self.needed}×",
        ]


def belief_growths(kind: str, prior: Way) -> Iterator[Growth]:
    def posterior(trials: int) -> Any:
        return prior().update(**counts(trials))

    def factor(trials: int) -> Any:
        return log_bayes_factor(prior(), FAIR, **counts(trials))

    def path(outcomes: Any) -> Any:
        return log_bayes_factors_along(prior(), FAIR, outcomes)

    def region(trials: int) -> Any:
        return posterior(trials).highest_density_region()

    yield Growth(f"{kind}: update, {{}} trials", 100, 1, posterior)
    yield Growth(f"{kind}: Bayes factor, {{}} trials", 100, 1, factor)
    yield Growth(
        f"{kind}: interval, {{}} trials", 100, 1, lambda n: posterior(n).central_interval()
    )
    yield Growth(f"{kind}: highest-density region, {{}} trials", 100, 1, region)
    yield Growth(f"{kind}: Bayes factors along {{}} trials", 100_000, 10, path, flips)
    yield Growth(f"{kind}: prediction of {{}} trials", 1000, 10, lambda n: prior().predictive(n))


def growths() -> Iterator[Growth]:
    def mixed(components: int) -> Mixture:
        return spike_and_humps(components).update(**counts(10))

    def forecast_region(trials: int) -> Any:
        return CountForecast(Beta(4, 6), trials).highest_mass_region()

    def two_players(need: int) -> Any:
        return points.win_probability(Beta(1, 1), score=(3, 0), target=need)

    def five_players(need: int) -> Any:
        return points.win_probabilities([4, 3, 2, 1, 0], target=need, skill=True)

    def simulated(matches: int) -> Any:
        return points.simulated_winners([4, 2, 0], target=20, matches=matches, seed=1)

    def one_vote(size: int) -> Any:
        return jury.verdict_probability(votes_for=14 * size // 25, votes_against=11 * size // 25)

    def every_vote(size: int) -> Any:
        votes = np.arange(size + 1)
        return jury.verdict_probability(votes_for=votes, votes_against=size - votes)

    priors: dict[str, Way] = {
        "Beta": lambda: Beta(2, 2),
        "Truncated": one_sided,
        "Mixture": spike_and_humps,
    }
    for kind, prior in priors.items():
        yield from belief_growths(kind, prior)
    yield Growth("Mixture of {}: update", 10, 10, mixed)
    yield Growth("Mixture of {}: interval", 10, 10, lambda n: mixed(n).central_interval())
    yield Growth(
        "Mixture of {}: highest-density region", 10, 10, lambda n: mixed(n).highest_density_region()
    )
    # Each hump has two ends to find, on a density that adds up every hump.
    yield Growth(
        "Mixture of {} separate humps: highest-density region",
        3,
        100,
        lambda n: separate_humps(n).highest_density_region(),
    )
    yield Growth("Most probable counts in {} trials", 1000, 10, forecast_region)
    yield Growth("Points: two players, first to {}", 100, 10, two_players)
    # Multiplying two polynomials takes the product of their lengths.
    yield Growth("Points: five players, first to {}", 10, 100, five_players)
    yield Growth("Points: {} simulated matches", 10_000, 10, simulated)
    yield Growth("Jury: one vote of {}", 100, 1, one_vote)
    yield Growth("Jury: every vote of {}", 1000, 10, every_vote)
    yield Growth(
        "Jury: margin needed of {}", 100, 1, lambda n: jury.margin_needed(size=n, risk=0.01)
    )


def import_rows() -> Iterator[list[str]]:
    def seconds(module: str) -> float:
        script = f"from time import thread_time as t; s = t(); import {module}; print(t() - s)"
        return float(subprocess.check_output([sys.executable, "-c", script]))

    modules = "bayesbook", "scipy.special", "scipy.stats"
    times = [list(map(seconds, modules)) for _ in range(3)]
    for module, column in zip(modules, zip(*times, strict=True), strict=True):
        yield [f"`import {module}`", duration(min(column))]


if __name__ == "__main__":
    print_table(
        "The library beside scipy.stats and pingouin",
        ["Job", "bayesbook", "Fastest rival", "Other rivals", "Faster by", "Target", ""],
        (race.row() for race in races()),
    )
    print_table(
        "The library at usual sizes and at ten times those",
        ["Job", "Time", "At 10×", "Growth", "Peak memory", "At 10×", "Growth", "Job's own growth"],
        (growth.row() for growth in growths()),
    )
    print_table("Importing the library", ["Statement", "Time"], import_rows())
