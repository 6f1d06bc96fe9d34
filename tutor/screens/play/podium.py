"""The winner and the others, with their treasures."""

from collections.abc import Mapping

from ....engine.view import TableView
from ....pages.lettering import if_it_fits, name_plate
from ....pages.markup import Html, tag
from ....templates.edition.narration import Narrator
from ....templates.faces.pieces import DOG_COLORS
from ....templates.graphics.pictures import Artwork
from ..session import Session

_CONFETTI = 24


def podium(
    session: Session, view: TableView, narrator: Narrator, emblems: Mapping[int, Html], names: Mapping[int, str]
) -> Html:
    """By seat, `emblems` go into the corners, and the children's `names` take the place of their dogs'."""
    assert view.winner is not None
    results = [
        _result(session, view, seat, narrator, emblems.get(seat, Html()), names.get(seat, ""))
        for seat in range(view.players)
    ]
    winner = results.pop(view.winner)
    confetti = tag("div.confetti", *map(_confetto, range(_CONFETTI)))
    return tag("div.podium", confetti, winner, tag("div.runners-up", *results))


def _confetto(piece: int) -> Html:
    color = DOG_COLORS[piece % len(DOG_COLORS)]
    # Strides that share no factor with their range look like chance.
    place = f"left:{piece * 41 % 97}%;top:{piece * 29 % 83}%"
    return tag("span", attributes={"style": f"--piece:{piece};--seat:{color};{place}"})


def _result(session: Session, view: TableView, seat: int, narrator: Narrator, emblem: Html, name: str) -> Html:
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
        tag(
            "div.portrait",
            show(session.faces.dog_picture(seat), "pet"),
            show(Artwork("icon-winner"), "pet") if has_won else Html(),
        ),
        tag("span.name", name_plate(name)) if name else if_it_fits(session.messages.dog_name(seat), "name"),
        loot,
        tag("div.played-by", emblem) if emblem else "",
        attributes={"style": f"--seat:{DOG_COLORS[seat]}", "role": "group", "aria-label": narrator.player(seat)},
    )
