"""Every kind of picture that a class brings, made up with what was really drawn, and a judge who knows that."""

import io
from dataclasses import dataclass, replace

import cv2
import numpy as np
from PIL import Image

from robin_hound.templates.drawings.cleaning.choice import treat
from robin_hound.templates.drawings.cleaning.masks import STUDY_SIDE
from robin_hound.templates.drawings.treatment import Treatment

from .child import SHEET, Child, clouds
from .photographed import PAPERS, Scene, photograph_of, view_of

KINDS = (
    *("on a table", "scan", "close-up", "runs off the sheet", "painting"),
    *("scenery", "pale sky", "creased", "mottled", "very dark"),
)
TOOLS = ("crayon", "watercolour", "paint", "even paint")
LOST = "has lost a part"


@dataclass(frozen=True)
class Picture:
    kind: str
    scene: Scene
    photo: Image.Image
    drawn: np.ndarray  # the sheet, as it would be in white light on white paper

    @classmethod
    def random(cls, seed, size=(900, 1200)):
        kind, dice = KINDS[seed % len(KINDS)], np.random.default_rng([seed, 1])
        child = Child(dice)
        scene = _scene(kind, seed, child)
        _draw(kind, child)
        return cls._photographed(kind, scene, child, size)

    @classmethod
    def with_grey_sky(cls, seed, size=(900, 1200), **fixed):
        """Soft grey paint that runs off the sheet, as a shadow would."""
        child = Child(np.random.default_rng([seed, 2]))
        scene = Scene.random(seed, extra="none", light=child.choose(["even", "even", "lamp", "dim"]), **fixed)
        child.figure(child.dice.uniform(0.45, 0.7) * SHEET[0], "crayon", has_outline=True)
        sky = np.zeros(SHEET[::-1], np.float32)
        if seed % 2:
            sky[: child.dice.integers(150, 330)] = 1
        else:
            x, y, across, down = child.dice.integers((100, 0, 180, 120), (740, 90, 330, 220)).tolist()
            cv2.ellipse(sky, (x, y), (across, down), 0, 0, 360, 1, -1)
        depth, softness = child.dice.uniform((0.15, 6), (0.45, 30)).tolist()
        child.sheet *= 1 - depth * cv2.GaussianBlur(sky, None, softness)[..., None]
        return cls._photographed("grey sky", scene, child, size)

    @classmethod
    def _photographed(cls, kind, scene, child, size):
        dice = child.dice
        paper = np.float32(PAPERS[scene.paper]) * (1 + 0.008 * clouds(SHEET, (210, 297), dice))[..., None]
        photo = photograph_of(child.sheet * paper * _wear(kind, dice), scene, size, dice)
        photo.save(file := io.BytesIO(), "JPEG", quality=88)
        return cls(kind, scene, Image.open(file).convert("RGB"), child.sheet)


def _scene(kind, seed, child):
    scene = Scene.random(seed, extra=child.choose(["none", "none", "none", "thumb"]))
    if kind == "painting":
        scene = replace(scene, paper="white", light=child.choose(["even", "even", "dim"]), extra="none")
    if kind == "close-up":
        return replace(scene, angle=scene.angle / 4, slant=scene.slant / 2, nearness=child.dice.uniform(0.52, 0.62))
    if kind == "very dark":
        return replace(scene, light="dark")
    if kind == "scan" or (kind != "on a table" and child.dice.random() < 0.35):
        return replace(scene, table="none", light="scanner", paper="white", extra="none")
    return scene


def _draw(kind, child):
    tool, side = child.choose(TOOLS), child.dice.uniform(0.45, 0.75) * SHEET[0]
    if kind == "painting":
        child.background(child.choose(["paint", "even paint", "crayon"]))
        child.figure(side, "paint", has_outline=False)
    elif kind == "runs off the sheet":
        child.figure(child.dice.uniform(1, 1.3) * SHEET[0], tool, has_outline=child.dice.random() < 0.3)
    else:
        if kind == "scenery":
            child.scenery(child.choose(TOOLS))
        if kind == "pale sky":
            child.pale_sky()
        tool = child.choose([None, tool, tool])
        child.figure(side, tool, has_outline=not tool or child.dice.random() < 0.6)


def _wear(kind, dice):
    """What the sheet has been through."""
    wear = np.ones((*SHEET[::-1], 3), np.float32)
    if kind == "mottled":
        wear *= 0.9 + 0.04 * clouds(SHEET, (int(dice.integers(10, 24)), 28), dice)[..., None]
    if kind == "creased":
        down, across = np.indices(SHEET[::-1], np.float32)
        for x, y, turn, depth in dice.uniform((0, 0, 0, 0.03), (*SHEET, np.pi, 0.1), (dice.integers(2, 6), 4)):
            away = (across - x) * np.cos(turn) + (down - y) * np.sin(turn) + 6 * clouds(SHEET, (4, 5), dice)
            slope = (0.5 + away / 8).clip(0, 1) * np.exp(-np.abs(away) / 70)
            wear *= (1 - depth * (slope + np.exp(-((away / 2.5) ** 2))))[..., None]
        for x, y, radius in dice.uniform((0, 0, 6), (*SHEET, 22), (dice.integers(4), 3)):
            spot = cv2.circle(np.zeros(SHEET[::-1], np.float32), (int(x), int(y)), int(radius), 1, -1)
            wear *= 1 - cv2.GaussianBlur(spot, None, 3)[..., None] * np.float32((0.04, 0.06, 0.1))
    return wear


@dataclass(frozen=True)
class Verdict:
    card: np.ndarray
    flaws: list[str]
    remarks: list[str]


def judge(picture):
    """The card's pixels against what was drawn. Of the cleaning it takes only where it has put each spot."""
    outcome = treat(picture.photo, Treatment(), lambda: picture.photo)
    card = np.asarray(outcome.cutout.image if outcome.cutout else picture.photo, np.float32) / 255
    to_photo = view_of(picture.scene, picture.photo.size)
    to_card = to_photo
    if outcome.cutout:
        zoom = max(picture.photo.size) / STUDY_SIDE
        to_study = np.array([[1, 0, (1 - zoom) / 2], [0, 1, (1 - zoom) / 2], [0, 0, zoom]])
        to_card = outcome.cutout.view.matrix @ to_study @ to_photo
    return Verdict(card, _flaws(picture, card, to_photo, to_card, outcome.remarks), outcome.remarks)


def _flaws(picture, card, to_photo, to_card, remarks):
    def on_the_sheet(pixels, matrix):
        return cv2.warpPerspective(pixels, matrix, SHEET, flags=cv2.WARP_INVERSE_MAP | cv2.INTER_LINEAR)

    def widened(pixels, width):
        return cv2.dilate(pixels.astype(np.float32), np.ones((width, width), np.uint8))

    is_in_view = on_the_sheet(np.ones(picture.photo.size[::-1], np.float32), to_photo) > 0.99
    is_in_view[:20] = is_in_view[-20:] = is_in_view[:, :20] = is_in_view[:, -20:] = False  # 5 mm of the rim may go
    drawn = 1 - cv2.GaussianBlur(picture.drawn, None, 1).min(2)
    shown = on_the_sheet(1 - card.min(2), to_card)
    ink = is_in_view & (drawn > 0.1)
    checks = {LOST: (widened(shown, 5) < 0.35 * drawn)[ink].mean() < 0.02}
    if picture.kind == "very dark":
        return _failed({**checks, "is dark and not marked": "picture.dark" in remarks})

    size = card.shape[1::-1]
    is_inked = cv2.warpPerspective(widened(drawn > 0.02, 15), to_card, size) > 0
    checks["is dirty"] = ((card.min(2) < 0.88) & ~is_inked).mean() < 0.01
    spots = cv2.perspectiveTransform(np.float32(np.argwhere(ink)[None, ::7, ::-1]), to_card)[0]
    checks["is small"] = (np.ptp(spots, axis=0) / size).max() > 0.85
    (left, right), scene = cv2.perspectiveTransform(np.float32([[(320, 594), (520, 594)]]), to_card)[0], picture.scene
    own_lean = abs(scene.angle) if picture.kind == "close-up" else 0
    checks["leans"] = abs(np.degrees(np.arctan2(*(right - left)[::-1]))) < own_lean + 3

    is_pale = is_in_view & (drawn > 0.06) & (widened(drawn, 21) < 0.25)
    if is_pale.sum() > 500 and drawn.max() > 0.7:
        checks["has darkened what was pale"] = np.median(shown[is_pale] / drawn[is_pale]) < 2.5
    areas = is_in_view & (widened(drawn < 0.15, 21) == 0)
    if areas.sum() > 2000:
        wrong = np.abs(cv2.blur(on_the_sheet(card, to_card) - picture.drawn, (9, 9))).max(2)
        checks["has wrong colours"] = np.median(wrong[areas]) < 0.2
    return _failed(checks)


def _failed(checks):
    return [flaw for flaw, has_passed in checks.items() if not has_passed]
