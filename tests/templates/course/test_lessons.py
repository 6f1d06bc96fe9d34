import pytest

from robin_hound.engine import RULE_IDS
from robin_hound.templates import load_spec
from robin_hound.templates.course.lessons import FOLDER, load_course
from robin_hound.templates.edition.language_choice import load_messages
from robin_hound.templates.files.faults import InputError

# Users' notebooks and saved progress name these. Add to the list, but never take from it.
RELEASED_IDS = """first-card new-robber coat-of-arms fresh-card whose-turn first-gift count-steps longest-walk
    twin-robbers right-gift crest-gift reach-castle pass-castle walk-on first-gang gift-gang careful-gift who-has-it
    which-robber memory-gift last-treasure enough-gold both-could-win pro-move pro-castle pro-refuse pro-claim
    guided-game"""
COURSE = load_course(load_spec(), load_messages("en"))


def course_of(folder, text, lang="en"):
    (folder / "game.toml").write_text(text, encoding="utf-8")
    spec = load_spec(folder / "game.toml")
    return load_course(spec, load_messages(lang, spec))


def explanation(lesson_id):
    task = COURSE.lesson(lesson_id).tasks[0]
    return task.explain(task.scenario.right_answers[0])


def right_labels(course, lesson_id):
    return [choice.label for choice in course.lesson(lesson_id).tasks[0].right_choices]


def test_the_course_keeps_its_ids_uses_every_file_and_has_the_game_before_the_professional_rules():
    ids = {lesson.id for lesson in COURSE.lessons}
    assert set(RELEASED_IDS.split()) <= ids == {file.stem for file in FOLDER.glob("*.toml")} - {"chapters"}
    assert {lesson.kind for lesson in COURSE.lessons} == {"move", "predict", "remember", "game"}
    assert [chapter.id for chapter in COURSE.chapters[-2:]] == ["game", "professional"]
    last = COURSE.lesson("guided-game").tasks[-1].scenario
    assert last.verdicts[last.right_answers[0]].after.winner == 0


def test_every_rule_is_taught_by_a_lesson_in_which_the_engine_uses_it():
    taught = {
        rule
        for lesson in COURSE.lessons
        if lesson.kind != "game"
        for rule in lesson.rules
        if rule in lesson.tasks[0].scenario.rules_in_play
    }
    assert taught == set(RULE_IDS)


def test_the_core_path_has_every_rule_that_a_child_must_decide_by():
    core = [lesson for lesson in COURSE.lessons if lesson.core]
    assert len(core) <= 12
    left = set(RULE_IDS) - {rule for lesson in core for rule in lesson.rules}
    assert left == {"order", "refill", "pro-move", "pro-refuse"}


@pytest.mark.parametrize(
    ("lesson_id", "right", "reason"),
    [
        ("count-steps", "3 steps", "Count the gift too"),
        ("crest-gift", "Frankie", "Frankie holds the owl and the boar"),
        ("pass-castle", "Dotty (you)", "Passing the castle earns a treasure"),
        ("gift-gang", "Frankie", "Frankie has a gang"),
        ("enough-gold", "Dotty (you)", "10 bags of gold"),
        ("both-could-win", "Dotty (you)", "The giver gets a treasure first"),
    ],
)
def test_the_traps(lesson_id, right, reason):
    assert right_labels(COURSE, lesson_id) == [right]
    assert reason in explanation(lesson_id)


def test_a_rivals_gold_is_never_told():
    assert "bag" not in explanation("gift-gang")


def test_a_misspelt_id_gets_a_suggestion():
    with pytest.raises(InputError, match="Did you mean “first-gift”"):
        COURSE.lesson("frist-gift")


def test_lessons_follow_another_ring_and_cast(tmp_path):
    course = course_of(
        tmp_path,
        """
        [game]
        forest_tiles = 12
        cast = ["wolf", "owl", "hare", "badger", "boar", "hedgehog"]
        [robbers.wolf]
        name = "R&D <Max>"
        """,
    )
    assert not course.notices
    assert course.lesson("pass-castle").tasks[0].position.dogs[0] == 12
    assert "R&D <Max>" in course.lesson("new-robber").tasks[0].nudge


@pytest.mark.parametrize(
    ("change", "gone", "stays"),
    [
        ("winning_gold = 12", "enough-gold", "last-treasure"),
        ("winning_treasures = 3", "last-treasure", "pass-castle"),
        ("gang_size = 6\nplain_copies = 4", "first-gang", "count-steps"),
        ("gang_size = 3", "count-steps", "first-gift"),
        ("crest_copies = 0\nplain_copies = 6", "coat-of-arms", "new-robber"),
        ("max_players = 2", "whose-turn", "first-gift"),
    ],
)
def test_a_lesson_that_would_go_differently_is_left_out_with_a_notice(tmp_path, change, gone, stays):
    course = course_of(tmp_path, f"[game]\n{change}")
    ids = [lesson.id for lesson in course.lessons]
    assert stays in ids and gone not in ids
    told = course.notices[0].describe(load_messages("en"))
    assert COURSE.titles[gone] in told and gone not in told


def test_lessons_for_two_stay_in_an_edition_for_three(tmp_path):
    assert course_of(tmp_path, "[game]\nmin_players = 3").left_out == {}


def test_numbers_in_texts_come_from_the_spec(tmp_path):
    course = course_of(tmp_path, "[game]\nwinning_gold = 11\n[treasures]\n1 = 7\n2 = 7\n3 = 7", "de")
    assert "11 Goldbeutel" in next(chapter.prose for chapter in course.chapters if chapter.id == "winning")
