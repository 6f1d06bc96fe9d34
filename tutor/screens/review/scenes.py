"""Drawing the steps of one child's review."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from ....engine import Event, Game, Move
from ....engine.record import Record
from ....engine.review import Point, Review
from ....engine.scenarios.scenario import attempts
from ....engine.view import MoveView
from ....pages.markup import Html, tag
from ....pages.scene import Frame, Scene
from ....templates.course.choices import move_face
from ....templates.faces.pictograms import ASK, EQUALS, SPACE, Pictograms, dog, sentence, stamped
from ....templates.graphics.layers import Face
from ....templates.graphics.pictures import Artwork
from ...review_words import better_text, forgotten_text, played_text, praise_text, reason_text
from ...table.beats import beats
from ...table.controls import NO_CONTROLS, Controls
from ...table.playback import USUAL_MILLISECONDS, frames
from ...table.spots import held_spot
from ...table.table import Table
from ..furniture import choice, lines, page, robin_says, robin_tells, tool
from ..move_input import move_controls, with_refusal, word_on_picked
from ..session import Session
from . import pictures
from .attempt import Attempt
from .replay import Reteller, replayed
from .setting import Setting

_TITLE_MILLISECONDS = 2000


@dataclass(frozen=True)
class ReviewScenes:
    """All is drawn from what `seat` saw at the time."""

    session: Session
    setting: Setting
    bar: Html
    record: Record
    seat: int
    open_hands: bool

    @cached_property
    def _narrator(self) -> Reteller:
        spec = replace(self.session.faces.spec, rules=self.record.game.rules)  # it may have been the short game
        return Reteller(spec, self.session.messages, self.seat)

    def praise(self, review: Review) -> Scene:
        session, praise = self.session, review.praise
        if praise is None:
            body = self._large(sentence(stamped(dog(session.faces, self.seat), True)))
            return self._scene("praise", body, "right", "", session.text("review.praise.end"), [self._onwards])
        game, move = self.record.games[praise.index], self.record.moves[praise.index]
        shown = self._replayed(game, move)
        lead, main = session.text("review.praise.title"), praise_text(praise, self._narrator)
        picture = pictures.praised(praise, self.seat, session.faces)
        scene = self._scene("praise", self._after(shown), "right", lead, main, self._again_or_onwards, picture)
        title = self._title(game, lead, stamped(self._face(game, move), True), "right")
        return replace(scene, frames=(title, *self._frames(shown)), sound="right")

    def asking(self, point: Point, attempt: Attempt) -> Scene:
        session, narrator, game = self.session, self._narrator, self.record.games[point.index]
        lead, main = played_text(point, narrator), session.text("review.try")
        picture = sentence(stamped(self._face(game, point.played), False), SPACE, ASK)
        controls = move_controls(game, attempt.picked, narrator, None)
        if attempt.picked:
            lead, main = "", word_on_picked(attempt.picked, game, narrator)
        if attempt.refused:
            rule = attempt.refused[1]
            lead, main = narrator.joined([session.text("tutor.illegal"), narrator.rule(rule)]), ""
            picture, controls = Pictograms(session.faces).rule(rule), with_refusal(controls, game, *attempt.refused)
        elif attempt.has_strayed:
            main = session.text("tutor.pick")
        body, mood = self.setting.draw(self._table(game), controls), "wrong" if attempt.refused else "hint"
        tools = [tool(session, "watch", "go-on")]
        scene = self._scene("try", body, mood, lead, main, tools, picture, self._choices(game))
        return replace(scene, paw="later")

    def tried(self, point: Point, move: Move) -> Scene:
        session, game = self.session, self.record.games[point.index]
        verdicts = {**dict.fromkeys(point.also_better, "also_better"), point.better: "found", point.played: "same"}
        verdict = verdicts.get(move, "weaker")
        is_right, shown = verdict in ("found", "also_better"), self._replayed(game, move)
        tools = [self._onwards] if is_right else [self._onwards, tool(session, "again", "retry")]
        face, words = self._face(game, move), session.text(f"review.tried.{verdict}")
        mood, picture = ("right", stamped(face, True)) if is_right else ("hint", sentence(face, SPACE, ASK))
        scene = self._scene("tried", self._after(shown), mood, "", words, tools, picture)
        return replace(scene, frames=tuple(self._frames(shown)), sound="right" if is_right else "")

    def seen(self, point: Point) -> Scene:
        """The move that came to nothing, and then the moment when the forgotten card went into that hand."""
        assert point.seen is not None and point.rival is not None
        session, rival, earlier = self.session, point.rival, self.record.games[point.seen]
        whole = self._replayed(earlier, self.record.moves[point.seen])[0]
        moment = whole._replace(events=whole.events[:1])
        table, card = next(beats(moment)).table.swept(), point.played_effect.card
        hands = list(table.hands)
        hands[rival] = (*hands[rival][:-1], moment.events[0].card)  # it stays face up, as all saw it then
        marked = Controls(marks={held_spot(rival, card.robber): "look"})
        body = self.setting.draw(replace(table, hands=tuple(hands)), marked)
        picture, words = pictures.remembered(point, session.faces), forgotten_text(point, self._narrator)
        scene = self._scene("seen", body, "hint", "", words, self._again_or_onwards, picture)
        title = self._title(earlier, session.text("review.remember"), picture, "hint")
        return replace(scene, frames=(*self._played_out(point), title, *self._frames([moment], is_slow=True)))

    def compare(self, point: Point, has_seen_played: bool) -> Scene:
        session, hurry = self.session, self.setting.to_next_game
        game = self.record.games[point.index]
        lead, main = better_text(point, self._narrator), reason_text(point, self._narrator)
        if point.slip == "forgot" and not has_seen_played:
            lead = self._narrator.joined([forgotten_text(point, self._narrator, tells_how=False), lead])
        body = tag("div.comparison", self._row(game, point, False), self._row(game, point, True))
        scene = self._scene("compare", body, "plain", lead, main, self._again_or_onwards)
        if hurry:
            tools, waiting = [Html(hurry), tool(session, "next", "go-on")], session.text("review.waiting")
            scene = self._scene("compare", body, "plain.verdict", waiting, main, tools)
            scene = replace(scene, spoken=self._narrator.joined([main, waiting]))
        return replace(scene, frames=(*(() if has_seen_played else self._played_out(point)), *self._better_out(point)))

    def end(self, review: Review) -> Scene:
        session, has_won = self.session, self.record.game.winner == self.seat
        verdict = ("earned" if has_won else "luck") if review.is_careful else "nothing"
        lead = session.text("review.end.careful") if review.is_careful else ""
        body = self._large(pictures.ending(review, self.seat, has_won, session.faces))
        return self._scene("end", body, "right", lead, session.text(f"review.end.{verdict}"), [self._onwards])

    def _played_out(self, point: Point) -> Iterator[Frame]:
        """With the next player's answer, if that is what is wrong with the move."""
        game = self.record.games[point.index]
        threat = point.played_effect.threat if point.reason == "blocks" else None
        picture = stamped(self._face(game, point.played), False)
        yield self._title(game, self.session.text("review.played"), picture, "plain")
        for shown in self._replayed(game, point.played, *filter(None, [threat])):
            if threat and shown.before.offer is None and shown.before.turn != self.seat:
                words = self.session.text("review.threat", dog=self.session.messages.dog_name(shown.before.turn))
                face = move_face(threat, shown.before.turn, self.session.faces)
                yield self._still(Table.of(shown.before).swept(), words, face, "plain")
            yield from self._frames([shown])

    def _better_out(self, point: Point) -> Iterator[Frame]:
        game = self.record.games[point.index]
        picture = stamped(self._face(game, point.better), True)
        yield self._title(game, better_text(point, self._narrator), picture, "right")
        yield from self._frames(self._replayed(game, point.better))

    def _row(self, game: Game, point: Point, is_better: bool) -> Html:
        session, narrator = self.session, self._narrator
        move, effect = (point.better, point.better_effect) if is_better else (point.played, point.played_effect)
        spell, outcome = session.gallery.spell, pictures.outcome(point, effect, self.seat, session.faces)
        stamp = session.gallery.show(Artwork("icon-yes" if is_better else "icon-no"), "judged")
        told = {"role": "img", "aria-label": (better_text if is_better else played_text)(point, narrator)}
        parts = stamp, spell(self._face(game, move)), spell(sentence(EQUALS, outcome))
        return tag("div.compared.better" if is_better else "div.compared", *parts, attributes=told)

    def _choices(self, game: Game) -> list[Html]:
        """A refused card is answered with buttons."""
        session = self.session
        choices: list[Html] = []
        for move in attempts(game) if game.offer else ():
            words = session.text(f"play.{move.action}")
            choices.append(choice(session, str(move), self._face(game, move), words, False, is_first=not choices))
        return choices

    @property
    def _onwards(self) -> Html:
        return tool(self.session, "next", "go-on", main=True)

    @property
    def _again_or_onwards(self) -> list[Html]:
        return [self._onwards, tool(self.session, "watch", "watch")]

    def _face(self, game: Game, move: Move) -> Face:
        return move_face(replace(move, card=game.offer.card) if game.offer else move, self.seat, self.session.faces)

    def _table(self, game: Game) -> Table:
        return Table.of(game.view(self.seat, open_hands=self.open_hands)).swept()

    def _replayed(self, game: Game, *moves: Move) -> list[MoveView]:
        return replayed(game, list(moves), self.seat, self.open_hands)

    def _after(self, shown: Sequence[MoveView]) -> Html:
        *_, last = beats(shown[-1])
        return self.setting.draw(replace(last.table, flights=(), offer=None), NO_CONTROLS)

    def _large(self, picture: Face) -> Html:
        return tag("div.comparison", tag("div.compared.alone", self.session.gallery.spell(picture)))

    def _title(self, game: Game, words: str, picture: Face, mood: str) -> Frame:
        """The table before a move, so that the child sees where it starts from."""
        return self._still(self._table(game), words, picture, mood)

    def _still(self, table: Table, words: str, picture: Face, mood: str) -> Frame:
        session = self.session
        talk = robin_says(
            session, mood, lines("", words, session.gallery.spell(picture)), [tool(session, "skip", "skip")]
        )
        html = self._page("moving", self.setting.draw(table, NO_CONTROLS), talk)
        return Frame(html, _TITLE_MILLISECONDS, words, needed=True)

    def _frames(self, shown: Sequence[MoveView], is_slow: bool = False) -> Iterator[Frame]:
        def draw(table: Table, event: Event | None, caption: str) -> Html:
            return self._page(
                "moving", self.setting.draw(table, NO_CONTROLS), robin_tells(self.session, event, caption)
            )

        for move in shown:
            for frame in frames(move, self._narrator, draw, remember=True):
                yield frame if is_slow else frame._replace(milliseconds=min(frame.milliseconds, USUAL_MILLISECONDS))

    def _scene(
        self,
        phase: str,
        body: Html,
        mood: str,
        lead: str,
        main: str,
        tools: Sequence[Html],
        picture: Face | None = None,
        choices: Sequence[Html] = (),
    ) -> Scene:
        session = self.session
        words = lines(lead, main, session.gallery.spell(picture) if picture else "")
        html = self._page(phase, body, robin_says(session, mood, words, tools, choices))
        return Scene(html, self._narrator.joined([lead, main]))

    def _page(self, phase: str, body: Html, talk: Html) -> Html:
        return page(self.session, f"{self.setting.classes}.review", self.bar, body, talk, {"data-phase": phase})
