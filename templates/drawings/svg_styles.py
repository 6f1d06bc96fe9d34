"""An SVG's styles in terms that resvg knows. It reads no variables, few selectors, and paints newer colours black."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any
from xml.etree.ElementTree import Element

import cssselect2
import tinycss2
from tinycss2.color4 import parse_color

from ..files.faults import quoted
from .refusals import DrawingError, too_complex

_COLORS = ("fill", "stroke", "color", "stop-color", "flood-color", "lighting-color", "background-color")
_ONLY_AS_STYLE = ("mix-blend-mode", "isolation", "font-kerning", "font")  # resvg ignores these as attributes
_PAINT = re.compile(r"(url\([^)]*\)\s*)?(.*)", re.DOTALL)
_WORDS = ("", "none", "inherit", "currentcolor", "context-fill", "context-stroke")
_VARIABLE = re.compile(r"var\(\s*+(--[\w-]++)\s*+(?:,([^()]{0,100}+(?:\([^()]{0,100}+\))?+))?\)")
_LONGEST_VARIABLE = 100
_PROPERTY = re.compile(r"(?:--)?[A-Za-z][\w-]*", re.ASCII)
_NO_PROPERTIES = ("href", "id", "style", "xmlns")
_MOST_MATCHES = 300_000

_Declaration = tuple[bool, str, str]  # whether it is important, its name and its value


def apply_styles(root: Element) -> None:
    """Afterwards each element's attributes say all that the sheets and its `style` did."""
    rules = _rules("".join(sheet.text or "" for sheet in root.iter("style")))
    declared: dict[Element, list[_Declaration]] = {}
    matches = 0
    for place in cssselect2.ElementWrapper.from_xml_root(root).iter_subtree():
        element = place.etree_element
        cascade = [each for *_, pseudo, block in rules.match(place) if not pseudo for each in block]
        if (matches := matches + len(cascade)) > _MOST_MATCHES:
            raise too_complex()
        declared[element] = sorted([*cascade, *_declarations(element.get("style", ""))], key=lambda each: each[0])
    _write(root, declared, {})


def _rules(sheet: str) -> Any:
    """Rules for fonts, animation and dark screens have no bearing on paper."""
    rules = cssselect2.Matcher()
    for rule in tinycss2.parse_stylesheet(sheet, skip_comments=True, skip_whitespace=True):
        if rule.type == "at-rule" and rule.lower_at_keyword == "import":
            raise DrawingError("picture.svg_external", {"value": "@import"})
        if rule.type == "qualified-rule":
            block = list(_declarations(rule.content))
            with suppress(cssselect2.SelectorError):
                for selector in cssselect2.compile_selector_list(rule.prelude):
                    rules.add_selector(selector, block)
    return rules


def _declarations(block: object) -> Iterator[_Declaration]:
    for each in tinycss2.parse_blocks_contents(block, skip_comments=True, skip_whitespace=True):
        if each.type == "declaration" and _PROPERTY.fullmatch(each.name) and each.lower_name not in _NO_PROPERTIES:
            name = each.name if each.name.startswith("--") else each.lower_name
            yield each.important, name, tinycss2.serialize(each.value).strip()


def _write(element: Element, declared: dict[Element, list[_Declaration]], inherited: dict[str, str]) -> None:
    styles = [(name, value) for _, name, value in declared[element]]
    variables = inherited | {name: value[:_LONGEST_VARIABLE] for name, value in styles if name.startswith("--")}
    written = [(name, value) for name, value in element.items() if name != "style"]
    element.attrib.clear()
    too_new = {}
    for name, value in (*written, *styles):
        value = _VARIABLE.sub(lambda use: variables.get(use[1], use[2] or "inherit").strip(), value)
        # What cannot be read is dropped, as in a browser, so that an earlier fallback holds.
        try:
            if not name.startswith("--") and (readable := _readable(name, value)) is not None:
                element.set(name, readable)
        except NotImplementedError:  # a colour of a space that we cannot convert
            too_new[name] = value
    for name in too_new.keys() - element.attrib.keys():
        raise DrawingError("picture.svg_value", {"value": quoted(too_new[name])})
    if own := [f"{name}:{element.attrib.pop(name)}" for name in _ONLY_AS_STYLE if name in element.attrib]:
        element.set("style", ";".join(own))
    for child in element:
        _write(child, declared, variables)


def _readable(name: str, value: str) -> str | None:
    if value.strip() in ("unset", "initial"):
        return "inherit"
    if name == "transform":
        return re.sub(r"(?<=[\d.])(px|deg)\b", "", value)
    if name not in _COLORS:
        return value
    paint = _PAINT.fullmatch(value.strip())
    assert paint
    server, word = paint[1] or "", paint[2].partition(" icc-color")[0].lower()
    if word in _WORDS:
        return server + word.replace("currentcolor", "currentColor")
    if word.startswith("rgb") and "," not in word:  # tinycss2 wants all levels in percent, or none
        levels, slash, alpha = word.partition("/")
        word = re.sub(r"(\d*\.?\d+)%", lambda share: f"{float(share[1]) * 2.55:.2f}", levels) + slash + alpha
    if (parsed := parse_color(word)) is None:
        return server or None
    color = parsed.to("srgb")
    red, green, blue = (round(255 * min(1, max(0, level or 0))) for level in color.coordinates)
    return f"{server}rgba({red},{green},{blue},{color.alpha:.4f})"
