"""A function from controls to plots and a sentence, run on numbers or compiled for the browser."""

import inspect
import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from bayesbook.charts.plot import Plot
from bayesbook.explore.controls import Control, Outcomes
from bayesbook.explore.javascript import later, to_javascript
from bayesbook.explore.symbol import Symbol


@dataclass(frozen=True)
class Link:
    """An address within the lab, from `bayesbook.lab.links`."""

    address: str

    def __str__(self) -> str:
        return self.address


def live_frame(plot: Plot) -> dict[str, Any]:
    """A plot's frame for the browser, where only a download needs the records."""
    frame = plot.frame()
    return frame | {"records": later(frame["records"])}


class Explorer:
    """Decorates a function whose defaults are controls and which returns plots, then a sentence.

    The sentence states the result in words, for every reader and for screen readers. A `Link`
    may follow it, to the same analysis in the lab.

    >>> from bayesbook import charts, text
    >>> from bayesbook.explore import Slider
    >>> @Explorer
    ... def skew(alpha=Slider("α", 1, 9, 3)):
    ...     belief = Beta(alpha, 1)
    ...     return charts.density(belief), f"The mean is {text.number(belief.mean())}."
    >>> skew.run()[1], skew.run({"alpha": 9})[1]
    ('The mean is 0.75.', 'The mean is 0.9.')
    """

    def __init__(self, function: Callable[..., tuple[Any, ...]]) -> None:
        self._function = function
        self.controls: dict[str, Control] = {}
        for name, parameter in inspect.signature(function).parameters.items():
            if not isinstance(parameter.default, Control):
                raise ValueError(f"{name} must default to a Slider, Choice, Switch or Outcomes")
            self.controls[name] = parameter.default

    def settings(self, changes: Mapping[str, Any]) -> dict[str, Any]:
        """A setting for every control: its start, unless changed."""
        for name, setting in changes.items():
            if name not in self.controls:
                raise ValueError(f"a setting must be one of {list(self.controls)}; got {name!r}")
            self.controls[name].value(setting)
        return {name: changes.get(name, control.start) for name, control in self.controls.items()}

    def run(self, changes: Mapping[str, Any] | None = None) -> tuple[list[Plot], str]:
        """The plots and the sentence at these settings."""
        return self.run_with_link(changes)[:2]

    def run_with_link(
        self, changes: Mapping[str, Any] | None = None
    ) -> tuple[list[Plot], str, str]:
        """The same, and the address of this analysis in the lab if there is one."""
        settings = self.settings(changes or {})
        *plots, reading = self._function(
            **{name: self.controls[name].value(setting) for name, setting in settings.items()}
        )
        link = ""
        if isinstance(reading, Link):
            link, reading = reading.address, plots.pop()
        if not plots or not all(isinstance(plot, Plot) for plot in plots):
            raise ValueError("an explorer must return one or more plots, and then a sentence")
        return plots, reading if isinstance(reading, str) else f"{reading}", link

    def program(self) -> str:
        """The function in JavaScript.

        It takes a choice as the position of its option, and outcomes as their number and then each.
        """
        symbols = {}
        for name, control in self.controls.items():
            length = 1 + control.most if isinstance(control, Outcomes) else None
            symbols[name] = Symbol.of("setting", detail=(name, length), length=length)
        plots, reading, link = self.run_with_link(symbols)
        result = {"plots": list(map(live_frame, plots)), "reading": reading, "link": link}
        return to_javascript(list(symbols.values()), result)

    def script(self) -> str:
        """A JavaScript object: the program, and each plot's Vega specification less its rows."""
        specifications = [plot.vega() for plot in self.run()[0]]
        for specification in specifications:
            for dataset in specification["data"]:
                dataset.pop("values", None)
        compact = json.dumps(specifications, ensure_ascii=False, separators=(",", ":"))
        return f"{{specifications:{compact},compute:{self.program()}}}"
