"""Who plays a seat, as small pictures that the printed game has no need of."""

from functools import cache

from ...pages.markup import Html, tag

_WHITE, _GOLD, _INK = "#fff", "#f6c945", "#33241c"
# Paths on a grid of 48, each with its fill.
_CHILD = (
    ("M9 24a4 4 0 1 0 0 8zM39 24a4 4 0 1 1 0 8z", "#f2bd8e"),
    ("M8 26a16 17 0 1 1 32 0a16 17 0 1 1-32 0", "#f7cfa4"),
    ("M7 25C4 10 15 4 24 6l5-4v5c9 1 14 9 12 18-3-2-5-5-6-9-6 5-15 5-21 2-1 3-4 6-7 7z", "#9a5626"),
    ("M18 26v2M30 26v2", "none"),
    ("M18 33h12a6 5.5 0 0 1-12 0z", _WHITE),
)
FAIR = "fair"  # the robot that keeps games close
OWN_ROBOT = "own"  # one that a pupil has written
_BOT_COLORS = {
    "random": "#e3d3f2",
    "easy": "#b5e08a",
    "medium": "#8fd0f5",
    "expert": "#f59a8b",
    FAIR: "#fbe27a",
    OWN_ROBOT: "#ffb347",
}
_DIE = (
    ("M11 6h26q5 0 5 5v26q0 5-5 5H11q-5 0-5-5V11q0-5 5-5z", _WHITE),
    ("".join(f"M{x - 2} {y}a2 2 0 1 0 4 0a2 2 0 1 0-4 0" for x, y in ((15, 15), (24, 24), (33, 33))), _INK),
)
_SCALES = (
    ("M24 9v32M14 42h20M9 13h30M9 13L3 29M9 13l6 16M39 13l-6 16M39 13l6 16", "none"),
    ("M2 29h14a7 7 0 0 1-14 0zM32 29h14a7 7 0 0 1-14 0zM20 9a4 4 0 1 0 8 0a4 4 0 1 0-8 0", _GOLD),
)


@cache
def player_picture(player: str) -> Html:
    """A robot in its level's colour, or else a child."""
    if player not in _BOT_COLORS:
        return CHILD_PICTURE
    return _drawn(
        (
            ("M24 14V8", "none"),
            ("M20.5 5.5a3.5 3.5 0 1 0 7 0a3.5 3.5 0 1 0-7 0M2 23h44v11H2z", _GOLD),
            ("M14 14h20q7 0 7 7v16q0 7-7 7H14q-7 0-7-7V21q0-7 7-7z", _BOT_COLORS[player]),
            ("M12 26a5 5 0 1 0 10 0a5 5 0 1 0-10 0M26 26a5 5 0 1 0 10 0a5 5 0 1 0-10 0", _WHITE),
            ("M17 25.5v1M31 25.5v1M18 36q6 4 12 0", "none"),
        )
    )


def die_picture() -> Html:
    return _drawn(_DIE)


def scales_picture() -> Html:
    return _drawn(_SCALES)


def _drawn(paths: tuple[tuple[str, str], ...]) -> Html:
    shapes = (tag("path", attributes={"d": path, "fill": fill}) for path, fill in paths)
    return tag("svg.figure", *shapes, attributes={"viewBox": "0 0 48 48", "aria-hidden": "true"})


CHILD_PICTURE = _drawn(_CHILD)
