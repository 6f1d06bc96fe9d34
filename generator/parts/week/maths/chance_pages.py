"""Certain, possible or impossible."""

from collections.abc import Sequence

from .....engine import Card
from ...worksheets.figures import Figure, arrow, captioned, outlined, shown, side_by_side
from ...worksheets.simple_faces import dog, robber_card
from . import chance
from .chance import VERDICTS, Gift, Hoard, Verdict
from .gold import kinds
from .pictures import KEY_CARD, empty_card, gauge, grid, left_aligned, numeral, treasures, unseen_card
from .ring import give, one_of_each
from .sheet import Author, Sheet, Task, Words

_FILLED = {"certain": 1, "possible": 0.5, "impossible": 0}
_LETTERS = "ABCD"
_KEY_ROBBER = 20.0  # a robber's card can have a numeral, which must keep 10 points


def chance_sheets(author: Author) -> list[Sheet]:
    return [_piles(author), _gifts(author), _hoards(author)]


def _verdict(author: Author, verdict: Verdict) -> Figure:
    return captioned(gauge(_FILLED[verdict]), author.text(f"chance.{verdict}"), author.job.messages.code)


def _to_judge(author: Author, pictures: Sequence[Figure]) -> Figure:
    """A row for each picture, with the three words to circle at its right."""
    words = side_by_side((_verdict(author, verdict) for verdict in VERDICTS), 5)
    room = author.width - words.width - 10
    rows = [
        side_by_side([numeral(letter, 16)._replace(width=10), picture._replace(width=room), words], 0)
        for letter, picture in zip(_LETTERS, pictures, strict=False)
    ]
    return left_aligned(rows, 3)


def _judged(author: Author, verdicts: Sequence[Verdict], reasons: Sequence[Words]) -> Words:
    rows = (
        author.joined(author.say("chance.row", letter=letter, verdict=author.text(f"chance.{verdict}")), reason)
        for letter, verdict, reason in zip(_LETTERS, verdicts, reasons, strict=False)
    )
    return author.joined(*rows)


def _robbers(author: Author, cards: Sequence[Card], height: float, unseen: int = 0) -> Figure:
    faces = [shown(robber_card(author.job.faces, card), height) for card in cards]
    return side_by_side([*faces, *[unseen_card(height)] * unseen], 1.2)


def _piles(author: Author) -> Sheet:
    piles, wanted = chance.piles(author.rules), one_of_each(author.rules)[0]
    reasons = [author.say(f"chance.pile_{pile.verdict}") for pile in piles]
    judge = Task(
        author.say("chance.piles"),
        _to_judge(
            author,
            [
                side_by_side(
                    [
                        outlined(_robbers(author, pile.cards, 24)),
                        arrow(8),
                        _robbers(author, [wanted], 20),
                        numeral("?"),
                    ],
                    1.5,
                )
                for pile in piles
            ],
        ),
        _judged(author, [pile.verdict for pile in piles], reasons),
        grid(
            [
                side_by_side([_robbers(author, pile.cards, _KEY_ROBBER), gauge(_FILLED[pile.verdict], 5)])
                for pile in piles
            ],
            author.width - 8,
            6,
        ),
    )
    own = Task(
        author.say("chance.own_pile"),
        side_by_side([side_by_side([empty_card(34)] * 4), _verdict(author, "possible")], 8),
        author.say("chance.any_pile"),
    )
    return Sheet("chance", 1, author.say("chance.intro"), [judge, own], author.say("chance.said_1"))


def _handed(author: Author, hand: Figure, steps: str, height: float) -> Figure:
    gift = _robbers(author, one_of_each(author.rules)[:1], height)
    receiver = outlined(side_by_side([shown(dog(author.job.faces, 1), height * 0.65), hand], 1))
    return side_by_side([gift, arrow(7), receiver, author.words(steps, 24, 13)], 1.5)


def _gift_reason(author: Author, gift: Gift) -> Words:
    fewest, most = gift.outcomes[0], author.counted("steps", gift.outcomes[-1])
    steps = author.text("chance.either", first=fewest, second=most) if len(gift.outcomes) > 1 else most
    return author.say("chance.can_walk", steps=steps)


def _gifts(author: Author) -> Sheet:
    rules, gifts = author.rules, chance.gifts(author.rules)
    asked = [author.text("chance.steps_asked", steps=author.counted("steps", gift.steps)) for gift in gifts]
    rows = [
        _handed(author, _robbers(author, gift.seen, 21, gift.unseen), steps, 21)
        for gift, steps in zip(gifts, asked, strict=True)
    ]
    judge = Task(
        author.say("chance.gifts"),
        _to_judge(author, rows),
        _judged(author, [gift.verdict for gift in gifts], [_gift_reason(author, gift) for gift in gifts]),
    )
    gift, hidden = one_of_each(rules)[0], gifts[2]
    cards = [card for card in chance.spare_cards(rules) if card not in hidden.seen]
    examples = {give(rules, gift, [*hidden.seen, card]).steps: card for card in reversed(cards)}
    solved = [
        _handed(
            author, _robbers(author, [*hidden.seen, card], _KEY_ROBBER), author.counted("steps", steps), _KEY_ROBBER
        )
        for steps, card in examples.items()
    ]
    explain = Task(author.say("chance.why_c"), None, author.say("chance.for_example"), side_by_side(solved, 4), True)
    intro = author.joined(author.say("chance.intro"), author.say("chance.gift_rule"))
    return Sheet("chance", 2, intro, [judge, explain], author.say(f"chance.said_2_{hidden.verdict}"))


def _hoard_reason(author: Author, hoard: Hoard) -> Words:
    return author.say(
        "chance.range", cards=author.counted("cards", hoard.cards + 1), least=hoard.least, most=hoard.most
    )


def _hoards(author: Author) -> Sheet:
    rules, question = author.rules, chance.next_card(author.rules)
    hoards, secrets = question.hoards(), question.secrets()
    claim = (
        author.text("chance.wins")
        if question.bags is None
        else author.text("chance.has", bags=author.counted("bags", question.bags))
    )
    card = unseen_card(19)
    rows = [
        side_by_side(
            [
                outlined(side_by_side([shown(dog(author.job.faces, 0), 15), *[card] * hoard.unseen], 1)),
                numeral("+"),
                card,
            ],
            1,
        )
        for hoard in hoards
    ]
    tasks = [
        Task(
            author.say("chance.hoards", claim=claim),
            _to_judge(author, rows),
            _judged(author, [hoard.verdict for hoard in hoards], [_hoard_reason(author, hoard) for hoard in hoards]),
        )
    ]
    if secrets:
        cards = secrets[0].cards
        tasks.append(
            Task(
                author.say("chance.secret", cards=author.counted("treasure_cards", cards), claim=claim),
                grid([treasures((), 19, cards)] * chance.MOST_SECRETS, author.width, 4),
                author.say("ways", count=len(secrets)),
                grid([treasures(each.seen, KEY_CARD) for each in secrets], author.width - 8, 6),
            )
        )
    tasks.append(Task(author.say("chance.why_a"), None, author.say("see_explanation"), is_written=True))
    intro = author.joined(author.say("chance.intro"), author.say("gold.intro", kinds=author.listed(kinds(rules))))
    return Sheet("chance", 3, intro, tasks, author.say("chance.said_3", least=hoards[0].least, most=hoards[0].most))
