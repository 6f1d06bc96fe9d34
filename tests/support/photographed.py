"""Made-up photos of children's drawings: a figure on some paper, on some table, in some light, from some angle."""

from dataclasses import dataclass, replace

import cv2
import numpy as np
from PIL import Image

from .child import SHEET, clouds

PAPERS = {"white": (245, 245, 243), "grey": (205, 203, 196), "cream": (245, 232, 200), "blue": (205, 222, 240)}
PENS = {"felt pen": ((35, 30, 45), 9), "pencil": ((205, 205, 208), 3), "pink crayon": ((245, 160, 190), 5)}
TABLES = ("none", "dark wood", "light wood", "grey", "white", "checked", "green")
LIGHTS = ("even", "lamp", "dim", "soft shadow", "hard shadow")
EXTRAS = ("none", "thumb", "fold", "ruled", "grass")
YELLOW, RED, GREEN = (250, 220, 50), (215, 45, 45), (70, 165, 70)
# The figure stands in a square from 0 to 1. It spans 0.1 to 0.9 across and all of the height.
EYES, BELLY, HAT = ((0.45, 0.24), (0.55, 0.24)), (0.5, 0.58), (0.5, 0.08)
HANDS, FEET = ((0.1, 0.4), (0.9, 0.4)), ((0.35, 1), (0.65, 1))

BLANK = [(0.2, 0.1), (0.8, 0.1), (0.2, 0.8), (0.8, 0.8), (0.5, 0.92), (0.15, 0.6), (0.85, 0.6)]


@dataclass(frozen=True)
class Scene:
    paper: str = "white"
    pen: str = "felt pen"
    table: str = "dark wood"
    light: str = "even"
    extra: str = "none"
    is_coloured: bool = True
    angle: float = 8
    slant: float = 0.05
    figure: float = 0.6  # of the sheet's width
    seed: int = 0
    nearness: float = 0.45  # above 0.5, the sheet runs out of the photo

    @classmethod
    def random(cls, seed, **fixed):
        dice = np.random.default_rng(seed)
        words = [str(dice.choice(list(choices))) for choices in (PAPERS, PENS, TABLES, LIGHTS, EXTRAS)]
        numbers = dice.uniform((-22, -0.1, 0.3), (22, 0.1, 0.85)).round(2).tolist()
        return replace(cls(*words, bool(dice.random() < 0.6), *numbers, seed), **fixed)


def photograph(scene, size=(900, 1200)):
    dice = np.random.default_rng(scene.seed)
    return photograph_of(_sheet(scene, dice), scene, size, dice)


def view_of(scene, size):
    """The matrix from the sheet to the photo."""
    return cv2.getPerspectiveTransform(np.float32([(0, 0), (SHEET[0], 0), SHEET, (0, SHEET[1])]), _corners(scene, size))


def photograph_of(sheet, scene, size, dice):
    corners, view = _corners(scene, size), view_of(scene, size)
    sheet = cv2.warpPerspective(sheet, view, size, borderMode=cv2.BORDER_REPLICATE)
    cover = cv2.warpPerspective(np.ones(SHEET[::-1], np.float32), view, size)[..., None]
    under = 1 - 0.25 * cv2.GaussianBlur(np.roll(cover, (2, 2), (0, 1)), None, 2)[..., None]
    image = sheet * cover + _table(scene.table, size, dice) * under * (1 - cover)
    if scene.extra == "thumb":
        image = _with_thumb(image, corners, scene.table == "none")
    image = cv2.GaussianBlur(image * _light(scene.light, size, dice), None, 0.7)
    image += dice.standard_normal((*size[::-1], 1), np.float32) * 2.5
    return Image.fromarray(image.clip(0, 255).astype(np.uint8))


def flaws(image, scene):
    """What is wrong with the cleaned picture of a scene without grass."""
    levels = np.asarray(image).astype(int)
    rows, columns = np.nonzero(levels.min(2) < 170)
    width, height = np.ptp(columns), np.ptp(rows)

    def round_about(point, reach):
        x, y = round(columns.min() + (point[0] - 0.1) / 0.8 * width), round(rows.min() + point[1] * height)
        reach = round(reach * height)
        return levels[max(0, y - reach) : y + reach + 1, max(0, x - reach) : x + reach + 1].reshape(-1, 3)

    belly, hat = np.median(round_about(BELLY, 0.08), 0), np.median(round_about(HAT, 0.02), 0)
    checks = {
        "is stretched or has company": abs(width / height - 0.8) < 0.06,
        "does not fill the window": height > 0.9 * image.height and width > 0.9 * image.width,
        "has lost an eye": all(round_about(eye, 0.025).min() < 150 for eye in EYES),
        "leans or has lost a limb": all(round_about(end, 0.035).min() < 150 for end in (*HANDS, *FEET)),
        "stands on grey": all(round_about(spot, 0.03).mean() > 252 for spot in BLANK),
        "has the wrong belly": belly[0] > 225 and belly[1] > 190 and belly[2] < 120
        if scene.is_coloured
        else belly.min() > 250,
        "has lost its red hat": not scene.is_coloured or (hat[0] > 170 and hat[1:].max() < 110),
    }
    return [flaw for flaw, passed in checks.items() if not passed]


def _corners(scene, size):
    if scene.table == "none":
        return np.float32([(0, 0), (size[0], 0), size, (0, size[1])]) * 1.04 - np.float32(size) * 0.02
    top, bottom = 1 - scene.slant, 1 + scene.slant
    corners = np.float32([(-top, -1), (top, -1), (bottom, 1), (-bottom, 1)]) * SHEET
    corners = corners @ cv2.getRotationMatrix2D((0, 0), scene.angle, 1)[:, :2]
    corners *= scene.nearness * min(size / np.abs(corners).max(0))
    return np.float32(corners + np.float32(size) / 2)


def _sheet(scene, dice):
    sheet = np.ones((*SHEET[::-1], 3), np.float32)
    side = scene.figure * SHEET[0]
    origin = (np.float32(SHEET) - side) * dice.uniform(0.35, 0.65, 2)
    grain = (0.9 + 0.12 * clouds(SHEET, (280, 396), dice)).clip(0, 1)

    def paint(color, draw):
        cover = np.zeros(SHEET[::-1], np.uint8)
        draw(cover)
        where = (cover > 0) & (side > 0)
        sheet[where] *= 1 - (cover[where] / 255 * grain[where])[:, None] * (1 - np.float32(color) / 255)

    def shaky(*points):
        along = np.linspace(0, len(points) - 1, 12 * len(points))
        line = np.stack([np.interp(along, range(len(points)), axis) for axis in zip(*points, strict=True)], 1)
        line += 0.003 * np.sin(along[:, None] * 14 / len(points) * dice.uniform(1, 2, 2))
        return np.int32(origin + line * side)

    def oval(centre, across, down):
        turns = np.linspace(0, 2 * np.pi, 24)
        return shaky(*(centre + np.stack([across * np.cos(turns), down * np.sin(turns)], 1)))

    belly, hat = oval(BELLY, 0.2, 0.2), shaky((0.38, 0.14), (0.5, 0), (0.62, 0.14), (0.38, 0.14))
    lines = [belly, hat, oval((0.5, 0.26), 0.13, 0.12), *(oval(eye, 0.012, 0.012) for eye in EYES)]
    lines += [shaky((0.44, 0.3), (0.5, 0.33), (0.56, 0.3)), shaky((0.32, 0.5), HANDS[0]), shaky((0.68, 0.5), HANDS[1])]
    lines += [shaky((0.43, 0.77), FEET[0]), shaky((0.57, 0.77), FEET[1])]
    color, width = PENS[scene.pen]
    paint(color, lambda cover: cv2.polylines(cover, lines, False, 255, max(2, round(width * side / 600)), cv2.LINE_AA))
    if scene.is_coloured:
        paint(YELLOW, lambda cover: cv2.fillPoly(cover, [belly], 255))
        paint(RED, lambda cover: cv2.fillPoly(cover, [hat], 255))
    if scene.extra == "grass":
        paint(GREEN, lambda cover: cv2.rectangle(cover, (0, int(origin[1] + side * 0.95)), SHEET, 255, -1))
    if scene.extra == "fold":
        sheet[100:103] *= 0.9
    if scene.extra == "ruled":
        for top in range(60, SHEET[1] - 30, 40):
            sheet[top : top + 2] *= (0.8, 0.85, 0.93)
    return sheet * np.float32(PAPERS[scene.paper]) * (1 + 0.008 * clouds(SHEET, (210, 297), dice))[..., None]


def _table(kind, size, dice):
    if kind == "checked":
        stripes = sum(axis // 55 % 2 for axis in np.indices(size[::-1]))
        return np.float32([(240, 238, 232), (225, 140, 135), (190, 45, 45)])[stripes]
    color, grain = {
        "dark wood": ((105, 68, 42), 0.12),
        "light wood": ((215, 178, 128), 0.05),
        "grey": ((140, 140, 143), 0.01),
        "green": ((50, 115, 85), 0.02),
    }.get(kind, ((238, 238, 236), 0.003))
    return np.float32(color) * (1 + grain * clouds(size, (5, 170), dice))[..., None]


def _with_thumb(image, corners, is_close):
    edge = np.float32((0, 0.92 * len(image))) if is_close else corners[0] * 0.1 + corners[3] * 0.9
    tip, width = edge + np.float32((0.06, -0.01)) * len(image), len(image) // 16
    cover = np.zeros(image.shape[:2], np.float32)
    cv2.line(cover, np.int32(tip), (-width, int(edge[1]) + width), 1, width)
    roundness = 0.55 + 0.45 * cv2.GaussianBlur(cover, None, width / 5)[..., None]
    cover = cv2.GaussianBlur(cover, None, 2)[..., None]
    return image * (1 - cover) + np.float32((215, 155, 130)) * roundness * cover


def _light(kind, size, dice):
    down, across = np.indices(size[::-1], np.float32) / size[1]
    turn = dice.uniform(0, 2 * np.pi)
    away = (across - 0.375) * np.float32(np.cos(turn)) + (down - 0.5) * np.float32(np.sin(turn))
    light = (0.9 - 0.12 * away)[..., None] * np.ones(3, np.float32)
    if kind == "lamp":
        return (0.78 - 0.4 * away)[..., None] * np.float32((1.05, 0.93, 0.74))
    if kind == "scanner":
        return np.float32(1.02)
    if kind == "dark":
        return light * np.float32((0.27, 0.23, 0.18))
    if kind == "dim":
        return light * 0.48
    if kind == "even":
        return light
    away += 0.02 * clouds(size, (4, 5), dice) - dice.uniform(0, 0.15)
    shade = (0.5 + away / (0.008 if kind == "hard shadow" else 0.12)).clip(0, 1)[..., None]
    return light * (1 - shade * np.float32((0.45, 0.43, 0.37)))
