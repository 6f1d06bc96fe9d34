"""Where a photo shows bare paper, and the colour that its light gives the paper everywhere."""

from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np

from .masks import Mask, Pixels, blurred, continued, grown, joined_to, least, most, patches, rim, shrunk, thick_parts

_WIDEST_STROKE = 13
# Changes of colour are logarithms, so that they are the same in any light. These two are for one pixel's way.
_STEEPEST_LIGHT, _STEEPEST_TINT = 0.014, 0.008
_FAINT_STROKE = 0.07
_UNSEEN = 0.045
_DEEPEST_SHADOW = 1.3
_SHADOWS_TINT = 0.4  # how far a shadow's colour may stray, for its depth
_SKINS_TINT = 0.34
_SMALLEST_PART = 0.004  # of the photo


@dataclass(frozen=True)
class Surface:
    """A photo's study copy, taken apart into thin strokes and what lies under them."""

    photo: Pixels
    ground: Pixels
    strokes: Pixels  # how much darker than the ground
    smooth: Mask

    @classmethod
    def of(cls, photo: Pixels) -> "Surface":
        calm = blurred(photo, 0.6)
        ground = cv2.morphologyEx(calm, cv2.MORPH_CLOSE, np.ones((_WIDEST_STROKE,) * 2, np.uint8))
        strokes = most(np.log(ground / calm))
        levels = np.log(blurred(ground, 1) + 0.05)
        light = _steepness(levels[..., 1])
        tint = np.maximum(_steepness(levels[..., 0] - levels[..., 1]), _steepness(levels[..., 2] - levels[..., 1]))
        is_scribbled = blurred(strokes > _FAINT_STROKE, 5) > 0.55
        smooth = (light < _STEEPEST_LIGHT) & (tint < _STEEPEST_TINT) & ~is_scribbled
        return cls(photo, ground, strokes, thick_parts(smooth, 5))

    @cached_property
    def plain_parts(self) -> list[Mask]:
        """The smooth parts that have strokes at most, and no grain all over."""
        parts = patches(self.smooth, _SMALLEST_PART * self.smooth.size)
        return [part for part in parts if np.median(self.strokes[part]) < _FAINT_STROKE]

    def likeliest_paper(self) -> Mask:
        """The part that is largest, whitest and nearest the middle. If none is plain, the whitest fifth."""
        down, across = np.indices(self.smooth.shape) / np.reshape(self.smooth.shape, (2, 1, 1)) - 0.5
        merit = least(self.ground) ** 2 * np.exp(-(down**2 + across**2) / 0.06)
        whitest = merit >= np.percentile(merit, 80)
        return max(self.plain_parts, key=lambda part: merit[part].sum(), default=whitest)

    def paper_round(self, part: Mask, sheet: Mask) -> Mask:
        """A large and evenly grey figure passes for paper, until it turns out to lie within something lighter."""
        inner = shrunk(sheet, 20) & ~rim(sheet.shape, 20)
        if (part & ~inner).any():
            return part
        level = least(self.ground)
        outer = (other & sheet for other in self.plain_parts if (other & sheet & ~inner).any())
        large = (other for other in outer if other.sum() > part.sum() / 4)
        lighter = [other for other in large if level[other].mean() > level[part].mean()]
        return lighter[0] if lighter else part

    def against(self, paper: Mask) -> tuple[Mask, Mask]:
        """Where the ground looks like this paper, and where like this paper in another light."""
        change = np.log(continued(self.ground, paper) / self.ground)
        deepest, palest = most(change), least(change)
        depth = np.abs(deepest + palest) / 2
        tint = np.minimum(_UNSEEN + _SHADOWS_TINT * depth, _SKINS_TINT)
        is_relit = (deepest - palest < tint) & (depth < _DEEPEST_SHADOW)
        return (deepest < _UNSEEN) & (palest > -_UNSEEN), is_relit

    def bare_paper(self, paper: Mask, sheet: Mask) -> Mask:
        """All of the sheet's paper. A shadow comes in from the sheet's edge, which a grey crayon's patch does not."""
        is_alike, is_relit = self.against(paper)
        edge = sheet & (~shrunk(sheet, 6) | rim(sheet.shape, 3))
        shadows = joined_to(thick_parts(is_relit & ~is_alike & sheet, 7), edge)
        bare = sheet & (paper | is_alike | (grown(shadows, 4) & is_relit))
        return bare if bare.any() else paper

    def light(self, bare: Mask) -> Pixels:
        """What the whole photo would show if it were all bare paper."""
        clear = shrunk(bare, 2)
        return continued(self.ground, clear if clear.any() else bare)


def _steepness(levels: Pixels) -> Pixels:
    return cv2.magnitude(cv2.Sobel(levels, -1, 1, 0, scale=1 / 8), cv2.Sobel(levels, -1, 0, 1, scale=1 / 8))
