"""What of a user's SVG resvg may see: a tree within our limits that names no other file, which resvg would open."""

import base64
import binascii
import re
from collections.abc import Iterator
from functools import cache
from urllib.parse import unquote_to_bytes
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from ..files.faults import quoted
from ..graphics.pictures import SHAPE_TAGS, SVG_NAMESPACE
from .refusals import DrawingError, too_complex
from .svg_styles import apply_styles

LARGEST_SVG = 3 * 1024 * 1024  # without its embedded pictures
MOST_ELEMENTS = 10_000
MOST_NUMBERS = 500_000
_NUMBERS_PER_SHAPE = 100  # a shape takes as long as so many numbers in a path
DEEPEST = 50
_RENAMED = {"http://www.w3.org/1999/xlink href": "href", "http://www.w3.org/XML/1998/namespace space": "xml:space"}
_NEVER_DRAWN = ("foreign", "script", "style", "metadata", "title", "desc", "flowRoot", "set", "animate")
_DRAWN_ONLY_IF_NAMED = ("defs", "symbol", "clipPath", "mask", "pattern", "marker", "filter")
_PICTURES = ("image", "feImage")
_LINKS = ("href", "fill", "stroke", "clip-path", "mask", "filter", "marker", "marker-start", "marker-mid", "marker-end")
_ADDRESS = re.compile(r"""url\(\s*["']?\s*([^"')]*)""", re.IGNORECASE)
_NUMBER = re.compile(r"\d*\.\d+|\d+")


def screened(data: bytes) -> Element:
    """With the style sheets worked into the attributes, and without namespaces."""
    root = _parsed(data)
    if root.tag != "svg":
        raise DrawingError("picture.unknown")
    apply_styles(root)
    for parent in list(root.iter()):
        for unwanted in [child for child in parent if child.tag in _NEVER_DRAWN]:
            _remove(parent, unwanted)
    _check_what_shows(root)
    # Links that are left are in hidden layers, such as the sketch that a drawing was traced from. data-… is a note.
    for element in root.iter():
        for name in list(element.attrib):
            if name.startswith("data-") or any(map(_is_outside, _addresses(element, name))):
                del element.attrib[name]
    return root


def embedded_pictures(root: Element) -> Iterator[tuple[Element, bytes]]:
    for element in root.iter():
        if element.tag in _PICTURES and _is_embedded(element.get("href", "")):
            kind, _, content = element.attrib["href"].partition(",")
            data = unquote_to_bytes(content)
            try:
                yield element, base64.b64decode(data + b"==") if kind.lower().endswith("base64") else data
            except binascii.Error:
                raise DrawingError("picture.damaged") from None


def _remove(parent: Element, child: Element) -> None:
    """The text after it stays."""
    place = list(parent).index(child) if (child.tail or "").strip() else None
    if place:
        parent[place - 1].tail = (parent[place - 1].tail or "") + (child.tail or "")
    elif place == 0:
        parent.text = (parent.text or "") + (child.tail or "")
    parent.remove(child)


def _is_embedded(address: str) -> bool:
    return address.strip()[:5].lower() == "data:"


def _is_outside(address: str) -> bool:
    return bool(address) and not address.startswith("#")


def _addresses(element: Element, name: str) -> list[str]:
    value = element.attrib[name].strip()
    if name != "href":
        return _ADDRESS.findall(value)
    return [] if element.tag in _PICTURES and _is_embedded(value) else [value]


def _check_what_shows(root: Element) -> None:
    """Follows each reference as a painter would, counting a part again for each time that it is cloned."""
    by_id = {f"#{element.attrib['id']}": element for element in root.iter() if "id" in element.attrib}

    @cache
    def work_for(element: Element, depth: int) -> tuple[int, int]:
        if depth >= DEEPEST:  # which is also where a part that refers to itself ends
            raise too_complex()
        if element.get("display") == "none" or "requiredExtensions" in element.attrib:
            return 1, 0
        if element.tag == "foreignObject" and "".join(element.itertext()).strip():
            raise DrawingError("picture.svg_feature", {"feature": "<foreignObject>"})
        addresses = [address for name in _LINKS if name in element.attrib for address in _addresses(element, name)]
        if element.tag != "a" and (outside := next(filter(_is_outside, addresses), None)):
            raise DrawingError("picture.svg_external", {"value": quoted(outside)})
        named = [work_for(by_id[address], depth + 1) for address in addresses if address in by_id]
        parts = [work_for(child, depth + 1) for child in _drawn_children(element)]
        if element.tag == "use":
            parts += named
        elements = 1 + sum(count for count, _ in parts)
        numbers = len(_NUMBER.findall(element.get("d") or element.get("points", "")))
        if element.tag in SHAPE_TAGS:
            numbers += _NUMBERS_PER_SHAPE
        numbers += sum(count for _, count in parts)
        numbers += sum(count for count, _ in named)  # such as a gradient's stops
        if elements > MOST_ELEMENTS or numbers > MOST_NUMBERS:
            raise too_complex()
        return elements, numbers

    work_for(root, 0)


def _drawn_children(element: Element) -> list[Element]:
    children = [child for child in element if child.tag not in _DRAWN_ONLY_IF_NAMED]
    # Editors offer their own format first, and plain SVG as the alternative.
    return [child for child in children if child.tag != "foreignObject"] if element.tag == "switch" else children


def _parsed(data: bytes) -> Element:
    builder = TreeBuilder()
    open_tags: list[str] = []
    elements = letters = 0

    def count(more_elements: int, more_letters: int) -> None:
        nonlocal elements, letters
        elements, letters = elements + more_elements, letters + more_letters
        if elements > MOST_ELEMENTS or letters > LARGEST_SVG or len(open_tags) > DEEPEST:
            raise too_complex()

    def start(name: str, written: dict[str, str]) -> None:
        namespace, _, tag = name.rpartition(" ")
        open_tags.append(tag if namespace in ("", SVG_NAMESPACE) else "foreign")
        attributes = {new: written[old] for old, new in _RENAMED.items() if old in written}
        attributes |= {key: value for key, value in written.items() if " " not in key}
        count(1, sum(len(value) for value in attributes.values() if not _is_embedded(value)))
        builder.start(open_tags[-1], attributes)

    def text(content: str) -> None:
        count(0, len(content))
        builder.data(content)

    def entity(name: str, _is_parameter: bool, value: str | None, *_: object) -> None:
        # Illustrator shortens its namespaces so. One that names a file or other entities is no drawing's.
        if value is None or "&" in value:
            raise DrawingError("picture.svg_entities")

    def instruction(name: str, _: str) -> None:
        if name == "xml-stylesheet":
            raise DrawingError("picture.svg_external", {"value": name})

    parser = expat.ParserCreate(namespace_separator=" ")
    parser.buffer_text = True
    parser.StartElementHandler = start
    parser.EndElementHandler = lambda _: builder.end(open_tags.pop())
    parser.CharacterDataHandler = text
    parser.EntityDeclHandler = entity
    parser.ProcessingInstructionHandler = instruction
    try:
        parser.Parse(data.lstrip(), True)
    except (expat.ExpatError, ValueError, LookupError):  # the last two for an encoding that it does not know
        raise DrawingError("picture.svg_syntax", {"line": parser.ErrorLineNumber}) from None
    return builder.close()
