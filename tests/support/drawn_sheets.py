"""The drawing sheet as it is printed, drawn on by a made-up child, and photographed on a made-up table."""

import tempfile
from dataclasses import dataclass, replace
from functools import cache

import cv2
import numpy as np
from PIL import Image, ImageDraw

from .readback import box_of, printed

PER_MM = 5
RED, GREEN, BLUE, YELLOW = (215, 45, 45), (70, 165, 70), (50, 80, 200), (250, 220, 50)
PALE_BLUE, PALE_GREY, PENCIL = (220, 234, 250), (226, 226, 226), (185, 185, 188)
LIGHTS = ("even", "lamp", "dim", "soft shadow", "hard shadow")
TABLES = ((70, 45, 30), (205, 165, 110), (245, 245, 245), (130, 130, 130))


@cache
def blank_sheet(paper="a4", ink="color", lang="en"):
    """The page, and its window's left, top, right and bottom in pixels, as `--json` gives it."""
    with tempfile.TemporaryDirectory() as out:
        file = printed(out, parts="drawing-sheet", paper=paper, ink=ink, lang=lang)["drawing-sheet"]
    x, y, width, height = box_of(file.pieces[0])
    return file.image(1, PER_MM), tuple(round(edge * PER_MM) for edge in (x, y, x + width, y + height))


def drawing(ground="white", body=YELLOW):
    """With another colour in each corner, right up to the edge, and with pale paint and pencil beside black."""
    picture = Image.new("RGB", (780, 789), ground)
    pen = ImageDraw.Draw(picture)
    for corner, color in (((0, 0), RED), ((720, 0), GREEN), ((720, 729), BLUE), ((0, 729), YELLOW)):
        pen.rectangle((*corner, corner[0] + 60, corner[1] + 60), color)
    pen.ellipse((300, 90, 480, 270), None, "black", 8)
    pen.polygon([(390, 270), (520, 600), (260, 600)], body, "black", 8)
    pen.rectangle((70, 300, 210, 460), PALE_BLUE)
    pen.rectangle((570, 300, 710, 460), PALE_GREY)
    pen.line([(150, 680), (630, 680)], PENCIL, 3)
    return picture


def drawn_on(picture, spill=0, **options):
    """`spill` carries the colours at the picture's edge so many millimetres beyond the window."""
    page, (left, top, right, bottom) = blank_sheet(**options)
    more = spill * PER_MM
    paint = np.pad(np.asarray(picture.resize((right - left, bottom - top))), ((more,) * 2, (more,) * 2, (0, 0)), "edge")
    sheet = np.array(page, np.float32)
    sheet[top - more : bottom + more, left - more : right + more] *= paint / 255
    return Image.fromarray(sheet.round().astype(np.uint8))


def photocopied(sheet, scale=0.9):
    """Smaller and askew, with black that is only dark grey, and with specks."""
    small = sheet.convert("L").rotate(1.5, Image.BICUBIC, fillcolor=255)
    small = small.resize((round(sheet.width * scale), round(sheet.height * scale)), Image.LANCZOS)
    copy = Image.new("L", sheet.size, 255)
    copy.paste(small.point(lambda level: 70 + level * 185 // 255), (25, 25))
    for x, y in np.random.default_rng(0).uniform(0, sheet.size, (60, 2)):
        ImageDraw.Draw(copy).ellipse((x, y, x + 2, y + 2), 60)
    return copy.convert("RGB")


@dataclass(frozen=True)
class Shot:
    angle: float = 7
    slant: float = 0.1  # how much shorter the far edge is
    size: float = 0.9  # of the largest that fits the photo
    curl: float = 0  # mm by which the middle of each edge is out of line
    light: str = "even"
    table: tuple = TABLES[0]
    blur: float = 0.7
    is_mirrored: bool = False
    seed: int = 0

    @classmethod
    def random(cls, seed, **fixed):
        dice = np.random.default_rng(seed)
        numbers = dice.uniform((0, -0.35, 0.7, -2), (360, 0.35, 1, 2)).round(2).tolist()
        light, table = str(dice.choice(LIGHTS)), TABLES[dice.integers(len(TABLES))]
        return replace(cls(*numbers, light, table, 0.7, bool(dice.random() < 0.25), seed), **fixed)


def photograph(sheet, shot, size=(1200, 1600)):
    dice = np.random.default_rng(shot.seed)
    flat = np.float32([(0, 0), (sheet.width, 0), sheet.size, (0, sheet.height)])
    view = cv2.getPerspectiveTransform(flat, _corners(flat, shot, size))
    paper = _curled(np.asarray(sheet), shot.curl)
    image = cv2.warpPerspective(paper, view, size, borderValue=shot.table).astype(np.float32)
    image = cv2.GaussianBlur(image * _light(shot.light, size, dice), None, shot.blur)
    image += dice.standard_normal((*size[::-1], 1), np.float32) * 2.5
    photo = Image.fromarray(image.clip(0, 255).astype(np.uint8))
    return photo.transpose(Image.FLIP_LEFT_RIGHT) if shot.is_mirrored else photo


def _corners(flat, shot, size):
    cos, sin = np.cos(np.radians(shot.angle)), np.sin(np.radians(shot.angle))
    turned = (flat - flat.mean(axis=0)) @ [[cos, sin], [-sin, cos]]
    seen = turned / (1 - shot.slant * turned[:, 1:] / np.ptp(turned[:, 1]))
    seen -= (seen.min(axis=0) + seen.max(axis=0)) / 2
    return np.float32(seen * shot.size * min(size / np.ptp(seen, axis=0)) + np.divide(size, 2))


def _curled(paper, curl):
    ys, xs = np.indices(paper.shape[:2], np.float32)
    bow_x, bow_y = (np.sin(np.pi * each / each.max()) * curl * PER_MM for each in (ys, xs))
    return cv2.remap(paper, xs + bow_x, ys + bow_y, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)


def _light(kind, size, dice):
    ys, xs = np.indices(size[::-1], np.float32) / size[1]
    xs, ys = xs - xs.mean(), ys - ys.mean()
    turn = dice.uniform(0, 2 * np.pi)
    along, across = xs * np.cos(turn) + ys * np.sin(turn), ys * np.cos(turn) - xs * np.sin(turn)
    light = np.ones((*size[::-1], 3), np.float32) * (0.92 - 0.25 * (xs**2 + ys**2))[..., None]
    if kind == "lamp":
        light *= np.float32((1, 0.86, 0.62)) * (0.8 + 0.4 * along)[..., None]
    elif kind == "dim":
        light *= np.float32((0.36, 0.33, 0.3))
    elif "shadow" in kind:  # of an arm with a phone, which reaches the middle
        arm = np.float32((along > -0.03) & (np.abs(across) < 0.11))
        soft = cv2.resize(cv2.GaussianBlur(arm[::4, ::4], None, 7 if kind == "soft shadow" else 1), size)
        light *= 1 - soft[..., None] * np.float32((0.42, 0.4, 0.35))
    return light
