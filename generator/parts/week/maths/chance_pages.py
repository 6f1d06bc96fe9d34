"""Certain, possible or impossible."""

from collections.abc import Sequence

from .....engine import Card
from ....layout.flow import Words, sentences
from ...worksheets.figures import Figure, arrow, captioned, lettering, shown, side_by_side
from ...worksheets.simple_faces import dog, robber_card
from . import chance
from .chance import VERDICTS, Gift, Hoard, NextCard, Verdict
from .gold_pages import about_gold, some_treasures
from .pictures import KEY_CARD, empty_card, gauge, grid, in_frame, left_aligned, numeral, treasures, unseen_card
from .ring import one_of_each
from .sheet import Author, Explanation, Sheet, Task, line_by_line

_FILLED = {"certain": 1, "possible": 0.5, "impossible": 0}
_LETTERS = "ABCD"
_KEY_ROBBER = 20.0  # a robber's card can have a numeral, which must keep 10 points


def chance_sheets(author: Author) -> list[Sheet]:
    return [_piles(author), _gifts(author), _hoards(author)]


def _verdict(author: Author, verdict: Verdict) -> Figure:
    return captioned(gauge(_FILLED[verdict]), author.text(f"chance.{verdict}"), author.job.messages.code)


def _to_judge(author: Author, pictures: Sequence[Figure]) -> Figure:
    """A row for each picture, with the three words to circle at its right."""
    words = side_by_side((_verdict(author, verdict) for verdict in VERDICTS), 4)
    room = author.width - words.width - 8
    rows = [
        side_by_side([numeral(letter, 16)._replace(width=8), picture._replace(width=room), words], 0)
        for letter, picture in zip(_LETTERS, pictures, strict=False)
    ]
    return left_aligned(rows, 3)


def _legend(author: Author) -> Figure:
    column = author.width / len(VERDICTS)
    meanings = (author.words(author.say(f"chance.means_{verdict}"), column - 12) for verdict in VERDICTS)
    entries = (
        side_by_side([gauge(_FILLED[each], 8), words], 2) for each, words in zip(VERDICTS, meanings, strict=True)
    )
    return side_by_side(entries, 2)


def _judged(author: Author, verdicts: Sequence[Verdict], reasons: Sequence[Words]) -> Words:
    return line_by_line(
        sentences(author.say("chance.row", letter=letter, verdict=author.text(f"chance.{verdict}")), reason)
        for letter, verdict, reason in zip(_LETTERS, verdicts, reasons, strict=False)
    )


def _robbers(author: Author, cards: Sequence[Card], height: float, unseen: int = 0) -> Figure:
    faces = [shown(robber_card(author.job.faces, card), height) for card in cards]
    return side_by_side([*faces, *[unseen_card(height)] * unseen], 1.2)


def _piles(author: Author) -> Sheet:
    piles, wanted = chance.piles(author.rules), _robbers(author, one_of_each(author.rules)[:1], 26)
    drawn = side_by_side([arrow(8), wanted], 1)
    rows = [side_by_side([in_frame(_robbers(author, pile.cards, 28)), drawn, numeral("?")], 1) for pile in piles]
    reasons = [author.say(f"chance.pile_{pile.verdict}") for pile in piles]
    judge = Task(
        author.say("chance.piles"), _to_judge(author, rows), _judged(author, [pile.verdict for pile in piles], reasons)
    )
    to_draw = in_frame(side_by_side([empty_card(34)] * 4))
    own = Task(
        author.say("chance.own_pile"),
        side_by_side([to_draw, drawn, _verdict(author, "possible")], 4),
        author.say("chance.any_pile"),
        in_frame(_robbers(author, (*piles[0].cards, *piles[2].cards, *piles[2].cards)[:4], _KEY_ROBBER)),
    )
    return Sheet("chance", 1, (), [judge, own], Explanation(2, author.say("chance.said_1")), legend=_legend(author))


def _handed(author: Author, hand: Figure, steps: str) -> Figure:
    gift = _robbers(author, one_of_each(author.rules)[:1], hand.height)
    receiver = in_frame(side_by_side([shown(dog(author.job.faces, 1), hand.height * 0.6), hand], 1))
    return side_by_side([gift, arrow(7), receiver, lettering(steps, author.job.messages.code)], 1.2)


def _gift_reason(author: Author, gift: Gift) -> Words:
    *others, most = gift.outcomes
    return author.say("chance.can_walk", steps=author.either([*others, author.counted("steps", most)]))


def _gifts(author: Author) -> Sheet:
    rules, gifts, rows = author.rules, chance.gifts(author.rules), []
    for gift in gifts:
        asked = author.text("chance.steps_asked", steps=author.counted("steps", gift.steps))
        rows.append(_handed(author, _robbers(author, gift.seen, 24, gift.unseen), asked))
    judge = Task(
        author.say("chance.gifts"),
        _to_judge(author, rows),
        _judged(author, [gift.verdict for gift in gifts], [_gift_reason(author, gift) for gift in gifts]),
    )
    row_c = gifts[2]
    examples = [
        _handed(author, _robbers(author, hand, _KEY_ROBBER), author.counted("steps", steps))
        for steps, hand in row_c.outcomes.items()
    ]
    solution = grid(examples, author.key_width, 6)
    explain = Task(author.say("chance.why_c"), None, author.say("chance.for_example"), solution, is_written=True)
    intro = author.say("chance.gift_rule")
    if rules.plain_copies + rules.crest_copies == 1:
        intro = sentences(intro, author.say("chance.one_copy"))
    said = Explanation(2, author.say(f"chance.said_2_{row_c.verdict}"))
    return Sheet("chance", 2, intro, [judge, explain], said, legend=_legend(author))


def _hoard_reason(author: Author, question: NextCard, hoard: Hoard) -> Words:
    cards = author.counted("treasure_cards", hoard.cards + 1)
    if question.bags is None and hoard.cards + 1 >= author.rules.winning_treasures:
        return author.say("chance.by_cards", cards=cards)
    return author.say("chance.range", cards=cards, least=hoard.least, most=hoard.most)


def _face_down(author: Author, cards: int) -> Figure:
    card = unseen_card(19)
    held = in_frame(side_by_side([shown(dog(author.job.faces, 0), 16), *[card] * cards], 1))
    return side_by_side([held, numeral("+"), card], 1)


def _hoards(author: Author) -> Sheet:
    question = chance.next_card(author.rules)
    hoards, secrets = question.hoards(), question.secrets()
    claim = author.text("chance.wins")
    if question.bags is not None:
        claim = author.text("chance.has", bags=author.counted("bags", question.bags))
    reasons = [_hoard_reason(author, question, hoard) for hoard in hoards]
    judge = Task(
        author.say("chance.hoards", claim=claim),
        _to_judge(author, [_face_down(author, hoard.unseen) for hoard in hoards]),
        _judged(author, [hoard.verdict for hoard in hoards], reasons),
    )
    tasks = [judge, Task(author.say("chance.why_a"), None, (), is_written=True)]
    if secrets:
        cards = secrets[0].cards
        place = in_frame(treasures((), 17, cards))
        find = Task(
            author.say("chance.secret", cards=author.counted("treasure_cards", cards)),
            side_by_side([place] * chance.MOST_SECRETS, 3),
            author.say("ways", count=len(secrets)),
            grid([treasures(each.seen, KEY_CARD) for each in secrets], author.key_width, 6),
        )
        tasks.append(find)
    row_a = hoards[0]
    sample = "chance.said_3_possible" if row_a.verdict == "possible" else "chance.said_3"
    said = Explanation(2, author.say(sample, least=row_a.least, most=row_a.most))
    return Sheet("chance", 3, about_gold(author), tasks, said, some_treasures(author), _legend(author))
