import asyncio
import sqlite3
import sys
from contextlib import closing

import pytest

from robin_hound.tutor import Tutor
from robin_hound.tutor.progress import database
from robin_hound.tutor.progress.database import FILE_NAME
from robin_hound.tutor.progress.records import erase, read_pupils
from robin_hound.tutor.progress.store import MEMORY, Learner, Progress, Score
from support.paths import FORMAT_1
from support.progress_file import kill_in_mid_write, locked
from support.tutor_screens import actions, answer, stars, tap
from support.waiting import until

MAX, MIA = Learner(nickname="Max"), Learner(("fox", "cup", "paw"), "Mia")


def sign_up(stage, pictures, nickname):
    tap(stage, "new", *(f"picture:{picture}" for picture in pictures.split()))
    return tap(stage, "enrol", typed=nickname)


def test_the_best_stars_and_every_try_are_kept(tmp_path):
    stage = Tutor("en", learner="Max", data_dir=tmp_path).lesson("first-gift")
    answer(stage, "give owl to 1")
    tap(stage, "again")
    answer(stage, "keep owl")
    tap(stage, "again")
    answer(stage, "give owl to 1")
    assert stars(stage) == 2
    assert Progress(tmp_path).stars(MAX) == {"first-gift": 3}
    assert Progress(tmp_path).scores(MAX) == {"give-new": Score(tries=3, mistakes=1)}


def test_an_illegal_move_counts_against_the_rule_that_it_breaks(tmp_path):
    answer(Tutor("en", learner="Max", data_dir=tmp_path).lesson("longest-walk"), "keep badger+crest")
    assert Progress(tmp_path).scores(MAX) == {"crest": Score(1, 1)}


def test_without_a_learner_nothing_is_saved(tmp_path):
    tutor = Tutor("en", data_dir=tmp_path / "data")
    tutor.sign_in()
    tap(app := tutor.app(), "guest")
    answer(tutor.lesson("first-card"), "keep fox")
    assert "Each robber once" in tap(app, "short")
    assert not list(tmp_path.iterdir())


def test_two_children_called_max_stay_two(tmp_path):
    first, second = (Tutor("en", data_dir=tmp_path).app() for _ in range(2))
    sign_up(first, "fox cup paw", "Max")
    assert "Max Is this you?" in tap(second, "new", "picture:fox", "picture:cup", "picture:paw")
    assert "has that sign already" in tap(second, "not-mine")
    tap(second, "back")
    sign_up(second, "owl owl bag", "Max")
    tap(second, "not-mine")
    tap(first, "open:first-card")
    answer(first, "keep fox")
    progress = Progress(tmp_path)
    assert [(each.nickname, progress.stars(each)) for each in progress.learners()] == [
        ("Max", {"first-card": 3}),
        ("Max", {}),
    ]


def test_a_returning_child_who_says_they_are_new_gets_their_stars_back(tmp_path):
    sign_up(first := Tutor("en", data_dir=tmp_path).app(), "fox cup paw", "Max")
    tap(first, "open:first-card")
    answer(first, "keep fox")
    again = Tutor("en", data_dir=tmp_path).app()
    assert "Next: Each robber once" in tap(again, "new", "picture:fox", "picture:cup", "picture:paw", "mine")
    assert len(Progress(tmp_path).learners()) == 1


def test_the_whole_path_goes_with_the_child_and_not_with_the_page(tmp_path):
    sign_up(page := Tutor("en", data_dir=tmp_path).app(), "fox cup paw", "Max")
    tap(page, "short", "sign-in")
    sign_up(page, "owl owl bag", "Mia")
    assert "open:fresh-card" not in actions(page) and "open:first-card" in actions(page)
    tap(elsewhere := Tutor("en", data_dir=tmp_path).app(), "learner:pictures:fox cup paw")
    assert "open:fresh-card" in actions(elsewhere)
    tap(elsewhere, "sign-in", "guest", "short", "sign-in", "guest")
    assert "open:fresh-card" not in actions(elsewhere)


def test_signing_in_once_serves_the_whole_notebook(tmp_path):
    tutor = Tutor("en", data_dir=tmp_path)
    lesson = tutor.lesson("first-card")
    sign_up(tutor.sign_in(), "fox cup paw", "")
    answer(lesson, "keep fox")
    assert Progress(tmp_path).stars(Learner(("fox", "cup", "paw"))) == {"first-card": 3}


def test_the_short_path_skips_to_the_next_core_lesson(tmp_path):
    app = Tutor("en", data_dir=tmp_path).app()
    tap(app, "guest", "open:count-steps")
    answer(app, "3")
    tap(app, "next")
    assert 'data-lesson="twin-robbers"' in app.scene["html"]


@pytest.mark.parametrize("version", [1, 2, 3, 4, 5])
def test_a_file_of_each_format_is_read_whole_and_can_be_added_to(tmp_path, version):
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as file:
        file.executescript((FORMAT_1.with_name(f"format-{version}") / "progress.sql").read_text(encoding="utf-8"))
    progress = Progress(tmp_path)
    [learner] = progress.learners()
    assert progress.chosen_path(learner) == "short" * (version >= 2)
    assert progress.password(learner) == ("moon", "heart") * (version >= 5)
    before = progress.rows()
    assert before["help"] == [(learner.id, "who-has-it 0", "2026-12-01", 1, 1, 0)] * (version >= 4)
    progress.choose_path(learner, is_short=True)
    assert progress.sync() and Progress(tmp_path).rows() == {**before, "choices": [(learner.id, "path", "short")]}
    assert (learner, progress.stars(learner)) == (Learner(("fox", "cup", "paw"), "Jörg 李"), {"first-gift": 2})
    progress.record_try(learner, MEMORY, right=True, was_shown=True)
    progress.record_stars(learner, "first-gift", 1, was_shown=True)
    progress.record_stars(learner, "who-has-it", 1, was_shown=True)
    assert progress.sync()
    [pupil] = read_pupils(tmp_path)
    assert (pupil.shown, pupil.copied) == ({MEMORY: 2 if version >= 3 else 1}, {"who-has-it"})
    assert pupil.scores["give-new"] == Score(1, 1)
    app = Tutor("en", data_dir=tmp_path).app()
    tap(app, f"learner:{learner.id}", *(f"secret:{each}" for each in progress.password(learner)), "open:@play")
    assert "undo" in actions(app) and "Frankie" in app.scene["spoken"]


def garbage(file):
    file.write_bytes(b"not a database" * 100)


def torn(file):
    data = file.read_bytes()
    file.write_bytes(data[:4096] + b"\xff" * (len(data) - 4096))


def newer(file):
    with closing(sqlite3.connect(file)) as connection:
        connection.execute("PRAGMA user_version = 99")


@pytest.mark.parametrize(("spoil", "told"), [(garbage, "damaged"), (torn, "damaged"), (newer, "newer version")])
def test_lessons_run_beside_a_file_that_cannot_be_used_and_leave_it_alone(tmp_path, spoil, told):
    with closing(Progress(tmp_path)) as progress:
        progress.record_stars(MAX, "first-gift", 1)
    spoil(tmp_path / FILE_NAME)
    before = (tmp_path / FILE_NAME).read_bytes()
    app = Tutor("en", learner="Max", data_dir=tmp_path).app()
    tap(app, "open:first-card")
    answer(app, "keep fox")
    assert stars(app) == 3 and told in app.scene["notice"]
    assert {file.name: file.read_bytes() for file in tmp_path.iterdir()} == {FILE_NAME: before}


def test_lessons_run_without_a_writable_folder(tmp_path):
    (tmp_path / "file").touch()
    app = Tutor("en", data_dir=tmp_path / "file" / "data").app()
    sign_up(app, "fox cup paw", "")
    assert "open:first-card" in actions(app) and "cannot save" in app.scene["notice"]


@pytest.mark.skipif(sys.platform == "win32", reason="needs SIGKILL")
def test_a_kill_in_mid_write_loses_only_that_write(tmp_path):
    with closing(Progress(tmp_path)) as progress:
        progress.record_stars(MAX, "first-gift", 2)
    kill_in_mid_write(tmp_path)
    progress = Progress(tmp_path)
    assert (progress.stars(MAX), progress.trouble) == ({"first-gift": 2}, None)


def test_what_is_learnt_while_the_file_is_locked_is_shown_and_then_saved_without_another_tap(tmp_path):
    async def in_a_kernel():
        app = Tutor("en", learner="Max", data_dir=tmp_path).app()
        tap(app, "open:first-card")
        answer(app, "keep fox")
        with locked(tmp_path):
            tap(app, "next")
            answer(app, "keep fox")
            answer(app, "keep hare")
            tap(app, "open:")
            assert app.session.stars == {"first-card": 3, "new-robber": 2} and "Play on" in app.scene["notice"]
        await asyncio.to_thread(until, lambda: not app.scene["notice"])

    asyncio.run(in_a_kernel())
    assert Progress(tmp_path).stars(MAX) == {"first-card": 3, "new-robber": 2}
    assert Progress(tmp_path).scores(MAX) == {"take": Score(1, 0), "keep": Score(tries=2, mistakes=1)}


def test_a_file_that_is_locked_from_the_start_is_added_to_and_keeps_its_game(tmp_path):
    with closing(Progress(tmp_path)) as earlier:
        earlier.record_try(MAX, "keep", right=False)
        earlier.save_game(MAX, "slot", "far along")
    with locked(tmp_path):
        progress = Progress(tmp_path)
        progress.record_try(MAX, "keep", right=True)
        progress.save_game(MAX, "slot", "just dealt")
        assert not progress.sync() and progress.trouble == "busy"
    assert progress.sync() and progress.sync()
    for each in (progress, Progress(tmp_path)):
        assert (each.scores(MAX), each.games(MAX)) == ({"keep": Score(2, 1)}, {"slot": "far along"})


def test_saving_goes_on_once_a_damaged_file_is_out_of_the_way(tmp_path):
    garbage(tmp_path / FILE_NAME)
    progress = Progress(tmp_path)
    progress.record_stars(MAX, "first-gift", 2)
    assert not progress.sync()
    (tmp_path / FILE_NAME).rename(tmp_path / "damaged.sqlite3")
    assert progress.sync() and Progress(tmp_path).stars(MAX) == {"first-gift": 2}


def test_a_file_that_is_damaged_during_the_lesson_is_replaced_with_all_that_it_held(tmp_path):
    progress = Progress(tmp_path)
    progress.record_stars(MIA, "first-card", 3)
    progress.close()
    garbage(tmp_path / FILE_NAME)
    progress.record_stars(MAX, "first-gift", 2)
    assert not progress.sync()
    (tmp_path / FILE_NAME).rename(tmp_path / "damaged.sqlite3")
    assert progress.sync()
    assert [pupil.stars for pupil in read_pupils(tmp_path)] == [{"first-gift": 2}, {"first-card": 3}]


def test_a_stick_that_is_pulled_out_deletes_nobody_and_gets_the_stars_when_it_is_back(tmp_path):
    progress = Progress(stick := tmp_path / "stick")
    progress.record_stars(MAX, "first-card", 3)
    progress.close()
    stick.rename(tmp_path / "pocket")
    progress.record_stars(MAX, "first-gift", 2)
    assert not progress.sync() and progress.trouble == "unwritable" and not progress.is_deleted(MAX)
    (tmp_path / "pocket").rename(stick)
    assert progress.sync() and Progress(stick).stars(MAX) == {"first-card": 3, "first-gift": 2}


def test_an_open_notebook_stores_no_child_again_who_was_deleted_meanwhile(tmp_path):
    tutor = Tutor("en", learner="Max", data_dir=tmp_path)
    lesson, app = tutor.lesson("new-robber"), tutor.app()
    answer(lesson, "keep fox")
    erase(tmp_path, [MAX])
    answer(lesson, "keep hare")
    assert "have been deleted" in lesson.scene["notice"]
    assert "taken your old sign off" in tap(app, "open:first-card") and "guest" in actions(app)
    assert b"Max" not in (tmp_path / FILE_NAME).read_bytes()


def test_a_change_that_crosses_the_deletion_is_dropped(tmp_path):
    progress = Progress(tmp_path)
    progress.enrol(MAX)
    progress.sync()
    progress.record_stars(MAX, "first-gift", 2)
    erase(tmp_path, [MAX])
    assert progress.sync() and progress.is_deleted(MAX) and not any(Progress(tmp_path).rows().values())


def test_merging_twice_counts_nothing_twice_and_keeps_two_children_with_one_sign_apart():
    here, there = Progress(None), Progress(None)
    for progress, stars_earned, is_right in ((here, 3, False), (there, 1, True)):
        progress.record_stars(MAX, "first-card", stars_earned)
        progress.record_try(MAX, "keep", is_right, was_shown=True)
    here.enrol(MIA)
    there.record_stars(other := MIA._replace(nickname="Ben"), "first-gift", 3)
    here.enrol(nameless := Learner(("owl", "owl", "owl")))
    there.record_stars(nameless._replace(nickname="Lea"), "first-gift", 2)
    assert [here.merge(there.rows()) for _ in range(2)] == [[other]] * 2
    assert here.stars(nameless) == {"first-gift": 2}
    assert (here.stars(MAX), here.scores(MAX), here.stars(MIA)) == ({"first-card": 3}, {"keep": Score(2, 1)}, {})


def test_on_a_full_disk_robin_asks_for_room_and_then_saves_all(tmp_path, monkeypatch):
    def cramped(file, patience=0, connect=database.connect):
        connection = connect(file, patience)
        if file:
            connection.execute("PRAGMA max_page_count = 1")
        return connection

    app = Tutor("en", learner="Max", data_dir=tmp_path).app()
    with monkeypatch.context() as full_disk:
        full_disk.setattr(database, "connect", cramped)
        tap(app, "open:first-card")
        answer(app, "keep fox")
        assert "disk is full" in app.scene["notice"] and "--data-dir" not in app.scene["notice"]
    tap(app, "next")
    assert not app.scene["notice"] and Progress(tmp_path).stars(MAX) == {"first-card": 3}


def test_an_open_notebook_does_not_write_for_a_new_child_with_a_deleted_childs_pictures(tmp_path):
    tutor = Tutor("en", data_dir=tmp_path)
    sign_up(tutor.sign_in(), "owl owl owl", "")
    erase(tmp_path, Progress(tmp_path).learners())
    sign_up(Tutor("en", data_dir=tmp_path).app(), "owl owl owl", "")
    answer(lesson := tutor.lesson("first-card"), "keep fox")
    assert "have been deleted" in lesson.scene["notice"] and [each.stars for each in read_pupils(tmp_path)] == [{}]
