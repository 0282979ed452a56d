"""Draws groups of horizontal bars as SVG."""

from collections.abc import Mapping
from html import escape

WIDTH = 760
LABEL_WIDTH = 70
PLOT_WIDTH = 640
HEADER_HEIGHT = 92
BAR_HEIGHT = 11
GROUP_GAP = 9
LEGEND_SPACING = 215
COLOURS = ("#b4bac2", "#e69f00", "#0072b2")


def _text(x: float, y: float, text: str, attributes: str = "") -> str:
    return f'<text x="{x:.0f}" y="{y:.0f}"{attributes}>{escape(text)}</text>'


def _bar(x: float, y: float, width: float, colour: str) -> str:
    return f'<rect x="{x:.0f}" y="{y:.0f}" width="{width:.1f}" height="{BAR_HEIGHT - 1}" fill="{colour}"/>'


def bar_chart(title: str, subtitle: str, series: Mapping[str, Mapping[str, float]]) -> str:
    """One group for each key of a series, one bar in it for each series."""
    groups = list(next(iter(series.values())))
    scale = PLOT_WIDTH / max(max(values.values()) for values in series.values())
    group_height = len(series) * BAR_HEIGHT + GROUP_GAP
    height = HEADER_HEIGHT + len(groups) * group_height + GROUP_GAP
    shapes = [
        f"<title>{escape(title)}</title>",
        f'<rect width="{WIDTH}" height="{height}" fill="#fff"/>',
        _text(16, 28, title, ' font-size="17" font-weight="bold"'),
        _text(16, 48, subtitle, ' fill="#57606a"'),
    ]
    for index, ((name, values), colour) in enumerate(zip(series.items(), COLOURS, strict=False)):
        left = LABEL_WIDTH + index * LEGEND_SPACING
        shapes += [_bar(left, 66, 18, colour), _text(left + 24, 75, name)]
        for row, group in enumerate(groups):
            top = HEADER_HEIGHT + row * group_height + index * BAR_HEIGHT
            width = values[group] * scale
            shapes += [
                _bar(LABEL_WIDTH, top, width, colour),
                _text(LABEL_WIDTH + width + 4, top + 9, f"{values[group]:g}", ' font-size="10"'),
            ]
    for row, group in enumerate(groups):
        middle = HEADER_HEIGHT + row * group_height + len(series) * BAR_HEIGHT / 2
        shapes.append(_text(LABEL_WIDTH - 8, middle + 4, group, ' text-anchor="end"'))
    opening = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{height}" '
        f'viewBox="0 0 {WIDTH} {height}" font-family="sans-serif" font-size="13" fill="#1f2328">'
    )
    return "\n".join([opening, *shapes, "</svg>\n"])
