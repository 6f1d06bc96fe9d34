"""Parsing an SVG strictly, with its style sheets worked into each element's attributes."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from ..files.faults import quoted
from ..graphics.pictures import SVG_NAMESPACE
from .refusals import Budget, DrawingError, too_complex, unprintable

LARGEST_SVG = 3 * 1024 * 1024
MOST_ELEMENTS = 10_000
DEEPEST = 50
FOREIGN = "foreign"  # the tag of what an editor keeps for itself, in a namespace of its own
_MOST_STYLING = 300_000
_XLINK_HREF = "http://www.w3.org/1999/xlink href"
_SIMPLE_SELECTOR = re.compile(r"(?:\*|[\w-]*+)(?:[.#][\w-]++)*+")
_VARIABLE = re.compile(r"var\(\s*+(--[\w-]++)\s*+(?:,([^()]{0,100}+(?:\([^()]{0,100}+\))?+))?\)")
_LONGEST_VARIABLE = 100

_Declarations = tuple[dict[str, str], dict[str, str]]  # the ordinary and the important ones


class _Rule(NamedTuple):
    rank: tuple[int, ...]
    steps: list[frozenset[str]]  # what an ancestor, its descendant and so on must be: "g", ".fur", "#tail"
    declarations: _Declarations


class SvgTree:
    def __init__(self, data: bytes) -> None:
        if len(data) > LARGEST_SVG:
            raise too_complex()
        self.root = _parsed(data)
        if self.root.tag != "svg":
            raise DrawingError("picture.unknown")
        self._by_id = {element.attrib["id"]: element for element in self.root.iter() if "id" in element.attrib}
        self._work = Budget(_MOST_STYLING)
        self._rules: dict[str, list[_Rule]] = defaultdict(list)
        self._add_rules("".join(sheet.text or "" for sheet in self.root.iter("style")))
        self._style(self.root, [], {})

    def target(self, reference: str) -> Element | None:
        """What `#id` or `url(#id)` names. Anything outside this file is refused."""
        address = reference.strip().removeprefix("url(").partition(")")[0].strip("\"' ")
        if address and not address.startswith("#"):
            raise DrawingError("picture.svg_external", {"value": quoted(address)})
        return self._by_id.get(address[1:])

    def _add_rules(self, sheet: str) -> None:
        for order, (selectors, body) in enumerate(_blocks(sheet, self._work)):
            declarations = self._declarations(body)
            for selector in selectors.split(","):
                self._work.spend(10 + len(selector))
                steps = selector.replace(":root", "svg").split()
                if re.search(":(hover|focus|active)", selector) or not steps:
                    continue
                if not all(map(_SIMPLE_SELECTOR.fullmatch, steps)):
                    raise unprintable(selector.strip())
                marks = [re.findall(r"[.#]?[\w-]+", step) for step in steps]
                rank = (selector.count("#"), selector.count("."), sum(map(len, marks)), order)
                rule = _Rule(rank, list(map(frozenset, marks)), declarations)
                self._rules[marks[-1][-1] if marks[-1] else "*"].append(rule)

    def _declarations(self, text: str) -> _Declarations:
        self._work.spend(text.count(";"))
        ordinary: dict[str, str] = {}
        important: dict[str, str] = {}
        for declaration in _without_comments(text).split(";"):
            name, _, value = map(str.strip, declaration.partition(":"))
            value, mark, _ = value.partition("!")
            if value:
                (important if mark else ordinary)[name if name.startswith("--") else name.lower()] = value.strip()
        return ordinary, important

    def _style(self, element: Element, ancestors: list[set[str]], variables: dict[str, str]) -> None:
        marks = {"*", element.tag, f"#{element.get('id')}", *(f".{name}" for name in element.get("class", "").split())}
        self._work.spend(len(marks))
        rules = [rule for mark in marks for rule in self._rules.get(mark, ()) if self._fits(rule, marks, ancestors)]
        cascade = [rule.declarations for rule in sorted(rules, key=lambda rule: rule.rank)]
        cascade.append(self._declarations(element.attrib.pop("style", "")))
        for importance in (0, 1):
            for declarations in cascade:
                self._work.spend(len(declarations[importance]))
                element.attrib.update(declarations[importance])
        if own := [name for name in element.attrib if name.startswith("--")]:
            self._work.spend(len(variables))
            variables = variables | {name: element.attrib.pop(name)[:_LONGEST_VARIABLE] for name in own}
        for name, value in element.items():
            self._work.spend(len(value) // _LONGEST_VARIABLE + _LONGEST_VARIABLE // 10 * value.count("var("))
            element.set(name, _VARIABLE.sub(lambda use: variables.get(use[1], use[2] or "inherit"), value).strip())
        for child in element:
            self._style(child, [*ancestors, marks], variables)

    def _fits(self, rule: _Rule, marks: set[str], ancestors: list[set[str]]) -> bool:
        self._work.spend(1 + len(ancestors) * (len(rule.steps) > 1))
        remaining = iter(ancestors)
        return rule.steps[-1] <= marks and all(any(step <= above for above in remaining) for step in rule.steps[:-1])


def _without_comments(css: str) -> str:
    return re.sub(r"/\*.*?(?:\*/|\Z)", " ", css, flags=re.DOTALL)


def _blocks(sheet: str, work: Budget) -> Iterator[tuple[str, str]]:
    """Each rule's selectors and body. Rules for fonts, animation and dark screens have no bearing on paper."""
    sheet = _without_comments(sheet)
    if "@import" in sheet.lower():
        raise DrawingError("picture.svg_external", {"value": "@import"})
    depth = start = opened = 0
    for brace in re.finditer("[{}]", sheet):
        work.spend(1)
        if brace[0] == "{":
            opened = opened if depth else brace.start()
            depth += 1
        elif (depth := max(0, depth - 1)) == 0:
            selectors = sheet[start:opened].rpartition(";")[2].strip()
            if not selectors.startswith("@"):
                yield selectors, sheet[opened + 1 : brace.start()]
            start = brace.end()


def _parsed(data: bytes) -> Element:
    builder, elements = TreeBuilder(), Budget(MOST_ELEMENTS)
    open_tags: list[str] = []

    def start(name: str, attributes: dict[str, str]) -> None:
        elements.spend(1)
        namespace, _, tag = name.rpartition(" ")
        open_tags.append(tag if namespace in ("", SVG_NAMESPACE) else FOREIGN)
        if len(open_tags) > DEEPEST:
            raise too_complex()
        if _XLINK_HREF in attributes:
            attributes.setdefault("href", attributes[_XLINK_HREF])
        builder.start(open_tags[-1], {key: value for key, value in attributes.items() if " " not in key})

    def refuse_declaration(*_: object) -> None:
        raise DrawingError("picture.svg_entities")

    def instruction(name: str, _: str) -> None:
        if name == "xml-stylesheet":
            raise DrawingError("picture.svg_external", {"value": name})

    parser = expat.ParserCreate(namespace_separator=" ")
    parser.buffer_text = True
    parser.StartElementHandler = start
    parser.EndElementHandler = lambda _: builder.end(open_tags.pop())
    parser.CharacterDataHandler = builder.data
    parser.EntityDeclHandler = parser.AttlistDeclHandler = refuse_declaration
    parser.ProcessingInstructionHandler = instruction
    try:
        parser.Parse(data.lstrip(), True)
    except (expat.ExpatError, ValueError, LookupError):  # the last two for an encoding that it does not know
        raise DrawingError("picture.svg_syntax", {"line": parser.ErrorLineNumber}) from None
    return builder.close()
