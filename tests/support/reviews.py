"""Careless games, and the way through their reviews."""

import random

from robin_hound.engine import Game, Move, make_bot
from robin_hound.engine.record import Record
from robin_hound.pages.conversation import Conversation
from robin_hound.tutor.screens.play.match import Match, Setup
from robin_hound.tutor.screens.play.table import MatchScreen

from .classroom_pages import fail
from .tutor_screens import actions

LATE = {"treasures": [[1, 1, 1, 1], [1, 1, 2, 2]]}  # in a position for two: the next treasure wins
# One tap towards giving the first card to the first seat.
_GIVE_AWAY = """(stage) => {
    const buttons = [...stage.querySelectorAll('[data-act]')];
    const find = (start) => buttons.find((button) => button.dataset.act.startsWith(start));
    (find('answer:give') ?? find('answer:decline') ?? find('pick:')).click();
}"""


def played_game(rules, players, seed, level="random"):
    """Seat 0 is of that level, and the others are easy. Gives the deal and the moves."""
    game = start = Game.new(rules, players, seed)
    moves = []
    while game.winner is None:
        moves.append(make_bot("easy" if game.to_move else level, seed).choose(game.view(game.to_move)))
        game = game.play(moves[-1])
    return start, moves


def go_to_podium(child, start, moves, open_hands=False, children=1):
    """Puts a `Visitor` at the end of this game. The first seats are children's."""
    record = Record(0, (start,)).after(Move.parse(str(move)) for move in moves)
    setup = Setup(("child",) * children + ("easy",) * (start.players - children), open_hands)
    child.conversation = Conversation(child.session, MatchScreen(child.session, Match(record, setup), fail), fail)
    return child


def play_carelessly(child, seed=0):
    """A `Visitor` plays to the podium."""
    chance = random.Random(seed)
    while (game := child.app.screen.saved.match.game).winner is None:
        child.tap(*{"here"} & set(actions(child)))
        child.answer(str(chance.choice(game.legal_moves())))


def phase_of(page):
    return page.scene["html"].partition('data-phase="')[2].partition('"')[0]


def review_tour(page, tries=10):
    """From the podium through every review of a `Visitor` or a class's page, trying moves. Names each screen."""
    page.tap("review")
    whose = [action for action in actions(page) if action.startswith("whose:")]
    for dog in whose or [None]:
        if dog:
            yield "review whose"
            page.tap(dog)
        while (phase := phase_of(page)) not in ("won", "whose"):
            yield f"review {phase}"
            if phase == "try":
                yield from _tries(page, tries)
            page.tap("go-on")
    yield "podium after the review"


def _tries(page, tries):
    pick = [action for action in actions(page) if action.startswith("pick:")][:1]
    page.tap(*pick)
    yield "review picked"
    for answer in [action for action in actions(page) if action.startswith("answer:")][:tries]:
        page.tap(*pick, answer)
        yield f"review after {answer}"
        if phase_of(page) == "tried":
            if "retry" not in actions(page):
                return
            page.tap("retry")


def review_a_lost_game(child, midway=lambda: None):
    """In a browser, from a game's table back to its podium. `midway` is called at a comparison, and may reload."""
    while True:  # the deal is by chance, and now and then even this child wins, or makes no clear slip
        play_blindly(child)
        if child.stage.locator(".rh-main[data-act=review]").count():
            child.tap("review")
            assert child.phase == "praise"
            child.tap("go-on")
            if child.phase == "try":
                break
            child.tap("go-on")
        child.tap("again")
    count = child.stage.locator(".rh-count").inner_text()
    while child.phase == "try":
        with child.answered():
            child.stage.evaluate(_GIVE_AWAY)
    while child.phase != "compare":
        child.tap("go-on")
    compared = child.stage.locator(".rh-comparison").aria_snapshot()
    assert compared.count("img") == 2 and child.stage.locator(".rh-lines .rh-main").inner_text() in child.heard
    midway()
    assert child.stage.locator(".rh-comparison").aria_snapshot() == compared
    phases = [child.phase]
    while phases[-1] != "won":
        child.tap("go-on")
        phases.append(child.phase)
    assert count == f"1/{phases.count('compare')}"
    assert child.stage.locator(".rh-main[data-act=again]").is_visible()


def play_blindly(child):
    """In a browser, a child gives away whatever comes first, until the podium."""
    while child.phase != "won":
        with child.answered():
            child.stage.evaluate(_GIVE_AWAY)
