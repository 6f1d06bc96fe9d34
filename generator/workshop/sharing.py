"""Choosing which children share a game: pick a card, and then its place in another game."""

from ...pages.markup import Html, button, tag
from ...templates.edition.draft import Place
from ...templates.edition.spec import GAME_NUMBERS
from .context import Context
from .look import tool
from .store.cast import Member

_SPOT = "sharing"


class Sharing:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._is_wanted = False
        self._picked = ""

    @property
    def is_on(self) -> bool:
        return self._is_wanted and self._has_a_choice

    @property
    def _has_a_choice(self) -> bool:
        return sum(bool(member.picture) for member in self._context.members.values()) > 1

    def act(self, verb: str, member: Member | None) -> None:
        context = self._context
        mover = context.members.get(self._picked)
        if verb in ("share", "shared"):
            self._is_wanted, self._picked, context.spot = verb == "share", "", _SPOT
        elif verb == "new-game" and mover and self._may_begin_a_game(mover):
            self._move(mover, None)
        elif verb == "pick" and member and mover and member.place.game != mover.place.game:
            self._move(mover, member.place)
        elif verb == "pick" and member:
            self._picked = member.key if member.picture and member != mover else ""

    def _move(self, mover: Member, to: Place | None) -> None:
        context = self._context
        with context.project.changing() as draft:
            draft.move(mover.place, to)
        moved = (each for each in context.members.values() if each.robber.drawing is mover.robber.drawing)
        self._picked, context.spot = "", next(moved).key

    def _may_begin_a_game(self, mover: Member) -> bool:
        fellows = [each for each in self._context.members.values() if each.place.game == mover.place.game]
        return sum(bool(each.picture) for each in fellows) > 1 and len(self._context.faces) + 1 in GAME_NUMBERS

    def bar(self) -> Html:
        context, text = self._context, self._context.text
        has_focus = context.spot == _SPOT
        if not self.is_on:
            start = tool("share", "players", text("share.start"), focus=has_focus) if self._has_a_choice else ""
            return tag("div.row", start)
        mover = context.members.get(self._picked)
        words = text("share.where", name=mover.name) if mover else text("share.pick")
        new_game = tool("new-game", "new", text("share.new_game")) if mover and self._may_begin_a_game(mover) else ""
        done = tool("shared", "tick", text("crop.done"), focus=has_focus)
        return tag("div.sharing", tag("p", words, attributes={"role": "status"}), new_game, done)

    def choice(self, member: Member) -> Html:
        context, text = self._context, self._context.text
        mover = context.members.get(self._picked)
        if mover and mover.place.game != member.place.game:
            classes, words = "choice.target", text("share.swap" if member.picture else "share.here")
        elif member.picture:
            classes, words = "choice", text("share.picked" if member == mover else "share.move")
        else:
            return tag("div.choice.idle", context.card(member))
        shown, has_focus = (context.card(member), tag("b", words)), context.spot == member.key
        return button(classes, f"pick@{member.key}", *shown, focus=has_focus, pressed=member == mover)
