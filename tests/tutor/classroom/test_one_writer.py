"""Drawing changes nothing, and a page that has closed leaves nothing behind."""

import gc
import random
import sqlite3
import weakref

import pytest

from support.classroom_pages import MAX, MIA

WAYS = {
    "signing in": ["sign-in", "new"],
    "a lesson": ["open:count-steps", "answer:2"],
    "practice": ["open:practice"],
    "the set-up": ["open:@play", "add"],
    "a game": ["open:@play", "seat:0 easy", "start"],
    "a table": ["together", "sit:new"],
}


@pytest.mark.parametrize("way", WAYS)
def test_a_closed_page_is_freed_without_a_search_for_garbage(school, way):
    gc.disable()
    try:
        page = school.pupil(MIA)
        page.tap(*WAYS[way])
        school.teacher.tap("ask:0 first-card", "end")
        session = weakref.ref(page.conversation.session)
        guests_store = session().guest._memory
        page.close()
        assert session() is not None
        page.conversation = None
        assert session() is None
        with pytest.raises(sqlite3.ProgrammingError, match="closed"):
            guests_store.cursor()
    finally:
        gc.enable()


@pytest.mark.parametrize("seed", range(2))
def test_drawing_any_page_twice_gives_the_same_scene_and_leaves_the_class_as_it_is(school, seed):
    chance = random.Random(seed)
    pages = [school.teacher, school.projector, school.pupil(MIA), school.pupil(MAX)]
    school.teacher.tap("seat")
    for _ in range(120):
        page = chance.choice(pages)
        page.force(
            chance.choice([each for each in page.actions if each not in ("speak", "sound", "larger")] or ["none"])
        )
        day, revision, screen = school.room.day, school.school_class.revision, page.conversation.screen
        assert screen.scene() == screen.scene()
        assert (school.room.day, school.school_class.revision) == (day, revision)
