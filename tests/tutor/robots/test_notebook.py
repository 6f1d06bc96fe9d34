from dataclasses import replace
from itertools import pairwise

import nbformat
import pytest
from nbclient import NotebookClient

from robin_hound.engine import make_bot
from robin_hound.engine.simulate import simulate
from robin_hound.templates.edition.spec import load_spec
from robin_hound.templates.wording.languages import built_in_codes
from robin_hound.templates.wording.messages import built_in_messages
from robin_hound.tutor.notebook.robot_steps import STEPS
from robin_hound.tutor.notebook.robots import built_in_robots
from robin_hound.tutor.notebook.walkthrough import FOLDER
from robin_hound.tutor.robots import Arena
from support.positions import PRO_RULES
from support.tutor_screens import Markup

LADDER = ("hasty", "collector", "scribe", "elephant", "professor")
WIDGET = "application/vnd.jupyter.widget-view+json"
FEW_GAMES = "Arena.test.__defaults__ = ('easy', 4, 0)"
SLIPS = (
    """from robin_hound.engine.simulate import simulate
class Greedy:
    def choose(self, view):
        return f"keep {view.face_up[0]}"
simulate(arena.rules, [Greedy(), make_bot("medium")], 500)""",
    """class Endless:
    def choose(self, view):
        while not __import__("_thread").interrupt_main(): pass
arena.review(Endless())""",
    "raise KeyboardInterrupt",
)


@pytest.fixture(scope="module")
def robots():
    """As the notebook's cells define them."""
    names = {}
    for step in ("history", *LADDER):
        exec(STEPS[step].rpartition("\n")[0], names)
    return [names[step.title()]() for step in LADDER]


def test_the_committed_notebooks_are_up_to_date():
    stale = [file.name for file, notebook in built_in_robots().items() if file.read_bytes() != notebook]
    assert not stale, "run python -m robin_hound.tutor.notebook"


def test_each_robot_wins_clearly_more_than_the_last_in_the_test_that_pupils_see(robots):
    arena = Arena("en")
    wins = [int(arena.test(robot).words.split()[2]) for robot in robots]
    assert all(later - earlier >= 15 for earlier, later in pairwise(wins)), wins


def test_the_robots_play_by_any_rules(robots):
    assert not simulate(PRO_RULES, robots, 3).unfinished
    arena = Arena("en", replace(load_spec(), rules=replace(PRO_RULES, min_players=3)))
    assert arena.view().players == arena.play(robots[0]).screen.screen.match.game.players == 3
    assert "of 2 games" in arena.test(robots[-1], against=make_bot("random"), games=2).words


@pytest.mark.parametrize("lang", built_in_codes())
def test_it_runs_from_top_to_bottom_and_a_slip_gets_no_traceback(lang, tmp_path, monkeypatch):
    monkeypatch.setenv("IPYTHONDIR", str(tmp_path))
    notebook = nbformat.read(FOLDER / f"robots-{lang}.ipynb", as_version=4)
    nbformat.validate(notebook)
    assert notebook.cells[0].attachments
    first, *steps = (cell for cell in notebook.cells if cell.cell_type == "code")
    cells = dict(zip(STEPS, steps, strict=True))
    first.source += f"\n{FEW_GAMES}"
    cells["tournament"].source = cells["tournament"].source.replace("games=60", "games=1")
    slips = [nbformat.v4.new_code_cell(code, metadata={"tags": ["raises-exception"]}) for code in SLIPS]
    notebook.cells += slips
    NotebookClient(notebook, timeout=120, store_widget_state=False).execute()

    assert not first.outputs and all(output.get("data") for cell in steps for output in cell.outputs)
    shown = {step: cell.outputs[0].data for step, cell in cells.items()}
    assert WIDGET in shown.pop("watch") and WIDGET in shown.pop("play")
    assert shown.pop("history").keys() == {"text/plain"}
    assert all(f'lang="{lang}"' in data["text/html"] and "<svg" in data["text/html"] for data in shown.values())
    assert "data:image/png" in shown["tournament"]["text/html"] and "rh-table" in shown["review"]["text/html"]

    text = built_in_messages(lang).text
    [illegal], [stopped], [not_ours] = (cell.outputs for cell in slips)
    assert text("robots.mishap.illegal.remedy") in illegal.data["text/plain"]
    assert 'return f"keep' in Markup(illegal.data["text/html"]).text and "rh-table" in illegal.data["text/html"]
    assert text("robots.mishap.stopped.what", robot="Endless") in stopped.data["text/plain"]
    assert not_ours.ename == "KeyboardInterrupt"
