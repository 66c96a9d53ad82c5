"""Compile and draw a chart with Vega, outside a browser."""

from typing import Any

import vl_convert

from bayesbook.charts.svg import tidy

# It takes half a second to start, so a build lends each chapter one that is already running.
converter: Any = vl_convert


def compiled(vega_lite: dict[str, Any]) -> dict[str, Any]:
    specification: dict[str, Any] = converter.vegalite_to_vega(vega_lite)
    return specification


def svg(specification: dict[str, Any]) -> str:
    return tidy(converter.vega_to_svg(specification))
