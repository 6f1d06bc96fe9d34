"""What takes the table's place: passing the tablet on, and the winner's podium."""

from collections.abc import Collection, Mapping

from ....engine import Game
from ....engine.view import TableView
from ....templates.edition.narration import Narrator
from ....templates.faces.pieces import DOG_COLORS, dog_picture
from ....templates.graphics.pictures import Artwork
from ...drawing.glyphs import glyph
from ...drawing.lettering import if_it_fits
from ...drawing.markup import Html, button, tag
from ..session import Session

_CONFETTI = 24


def hand_over(session: Session, seat: int) -> Html:
    """A tablet with the next child's dog on it, as one large button."""
    name = tag("span.here", session.text("play.here", dog=session.messages.dog_name(seat)))
    tablet = button("tablet", "here", session.gallery.show(dog_picture(seat), "pet"), name, focus=True)
    return tag(
        "div.hand-over", glyph("next"), tablet, glyph("back"), attributes={"style": f"--seat:{DOG_COLORS[seat]}"}
    )


def podium(
    session: Session, game: Game, narrator: Narrator, turned_up: Collection[int], emblems: Mapping[int, Html]
) -> Html:
    """`turned_up` are the seats whose gold is shown. `emblems` say who has played a seat."""
    view = game.view(None, open_gold=turned_up)
    assert view.winner is not None
    results = [_result(session, view, seat, narrator, emblems.get(seat, Html())) for seat in range(view.players)]
    winner = results.pop(view.winner)
    confetti = tag("div.confetti", *map(_confetto, range(_CONFETTI)))
    return tag("div.podium", confetti, winner, tag("div.runners-up", *results))


def _confetto(piece: int) -> Html:
    color = DOG_COLORS[piece % len(DOG_COLORS)]
    # Strides that share no factor with their range look like chance.
    place = f"left:{piece * 41 % 97}%;top:{piece * 29 % 83}%"
    return tag("span", attributes={"style": f"--piece:{piece};--seat:{color};{place}"})


def _result(session: Session, view: TableView, seat: int, narrator: Narrator, emblem: Html) -> Html:
    show = session.gallery.show
    own, count = view.seen_treasures[seat], view.treasure_counts[seat]
    told = [session.text("count.treasure_cards", count=count)]
    if own is not None:
        told.append(session.text("count.bags", count=sum(own)))
        cards = [show(session.faces.treasure(gold), "small-card") for gold in own]
        cards.append(tag("span.gold", show(Artwork("bag")), str(sum(own))))
    else:
        cards = [show(session.faces.treasure_back(), "small-card")] * count
    loot = tag("div.loot", *cards, attributes={"role": "img", "aria-label": session.messages.listed(told)})
    has_won = seat == view.winner
    return tag(
        "div.result.winner" if has_won else "div.result",
        tag("div.portrait", show(dog_picture(seat), "pet"), show(Artwork("icon-winner"), "pet") if has_won else Html()),
        if_it_fits(session.messages.dog_name(seat), "name"),
        loot,
        tag("div.played-by", emblem) if emblem else "",
        attributes={"style": f"--seat:{DOG_COLORS[seat]}", "role": "group", "aria-label": narrator.player(seat)},
    )
