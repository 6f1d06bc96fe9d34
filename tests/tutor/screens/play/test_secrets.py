"""Whole games, tapped at random: what a shared tablet may show and say, and what a lone child is asked."""

import os
import random
import re
from dataclasses import replace

import pytest

from robin_hound.engine import Move
from robin_hound.templates import load_spec
from robin_hound.templates.edition.language_choice import load_messages
from robin_hound.tutor.progress.store import Progress
from robin_hound.tutor.screens.play.match import CHILD, Match, Setup
from robin_hound.tutor.screens.session import Materials, Session
from support.positions import PRO_RULES
from support.tutor_screens import Visitor, actions, taps_for

GAMES = int(os.environ.get("ROBIN_HOUND_SEEDS", "6"))
MATERIALS = Materials(load_spec(), load_messages("en"))
# Only the aim and the winner's total are told to all.
PUBLIC_GOLD = re.compile(r"(or|at least) 10 bags of gold")


def open_seats(html):
    """Those whose gold is drawn, or a card that is not just now being shown to all."""
    seats = re.findall(r'data-spot="hand-(\d)"(.*?)(?=data-spot="hand-|rh-talk)', html)
    return {int(seat) for seat, part in seats if "rh-gold" in part or '"rh-card"><span class="rh-front"' in part}


@pytest.mark.parametrize("seed", range(GAMES))
def test_no_frame_or_spoken_word_gives_a_secret_away(seed):
    chance, child = random.Random(seed), Visitor(Session(MATERIALS, Progress(None)))
    child.tap("guest", "open:@play", *["add"] * chance.randrange(3), "seat:1 child", "switch:may_refuse")
    child.app.screen.seed = seed
    child.tap(*["switch:duplicate_moves"] * (seed % 2), "start")
    saved, holder = child.app.screen.saved, None
    while (match := saved.match).game.winner is None:
        offered = [each for each in actions(child) if each not in ("speak", "sound", "larger", "open:", "start")]
        if "back" in offered:
            action = "back"
        elif holder is not None and chance.random() < 0.7:
            legal = match.game.legal_moves()
            *picks, action = taps_for(Move("claim") if Move("claim") in legal else chance.choice(legal), offered)
            child.tap(*picks)
        else:
            action = "here" if "here" in offered and chance.random() < 0.9 else chance.choice(offered)
        moves, mover = len(match.played), match.game.to_move
        child.tap(action)
        match = saved.match
        if action == "here":
            holder = mover
        elif (
            (len(match.played) > moves and action != "answer:decline")
            or action == "set-up"
            or match.game.to_move != holder
            or "here" in actions(child)
        ):
            holder = None

        scene = child.scene
        if match.game.winner is None:
            assert open_seats(scene["html"]) <= {holder}, action
        assert not any(open_seats(frame["html"]) or "gold." in frame["html"] for frame in scene["frames"]), action
        for spoken in (scene["spoken"], *(frame["spoken"] for frame in scene["frames"])):
            assert not re.search(r"bags? of gold|My idea|may only keep", PUBLIC_GOLD.sub("", spoken)), spoken


def test_what_is_said_aloud_at_a_shared_tablet_does_not_depend_on_the_hand_or_the_gold():
    def said(**secrets):
        child = Visitor(Session(MATERIALS, Progress(None)))
        child.tap("guest", "open:@play", "seat:1 child")
        child.app.screen.seed = 1
        child.tap("start")
        table = child.app.screen.screen
        game = replace(table.match.game, **{name: make(table.match.game) for name, make in secrets.items()})
        table.match = replace(table.match, record=replace(table.match.record, games=(game,)))
        return [child.tap(action) for action in ("here", "hint")], child.scene["html"]

    plain = said()
    for other in (said(hands=lambda game: (game.face_up, ())), said(treasures=lambda game: ((3, 3, 3), ()))):
        assert other[0] == plain[0] and other[1] != plain[1]


def test_a_lone_child_is_asked_only_about_cards_that_they_may_take():
    asked = passed_over = 0
    for seed in range(10 * GAMES):
        chance = random.Random(seed)
        match = Match.new(PRO_RULES, Setup((CHILD, "random", "random"), may_refuse=True), seed, 0)
        while match.game.winner is None:
            before = match.game
            asked += bool(before.offer)
            assert not before.offer or Move("claim") in before.legal_moves()
            move, earlier = chance.choice(before.legal_moves()), len(match.played)
            match = match.after([move])
            match = match.after(match.thinking()())
            passed_over += sum(not played.was_asked for played in match.played[earlier:])
            if match.game.winner is None and chance.random() < 0.1:
                assert match.played[match.undoable].move == move
                match = match.before(match.undoable)
                assert match.game == before
    assert passed_over > asked > 0
