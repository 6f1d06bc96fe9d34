"""The tutor's two pages in each language: one that a site serves in parts, and one that holds them all."""

import base64
from collections.abc import Callable, Mapping, Sequence

from ..pages.assets import script, style_sheet
from ..pages.full_screen import full_screen_body, full_screen_style, robin_on_his_way
from ..pages.markup import Html, document, tag
from ..pages.typefaces import MAIN_FONT, SECOND_FONT, font_data, font_uri
from ..templates.wording.messages import Messages
from ..tutor.styles import app_styles
from .device.edition import failure_notices, language_part
from .files import STATIC, SiteFiles
from .home_screen import SERVICE_WORKER, home_screen_tags
from .licences import licences


def hosted_name(lang: str) -> str:
    return f"learn-{lang}.html"


def one_file_name(lang: str) -> str:
    return f"robin-hound-{lang}.html"


def add_tutor_pages(
    site: SiteFiles,
    messages: Messages,
    shared: Mapping[str, bytes],
    languages: Mapping[str, bytes],
    scripts: Sequence[str],
) -> None:
    """The parts are gzipped. Python starts without those of the other languages.

    `scripts` are the fonts that the edition's own words need. A page is kept whole, so it gets no others.
    """
    text = messages.text
    title, page = text("game.title"), hosted_name(messages.code)
    parts = {**shared, **languages}
    later = languages.keys() - {language_part(messages.code)}
    inside = [{"name": name, "size": len(data), "isLater": name in later} for name, data in parts.items()]
    beside = [{**part, "address": site.asset(data, "bin")} for part, data in zip(inside, parts.values(), strict=True)]
    body = _body(messages, {"parts": beside, "offline": SERVICE_WORKER}, text("site.old_browser"))
    style = _style(scripts, lambda font: site.asset(font_data(font), "ttf"))
    site.add(page, document(messages, title, style, body, head=home_screen_tags(site, messages, page)))

    body = _body(messages, {"parts": inside}, text("site.file_cannot_run"))
    # After the picture, which is so shown while they are still being read.
    embedded = (
        tag("script", Html(_base64(data)), attributes={"type": "text/plain", "id": name})
        for name, data in parts.items()
    )
    style = _style(scripts, lambda font: font_uri(font_data(font)))
    legal = tag("template", licences(scripts), attributes={"id": "licences"})
    site.add(one_file_name(messages.code), document(messages, title, style, body, legal, *embedded))


def _base64(data: bytes) -> str:
    return base64.b64encode(data).decode()


def _style(scripts: Sequence[str], address: Callable[[str], str]) -> str:
    fonts = (MAIN_FONT, SECOND_FONT, *scripts)
    return full_screen_style(fonts, address) + app_styles() + style_sheet("device", folder=STATIC)


def _body(messages: Messages, settings: Mapping[str, object], cannot_run: str) -> Html:
    needs = ["WebAssembly", "Worker", "DecompressionStream"]
    given = {**settings, "needs": needs, "makesSounds": True, "followsBack": True, "worker": script("worker", STATIC)}
    given |= failure_notices(messages)
    waiting = robin_on_his_way(messages, has_bar=True)
    return full_screen_body(messages, given, cannot_run, script("device", STATIC), waiting)
