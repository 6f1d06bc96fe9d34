"""What a school's copier makes of stick figures: fronts, backs and dots. And zips, as systems pack them."""

import io
import zipfile

import numpy as np
from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageOps

SIZE = (700, 990)
FELT_PEN, PENCIL, DRESS = (30, 30, 30), (215, 215, 215), (220, 40, 40)


def saved(image, kind="JPEG", **options):
    image.save(file := io.BytesIO(), kind, **options)
    return file.getvalue()


def stack(pages, kind="TIFF"):
    return saved(pages[0], kind, save_all=True, append_images=pages[1:])


def stick_figure(seed=0, pen=FELT_PEN, dress=DRESS, width=5, smiles=True, wobble=25):
    """All stand in the same place, with one arm up. A seed moves their joints a little."""
    dice = np.random.default_rng(seed)
    draw = ImageDraw.Draw(sheet := Image.new("RGB", SIZE, "white"))

    def near(*points):
        return [tuple(np.add(point, dice.integers(-wobble, wobble + 1, 2)).tolist()) for point in points]

    draw.ellipse((260, 150, 440, 330), outline=pen, width=width)
    for x in (315, 375):
        draw.ellipse((x, 210, x + 10, 220), pen)
    draw.arc((310, 240, 390, 300), *((20, 160) if smiles else (200, 340)), pen, width)
    draw.polygon([(350, 330), *near((230, 640), (470, 640))], dress, pen, width)
    for limb in (
        ((320, 420), (150, 500)),
        ((380, 420), (560, 280)),
        ((310, 640), (290, 820)),
        ((390, 640), (420, 820)),
    ):
        draw.line(near(*limb), pen, width)
    return sheet


def scanned(sheet=None, seed=0, grain=2.5):
    """On greyish paper, with grain, dust and the lid's shadow."""
    dice = np.random.default_rng(seed)
    levels = np.asarray(sheet or Image.new("RGB", SIZE, "white"), np.float32) * 0.96
    levels -= np.linspace(0, 5, SIZE[0])[:, None]
    levels += dice.normal(0, grain, (*SIZE[::-1], 1))
    for x, y in dice.integers(0, SIZE, (4, 2)):
        levels[y : y + 2, x : x + 2] = 120
    levels[:, :6] = 90
    return Image.fromarray(levels.clip(0, 255).astype(np.uint8))


def back_of(front, turn=ImageOps.mirror, strength=0.12, own=None):
    """The front shows through, a little askew. `own` is drawn on the back."""
    ghost = turn(front).rotate(0.5, translate=(9, -6), fillcolor="white").filter(ImageFilter.GaussianBlur(1.5))
    back = Image.blend(Image.new("RGB", SIZE, "white"), ghost, strength)
    return ImageChops.multiply(back, own) if own else back


def halftoned(image, period):
    """In round dots, on a screen that is turned by 45°."""
    down, across = np.indices(image.size[::-1]) * 2 * np.pi / period
    screen = np.cos(across + down) + np.cos(across - down) + 1e-3 * np.sin(across) + 1e-4 * np.sin(down + 1)
    thresholds = np.quantile(screen[:period, :period], np.linspace(0, 1, 256))
    return Image.fromarray(screen <= thresholds[np.asarray(image.convert("L"))] + 1e-6)


def zipped(files, encoding=None, packing=zipfile.ZIP_DEFLATED):
    """With an encoding, the names are written in it, and the zip does not say so."""

    class Entry(zipfile.ZipInfo):
        def _encodeFilenameFlags(self):
            if not encoding:
                return super()._encodeFilenameFlags()
            return self.filename.encode(encoding), self.flag_bits & ~0x800  # which would say UTF-8

    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        for name, data in files.items():
            (entry := Entry()).filename = name
            archive.writestr(entry, data, packing)
    return file.getvalue()
