"""Whether the moves that a review shows are really better, and how long it takes. docs/figures.md has the method.

    python benchmarks/review.py [--games N] [--seed N] [--play-on steady|as-before] [--parts gain,luck,browser]

The judge shares no code with the review but the rules: it plays whole games on the real engine, with a player and
dice of its own. Exits with 1 if a target is missed.
"""

import argparse
import random
import statistics
import sys
import tempfile
import time
from dataclasses import replace
from pathlib import Path

import psutil

from robin_hound.engine import Move, make_bot
from robin_hound.engine.review import full_review
from robin_hound.engine.shuffle import Shuffler
from robin_hound.templates import load_spec
from robin_hound.tutor.screens.play.match import CHILD, USUAL_BOT, Match, Setup
from robin_hound.web.cli import main as build

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from support.reviews import play_blindly
from support.tutor_browser import Child, chromium, new_page

LEAST_GAIN, MOST_WORSE = 0.08, 0.02
SECONDS_HERE, SECONDS_IN_BROWSER = 1, 3
PLAY_OUTS, RECOUNT = 100, 1000
WHIMS = 0.1  # the share of the steady player's moves that are made at random, which also ends every stalemate
TABLES = (2, 3, 2, 4, 2, 3, 2, 5)  # most games at home are for two
RULES = load_spec().rules


def played(number, seed, level):
    """A game of that level in seat 0 against easy robots. One in three has both professional rules."""
    players, is_pro = TABLES[number % len(TABLES)], number % 3 == 2
    setup = Setup((CHILD, *[USUAL_BOT] * (players - 1)), duplicate_moves=is_pro, may_refuse=is_pro)
    match = Match.new(RULES, setup, seed + number, first=number // len(TABLES) % players)
    child = make_bot(level, seed + number)
    while match.game.winner is None:
        match = match.after([child.choose(match.game.view(0))] if match.waits_for_child else match.thinking()())
    return match


def reviewed(match):
    return full_review(match.record.games[0], match.record.moves, 0)


def dealt_anew(game, dice):
    """All that seat 0 cannot know: the order of the piles, the others' gold, and later shuffles."""
    unseen = [*game.treasure_pile, *(bags for own in game.treasures[1:] for bags in own)]
    while True:
        cards = iter(dice.sample(unseen, len(unseen)))
        treasures = (game.treasures[0], *(tuple(next(cards) for _ in own) for own in game.treasures[1:]))
        if not any(map(game.rules.winning_rule, treasures)):
            break
    robbers = tuple(dice.sample(game.robber_pile, len(game.robber_pile)))
    shuffler = Shuffler(dice.getrandbits(40))
    return replace(game, treasures=treasures, treasure_pile=tuple(cards), robber_pile=robbers, shuffler=shuffler)


def appeal(game, move):
    """In steps. It looks at the hands, whose every card was seen by all, and at no pile and no gold."""
    rules, seat, treasure = game.rules, game.to_move, game.rules.lap / 2

    def card_for(taker):
        return rules.lap / rules.gang_size + treasure * (len(game.hands[taker]) + 1 == rules.gang_size)

    def walk(walker, steps):
        return steps + treasure * (game.dogs[walker] + steps >= rules.lap)

    if move.to is None:
        return {"keep": card_for(seat), "claim": card_for(seat), "refuse": -0.5, "decline": 0}[move.action]
    hand, rivals = game.hands[move.to], game.players - 1
    if any(card.robber == move.card.robber for card in hand):
        return -walk(move.to, len(hand)) / rivals if rules.duplicate_moves else 0
    return walk(seat, len(hand) + 1) - card_for(move.to) / rivals


def steady(game, dice):
    moves, whim, pick = game.legal_moves(), dice.random(), dice.random()
    if whim >= WHIMS:
        appeals = [appeal(game, move) for move in moves]
        moves = [move for move, each in zip(moves, appeals, strict=True) if each == max(appeals)]
    return moves[int(pick * len(moves))]


def as_before(game, dice):
    """The child stays careless, and the robots easy."""
    return make_bot(USUAL_BOT if game.to_move else "random", dice.getrandbits(30)).choose(game.view(game.to_move))


PLAYERS = {"steady": steady, "as-before": as_before}


def wins(game, move: Move, player, seed):
    game, dice = game.play(move), random.Random(seed)
    while game.winner is None:
        game = game.play(player(game, dice))
    return game.winner == 0


def gain_of(point, game, player, dice, play_outs):
    """Both moves meet the same deals."""
    lead = 0
    for _ in range(play_outs):
        deal, seed = dealt_anew(game, dice), dice.getrandbits(40)
        lead += wins(deal, point.better, player, seed) - wins(deal, point.played, player, seed)
    return lead / play_outs


def gain(options):
    dice, player = random.Random(f"judge {options.seed}"), PLAYERS[options.play_on]
    gains, recounts, seconds, busy, reviews = [], [], [], [], []
    for number in range(options.games):
        match = played(number, options.seed, "random")
        started, used = time.perf_counter(), time.process_time()
        reviews.append(reviewed(match))
        busy.append(time.process_time() - used)
        seconds.append(time.perf_counter() - started)
        for point in reviews[-1].points:
            game = match.record.games[point.index]
            gains.append(gain_of(point, game, player, dice, PLAY_OUTS))
            if gains[-1] < 0:  # so few play-outs leave a sound move behind now and then; the mean keeps this count
                recounts.append(gain_of(point, game, player, dice, RECOUNT))
    mean, error = statistics.mean(gains), statistics.stdev(gains) / len(gains) ** 0.5
    worse = sum(each < 0 for each in recounts)
    return {
        f"{len(gains)} moves shown in {sum(bool(each.points) for each in reviews)} of {options.games} games": True,
        f"mean gain: {100 * mean:.1f} ± {196 * error:.1f} points": mean >= LEAST_GAIN,
        f"behind after {PLAY_OUTS} play-outs: {len(recounts)}; after {RECOUNT} new ones: {worse}, "
        f"by at most {100 * max(0, -min(recounts, default=0)):.1f} points": worse <= MOST_WORSE * len(gains),
        f"reviews that begin with a good move: {sum(bool(each.praise) for each in reviews)}": True,
        f"CPU time: {spread(busy)}": True,
        f"time: {spread(seconds)}": max(seconds) < SECONDS_HERE,
    }


def luck(options):
    """How often Robin puts a loss down to luck."""
    results = {}
    for level in ("random", "easy", "expert"):
        games = [played(number, options.seed, level) for number in range(options.games)]
        lost = [reviewed(match).is_careful for match in games if match.game.winner != 0]
        line = f"{level} is told that it was luck in {sum(lost)} of {len(lost)} lost games"
        results[line] = level != "random" or sum(lost) <= MOST_WORSE * len(lost)
    return results


def browsers_cpu_seconds():
    return sum(sum(each.cpu_times()[:2]) for each in psutil.Process().children(recursive=True))


def browser(options):
    """From the tap on the podium until the review's first step is drawn, in the one file."""
    seconds, busy = [], []
    with tempfile.TemporaryDirectory() as folder, chromium() as running:
        if not options.file and build(["--out", folder, "--lang", "en"]):
            return {"the one file could not be built": False}
        file = options.file or Path(folder) / "robin-hound-en.html"
        child = Child.in_app(new_page(running, offline=True), file.resolve().as_uri())
        child.tap("guest", "open:@play")
        for more in (["start"], ["again"], *[["set-up", "add", "start"], ["again"]] * 3):  # two to five players
            child.tap(*more)
            play_blindly(child)
            started, used = time.perf_counter(), browsers_cpu_seconds()
            child.tap("review")
            seconds.append(time.perf_counter() - started)
            busy.append(browsers_cpu_seconds() - used)
            child.tap("back")
    return {
        f"CPU time under Pyodide: {spread(busy)}": True,
        f"time under Pyodide: {spread(seconds)}": max(seconds) < SECONDS_IN_BROWSER,
    }


def spread(seconds):
    return f"median {statistics.median(seconds):.2f} s, longest {max(seconds):.2f} s"


def main():
    parts = {part.__name__: part for part in (gain, luck, browser)}
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seed", type=int, default=700_000)
    parser.add_argument("--play-on", choices=PLAYERS, default="steady")
    parser.add_argument("--parts", default=",".join(parts))
    parser.add_argument("--file", type=Path, help="a one-file tutor that is built already")
    options = parser.parse_args()
    missed = False
    for name in options.parts.split(","):
        for line, holds in parts[name](options).items():
            print("      " if holds else "MISSED", line, flush=True)
            missed |= not holds
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
