"""Ways to make the gold that wins. The short game has no gold, so each page introduces it."""

from collections.abc import Sequence

from ....layout.flow import Words, sentences
from ...worksheets.figures import Figure, shown, side_by_side
from ...worksheets.simple_faces import dog
from . import gold
from .gold import Holding
from .pictures import KEY_CARD, blank, grid, in_frame, numeral, places_for_treasures, treasures
from .sheet import Author, Explanation, Sheet, Task, line_by_line

_KINDS_PICTURED = 3


def gold_sheets(author: Author) -> list[Sheet]:
    goal, intro, emblem = gold.goal(author.rules), about_gold(author), some_treasures(author)
    levels = (_counting(author, goal), _finding(author, goal), _finding_all(author, goal))
    return [Sheet("gold", level, intro, tasks, said, emblem) for level, (tasks, said) in enumerate(levels, 1)]


def about_gold(author: Author) -> Words:
    """All that a child must know of the treasure cards to find the key's answers."""
    intro = author.say("gold.intro", kinds=author.either(gold.kinds(author.rules)))
    scarce = [
        author.text("gold.copies", cards=author.counted("cards", copies), bags=bags)
        for bags, copies in gold.scarce(author.rules)
    ]
    return sentences(intro, author.say("gold.scarce", cards=author.listed(scarce))) if scarce else intro


def some_treasures(author: Author) -> Figure:
    return treasures(gold.kinds(author.rules)[:_KINDS_PICTURED], 20)


def _added(cards: Holding) -> str:
    return " + ".join(map(str, cards))


def _equals(cards: Figure, total: Figure) -> Figure:
    return side_by_side([cards, numeral("="), total], 2)


def _solutions(author: Author, ways: Sequence[Holding]) -> Figure:
    return grid([treasures(way, KEY_CARD) for way in ways], author.key_width, 4, 2)


def _to_complete(author: Author, goal: gold.Goal, gaps: int, rows: int, height: float) -> Task:
    gaps = min(gaps, max(map(len, goal.ways)))
    puzzles = gold.with_gaps(goal, gaps, rows)
    shown_rows = [_equals(treasures(cards, height, gaps), numeral(goal.bags)) for cards in puzzles]
    answers = (
        author.say("gold.row", number=number, cards=author.either([_added(rest) for rest in rests]))
        for number, rests in enumerate(puzzles.values(), 1)
    )
    return Task(
        author.say("gold.complete", count=gaps, bags=author.counted("bags", goal.bags)),
        grid(shown_rows, 0),
        line_by_line(answers),
        _solutions(author, [cards + rest for cards, rests in puzzles.items() for rest in rests[:2]]),
    )


def _counting(author: Author, goal: gold.Goal) -> tuple[list[Task], Explanation]:
    heaps, bags = gold.to_count(author.rules), author.counted("bags", goal.bags)
    count = Task(
        author.say("gold.count"),
        side_by_side([_equals(treasures(cards, 30), blank()) for cards in heaps], 14),
        author.say("answers", answers=author.listed([sum(cards) for cards in heaps])),
    )
    own = Task(
        author.say("gold.own", bags=bags),
        _equals(treasures((), 34, goal.most_cards), numeral(goal.bags)),
        author.say("gold.any_of_these"),
        _solutions(author, goal.ways),
    )
    shown_cards, (rest, *_) = next(iter(gold.with_gaps(goal, 1, 1).items()))
    said = Explanation(2, author.say("gold.said_1", has=sum(shown_cards), lacks=sum(rest), total=goal.bags))
    return [count, _to_complete(author, goal, 1, 3, 30), own], said


def _finding(author: Author, goal: gold.Goal) -> tuple[list[Task], Explanation]:
    tasks = [_to_complete(author, goal, 2, 3, 30)]
    pair = gold.to_compare(author.rules)
    if not pair:
        return tasks, Explanation(1, author.say("gold.said_sum", sum=_added(goal.ways[0]), total=goal.bags))
    dogs = [shown(dog(author.job.faces, seat), 20) for seat in range(2)]
    players = [in_frame(side_by_side([each, treasures(cards, 26)])) for each, cards in zip(dogs, pair, strict=True)]
    poorer, richer = map(sum, pair)
    answer = author.say("gold.richer", richer=author.counted("bags", richer), poorer=poorer)
    solution = side_by_side([shown(dog(author.job.faces, 1), KEY_CARD), treasures(pair[1], KEY_CARD)])
    picture = side_by_side(players, 8)
    if picture.width > author.width:
        picture = grid(players, 0)
    tasks.append(Task(author.say("gold.compare"), picture, answer, solution, is_written=True))
    return tasks, Explanation(2, author.say("gold.said_2", richer=richer, poorer=poorer))


def _finding_all(author: Author, goal: gold.Goal) -> tuple[list[Task], Explanation]:
    bags, most = author.counted("bags", goal.bags), author.counted("cards", goal.most_cards)
    every_way = Task(
        author.say("gold.all", bags=bags, cards=most),
        places_for_treasures(gold.MOST_WAYS, goal.most_cards, author.width),
        author.say("ways", count=len(goal.ways)),
        _solutions(author, goal.ways),
    )
    tasks = [every_way, Task(author.say("gold.sure"), None, (), is_written=True)]
    if richest := gold.too_few(author.rules, goal):
        question = author.say("gold.fewer", bags=bags, cards=author.counted("cards", len(richest)))
        answer = author.say("gold.too_few", bags=author.counted("bags", sum(richest)))
        tasks.append(Task(question, None, answer, treasures(richest, KEY_CARD), is_written=True))
    return tasks, Explanation(2, author.say("gold.said_3", richest=max(map(max, goal.ways))))
