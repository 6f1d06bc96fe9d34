"""An experiment's findings as a picture. Only this module imports matplotlib."""

import io
from pathlib import Path
from tempfile import TemporaryDirectory

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.font_manager import FontProperties
from matplotlib.text import Text

from ...templates.graphics.font_cutting import cut_font, typeface
from ...templates.graphics.fonts import MAIN_FAMILY, alphabetic_families, east_asian_families, script_families
from ...templates.wording.letters import JOINERS, tidied, visible
from ...templates.wording.line_breaks import wrapped
from ...templates.wording.messages import Messages
from .plans import Findings, Plot, figure

_MAIN_WEIGHT, _OTHER_WEIGHT = 600, 450
_INCHES = (8.5, 4.6)
_DOTS_AN_INCH = 160  # sharp on a projector
_POINTS, _TITLE_POINTS = 12, 15
_LABEL_COLUMNS = 20  # on one line under a bar
_BAR, _ASKED_BAR, _GUESS = "#b9dff5", "#56b4e9", "#d55e00"
_HALF_BAR = 0.3


def chart_png(title: str, findings: Findings, guess: int, messages: Messages) -> bytes:
    chart = chart_figure(title, findings, guess, messages)
    texts = chart.findobj(Text)
    for text in texts:
        text.set_text(tidied(visible(text.get_text(), but=JOINERS)))
    picture = io.BytesIO()
    # Matplotlib reads fonts only from files, and on Windows keeps them open.
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        # It also measures the height of a line by these two letters.
        if font := _font_for("lp" + "".join(text.get_text() for text in texts), messages.code):
            file = Path(folder, "chart.ttf")
            file.write_bytes(font)
            for text in texts:
                text.set_fontproperties(FontProperties(fname=file, size=text.get_fontsize()))
        chart.savefig(picture, format="png", dpi=_DOTS_AN_INCH, facecolor="white")
    return picture.getvalue()


def chart_figure(title: str, findings: Findings, guess: int, messages: Messages) -> Figure:
    """Made without pyplot, which would keep the figure alive and show it a second time."""
    chart = Figure(figsize=_INCHES, layout="constrained")
    chart.suptitle(title, fontsize=_TITLE_POINTS)
    for index, plot in enumerate(findings.plots, start=1):
        axes = chart.add_subplot(1, len(findings.plots), index)
        _draw_bars(axes, plot, messages)
        _draw_marks(axes, plot, guess, messages)
        _draw_scale(axes, plot, guess)
    handles, labels = chart.axes[0].get_legend_handles_labels()
    chart.legend(handles, labels, loc="outside lower center", ncols=len(labels), frameon=False, fontsize=_POINTS)
    return chart


def _draw_bars(axes: Axes, plot: Plot, messages: Messages) -> None:
    places = range(len(plot.bars))
    estimates = [bar.estimate for bar in plot.bars]
    values = [estimate.value for estimate in estimates]
    axes.bar(places, values, 2 * _HALF_BAR, color=[_ASKED_BAR if place == plot.asked else _BAR for place in places])
    below_and_above = [[value - low for value, low, _ in estimates], [high - value for value, _, high in estimates]]
    label = messages.text("experiments.interval")
    axes.errorbar(places, values, below_and_above, fmt="none", color="black", capsize=7, label=label, zorder=4)
    for place, estimate in enumerate(estimates):
        axes.annotate(
            figure(messages, estimate.value, plot.in_percent),
            (place, estimate.high),
            xytext=(0, 8),
            textcoords="offset points",
            ha="center",
            fontsize=_POINTS,
            bbox={"facecolor": "white", "edgecolor": "none", "pad": 1},
            zorder=3,
        )
    axes.set_xticks(places, [_wrapped(bar.label) for bar in plot.bars], fontsize=_POINTS, linespacing=1.3)
    axes.set_xlabel(plot.x_label, fontsize=_POINTS)


def _wrapped(label: str) -> str:
    """Never broken inside "7 × 2"."""
    return "\n".join(wrapped(label.replace(" × ", "\u00a0×\u00a0"), _LABEL_COLUMNS))


def _draw_marks(axes: Axes, plot: Plot, guess: int, messages: Messages) -> None:
    if plot.fair is not None:
        label = messages.text("experiments.fair", value=figure(messages, plot.fair))
        axes.axhline(plot.fair, color="#555555", linestyle="--", linewidth=1.2, label=label)
    if plot.asked is not None:
        # At the bar's edge, where it hides neither the interval nor the number.
        label = messages.text("experiments.guess")
        axes.plot(plot.asked - _HALF_BAR, guess, "D", color=_GUESS, markersize=10, label=label, clip_on=False, zorder=6)


def _draw_scale(axes: Axes, plot: Plot, guess: int) -> None:
    highest = max(*(bar.estimate.high for bar in plot.bars), plot.fair or 0, 0 if plot.asked is None else guess)
    top = 1.15 * highest  # room for the numbers
    axes.set_ylim(0, top)
    axes.locator_params(axis="y", integer=True, nbins=6, steps=[1, 2, 5, 10])
    ticks = [round(tick) for tick in axes.get_yticks() if tick <= (min(top, 100) if plot.in_percent else top)]
    axes.set_yticks(ticks, [str(tick) for tick in ticks], fontsize=_POINTS)
    axes.set_ylabel(plot.y_label, fontsize=_POINTS)
    axes.spines[["top", "right"]].set_visible(False)


def _font_for(text: str, lang: str) -> bytes | None:
    """The first of our fonts that has every letter sets the whole chart."""
    letters = {ord(letter) for letter in text if letter != "\n"}
    for family in script_families(text) + alphabetic_families(text) + east_asian_families(text, lang):
        if letters <= set(typeface(family).unicodes):
            return cut_font(family, _MAIN_WEIGHT if family == MAIN_FAMILY else _OTHER_WEIGHT, letters)
    return None  # matplotlib's own font has further scripts
