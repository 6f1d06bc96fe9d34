"""What a colour may be. Each takes colours as they would look in white light."""

import numpy as np

from .masks import Mask, Pixels, least, most

_GREY, _DARK = 0.22, 0.3
_BROWN_HUES = (0.4, 0.95)  # green as a share of red
_YELLOW, _FRESH = 0.8, 0.55
_PALE_BROWN, _DEEP_BROWN = 0.55, 0.86
# How far a lamp, the shade or cheap paper take white, as logarithms.
_WARMEST, _COOLEST, _OFF_HUE = 0.75, 0.3, 0.11
_BRIGHT = 0.93  # a scanner's light, which is white


def saturation(colors: Pixels) -> Pixels:
    share: Pixels = 1 - least(colors) / most(colors)
    return share


def is_grey(colors: Pixels) -> Mask:
    return np.asarray(saturation(colors) < _GREY)


def is_dull(colors: Pixels) -> Mask:
    """Grey, dark or brown, as tables and thumbs are, and skies, grass and suns are not."""
    red, green, blue = np.moveaxis(colors, -1, 0)
    has_brown_hue = (green > _BROWN_HUES[0] * red) & (green < _BROWN_HUES[1] * red) & (blue < 1.1 * green)
    is_brown = has_brown_hue & ((saturation(colors) < _PALE_BROWN) | (red < _DEEP_BROWN))
    return np.asarray(is_grey(colors) | (most(colors) < _DARK) | is_brown)


def is_scenery(colors: Pixels) -> Mask:
    """The blue, green or yellow of a sky, grass or a sun."""
    return np.asarray((colors[..., 1] > _YELLOW * colors[..., 0]) & (most(colors) > _FRESH) & ~is_dull(colors))


def may_be_white(color: Pixels) -> bool:
    """Light runs from yellow to blue. Pink, green or a strong colour was painted, or chosen."""
    red, green, blue = np.log(color)
    warmth, off_hue = red - blue, abs(green - (red + blue) / 2)
    leeway = 0.4 if color.max() > _BRIGHT else 1
    return bool(-_COOLEST < warmth / leeway < _WARMEST and off_hue < _OFF_HUE + abs(warmth) / 10)
