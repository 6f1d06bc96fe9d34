"""What comes in from the sheet's edge and was not drawn: a thumb, or a strip or corner of the table."""

import numpy as np

from .colors import is_dull, is_scenery
from .masks import Mask, Pixels, darkness, depth_in, grown, joined_to, patches, shrunk
from .surface import FAINT, Surface

# From the sheet's edge.
_TOUCHING, _STRIP, _THUMB = 3, 16, 60
_FIRM = 0.3
_LARGEST = 0.03  # of the sheet
_STROKE = 0.2
_SHADOW = 12  # round a thumb
_MOSTLY, _NEARLY_ALL = 0.6, 0.8
_COLOR_STEPS = 20


def find_clutter(surface: Surface, whitened: Pixels, marks: Mask, sheet: Mask) -> Mask:
    """It is dull and stays near the edge. What has strokes in it, or lies in paint or among strokes, was drawn."""
    depth, looks_dull = depth_in(sheet), is_dull(whitened)
    is_marked = surface.drawn | (darkness(whitened) > 2 * FAINT)
    clutter = np.zeros_like(marks)
    is_like_the_table = _seen_in(surface.photo, ~grown(sheet, 2 * _TOUCHING))
    for patch in patches(joined_to(marks, depth <= _TOUCHING) & ~joined_to(marks, depth > _THUMB)):
        core = shrunk(patch, 2 * _TOUCHING)
        is_smooth = (surface.strokes[core] > _STROKE).sum() < core.sum() / 4 and surface.plain[core].mean() > 1 / 4
        is_a_sliver = depth[patch].max() < _STRIP and is_scenery(whitened[patch]).mean() < 1 - _MOSTLY
        is_a_thumb = is_smooth and patch.sum() < _LARGEST * sheet.sum() and looks_dull[patch].mean() > _MOSTLY
        is_firm = np.median(darkness(whitened[patch])) > _FIRM
        around = sheet & grown(patch, _SHADOW) & ~grown(patch, _SHADOW // 2)
        is_alone = is_marked[around].sum() < around.sum() / 4
        if is_alone and ((is_firm and (is_a_sliver or is_a_thumb)) or is_like_the_table[patch].mean() > _NEARLY_ALL):
            clutter |= patch
    drawn = joined_to(marks & ~grown(clutter, 2), depth > _STRIP) | (surface.drawn & ~grown(clutter, 4))
    return clutter | (grown(clutter, _SHADOW) & ~grown(drawn, 2))


def _seen_in(photo: Pixels, table: Mask) -> Mask:
    """Where the photo has a colour that the table has too."""
    colors = (photo * (_COLOR_STEPS - 1)).astype(int) @ _COLOR_STEPS ** np.arange(3)
    return np.asarray(np.bincount(colors[table], minlength=_COLOR_STEPS**3)[colors] > _TOUCHING)
