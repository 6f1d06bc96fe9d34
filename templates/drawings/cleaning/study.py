"""What a photo shows: its sheet, paper, light and figure, and whether it is a drawing at all."""

from dataclasses import dataclass, replace

import cv2
import numpy as np

from .figure import FoundFigure, darkness, find_figure
from .masks import Mask, Pixels, blurred, grown, joined_to, least, most, rim, shrunk, study_copy, thick_parts
from .paper import Surface
from .sheet import FoundSheet, find_sheet, turning, without_thumbs

_MOST_TINTED = 0.5  # cream paper under a lamp has 0.42
_CLOUDY = 0.01  # real paper has up to 0.005, and a sky 0.02
_MOST_RUNNING_OUT = 0.1  # of the sheet's outline
_A_LIMB = 150  # pixels
_A_SCAN = 0.92
_ALL_MASS, _VIVID = 0.85, 0.6


@dataclass(frozen=True)
class Study:
    """All masks are of the photo's study copy."""

    sheet: FoundSheet
    area: Mask  # the sheet without its rim and thumbs
    bare: Mask
    light: Pixels
    whitened: Pixels
    figure: FoundFigure
    frame: Mask | None = None  # what was chosen by hand

    @classmethod
    def of(cls, photo: Pixels) -> "Study":
        surface = Surface.of(study_copy(photo))
        paper = surface.likeliest_paper()
        sheet = find_sheet(surface, paper)
        area = shrunk(sheet.area, 4)
        bare = surface.bare_paper(surface.paper_round(paper, sheet.area), area)
        light = surface.light(bare)
        area = without_thumbs(surface, area, bare, light)
        light = cv2.erode(light, np.ones((3, 3), np.uint8))  # or a shadow's hard edge would leave a line
        if sheet.is_certain and _is_coloured_all_over(surface, area, bare, light):
            return cls._of_a_full_sheet(surface, sheet, area)
        whitened = surface.photo / light
        return cls(sheet, area, bare, light, whitened, find_figure(darkness(whitened), area, bare))

    @classmethod
    def _of_a_full_sheet(cls, surface: Surface, sheet: FoundSheet, area: Mask) -> "Study":
        """All of it is the figure, and its lightest spots are taken for white."""
        level = least(surface.photo)
        bare = area & (level >= np.percentile(level[area], 99.5))
        light = np.full_like(surface.photo, np.median(surface.photo[bare], 0))
        figure = FoundFigure(shrunk(area, 2), np.zeros_like(area), 0, is_ruled=False)
        return cls(sheet, area, bare, light, surface.photo / light, figure)

    def within(self, box: tuple[int, int, int, int]) -> "Study":
        """What lies in a box that was chosen by hand is meant, also beyond an edge of the sheet that was guessed."""
        left, top, right, bottom = box
        frame = np.zeros_like(self.area)
        frame[top:bottom, left:right] = True
        area = self.area if self.sheet.is_whole else self.area | (grown(frame, 4) & ~shrunk(self.sheet.area, 8))
        ink = self.figure.ink
        if (bare := self.bare & frame).any():
            ink = ink | find_figure(darkness(self.whitened) * frame, area, bare).ink
        return replace(self, area=area, figure=replace(self.figure, ink=ink & frame), frame=frame)

    @property
    def shown(self) -> Mask:
        """What has to fit on the card."""
        return self.figure.ink if self.frame is None else self.frame & self.area

    @property
    def straightening(self) -> Pixels:
        return turning(self.figure.tilt) if self.sheet.straightening is None else self.sheet.straightening

    @property
    def paper_color(self) -> Pixels:
        color: Pixels = np.median(self.light[self.bare], 0)
        return color

    @property
    def shows_paper(self) -> bool:
        is_pale = bool(_saturation(self.paper_color) < _MOST_TINTED)
        return self.sheet.is_certain or (self.sheet.is_found and is_pale)

    @property
    def is_a_drawing(self) -> bool:
        if not (self.shows_paper and self.figure.ink.any()) or self._is_cloudy():
            return False
        doubts = (self._runs_out_of_the_picture, self._is_one_dull_mass, self._has_something_lighter)
        return self.sheet.is_whole or not any(doubt() for doubt in doubts)

    def _is_cloudy(self) -> bool:
        levels = np.log(self.light[..., 1])
        return bool(np.percentile(np.abs(levels - blurred(levels, 8))[self.bare], 60) > _CLOUDY)

    def _runs_out_of_the_picture(self) -> bool:
        """As a person does before a wall, or a house before the sky. A crayon's grass and sky may."""
        outline = self.area & (~shrunk(self.area, 2) | rim(self.area.shape, 2))
        colors = self.whitened[self.figure.ink & outline]
        is_crayon = (_saturation(colors) > 0.25) & (most(colors) > 0.55)
        return bool((~is_crayon & (darkness(colors) > 0.1)).sum() > _MOST_RUNNING_OUT * outline.sum())

    def _has_something_lighter(self) -> bool:
        """Such as a white cat on a grey floor. No crayon is lighter than its paper."""
        is_lighter = least(self.whitened * self.light / self.paper_color) > 1.25
        is_lighter &= ~joined_to(grown(is_lighter, 3), ~shrunk(self.area, 6) | rim(self.area.shape, 2))
        return bool(0.01 < is_lighter.mean() < 0.2)

    def _is_one_dull_mass(self) -> bool:
        """As a pet is on a pale floor. A child's figure has free strokes, or a crayon's colours."""
        ink = self.figure.ink
        mass = thick_parts(grown(ink, 1), 21) & ink
        strokes = ink & ~grown(mass, 5) & (darkness(self.whitened) > 0.3)
        if mass.sum() < _ALL_MASS * ink.sum() or strokes.sum() > _A_LIMB or self.paper_color.min() > _A_SCAN:
            return False
        colors = self.whitened[mass]
        return bool(((_saturation(colors) > _VIVID) | (most(colors) > 0.85)).mean() < 0.4)


def _is_coloured_all_over(surface: Surface, area: Mask, bare: Mask, light: Pixels) -> bool:
    """Or white is one of its colours, as on blue paper. To whiten the ground would take something away."""
    change = surface.ground / light
    is_lighter = thick_parts((least(change) > 0.95) & (most(change) > 1.15), 5) & shrunk(area, 10) & ~bare
    if is_lighter.sum() > 0.005 * area.sum():
        return True
    return bool(thick_parts(bare, 41).sum() < 0.15 * area.sum() and np.median(surface.strokes[area]) > 0.04)


def _saturation(colors: Pixels) -> Pixels:
    saturation: Pixels = 1 - least(colors) / most(colors)
    return saturation
