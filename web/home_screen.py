"""What lets the tutor live on a tablet's home screen and work offline: icons, a manifest and a service worker."""

import hashlib
import io
import json
from functools import cache

from ..generator.layout.page import Page
from ..generator.render.pdf import pdf_bytes
from ..generator.render.raster import rasterised
from ..pages.assets import script
from ..pages.markup import Html, empty_tag, joined
from ..templates.graphics.geometry import Box
from ..templates.graphics.layers import Panel, Placed
from ..templates.graphics.pictures import Artwork
from ..templates.wording.messages import Messages
from .files import STATIC, SiteFiles

SERVICE_WORKER = "offline.js"  # browsers look for a new release under this name, so it must stay
_MEADOW = "#cde3a4"


def icon_asset(site: SiteFiles, pixels: int) -> str:
    return site.asset(_icon(pixels), "png")


def home_screen_tags(site: SiteFiles, messages: Messages, page: str) -> Html:
    manifest = {
        "name": messages.text("game.title"),
        "lang": messages.code,
        "start_url": page,
        "scope": ".",
        "display": "standalone",
        "background_color": _MEADOW,
        "theme_color": _MEADOW,
        "icons": [
            {"src": icon_asset(site, size), "sizes": f"{size}x{size}", "type": "image/png", "purpose": purpose}
            for size in (192, 512)
            for purpose in ("any", "maskable")
        ],
    }
    links = {
        "manifest": site.add(f"learn-{messages.code}.webmanifest", json.dumps(manifest)),
        "icon": icon_asset(site, 192),
        "apple-touch-icon": icon_asset(site, 192),
    }
    return joined(*(empty_tag("link", {"rel": role, "href": address}) for role, address in links.items()))


def add_service_worker(site: SiteFiles, pages: list[str]) -> None:
    """Its text changes with any of the pages, and they with their assets. So a browser learns of a new release."""
    name = hashlib.sha256(b"".join(site[address] for address in pages)).hexdigest()[:16]
    release = json.dumps({"name": name, "pages": pages})
    site.add(SERVICE_WORKER, f"const RELEASE = {release};\n{script('offline', STATIC)}")


@cache
def _icon(pixels: int) -> bytes:
    """With a margin, as each system cuts its own shape out of it."""
    square = Box(0, 0, 50, 50)
    page = Page(square.width, square.height, (Panel(square, _MEADOW), Placed(Artwork("robin-happy"), square.inset(7))))
    pdf = pdf_bytes([page], "", "en", "color")
    written = io.BytesIO()
    rasterised(pdf, (pixels, pixels)).save(written, "PNG", optimize=True)
    return written.getvalue()
