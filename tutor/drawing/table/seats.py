"""A player's place: their dog and name, their treasures and their hand."""

from ....templates.faces.pieces import DOG_COLORS, dog_picture
from ....templates.graphics.pictures import Artwork
from ..lettering import if_it_fits
from ..markup import Html, tag
from ..players import CHILD_PICTURE
from .controls import Controls
from .moment import TREASURE_PILE, gap_spot, hand_spot, held_spot, treasure_spot
from .pen import TablePen

_NO_CONTROLS = Controls()


def place(pen: TablePen, seat: int, emblem: Html | None, sign: Html | None) -> Html:
    """`emblem` goes beside the dog, and `sign` beside its name. The child's own place has a child."""
    table = pen.table
    spots = {hand_spot(seat), treasure_spot(seat)}
    if pen.controls != _NO_CONTROLS or seat == table.counted or any(each.target in spots for each in table.flights):
        return _place(pen, seat, emblem, sign)
    # Most seats lie still through all frames of a move, and look alike on all other tablets.
    hand, treasures = table.hands[seat], table.treasures[seat]
    still = seat, seat == table.you, seat == table.to_move, table.winner, table.gang_size, hand, treasures, emblem, sign
    return pen.gallery.lately(still, lambda: _place(pen, seat, emblem, sign))


def _place(pen: TablePen, seat: int, emblem: Html | None, sign: Html | None) -> Html:
    table, show = pen.table, pen.gallery.show
    cup = show(Artwork("icon-winner"), "cup") if table.winner == seat else Html()
    name = if_it_fits(pen.faces.messages.dog_name(seat), "name")
    owner = tag(
        "div.owner",
        tag("span.avatar", show(dog_picture(seat)), CHILD_PICTURE if seat == table.you else emblem or "", cup),
        tag("div.signed", name, sign) if sign else name,
        _treasures(pen, seat),
    )
    classes = "seat.to-move" if seat == table.to_move and table.winner is None else "seat"
    attributes = {"style": f"--seat:{DOG_COLORS[seat]}", "role": "group", "aria-label": pen.narrator.player(seat)}
    return tag("div.place", pen.spot(hand_spot(seat), classes, owner, _hand(pen, seat)), attributes=attributes)


def _hand(pen: TablePen, seat: int) -> Html:
    """Its empty places show how far a gang is."""
    table, gap = pen.table, gap_spot(seat)
    cards = [_held(pen, seat, place) for place in range(len(table.hands[seat]))]
    if len(cards) < table.gang_size:
        ghost = pen.controls.ghosts.get(gap)
        thought = tag("span.ghost", pen.front(ghost), attributes={"aria-hidden": "true"}) if ghost else Html()
        cards.append(tag("div.card.empty.gap", thought, pen.mark(gap)))
    cards += [tag("div.card.empty")] * (table.gang_size - len(cards))
    slots = f"--slots:{len(cards)};--half:{(len(cards) + 1) // 2};--third:{(len(cards) + 2) // 3}"
    return tag("div.hand", tag("div.cards", *cards), attributes={"style": slots})


def _held(pen: TablePen, seat: int, place: int) -> Html:
    table, spot = pen.table, hand_spot(seat)
    is_counted = seat == table.counted and place < len(table.trail)
    step = tag("span.step", str(place + 1), attributes={"aria-hidden": "true"}) if is_counted else Html()
    flight = next((each for each in table.flights if (each.target, each.place) == (spot, place)), None)
    card = flight.card if flight else table.hands[seat][place]
    if card is None:
        label = {"role": "img", "aria-label": pen.faces.messages.text("tutor.hidden_card")}
        return tag("div.card", pen.back(), step, attributes=label)
    origin = flight.origin if flight and flight.origin != spot else None
    children = pen.front(card), step, pen.mark(held_spot(seat, card.robber))
    return tag("div.card.shown" if flight else "div.card", *children, attributes={"data-from": origin})


def _treasures(pen: TablePen, seat: int) -> Html:
    table, faces, show, spot = pen.table, pen.faces, pen.gallery.show, treasure_spot(seat)
    own = table.treasures[seat]
    is_drawn, mark = any(flight.target == spot for flight in table.flights), pen.mark(spot)

    def draw() -> Html:
        cards = [
            tag(
                "div.card",
                pen.back(of_treasure=True) if gold is None else show(faces.treasure(gold), "paper"),
                attributes={"data-from": TREASURE_PILE if is_drawn and number == len(own) else None},
            )
            for number, gold in enumerate(own, 1)
        ]
        told = [faces.messages.text("count.treasure_cards", count=len(own))]
        if own and own[0] is not None:
            total = sum(filter(None, own))
            cards.append(tag("span.gold", show(Artwork("bag")), str(total)))
            told.append(faces.messages.text("count.bags", count=total))
        label = {"role": "img", "aria-label": faces.messages.listed(told)}
        return tag("div.treasures", *(cards or ([tag("div.card.empty")] if mark else [])), mark, attributes=label)

    return pen.gallery.once(("treasures", own, is_drawn, mark), draw)
