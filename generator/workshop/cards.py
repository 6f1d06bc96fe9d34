"""The workshop's pictures: uploading them, and each robber's card with its name and switches."""

import io
from functools import lru_cache
from typing import Any

import ipywidgets

from ...templates.drawings.formats import ENDINGS
from ...templates.edition.robbers import LONGEST_NAME, Robber
from ...templates.edition.spec import load_spec
from ...templates.faces.pieces import Faces
from ...templates.files.fields import as_whole_number
from ...templates.graphics.layers import Face, Inset
from ..layout.page import Page
from ..render.pdf import pdf_bytes
from ..render.raster import rasterised
from .context import Context, Status
from .controls import button, heading, labelled, paragraphs, row, text_field

_PREVIEW = (378, 528)
_WIDTH = "189px"
_WITHOUT_TOML = {"picture.left": "workshop.left"}


class Cards:
    """`ink` is the widget that chooses it."""

    def __init__(self, context: Context, ink: Any) -> None:
        self._context, self._ink, self._status = context, ink, Status(context)
        self._tiles: dict[tuple[int, str], _Tile] = {}
        self._upload = ipywidgets.FileUpload(
            description=context.text("upload"),
            accept=",".join(("image/*", *ENDINGS)),
            multiple=True,
            button_style="success",
            layout={"width": "auto"},
        )
        self._games = ipywidgets.VBox()
        context.on_change(self._upload, self._take, self._status)
        context.views.append(self._show)
        advice = labelled(context.text("upload_how"), self._upload)
        self.widget = ipywidgets.VBox([heading(context.text("pictures")), advice, self._status.widget, self._games])

    def _take(self, files: tuple[dict[str, Any], ...]) -> None:
        self._status.on_step(0, 1)
        uploads = [(file["name"], bytes(file["content"])) for file in files]
        self._status.warn(self._context.project.upload(uploads, self._status.on_step))

    def _show(self) -> None:
        self._upload.value = ()  # or the same file could not be chosen again
        specs = self._context.project.specs
        places = [(game, robber) for game, spec in enumerate(specs) for robber in spec.robbers]
        if places != list(self._tiles):
            for gone in self._tiles.keys() - places:
                self._tiles[gone].close()
            self._tiles = {place: self._tiles.get(place) or _Tile(self._context, *place) for place in places}
            self._games.children = [part for game in range(len(specs)) for part in self._game(game, len(specs) > 1)]
        for tile in self._tiles.values():
            tile.show(self._ink.value)

    def _game(self, game: int, is_numbered: bool) -> list[Any]:
        title = [heading(self._context.messages.text("drawings.game", number=game + 1), 3)] if is_numbered else []
        return [*title, row(*(tile.widget for (number, _), tile in self._tiles.items() if number == game))]


class _Tile:
    def __init__(self, context: Context, game: int, robber: str) -> None:
        self._context, self._game, self._id = context, game, robber
        self._is_closed = False
        status = Status(context)
        self._card = ipywidgets.Image(format="jpeg", layout={"width": _WIDTH, "min_height": "264px", "margin": "0"})
        self._name = text_field("auto", context.text("name"))
        self._clean = ipywidgets.Checkbox(description=context.text("clean"), indent=False, layout={"width": "auto"})
        turn = button(context.text("turn"), "rotate-right", lambda: status.do(self._turn))
        remove = button(
            context.text("remove"), "trash", lambda: status.ask(context.text("sure"), context.text("yes"), self._remove)
        )
        self._tools = ipywidgets.VBox([self._clean, turn, remove])
        self._remarks = ipywidgets.HTML()
        context.on_change(self._name, self._rename, status)
        context.on_change(self._clean, lambda clean: self._change({"clean": clean}), status)
        parts = [self._card, self._name, self._tools, status.widget, self._remarks]
        self.widget = ipywidgets.VBox(parts, layout={"width": _WIDTH, "margin": "4px 8px 10px 0"}).add_class("rh-card")

    @property
    def _robber(self) -> Robber:
        return self._context.project.specs[self._game].robbers[self._id]

    def show(self, ink: str) -> None:
        messages, robber = self._context.messages, self._robber
        faces = Faces(self._context.project.specs[self._game], messages)
        self._card.value = _preview(faces.robber(faces.sample(self._id)), messages.code, ink)
        self._name.value = faces.name(self._id)
        self._clean.value = bool(robber.drawing and robber.drawing.is_cleaned)
        self._tools.layout.display = None if robber.drawing else "none"
        remarks = (messages.text(_WITHOUT_TOML.get(it.message, it.message), **it.values) for it in robber.remarks)
        self._remarks.value = paragraphs(remarks, is_trouble=True)

    def close(self) -> None:
        self._is_closed = True
        self._card.close()

    def _change(self, changes: dict[str, object]) -> None:
        if not self._is_closed:  # a second tap may come after it has gone
            self._context.project.change_robber(self._game, self._id, changes)

    def _rename(self, name: str) -> None:
        """An emptied field brings back the name of one of ours, and leaves a child's as it was."""
        checked = self._context.checked(name, LONGEST_NAME)
        if checked or self._id in load_spec().robbers:
            self._change({"name": checked, "forms": None})

    def _turn(self) -> None:
        if not self._is_closed:
            table = self._context.project.draft.games[self._game]["robbers"][self._id]
            turn = as_whole_number(table.get("turn")) or 0
            self._change({"turn": (turn + 90) % 360 or None})

    def _remove(self) -> None:
        if not self._is_closed and self._robber.drawing:
            with self._context.project.changing() as draft:
                draft.remove(self._game, self._id)


@lru_cache(maxsize=256)
def _preview(card: Face, lang: str, ink: str) -> bytes:
    pdf = pdf_bytes([Page(card.width, card.height, (Inset(card, card.box),))], "", lang, ink)
    file = io.BytesIO()
    rasterised(pdf, _PREVIEW).save(file, "JPEG", quality=90, subsampling=0)
    return file.getvalue()
