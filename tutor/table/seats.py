"""A player's place: their dog and name, their treasures and their hand."""

from ...pages.lettering import if_it_fits
from ...pages.markup import Html, joined, tag
from ...templates.faces.pieces import DOG_COLORS
from ...templates.graphics.pictures import Artwork
from .parts import TableParts
from .players import CHILD_PICTURE
from .spots import TREASURE_PILE, gap_spot, hand_spot, held_spot, treasure_spot

_NO_CARD = tag("div.card.empty")


def place(parts: TableParts, seat: int, emblem: Html | None, sign: Html | None) -> Html:
    """`emblem` goes beside the dog, and `sign` beside its name. The child's own place has a child."""
    table = parts.table
    landing = tuple(each for each in table.flights if each.target in (hand_spot(seat), treasure_spot(seat)))
    counted = len(table.trail) if seat == table.counted else 0
    who = seat, seat == table.you, seat == table.to_move, table.winner, emblem, sign
    cards = table.gang_size, table.hands[seat], table.treasures[seat], landing, counted, table.is_recalled
    return parts.remembered((who, cards), lambda: _place(parts, seat, emblem, sign))


def _place(parts: TableParts, seat: int, emblem: Html | None, sign: Html | None) -> Html:
    table = parts.table
    beside_dog = CHILD_PICTURE if seat == table.you else emblem or Html()
    owner = tag("div.owner", _dog_and_name(parts, seat, beside_dog, sign), _treasures(parts, seat))
    classes = "seat.to-move" if seat == table.to_move and table.winner is None else "seat"
    attributes = {"style": f"--seat:{DOG_COLORS[seat]}", "role": "group", "aria-label": parts.narrator.player(seat)}
    return tag("div.place", parts.spot(hand_spot(seat), classes, owner, _hand(parts, seat)), attributes=attributes)


def _dog_and_name(parts: TableParts, seat: int, beside_dog: Html, sign: Html | None) -> Html:
    show, has_won = parts.gallery.show, parts.table.winner == seat

    def draw() -> Html:
        cup = show(Artwork("icon-winner"), "cup") if has_won else Html()
        avatar = tag("span.avatar", show(parts.faces.dog_picture(seat)), beside_dog, cup)
        name = if_it_fits(parts.faces.messages.dog_name(seat), "name")
        return joined(avatar, tag("div.signed", name, sign) if sign else name)

    return parts.gallery.lately((seat, beside_dog, sign, has_won), draw)


def _hand(parts: TableParts, seat: int) -> Html:
    """Its empty places show how far a gang is."""
    table, gap = parts.table, gap_spot(seat)
    cards = [_held(parts, seat, place) for place in range(len(table.hands[seat]))]
    if len(cards) < table.gang_size:
        ghost = parts.controls.ghosts.get(gap)
        thought = tag("span.ghost", parts.front(ghost), attributes={"aria-hidden": "true"}) if ghost else Html()
        cards.append(tag("div.card.empty.gap", thought, parts.mark(gap)))
    cards += [_NO_CARD] * (table.gang_size - len(cards))
    slots = f"--slots:{len(cards)};--half:{(len(cards) + 1) // 2};--third:{(len(cards) + 2) // 3}"
    selector = "div.hand.recalled" if table.is_recalled and seat != table.you else "div.hand"
    return tag(selector, tag("div.cards", *cards), attributes={"style": slots})


def _held(parts: TableParts, seat: int, place: int) -> Html:
    table, spot = parts.table, hand_spot(seat)
    is_counted = seat == table.counted and place < len(table.trail)
    step = tag("span.step", str(place + 1), attributes={"aria-hidden": "true"}) if is_counted else Html()
    flight = next((each for each in table.flights if (each.target, each.place) == (spot, place)), None)
    card = flight.card if flight else table.hands[seat][place]
    if card is None:
        label = {"role": "img", "aria-label": parts.faces.messages.text("tutor.hidden_card")}
        return parts.gallery.once(("face down", step), lambda: tag("div.card", parts.back(), step, attributes=label))
    origin = flight.origin if flight and flight.origin != spot else None
    children = parts.front(card), step, parts.mark(held_spot(seat, card.robber))
    return tag("div.card.shown" if flight else "div.card", *children, attributes={"data-from": origin})


def _treasures(parts: TableParts, seat: int) -> Html:
    faces, show = parts.faces, parts.gallery.show
    own, spot = parts.table.treasures[seat], treasure_spot(seat)
    is_drawn = any(flight.target == spot for flight in parts.table.flights)
    mark = parts.mark(spot)

    def draw() -> Html:
        cards = [
            tag(
                "div.card",
                parts.back(of_treasure=True) if gold is None else show(faces.treasure(gold), "paper"),
                attributes={"data-from": TREASURE_PILE if is_drawn and number == len(own) else None},
            )
            for number, gold in enumerate(own, 1)
        ]
        told = [faces.messages.text("count.treasure_cards", count=len(own))]
        if own and own[0] is not None:
            total = sum(filter(None, own))
            cards.append(tag("span.gold", show(Artwork("bag")), str(total)))
            told.append(faces.messages.text("count.bags", count=total))
        if mark and not own:
            cards.append(_NO_CARD)
        label = {"role": "img", "aria-label": faces.messages.listed(told)}
        return tag("div.treasures", *cards, mark, attributes=label)

    return parts.gallery.once(("treasures", own, is_drawn, mark), draw)
