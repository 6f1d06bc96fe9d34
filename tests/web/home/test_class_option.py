"""`rh-tutor --class`, and the commands without it."""

import io
import json

import pytest

from robin_hound.tutor.launch import Launch
from robin_hound.tutor.progress.classes.folders import ClassFolder, add_class, classes_in, rename_class
from robin_hound.tutor.progress.records import read_pupils
from robin_hound.tutor.progress.store import Learner
from robin_hound.web.home.tutor_cli import main
from support.home import enrol

MAX, LENA = Learner(("fox", "owl", "cup"), "Max"), Learner(("fox", "owl", "cup"), "Lena")


@pytest.fixture
def run(laptop, capsys, monkeypatch):
    enrol(laptop.folder, MAX)
    laptop.add_class("Klasse 1/2", LENA)

    def run(*arguments):
        monkeypatch.setattr("sys.stdin", io.StringIO("yes\nyes\n"))
        return main([*arguments, "--no-browser", "--data-dir", str(laptop.folder)]), "".join(capsys.readouterr())

    return run


@pytest.fixture
def served(monkeypatch):
    launches = []
    monkeypatch.setattr(Launch, "app", lambda launch, has_teacher: launches.append(launch))
    return launches


def test_a_report_is_of_one_class_and_names_it(run, laptop):
    assert run("--report", "--class", "klasse 1/2")[0] == 0
    files = sorted((laptop.home.class_dir / "reports").iterdir())
    assert [file.name for file in files] == [f"robin-hound-report-Klasse-1-2-en.{end}" for end in ("csv", "html")]
    for written in (file.read_text(encoding="utf-8") for file in files):
        assert "Lena" in written and "Klasse 1/2" in written and "Max" not in written
    code, told = run("--report")
    assert code == 0 and "Class: My class" in told
    assert "Max" in next((laptop.folder / "reports").glob("*.csv")).read_text(encoding="utf-8")


@pytest.mark.parametrize(
    "options",
    [
        ["--forget-all"],
        ["--forget=Max"],
        *([job, "--class=2c"] for job in ("--report", "--forget-all", "--forget=Max")),
    ],
)
def test_a_class_that_is_unknown_or_not_named_is_never_guessed(run, laptop, options):
    code, told = run(*options)
    assert code == 2 and "My class\n  Klasse 1/2" in told
    assert [len(read_pupils(each.path)) for each in classes_in(laptop.folder)] == [1, 1]


@pytest.mark.parametrize(
    ("options", "left"),
    [(["--forget-all", "--class=Meine Klasse"], [0, 1]), (["--forget=Lena", "--class=Klasse 1/2"], [1, 0])],
)
def test_forgetting_keeps_to_its_class_and_spares_the_shared_drawings(run, laptop, options, left):
    laptop.save_edition("Mia")
    assert run(*options)[0] == 0 and laptop.home.editions.saved
    assert [len(read_pupils(each.path)) for each in classes_in(laptop.folder)] == left


def test_serving_adds_an_unknown_class_once_and_says_so(run, laptop, served):
    assert run("--app", "--class=2c", "--port=high")[0] == 2 and len(classes_in(laptop.folder)) == 2
    told = run("--app", "--class=2c")[1]
    assert "“2c” is new" in told and "Klasse 1/2" in told
    assert "is new" not in run("--app", "--class=2C")[1] and served[0].data_dir == served[1].data_dir


def test_without_the_option_the_first_class_is_served_until_it_has_a_name(run, laptop, served):
    assert run("--app")[0] == 0 and served[0].data_dir == laptop.folder
    rename_class(ClassFolder(laptop.folder), "2a")
    assert run("--app")[0] == 2 and len(served) == 1


def test_a_class_is_served_with_its_own_edition(run, laptop, served):
    laptop.save_edition("Mia", "Lea")
    laptop.open().choose(edition="2b-1.toml", game="2")
    add_class(laptop.folder, "2c")
    for name in ("Klasse 1/2", "2c"):
        run("--app", "--class", name)
    assert [launch.spec.file and launch.spec.file.name for launch in served] == ["2b-2.toml", None]


def test_each_class_has_a_notebook_that_saves_for_it_and_goes_with_it(run, laptop, monkeypatch):
    opened, added = [], laptop.home.school_class
    monkeypatch.setattr("robin_hound.tutor.notebook.lab_server.serve_notebook", lambda file, *_: opened.append(file))
    assert run()[0] == run("--class=Klasse 1/2")[0] == 0
    for file, folder in zip(opened, (laptop.folder, added.path), strict=True):
        cells = json.loads(file.read_bytes())["cells"]
        code = "".join(line for cell in cells if cell["cell_type"] == "code" for line in cell["source"])
        assert f"data_dir={json.dumps(str(folder), ensure_ascii=False)}" in code
    laptop.open().click(f"classes-ask:{added.id}", f"classes-delete:{added.id}")
    assert [file.exists() for file in opened] == [True, False]
