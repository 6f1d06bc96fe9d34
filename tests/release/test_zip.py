"""The built zip, and its launcher under Wine. The shared folder has spaces, umlauts and an ampersand in its path."""

import asyncio
import os
import re
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from importlib.metadata import distributions, version
from pathlib import Path
from zipfile import ZipFile

import pytest
from packaging.utils import canonicalize_name

from robin_hound.templates.wording.messages import built_in_messages
from robin_hound.tutor.progress.store import Progress
from support.classroom_pupil import MAX, earn_stars
from support.desk import words_in
from support.home import GrownUp
from support.paths import ROOT
from support.tutor_browser import free_port, need
from support.waiting import until
from support.wine import (
    LAUNCHER,
    TOP,
    close_window,
    own_prefix,
    running_launcher,
    under_wine,
    unpack,
    windows_folder,
    windows_path,
    windows_zip,
)
from windows_folder.tools import HERE

pytestmark = pytest.mark.slow
# In namespaces of its own, which have loopback alone and in which the folder is mounted read-only.
SEALED = ["unshare", "--map-root-user", "--net", "--mount", "sh", "-ec"]
SEALING = 'PATH=$PATH:/usr/sbin ip link set lo up; mount --bind -o ro "$0" "$0"; exec "$@"'


@pytest.fixture(scope="module")
def packed():
    with ZipFile(windows_zip()) as archive:
        yield archive


def test_it_is_small_and_its_paths_suit_windows(packed):
    names = packed.namelist()
    assert windows_zip().stat().st_size <= 250e6
    assert max(map(len, names)) <= 170
    assert len({name.casefold() for name in names}) == len(names)
    assert [name for name in names if re.search(r'[<>:"|?*\\]|[. ](/|$)', name)] == []


def test_the_unpacked_folder_fits_the_room_that_the_read_me_asks_for(packed):
    megabytes = int(re.search(rb"(\d+) MB free", packed.read(f"{TOP}/Read me (English).txt"))[1])
    assert sum(file.file_size for file in packed.infolist()) <= megabytes * 1e6


def test_its_top_has_only_what_a_teacher_needs(packed):
    assert {name.split("/")[0] for name in packed.namelist()} == {TOP}
    top = {name.split("/")[1] for name in packed.namelist()}
    read_mes = {f"Read me ({language}).txt" for language in ("English", "Deutsch", "简体中文")}
    assert top == {LAUNCHER, "rh-print.cmd", "rh-tutor.cmd", "Licences.txt", "program", *read_mes}


def test_the_notebooks_are_in_it(packed):
    notebooks = list((ROOT / "tutor" / "notebooks").glob("*.ipynb"))
    assert notebooks
    for file in notebooks:
        name = f"{TOP}/program/Lib/site-packages/robin_hound/tutor/notebooks/{file.name}"
        assert packed.read(name) == file.read_bytes()


def test_every_library_and_all_of_python_come_with_a_licence_text(packed):
    program = windows_folder() / "program"
    wheels = {each.name for each in distributions(path=[str(program / "libraries.zip")])}
    assert {"robin-hound", "jupyterlab", "fontpkg-nunito"} <= wheels
    conda = set(re.findall(r"^(\w+)=", (HERE / "conda-packages.txt").read_text(encoding="utf-8"), re.MULTILINE))
    text = packed.read(f"{TOP}/Licences.txt").decode("utf-8-sig")
    with_text = set(map(canonicalize_name, re.findall(r"={100}\r\n(\S+)", text)))
    assert set(map(canonicalize_name, wheels | conda)) - with_text == {"libsqlite"}  # which is in the public domain
    assert {"gpl-2", "lgpl-3"} <= with_text


def test_started_from_inside_the_zip_it_says_to_unpack_first(packed, tmp_path):
    launcher = Path(packed.extract(f"{TOP}/{LAUNCHER}", tmp_path))  # all that Explorer does
    with running_launcher(folder=launcher.parent) as started:
        assert started.wait() == 1
    until(lambda: "unpack the zip first" in started.said and "entpacken Sie zuerst" in started.said)
    assert "请先解压" in launcher.read_text("utf-8").partition("chcp 65001")[2]  # Wine garbles it on the way out


def test_the_users_own_python_does_not_reach_into_it(tmp_path):
    (tmp_path / "argparse.py").write_text("raise SystemExit('foreign')")
    with running_launcher("--version", PYTHONPATH=windows_path(tmp_path), PYTHONHOME=windows_path(tmp_path)) as started:
        assert started.wait() == 0
    assert until(lambda: started.said) == f"Robin Hound {version('robin-hound')}\n"


def test_the_commands_work_from_another_folder_and_give_their_exit_code(tmp_path):
    def run(command, *arguments):
        on_the_path = {"WINEPATH": windows_path(windows_folder())}
        with under_wine("cmd", "/c", command, *arguments, cwd=tmp_path, **on_the_path) as started:
            return started.wait(), until(lambda: started.said)

    assert run("rh-print.cmd", "--lang", "de", "--parts", "cards", "--out", "für uns")[0] == 0
    [cards] = (tmp_path / "für uns").iterdir()
    assert "Blatt 7 von 7" in words_in(cards.read_bytes())
    code, said = run("rh-tutor.cmd", "--port", "none")
    assert (code, "--port" in said) == (2, True)


def test_closing_the_window_loses_nothing_and_a_newer_folder_finds_it(browser, tmp_path):
    text, older = built_in_messages("de").text, unpack(tmp_path / "Älter")
    with own_prefix(tmp_path) as prefix:
        options = "--no-browser", "--port", str(free_port())
        with running_launcher(*options, "--lang", "de", folder=older, WINEPREFIX=str(prefix)) as started:
            tab = GrownUp.at(browser, started.url).follow(text("site.front.start"))
            tab.wait_for_selector(".rh-stage")
            with ThreadPoolExecutor() as thread:  # Playwright has this one's event loop
                thread.submit(asyncio.run, earn_stars(tab.url)).result()
            close_window(older, WINEPREFIX=str(prefix))
            started.wait()  # Windows ends it, so its exit code is not its own
            assert "Traceback" not in started.said
        shutil.rmtree(older)
        [data_dir] = prefix.glob("drive_c/users/*/AppData/Local/robin-hound")
        assert Progress(data_dir).stars(MAX) == {"first-card": 3}

        with running_launcher(*options, "--lang", "de", WINEPREFIX=str(prefix)) as started:
            teacher = GrownUp.at(browser, started.url).click(text("home.records_open"))
            teacher.page.get_by_text(MAX.nickname).first.wait_for()


def test_it_prints_and_runs_a_notebook_from_a_read_only_place_without_a_network(browser, tmp_path):
    sealed = [*SEALED, SEALING, windows_folder()]
    need(shutil.which("unshare") and not subprocess.run([*sealed, "true"]).returncode, "needs unshare and iproute2")
    visit = sys.executable, Path(__file__).with_name("sealed_visit.py"), tmp_path
    paths = os.pathsep.join([str(ROOT / "tests"), str(ROOT / "release")])
    assert subprocess.run([*sealed, *visit], env={**os.environ, "PYTHONPATH": paths}).returncode == 0
