"""Many games of pupils' robots: a test against one of ours, and a tournament."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import combinations

from ...engine import Rules, make_bot
from ...engine.simulate import Tally, simulate
from ...engine.simulate.intervals import Estimate, share
from ...engine.simulate.own_robots import Robot
from ...pages.gallery import as_data_uri
from ...pages.markup import Html, image, tag
from ...templates.wording.messages import Messages
from ..experiments.plans import Bar, Findings, Plot, figure
from .names import robot_names
from .notes import Note, note

TURN_CAP = 300  # ten times a usual game; two robots may pass the same cards to and fro for ever


def seated(rules: Rules, robots: Sequence[Robot]) -> list[Robot]:
    """Easy robots fill the table of an edition that needs more players."""
    return [*robots, *[make_bot("easy")] * (rules.min_players - len(robots))]


def duel(rules: Rules, robot: Robot, rival: Robot, games: int, seed: int) -> Tally:
    return simulate(rules, seated(rules, [robot, rival]), games, seed=seed, turn_cap=TURN_CAP)


def wins_of(tally: Tally, seat: int) -> int:
    return sum(outcome.winner == seat for outcome in tally.outcomes)


def unfinished_text(count: int, messages: Messages) -> str:
    return messages.text("robots.unfinished", count=count, cap=TURN_CAP) if count else ""


def score_board(wins: Mapping[str, int], latest: str, games: int, messages: Messages) -> Html:
    """A bar for each robot that has taken the same test."""
    cells: list[Html] = []
    for name, won in wins.items():
        mark, percent = "latest" if name == latest else "", 100 * won / games
        track = tag(f"div.track.{mark}", attributes={"style": f"--share:{percent:.1f}%"})
        cells += [tag(f"div.{mark}", name), track, tag(f"div.{mark}", figure(messages, round(percent)))]
    return tag("div.scores", *cells)


def tournament(rules: Rules, robots: Sequence[Robot], games: int, seed: int, messages: Messages) -> Note:
    """Every pair plays the same deals."""
    wins, unfinished = Counter[int](), 0
    for pair in combinations(range(len(robots)), 2):
        tally = duel(rules, robots[pair[0]], robots[pair[1]], games, seed)
        wins.update({entrant: wins_of(tally, seat) for seat, entrant in enumerate(pair)})
        unfinished += tally.unfinished
    each = games * (len(robots) - 1)
    bars = [
        Bar(name, Estimate(*(100 * part for part in share(wins[entrant], each))))
        for entrant, name in enumerate(robot_names(robots, messages))
    ]
    best, second, *_ = sorted(bars, key=lambda bar: -bar.estimate.value)
    verdict = "clear" if best.estimate.low > second.estimate.high else "close"
    main = messages.text(f"robots.tournament.{verdict}", robot=best.label, second=second.label)
    more = f"{messages.text('robots.tournament.played', games=each)} {unfinished_text(unfinished, messages)}".strip()
    return note(messages, "robin-happy", main, more, _chart(bars, messages))


def _chart(bars: Sequence[Bar], messages: Messages) -> Html:
    from ..experiments.chart import chart_png  # matplotlib is slow to import, and only needed now

    findings = Findings((Plot("", messages.text("experiments.wins_axis"), tuple(bars)),), "", 0, 0)
    picture = chart_png(messages.text("robots.tournament.title"), findings, 0, messages)
    in_words = messages.listed(f"{label} {figure(messages, estimate.value)}" for label, estimate in bars)
    return image("chart", as_data_uri(picture, "image/png"), in_words)
