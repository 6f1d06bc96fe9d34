"""Choosing who plays, and by which rules."""

from dataclasses import replace
from typing import Literal

from ....engine import Card
from ....engine.bots.levels import LEVELS
from ....pages.glyphs import glyph
from ....pages.lettering import if_it_fits
from ....pages.markup import Html, button, joined, tag
from ....pages.scene import Scene
from ....templates.edition.short_game import short_rules
from ....templates.faces.pieces import DOG_COLORS
from ....templates.graphics.pictures import Artwork
from ...table.players import FAIR, die_picture, player_picture, scales_picture
from ..furniture import backdrop, lines, page, robin_says, top_bar, worded_tool
from ..session import Session
from ..whereabouts import Whereabouts
from .match import CHILD, PLAYERS, SWITCHES, Setup
from .saved_games import SavedGame

_RULE_OF = {"duplicate_moves": "pro-move", "may_refuse": "pro-refuse"}


class SetupScreen:
    """It plans the next game. One that is under way goes on as it began."""

    def __init__(self, session: Session, saved: SavedGame, home: str) -> None:
        self.session = session
        self.rules = session.faces.spec.rules
        self.saved = saved
        self.home = home
        self._unfinished = saved.unfinished
        self._asks_if_sure = False
        self._mood = "wrong" if saved.misfit else "plain"
        greeting = "play.misfit" if saved.misfit else "play.unfinished" if self._unfinished else "play.welcome"
        self._said = session.text(greeting)

    @property
    def setup(self) -> Setup:
        return self.saved.next_setup

    def whereabouts(self) -> Whereabouts:
        return Whereabouts("play")

    def act(self, verb: str, value: str) -> Literal["start", "back"] | None:
        # A new game ends an unfinished one, so Robin asks first.
        if verb == "start" and (not self._unfinished or (self._asks_if_sure and value == "anew")):
            return "start"
        if verb == "back" and self._unfinished:
            return "back"
        self._asks_if_sure = verb == "start"
        seats = self.setup.seats
        choices = {f"{seat} {player}": (seat, player) for seat in range(len(seats)) for player in PLAYERS}
        match verb:
            case "seat" if value in choices:
                self._seat(*choices[value])
            case "add" if len(seats) < self.rules.max_players:
                self._seat(len(seats), FAIR)
            case "remove" if len(seats) > self.rules.min_players:
                self.saved.plan(self.setup.seating(seats[:-1]))
                self._say(self.session.text("play.leaves", dog=self.session.messages.dog_name(len(seats) - 1)))
            case "switch" if value in SWITCHES:
                self._switch(value)
            case "memory-aid":
                self._pass_the_aid()
        return None

    def _seat(self, seat: int, player: str) -> None:
        seats = self.setup.seats
        self.saved.plan(self.setup.seating((*seats[:seat], player, *seats[seat + 1 :])))
        self._say(self.session.text(f"play.seated.{player}", dog=self.session.messages.dog_name(seat)))

    def _switch(self, switch: str) -> None:
        is_on = not getattr(self.setup, switch)
        self.saved.plan(Setup(**{**vars(self.setup), switch: is_on}))
        if switch == "short":
            cards = self.session.text("count.treasure_cards", count=short_rules(self.rules).winning_treasures)
            self._say(self.session.text("short_game.on", cards=cards) if is_on else self.session.text("short_game.off"))
        elif switch not in _RULE_OF:
            self._say(self.session.text("play.hands_open" if is_on else "play.hands_hidden"))
        else:
            self._say(self.session.narrator.rule(_RULE_OF[switch]) if is_on else self.session.text("play.rule_off"))

    def _pass_the_aid(self) -> None:
        """To each child in turn, and then to nobody."""
        session, holders = self.session, [None, *self.setup.children]
        aided = holders[(holders.index(self.setup.aided) + 1) % len(holders)]
        self.saved.plan(replace(self.setup, aided=aided))
        if aided is None:
            self._say(session.text("play.aid_off"))
            return
        helps = session.text("play.aid_on", dog=session.messages.dog_name(aided))
        self._say(session.narrator.joined([helps, "" if aided == holders[-1] else session.text("play.aid_next")]))

    def _say(self, words: str) -> None:
        self._said, self._mood = words, "plain"

    def scene(self) -> Scene:
        session = self.session
        if self._asks_if_sure:
            body, mood, lead = self._last_chance(), "wrong", ""
        else:
            body, mood, lead = self._seating(), self._mood, self._said
        main, tools = self._way_on()
        bar = joined(backdrop(session), top_bar(session, session.text("play.who"), self.home))
        talk = robin_says(session, mood, lines(lead, main), tools)
        html = page(session, "set-up.menu", bar, body, talk, {"data-phase": "set-up"})
        return Scene(html, session.narrator.joined([lead, main]))

    def _way_on(self) -> tuple[str, list[Html]]:
        """Robin's last sentence and his buttons. The green one goes back to the game, until something is changed."""
        text = self.session.text
        if not self._unfinished:
            return text("play.ready"), [worded_tool("watch", text("play.start"), "start", main=True)]
        if self._asks_if_sure:
            return text("play.sure"), [worded_tool("back", text("play.go_on"), "back", main=True)]
        has_planned = self.setup != self._unfinished.setup
        go_on = worded_tool("back", text("play.go_on"), "back", main=not has_planned)
        new_game = worded_tool("new", text("play.new_game"), "start", main=has_planned)
        return text("play.for_next_game") if has_planned else "", [go_on, new_game]

    def _last_chance(self) -> Html:
        """Its button is far from the one that led here."""
        session, show = self.session, self.session.gallery.show
        old_game = tag("span.old-game", show(session.faces.whole_ring()), glyph("bin"))
        return tag("div.last-chance", button("option", "start:anew", old_game, session.text("play.start_anew")))

    def _seating(self) -> Html:
        session, count = self.session, len(self.setup.seats)
        chairs = [self._chair(seat) for seat in range(count)]
        if count < self.rules.max_players:
            dog = session.gallery.show(session.faces.dog_picture(count), "pet")
            chairs.append(button("chair.free", "add", dog, glyph("new"), label=session.text("play.add")))
        switches = [self._aid()] if self.setup.children else []
        switches += map(self._toggle, SWITCHES)
        return tag("div.seating", tag("div.chairs", *chairs), tag("div.switches", *switches))

    def _chair(self, seat: int) -> Html:
        session, name = self.session, self.session.messages.dog_name(seat)
        may_leave = seat == len(self.setup.seats) - 1 >= self.rules.min_players
        leave = button("round.leave", "remove", glyph("close"), label=session.text("play.remove", dog=name))
        return tag(
            "div.chair",
            session.gallery.show(session.faces.dog_picture(seat), "pet"),
            if_it_fits(name, "name"),
            *(self._option(seat, player) for player in PLAYERS),
            leave if may_leave else Html(),
            attributes={"style": f"--seat:{DOG_COLORS[seat]}", "role": "group", "aria-label": name},
        )

    def _option(self, seat: int, player: str) -> Html:
        strength = Html()
        if player == FAIR:
            strength = scales_picture()
        elif player != CHILD:
            strength = joined(*[glyph("star", "earned")] * LEVELS.index(player)) or die_picture()
        name, chosen = self.session.text(f"play.player.{player}"), self.setup.seats[seat] == player
        about = tag("span.about", tag("span.stars", strength), if_it_fits(name, "level"))
        return button("option", f"seat:{seat} {player}", player_picture(player), about, label=name, pressed=chosen)

    def _toggle(self, switch: str) -> Html:
        show, faces = self.session.gallery.show, self.session.faces
        name = self.session.text("short_game.name" if switch == "short" else f"play.switch.{switch}")
        treasures = [show(faces.treasure_back(), "small-card")] * short_rules(self.rules).winning_treasures
        cards = [show(faces.robber(Card(robber)), "small-card") for robber in self.rules.cast[:3]]
        pictures = {
            "short": [*treasures, show(Artwork("icon-winner"))],
            "open_hands": cards,
            "duplicate_moves": [cards[0], cards[0], show(Artwork("icon-paw"))],
            "may_refuse": [cards[-1], show(Artwork("icon-discard"))],
        }
        return _switch_button(f"switch:{switch}", pictures[switch], name, name, getattr(self.setup, switch))

    def _aid(self) -> Html:
        """A dog that thinks of a card: the one that has the aid, or would get it."""
        session, aided, show = self.session, self.setup.aided, self.session.gallery.show
        seat = self.setup.first_child if aided is None else aided
        thought = tag("span.thought", show(session.faces.robber(Card(self.rules.cast[0])), "small-card"))
        name = session.text("play.switch.memory_aid")
        label = session.messages.listed([name, session.messages.dog_name(seat)])
        pictures = [show(session.faces.dog_picture(seat)), thought]
        return _switch_button("memory-aid", pictures, name, label, aided is not None)


def _switch_button(action: str, pictures: list[Html], name: str, label: str, is_on: bool) -> Html:
    parts = tag("span.tick", glyph("tick")), tag("span.sample", *pictures), tag("span.switch-name", name)
    return button("option.switch", action, *parts, label=label, pressed=is_on)
