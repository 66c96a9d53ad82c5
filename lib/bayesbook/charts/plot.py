"""One panel: an Altair chart of fixed size, kept apart from the rows that it draws."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, Literal, NamedTuple

import altair as alt
import numpy as np
from altair.utils.schemapi import debug_mode

from bayesbook.charts import vega
from bayesbook.charts.axis import Axis
from bayesbook.charts.palette import FONT, FONT_SIZE, INK, WIDTH, Style, colour
from bayesbook.inference.symbolic import Real, is_symbolic, packed, plain

LINE_HEIGHT = 17
_LEFT, _RIGHT, _BOTTOM = 40, 14, 38
_TINT = 0.22
_CONFIG = {
    "aria": False,
    "font": FONT,
    "view": {"stroke": None},
    "axis": {
        "grid": False,
        "gridColor": colour("rule"),
        "domainColor": colour("muted"),
        "tickColor": colour("muted"),
        "tickSize": 4,
        "labelColor": colour("muted"),
        "labelFontSize": FONT_SIZE,
        # These depend on measured text, which differs between the build and a browser.
        "labelFlush": False,
        "labelLimit": 0,
        "labelOverlap": False,
        "titleColor": colour("muted"),
        "titleFontSize": FONT_SIZE,
        "titleFontWeight": "normal",
    },
    "axisX": {"titleY": 22, "tickCount": 5},
    "axisY": {"tickCount": 3, "domain": False, "ticks": False, "grid": True, "labelPadding": 6},
}

type Glyph = Literal["line", "dots", "dotted line", "bars", "area"]
type Columns = dict[str, Real]
# Words within a frame: the layer or record that has them as its text, and their position in that.
type Place = tuple[str, int] | None
type Kind = Literal["line", "point", "bar", "interval", "band", "segment", "cell", "number"]


class Layer(NamedTuple):
    mark: dict[str, Any]
    pixels: bool
    columns: Columns


class _Part(NamedTuple):
    """Some of a plot's data: these columns of a layer or record."""

    source: str
    mark: str
    columns: list[str]
    style: Style | None


class _Line(NamedTuple):
    """A line of the header, of which only the first `count` entries show."""

    entries: list[tuple[str, Style | None, Glyph | None]]
    columns: int
    count: Real = None


class Plot:
    """Layers of marks over two axes, under a header of title, notes and key.

    Marks take data coordinates, or pixels from the plotting area's top left corner with
    ``pixels=True``. ``keep`` says which rows to draw, and ``when`` whether to compute any.

    Lines, dots and an area with no line stand for their own x and y, unless ``data=False``.
    Other marks are only drawing, and `record` says what they stand for.
    """

    def __init__(
        self, x: Axis, y: Axis, *, height: Real = 150, title: str = "", left: int = _LEFT
    ) -> None:
        self.x, self.y, self.height, self.left = x, y, height, left
        self.width = WIDTH - left - _RIGHT
        self._layers: list[Layer] = []
        self._header: list[_Line] = []
        self._parts: list[_Part] = []
        self._records: dict[str, Columns] = {}
        self._names: dict[Style | str, str] = {}
        self._titled = bool(title)
        if title:
            self.note(title)

    def note(self, text: str, *, cut: bool = False) -> None:
        """Add a line of text to the header. One that may be too long for the plot is `cut`."""
        self._header.append(_Line([(text, None, None)], 1, 1 if cut else None))

    def key(self, *entries: tuple[str, Style, Glyph], columns: int = 5, count: Real = None) -> None:
        """Add lines to the header that name these marks, in up to so many equal `columns`.

        With a `count`, only so many entries show, and a name too long for its column is cut.
        """
        for first in range(0, len(entries), columns):
            line = entries[first : first + columns]
            if count is None:
                self._header.append(_Line(list(line), len(line)))
            else:
                self._header.append(_Line(list(line), columns, count - first))

    def mark(
        self,
        mark: dict[str, Any],
        style: Style | None = None,
        *,
        pixels: bool = False,
        when: Real = True,
        data: bool = True,
        **columns: Real,
    ) -> None:
        """Add any Vega-Lite mark; columns are named after its channels. The key names a `style`."""
        if data and not pixels and mark["type"] in ("line", "point", "area"):
            self._parts.append(_Part(f"layer{len(self._layers)}", mark["type"], ["x", "y"], style))
        self._layers.append(Layer(mark, pixels, _only(when, columns)))

    def record(
        self, kind: Kind, style: Style | None = None, *, when: Real = True, **columns: Real
    ) -> None:
        """Add rows to the plot's data without drawing them; columns are named as in `plotted`.

        An interval runs from `low` to `high` along x, and a band along y. A `value` lies on
        neither axis, and `y_axis` names another scale for y. A `style` can stand in for `series`.
        """
        source = f"record{len(self._records)}"
        self._parts.append(_Part(source, kind, [name for name in columns if name != "keep"], style))
        self._records[source] = _only(when, columns)

    def name(self, what: Style | Literal["x", "y"], name: str) -> None:
        """Name a style's series, or an axis, in the data, where the picture has no plain name."""
        self._names[what] = name

    def line(self, x: Real, y: Real, style: Style, **options: Any) -> None:
        mark = {"type": "line", "order": False, "strokeJoin": "round", **_stroke(style)}
        self.mark(mark, style, x=x, y=y, **options)

    def rules(self, x: Real, y: Real, x2: Real, y2: Real, style: Style, **options: Any) -> None:
        self.mark({"type": "rule", **_stroke(style)}, x=x, y=y, x2=x2, y2=y2, **options)

    def area(self, x: Real, y: Real, style: Style, *, base: Real = 0, **options: Any) -> None:
        mark = {"type": "area", "order": False, "orient": "vertical", **_fill(style, _TINT)}
        self.mark(mark, style, x=x, y=y, y2=base, **options)

    def dots(self, x: Real, y: Real, style: Style, size: int = 55, **options: Any) -> None:
        fill = colour("paper") if style.hollow else style.colour
        mark = {"type": "point", "shape": style.shape, "size": size, "opacity": 1, "fill": fill}
        self.mark({**mark, "stroke": style.colour, "strokeWidth": 1.5}, style, x=x, y=y, **options)

    def bars(
        self, x: Real, y: Real, x2: Real, y2: Real, style: Style, tint: bool = False, **options: Any
    ) -> None:
        outline = {"stroke": style.colour, "strokeWidth": 1.2} if style.hollow else {}
        fill = _fill(style, 0.12 if style.hollow else 1.6 * _TINT if tint else 1)
        self.mark({"type": "rect", **fill, **outline}, x=x, y=y, x2=x2, y2=y2, **options)

    def text(
        self,
        x: Real,
        y: Real,
        text: Real,
        style: Style = INK,
        *,
        align: str = "center",
        shift: tuple[float, float] = (0, 0),
        bold: bool = False,
        limit: float = 0,
        **options: Any,
    ) -> None:
        mark = {"type": "text", "fill": style.colour, "fontSize": FONT_SIZE, "align": align}
        mark |= {"baseline": "middle", "dx": shift[0], "dy": shift[1]}
        mark |= {"limit": limit} if limit else {}
        self.mark(mark | ({"fontWeight": 600} if bold else {}), x=x, y=y, text=text, **options)

    @property
    def top(self) -> Real:
        """The height of the header, in pixels."""
        return LINE_HEIGHT * (_lines_shown(self._header) + bool(self.y.title)) + 10

    def frame(self) -> dict[str, Any]:
        """Everything that an explorer's controls may change: each layer's columns, and the axes."""
        signals: dict[str, Any] = {}
        for name, axis in (("x", self.x), ("y", self.y)):
            signals[f"{name}_domain"] = [axis.low, axis.high]
            if axis.ticks is not None:
                signals[f"{name}_ticks"] = list(axis.ticks)
            if axis.labels is not None:
                signals[f"{name}_labels"] = list(axis.labels)
        layers = {f"layer{index}": layer.columns for index, layer in enumerate(self._all_layers())}
        names = {"names": {"text": list(self._names.values())}} if self._names else {}
        records, size = self._records | names, [self.height, self.top]
        return {"signals": signals, "layers": layers, "records": records, "size": size}

    def guide(self) -> dict[str, Any]:
        """How to read a frame as data. Words that may change are given by their `Place` in it."""
        header = list(enumerate(self._all_layers()))[len(self._layers) :]
        texts = [f"layer{index}" for index, layer in header if layer.mark["type"] == "text"]
        keyed = [
            (style, (name, place))
            for name, line in zip(texts, self._header, strict=False)
            for place, (_, style, _) in enumerate(line.entries)
            if style
        ]
        places = {named: ("names", place) for place, named in enumerate(self._names)}
        named = [(style, place) for style, place in places.items() if isinstance(style, Style)]
        lined = {part.style.hue for part in self._parts if part.style and part.mark == "line"}
        x, y = ("log10 of {}" if axis.decades else "{}" for axis in (self.x, self.y))
        return {
            "title": (texts[0], 0) if self._titled else None,
            "x": x,
            "y": y,
            "x_title": self.x.title.strip(),
            "x_name": places.get("x"),
            "y_title": places.get("y", (texts[-1], 0) if self.y.title else None),
            "parts": [
                {
                    "source": source,
                    "mark": mark,
                    "columns": columns,
                    "series": _series(style, named) or _series(style, keyed),
                }
                for source, mark, columns, style in self._parts
                # A fill under a curve only repeats it.
                if not (mark == "area" and style and style.hue in lined)
            ],
        }

    def drawn(self) -> dict[str, Any]:
        """The frame as Vega takes it, with each layer as a list of rows."""
        frame = self.frame()
        signals = {name: np.asarray(value).tolist() for name, value in frame["signals"].items()}
        layers = {name: _rows(columns) for name, columns in frame["layers"].items()}
        return {"signals": signals, "layers": layers}

    def chart(self) -> alt.LayerChart:
        """The panel as an Altair chart."""
        return alt.LayerChart.from_dict(self._filled(), validate=False)

    def _filled(self) -> dict[str, Any]:
        return self._vega_lite(self.drawn(), plain(self.height), plain(self.top))

    def _vega_lite(self, drawn: dict[str, Any], height: int, top: int) -> dict[str, Any]:
        bottom = _BOTTOM if self.x.title else 22 if self.x.ticks != () else 4
        # To check each layer, or to copy it as LayerChart does, takes longer than to draw it.
        with debug_mode(False):
            chart = alt.TopLevelLayerSpec(
                layer=[
                    self._layer(name, *layer)
                    for name, layer in zip(drawn["layers"], self._all_layers(), strict=True)
                ],
                params=[
                    alt.VariableParameter(name, value=v) for name, v in drawn["signals"].items()
                ],
                width=self.width,
                height=height,
                padding={"left": self.left, "right": _RIGHT, "top": top, "bottom": bottom},
                autosize="none",
                background="transparent",
                config=_CONFIG,
            )
            return chart.to_dict(validate=False) | {"datasets": drawn["layers"]}

    def vega(self) -> dict[str, Any]:
        """The panel compiled to a Vega specification."""
        return vega.compiled(self._filled())

    def blank_vega(self) -> dict[str, Any]:
        """The specification with no rows, axes or size, for the browser to fill from a `frame`."""
        frame = self.frame()
        blank = {part: {name: [] for name in frame[part]} for part in ("signals", "layers")}  # type: ignore[var-annotated]
        return vega.compiled(self._vega_lite(blank, 1, 1))

    def svg(self) -> str:
        return vega.svg(self.vega())

    def _layer(self, name: str, mark: dict[str, Any], pixels: bool, columns: Columns) -> Any:
        encoding: dict[str, Any] = {}
        for channel in columns.keys() - {"keep"}:
            encoding[channel] = {"field": channel}
            if channel in ("x", "y", "theta"):
                axis = self.x if channel == "x" else self.y
                scaled = {"scale": None} if pixels else axis.encoding(channel)
                encoding[channel] |= {"type": "quantitative", "stack": None, **scaled}
                if pixels and channel != "theta":
                    encoding[channel]["axis"] = None
        channels = alt.FacetedEncoding(**dict(sorted(encoding.items())))
        return alt.UnitSpec(data=alt.NamedData(name), mark=alt.MarkDef(**mark), encoding=channels)

    def _all_layers(self) -> list[Layer]:
        header = Plot(self.x, self.y)
        start = 2 - self.left
        for line, (entries, columns, count) in enumerate(self._header):
            y = LINE_HEIGHT * (_lines_shown(self._header[:line]) + 0.6) - self.top
            places = np.arange(len(entries))
            pitch = (WIDTH - 4) / columns
            pitch = min(pitch, 150) if count is None else pitch
            lefts = start + places * pitch
            for place, (_, style, glyph) in enumerate(entries):
                if style and glyph:
                    header._glyph(lefts[place], y, style, glyph, count is None or place < count)
            indent = 27 if entries[0][1] else 0
            bold = self._titled and line == 0
            labels = [entry[0] for entry in entries]
            room = {} if count is None else {"keep": places < count, "limit": pitch - indent - 2}
            header.text(lefts + indent, y, labels, align="left", bold=bold, pixels=True, **room)
        if self.y.title:
            y = -0.4 * LINE_HEIGHT - 9
            header.text(start, y, self.y.title, Style("muted"), align="left", pixels=True)
        return self._layers + header._layers

    def _glyph(self, x: float, y: Real, style: Style, glyph: Glyph, when: Real) -> None:
        place = {"pixels": True, "when": when}
        if glyph in ("line", "dotted line"):
            self.rules(x, y, x + 22, y, style, **place)
        if glyph in ("dots", "dotted line"):
            self.dots(x + (13 if glyph == "dots" else 11), y, style, **place)
        if glyph in ("bars", "area"):
            self.bars(x + 4, y - 5, x + 22, y + 5, style, tint=glyph == "area", **place)


def _only(when: Real, columns: Columns) -> Columns:
    """Columns that have no rows, and cost nothing to compute, unless `when` holds."""
    if is_symbolic(when):
        keep = np.where(when, packed(columns.pop("keep", True)), False)
        columns = {
            name: np.where(when, packed(one), False) if is_symbolic(one) else one
            for name, one in columns.items()
        } | {"keep": keep}
    elif not when:
        columns = dict.fromkeys([*columns, "keep"], False)
    return columns


def _series(style: Style | None, entries: Sequence[tuple[Style, Place]]) -> Place:
    """The entry in this colour. Where several have it, the one that looks the same."""
    if style is None:
        return None
    alike = [(other, place) for other, place in entries if other.hue == style.hue]
    exact = [place for other, place in alike if len(alike) == 1 or other == style]
    same = exact or [place for other, place in alike if replace(other, width=style.width) == style]
    return same[0] if len(same) == 1 else None


def _lines_shown(header: list[_Line]) -> Real:
    return sum(1 if line.count is None else 1 * (line.count > 0) for line in header)


def _stroke(style: Style) -> dict[str, Any]:
    dash = {"strokeDash": list(style.dash)} if style.dash else {}
    return {"stroke": style.colour, "strokeWidth": style.width, **dash}


def _fill(style: Style, opacity: float) -> dict[str, Any]:
    return {"fill": style.colour, "fillOpacity": round(opacity, 2), "opacity": 1}


def _kept(columns: Columns) -> Columns:
    names = [name for name in columns if name != "keep"]
    keep, *values = np.broadcast_arrays(
        np.atleast_1d(columns.get("keep", True)), *(columns[name] for name in names)
    )
    return {name: column[keep.astype(bool)] for name, column in zip(names, values, strict=True)}


def kept_rows(columns: Columns) -> list[dict[str, Any]]:
    """Columns as rows: a single value serves every row, and `keep` says which rows count."""
    return _as_rows(_kept(columns))


def _as_rows(kept: Columns) -> list[dict[str, Any]]:
    rows = zip(*(column.tolist() for column in kept.values()), strict=True)
    return [dict(zip(kept, row, strict=True)) for row in rows]


def _rows(columns: Columns) -> list[dict[str, Any]]:
    kept = _kept(columns)
    for name, column in kept.items():
        if column.dtype.kind == "f" and not np.isfinite(column).all():
            raise ValueError(f"a chart's {name} must be finite; got {column}")
    return _as_rows(kept)
