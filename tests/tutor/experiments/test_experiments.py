import io
import json
import logging
import subprocess
import sys
from dataclasses import replace

import nbformat
import pytest
from fontTools.ttLib import TTFont
from nbclient import NotebookClient
from PIL import Image

from robin_hound.engine import RobinHoundError
from robin_hound.engine.simulate import Outcome, Tally, simulate
from robin_hound.templates import load_spec
from robin_hound.templates.edition.language_choice import load_messages
from robin_hound.templates.wording.languages import built_in_codes
from robin_hound.tutor.experiments import Experiments
from robin_hound.tutor.experiments import chart as experiments_chart
from robin_hound.tutor.experiments.plans import PLAYER, first_player_plan, memory_plan, treasures_plan
from robin_hound.tutor.notebook.experiments import built_in_experiments, experiments_notebook
from robin_hound.tutor.notebook.kernels import OwnKernel
from robin_hound.tutor.notebook.walkthrough import notebook_name
from support.positions import RULES

LANGUAGES = built_in_codes()
TOPICS = ("first_player", "memory", "treasures")
ENGLISH = load_messages("en")


def run(experiment, guess=40):
    experiment.guess.value = guess
    experiment.start.click()
    assert experiment.findings, experiment.status.value  # a button swallows what its callback raises
    return experiment.findings


def tally(first_wins, second_wins, unfinished=0, turns=30):
    won = [Outcome(0, "win-gold", turns)] * first_wins + [Outcome(1, "win-cards", turns + 2)] * second_wins
    return Tally((*won, *[Outcome(None, None, 99)] * unfinished))


def test_nothing_is_simulated_before_a_guess_and_then_progress_is_shown():
    experiment = Experiments("en", seed=1).memory(games=10)
    experiment.start.click()
    assert experiment.start.disabled and experiment.findings is None
    progress = []
    experiment.progress.observe(lambda change: progress.append(change.new), "value")
    run(experiment)
    assert progress == list(range(1, 41))
    assert "Games played: 40. Unfinished after 1000 turns: 0." in experiment.status.value
    assert "You guessed 40%" in experiment.result.value


def test_the_bars_are_the_simulation_and_each_press_plays_new_games():
    experiment = Experiments("en", seed=7).first_player(players=3, games=30)
    for seed in (7, 8):
        expected = simulate(RULES, [PLAYER] * 3, 30, seed=seed, rotate=False)
        bars = run(experiment).plots[0].bars
        for seat, bar in enumerate(bars):
            assert bar.estimate == pytest.approx([100 * part for part in expected.wins(seat)])


def test_says_whether_the_guess_is_in_the_interval():
    experiment = Experiments("en", seed=1).treasures({3: 21}, games=20)
    assert run(experiment, guess=95).answer.value == 100
    assert "lies inside" in experiment.result.value
    run(experiment, guess=50)
    assert "lies outside" in experiment.result.value


@pytest.mark.parametrize("topic", TOPICS)
def test_unfinished_games_are_reported_and_nothing_is_concluded_from_them(topic):
    experiment = getattr(Experiments("en", seed=1, turn_cap=3), topic)(games=10)
    findings = run(experiment)
    assert findings.unfinished == findings.games
    assert f"Unfinished after 3 turns: {findings.games}." in experiment.status.value
    assert "not enough" in findings.conclusion


@pytest.mark.parametrize(
    ("outcomes", "words"),
    [
        (tally(600, 400), "an advantage for"),
        (tally(400, 600), "a disadvantage"),
        (tally(6, 4), "not enough"),
        (tally(300, 300, unfinished=400), "includes 30%"),
    ],
)
def test_an_edge_is_claimed_only_when_the_interval_shows_one(outcomes, words):
    assert words in first_player_plan(RULES, ENGLISH, 2).read([outcomes])[1]


@pytest.mark.parametrize(("turns", "words"), [(20, "are shorter"), (30, "not enough"), (40, "are longer")])
def test_lengths_are_compared_by_their_intervals(turns, words):
    plan = treasures_plan(RULES, replace(RULES, treasures=((3, 21),)), ENGLISH, 2)
    assert words in plan.read([tally(9, 9), tally(9, 9, turns=turns)])[1]


def test_memory_helps():
    findings = memory_plan(RULES, ENGLISH, 2).run(games=100, seed=1, turn_cap=1000)
    bars = findings.plots[0].bars
    assert [bar.label for bar in bars] == ["0", "2", "4", "all"]
    assert bars[0].estimate.high < 50 and bars[-1].estimate.low < 50 < bars[-1].estimate.high


def test_the_chart_draws_the_values_their_intervals_and_the_guess():
    findings = run(Experiments("de", seed=1).first_player(games=20))
    chart = experiments_chart.chart_figure("Titel", findings, 77, load_messages("de"))
    (axes,), estimates = chart.axes, [bar.estimate for bar in findings.plots[0].bars]
    assert [patch.get_height() for patch in axes.patches] == [estimate.value for estimate in estimates]
    for line, estimate in zip(axes.collections[0].get_segments(), estimates, strict=True):
        assert line[:, 1] == pytest.approx([estimate.low, estimate.high])
    assert [list(line.get_ydata()) for line in axes.lines if line.get_label() == "Deine Schätzung"] == [[77]]
    assert (axes.get_xlabel(), axes.get_ylabel()) == ("Platz in der Reihenfolge", "Gewonnene Spiele (%)")


@pytest.mark.filterwarnings("error:Glyph")
@pytest.mark.parametrize(("lang", "topic"), [("de", "treasures"), *(("zh", topic) for topic in TOPICS)])
def test_charts_have_all_their_letters(lang, topic, caplog):
    experiment = getattr(Experiments(lang, seed=1), topic)(games=10)
    run(experiment)
    assert "data:image/png" in experiment.result.value
    assert not [record for record in caplog.records if record.levelno >= logging.WARNING]


@pytest.mark.parametrize("text", ["Züge", "胜率"])
def test_the_fonts_are_not_left_thin(text):
    font = TTFont(io.BytesIO(experiments_chart._font_for(text, "en")))
    assert "fvar" not in font and font["OS/2"].usWeightClass >= 400


def test_the_picture_is_opaque_for_dark_themes():
    findings = run(Experiments("en", seed=1).first_player(games=10))
    picture = Image.open(io.BytesIO(experiments_chart.chart_png("Title", findings, 5, ENGLISH)))
    assert picture.convert("RGBA").getpixel((0, 0)) == (255, 255, 255, 255)


def test_a_failure_is_shown_and_the_button_works_again(monkeypatch):
    monkeypatch.setattr(experiments_chart, "chart_png", lambda *_: 1 / 0)
    experiment = Experiments("en", seed=1).first_player(games=10)
    experiment.guess.value = 50
    experiment.start.click()
    assert "ZeroDivisionError" in experiment.status.value and not experiment.start.disabled


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: Experiments("de").memory(players=6), "players: Gib eine ganze Zahl von 2 bis 5 an, nicht 6"),
        (lambda: Experiments("en").memory(games="500"), 'games: .* not "500"'),
        (lambda: Experiments("en").first_player(games=10**9), "games: .* to 100000"),
        (lambda: Experiments("en").treasures({1: 3}), "may draw 9 treasure cards, but there are only 3"),
        (lambda: Experiments("en").treasures({}), "only 0"),
        (lambda: Experiments("en").treasures({2: -1}), r"cards\[2\]"),
        (lambda: Experiments("en").treasures([1, 2, 3]), "as in {1: 7"),
        (lambda: Experiments("en", turn_cap=0), "turn_cap"),
        (lambda: Experiments("tlh"), "no language"),
        (lambda: Experiments("en", spec=3), "my-game.toml"),
    ],
)
def test_bad_arguments_say_what_to_give(call, words):
    with pytest.raises(RobinHoundError, match=words):
        call()


def test_matplotlib_waits_for_the_first_chart():
    code = (
        "import sys, robin_hound.tutor.experiments as e; e.Experiments().memory(); print('matplotlib' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout.strip() == "False"


def test_the_committed_notebooks_are_fresh():
    notebooks = built_in_experiments()
    assert {file.name for file in notebooks} == {f"experiments-{lang}.ipynb" for lang in LANGUAGES}
    for file, notebook in notebooks.items():
        assert json.loads(file.read_bytes()) == json.loads(notebook), "run python -m robin_hound.tutor.notebook"


@pytest.mark.parametrize("file", built_in_experiments(), ids=lambda file: file.name)
def test_the_committed_notebooks_execute(file):
    notebook = nbformat.read(file, as_version=4)
    nbformat.validate(notebook)
    client = NotebookClient(notebook, timeout=120)
    client.km = client.create_kernel_manager()
    client.km.kernel_spec_manager = OwnKernel()
    client.execute(cleanup_kc=True)
    shown = [output.data for cell in notebook.cells for output in cell.get("outputs", ()) if "data" in output]
    assert ["application/vnd.jupyter.widget-view+json" in data for data in shown] == [True, False] * len(TOPICS)
    assert all("ipywidgets" in advice["text/html"] for advice in shown[1::2])


def test_the_notebook_follows_another_edition(tmp_path):
    file = tmp_path / "short.toml"
    file.write_text("format = 1\n[game]\nwinning_gold = 4\nmin_players = 3\n[treasures]\n1 = 25\n")
    spec = load_spec(file)
    cells = nbformat.reads(experiments_notebook(spec, ENGLISH).decode(), as_version=4).cells
    assert notebook_name("experiments", ENGLISH, spec) == "experiments-short-en.ipynb"
    assert any("4 bags of gold" in cell.source for cell in cells)
    first, *_, last = (cell.source for cell in cells if cell.cell_type == "code")
    names = {}
    exec(first, names)
    findings = run(eval(last.replace("games=400", "games=10"), names))
    assert [bar.label for bar in findings.plots[0].bars] == ["Usual cards\n25 × 1", "Other cards\n25 × 2"]
    assert findings.plots[0].bars[0].estimate.value == 100
