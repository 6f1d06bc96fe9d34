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
from .desk import Desk, Status
from .parts import button, heading, labelled, paragraphs, row, text_field

_PREVIEW = (378, 528)
_WIDTH = "189px"
_WITHOUT_TOML = {"picture.left": "workshop.left"}


class Cards:
    """`ink` is the widget that chooses it."""

    def __init__(self, desk: Desk, ink: Any) -> None:
        self._desk, self._ink, self._status = desk, ink, Status(desk)
        self._tiles: dict[tuple[int, str], _Tile] = {}
        self._upload = ipywidgets.FileUpload(
            description=desk.text("upload"),
            accept=",".join(("image/*", *ENDINGS)),
            multiple=True,
            button_style="success",
            layout={"width": "auto"},
        )
        self._games = ipywidgets.VBox()
        desk.on_change(self._upload, self._take, self._status)
        desk.views.append(self._show)
        advice = labelled(desk.text("upload_how"), self._upload)
        self.widget = ipywidgets.VBox([heading(desk.text("pictures")), advice, self._status.widget, self._games])

    def _take(self, files: tuple[dict[str, Any], ...]) -> None:
        self._status.on_step(0, 1)
        uploads = [(file["name"], bytes(file["content"])) for file in files]
        self._status.warn(self._desk.project.upload(uploads, self._status.on_step))

    def _show(self) -> None:
        self._upload.value = ()  # or the same file could not be chosen again
        specs = self._desk.project.specs
        places = [(game, robber) for game, spec in enumerate(specs) for robber in spec.robbers]
        if places != list(self._tiles):
            for gone in self._tiles.keys() - places:
                self._tiles[gone].close()
            self._tiles = {place: self._tiles.get(place) or _Tile(self._desk, *place) for place in places}
            self._games.children = [part for game in range(len(specs)) for part in self._game(game, len(specs) > 1)]
        for tile in self._tiles.values():
            tile.show(self._ink.value)

    def _game(self, game: int, is_numbered: bool) -> list[Any]:
        title = [heading(self._desk.messages.text("drawings.game", number=game + 1), 3)] if is_numbered else []
        return [*title, row(*(tile.widget for (number, _), tile in self._tiles.items() if number == game))]


class _Tile:
    def __init__(self, desk: Desk, game: int, robber: str) -> None:
        self._desk, self._game, self._id = desk, game, robber
        self._is_closed = False
        status = Status(desk)
        self._card = ipywidgets.Image(format="jpeg", layout={"width": _WIDTH, "min_height": "264px", "margin": "0"})
        self._name = text_field("auto", desk.text("name"))
        self._clean = ipywidgets.Checkbox(description=desk.text("clean"), indent=False, layout={"width": "auto"})
        turn = button(desk.text("turn"), "rotate-right", lambda: status.do(self._turn))
        remove = button(
            desk.text("remove"), "trash", lambda: status.ask(desk.text("sure"), desk.text("yes"), self._remove)
        )
        self._tools = ipywidgets.VBox([self._clean, turn, remove])
        self._remarks = ipywidgets.HTML()
        desk.on_change(self._name, self._rename, status)
        desk.on_change(self._clean, lambda clean: self._change({"clean": clean}), status)
        parts = [self._card, self._name, self._tools, status.widget, self._remarks]
        self.widget = ipywidgets.VBox(parts, layout={"width": _WIDTH, "margin": "4px 8px 10px 0"}).add_class("rh-card")

    @property
    def _robber(self) -> Robber:
        return self._desk.project.specs[self._game].robbers[self._id]

    def show(self, ink: str) -> None:
        messages, robber = self._desk.messages, self._robber
        faces = Faces(self._desk.project.specs[self._game], messages)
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
            self._desk.project.change_robber(self._game, self._id, changes)

    def _rename(self, name: str) -> None:
        """An emptied field brings back the name of one of ours, and leaves a child's as it was."""
        if (checked := self._desk.checked(name, LONGEST_NAME)) or self._id in load_spec().robbers:
            self._change({"name": checked, "forms": None})

    def _turn(self) -> None:
        if not self._is_closed:
            turn = as_whole_number(self._desk.project.draft.games[self._game]["robbers"][self._id].get("turn")) or 0
            self._change({"turn": (turn + 90) % 360 or None})

    def _remove(self) -> None:
        if not self._is_closed and self._robber.drawing:
            with self._desk.project.changing() as draft:
                draft.remove(self._game, self._id)


@lru_cache(maxsize=256)
def _preview(card: Face, lang: str, ink: str) -> bytes:
    pdf = pdf_bytes([Page(card.width, card.height, (Inset(card, card.box),))], "", lang, ink)
    rasterised(pdf, _PREVIEW).save(file := io.BytesIO(), "JPEG", quality=90, subsampling=0)
    return file.getvalue()
