"""Help at the table: its answers, its head start, and the sheet as it prints."""

import re
from dataclasses import replace
from itertools import product

import numpy as np
import pytest

from robin_hound.engine import Game, make_bot, turn
from robin_hound.engine.simulate import play_out
from robin_hound.generator.parts.rules.head_start import HeadStart, head_start
from robin_hound.generator.parts.rules.questions import EXPECTED, answers
from robin_hound.templates import load_spec
from support.readback import check_pdf

RULES = load_spec().rules


@pytest.mark.parametrize(
    ("lang", "paper", "ink"), [("en", "a4", "color"), ("de", "letter", "outline"), ("zh", "letter", "saver")]
)
def test_it_is_one_legible_sheet(kit, lang, paper, ink):
    sheet = kit(parts="table-help", lang=lang, paper=paper, ink=ink)["table-help"]
    check_pdf(sheet, lang)
    assert sheet.pages == 1
    assert min(sheet.type_sizes(1)) > 9.99
    assert not re.search(r"[{}*]", sheet.text())
    assert (np.ptp(np.asarray(sheet.image(1, 2)), axis=2).max() == 0) == (ink == "outline")


def test_it_answers_helps_and_owns_up(kit):
    text = kit(parts="table-help", lang="en", paper="a4", ink="color")["table-help"].text()
    assert (text.count("? Yes."), text.count("? No.")) == (5, 4)
    assert "that I took myself? No." in text and "that I am given? Yes." in text
    assert "take a move back" in text and "notice it later" in text
    assert "2 players: The child’s dog starts 5 steps past the castle." in text
    assert "3–5 players: The child draws 1 treasure card" in text
    assert "our own idea" in text


def test_another_edition_gets_its_own_questions_and_head_start(kit, tmp_path):
    spec = tmp_path / "plain.toml"
    spec.write_text(
        "[game]\nplain_copies = 6\ncrest_copies = 0\nwinning_treasures = 2\nmin_players = 3\nmax_players = 4"
    )
    text = kit(parts="table-help", lang="en", spec=spec)["table-help"].text()
    assert "coat of arms" not in text and "2 players" not in text
    assert "3–4 players: The child’s dog starts 4 steps" in text and "adapted it to this edition" in text


def test_the_answers_are_the_engines(monkeypatch):
    assert answers(RULES) == EXPECTED
    monkeypatch.setattr(turn, "rule_against_keeping", lambda card, hand: None)
    assert {name for name, may in answers(RULES).items() if may != EXPECTED[name]} == {"keep_crest", "keep_twin"}


def test_a_head_start_is_a_legal_position_that_has_not_won():
    for gold, cards, tiles, players in product((1, 3, 10, 40), (1, 2, 5, 20), (4, 8, 40), (2, 5)):
        treasures = ((1, 90), (9, 10))
        rules = replace(RULES, winning_gold=gold, winning_treasures=cards, forest_tiles=tiles, treasures=treasures)
        richest_first = replace(Game.new(rules, players, 1), treasure_pile=rules.treasure_deck()[::-1])
        game = head_start(rules, players).given(richest_first, 1)
        assert game.winner is None and (game.dogs[1] or game.treasures[1])
        assert Game.from_dict(rules, game.to_dict()).treasure_pile == game.treasure_pile


@pytest.mark.parametrize("players", [2, 3])
def test_the_head_start_brings_a_weak_bot_near_an_even_chance(players):
    def wins(start):
        games = (start.given(Game.new(RULES, players, seed, seed % players), 0) for seed in range(100))
        bots = [make_bot("easy"), *[make_bot("medium")] * (players - 1)]
        return np.mean([play_out(game, bots).winner == 0 for game in games])

    assert wins(HeadStart(0, 0)) < 1 / players - 0.15 < wins(head_start(RULES, players)) < 1 / players + 0.15
