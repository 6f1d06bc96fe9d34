"""Made-up children's pictures: people, animals and monsters in pencil, felt pen, crayon and paint."""

import cv2
import numpy as np

SHEET = (840, 1188)
CRAYONS = [(215, 45, 45), (250, 140, 40), (250, 220, 50), (70, 165, 70), (50, 110, 210), (140, 80, 190)]
CRAYONS += [(245, 150, 190), (140, 90, 50), (150, 150, 152), (40, 40, 45), (245, 200, 170), (150, 140, 200)]
PENS = [((35, 30, 45), 7), ((90, 90, 95), 3), ((170, 170, 174), 3), ((40, 60, 170), 4), ((200, 40, 60), 6)]


def clouds(size, cells, dice):
    return cv2.resize(dice.standard_normal(cells[::-1], np.float32), size, interpolation=cv2.INTER_CUBIC)


class Child:
    """Draws on a white sheet. `sheet` is the share of the light that each spot still gives back."""

    def __init__(self, dice):
        self.dice, self.sheet = dice, np.ones((*SHEET[::-1], 3), np.float32)
        self._tooth = clouds(SHEET, (280, 396), dice)
        self._brush = clouds(SHEET, (14, 120), dice)

    def choose(self, choices):
        return choices[self.dice.integers(len(choices))]

    def _wobbly(self, points, is_closed):
        points = np.float32([*points, points[0]] if is_closed else points)
        along = np.linspace(0, len(points) - 1, max(60, 4 * len(points)))
        line = np.stack([np.interp(along, range(len(points)), axis) for axis in points.T], 1)
        way = np.concatenate([[0], np.linalg.norm(np.diff(line, axis=0), axis=1).cumsum()])[:, None]
        for wave, height in ((25, 1.5), (70, 5)):
            line += height * np.sin(way / wave * self.dice.uniform(0.7, 1.3, 2) + self.dice.uniform(0, 6, 2))
        return np.int32(line)

    def _lay(self, cover, color, is_opaque=False):
        rows, columns = np.nonzero(cover.any(1))[0], np.nonzero(cover.any(0))[0]
        if rows.size:
            box = slice(rows[0], rows[-1] + 1), slice(columns[0], columns[-1] + 1)
            cover, color, under = cover[box][..., None], np.float32(color) / 255, self.sheet[box]
            self.sheet[box] = under + cover * ((color if is_opaque else under * color) - under)

    def lines(self, lines, color, width, is_closed=False):
        cover = np.zeros(SHEET[::-1], np.uint8)
        cv2.polylines(cover, [self._wobbly(line, is_closed) for line in lines], False, 255, width, cv2.LINE_AA)
        self._lay(cover / np.float32(255) * (0.92 + 0.1 * self._tooth).clip(0, 1), color)

    def fill(self, shapes, color, tool):
        cover = np.zeros(SHEET[::-1], np.uint8)
        for shape in shapes:
            cv2.fillPoly(cover, [self._wobbly(shape, is_closed=True)], 255, cv2.LINE_AA)
        cover = cover / np.float32(255)
        if tool == "crayon":
            cover *= (0.65 + 0.2 * self._tooth + 0.15 * self._brush).clip(0, 1)
        elif tool == "watercolour":
            cover = cv2.GaussianBlur(cover, None, 2) * (0.5 + 0.08 * clouds(SHEET, (9, 12), self.dice)).clip(0, 1)
        elif tool == "paint":
            cover *= (0.96 + 0.03 * self._brush).clip(0, 1)
        self._lay(cover, color, is_opaque=tool in ("paint", "even paint"))

    def figure(self, side, tool, has_outline):
        """With `tool` None it is only lines. Its middle is near the sheet's."""
        middle = np.float32(SHEET) / 2 + self.dice.uniform(-0.06, 0.06, 2) * SHEET
        bodies, limbs, (x, y) = self.choose([_person, _animal, _monster, _shark])()
        flip = np.float32((self.choose([-1, 1]), 1))

        def placed(shapes):
            return [middle + (np.float32(shape) - 0.5) * flip * side for shape in shapes]

        pen, width = self.choose(PENS)
        color = self.choose(CRAYONS)
        for body in placed(bodies) if tool else ():
            self.fill([body], color := color if self.dice.random() < 0.5 else self.choose(CRAYONS), tool)
        if has_outline:
            self.lines(placed(bodies), pen, width, is_closed=True)
        self.lines(placed(limbs), *((pen, width) if has_outline else (color, round(side / 22))))
        face = pen if has_outline else (30, 30, 30)
        self.fill(placed([_oval(x - 0.04, y, 0.017, 0.017), _oval(x + 0.04, y, 0.017, 0.017)]), face, "even paint")
        self.lines(placed([[(x - 0.05, y + 0.05), (x, y + 0.075), (x + 0.05, y + 0.05)]]), face, width)

    def pale_sky(self):
        starts = self.dice.uniform((-60, 10), (SHEET[0] - 60, 170), (self.dice.integers(50, 140), 2))
        strokes = [[start, start + self.dice.uniform((90, -25), (220, 25))] for start in starts]
        self.lines(strokes, self.choose([(205, 220, 245), (212, 212, 215), (190, 215, 240)]), 2)

    def scenery(self, tool):
        """Grass, sky and a sun that run off the sheet."""
        wide, high = SHEET
        grass, sky = self.dice.uniform(0.8, 0.9) * high, self.dice.uniform(0.08, 0.18) * high
        self.fill([_band(grass, high + 20, self.dice)], self.choose([(70, 165, 70), (120, 190, 60)]), tool)
        self.fill([_band(sky, -20, self.dice)], self.choose([(110, 170, 235), (60, 120, 215)]), tool)
        self.fill([_oval(wide - 70, sky + 40, 110, 110)], (250, 220, 50), tool)

    def background(self, tool):
        """No paper is left."""
        grounds = [(110, 170, 235), (170, 205, 240), (30, 40, 110), (250, 200, 70), (225, 90, 70), (190, 150, 215)]
        self.fill([_band(-60, SHEET[1] + 60, self.dice)], self.choose(grounds), tool)
        horizon = self.dice.uniform(0.5, 0.8) * SHEET[1]
        self.fill([_band(horizon, SHEET[1] + 20, self.dice)], self.choose([(70, 165, 70), (140, 90, 50)]), "paint")
        for x, y in self.dice.uniform(60, (780, 300), (self.dice.integers(4), 2)):
            self.fill([_oval(x, y, 70, 35)], self.choose([(250, 250, 250), (250, 220, 50)]), "paint")


def _band(edge, far, dice):
    hills = [(x, edge + dice.uniform(-18, 18)) for x in np.linspace(-20, SHEET[0] + 20, 7)]
    return [*hills, (SHEET[0] + 20, far), (-20, far)]


def _oval(x, y, across, down):
    return [(x + across * np.cos(turn), y + down * np.sin(turn)) for turn in np.linspace(0, 2 * np.pi, 20)[1:]]


# Each gives its bodies, its limbs and the middle of its eyes, in a square from 0 to 1.
def _person():
    limbs = [[(0.45, 0.38), (0.12, 0.3)], [(0.55, 0.38), (0.88, 0.48)]]
    limbs += [[(0.43, 0.72), (0.4, 1), (0.33, 1)], [(0.57, 0.72), (0.6, 1), (0.67, 1)]]
    return [[(0.5, 0.27), (0.72, 0.73), (0.28, 0.73)], _oval(0.5, 0.14, 0.13, 0.14)], limbs, (0.5, 0.11)


def _animal():
    legs = [[(x, 0.62), (x + 0.02, 0.88)] for x in (0.3, 0.42, 0.62, 0.72)]
    ears = [[(0.1, 0.2), (0.06, 0.08)], [(0.22, 0.2), (0.27, 0.08)]]
    return (
        [_oval(0.52, 0.52, 0.3, 0.17), _oval(0.16, 0.33, 0.16, 0.14)],
        [*legs, *ears, [(0.8, 0.48), (1, 0.3)]],
        (0.16, 0.3),
    )


def _monster():
    limbs = [[(0.2, 0.45), (0, 0.3)], [(0.8, 0.45), (1, 0.3)], [(0.4, 0.8), (0.35, 1)], [(0.6, 0.8), (0.65, 1)]]
    return [[(0.18, 0.12), (0.82, 0.12), (0.82, 0.82), (0.18, 0.82)]], [*limbs, [(0.5, 0.13), (0.5, 0)]], (0.5, 0.3)


def _shark():
    tail, fin = [(0.75, 0.5), (1, 0.25), (0.95, 0.5), (1, 0.75)], [(0.33, 0.36), (0.5, 0.12), (0.58, 0.36)]
    return [tail, fin, _oval(0.4, 0.5, 0.4, 0.18)], [[(0.4, 0.66), (0.48, 0.8)]], (0.17, 0.45)
