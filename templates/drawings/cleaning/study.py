"""What a photo shows, in four steps: its strokes and ground, its sheet, its paper and light, and its figure."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from .colors import may_be_white
from .figure import Figure, find_figure
from .masks import Mask, Pixels, most, shrunk, study_copy
from .paper.finding import Paper, find_paper
from .paper.light import even_light_on
from .sheet.finding import Sheet, find_sheet
from .sheet.perspective import turning
from .surface import Surface

RIM = 3  # of a sheet, where its shadow and the table show
_ENOUGH_PAPER, _LIGHT_ENOUGH = 0.15, 0.4  # of the sheet, and of the lightest on it


@dataclass(frozen=True)
class Study:
    """All masks are of the photo's study copy."""

    surface: Surface
    sheet: Sheet
    area: Mask  # the sheet without its rim
    paper: Paper
    figure: Figure
    frame: Mask | None = None  # what was chosen by hand

    @classmethod
    def of(cls, photo: Pixels) -> "Study":
        surface = Surface.of(study_copy(photo))
        sheet = find_sheet(surface)
        area = shrunk(sheet.area, RIM)
        paper = find_paper(surface, area)
        return cls(surface, sheet, area, paper, find_figure(surface, surface.photo / paper.light, area, paper))

    def within(self, box: tuple[int, int, int, int]) -> "Study":
        """All that lies in a box that was chosen by hand is meant, also beyond an edge that was only guessed."""
        left, top, right, bottom = box
        frame = np.zeros_like(self.area)
        frame[top:bottom, left:right] = True
        area = self.area if self.sheet.is_whole and (frame & self.area).any() else self.area | frame
        alone = find_figure(self.surface, np.where(frame[..., None], self.whitened, 1), area, self.paper)
        figure = replace(self.figure, ink=(self.figure.ink | alone.ink) & frame, clutter=np.zeros_like(frame))
        return replace(self, area=area, figure=figure, frame=frame)

    @cached_property
    def whitened(self) -> Pixels:
        whitened: Pixels = self.surface.photo / self.paper.light
        return whitened

    @cached_property
    def flat_light(self) -> Pixels:
        """Unlike the paper's even light, it cannot bend down to follow a grey sky."""
        return even_light_on(self.surface.ground, self.paper.bare, is_flat=True)

    @cached_property
    def shows_paper(self) -> bool:
        is_light = self.paper.color.max() > _LIGHT_ENOUGH * np.percentile(most(self.surface.ground)[self.area], 90)
        return bool(is_light and self.bare_share > _ENOUGH_PAPER and may_be_white(self.paper.color))

    @cached_property
    def bare_share(self) -> float:
        return float(self.paper.bare[self.area].mean())

    @property
    def straightening(self) -> Pixels:
        return turning(self.figure.lines.tilt) if self.sheet.straightening is None else self.sheet.straightening
