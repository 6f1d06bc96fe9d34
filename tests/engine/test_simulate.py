import subprocess
import sys
from dataclasses import replace

import pytest

from robin_hound.engine import Game, Move, RobinHoundError, make_bot
from robin_hound.engine.bots.levels import Bot
from robin_hound.engine.simulate import Outcome, play_out, simulate
from robin_hound.engine.simulate.intervals import mean, share
from support.paths import ROOT
from support.positions import PRO_RULES, RULES

RANDOM = make_bot("random")


class Refuser(Bot):
    def choose(self, view):
        return Move("decline") if view.offer else Move("refuse", view.face_up[0])


def test_the_cap_ends_an_endless_game_and_counts_turns_not_answers():
    tally = simulate(PRO_RULES, [Refuser("random", 0)] * 3, games=4, turn_cap=20)
    assert tally.outcomes == (Outcome(None, None, 20),) * 4
    assert (tally.unfinished, tally.lengths, tally.wins(0).value) == (4, [], 0)


def test_a_game_won_on_the_last_allowed_turn_is_finished():
    game = Game.new(PRO_RULES, 3, seed=1)
    outcome = play_out(game, [RANDOM] * 3)
    assert play_out(game, [RANDOM] * 3, outcome.turns) == outcome
    assert play_out(game, [RANDOM] * 3, outcome.turns - 1).winner is None


def test_a_seed_repeats_a_simulation_and_each_game_is_reported():
    reported = []
    tally = simulate(RULES, [RANDOM] * 2, games=30, seed=4, on_game=reported.append)
    assert tally.outcomes == tuple(reported)
    assert tally == simulate(RULES, [RANDOM] * 2, games=30, seed=4) != simulate(RULES, [RANDOM] * 2, games=30, seed=5)
    assert tally.wins(0).value + tally.wins(1).value == pytest.approx(1)
    assert tally.won_by("win-gold").value + tally.won_by("win-cards").value == pytest.approx(1)


def test_rotation_shares_out_the_first_turn():
    starters = []

    class Watcher(Bot):
        def choose(self, view):
            starters.append(view.seat)
            return super().choose(view)

    for rotate in (True, False):
        simulate(RULES, [Watcher("random", 0)] * 3, games=4, turn_cap=1, rotate=rotate)
    assert starters == [0, 1, 2, 0, 0, 0, 0, 0]


def test_richer_cards_win_by_gold():
    tally = simulate(replace(RULES, treasures=((3, 21),)), [RANDOM] * 2, games=10)
    assert tally.won_by("win-gold").value == 1


def test_intervals_match_the_textbook():
    assert share(81, 263) == pytest.approx((0.3080, 0.2553, 0.3662), abs=1e-4)
    assert share(0, 20) == pytest.approx((0, 0, 0.1611), abs=1e-4)
    assert share(20, 20).high == 1
    assert mean([1, 3]) == pytest.approx((2, 2 - 12.706, 2 + 12.706))
    assert mean(range(1, 11)) == pytest.approx((5.5, 3.334, 7.666), abs=5e-3)


@pytest.mark.parametrize(
    "call",
    [
        lambda: simulate(RULES, [RANDOM] * 2, games=0),
        lambda: simulate(RULES, [RANDOM] * 2, games=1, turn_cap=0),
        lambda: simulate(RULES, [RANDOM] * 2, games=1, seed=1.5),
        lambda: simulate(RULES, [RANDOM] * 6, games=1),
        lambda: simulate(RULES, ["easy", "easy"], games=1),
        lambda: simulate(RULES, [], games=1),
        lambda: simulate(None, [RANDOM] * 2, games=1),
        lambda: share(3, 2),
        lambda: mean([4]),
    ],
)
def test_bad_arguments_are_refused(call):
    with pytest.raises(RobinHoundError):
        call()


def test_the_benchmark_runs():
    script = ROOT / "benchmarks" / "bots.py"
    done = subprocess.run([sys.executable, script, "--quick", "--parts", "engine"], capture_output=True, check=True)
    assert b"| Robin Hound, 4 players |" in done.stdout
