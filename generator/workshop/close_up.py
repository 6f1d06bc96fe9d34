"""One card or other piece beside its photo, where it is cropped, moved and zoomed by hand."""

from collections.abc import Callable
from dataclasses import replace
from typing import Generic, TypeVar

from ...pages.desk.fields import crop_field, tick
from ...pages.gallery import data_uri
from ...pages.glyphs import glyph
from ...pages.markup import Html, button, tag
from ...templates.drawings.framing import Framing, framing_of
from ...templates.drawings.treatment import SMALLEST_CROP, Crop
from ...templates.edition.draft import Values
from ...templates.files.faults import FileError
from .context import Context
from .look import tool
from .store.cast import Member
from .store.things import Thing

_ZOOMS = {"in": 0.85, "out": 1 / 0.85}
Shown = TypeVar("Shown", Member, Thing)


class CloseUp(Generic[Shown]):
    """The page sees the photo turned as the card is, and the spec has the crop from before the turn."""

    def __init__(self, context: Context, change: Callable[[Shown, Values], None]) -> None:
        self._context = context
        self._change: Callable[[Shown, Values], None] = change
        self._key = ""
        self._framed: tuple[object, Framing, Html] | None = None

    def shows(self, shown: Shown) -> bool:
        if shown.key == self._key:
            try:
                self._framing(shown)
            except FileError:  # its file has gone since it was opened
                self._key = ""
        return shown.key == self._key

    def act(self, shown: Shown, verb: str, value: str) -> None:
        if verb == "edit":
            self._framing(shown)
            self._key = shown.key
        elif verb == "done":
            self._key, self._framed = "", None
        elif verb == "clean":
            self._change(shown, self._cleaned(shown, bool(value)))
        elif verb == "turn":
            self._change(shown, {"turn": (shown.treatment.turn + 90) % 360 or None})
        elif verb == "uncrop":
            self._change(shown, {"crop": None})
        elif verb == "zoom" and value in _ZOOMS:
            self._crop_to(shown, self._frame(shown).scaled(_ZOOMS[value]))
        elif verb == "crop":
            try:
                seen = Crop(*map(float, value.split(",")))
            except (ValueError, TypeError):  # not from our page
                return
            self._crop_to(shown, seen)

    def _cleaned(self, shown: Shown, clean: bool) -> dict[str, object]:
        """A crop of a drawing sheet's window means nothing in its photo, nor the other way round."""
        assert shown.picture
        cleaned = replace(shown.treatment, clean=True)
        if shown.treatment.crop and framing_of(shown.picture, cleaned, is_cleaned=True).is_a_window:
            return {"clean": clean, "crop": None}
        return {"clean": clean}

    def _crop_to(self, shown: Shown, seen: Crop) -> None:
        if seen.is_possible:
            # Rounding must not make the smallest frame too small.
            crop = seen.turned(-shown.treatment.turn)
            rounded = Crop(*(round(edge, 1) for edge in crop))
            self._change(shown, {"crop": list(rounded if rounded.is_possible else crop)})

    def _frame(self, shown: Shown) -> Crop:
        crop, turn = shown.treatment.crop, shown.treatment.turn
        return crop.turned(turn) if crop else self._framing(shown)[0].usual

    def _framing(self, shown: Shown) -> tuple[Framing, Html]:
        """With the photo's markup."""
        assert shown.picture and shown.drawing
        wanted = (shown.picture, replace(shown.treatment, crop=None), shown.drawing.is_cleaned)
        if self._framed is None or self._framed[0] != wanted:
            framing = framing_of(*wanted)
            photo = self._context.desk.gallery.image(data_uri(framing.photo), "", self._context.text("crop.photo"))
            self._framed = wanted, framing, photo
        return self._framed[1:]

    def html(self, shown: Shown, result: Html, name: Html, told: Html) -> Html:
        text, key = self._context.text, shown.key
        assert shown.drawing
        framing, photo = self._framing(shown)
        labels = [text(f"crop.{part}") for part in ("frame", "top_left", "top_right", "bottom_right", "bottom_left")]
        shape = framing.photo.width / framing.photo.height
        tools = tag(
            "div.row",
            tool(f"zoom@{key}:in", "zoom-in", text("crop.zoom_in")),
            tool(f"zoom@{key}:out", "zoom-out", text("crop.zoom_out")),
            tool(f"turn@{key}", "turn", text("turn")),
            tool(f"uncrop@{key}", "undo", text("crop.undo")),
            tick(f"clean@{key}", shown.drawing.is_cleaned, text("clean")),
        )
        done = button("button.done", f"done@{key}", glyph("tick"), text("crop.done"))
        return tag(
            "li.close-up",
            tag("div.light-table", crop_field(f"crop@{key}", self._frame(shown), SMALLEST_CROP, photo, shape, labels)),
            tag("div.result", result),
            tag("div.bench", told, tag("p.aside", text("crop.how")), tools, tag("div.row", name, done)),
            attributes={"data-new": key},
        )
