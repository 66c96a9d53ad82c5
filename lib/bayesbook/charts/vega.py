"""Compile and draw a chart with Vega, outside a browser."""

from typing import Any

import altair as alt
import vl_convert
from altair.utils.schemapi import debug_mode

from bayesbook.charts.svg import tidy

# It takes half a second to start, so a build lends each chapter one that is already running.
converter: Any = vl_convert


def compiled(chart: alt.LayerChart) -> dict[str, Any]:
    with debug_mode(False):
        specification: dict[str, Any] = converter.vegalite_to_vega(chart.to_dict(validate=False))
    return specification


def svg(specification: dict[str, Any]) -> str:
    return tidy(converter.vega_to_svg(specification))
