import _thread
import asyncio
import signal
import sys

import pytest

from robin_hound.engine import make_bot
from robin_hound.engine.simulate import RobotError
from robin_hound.templates.files.faults import WordedError
from robin_hound.tutor import Tutor
from robin_hound.tutor.progress.store import Learner, Progress
from robin_hound.tutor.robots import Arena
from support.tutor_screens import Markup, actions, answer, tap


class Counter:
    """Fails unless it has been asked once for each of its moves."""

    def __init__(self):
        self.asked = 0

    def choose(self, view):
        made = sum(event.seat == view.seat and event.kind in ("keep", "gift", "duplicate") for event in view.history)
        assert self.asked == made
        self.asked += 1
        return self.think(view)

    def think(self, view):
        return make_bot("medium").choose(view)


class Endless(Counter):
    def think(self, view):
        for turn in range(10**7):  # so that a stop button that fails does not hang the tests
            turn or _thread.interrupt_main()


def table(stage):
    return stage.screen.screen


def move(stage):
    return answer(stage, table(stage).match.game.legal_moves()[0])


@pytest.fixture
def tutor(tmp_path):
    return Tutor("en", learner="Mia", data_dir=tmp_path)


def test_a_whole_game_with_undo_and_review_leaves_the_saved_one_alone(tutor, tmp_path):
    tap(usual := tutor.play(seed=1), "start")
    move(usual)
    saved = Progress(tmp_path).games(Learner(nickname="Mia"))
    stage = tutor.play(seed=2, bots=[Counter()])
    move(stage), move(stage), tap(stage, "undo", "undo")
    while table(stage).phase == "ask":
        move(stage)
    assert table(stage).phase == "won" and "Counter" in Markup(stage.scene["html"]).text
    tap(stage, "again")
    while table(stage).phase == "ask":
        move(stage)
    tap(stage, "review")
    assert not stage.scene["unfinished"] and "review" not in actions(stage)
    assert saved and Progress(tmp_path).games(Learner(nickname="Mia")) == saved
    assert table(tutor.play()).match.record.moves == table(usual).match.record.moves


def test_after_the_stop_button_the_game_goes_on_with_the_mended_class(tutor, monkeypatch):
    stage = tutor.play(seed=1, bots=[Endless()])
    assert "You stopped Endless" in move(stage) and "turn or _thread" in Markup(stage.scene["html"]).text
    assert "You stopped Endless" in tap(stage, "ask-again") and len(table(stage).match.record.moves) == 1
    monkeypatch.setattr(sys.modules[__name__], "Endless", type("Endless", (Counter,), {}))
    assert "Your turn" in tap(stage, "ask-again") and len(table(stage).match.record.moves) == 2


def test_the_stop_button_reaches_a_tap_that_came_in_another_thread(tutor):
    async def kernel():
        stage = tutor.play(seed=1, bots=[Endless()])
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        return await asyncio.to_thread(move, stage), signal.getsignal(signal.SIGINT)

    before = signal.getsignal(signal.SIGINT)
    try:
        said, afterwards = asyncio.run(kernel())
    finally:
        signal.signal(signal.SIGINT, before)
    assert "You stopped Endless" in said and afterwards == signal.SIG_IGN


def test_robin_can_move_for_a_robot_that_is_being_watched():
    class Silent:
        def choose(self, view):
            pass

    stage = Arena("de").watch(make_bot("easy"), against=Silent(), seed=1)
    tap(stage, "go-on")
    assert "Silent ist fertig" in stage.scene["spoken"] and len(table(stage).match.record.moves) == 1
    tap(stage, "stand-in", "go-on")
    assert len(table(stage).match.record.moves) == 3 and "ask-again" in actions(stage)


def test_bad_bots_are_refused_in_the_cell(tutor):
    for bots in (Counter(), [Counter], []):
        with pytest.raises(RobotError):
            tutor.play(bots=bots)
    with pytest.raises(WordedError, match="1 to 4 robots"):
        tutor.play(bots=[Counter()] * 5)
