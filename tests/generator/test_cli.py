"""`rh-print` as a parent meets it."""

import errno
import json
import os
import re
import subprocess
import sys

import pytest

from robin_hound.generator import Options, print_kit
from robin_hound.generator.cli import FLAGS, main
from robin_hound.generator.job import job_for
from robin_hound.templates.wording.languages import built_in_codes
from support.disk import contents, hold_open, refuse_writing

QUICK = ["--reprint", "fox"]


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def run(*arguments, **environment):
    command = [sys.executable, "-c", "from robin_hound.generator.cli import main; raise SystemExit(main())", *arguments]
    return subprocess.run(command, env={**os.environ, **environment}, capture_output=True)


def test_it_ends_by_saying_what_it_wrote_and_what_to_print_first(capsys, caplog, tmp_path):
    assert main(["--lang", "de"]) == 0
    said = capsys.readouterr()
    assert "robin-hound-de-a4-cards.pdf  (Karten · 7 Blatt)" in said.out
    assert said.out.splitlines()[-1].startswith("Drucken Sie zuerst robin-hound-de-a4-guide.pdf")
    assert (said.err, caplog.text, len(list((tmp_path / "output").iterdir()))) == ("", "", 4)


def test_json_is_all_that_is_printed_and_what_the_function_returns(capsys):
    assert main(["--json", "--reprint", "fox+crest,castle"]) == 0
    told = json.loads(capsys.readouterr().out)
    assert told == print_kit(Options(reprint=["fox+crest", "castle"]))
    front = {"id": "fox+crest", "kind": "robber", "side": "front", "page": 1}
    assert told["files"][0]["pieces"][0] == {**front, "x": 10.5, "y": 16.5, "width": 63, "height": 88, "rotation": 0}
    assert len(told["files"][1]["pieces"][0]["outline"]) == 4


@pytest.mark.parametrize(
    ("environment", "options", "expected"),
    [
        ({}, {}, ("en", "A4")),
        ({"LANG": "de_AT.UTF-8"}, {}, ("de", "A4")),
        ({"LANG": "en_US.UTF-8"}, {}, ("en", "Letter")),
        ({"LANG": "fr_CA.UTF-8"}, {}, ("en", "Letter")),
        ({"LANG": "en_US.UTF-8", "LC_PAPER": "en_GB", "LANGUAGE": "fr:zh_CN"}, {}, ("zh", "A4")),
        ({"LANG": "de_DE", "LC_ALL": "POSIX"}, {}, ("en", "A4")),
        ({"LANG": "en_US"}, {"lang": "DE", "paper": "A4"}, ("de", "A4")),
        ({}, {"lang": "de-DE"}, ("de", "A4")),
        ({}, {"lang": "zh_CN"}, ("zh", "A4")),
        ({}, {"lang": "zh-Hans-CN"}, ("zh", "A4")),
    ],
)
def test_language_and_paper_come_from_the_options_or_else_the_system(monkeypatch, environment, options, expected):
    for name, value in environment.items():
        monkeypatch.setenv(name, value)
    job = job_for(Options(**options))
    assert (job.messages.code, job.paper.name) == expected


@pytest.mark.parametrize("typed", ["-1.5", "-1,5", "−1,5", "-1.5mm"])
def test_an_offset_may_be_typed_in_several_ways(capsys, typed):
    assert main([*QUICK, "--offset-x", typed, "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["files"][0]["pieces"][1]["x"] == 135


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("--lang xx", f"--lang: There is no language “xx”. Choose from: {', '.join(built_in_codes())}."),
        ("--lang de --paper a3", "--paper: „a3“ ist unbekannt."),
        ("--lang zh --ink gold", "--ink: 无法识别“gold”"),
        ("--lnag de", "Did you mean “--lang”?"),
        ("--paper", "--paper: This option needs a value"),
        ("--json=1", "--json: This option takes no value"),
        ("--parts cards,rule", "Did you mean “rules”?"),
        ("--parts ,", "The list is empty"),
        ("--reprint fox+crst", "Did you mean “fox+crest”?"),
        ("--offset-x 4.1", "--sides fold"),
        ("--offset-y nan", "is not a number"),
        ("--offset-y -1 --sides fold", "no backs to move"),
        ("--offset-x 1 --sides fronts", "no backs to move"),
        ("--sets 0", "from 1 to 40"),
        ("--sets 99999999999999999999999", "from 1 to 40"),
        ("--card-thickness 0", "from 0.05 to 3 mm"),
        ("--format print-shop --card-size mini", "--card-size poker"),
        ("--new-spec mine.toml --lang xx", "There is no language"),
        ("--spec nowhere.toml", "nowhere.toml: There is no such file"),
    ],
)
def test_bad_input_gets_one_clear_line_and_no_file(capsys, tmp_path, arguments, words):
    assert main(arguments.split()) == 2
    said = capsys.readouterr()
    assert words in said.err
    assert (said.out, said.err.count("\n"), list(tmp_path.iterdir())) == ("", 1, [])


@pytest.mark.parametrize(
    ("out", "words"),
    [("taken", "taken: A folder must be"), ("taken/below", "taken: A folder must be"), ("x" * 300, "xx: .*too long")],
)
def test_a_folder_that_cannot_be_made_is_told_with_the_cause(capsys, tmp_path, out, words):
    (tmp_path / "taken").write_text("mine")
    assert main([*QUICK, "--out", out]) == 2
    assert re.search(f"{words}.*\n.*--out", capsys.readouterr().err)
    assert (tmp_path / "taken").read_text() == "mine"


@pytest.mark.parametrize(
    ("failure", "words"), [(OSError(errno.ENOSPC, "Disk full"), "no more room"), (KeyboardInterrupt(), "Stopped")]
)
def test_a_run_that_fails_half_way_leaves_the_earlier_files_whole(monkeypatch, capsys, tmp_path, failure, words):
    assert main(["--reprint", "fox,castle"]) == 0
    before = {path: path.read_bytes() for path in (tmp_path / "output").iterdir()}
    outcomes = iter([None, failure])

    def fsync(_):
        if error := next(outcomes):
            raise error

    monkeypatch.setattr(os, "fsync", fsync)
    assert main(["--reprint", "owl,dog-1"]) == 1
    assert words in capsys.readouterr().err
    assert {path: path.read_bytes() for path in (tmp_path / "output").iterdir()} == before


@pytest.mark.parametrize(
    ("lang", "encoding", "words"),
    [
        ("de", "ascii", "Written to"),
        ("de", "cp1252", "Tatsächliche"),
        ("zh", "cp1252", "Written to"),
        ("zh", "gbk", "请先"),
    ],
)
def test_a_console_that_is_not_utf8_gets_readable_words(lang, encoding, words):
    done = run(*QUICK, "--lang", lang, "--out", "李 ü", PYTHONIOENCODING=encoding)
    assert (done.returncode, done.stderr) == (0, b"")
    assert words in done.stdout.decode(encoding)


def test_progress_shows_on_a_terminal(monkeypatch, capsys):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    assert main([*QUICK, "--format", "png"]) == 0
    assert "] 1/2" in capsys.readouterr().err


def test_help_speaks_the_language_and_loads_no_heavy_library():
    done = run("--help", "--lang", "de", PYTHONPROFILEIMPORTTIME="1", PYTHONIOENCODING="utf-8")
    assert done.stdout.startswith(b"Aufruf: rh-print")
    assert all(flag.encode() in done.stdout for flag in FLAGS)
    assert not [name for name in (b"reportlab", b"svglib", b"PIL", b"babel") if name in done.stderr]


def test_a_tilde_is_the_home_folder_in_every_path(tmp_path, monkeypatch):
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path / "home"))
    assert main(["--new-spec=~/mine.toml"]) == 0
    assert main([*QUICK, "--spec=~/mine.toml", "--out=~/kit"]) == 0
    assert sorted(path.name for path in (tmp_path / "home").iterdir()) == ["kit", "mine.toml"]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows takes any name for a user's")
def test_a_tilde_before_no_users_name_is_part_of_the_folders_name(tmp_path):
    assert main([*QUICK, "--out", "~Desktop"]) == 0
    assert list((tmp_path / "~Desktop").glob("*.pdf"))


@pytest.mark.parametrize(
    ("code", "words"),
    [
        (errno.ENOSPC, "There is no more room on the disk that holds {}."),
        (errno.EACCES, "You have no permission to write to the folder {}."),
        (errno.EROFS, "You have no permission to write to the folder {}."),
    ],
)
@pytest.mark.parametrize("options", [[*QUICK, "--out", "."], ["--new-spec", "mine.toml"]])
def test_a_disk_that_refuses_is_told_with_its_own_cause(monkeypatch, capsys, tmp_path, options, code, words):
    refuse_writing(monkeypatch, code)
    assert main(options) != 0
    assert capsys.readouterr().err.startswith(words.format(tmp_path))


def test_a_pdf_that_is_open_in_a_viewer_is_named_and_the_kit_stays_as_it_was(monkeypatch, capsys, tmp_path):
    assert main(["--reprint", "fox,castle"]) == 0
    before = contents(tmp_path)
    hold_open(monkeypatch, "board-reprint.pdf")
    assert main(["--reprint", "owl,dog-1"]) == 2
    assert re.match(r".*board-reprint\.pdf: .*open in another program", capsys.readouterr().err)
    assert contents(tmp_path) == before


def test_the_next_run_clears_away_what_a_killed_one_left(tmp_path):
    killed = f"import os, {main.__module__} as cli; os.fsync = lambda _: os._exit(9); cli.main({list(QUICK)})"
    assert subprocess.run([sys.executable, "-c", killed]).returncode == 9
    assert list(tmp_path.rglob(".*.part"))
    assert main(QUICK) == 0
    assert not list(tmp_path.rglob(".*.part"))
