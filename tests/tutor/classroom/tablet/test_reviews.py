"""Looking back at a shared table, while the others may want to play on."""

import pickle
import random

import pytest

from robin_hound.tutor.classroom.together import tables
from support.classroom_pages import BEN, MAX, MIA
from support.reviews import review_tour


@pytest.fixture(autouse=True)
def known_deal(monkeypatch):
    monkeypatch.setattr(tables, "fresh_seed", iter(range(3, 99)).__next__)


def seated(school, *companies):
    pages = [school.tablet(*company) for company in companies]
    for number, page in enumerate(pages):
        page.tap("together", "sit:1" if number else "sit:new")
    for page in pages:
        page.tap("ready")
    return pages


def play(school, pages, moves=1000):
    chance = random.Random(1)
    while (table := school.tables.all[1]).is_playing and len(table.match.played) < moves:
        mover = next(page for page in pages if page.phase in ("ask", "pass"))
        mover.force("here")
        mover.force(f"answer:{chance.choice(table.match.game.legal_moves())}")


def until(page, phase):
    while page.phase != phase:
        page.tap("go-on")


def test_each_child_has_their_own_which_the_server_does_not_work_out_itself(school):
    pages = pair, ben = seated(school, (MIA, MAX), (BEN,))
    play(school, pages)
    assert ben.conversation.reply({"step": ben.scene["step"], "action": "review"})["scene"]["unfinished"]
    chore = ben.conversation.chore
    ben.receive(ben.conversation.finish(chore, pickle.loads(pickle.dumps(chore.work))))
    assert ben.phase == "praise" and "Coco (you)" in ben.scene["html"] and pair.phase == "won"
    pair.tap("review")
    assert [action for action in pair.actions if "whose" in action] == ["whose:0", "whose:1"]
    pair.force("whose:2")
    assert pair.phase == "whose"
    pair.tap("whose:1", "go-on")
    assert "Frankie (you)" in pair.scene["html"] and pair.scene["html"].count("rh-gold") <= 1
    pair.force("language:de")
    assert pair.phase == "try" and "besseren Zug" in pair.text
    pair.tap("back", "review", "whose:0")
    assert "You did this well!" in pair.text


def test_it_outlasts_the_others_taps_a_pause_a_vote_a_reload_and_a_restart(school):
    pages = mia, max_ = seated(school, (MIA,), (MAX,))
    play(school, pages)
    mia.tap("ready", "review", "go-on")
    max_.tap("ready")
    before = mia.scene["html"]
    assert mia.phase == "try" and not school.tables.all[1].is_playing
    school.teacher.force("pause:on")
    school.teacher.force("pause:off")
    assert mia.scene["html"] == before
    school.teacher.tap("ask:0 first-card")
    school.restart()
    school.teacher.tap("end")
    assert mia.scene["html"] == before
    mia.close()
    mia.load()
    assert mia.scene["html"] == before


def test_when_the_others_wait_the_green_button_leads_to_the_next_game(school):
    pages = mia, max_ = seated(school, (MIA,), (MAX,))
    play(school, pages)
    mia.tap("review")
    until(mia, "compare")
    assert "ready" not in mia.actions
    max_.tap("ready")
    assert mia.phase == "compare" and "The others are ready" in mia.text and not mia.scene["frames"]
    mia.tap("ready")
    assert school.tables.all[1].is_playing and {mia.phase, max_.phase} == {"ask", "wait"}


def test_the_others_wait_for_one_review_and_not_for_a_second(school):
    pages = mia, max_ = seated(school, (MIA,), (MAX,))
    play(school, pages)
    max_.tap("ready")
    assert "review compare" in list(review_tour(mia, tries=0))
    mia.force("review")
    assert mia.phase == "won" and "review" not in mia.actions and "ready" in mia.actions


def test_a_child_is_not_blamed_for_the_robot_that_stood_in(school):
    mia, max_ = seated(school, (MIA,), (MAX,))
    mia.tap("leave", "get-up")
    play(school, [max_])
    school.restart()
    mia.tap("sit:1", "review", "go-on")
    assert mia.phase == "end" and "no move to show you" in mia.text and "luck" not in mia.text
    max_.tap("review")
    assert "You did this well!" in max_.text
