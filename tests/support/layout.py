"""Screens laid out in Chromium without a server, and what is small, cut or overlapping on them."""

import os
import re
from pathlib import Path

from robin_hound.pages.typefaces import MAIN_FONT
from robin_hound.templates.wording.languages import built_in_codes
from robin_hound.tutor.styles import app_styles

from .accessibility import serious_faults
from .tutor_browser import FAULTS_OF_A_STAGE, need, new_page

LANGUAGES = built_in_codes()
SIZES = [(360, 640), (640, 360), (390, 844), (844, 390), (768, 1024), (1024, 768), (1280, 600), (1920, 1080)]
# Without a font, every character is the same box, and narrower than a real one.
_DRAWS_CHINESE = """() => new Set([..."狗卡"].map((letter) => {
    const canvas = document.createElement("canvas");
    canvas.getContext("2d").fillText(letter, 0, 20);
    return canvas.toDataURL();
})).size > 1"""
_NO_MORE = "() => []"
_DEAD_SPOTS = Path(__file__).with_name("dead_spots.js").read_text(encoding="utf-8").partition("\n")[2]
_UNREAD_NAMES = Path(__file__).with_name("unread_names.js").read_text(encoding="utf-8").partition("\n")[2]
_MEASURE = f"""async ([screens, numerals, font], more) => {{
    document.fonts.add(await new FontFace("Robin Hound", `url(${{font}})`, {{weight: "200 1000"}}).load());
    const [frame, stage, content] = ["frame", "stage", "content"].map((id) => document.querySelector(`.rh-${{id}}`));
    const faults = [];
    for (const [name, html, sizes] of screens) {{
        content.innerHTML = html;
        for (const slot of content.querySelectorAll("[data-art]")) slot.innerHTML = numerals[slot.dataset.art] ?? "";
        for (const [width, height] of sizes) {{
            frame.style.cssText = `width:${{width}}px;height:${{height}}px`;
            const found = [...({FAULTS_OF_A_STAGE})(stage), ...({_DEAD_SPOTS})(stage), ...more(stage)];
            faults.push(...found.map((fault) => `${{width}}×${{height}} ${{name}}: ${{fault}}`));
        }}
    }}
    return faults;
}}"""


def as_on_safari_16(style):
    """It reads `safe` and then takes no notice of it."""
    return re.sub(r"\bsafe (?=center)", "", style)


def _sizes_for(lang, screen, sizes):
    """The first two always. The languages share out the others, unless ROBIN_HOUND_ALL_SIZES is set."""
    turn = (LANGUAGES.index(lang) + len(screen)) % len(LANGUAGES)
    return sizes if os.environ.get("ROBIN_HOUND_ALL_SIZES") else sizes[:2] + sizes[2 + turn :: len(LANGUAGES)]


def collect(screens, name, scene):
    """The scene, and the wordiest frame of its animation."""
    screens[scene["html"]] = name
    if scene["frames"]:
        screens[max(scene["frames"], key=lambda frame: len(frame["spoken"]))["html"]] = f"moving, then {name}"


def layout_faults(browser, lang, gallery, screens, sizes=SIZES, styles=(), more=_NO_MORE):
    """`screens` has a name for each one's markup. `more` is a script that finds further faults of a stage."""
    pictures = {name for html in screens for name in re.findall(r'data-art="(\w+)"', html)}
    art = gallery.contents(pictures | {MAIN_FONT}, 10**9)
    page = new_page(browser, {"width": 1920, "height": 1080})
    need(lang != "zh" or page.evaluate(_DRAWS_CHINESE), "no Chinese font: install one, such as fonts-noto-cjk")
    stage = f'<div class="rh-stage rh-has-voice" lang="{lang}"><div class="rh-content"></div></div>'
    style = as_on_safari_16(app_styles(*styles))
    page.set_content(f'<style>{style}</style><p class="rh-app-page"><span class="rh-frame">')
    page.evaluate("(stage) => document.querySelector('.rh-frame').innerHTML = stage", stage)
    numerals = {name: content for name, content in art.items() if "<text" in content}
    to_measure = [(name, html, _sizes_for(lang, name, sizes)) for html, name in screens.items()]
    faults = page.evaluate(f"(given) => ({_MEASURE})(given, {more})", [to_measure, numerals, art[MAIN_FONT]])
    if lang == "en" and more == _NO_MORE:  # the markup is the same in all languages
        faults += _accessibility_faults(page, screens)
    page.context.close()
    return faults


def _accessibility_faults(page, screens):
    """Of each screen that has a kind of element which the earlier ones lack."""
    kinds = {frozenset(re.findall(r'<(?:div|section|button|a) class="([^"]*)"', html)): html for html in screens}
    seen, faults = set(), []
    page.evaluate("document.querySelector('.rh-frame').style.cssText = 'width:1024px;height:768px'")
    for classes, html in kinds.items():
        if classes - seen:
            seen |= classes
            page.evaluate("(html) => { document.querySelector('.rh-content').innerHTML = html }", html)
            faults += [f"{screens[html]}: {fault}" for fault in serious_faults(page, ".rh-stage")]
    return faults


def name_faults(browser, lang, gallery, screens, sizes=SIZES, styles=()):
    """How many open cards were looked at, and all that is wrong with their names or with the screens round them."""
    found = layout_faults(browser, lang, gallery, screens, sizes, styles, _UNREAD_NAMES)
    return sum(": card: " in each for each in found), [each for each in found if not each.endswith(": card: ")]
