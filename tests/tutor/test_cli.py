import re
import sys

import pytest

from robin_hound.templates.wording.languages import built_in_codes
from robin_hound.web.home.tutor_cli import FLAGS, main
from support.paths import ROOT
from support.tutor_browser import running_tutor


def test_the_documented_options_are_the_real_ones():
    page = (ROOT / "docs" / "classroom.md").read_text(encoding="utf-8")
    assert re.findall(r"^\| `(--[a-z-]+)` \| (?:`(\w+)` )?\|", page, re.MULTILINE) == list(FLAGS.items())


@pytest.mark.parametrize(
    ("arguments", "told"),
    [("--rep", "Did you mean"), ("--app --report", "combined with --app"), ("--report --port 1", "no server")],
)
def test_options_that_make_no_sense_are_refused(arguments, told, capsys):
    assert main(arguments.split()) == 2 and told in capsys.readouterr().err


def test_the_experiments_lie_beside_the_notebook_and_are_kept_once_changed(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr("robin_hound.tutor.notebook.lab_server.serve_notebook", lambda *_: None)
    file = tmp_path / "notebooks" / "experiments-en.ipynb"
    assert main(["--data-dir", str(tmp_path)]) == 0 and f"beside it: {file}" in capsys.readouterr().out
    file.write_bytes(changed := file.read_bytes().replace(b"players=2", b"players=3"))
    assert main(["--data-dir", str(tmp_path)]) == 0 and file.read_bytes() == changed


@pytest.mark.parametrize(
    ("arguments", "told"),
    [
        ("--lang de --port 99999", "--port: Geben Sie eine ganze Zahl"),
        ("--lang xx", "Choose from: " + ", ".join(built_in_codes())),
        ("--lang=de --aap", "Meinten Sie „--app“"),
        ("--spec", "--spec: This option needs a value"),
        ("--spec nowhere.toml", "nowhere.toml: There is no such file"),
        ("--lang zh --spec game.toml", "mine.toml: position: "),
    ],
)
def test_bad_input_is_told_before_anything_starts(arguments, told, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "game.toml").write_text('scenarios = ["mine.toml"]')
    (tmp_path / "mine.toml").write_text("format = 1")
    assert main(arguments.split()) == 2
    assert told in capsys.readouterr().err


@pytest.mark.parametrize(("kind", "code"), [("experiments", b"Experiments("), ("robots", b"Arena(")])
def test_an_option_opens_its_notebook(kind, code, tmp_path, monkeypatch):
    shown = []
    monkeypatch.setattr("robin_hound.tutor.notebook.lab_server.serve_notebook", lambda file, *_: shown.append(file))
    assert main([f"--{kind}", "--lang", "de", "--data-dir", str(tmp_path)]) == 0
    assert shown == [tmp_path / "notebooks" / f"{kind}-de.ipynb"] and code in shown[0].read_bytes()


def test_help_is_in_the_language_asked_for(capsys):
    assert main(["--help", "--lang", "de"]) == 0
    assert "Vollbild" in capsys.readouterr().out


def test_ctrl_c_ends_the_notebook_while_a_request_is_under_way(tmp_path):
    slow = """
import anyio, asyncio, sys
from robin_hound.tutor import launch
from robin_hound.web.home.tutor_cli import main

async def request(url):
    await anyio.to_thread.run_sync(int)
    print(url, flush=True)
    await asyncio.sleep(1000)

launch.Launch._announce = lambda _, url: setattr(launch, "task", asyncio.ensure_future(request(url)))
sys.exit(main())
"""
    with running_tutor(tmp_path, command=[sys.executable, "-c", slow]) as server:
        assert server.interrupt() == 0
    assert (tmp_path / "errors.txt").read_text() == ""
