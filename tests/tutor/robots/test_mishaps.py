import re

import pytest

from robin_hound.engine import Card, Move, make_bot
from robin_hound.engine.simulate import RobotError, simulate
from robin_hound.templates.files.faults import WordedError
from robin_hound.templates.wording.languages import built_in_codes
from robin_hound.tutor.coach_words import load_faces
from robin_hound.tutor.notebook.still import piece_html, row_html, view_html
from robin_hound.tutor.robots import Arena
from robin_hound.tutor.robots.mishaps import mishap_note
from support.positions import RULES, position
from support.tutor_screens import Markup

EASY = make_bot("easy")
FACES = {code: load_faces(code) for code in built_in_codes()}


def slip(robot, lang="en"):
    with pytest.raises(RobotError) as caught:
        simulate(RULES, [robot, EASY], 5)
    return mishap_note(caught.value.mishap, FACES[lang])


@pytest.fixture
def written(tmp_path):
    def robot(line, heading="def choose(self, view):"):
        (file := tmp_path / "cell.py").write_text(f"class Mine:\n    {heading}\n        {line}\n")
        exec(compile(file.read_text(), file, "exec"), names := {"__name__": "cell"})
        return names["Mine"]()

    return robot


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("view.legal_moves()[0]", "without choosing a move"),
        ("return view.face_up[0]", "chose a card"),
        ("return view.legal_moves()", "a whole list"),
        ("return '<b>fox</b>'", "returned '<b>fox</b>', and that is not a move"),
        ("return 'claim'", "not allowed here"),
        ("return view.legal_move()[0]", "Did you mean “legal_moves”?"),
        ("return view.legal_moves[0]", "Two brackets may be missing"),
        ("return view.hand[0]", "not that long"),
        ("return random.choice(view.legal_moves())", "does not know “random”"),
        ("return self.choose(view)", "keeps calling itself"),
        ("return 1 / 0", "ZeroDivisionError"),
        ("raise SystemExit", "SystemExit"),
    ],
)
def test_a_slip_gets_its_sentence_its_line_and_the_position(written, line, told):
    note = slip(written(line))
    assert told in note.words and told in Markup(note.html).text and "rh-table" in note.html
    assert Markup(re.search('<div class="rh-culprit">.*?</div>', note.html)[0]).text.strip() == line
    assert all(slip(written(line), lang).words != note.words for lang in ("de", "zh"))


@pytest.mark.parametrize(
    ("heading", "told"), [("def choose(view):", "both words"), ("def chose(self, view):", "Check the spelling")]
)
def test_a_wrong_heading_is_explained(written, heading, told):
    assert told in slip(written("pass", heading)).words


def test_what_is_no_robot_is_explained(written):
    assert (
        "build the robot: Mine()" in slip(type(written("pass"))).words and "'easy' is not a robot" in slip("easy").words
    )


@pytest.mark.parametrize(
    ("call", "told"),
    [
        (lambda arena: arena.test(EASY, against="schlau"), "Die Stufe „schlau“"),
        (lambda arena: arena.test(EASY, games="9"), "games: Gib eine ganze Zahl"),
        (lambda arena: arena.tournament([EASY]), "2 bis 8 Roboter"),
    ],
)
def test_a_bad_value_is_told_in_the_pupils_language(call, told):
    with pytest.raises(WordedError, match=told):
        call(Arena("de"))


def test_a_view_is_drawn_without_the_others_secrets():
    def drawn(hand, gold):
        return view_html(position("fox owl", ["hare", hand], treasures=[[1], gold]).view(0), FACES["en"])

    assert drawn("boar", [1]) == drawn("badger", [3]) != drawn("", [1])


def test_only_real_cards_and_moves_are_drawn():
    faces = FACES["de"]
    assert "Fuchs" in "".join(Markup(piece_html(Card("fox"), faces)).values("aria-label"))
    assert "[1]decline" in Markup(row_html([Move("keep", Card("owl")), Move("decline")], faces)).text
    for other in ([], [1], [Card("fox"), 1], (Card("dragon"),), [Move("give", Card("fox"), 9)], [Move("keep", "fox")]):
        assert row_html(other, faces) is None
