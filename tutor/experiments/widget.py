"""One experiment on the screen: a guess, a start button, progress, and then the chart and what it says."""

from base64 import b64encode
from html import escape
from itertools import count

import ipywidgets as widgets

from ...pages.carriers.undrawn import Undrawn
from ...templates.wording.messages import Messages
from .plans import Findings, Plan, figure

_PROGRESS_UPDATES = 50  # one for each game would flood the browser


class Experiment(widgets.VBox):  # type: ignore[misc]
    """Its button works only once the pupil has guessed. Each press plays new games."""

    def __init__(self, plan: Plan, messages: Messages, games: int, seed: int, turn_cap: int) -> None:
        self._plan, self._messages, self._games, self._turn_cap = plan, messages, games, turn_cap
        self._seeds = count(seed)
        self._total = games * len(plan.series)
        self.findings: Findings | None = None
        self.guess = widgets.IntSlider(
            min=0,
            max=100,
            description=self._text("guess_slider"),
            style={"description_width": "initial"},
            layout={"width": "36em", "max_width": "95%"},
        )
        self.start = widgets.Button(
            description=self._text("start"), disabled=True, button_style="primary", layout={"width": "auto"}
        )
        self.progress = widgets.IntProgress(max=self._total, layout={"visibility": "hidden"})
        self.status = widgets.HTML(self._paragraph(self._text("guess_first")))
        self.result = widgets.HTML()
        self._undrawn = Undrawn(messages)
        heading = self._paragraph(plan.question, "font-size:1.25em;font-weight:bold")
        question = widgets.HTML(f"<style>{self._undrawn.hider}</style>{heading}")
        super().__init__([question, self.guess, widgets.HBox([self.start, self.progress]), self.status, self.result])
        self.guess.observe(self._guessed, "value")
        self.start.on_click(self._simulate)

    def _ipython_display_(self) -> None:
        self._undrawn.display_with(self._repr_mimebundle_())

    def _guessed(self, _change: object) -> None:
        if self.start.disabled:
            self.start.disabled = False
            self.status.value = self._paragraph(self._text("ready"))

    def _simulate(self, _button: object) -> None:
        if self.start.disabled:
            return
        self.start.disabled = self.guess.disabled = True
        self.progress.layout.visibility = "visible"
        self._show_progress(0)
        done = count(1)
        try:
            findings = self._plan.run(
                self._games, next(self._seeds), self._turn_cap, lambda _outcome: self._show_progress(next(done))
            )
            self.result.value = self._report(findings)
        except (Exception, KeyboardInterrupt) as error:
            # What a button's callback raises is not shown under the cell.
            self.status.value = self._paragraph(self._text("failed", reason=repr(error)))
            raise
        finally:
            self.start.disabled = self.guess.disabled = False
        self.findings = findings
        self.start.description = self._text("again")
        played = self._text("played", games=findings.games, cap=self._turn_cap, unfinished=findings.unfinished)
        self.status.value = self._paragraph(played) + (
            self._paragraph(self._text("unfinished")) if findings.unfinished else ""
        )

    def _show_progress(self, done: int) -> None:
        if done % max(1, self._total // _PROGRESS_UPDATES) == 0 or done == self._total:
            self.progress.value = done
            self.status.value = self._paragraph(self._text("progress", done=done, total=self._total))

    def _report(self, findings: Findings) -> str:
        from .chart import chart_png  # matplotlib is slow to import, and only needed now

        messages, guess = self._messages, self.guess.value
        picture = b64encode(chart_png(self._plan.title, findings, guess, messages)).decode()
        value, low, high = (figure(messages, part) for part in findings.answer)
        inside = round(findings.answer.low, 1) <= guess <= round(findings.answer.high, 1)
        sentences = (
            self._text("measured", guess=figure(messages, guess), value=value, low=low, high=high),
            self._text("guess_inside" if inside else "guess_outside"),
            findings.conclusion,
        )
        return (
            f'<img src="data:image/png;base64,{picture}" alt="{escape(self._chart_in_words(findings))}"'
            f' style="width:52em;max-width:100%">{"".join(map(self._paragraph, sentences))}'
        )

    def _chart_in_words(self, findings: Findings) -> str:
        lines = []
        for plot in findings.plots:
            lines.append(f"{plot.y_label} / {plot.x_label}")
            for label, estimate in plot.bars:
                value, low, high = (figure(self._messages, part, plot.in_percent) for part in estimate)
                lines.append(self._text("bar", label=label, value=value, low=low, high=high))
        return "\n".join(lines)

    def _text(self, key: str, **values: object) -> str:
        return self._messages.text(f"experiments.{key}", **values)

    def _paragraph(self, text: str, style: str = "font-size:1.1em") -> str:
        return f'<p lang="{escape(self._messages.code)}" style="line-height:1.5;{style}">{escape(text)}</p>'
