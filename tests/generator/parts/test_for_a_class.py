"""The blackboard set and the short game, played by the engine with what is really printed."""

import re
import statistics
from collections import Counter
from dataclasses import replace
from itertools import combinations

import pytest

from robin_hound.engine.bots.levels import make_bot
from robin_hound.engine.simulate import simulate
from robin_hound.templates import load_spec
from support.readback import assembled_ring, check_pdf


@pytest.mark.parametrize(
    "spec", ["", "[game]\ncrest_copies = 0\nplain_copies = 6\nwinning_gold = 12\nforest_tiles = 5"]
)
def test_the_blackboard_set_shows_every_kind_of_turn_and_both_wins(kit, tmp_path, spec):
    (tmp_path / "spec.toml").write_text(spec)
    rules = load_spec(tmp_path / "spec.toml").rules
    files = kit(card_size="demo", paper="letter", lang="en", spec=tmp_path / "spec.toml")
    ids = [card["id"] for card in files["cards"].side("front")]
    assert Counter(card.removesuffix("+crest") for card in ids) >= Counter(rules.cast * 2)
    bags = [int(card[-1]) for card in ids if card.startswith("treasure")]
    hands = [hand for size in range(1, 6) for hand in combinations(bags, size)]
    assert any(rules.winning_rule(hand) == "win-gold" for hand in hands)
    assert any(rules.winning_rule(hand) == "win-cards" and sum(hand) < rules.winning_gold for hand in hands)

    board = files["board"]
    check_pdf(board, "en")
    assert [(dog["width"], dog["height"]) for dog in board.pieces if dog["kind"] == "dog"] == [(56, 80)] * 5
    ring, step = assembled_ring(board, 1)
    assert step * rules.lap == pytest.approx(360, abs=0.01)
    assert f"{round((ring.width - 4) / 10)} cm across" in files["guide"].text()
    assert ring.width > 470


def test_the_plan_tells_the_truth_about_the_class_set_and_the_short_game(kit):
    files = kit(parts="worksheets", lang="en", paper="a4")
    plan, game = files["plans"].text(), files["short-game"]

    def number(pattern):
        return int(re.search(pattern, plan)[1])

    assert "Copy pages 1–4 of “Short game” once for each group" in plan and "our own variant" in plan
    assert "The first to have 2 treasures wins" in game.text(1)
    assert "a card with a coat of arms, you must give it away" in game.text(1)
    names = Counter(re.findall("Fox|Owl|Hare|Badger|Boar|Hedgehog", game.text()))
    assert len(names) == 6 and set(names.values()) == {4}
    assert number(r"(\d+) cuts") == 16 + 2 * 5  # one stack of 3 × 3 cards, and two of these ruled in 2 × 3
    assert number(r"(\d+) minutes for 32") >= 8 * 26 * 15 / 60

    rules = replace(load_spec().rules, plain_copies=2, crest_copies=2, winning_treasures=2, winning_gold=99)
    tally = simulate(rules, [make_bot("easy")] * number(r"with (\d) players"), 150, seed=7)
    assert tally.unfinished == 0
    assert number(r"about (\d+) turns") == pytest.approx(statistics.median(tally.lengths), abs=2)
    assert sum(turns <= number(r"ended within (\d+)") for turns in tally.lengths) > 0.82 * 150
    assert number(r"seldom more than (\d+)") <= number(r"(\d+) min Short game")
