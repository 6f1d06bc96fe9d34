"""Render the pictures of the README and the printing page from the real PDFs: python docs/make_pictures.py"""

import sys
import tempfile
from pathlib import Path

from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageOps

from robin_hound.templates import load_spec

DOCS = Path(__file__).resolve().parent
sys.path.insert(0, str(DOCS.parent / "tests"))

from support.photographed import Scene, photograph  # noqa: E402
from support.readback import assembled_ring, printed  # noqa: E402

TABLE = "#dcb98a"
DESK = "#e9e4da"
PER_MM = 6  # drawn large and then reduced, which keeps fine lines fine


def lay(table, piece, x, y, turn=0):
    """Put a piece down with its centre at these millimetres, and a soft shadow."""
    piece = ImageOps.expand(piece.convert("RGBA"), 20, (0, 0, 0, 0)).rotate(-turn, Image.BICUBIC, expand=True)
    shadow = Image.new("RGBA", piece.size, "#33241c")
    shadow.putalpha(piece.getchannel("A").filter(ImageFilter.GaussianBlur(6)).point(lambda alpha: alpha // 2))
    left, top = round(x * PER_MM - piece.width / 2), round(y * PER_MM - piece.height / 2)
    table.paste(shadow, (left + 4, top + 6), shadow)
    table.paste(piece, (left, top), piece)


def card(cards, card_id, side="front"):
    return cards.upright(next(piece for piece in cards.side(side) if piece["id"] == card_id), PER_MM)


def laid_out_table(kit):
    cards, board = kit["cards"], kit["board"]
    table = Image.new("RGB", (660 * PER_MM, 372 * PER_MM), TABLE)
    lay(table, assembled_ring(board, PER_MM)[0], 330, 188)
    for shift in (2, 1, 0):
        lay(table, card(cards, "fox", "back"), 266 + shift, 188 + shift)
        lay(table, card(cards, "treasure-1", "back"), 560 + shift, 62 + shift, 4)
    lay(table, card(cards, "fox"), 331, 188)
    lay(table, card(cards, "owl+crest"), 395, 188)
    dogs = [piece for piece in board.pieces if piece["kind"] == "dog"]
    for dog, (x, y) in zip(dogs, ((302, 70), (436, 128), (372, 300), (222, 246), (250, 92)), strict=True):
        lay(table, board.upright(dog, PER_MM).crop((2, 58 * PER_MM + 2, 28 * PER_MM - 2, 98 * PER_MM - 2)), x, y)
    for number, robber in enumerate(("hare", "badger+crest", "boar", "hedgehog")):
        lay(table, card(cards, robber), 48 + number * 26, 292 + abs(number - 1.5) * 4, number * 12 - 18)
    lay(table, kit["rules"].image(1, PER_MM).reduce(2), 74, 96, -5)
    lay(table, card(cards, "treasure-3"), 570, 182, -6)
    lay(table, card(cards, "treasure-2"), 612, 196, 9)
    lay(table, card(cards, "aid"), 548, 310, -4)
    lay(table, card(cards, "aid", "back"), 614, 314, 5)
    return table.resize((1650, 930), Image.LANCZOS)


def in_rows(images, columns, reduction=2):
    width, height = (max(sizes) + 36 for sizes in zip(*(image.size for image in images), strict=True))
    sheet = Image.new("RGB", (columns * width, -(-len(images) // columns) * height), DESK)
    for number, image in enumerate(images):
        sheet.paste(image, (number % columns * width + 18, number // columns * height + 18))
    return sheet.reduce(reduction)


def photos_and_their_cards(folder):
    scenes = {
        "Mia": Scene(extra="thumb", light="lamp", angle=-14, seed=1),
        "Νίκος": Scene("cream", "pencil", "checked", "hard shadow", is_coloured=False, seed=2),
        "Ọ̀ṣọ́": Scene("grey", "pink crayon", "green", "dim", angle=18, figure=0.45, seed=3),
    }
    (folder := Path(folder, "class")).mkdir()
    photos = {name: photograph(scene, (1500, 2000)) for name, scene in scenes.items()}
    for name, photo in photos.items():
        photo.save(folder / f"{name}.jpg")
    cards = printed(folder.parent, drawings=folder, parts="cards", lang="en", paper="a4")["cards"]
    robbers = load_spec(folder.with_suffix(".toml")).robbers.values()
    pairs = [(photos[each.names[""]], card(cards, each.id)) for each in robbers if each.drawing]
    return in_rows([image for photo, face in pairs for image in (ImageOps.fit(photo, face.size), face)], 6)


def against_the_light(sheet, drift):
    """The top of the printer test, from a printer that shifts its backs by `drift`."""
    back = ImageOps.mirror(sheet.image(2, PER_MM, (-drift, 0, *sheet.size())))
    both = ImageChops.multiply(sheet.image(1, PER_MM), back.point(lambda grey: 90 + grey * 165 // 255))
    x = (105 - drift * 18) * PER_MM
    ImageDraw.Draw(both).rounded_rectangle((x - 26, 43 * PER_MM, x + 26, 74 * PER_MM), 12, outline="#c8202f", width=3)
    return ImageOps.expand(both.crop((0, 0, both.width, 80 * PER_MM)), 12, DESK)


def main():
    with tempfile.TemporaryDirectory() as folder:
        inks = {ink: printed(folder, lang="en", paper="a4", ink=ink) for ink in ("color", "saver", "outline")}
        kit = inks["color"]
        extras = printed(folder, lang="en", paper="a4", parts="cards,box,calibration", sides="fold")
        quick = printed(folder, lang="en", paper="a4", parts="quick")["quick"]
        fronts = [
            "fox",
            "owl+crest",
            "hare",
            "badger+crest",
            "boar",
            "hedgehog+crest",
            *(f"treasure-{n}" for n in "123"),
        ]
        backs = [card(kit["cards"], card_id, "back") for card_id in ("treasure-1", "fox")]
        pictures = {
            "table": laid_out_table(kit),
            "cards": in_rows([*(card(kit["cards"], name) for name in fronts), *backs, card(kit["cards"], "aid")], 6),
            "quick": in_rows([quick.image(page, 3) for page in range(1, 8)], 4),
            "inks": in_rows([card(files["cards"], "hare+crest") for files in inks.values()], 3, 1),
            "fold": in_rows([extras["cards"].image(2, PER_MM).rotate(90, expand=True)], 1),
            "box": in_rows([extras["box"].image(page, PER_MM) for page in (1, 2)], 2, 3),
            "drawings": photos_and_their_cards(folder),
            "calibration": against_the_light(extras["calibration"], 1.5),
        }
    for name, picture in pictures.items():
        picture.quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=4, dither=Image.Dither.NONE).save(
            DOCS / "images" / f"{name}.png", optimize=True
        )


if __name__ == "__main__":
    main()
