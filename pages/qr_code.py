"""A link for a camera."""

from functools import lru_cache

import segno

from .markup import Html, image


@lru_cache(maxsize=8)
def qr_code(link: str, description: str) -> Html:
    return image("code", segno.make_qr(link, error="m").svg_data_uri(light="#fff", omitsize=True), description)
