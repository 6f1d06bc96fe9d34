"""One card beside its photo, where it is cropped, moved and zoomed by hand."""

from dataclasses import replace

from ...pages.desk.fields import crop_field, tick
from ...pages.gallery import data_uri
from ...pages.glyphs import glyph
from ...pages.markup import Html, button, tag
from ...templates.drawings.framing import Framing, framing_of
from ...templates.drawings.treatment import SMALLEST_CROP, Crop
from ...templates.files.faults import FileError
from .context import Context
from .look import tool
from .store.cast import Member

_ZOOMS = {"in": 0.85, "out": 1 / 0.85}


class CloseUp:
    """The page sees the photo turned as the card is, and the spec has the crop from before the turn."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._key = ""
        self._framed: tuple[object, Framing, Html] | None = None

    def shows(self, member: Member) -> bool:
        if member.key == self._key:
            try:
                self._framing(member)
            except FileError:  # its file has gone since it was opened
                self._key = ""
        return member.key == self._key

    def act(self, member: Member, verb: str, value: str) -> None:
        change = self._context.project.change_robber
        if verb == "edit":
            self._framing(member)
            self._key = member.key
        elif verb == "done":
            self._key, self._framed = "", None
        elif verb == "clean":
            change(member.place, self._cleaned(member, bool(value)))
        elif verb == "uncrop":
            change(member.place, {"crop": None})
        elif verb == "zoom" and value in _ZOOMS:
            self._crop_to(member, self._frame(member).scaled(_ZOOMS[value]))
        elif verb == "crop":
            try:
                seen = Crop(*map(float, value.split(",")))
            except (ValueError, TypeError):  # not from our page
                return
            self._crop_to(member, seen)

    def _cleaned(self, member: Member, clean: bool) -> dict[str, object]:
        """A crop of a drawing sheet's window means nothing in its photo, nor the other way round."""
        assert member.picture
        cleaned = replace(member.treatment, clean=True)
        if member.treatment.crop and framing_of(member.picture, cleaned, is_cleaned=True).is_a_window:
            return {"clean": clean, "crop": None}
        return {"clean": clean}

    def _crop_to(self, member: Member, seen: Crop) -> None:
        if seen.is_possible:
            # Rounding must not make the smallest frame too small.
            crop = seen.turned(-member.treatment.turn)
            rounded = Crop(*(round(edge, 1) for edge in crop))
            self._context.project.change_robber(member.place, {"crop": list(rounded if rounded.is_possible else crop)})

    def _frame(self, member: Member) -> Crop:
        crop, turn = member.treatment.crop, member.treatment.turn
        return crop.turned(turn) if crop else self._framing(member)[0].usual

    def _framing(self, member: Member) -> tuple[Framing, Html]:
        """With the photo's markup."""
        assert member.picture and member.robber.drawing
        wanted = (member.picture, replace(member.treatment, crop=None), member.robber.drawing.is_cleaned)
        if self._framed is None or self._framed[0] != wanted:
            framing = framing_of(*wanted)
            photo = self._context.desk.gallery.image(data_uri(framing.photo), "", self._context.text("crop.photo"))
            self._framed = wanted, framing, photo
        return self._framed[1:]

    def html(self, member: Member, name: Html, told: Html) -> Html:
        context, text, key = self._context, self._context.text, member.key
        assert member.robber.drawing
        framing, photo = self._framing(member)
        labels = [text(f"crop.{part}") for part in ("frame", "top_left", "top_right", "bottom_right", "bottom_left")]
        shape = framing.photo.width / framing.photo.height
        tools = tag(
            "div.row",
            tool(f"zoom@{key}:in", "zoom-in", text("crop.zoom_in")),
            tool(f"zoom@{key}:out", "zoom-out", text("crop.zoom_out")),
            tool(f"turn@{key}", "turn", text("turn")),
            tool(f"uncrop@{key}", "undo", text("crop.undo")),
            tick(f"clean@{key}", member.robber.drawing.is_cleaned, text("clean")),
        )
        done = button("button.done", f"done@{key}", glyph("tick"), text("crop.done"))
        return tag(
            "li.close-up",
            tag("div.light-table", crop_field(f"crop@{key}", self._frame(member), SMALLEST_CROP, photo, shape, labels)),
            tag("div.result", context.card(member)),
            tag("div.bench", told, tag("p.aside", text("crop.how")), tools, tag("div.row", name, done)),
            attributes={"data-new": key},
        )
