"""The folded step, with a tile for each thing."""

from dataclasses import replace
from itertools import groupby

from ....pages.desk.fields import fold, upload_button
from ....pages.desk.remarks import plainly
from ....pages.glyphs import glyph
from ....pages.markup import Html, joined, tag
from ....templates.drawings.formats import ENDINGS
from ....templates.edition.own_pictures import COVER, ROBBER_BACK, TREASURE, TREASURE_BACK
from ....templates.graphics.pictures import Artwork
from ...lacking_letters import printable
from ..close_up import CloseUp
from ..context import Context
from ..look import tool
from ..previews import card_preview
from ..store.things import Thing, change_thing, give_picture, take_picture_away, things_of
from .pieces import piece_of

_UNFOLD = "unfold"
_SPOT = "things"
_GROUPS = {
    "dog": "dogs",
    ROBBER_BACK: "cards",
    TREASURE_BACK: "cards",
    TREASURE: "cards",
    COVER: "cards",
    "castle": "tiles",
    "forest": "tiles",
}


class Things:
    """An action on a thing is `verb@id:value`. Its id is also its spot."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._close_up = CloseUp[Thing](context, lambda thing, changes: change_thing(context.project, thing, changes))
        self._was_seen = False  # most people never open it, and need not wait for its previews

    @property
    def _all(self) -> dict[str, Thing]:
        project = self._context.project
        return things_of(project.draft, project.specs[0])

    def unfolds(self, verb: str) -> bool:
        self._was_seen |= verb == _UNFOLD
        return verb == _UNFOLD

    def act(self, verb: str, value: str) -> bool:
        """Whether the action was for a thing."""
        context = self._context
        verb, _, key = verb.partition("@")
        if not (thing := self._all.get(key)):
            return False
        context.spot, self._was_seen = key, True
        if verb == "put" and (upload := context.desk.upload):
            context.remarks.warn(give_picture(context.project, key, upload))
        elif thing.picture and verb == "ours":
            context.ask(self._text("sure"), context.text("yes"), lambda: self._bring_ours_back(key))
        elif thing.picture:
            self._close_up.act(thing, verb, value)
        return True

    def _bring_ours_back(self, key: str) -> None:
        take_picture_away(self._context.project, key)
        self._context.spot = key

    def _text(self, key: str, /, **values: object) -> str:
        return self._context.text(f"things.{key}", **values)

    def html(self) -> Html:
        things = list(self._all.values())
        has_own = any(thing.picture for thing in things)
        if has_own or self._was_seen:
            groups = groupby(things, lambda thing: _GROUPS[thing.kind])
            content = joined(*(self._group(name, list(its)) for name, its in groups))
        else:
            content = tag("div.unseen", attributes={"data-when-seen": _UNFOLD})
        heading = tag("h2", self._context.desk.picture(Artwork("icon-crayon")), self._text("heading"))
        return tag("section.things", fold(_SPOT, heading, tag("p", self._text("how")), content, is_open=has_own))

    def _group(self, name: str, things: list[Thing]) -> Html:
        return tag(f"div.shelf.of-{name}", tag("h3", self._text(name)), tag("ul.cards", *map(self._item, things)))

    def _item(self, thing: Thing) -> Html:
        context, faces = self._context, self._context.faces[0]
        name = self._name(thing)
        preview = context.desk.gallery.image(
            card_preview(piece_of(printable(faces), thing), faces.messages.code, context.ink), "piece"
        )
        remarks = (plainly(replace(each, file="", key=""), context.messages) for each in thing.remarks)
        told = joined(context.told_at(thing.key), tag("div.remarks.doubt", *(tag("p", each) for each in remarks)))
        if thing.picture and self._close_up.shows(thing):
            return self._close_up.html(thing, preview, tag("b", name), told)
        invitation = tag("span.invite", glyph("load"), self._text("change" if thing.picture else "choose"))
        accept = ",".join(("image/*", *ENDINGS))
        choose = upload_button(
            "choice", f"put@{thing.key}", preview, tag("b", name), invitation, accept=accept, several=False
        )
        return tag("li.tile", choose, self._tools(thing, name) if thing.picture else "", told)

    def _name(self, thing: Thing) -> str:
        if thing.kind == "dog":
            return self._context.faces[0].messages.dog_name(thing.number - 1)
        return self._text(thing.kind.replace("-", "_"), number=thing.number)

    def _tools(self, thing: Thing, name: str) -> Html:
        context = self._context

        def for_it(verb: str, sign: str, words: str, focus: bool = False) -> Html:
            return tool(f"{verb}@{thing.key}", sign, words, context.text("for_card", action=words, name=name), focus)

        is_back = context.spot == thing.key and not context.question
        edit = for_it("edit", "zoom-in", context.text("edit"), is_back)
        return tag("div.ways", edit, for_it("ours", "undo", self._text("ours")))
