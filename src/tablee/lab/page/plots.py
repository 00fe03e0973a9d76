"""Plots as SVG, drawn at a phone's width. A wider page scales them up."""

from collections import Counter
from math import floor, log10
from typing import Any, Final

import altair as alt
import vl_convert

from tablee.lab.study import Histogram, Intervals

_WIDTH: Final = 370
_INK: Final = "#2b1a2e"
_SOFT: Final = "#5e4b62"
_PLUM: Final = "#76507f"
_RED: Final = "#a62639"
_GRID: Final = "#ead9b4"
_FONT: Final = "Nunito, sans-serif"
_LETTER_WIDTH: Final = 6.2
_WIDEST_LABELS: Final = 176
_MOST_BARS: Final = 30
_AXES: Final = {"share": ".0%", "edge": "~r", "gain": "~r", "number": ",~r", "rating": ",d"}


def drawn(plot: Intervals | Histogram) -> str:
    with alt.utils.schemapi.debug_mode(False):  # checking each part against the schema takes most of the time
        return _svg(*(_intervals(plot) if isinstance(plot, Intervals) else _histogram(plot)))


def _svg(chart: Any, padding: dict[str, int]) -> str:
    width = _WIDTH - padding["left"] - padding["right"]
    styled = (
        chart.properties(width=width, padding=padding, autosize="none", background="transparent")
        .configure(font=_FONT, aria=False)
        .configure_view(stroke=None)
        .configure_axis(
            gridColor=_GRID,
            domain=False,
            ticks=False,
            labelColor=_SOFT,
            labelFontSize=12,
            labelPadding=6,
            labelFlush=False,
        )
    )
    return str(vl_convert.vegalite_to_svg(styled.to_dict(validate=False)))


def warm_up() -> None:
    """The first plot starts a JavaScript engine. A caller with time to spare can have that done early."""
    drawn(Histogram("", Counter([0.0]), 0))


def _intervals(plot: Intervals) -> tuple[Any, dict[str, int]]:
    """A row's label goes at its left, or above it if some are long."""
    unit = plot.rows[0][1].unit
    times = 100 if unit == "edge" else 1
    longest = round(max(len(label) for label, _ in plot.rows) * _LETTER_WIDTH) + 22
    above = longest > _WIDEST_LABELS
    left, step = (14, 32) if above else (max(longest, 48), 22 if len(plot.rows) > 8 else 28)
    rows, ends = [], [] if plot.reference is None else [plot.reference * times]
    for place, (label, figure) in enumerate(plot.rows):
        low, value, high = (times * end for end in sorted([figure.value, *(figure.interval or [figure.value] * 2)]))
        ends += [low, high]
        row = {"y": (place + (0.75 if above else 0.5)) * step, "low": low, "value": value, "high": high}
        words = {"label": label if len(label) < 56 else f"{label[:54]}…", "shown": figure.shown}
        rows.append({**row, **words, "out": figure.stands_out})
    margin = (max(ends) - min(ends)) * 0.08 or max(abs(ends[0]) * 0.1, 0.5)
    domain = [min(ends) - margin, max(ends) + margin]
    if unit == "share" and plot.reference in (None, 0):
        domain = [min(0, domain[0]), 1]
    elif unit == "share":
        domain = [max(0, domain[0]), min(1, domain[1])]
    narrow = unit == "share" and domain[1] - domain[0] < 0.06
    ticks = {"values": [0, 0.5, 1]} if domain[1] - domain[0] >= 1 and unit == "share" else {"tickCount": 4}
    axis = alt.Axis(title=None, format=".1%" if narrow else _AXES[unit], labelOverlap=True, labelSeparation=6, **ticks)
    scale = alt.Scale(domain=domain, nice=False, zero=False)
    base = _chart(rows).encode(y=alt.Y("y:Q", scale=None))
    colour = alt.condition("datum.out", alt.value(_RED), alt.value(_PLUM))
    layers = [
        base.mark_rule(strokeWidth=3, strokeCap="round", opacity=0.6).encode(
            x=alt.X("low:Q", scale=scale, axis=axis), x2="high:Q", color=colour
        ),
        base.mark_point(filled=True, opacity=1).encode(
            x="value:Q",
            color=colour,
            shape=alt.condition("datum.out", alt.value("diamond"), alt.value("circle")),
            size=alt.condition("datum.out", alt.value(150), alt.value(70)),
        ),
        base.mark_text(
            align="left" if above else "right", dy=-12 if above else 0, fontSize=12, fontWeight=600, color=_INK
        ).encode(x=alt.value(-10), text="label:N"),
        base.mark_text(align="right", fontSize=12, fontWeight=800).encode(
            x=alt.value(_WIDTH - left - 2),
            text="shown:N",
            color=alt.condition("datum.out", alt.value(_RED), alt.value(_INK)),
        ),
    ]
    if above:  # ties each label to its own dot
        between = base.mark_rule(color=_GRID, yOffset=step / 4)
        layers.insert(0, between.encode(x=alt.value(-10), x2=alt.value(_WIDTH - left - 2)))
    if plot.reference is not None:
        layers.insert(0, _dashed(plot.reference * times, "low"))
    chart = alt.layer(*layers).properties(height=step * len(rows))
    return chart, {"left": left, "right": 58, "top": 4, "bottom": 24}


def _histogram(plot: Histogram) -> tuple[Any, dict[str, int]]:
    whole = all(value == round(value) for value in plot.counts)
    width = _bar_width(max(plot.counts) - min(plot.counts), whole)
    bars: Counter[int] = Counter()
    for value, count in plot.counts.items():
        bars[floor(value / width + 1e-9)] += count
    shift, total = (0.5 if whole else 0), plot.counts.total()  # a whole number stands in the middle of its bar
    rows = [
        {"from": bar * width - shift, "to": (bar + 1) * width - shift, "share": count / total}
        for bar, count in sorted(bars.items())
    ]
    spare = width * max(0, 5 - (max(bars) - min(bars))) / 2
    scale = alt.Scale(domain=[rows[0]["from"] - spare, rows[-1]["to"] + spare], nice=False, zero=False)
    across = alt.Axis(title=None, grid=False, tickCount=6, format=",~r", tickMinStep=1 if whole else 0)
    columns = (
        _chart(rows)
        .mark_rect(color=_PLUM, stroke="#fffaf0", strokeWidth=1)
        .encode(
            x=alt.X("from:Q", scale=scale, axis=across),
            x2="to:Q",
            y=alt.Y("share:Q", axis=alt.Axis(title=None, format=".0%", tickCount=4), scale=alt.Scale(zero=True)),
            y2=alt.datum(0),
        )
    )
    chart = alt.layer(columns, _dashed(plot.mean, "from")).properties(height=130)
    return chart, {"left": 42, "right": 14, "top": 10, "bottom": 24}


def _bar_width(span: float, whole: bool) -> float:
    """The smallest round width that makes few enough bars."""
    least = max(span / _MOST_BARS, 1 if whole or not span else 0)
    power = 10.0 ** floor(log10(least))
    return next(factor * power for factor in (1, 2, 5, 10) if factor * power >= least)


def _dashed(at: float, field: str) -> Any:
    return _chart([{field: at}]).mark_rule(color=_INK, strokeDash=[4, 3], strokeWidth=1.2).encode(x=f"{field}:Q")


def _chart(rows: list[dict[str, Any]]) -> Any:
    return alt.Chart({"values": rows})
