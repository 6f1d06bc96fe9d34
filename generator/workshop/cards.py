"""Every game's cards, each with its name and tools."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

from ...pages.desk.remarks import plainly
from ...pages.glyphs import glyph
from ...pages.markup import Html, button, joined, tag
from ...templates.edition.robbers import LONGEST_NAME
from ...templates.edition.spec import load_spec
from .close_up import CloseUp
from .context import Context
from .doubts import DOUBTS
from .sharing import Sharing
from .store.cast import Member, namesakes

_SPOT = "cards"


class Cards:
    """An action on a card is `verb@key:value`. The card's key is also its spot."""

    def __init__(self, context: Context) -> None:
        self._context = context
        change = context.project.change_robber
        self._close_up = CloseUp[Member](context, lambda member, changes: change(member.place, changes))
        self._sharing = Sharing(context)

    def act(self, verb: str, value: str) -> None:
        context = self._context
        verb, _, key = verb.partition("@")
        if member := context.members.get(key):
            context.spot = DOUBTS if verb == "mend" else key
            self._act_on(member, verb, value)
        elif key:
            context.spot = _SPOT
            context.remarks.say(context.text("card_gone"), is_trouble=True)
        self._sharing.act(verb, member)

    def _act_on(self, member: Member, verb: str, value: str) -> None:
        context = self._context
        if verb in ("name", "mend"):
            name = context.checked(value, LONGEST_NAME)
            # An emptied field brings back the name of one of ours, and leaves a child's as it was.
            if name or member.robber.id in load_spec().robbers:
                context.project.change_robber(member.place, {"name": name, "forms": None, "gender": None})
        elif member.picture and verb == "remove":
            context.ask(context.text("sure"), context.text("yes"), lambda: self._remove(member))
        elif member.picture:
            self._close_up.act(member, verb, value)

    def _remove(self, member: Member) -> None:
        with self._context.project.changing() as draft:
            draft.remove(*member.place)
        self._context.spot = _SPOT

    def html(self) -> Html:
        return tag("div.games", self._context.told_at(_SPOT), self._sharing.bar(), *self._games())

    def _games(self) -> Iterator[Html]:
        context, members = self._context, list(self._context.members.values())
        hints = {member.key: "same_name" for group in namesakes(members) for member in group}
        hints |= {member.key: "no_name" for member in members if member.is_unnamed}
        for game, its in groupby(members, lambda member: member.place.game):
            title = context.messages.text("drawings.game", number=game + 1)
            items = (self._item(member, hints.get(member.key)) for member in its)
            yield tag("div.game", tag("h3", title) if len(context.faces) > 1 else "", tag("ul.cards", *items))

    def _item(self, member: Member, hint: str | None) -> Html:
        context, key = self._context, member.key
        if self._sharing.is_on:
            return tag("li.tile", self._sharing.choice(member), context.told_at(key))
        name = context.name_field("name", member)
        remarks = [context.text(hint)] if hint else []
        remarks += [plainly(replace(each, file=""), context.messages) for each in member.robber.remarks]
        told = joined(context.told_at(key), tag("div.remarks.doubt", *(tag("p", each) for each in remarks)))
        if member.picture and self._close_up.shows(member):
            return self._close_up.html(member, context.card(member), name, told)
        return tag("li.tile", context.card(member), name, self._tools(member) if member.picture else "", told)

    def _tools(self, member: Member) -> Html:
        context, key = self._context, member.key

        def label(words: str) -> str:
            return context.text("for_card", action=context.text(words), name=member.name)

        def sign(classes: str, verb: str, picture: str) -> Html:
            attributes = {"type": "button", "data-act": f"{verb}@{key}", "aria-label": label(verb)}
            return tag(f"button.{classes}", glyph(picture), attributes={**attributes, "title": context.text(verb)})

        is_back = context.spot == key and not context.question
        edit = button("button.small", f"edit@{key}", context.text("edit"), label=label("edit"), focus=is_back)
        return tag("div.tools", edit, sign("button.small", "turn", "turn"), sign("button.small.bin", "remove", "bin"))
