import linecache
import random
import sys
import threading

import pytest

from robin_hound.engine import Move, View, make_bot
from robin_hound.engine.simulate import RobotError, simulate
from robin_hound.engine.simulate.own_robots import RobotStopped, move_of
from support.positions import PRO_RULES, RULES, position

MEDIUM = make_bot("medium")
CRESTS = position("fox+crest owl+crest", ["", ""])


class Answering:
    def __init__(self, answer):
        self.answer = answer

    def choose(self, view):
        if view.hand:
            return None
        return self.answer


def mishap_of(robot):
    with pytest.raises((RobotError, RobotStopped)) as caught:
        move_of(robot, CRESTS)
    assert sys.getprofile() is None and str(caught.value)
    return caught.value.mishap, linecache.getline(*caught.value.mishap.line).strip()


def test_our_bots_play_the_games_that_they_always_did():
    tally = simulate(PRO_RULES, [make_bot("easy", 3), MEDIUM, make_bot("random")], 6, seed=2)
    assert [(outcome.winner, outcome.turns) for outcome in tally.outcomes] == [
        (1, 38),
        (1, 44),
        (0, 43),
        (1, 50),
        (1, 41),
        (1, 39),
    ]


def test_a_robot_that_cannot_be_pickled_gets_only_its_view_and_may_answer_in_words():
    views = []

    class Copycat:
        def __init__(self):
            self.module, self.word = random, lambda move: str(move).upper()

        def choose(self, view):
            views.append(view)
            return self.word(view.legal_moves()[-1])

    assert simulate(PRO_RULES, [MEDIUM, Copycat()], 3).games == 3
    assert {(type(view), view.seat, view.seen_hands[0], view.seen_treasures[0]) for view in views} == {
        (View, 1, None, None)
    }


@pytest.mark.parametrize("has_init", [True, False])
def test_each_seat_of_each_game_begins_with_the_robot_as_it_was_given(has_init):
    class Diarist:
        moves = []  # noqa: RUF012

        def __init__(self):
            if has_init:
                self.moves = []

        def choose(self, view):
            made = [event for event in view.history if event.kind in ("keep", "gift", "duplicate")]
            assert len(self.moves) == sum(event.seat == view.seat for event in made)
            self.moves.append(MEDIUM.choose(view))
            return self.moves[-1]

    robot = Diarist()
    assert not simulate(RULES, [robot, robot], 4).unfinished and robot.moves == []


@pytest.mark.parametrize(
    ("answer", "kind", "rule"),
    [
        ("keep fox+crest", "illegal", "crest"),
        (Move("give", CRESTS.face_up[0], 0), "illegal", "take"),
        (Move("give", CRESTS.face_up[0], 1.0), "no_move", None),
        (Move(7), "no_move", None),
        (CRESTS.legal_moves(), "no_move", None),
        (0, "no_move", None),
    ],
)
def test_a_bad_answer_names_the_line_that_returned_it(answer, kind, rule):
    mishap, line = mishap_of(Answering(answer))
    assert (mishap.kind, mishap.rule, line, mishap.view) == (kind, rule, "return self.answer", CRESTS.view(0))


def test_an_error_in_a_library_names_the_last_line_of_the_robots_own():
    class Picky:
        def choose(self, view):
            return self.pick([])

        def pick(self, moves):
            return random.choice(moves)

    mishap, line = mishap_of(Picky())
    assert (mishap.kind, type(mishap.error), line) == ("error", IndexError, "return random.choice(moves)")


def test_an_interrupt_stays_one():
    class Stopped:
        def choose(self, view):
            raise KeyboardInterrupt

    assert mishap_of(Stopped())[1] == "raise KeyboardInterrupt"
    assert issubclass(RobotStopped, KeyboardInterrupt) and not issubclass(RobotStopped, Exception)


@pytest.mark.parametrize(
    ("bots", "kind"),
    [
        (MEDIUM, "no_list"),
        ([Answering, MEDIUM], "is_class"),
        ([object(), MEDIUM], "no_choose"),
        ([Answering(threading.Lock()), MEDIUM], "no_copy"),
    ],
)
def test_what_is_no_robot_is_refused(bots, kind):
    with pytest.raises(RobotError, match=r"^bots: ") as caught:
        simulate(RULES, bots, 1)
    assert caught.value.mishap.kind == kind
