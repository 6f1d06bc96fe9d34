"""Small signs for the buttons that the printed game has no picture for."""

from functools import cache

from .markup import Html, tag

# Strokes on a grid of 24.
_GLYPHS = {
    "map": "M3 11l9-8 9 8M5 10v10h5v-6h4v6h5V10",
    "path": "M4 20h11a4 4 0 0 0 0-8H9a4 4 0 0 1 0-8h11",
    "hint": "M9 18h6M10 21.5h4M9 15c0-2-3-3-3-6.5a6 6 0 0 1 12 0c0 3.5-3 4.5-3 6.5z",
    "again": "M4 4v5h5M4.5 9a8 8 0 1 1-.3 5",
    "next": "M4 12h15M13 5l7 7-7 7",
    "back": "M20 12H5M11 5l-7 7 7 7",
    "watch": "M7 4l13 8-13 8z",
    "skip": "M4 5l8 7-8 7M13 5l8 7-8 7",
    "speak": "M4 4h16v12h-8l-5 4.5V16H4zM8 8h8M8 12h5",
    "sound": "M9 18V5.5l11-2V16M9 18a2.7 2.7 0 1 1 0-.1M20 16a2.7 2.7 0 1 1 0-.1",
    "globe": "M2.5 12a9.5 9.5 0 1 0 19 0a9.5 9.5 0 1 0-19 0M12 2.5c-5.5 5-5.5 14 0 19c5.5-5 5.5-14 0-19M2.5 12h19",
    "new": "M12 4v16M4 12h16",
    "guest": "M3 4h18v12H3zM12 16v4M8 20h8",
    "short": "M13 2L5 14h6l-1 8 9-12h-6z",
    "report": "M5 3h14v18H5zM9 17v-4M12 17V8M15 17v-6",
    "undo": "M8 4L3 9l5 5M3 9h12a5.5 5.5 0 0 1 0 11h-5",
    "bin": "M4 7h16M9 7V4h6v3M6 7l1 14h10l1-14M10 11v6M14 11v6",
    "save": "M12 3v12M7 10l5 5 5-5M4 16v5h16v-5",
    "load": "M12 15V3M7 8l5-5 5 5M4 16v5h16v-5",
    "close": "M6 6l12 12M18 6L6 18",
    "tick": "M4 13l5 6L20 5",
    "players": "M5 8a3.5 3.5 0 1 0 7 0a3.5 3.5 0 1 0-7 0M2 20a6.5 5 0 0 1 13 0M16 4.5a3.5 3.5 0 0 1 0 7M18 15q4 1 4 5",
    "pause": "M8 5v14M16 5v14",
    "wait": "M5 2.5h14M5 21.5h14M7 2.5c0 7 5 7 5 9.5S7 14.5 7 21.5M17 2.5c0 7-5 7-5 9.5s5 2.5 5 9.5",
    "together": "M3 7a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0-5 0M16 7a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0-5 0"
    "M2 20v-4q0-3 3.5-3M22 20v-4q0-3-3.5-3M7 16h10M12 16v5",
    "leave": "M10 3h10v18H10M14 12H3M7 8l-4 4 4 4",
    "hand": "M8 14V5a1.5 1.5 0 0 1 3 0v6V3.5a1.5 1.5 0 0 1 3 0V11V5a1.5 1.5 0 0 1 3 0v7V8a1.5 1.5 0 0 1 3 0v7"
    "q0 7-7 7q-4 0-6-4l-3-5a1.5 1.5 0 0 1 2.5-1.6L8 14",
    "turn": "M20 4v5h-5M19.5 9a8 8 0 1 0 .3 5",
    "zoom-in": "M3 10a7 7 0 1 0 14 0a7 7 0 1 0-14 0M15 15l6 6M7 10h6M10 7v6",
    "zoom-out": "M3 10a7 7 0 1 0 14 0a7 7 0 1 0-14 0M15 15l6 6M7 10h6",
    "larger": "M1.5 20L5 11l3.5 9M2.7 17.3h4.6M10.5 20l6-16 6 16M12.5 15h8",
    "enlarge": "M3 9V3h6M15 3h6v6M21 15v6h-6M9 21H3v-6",
    "folder": "M3 5h6l2 3h10v11H3z",
    "votes": "M4 3v18M8 6h12M8 12h6M8 18h9",
    "star": "M12 2.5l2.9 6 6.6.9-4.8 4.6 1.2 6.5-5.9-3.1-5.9 3.1 1.2-6.5L2.5 9.4l6.6-.9z",
}


@cache
def glyph(name: str, classes: str = "") -> Html:
    path = tag("path", attributes={"d": _GLYPHS[name]})
    return tag(f"svg.glyph.{classes}", path, attributes={"viewBox": "0 0 24 24", "aria-hidden": "true"})
