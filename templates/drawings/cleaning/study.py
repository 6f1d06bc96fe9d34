"""What a photo shows, in four steps: its strokes and ground, its sheet, its paper and light, and its figure."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from .colors import is_dull, is_scenery, may_be_white
from .figure import Figure, find_figure
from .masks import (
    Mask,
    Pixels,
    darkness,
    depth_in,
    grown,
    joined_to,
    outline_of,
    shrunk,
    study_copy,
    thick_parts,
)
from .paper import Paper, find_paper
from .perspective import turning
from .ruling import PALE
from .sheet import Sheet, find_sheet
from .surface import FAINT, Surface

_RIM = 3  # of a sheet, where its shadow and the table show
_ENOUGH_PAPER = 0.15  # of the sheet
_SHADE = 1.1  # paper that has so much more blue than red may be a painted sky
_PAINTED_EDGE = 0.25
_A_PATCH = 0.005
_RUNNING_OUT = 0.15  # of the photo's edge
_A_SCAN = 0.92
_MASS, _A_LIMB, _A_THUMB = 21, 150, 400
_NEARLY_ALL, _STROKES = 0.75, 0.4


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
        area = shrunk(sheet.area, _RIM)
        paper = find_paper(surface, area)
        return cls(surface, sheet, area, paper, find_figure(surface, surface.photo / paper.light, area, paper))

    def within(self, box: tuple[int, int, int, int]) -> "Study":
        """All that lies in a box that was chosen by hand is meant, also beyond an edge that was only guessed."""
        left, top, right, bottom = box
        frame = np.zeros_like(self.area)
        frame[top:bottom, left:right] = True
        area = self.area if self.sheet.is_whole and (frame & self.area).any() else self.area | frame
        ink = (
            self.figure.ink
            | find_figure(self.surface, np.where(frame[..., None], self.whitened, 1), area, self.paper).ink
        )
        figure = replace(self.figure, ink=ink & frame, clutter=np.zeros_like(frame))
        return replace(self, area=area, figure=figure, frame=frame)

    @cached_property
    def whitened(self) -> Pixels:
        whitened: Pixels = self.surface.photo / self.paper.light
        return whitened

    @property
    def straightening(self) -> Pixels:
        return turning(self.figure.lines.tilt) if self.sheet.straightening is None else self.sheet.straightening

    @cached_property
    def shows_paper(self) -> bool:
        return bool(self.paper.bare[self.area].mean() > _ENOUGH_PAPER and may_be_white(self.paper.color))

    @cached_property
    def has_white_paper(self) -> bool:
        """Or else the ground may be paint or coloured paper, which belongs to the picture."""
        return self.shows_paper and not self._may_be_a_sky() and not self._has_something_lighter()

    @cached_property
    def has_colored_paper(self) -> bool:
        """Strokes on an even ground of a strong colour. Whether that is paper or paint, it keeps its colour."""
        bare, ink = self.paper.bare, self.figure.ink
        if self.shows_paper or bare[self.area].mean() < _NEARLY_ALL or not ink.any() or self._has_something_lighter():
            return False
        return bool(self.surface.drawn[ink].mean() > _STROKES)

    @property
    def may_be_a_photo(self) -> bool:
        """Of a pet, a person or a place, whose wall, floor or sky passes for paper."""
        if self.sheet.is_whole or self.paper.color.min() > _A_SCAN:
            return False
        dull = self.figure.ink & is_dull(self.whitened) & (darkness(self.whitened) > PALE)
        runs_out = thick_parts(grown(dull, 1), 7)[outline_of(self.area)].mean() > _RUNNING_OUT
        return bool(runs_out or self._is_one_dull_mass(dull))

    @property
    def may_show_the_table(self) -> bool:
        """Something lies along the edge, apart from the figure, and is no sky, grass or sun."""
        ink, depth = self.figure.ink, depth_in(self.area)
        along = joined_to(ink, depth <= _RIM) & ~joined_to(ink, depth > depth.max() / 2)
        along = thick_parts(along & (darkness(self.whitened) > PALE), 5)
        return self.frame is None and bool((along & ~is_scenery(self.whitened)).sum() > max(_A_THUMB, along.sum() / 2))

    def _may_be_a_sky(self) -> bool:
        """The ground is bluish, paint runs off the sheet, and none of that paint is a sky already."""
        edge = outline_of(self.area)
        (red, _, blue), paint = self.paper.color, self.whitened[edge & self.figure.ink]
        other = (paint[:, 2] < paint[:, 0] + FAINT) | (paint[:, 2] < paint[:, 1])
        return bool(blue > _SHADE * red and other.sum() > max(_PAINTED_EDGE * edge.sum(), _NEARLY_ALL * len(paint)))

    def _has_something_lighter(self) -> bool:
        """Such as white paint on grey paper, or a white cat on a floor."""
        is_lighter = thick_parts(self.paper.is_lighter, 3) & self.area
        inside = is_lighter & ~joined_to(grown(is_lighter, _RIM), outline_of(self.area))
        return bool(inside.sum() > _A_PATCH * self.area.sum())

    def _is_one_dull_mass(self, dull: Mask) -> bool:
        """A child's figure has free strokes, or a crayon's colours."""
        ink = self.figure.ink
        mass = thick_parts(grown(ink, 1), _MASS) & ink
        limbs = ink & ~grown(mass, 5) & (darkness(self.whitened) > PALE / 2)
        return bool((mass & dull).sum() > _NEARLY_ALL * ink.sum() and limbs.sum() < _A_LIMB)
