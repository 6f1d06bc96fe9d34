"""Counting on round the ring."""

from ....layout.flow import sentences
from ...worksheets.figures import Figure, shown, side_by_side
from ...worksheets.simple_faces import chest
from . import ring as walking
from .pictures import blank, grid, in_frame, left_aligned, numeral, ring, sign, solved_trail, trail
from .ring import Walk
from .sheet import Author, Explanation, Sheet, Task

_KEY_RING = 48.0
_PAIRS_TO_FILL = 6


def ring_sheets(author: Author) -> list[Sheet]:
    return [_counting_on(author), _working_back(author), _riddles(author)]


def _solved(author: Author, walks: list[Walk], with_chests: bool = False) -> Figure:
    trails = []
    for each in walks:
        earned = [shown(chest(), 8)] if with_chests and each.earns_treasure else []
        trails.append(in_frame(side_by_side([solved_trail(author.job.faces, [each]), *earned], 1)))
    return side_by_side(trails, 3)


def _counting_on(author: Author) -> Sheet:
    faces, first, walks = author.job.faces, walking.first_walk(author.rules), walking.to_count_on(author.rules)
    hop = Task(
        author.say("ring.hop", tile=first.start, steps=author.counted("steps", first.steps)),
        side_by_side([ring(faces, 112, first.start), trail(faces, [first.start, None], [first.steps], 17)], 10),
        author.say("ring.stops_on", tile=first.end),
        ring(faces, _KEY_RING, first.start, first.steps),
    )
    rows = [side_by_side([trail(faces, [w.start, None], [w.steps], 17), shown(chest(), 16)], 3) for w in walks]
    count_on = Task(
        author.say("ring.count_on"),
        grid(rows, author.width, 14, 6),
        author.say("ring.chests", tiles=author.listed([each.end for each in walks])),
        _solved(author, walks, with_chests=True),
    )
    tell = Task(author.say("ring.tell"), None, ())
    counted = [(first.start + step) % author.rules.lap for step in range(1, first.steps + 1)]
    said = Explanation(3, author.say("ring.said_1", start=first.start, tiles=author.listed(counted)))
    return Sheet("ring", 1, author.say("ring.intro"), [hop, count_on, tell], said)


def _working_back(author: Author) -> Sheet:
    faces, journey, walks = author.job.faces, walking.journey(author.rules), walking.to_work_back(author.rules)
    start, last = journey[0].start, walking.past_the_castle(author.rules)
    legs = [trail(faces, [start if each is journey[0] else None, None], [each.steps], 16) for each in journey]
    travel = Task(
        author.say("ring.journey", tile=start),
        side_by_side([ring(faces, 86, start), left_aligned(legs, 6)], 14),
        author.say("answers", answers=author.listed([each.end for each in journey])),
        solved_trail(faces, journey),
    )
    rows = [trail(faces, [each.start, each.end], [None], 16) for each in walks[:2]]
    rows += [trail(faces, [None, each.end], [each.steps], 16) for each in walks[2:]]
    missing = [*(each.steps for each in walks[:2]), *(each.start for each in walks[2:])]
    work_back = Task(
        author.say("ring.missing"),
        grid(rows, author.width, 24, 3),
        author.say("answers", answers=author.listed(missing)),
        _solved(author, walks),
    )
    slip = {"start": last.start, "steps": last.steps, "sum": last.start + last.steps, "end": last.end}
    answer, robin = author.say("ring.stops_on", tile=last.end), sign("robin-thinking", 20)
    mend = Task(author.say("ring.slip", **slip), None, answer, solved_trail(faces, [last]), True, robin)
    said = Explanation(3, author.say("ring.said_2", last=author.rules.forest_tiles, end=last.end))
    return Sheet("ring", 2, author.say("ring.intro"), [travel, work_back, mend], said)


def _riddles(author: Author) -> Sheet:
    faces, rules = author.job.faces, author.rules
    tiles, pairs, equal = walking.within_reach(rules), walking.home_in_two(rules), walking.equal_moves(rules)
    colour = Task(
        author.say("ring.reach"),
        ring(faces, 76),
        author.say("ring.tiles", tiles=author.listed(tiles)),
        ring(faces, _KEY_RING, marked=tiles),
    )
    home = Task(
        author.say("ring.home", tile=pairs[0][0].start),
        grid([side_by_side([blank(13, 13), numeral("+"), blank(13, 13)], 1)] * _PAIRS_TO_FILL, author.width, 16),
        author.say("ways", count=len(pairs)),
        grid([in_frame(solved_trail(faces, pair)) for pair in pairs], author.key_width, 3, 2),
    )
    start, end, steps = equal[0].start, equal[-1].end, equal[0].steps
    riddle = Task(
        author.say("ring.equal", start=start, end=end, moves=len(equal)),
        trail(faces, [start, *[None] * (len(equal) - 1), end], [None] * len(equal), 15),
        author.say("ring.each_time", steps=author.counted("steps", steps)),
        solved_trail(faces, equal),
        is_written=True,
    )
    said = Explanation(
        3, author.say("ring.said_3", total=steps * len(equal), sum=" + ".join([str(steps)] * len(equal)))
    )
    intro = sentences(author.say("ring.intro"), author.say("ring.move"))
    return Sheet("ring", 3, intro, [colour, home, riddle], said)
