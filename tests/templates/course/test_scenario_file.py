import json
import re
import tomllib
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from robin_hound.templates import FileError, load_spec
from robin_hound.templates.course.lessons import FOLDER, load_course
from robin_hound.templates.course.scenario_file import read_scenario
from robin_hound.templates.course.scenario_position import Notation
from robin_hound.templates.edition.language_choice import load_messages
from support.paths import ROOT

SAMPLE = (ROOT / "tests/fixtures/format-1/owl-post.toml").read_text(encoding="utf-8")
RULES = load_spec().rules


def own_lesson(folder, text, lang="en", encoding="utf-8"):
    (folder / "mine.toml").write_text(text, encoding=encoding)
    (folder / "game.toml").write_text('scenarios = ["mine.toml"]')
    spec = load_spec(folder / "game.toml")
    course = load_course(spec, load_messages(lang, spec))
    return next(lesson for lesson in course.lessons if lesson.id == "mine")


def test_a_teachers_scenario_is_worded_and_solved(tmp_path):
    lesson = own_lesson(tmp_path, SAMPLE, "de")
    assert (lesson.title, lesson.tasks[0].intro) == ("Eulenpost", "Waldi would love to have Eule.")
    assert lesson.tasks[0].scenario.right_answers == ["give owl to 1"]
    assert own_lesson(tmp_path, SAMPLE, "zh").title == "Owl post"


def test_it_may_be_saved_as_people_do(tmp_path):
    sloppy = SAMPLE.replace("goal", "Goal").replace("fox+crest", "Fox + Crest").replace("-3", '"-3"')
    lesson = own_lesson(tmp_path, sloppy.replace("\n", "\r\n"), encoding="utf-16")
    assert lesson == own_lesson(tmp_path, SAMPLE)


def test_the_manuals_examples_work(tmp_path):
    manual = (ROOT / "docs/scenarios.md").read_text(encoding="utf-8")
    examples = [block for block in re.findall(r"```toml\n(.*?)```", manual, re.DOTALL) if "[position]" in block]
    assert [own_lesson(tmp_path, example).kind for example in examples] == ["move", "predict", "remember"]


def test_all_faults_are_told_at_once(tmp_path):
    text = SAMPLE.replace("goal", "gaol").replace('"boar"', '"baor"').replace("{owl}", "{owel}").replace("-3", "30")
    with pytest.raises(FileError) as error:
        own_lesson(tmp_path, text)
    assert {fault.key for fault in error.value.faults} == {
        "gaol",
        "goal",
        "position.hands.2",
        "position.dogs.1",
        "intro",
    }
    assert "Meinten Sie „boar“" in error.value.describe(load_messages("de"))


@pytest.mark.parametrize(
    ("old", "new", "told"),
    [
        ("-3", "-4", "goal: This cannot be solved"),
        ("format = 1", "format = 2", "Update Robin Hound"),
        ("format = 1", 'id = "first-gift"', "id: Another lesson is called"),
        ("format = 1", 'id = "practice"', "id: Another lesson is called"),
        ("format = 1", 'watch = ["keep fox+crest"]', "watch: “keep fox+crest” breaks the rule “crest”"),
        ("format = 1", 'watch = ["keep owl"]', "another player’s turn"),
        ('["castle"]', '["gang"]', "rules: The rule “gang” plays no part"),
        ('goal = "treasure"', "", "goal: Give a goal or a question"),
        ('goal = "treasure"', 'ask = "steps"', "move: This key is missing"),
        ('"boar"', '"fox+crest"', "position.hands: A hand holds each robber once"),
        ("[[2], []]", "[[2]]", "position.treasures: Give one entry for each"),
        ("[[2], []]", "[[3, 3, 3, 3], []]", "The game is over"),
        ("[[2], []]", "[[9], []]", "position: The game has only 0"),
    ],
)
def test_a_fault_names_the_file_the_key_and_the_remedy(tmp_path, old, new, told):
    with pytest.raises(FileError) as error:
        own_lesson(tmp_path, SAMPLE.replace(old, new))
    assert "mine.toml" in str(error.value) and told in str(error.value)


def read_or_refuse(folder, data):
    (file := folder / "any.toml").write_bytes(data)
    with suppress(FileError):
        read_scenario(file, Notation(RULES, {robber: robber for robber in RULES.cast}), {})


@given(st.binary(max_size=60), st.integers(0, len(SAMPLE)))
def test_any_bytes_give_a_result_or_our_error(tmp_path_factory, junk, place):
    folder = tmp_path_factory.getbasetemp()
    read_or_refuse(folder, junk)
    read_or_refuse(folder, SAMPLE.encode()[:place] + junk + SAMPLE.encode()[place:])


def as_toml(value):
    if isinstance(value, dict):
        return "{" + ", ".join(f"{json.dumps(key)} = {as_toml(item)}" for key, item in value.items()) + "}"
    return "[" + ", ".join(map(as_toml, value)) + "]" if isinstance(value, list) else json.dumps(value)


WORDS = st.sampled_from(["", "fox", "claim", "refuse owl", "give fox to 7", "keep owl", "held", "cards", "next", "win"])
VALUES = st.recursive(
    WORDS | st.integers(-3, 12) | st.booleans(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(["en", "goal", "x"]), inner),
    max_leaves=5,
)
KEYS = "id title rules goal ask move seat robber watch turns position turn hands dogs treasures face_up discards"


@settings(max_examples=25)
@given(st.sampled_from(sorted(FOLDER.glob("*-*.toml"))), VALUES)
def test_any_value_under_any_key_gives_a_result_or_our_error(tmp_path_factory, file, value):
    data = tomllib.loads(file.read_text(encoding="utf-8"))
    for key in KEYS.split():
        is_inner = KEYS.split().index(key) > KEYS.split().index("position")
        changed = {**data, "position": {**data["position"], key: value}} if is_inner else {**data, key: value}
        text = "\n".join(f"{name} = {as_toml(item)}" for name, item in changed.items())
        read_or_refuse(tmp_path_factory.getbasetemp(), text.encode())


def test_a_files_name_cannot_take_one_of_the_apps_own_places(tmp_path):
    (tmp_path / "@play.toml").write_text(SAMPLE, encoding="utf-8")
    (tmp_path / "game.toml").write_text('scenarios = ["@play.toml"]')
    spec = load_spec(tmp_path / "game.toml")
    assert load_course(spec, load_messages("en", spec)).lessons[-1].id == "_play"


def test_a_teachers_text_may_decline_a_robber(tmp_path):
    text = SAMPLE.replace("{seat1} would love to have {owl}.", "{hare.nominative} winkt {owl.dative}.")
    assert own_lesson(tmp_path, text, "de").tasks[0].intro == "Der Hase winkt der Eule."
    with pytest.raises(FileError, match=r"mine\.toml: intro: .*Did you mean “dative”"):
        own_lesson(tmp_path, text.replace("dative", "dativ"))


@pytest.mark.parametrize("goal", ["no-help", "no-rival-treasure"])
def test_a_lesson_in_which_every_refusal_may_be_claimed_opens_and_promises_less(tmp_path, goal):
    text = f"""
        rules = ["pro-refuse"]
        goal = "{goal}"
        [position]
        face_up = ["owl", "hedgehog"]
        hands = [["owl", "hedgehog"], ["fox", "boar", "hare", "badger"]]
        may_refuse = true
    """
    (task,) = own_lesson(tmp_path, text).tasks
    assert task.scenario.right_answers == ["refuse owl", "refuse hedgehog"]
    assert task.question == "Don’t give away a card that the others need!"
    assert "Frankie may take that card and complete a gang" in task.explain("refuse owl")


def test_a_win_that_hangs_on_the_next_treasure_tells_that_treasure(tmp_path):
    text = SAMPLE.replace('"treasure"', '"win"').replace("[[2], []]", "[[3, 3, 2], []]\ntreasure_pile = [2]")
    (task,) = own_lesson(tmp_path, text).tasks
    assert task.question == "The next treasure card has 2 bags of gold. Win the game!"
    assert "add the next treasure" in task.nudge


@pytest.mark.parametrize(
    ("dealt", "told"), [("", ""), ('"fox", "boar"', "Frankie started with the fox and the boar. ")]
)
def test_a_memory_question_tells_the_cards_that_nobody_could_watch(tmp_path, dealt, told):
    text = f"""
        rules = ["keep"]
        hidden = true
        watch = "keep owl"
        ask = "holder"
        robber = "fox"
        [position]
        turn = 1
        face_up = ["owl", "hare"]
        hands = [["hare"], [{dealt}]]
    """
    assert own_lesson(tmp_path, text).tasks[0].question == f"{told}Who holds the fox?"
    assert (
        own_lesson(tmp_path, text.replace('robber = "fox"', 'robber = "owl"')).tasks[0].question == "Who holds the owl?"
    )
