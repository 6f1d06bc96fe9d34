"""Small pictures that can be told apart on a card."""

import io

from PIL import Image

RED, GREEN, BLUE = (220, 30, 30), (30, 160, 30), (30, 30, 220)


def picture(color=RED, kind="PNG", corner=BLUE):
    """One colour, with another in its top left quarter."""
    image = Image.new("RGBA", (320, 320), (*color, 255))
    image.paste((*corner, 254), (0, 0, 160, 160))
    (image if kind == "PNG" else image.convert("RGB")).save(file := io.BytesIO(), kind)
    return file.getvalue()


def in_the_window(card):
    """The colours at the top left and the bottom right of the picture on a card's image."""
    return [
        card.convert("RGB").getpixel((card.width * x // 63, card.height * y // 88)) for x, y in ((18, 35), (45, 60))
    ]
