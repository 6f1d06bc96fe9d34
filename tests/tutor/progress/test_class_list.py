"""Adding children by name, renaming them, and making one of two, also beside a tutor that is running."""

import pytest

from robin_hound.templates.files.faults import InputError
from robin_hound.tutor.progress.class_list import add_child, give_password, merge_children, namesakes
from robin_hound.tutor.progress.records import editing
from robin_hound.tutor.progress.store import Learner, Progress, Score
from robin_hound.tutor.screens.session import Session
from support.classroom_pages import ENGLISH, MAX, MIA


def test_thirty_children_get_signs_that_differ_in_more_than_their_order():
    progress = Progress(None)
    children = [add_child(progress, f" Kid \t{number}") for number in range(30)]
    assert [child.nickname for child in progress.learners()] == [f"Kid {number}" for number in range(30)]
    assert len({frozenset(child.pictures) for child in children}) == 30
    assert all(len(set(progress.password(child))) == 2 for child in children)
    assert namesakes(progress, "KID 7") == [children[7]]


def test_a_password_stays_as_it_is_printed():
    progress = Progress(None)
    mia = add_child(progress, "Mia")
    assert {give_password(progress, mia) for _ in range(20)} == {progress.password(mia)}


def test_a_renamed_child_stays_signed_in_and_goes_on_saving(tmp_path):
    running = Progress(tmp_path)
    running.enrol(MIA)
    session = Session(ENGLISH, running, MIA)
    running.sync()
    with editing(tmp_path) as progress:
        progress.rename(MIA, "Mia K.")
    running.sync()
    session.progress.record_stars(MIA, "first-card", 2)
    assert running.sync() and session.learner.nickname == "Mia K." and not session.notice
    assert Progress(tmp_path).stars(MIA) == {"first-card": 2}


def test_a_merged_child_has_the_best_stars_and_all_answers_of_both(tmp_path):
    again = Learner(MAX.pictures, "mia")
    with editing(tmp_path) as progress:
        for learner, stars, lesson in ((MIA, 1, "crest"), (again, 3, "castle")):
            progress.record_stars(learner, "first-card", stars)
            progress.record_stars(learner, lesson, 2)
            progress.record_try(learner, "keep", right=stars == 3)
            progress.save_game(learner, "both", learner.nickname)
            progress.save_game(learner, lesson, "own")
        password = give_password(progress, MIA)
        give_password(progress, again)
    with editing(tmp_path) as progress:
        merge_children(progress, MIA, again)
    progress = Progress(tmp_path)
    assert progress.learners() == [MIA] and progress.password(MIA) == password
    assert progress.stars(MIA) == {"first-card": 3, "crest": 2, "castle": 2}
    assert progress.scores(MIA) == {"keep": Score(2, 1)}
    assert progress.games(MIA) == {"both": "Mia", "crest": "own", "castle": "own"}


def test_a_damaged_file_is_left_alone(tmp_path):
    (file := tmp_path / "progress.sqlite3").write_bytes(b"no database" * 100)
    with pytest.raises(InputError), editing(tmp_path) as progress:
        add_child(progress, "Mia")
    assert file.read_bytes() == b"no database" * 100


def test_a_first_name_finds_the_children_whom_the_list_tells_apart():
    progress = Progress(None)
    for name in ("Leon M.", "Leon 2", "Leon", "Leonie", "Mia"):
        add_child(progress, name)
    found = {
        name: [each.nickname for each in namesakes(progress, name)] for name in ("leon", "Leon Maier", "Mia K", "")
    }
    assert found == {"leon": ["Leon", "Leon M.", "Leon 2"], "Leon Maier": ["Leon M.", "Leon"], "Mia K": ["Mia"], "": []}
