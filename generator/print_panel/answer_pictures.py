"""The pictures on the answers about paper, printer and ink, here and on the site."""

from collections.abc import Callable

from ...pages.markup import Html, tag
from ...templates.graphics.pictures import DARK, INKS, Artwork, Picture

Show = Callable[[Picture, str, str], Html]  # takes a picture, its classes and its ink

_WHITE, _GREEN, _GOLD, _SKY = "#fff", "#8cc265", "#f6c945", "#a9dcec"
_MASK = "q5-4 9 0q4-4 9 0v5q-5 2-9-1q-4 3-9 1z"
# Paths on a grid of 96 by 72, each with its fill.
_SKETCHES = {
    "a4": (("M27 4h32l11 11v53H27z", _WHITE), ("M59 4v11h11", _SKY), ("M35 28h27M35 38h27M35 48h27M35 58h16", "none")),
    "letter": (
        ("M24 8h38l11 11v48H24z", _WHITE),
        ("M62 8v11h11", _SKY),
        ("M38 22l3 6 7 1-5 5 1 7-6-3-6 3 1-7-5-5 7-1z", _GOLD),
        ("M53 30h12M53 39h12M32 48h33M32 57h33", "none"),
    ),
    "duplex": (
        ("M8 16h30v42H8z", _WHITE),
        (f"M14 34{_MASK}", _GOLD),
        ("M58 16h30v42H58z", _GREEN),
        ("M65 37a8 8 0 1 0 16 0a8 8 0 1 0-16 0", _GOLD),
        ("M34 10q14-10 28 0m-2-7 2 7-7 1M62 64q-14 10-28 0m2 6-2-6 7-2", "none"),
    ),
    "fold": (
        ("M16 24h32v44H16z", _WHITE),
        (f"M23 43{_MASK}", _GOLD),
        ("M48 24l26-12v44L48 68z", _GREEN),
        ("M55 41a6 8 0 1 0 12-3a6 8 0 1 0-12 3", _GOLD),
        ("M62 8q-16-9-30 7m0-8v8h8", "none"),
    ),
    "today": (
        ("M12 6h44v60H12z", _WHITE),
        ("M12 6h22v20H12zM34 26h22v20H34z", _GREEN),
        ("M12 46h22v20H12z", _SKY),
        ("M34 6v60M12 26h44M12 46h44", "none"),
        ("M49 46a19 19 0 1 0 38 0a19 19 0 1 0-38 0", _WHITE),
        ("M68 46V27a19 19 0 0 1 16.5 28.5z", _GOLD),
    ),
    "week": (
        ("M8 14h80v48H8z", _WHITE),
        ("M8 14h80v12H8z", _GREEN),
        ("M56 26h16v36H56z", _GOLD),
        ("M24 26v36M40 26v36M26 8v11M70 8v11M12 44l3 4 5-9M28 44l3 4 5-9M44 44l3 4 5-9", "none"),
    ),
    "home": (
        ("M22 32h46v34H22z", _SKY),
        ("M14 33L45 6l31 27z", _GOLD),
        ("M44 42h42v26H44z", _WHITE),
        ("M44 42l21 15 21-15", "none"),
    ),
    "large": (
        ("M22 4h44v62H22z", _WHITE),
        ("M29 24q8-7 15 0q7-7 15 0v9q-8 3-15-2q-7 5-15 2z", _GOLD),
        ("M52 46a13 13 0 1 0 26 0a13 13 0 1 0-26 0", _SKY),
        ("M75 56l11 11M65 40v12M59 46h12", "none"),
    ),
    "game": (
        ("M14 22l26-8 13 42-26 8z", _GREEN),
        ("M56 14l26 8-13 42-26-8z", _SKY),
        ("M33 10h30v48H33z", _WHITE),
        (f"M39 31{_MASK}", _GOLD),
    ),
    "lesson": (
        ("M22 6h44v60H22z", _WHITE),
        ("M29 16h9v9h-9zM29 32h9v9h-9zM29 48h9v9h-9z", _GREEN),
        ("M44 21h15M44 37h15M44 53h8", "none"),
        ("M79 22l8 6-20 28-10 5 2-11z", _GOLD),
    ),
    "drawing-sheet": (
        ("M20 4h48v64H20z", _WHITE),
        ("M29 20h30v32H29z", _SKY),
        ("M25 10h4v4h-4zM59 10h4v4h-4zM25 58h4v4h-4zM59 58h4v4h-4z", DARK),
        (f"M35 33{_MASK}", _GOLD),
        ("M82 20l8 6-20 28-10 5 2-11z", _GREEN),
    ),
    "blank-cards": (
        ("M10 16l26-5 9 48-26 5z", _WHITE),
        ("M32 8h36v54H32z", _WHITE),
        ("M37 23l5-9 5 9z", _GOLD),
        ("M32 51h36v11H32z", _GOLD),
        ("M77 8l8 6-20 26-10 5 2-11z", _GREEN),
    ),
    "lost": (
        ("M10 16h28v42H10z", _WHITE),
        (f"M15 34{_MASK}", _GOLD),
        ("M52 22v-6h6m8 0h6m8 0h4v6m0 8v5m0 8v4m0 7v4h-5m-8 0h-5m-8 0h-6v-5m0-8v-4m0-7v-5", "none"),
        ("M62 32a6 6 0 1 1 9 5q-3 2-3 6m0 6v1", "none"),
    ),
    "test": (
        ("M30 10h42v56H30z", _SKY),
        ("M24 5h42v56H24z", _WHITE),
        ("M35 33a10 10 0 1 0 20 0a10 10 0 1 0-20 0", _GOLD),
        ("M45 16v34M29 33h32", "none"),
    ),
}


def answer_picture(answer: str, show: Show) -> Html:
    if answer == "manual":
        return Html()
    if answer in INKS:
        return tag("span.shown", show(Artwork("robber-fox", "#e69f00"), "", answer))
    shapes = (tag("path", attributes={"d": path, "fill": fill}) for path, fill in _SKETCHES[answer])
    return tag("span.shown", tag("svg.figure", *shapes, attributes={"viewBox": "0 0 96 72", "aria-hidden": "true"}))
