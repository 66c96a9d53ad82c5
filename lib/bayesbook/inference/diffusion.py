"""The drift diffusion model of a quick choice between two answers."""

from dataclasses import KW_ONLY, dataclass, replace
from typing import NamedTuple, Self

import numpy as np

from bayesbook.inference import checks
from bayesbook.inference.simulation import normals
from bayesbook.inference.symbolic import Real, plain

# Within these limits no exponential overflows.
_DOMAINS = {
    "drift": checks.Domain("a number from −20 to 20", -20, 20),
    "separation": checks.Domain("a number from 0.01 to 10", 0.01, 10),
    "bias": checks.Domain("a number from 0.001 to 0.999", 0.001, 0.999),
    "delay": checks.WEIGHT,
}
# On its own side of this scaled time, each of the density's two series is good to twelve digits.
_EARLY = 0.4


class Trial(NamedTuple):
    """A simulated path, which stays at the first boundary that it meets.

    `answer` is 1 for the upper boundary, −1 for the lower, and 0 if time ran out.
    """

    times: Real
    evidence: Real
    answer: Real
    response_time: Real


def _coth_excess(x: Real) -> Real:
    """(x coth x − 1) / x², which tends to 1/3 as x tends to 0."""
    size = np.maximum(np.abs(x), 0.01)
    direct = (size + 2 * size / np.expm1(2 * size) - 1) / size**2
    return np.where(np.abs(x) < 0.01, 1 / 3 - x**2 / 45, direct)


@dataclass(frozen=True)
class Diffusion:
    """Evidence that drifts from z = `bias` × a until it reaches 0 or the `separation` a.

    It gains v = `drift` a second on average, with noise of variance 1 a second. The non-decision
    time `delay` is added to every response. Methods describe the upper answer; `mirrored` gives
    the model whose upper answer is this one's lower.

    >>> model = Diffusion(drift=1, separation=2)
    >>> round(model.probability(), 4), round(model.mirrored().probability(), 4)
    (0.8808, 0.1192)
    >>> round(model.mean_time(), 4), round(model.mirrored().mean_time(), 4)
    (0.7616, 0.7616)
    """

    _: KW_ONLY
    drift: Real
    separation: Real
    bias: Real = 0.5
    delay: Real = 0.0

    def __post_init__(self) -> None:
        for name, domain in _DOMAINS.items():
            object.__setattr__(self, name, domain.one(name, getattr(self, name)))

    @property
    def start(self) -> Real:
        return self.bias * self.separation

    def mirrored(self) -> Self:
        """The same model upside down."""
        return replace(self, drift=-self.drift, bias=1 - self.bias)

    def probability(self) -> Real:
        """(1 − exp(−2vz)) / (1 − exp(−2va)), which is z / a without drift."""
        rate = np.where(np.abs(self.drift) < 1e-100, 1e-100, -2 * self.drift)
        return plain(np.expm1(rate * self.start) / np.expm1(rate * self.separation))

    def mean_time(self) -> Real:
        """The mean response time of upper answers: delay + (a coth av − z coth zv) / v."""
        whole, part = (x**2 * _coth_excess(x * self.drift) for x in (self.separation, self.start))
        return plain(self.delay + whole - part)

    def density(self, time: Real) -> Real:
        """The density of an upper answer at each response time. Its area is `probability`.

        With t the time less the delay, u = t / a² and w = 1 − z / a, it is
        exp(vaw − v²t / 2) / a² × π Σ k exp(−k²π²u / 2) sin(kπw), over k = 1, 2, ….
        Early times use the same sum rearranged by the method of images.
        """
        elapsed = np.maximum(checks.FINITE.many("time", time) - self.delay, 1e-30)
        scaled, gap = elapsed / self.separation**2, 1 - self.bias
        images = (gap + 2 * k for k in range(-2, 3))
        early = sum(image * np.exp(-(image**2) / (2 * scaled)) for image in images)
        waves = (k * np.pi for k in (1, 2, 3))
        late = sum(wave * np.exp(-(wave**2) * scaled / 2) * np.sin(wave * gap) for wave in waves)
        driftless = np.where(scaled < _EARLY, early / np.sqrt(2 * np.pi * scaled**3), late)
        tilt = np.exp(self.drift * self.separation * gap - self.drift**2 * elapsed / 2)
        return plain(tilt * driftless / self.separation**2)

    def trial(self, *, seed: Real, duration: float, steps: int = 300) -> Trial:
        """Simulate `duration` seconds of deciding, in so many normal steps.

        A crossing between two steps goes unseen, so few steps make trials a little slow.

        >>> Diffusion(drift=20, separation=2).trial(seed=1, duration=1).answer
        1
        """
        tick = checks.POSITIVE.one("duration", duration) / checks.POSITIVE_COUNT.one("steps", steps)
        moves = self.drift * tick + np.sqrt(tick) * normals(steps, seed=seed)
        free = self.start + np.cumsum(np.concatenate([[0.0], moves]))
        side = np.where(free >= self.separation, 1, np.where(free <= 0, -1, 0))
        step = np.arange(steps + 1)
        last = np.min(np.where(side != 0, step, steps))
        answer = side[last]
        held = (step >= last) & (answer != 0)
        evidence = np.where(held, np.where(answer > 0, self.separation, 0.0), free)
        return Trial(
            self.delay + tick * step, evidence, plain(answer), plain(self.delay + tick * last)
        )
