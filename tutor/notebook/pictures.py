"""Our pictures as a cell's attachments, which Jupyter shows before anything has run, even in an untrusted notebook.

They are WebP, since JupyterLab shows no attached SVG.
"""

import base64
import io
import re
from functools import cache

from ...pages.gallery import data_uri
from ...pages.markup import Html, empty_tag, tag
from ...templates.graphics.geometry import Box
from ...templates.graphics.pictures import CREAM, SVG_NAMESPACE, Artwork

BAND = "band"  # Robin and his robbers in the forest. Any other name is that of one of our pictures.
_ATTACHED = re.compile(r'src="attachment:([\w-]+)\.webp"')
_BAND_PIXELS, _ICON_PIXELS = 720, 112
_QUALITY = 40
_FOREST, _SQUARE = Box(0, 0, 1800, 900), Box(0, 0, 100, 100)
_IN_THE_FOREST = {
    Artwork("cover"): _FOREST,
    Artwork("robber-owl", part="figure"): Box(150, 400, 340, 475),
    Artwork("robber-hare", part="figure"): Box(1330, 400, 340, 475),
    Artwork("robber-fox", part="figure"): Box(390, 370, 370, 515),
    Artwork("robber-badger", part="figure"): Box(1070, 370, 370, 515),
    Artwork("robin"): Box(650, 190, 500, 700),
}


def picture(name: str, style: str) -> Html:
    return empty_tag("img", {"src": f"attachment:{name}.webp", "alt": "", "style": style})


def attachments(source: str) -> dict[str, dict[str, str]]:
    """For each `picture` in a cell's source."""
    return {f"{name}.webp": {"image/webp": _webp(name)} for name in _ATTACHED.findall(source)}


@cache
def _webp(name: str) -> str:
    import resvg_py
    from PIL import Image

    frame, pixels = (_FOREST, _BAND_PIXELS) if name == BAND else (_SQUARE, _ICON_PIXELS)
    parts = _IN_THE_FOREST if name == BAND else {Artwork(name): _SQUARE.inset(6)}
    images = (tag("image", attributes={"href": data_uri(part), **box._asdict()}) for part, box in parts.items())
    svg = tag("svg", *images, attributes={"xmlns": SVG_NAMESPACE, "viewBox": " ".join(map(str, frame))})
    # Transparency would more than double an icon's bytes.
    png = resvg_py.svg_to_bytes(svg_string=str(svg), width=pixels, background=CREAM, skip_system_fonts=True)
    Image.open(io.BytesIO(bytes(png))).convert("RGB").save(webp := io.BytesIO(), "WEBP", quality=_QUALITY)
    return base64.b64encode(webp.getvalue()).decode()
